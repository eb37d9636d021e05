"""What the games of one pack came to."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from rulewright.english import slug
from rulewright.insight.contents import items
from rulewright.insight.gaps import Gap, gaps
from rulewright.insight.typed_rules import only_printed
from rulewright.model.pack import Entry, Pack
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.plan import cards_in
from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import GAMES, OF_EVENTS, Measure, What, whole_win
from rulewright.playtest.results.options import OptionResult, options_of
from rulewright.playtest.results.seats import SeatResult, Wins, seats_of, wins_of
from rulewright.playtest.results.statistics import Spread
from rulewright.playtest.results.strength import (
    Worth,
    Yardstick,
    can_be_weighed,
    event_kinds,
    worths_of,
    yardstick_of,
)
from rulewright.playtest.results.tally import Tally


@dataclass(frozen=True)
class EffectResult:
    """What one play of an effect gave on average. A cost is below 0."""

    part: str
    plays: int
    to_user: dict[str, float]
    to_each_other: dict[str, float]
    to_each_player: dict[str, float]  # this and the next two are for events
    least: dict[str, float]  # for the player who got least of each thing
    most: dict[str, float]


@dataclass(frozen=True)
class CardResult:
    id: str
    name: str  # with the id, where cards share a name
    kind: str
    is_event: bool
    values: tuple[str, ...]  # the names of its numbers
    came_up: float  # the share of games
    used: float
    worth: Worth | None
    effects: list[EffectResult]
    wins: Wins | None  # of those who resolved it or ended with it, unless it is an event
    lead: float  # of their score over the table's mean
    unused: bool  # it has an effect, and came up, but nobody resolved it or ended with it


@dataclass(frozen=True)
class FailedGames:
    message: str
    games: int
    first: int


@dataclass(frozen=True)
class Results:
    pack: str
    name: str
    modules: Sequence[str]
    left_off: Sequence[str]  # modules that are usually on
    whole_games: bool
    scored: bool
    yardstick: Yardstick
    plurals: Mapping[str, str]  # by kind of card
    games: int
    finished: int
    decisions: int
    seconds: float
    failed: list[FailedGames]
    seats: list[SeatResult]
    scores: Counter[int]
    lengths: Counter[int]
    figures: dict[str, float]  # a player's mean at the end
    markers: dict[str, float]  # the mean of the game's own at the end
    score_gap: float
    cards: list[CardResult]
    options: list[OptionResult]
    rests_on: list[Gap]  # stand-ins, and unknown rules that were left out
    only_printed: list[str]  # the names of cards that have a text and no rule

    @property
    def failures(self) -> int:
        return sum(failed.games for failed in self.failed)

    @property
    def score_spread(self) -> Spread | None:
        return statistics.spread(self.scores) if self.scored else None

    @property
    def length_spread(self) -> Spread | None:
        return statistics.spread(self.lengths)

    @property
    def never_reached(self) -> list[CardResult]:
        return [card for card in self.cards if not card.came_up]

    @property
    def never_taken(self) -> list[OptionResult]:
        return [option for option in self.options if not option.taken]


def results_of(
    pack: Pack, side: Side, bots: Sequence[str], tally: Tally, wanted: Collection[str]
) -> Results:
    reader = _Reader(pack, side, tally, wanted)
    seats = seats_of(tally, bots)
    cards = [reader.card(card, seats) for card in cards_in(pack, side)]
    clear = statistics.beyond_luck({card.id: card.wins.chance for card in cards if card.wins})
    failed = [FailedGames(message, *failed) for message, failed in tally.failures.items()]
    return Results(
        pack=pack.id,
        name=pack.name,
        modules=side.modules,
        left_off=[m.id for m in pack.modules.values() if m.default and m.id not in side.modules],
        whole_games=not side.trials,
        scored=pack.game.score is not None,
        yardstick=yardstick_of(tally, len(bots)),
        plurals={sort.name: sort.plural for sort in pack.sorts.values()},
        games=tally.games,
        finished=tally.of(GAMES).total,
        decisions=tally.decisions,
        seconds=tally.seconds,
        failed=sorted(failed, key=lambda failed: failed.first),
        seats=seats,
        scores=tally.scores,
        lengths=tally.lengths,
        figures=reader.means(What.FIGURE),
        markers=reader.means(What.MARKER),
        score_gap=reader.mean(Measure(What.SCORE_GAP)),
        cards=[replace(c, wins=c.wins and replace(c.wins, clear=c.id in clear)) for c in cards],
        options=options_of(pack, side, tally),
        rests_on=_rests_on(pack, side, {card.id for card in cards if card.came_up}),
        only_printed=list(dict.fromkeys(card.name for card, _ in only_printed(pack))),
    )


class _Reader:
    def __init__(self, pack: Pack, side: Side, tally: Tally, wanted: Collection[str]) -> None:
        self._pack = pack
        self._tally = tally
        self._players = len(side.players)
        self._events = event_kinds(pack, tally, self._players)
        self._worths = worths_of(pack, tally, self._players, wanted)
        self._names = Counter(card.name for card in pack.cards)
        self._measures: defaultdict[Measure, list[Measure]] = defaultdict(list)
        for measure in sorted(tally.sums):
            self._measures[measure._replace(thing="")].append(measure)

    def mean(self, measure: Measure) -> float:
        return statistics.mean(self._tally, measure, self._players)

    def means(self, what: What, card: str = "", part: str = "") -> dict[str, float]:
        """By thing, for those that are not 0."""
        means = {one.thing: self.mean(one) for one in self._measures[Measure(what, card, part)]}
        return {thing: mean for thing, mean in means.items() if mean}

    def card(self, card: Entry, seats: Sequence[SeatResult]) -> CardResult:
        is_event = card.sort in self._events
        effects = [
            EffectResult(
                part,
                plays,
                self.means(What.GAVE_USER, card.id, part),
                self.means(What.GAVE_OTHERS, card.id, part),
                *(self.means(what, card.id, part) if is_event else {} for what in OF_EVENTS),
            )
            for part in self._pack.sorts[card.sort].fields
            if (plays := self._tally.of(Measure(What.PLAYS, card.id, part)).total)
        ]
        came_up = self.mean(Measure(What.CAME_UP, card.id))
        users = self._tally.of(Measure(What.USERS, card.id)).total
        wins = None
        if users and not is_event:
            # A card that mostly goes to a strong seat should not get that seat's credit.
            uses = (self._tally.of(Measure(What.SEAT_USES, card.id, seat=s.number)) for s in seats)
            fair = sum(u.total * s.wins.rate.value for u, s in zip(uses, seats, strict=True))
            won = self._tally.of(Measure(What.USER_WINS, card.id)).total
            wins = wins_of(won / whole_win(self._players), users, min(fair / users, 1.0))
        obvious = self._names[card.name] == 1 or card.id == slug(card.name)
        name = card.name if obvious else f"{card.name} ({card.id})"
        used = self.mean(Measure(What.USED, card.id)) if can_be_weighed(card) else came_up
        return CardResult(
            id=card.id,
            name=name,
            kind=card.sort,
            is_event=is_event,
            values=tuple(card.named_values or ()),
            came_up=came_up,
            used=used,
            worth=self._worths.get(card.id),
            effects=effects,
            wins=wins,
            lead=self.mean(Measure(What.USER_LEAD, card.id)),
            unused=bool(came_up and card.effects and not users),
        )


def _rests_on(pack: Pack, side: Side, came_up: set[str]) -> list[Gap]:
    modules = frozenset(side.modules).union(*(trial.modules for trial in side.trials if trial))
    absent = {
        (item.kind, item.id)
        for item in items(pack)
        if (item.is_card and item.id not in came_up and not side.trials)
        or (item.kind == "module" and item.id not in modules)
        or (
            (presence := getattr(item.declaration, "presence", None))
            and not presence.holds(modules, len(side.players))
        )
    }
    return [gap for gap in gaps(pack) if gap.basis != "ruling" and (gap.kind, gap.id) not in absent]
