"""What differs between two packs that were played on the same seeds."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import Measure, What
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
    What.USER_WINS: "{card}: wins of its users",
    What.USER_LEAD: "{card}: its users' score above the table's mean",
    What.CAME_UP: "{card}: games in which it came up",
    What.GAVE_USER: "{card}: {thing} for its user",
    What.GAVE_OTHERS: "{card}: {thing} for each other player",
}
_SHARES = (What.SEAT_WINS, What.USER_WINS, What.CAME_UP)
_OF_SCORES = (What.SEAT_SCORE, What.SCORES, What.SCORE_GAP, What.USER_LEAD)
_MAIN = (What.SEAT_WINS, What.SEAT_SCORE, What.SCORES, What.SCORE_GAP, What.DECISIONS)


@dataclass(frozen=True)
class Difference:
    title: str
    card: str
    is_main: bool  # about wins, scores or length
    is_share: bool
    ours: float
    theirs: float
    change: Estimate  # ours less theirs
    chance: float  # of one so large by luck, were this the only comparison
    clear: bool  # allowing for all the comparisons


def compare(results: Sequence[Results], tallies: Sequence[Tally]) -> list[Difference]:
    ours, theirs = tallies
    players = len(results[0].seats)
    names = {card.id: card.name for side in reversed(results) for card in side.cards}
    measures = _comparable(results, tallies)
    tests = {measure: statistics.difference(ours, theirs, measure, players) for measure in measures}
    clear = statistics.beyond_luck(
        {measure: chance for measure, (_, chance) in tests.items() if measure.what in _MAIN},
        {measure: chance for measure, (_, chance) in tests.items() if measure.what not in _MAIN},
    )
    return [
        Difference(
            title=_title(measure, names),
            card=measure.card,
            is_main=measure.what in _MAIN,
            is_share=measure.what in _SHARES,
            ours=statistics.mean(ours, measure, players),
            theirs=statistics.mean(theirs, measure, players),
            change=change,
            chance=chance,
            clear=measure in clear,
        )
        for measure, (change, chance) in tests.items()
    ]


def _comparable(results: Sequence[Results], tallies: Sequence[Tally]) -> list[Measure]:
    """A card that only one side has is no difference to be measured: it is the change itself."""
    in_both = {"", *set.intersection(*({card.id for card in side.cards} for side in results))}
    kinds = [
        what
        for what in _TITLES
        if what not in _OF_SCORES or all(side.scored for side in results)
        if what is not What.CAME_UP or results[0].whole_games
    ]
    seats = (Measure(What.SEAT_WINS, seat=seat.number) for seat in results[0].seats)
    found = [
        measure
        for measure in {*seats, *tallies[0].sums, *tallies[1].sums}
        if measure.what in kinds and measure.card in in_both
        if measure != Measure(What.FIGURE, thing="score")  # the mean score says it
        if all(tally.of(measure.per).games > 1 for tally in tallies)
    ]
    return sorted(found, key=lambda measure: (measure.card, kinds.index(measure.what), measure))


def _title(measure: Measure, names: Mapping[str, str]) -> str:
    card = names.get(measure.card, measure.card)
    if measure.part not in ("", "effect"):
        card += f", {measure.part}"

    return _TITLES[measure.what].format(card=card, thing=measure.thing, seat=measure.seat)
