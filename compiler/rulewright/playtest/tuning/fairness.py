"""How far from fair each choice of numbers is, and which comes nearest."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from math import hypot

from rulewright.playtest.report import sentences
from rulewright.playtest.report.number_words import number
from rulewright.playtest.results.outcomes import Results
from rulewright.playtest.results.statistics import FEWEST_GAMES, Estimate
from rulewright.playtest.tuning.runs import Run, Tuning


@dataclass(frozen=True)
class Curve:
    """One card's worth over its kind's, or one seat's wins over its share. Fair is 0."""

    name: str
    points: list[Estimate]  # by run
    is_a_check: bool = False  # with the second bot

    @property
    def moves(self) -> bool:
        pairs = combinations(self.points, 2)
        return any(abs(one.value - other.value) > _margin(one, other) for one, other in pairs)


def _margin(one: Estimate, other: Estimate) -> float:
    """Of their difference."""
    return hypot(one.high - one.low, other.high - other.low) / 2


@dataclass(frozen=True)
class Fairness:
    runs: list[Run]  # those with games enough
    curves: list[Curve]
    of_cards: bool

    @property
    def moves(self) -> bool:
        return any(curve.moves for curve in self.curves)

    @property
    def is_borne_out(self) -> bool:
        """The bots can play, and a claim about seats has been checked with a second."""
        return all(
            run.report.judges_balance and (self.of_cards or run.report.results.seats[0].second)
            for run in self.runs
        )

    def furthest(self, run: int) -> tuple[Curve, Estimate]:
        """What is least fair in a run. A card that the numbers do not move would only mask it."""
        curves = [curve for curve in self.curves if curve.moves or not self.of_cards]
        pairs = ((curve, curve.points[run]) for curve in curves or self.curves)
        return max(pairs, key=lambda pair: sentences.distance(pair[1].value))

    @property
    def nearest(self) -> int:
        return min(range(len(self.runs)), key=lambda run: abs(self.furthest(run)[1].value))

    @property
    def rivals(self) -> list[int]:
        """The other runs that may be just as near."""
        best = self.furthest(self.nearest)[1]
        others = {run: self.furthest(run)[1] for run in range(len(self.runs))}
        return [
            run
            for run, one in others.items()
            if run != self.nearest
            if abs(one.value) - abs(best.value) < _margin(one, best)
        ]

    def amount(self, value: float) -> str:
        if self.of_cards:
            return sentences.amount(value, self.runs[0].report.results)
        return f"{number(round(100 * value), signed=True)}%"

    def with_range(self, point: Estimate) -> str:
        return f"{self.amount(point.value)} ({self.amount(point.low)} to {self.amount(point.high)})"

    @property
    def measure(self) -> str:
        if not self.of_cards:
            return "wins over a fair share"
        unit = sentences.unit(self.runs[0].report.results)
        return f"worth over the typical card of its kind, {unit}"


def fairness_of(tuning: Tuning) -> Fairness | None:
    """By the cards that the numbers bear on, unless only the seats are moved by them."""
    runs = [run for run in tuning.runs if run.report.results.finished >= FEWEST_GAMES]
    sides = [run.report.results for run in runs]
    if len(runs) < 2 or not sides[0].whole_games:
        return None
    seats = Fairness(runs, _seats(sides), of_cards=False)
    cards = Fairness(runs, _cards(sides, tuning.cards), of_cards=True)
    if cards.curves and (cards.moves or not seats.moves):
        return cards
    return seats if len(sides[0].seats) > 1 else None


def _cards(sides: list[Results], ids: list[str]) -> list[Curve]:
    if len({side.yardstick.in_score for side in sides}) > 1:
        return []
    curves = []
    for id in ids:
        cards = [card for side in sides for card in side.cards if card.id == id]
        points = [card.worth.excess for card in cards if card.worth and card.worth.excess]
        if len(points) == len(sides):
            curves.append(Curve(cards[0].name, points))
    return curves


def _seats(sides: list[Results]) -> list[Curve]:
    curves = []
    for seats in zip(*(side.seats for side in sides), strict=False):
        name = f"seat {seats[0].number}"
        curves.append(Curve(name, [seat.wins.over_fair for seat in seats]))
        again = [seat.second.over_fair for seat in seats if seat.second]
        if len(again) == len(sides) and again != curves[-1].points:
            curves.append(Curve(f"{name}, with the second bot", again, is_a_check=True))
    return curves
