"""What differs between two packs that were played on the same seeds."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import CAUSED, GAMES, Measure, What
from rulewright.playtest.results.outcomes import Results
from rulewright.playtest.results.statistics import Estimate
from rulewright.playtest.results.tally import Tally

# In the order of the report.
_TITLES = {
    What.SEAT_WINS: "Wins of seat {seat}",
    What.SEAT_SCORE: "Score of seat {seat}",
    What.SCORES: "Mean score",
    What.SCORE_GAP: "Gap from highest score to lowest",
    What.DECISIONS: "Decisions in a game",
    What.MARKER: "The game's {thing} at the end",
    What.FIGURE: "A player's {thing} at the end",
    What.CAUSED_WINS: "{card}: what it adds to its user's wins",
    What.CAUSED_LEAD: "{card}: what it adds to its user's score, over the others'",
    What.CAUSED_SCORES: "{card}: what it adds to each player's score",
    What.USER_WINS: "{card}: wins of its users",
    What.USER_LEAD: "{card}: its users' score above the table's mean",
    What.CAME_UP: "{card}: games in which it came up",
    What.USED: "{card}: games in which it was used",
    What.GAVE_EACH: "{card}: {thing} for each player",
    What.GAVE_USER: "{card}: {thing} for its user",
    What.GAVE_OTHERS: "{card}: {thing} for each other player",
}
_SHARES = (What.SEAT_WINS, What.CAUSED_WINS, What.USER_WINS, What.CAME_UP, What.USED)
_OF_SCORES = (What.SEAT_SCORE, What.SCORES, What.SCORE_GAP, What.USER_LEAD)
_OF_USERS = (What.USER_WINS, What.USER_LEAD, What.GAVE_USER, What.GAVE_OTHERS)
_MAIN = (What.SEAT_WINS, What.SEAT_SCORE, What.SCORES, What.SCORE_GAP, What.DECISIONS)


@dataclass(frozen=True)
class Difference:
    title: str
    measure: Measure
    ours: float
    theirs: float
    change: Estimate  # ours less theirs
    chance: float  # of one so large by luck, were this the only comparison
    stands_out: bool  # allowing for all the comparisons
    again: Estimate | None = None  # a seat's change with a second bot
    is_a_habit: bool = False  # of the first bot, since the second did not show it

    @property
    def clear(self) -> bool:
        return self.stands_out and not self.is_a_habit

    @property
    def is_main(self) -> bool:
        """About wins, scores or length."""
        return self.measure.what in _MAIN

    @property
    def is_share(self) -> bool:
        return self.measure.what in _SHARES


def compare(
    results: Sequence[Results], tallies: Sequence[Tally], changed: Collection[str]
) -> list[Difference]:
    ours, theirs = tallies
    players = len(results[0].seats)
    names = {card.id: card.name for side in reversed(results) for card in side.cards}
    measures = _comparable(results, tallies)
    tests = {measure: statistics.difference(ours, theirs, measure, players) for measure in measures}
    main, of_changes, rest = families = [dict[Measure, float]() for _ in range(3)]
    for measure, (_, chance) in tests.items():
        is_asked = measure.card in changed and measure.what in CAUSED
        (main if measure.what in _MAIN else of_changes if is_asked else rest)[measure] = chance
    is_enough = min(side.finished for side in results) >= statistics.FEWEST_GAMES
    clear = statistics.beyond_luck(*families) if is_enough else set()
    return [
        Difference(
            title=_title(measure, names),
            measure=measure,
            ours=statistics.mean(ours, measure, players),
            theirs=statistics.mean(theirs, measure, players),
            change=change,
            chance=chance,
            stands_out=measure in clear,
        )
        for measure, (change, chance) in tests.items()
    ]


def confirmed(
    differences: Sequence[Difference], second: Sequence[Tally], players: int
) -> list[Difference]:
    """With those between seats checked against the games of a second bot."""

    def checked(one: Difference) -> Difference:
        if one.measure.what is not What.SEAT_WINS or min(t.of(GAMES).total for t in second) < 2:
            return one
        again, chance = statistics.difference(second[0], second[1], one.measure, players)
        holds = statistics.holds_again(one.change.value, again.value, chance)
        return replace(one, again=again, is_a_habit=one.stands_out and not holds)

    return [checked(one) for one in differences]


def _comparable(results: Sequence[Results], tallies: Sequence[Tally]) -> list[Measure]:
    """A card that only one side has is no difference to be measured: it is the change itself."""
    ours, theirs = results
    in_both = {card.id for card in ours.cards} & {card.id for card in theirs.cards}
    events = {card.id for card in ours.cards if card.is_event}
    kinds = [
        what
        for what in _TITLES
        if what not in CAUSED
        if what not in _OF_SCORES or (ours.scored and theirs.scored)
        if what not in (What.CAME_UP, What.USED) or ours.whole_games
    ]
    seats = (Measure(What.SEAT_WINS, seat=seat.number) for seat in ours.seats)
    found = [
        measure
        for measure in {*seats, *tallies[0].sums, *tallies[1].sums}
        if measure.what in kinds and (not measure.card or measure.card in in_both)
        if measure.what not in (_OF_USERS if measure.card in events else [What.GAVE_EACH])
        if measure != Measure(What.FIGURE, thing="score")  # the mean score says it
    ]
    found += [ours.yardstick.measure(c.id, c.is_event) for c in ours.cards if c.worth]
    order = list(_TITLES)
    return sorted(
        (one for one in found if all(tally.of(one.per).games > 1 for tally in tallies)),
        key=lambda measure: (measure.card, order.index(measure.what), measure),
    )


def _title(measure: Measure, names: Mapping[str, str]) -> str:
    card = names.get(measure.card, measure.card)
    if measure.part not in ("", "effect"):
        card += f", {measure.part}"
    return _TITLES[measure.what].format(card=card, thing=measure.thing, seat=measure.seat)
