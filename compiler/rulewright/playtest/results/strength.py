"""What each card causes, from games played with it and without it, and which cards stand out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from math import inf, sqrt
from statistics import fmean, median

from rulewright.model.pack import Entry, Pack
from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import Measure, What
from rulewright.playtest.results.statistics import Estimate
from rulewright.playtest.results.tally import Tally

_WINNERS_LEAD = 0.25  # of the gap from highest to lowest: so much, and the score decides the game
# No two cards are worth just the same. One stands out if it is so far from the typical one:
_IN_DEVIATIONS = 0.2  # of a player's result
_ABOVE, _BELOW = 1, 2 / 3  # in typical cards
_IN_SPREADS = 2.5  # of the others
_DEVIATION_IN_MEDIANS = 1.48  # of the distances from the median
_PAIRS_FOR_A_SPREAD = 8
_FEWEST_PEERS = 3
_WORTH_A_SECOND_LOOK = 0.1  # the chance of such a gap by luck


@dataclass(frozen=True)
class Yardstick:
    """Where the score decides the game, a lead in it is a far steadier measure than a win."""

    in_score: bool
    sign: int  # -1 where the low score wins
    deviation: float

    @property
    def notable(self) -> float:
        return _IN_DEVIATIONS * self.deviation

    def measure(self, card: str, is_event: bool) -> Measure:
        own = What.CAUSED_LEAD if self.in_score else What.CAUSED_WINS
        return Measure(What.CAUSED_SCORES if is_event else own, card)


@dataclass(frozen=True)
class Worth:
    """Of one use, by the yardstick: to its user, or to each player if it is an event."""

    pairs: int
    value: Estimate
    wins: Estimate  # what it adds to its user's chance
    typical: float | None = None  # of the others of its kind
    excess: Estimate | None = None  # over that
    spread: float | None = None  # of the others, beyond their noise, if there are enough of them
    surprise: float = 0.0  # the excess, in errors
    chance: float = 1.0  # of that by luck
    is_clear: bool = False  # allowing for all the cards
    standing: int = 0  # 1 if it stands out above its kind, and -1 if below
    leaning: int = 0  # likewise, of a wanted card for which that is likely, but not yet clear


def yardstick_of(tally: Tally, players: int) -> Yardstick:
    lead = statistics.mean(tally, Measure(What.WINNERS_LEAD), players)
    gap = statistics.mean(tally, Measure(What.SCORE_GAP), players)
    scores = statistics.spread(tally.scores)
    decides = players == 1 or abs(lead) >= _WINNERS_LEAD * gap > 0
    if decides and scores and scores.deviation:
        return Yardstick(True, -1 if lead < 0 else 1, scores.deviation)
    return Yardstick(False, 1, sqrt(max(players - 1, 1)) / max(players, 2))


def event_kinds(pack: Pack, tally: Tally, players: int) -> set[str]:
    """Kinds of card that nobody picks or holds, and that fall on others as on who resolves them."""

    def mean(what: What, kind: str) -> float:
        return statistics.mean(tally, Measure(what, thing=kind), players)

    return {
        sort.name
        for sort in pack.sorts.values()
        if any(tally.of(Measure(What.USED, card.id)).total for card in sort.entries)
        if not (sort.per_player or sort.goes_to or mean(What.CHOSEN, sort.name))
        if mean(What.TOUCHED_OTHERS, sort.name) >= mean(What.TOUCHED_USER, sort.name) / 2
    }


def can_be_weighed(card: Entry) -> bool:
    """An unknown rule does nothing, and a card with no rule has only its numbers."""
    numbers = (getattr(value, "value", None) for value in card.values.values())
    return bool(card.effects) or any(type(number) is int for number in numbers)


def worths_of(pack: Pack, tally: Tally, players: int, wanted: Collection[str]) -> dict[str, Worth]:
    """By id, for the cards with pairs in two games or more.

    The `wanted` ones were asked about beforehand, so a hundred others must not drown them.
    """
    yardstick, events = yardstick_of(tally, players), event_kinds(pack, tally, players)
    kinds: defaultdict[str, dict[str, Measure]] = defaultdict(dict)
    for card in pack.cards:
        measure = yardstick.measure(card.id, card.sort in events)
        if tally.of(measure.per).total and (yardstick.in_score or card.sort not in events):
            kinds[card.sort][card.id] = measure
    worths: dict[str, Worth] = {}
    for measures in kinds.values():
        worths |= _Kind(measures, tally, players, yardstick.sign).worths()
    clear = statistics.beyond_luck(
        {card: worth.chance for card, worth in worths.items() if card in wanted},
        {card: worth.chance for card, worth in worths.items() if card not in wanted},
    )
    for card in (card for card in pack.cards if card.id in worths):
        worth = worths[card.id]
        if card.id in clear:
            standing = _standing(card, worth, yardstick)
            worths[card.id] = replace(worth, is_clear=True, standing=standing)
        elif card.id in wanted and worth.chance < _WORTH_A_SECOND_LOOK:
            worths[card.id] = replace(worth, leaning=_standing(card, worth, yardstick))
    return worths


def _standing(card: Entry, worth: Worth, yardstick: Yardstick) -> int:
    assert worth.excess and worth.typical is not None
    excess, typical = worth.excess.value, worth.typical
    in_typical_cards = _ABOVE if excess * typical > 0 else _BELOW
    least = max(yardstick.notable, in_typical_cards * abs(typical))
    if not card.effects:  # cards that are only numbers are meant to run from small to large
        least = inf if worth.spread is None else max(least, _IN_SPREADS * worth.spread)
    return 0 if abs(excess) < least else 1 if excess > 0 else -1


class _Kind:
    def __init__(
        self, measures: Mapping[str, Measure], tally: Tally, players: int, sign: int
    ) -> None:
        self._measures, self._tally, self._players, self._sign = measures, tally, players, sign
        self._pairs = {card: tally.of(measure.per) for card, measure in measures.items()}
        self._means = {c: sign * statistics.mean(tally, m, players) for c, m in measures.items()}
        self._errors = {  # squared
            card: statistics.squared_error(tally, measure, players)
            for card, measure in measures.items()
            if self._pairs[card].games > 1
        }

    def worths(self) -> dict[str, Worth]:
        if not self._errors:
            return {}
        # Most cards have too few pairs to know their own noise, so they share the kind's.
        variances = [error * self._pairs[card].total for card, error in self._errors.items()]
        noise = fmean(variances, [self._pairs[card].games - 1 for card in self._errors])
        return {card: self._worth(card, noise) for card in self._errors}

    def _worth(self, card: str, noise: float) -> Worth:
        tally, players, pairs = self._tally, self._players, self._pairs[card]
        value = statistics.estimate(tally, self._measures[card], players).times(self._sign)
        wins = statistics.estimate(tally, Measure(What.CAUSED_WINS, card), players)
        others = [other for other in self._means if other != card]
        if not others:
            return Worth(pairs.total, value, wins)
        typical, doubt = statistics.centre(
            [self._means[other] for other in others],
            [sqrt(noise / self._pairs[other].total) for other in others],
        )
        doubt += 1 / pairs.total**2
        own = self._errors[card]
        excess, chance = statistics.around(value.value - typical, sqrt(own + doubt), pairs.games)
        surprise = abs(excess.value) / sqrt(max(own, noise / pairs.total) + doubt)
        spread = self._spread(others, typical, noise)
        return Worth(pairs.total, value, wins, typical, excess, spread, surprise, chance)

    def _spread(self, cards: list[str], typical: float, noise: float) -> float | None:
        known = [card for card in cards if self._pairs[card].total >= _PAIRS_FOR_A_SPREAD]
        if len(known) < _FEWEST_PEERS:
            return None
        seen = _DEVIATION_IN_MEDIANS * median(abs(self._means[card] - typical) for card in known)
        by_luck = 2 * fmean(noise / self._pairs[card].total for card in known)  # generously
        return sqrt(max(seen**2 - by_luck, 0))
