"""Estimates with their 95% intervals, and which of many differences are more than luck."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import fsum, sqrt
from statistics import median
from typing import TypeVar

from scipy import special

from rulewright.playtest.results.measures import Measure
from rulewright.playtest.results.tally import Tally

Key = TypeVar("Key")

FALSE_ALARMS = 0.05  # the chance that a report names any difference that is only luck
FEWEST_GAMES = 20  # with fewer, a mean's error is too poorly known to judge by
_FEWEST_IF_GLARING = 8
_FURTHEST_PULL = 1.0  # of one estimate on the centre, in its errors
_COST_OF_ROBUSTNESS = 1.11  # in squared error, at that pull
_HALVINGS = 24


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    @property
    def at_least(self) -> float:
        """How far from 0 it surely is."""
        return max(self.low, -self.high, 0.0)

    def times(self, sign: int) -> Estimate:
        return self if sign > 0 else Estimate(-self.value, -self.high, -self.low)


@dataclass(frozen=True)
class Spread:
    mean: float
    deviation: float
    lowest: int
    low: int  # nine in ten lie from `low` to `high`
    median: int
    high: int
    highest: int


def mean(tally: Tally, measure: Measure, players: int) -> float:
    return float(_ratio(tally, measure) / measure.unit(players))


def squared_error(tally: Tally, measure: Measure, players: int) -> float:
    """Of the mean. It needs two games."""
    games = tally.of(measure.per).games
    return float(_variance(tally, measure)) / measure.unit(players) ** 2 * games / (games - 1)


def around(value: float, error: float, games: int) -> tuple[Estimate, float]:
    """The interval, and how likely luck alone is to give a value so far from 0: a t test.

    With few games that test is too hopeful, and only a glaring value counts.
    """
    margin = error * float(special.stdtrit(games - 1, 1 - FALSE_ALARMS / 2))
    chance = 2 * float(special.stdtr(games - 1, -abs(value) / error))
    if games < FEWEST_GAMES:
        chance = sqrt(chance) if games >= _FEWEST_IF_GLARING else 1.0
    return Estimate(value, value - margin, value + margin), chance


def estimate(tally: Tally, measure: Measure, players: int) -> Estimate:
    """The mean. It needs two games."""
    divisor = tally.of(measure.per)
    unseen = 1 / divisor.total**2  # as in `difference`
    error = sqrt(squared_error(tally, measure, players) + unseen)
    return around(mean(tally, measure, players), error, divisor.games)[0]


def share(successes: float, tries: int) -> Estimate:
    """Clopper and Pearson's interval. Split wins vary less than whole ones, so it errs wide."""
    misses, tail = tries - successes, FALSE_ALARMS / 2
    return Estimate(
        successes / tries if tries else 0.0,
        float(special.betaincinv(successes, misses + 1, tail)) if successes > 0 else 0.0,
        float(special.betaincinv(successes + 1, misses, 1 - tail)) if misses > 0 else 1.0,
    )


def chance_of_share(successes: float, tries: int, expected: float) -> float:
    """How likely luck alone is to stray this far from the expected share: a binomial test."""
    misses = tries - successes
    so_many = special.betainc(successes, misses + 1, expected) if successes > 0 else 1
    so_few = special.betainc(misses, successes + 1, 1 - expected) if misses > 0 else 1
    return min(2 * float(min(so_many, so_few)), 1.0)


def difference(
    ours: Tally, theirs: Tally, measure: Measure, players: int
) -> tuple[Estimate, float]:
    """Our mean less theirs, and how likely luck alone is to give one so far from 0.

    Games on the same seed are paired, so luck that both sides share cancels out. A mean is a
    ratio of two counts, and its error comes by the delta method. Each side needs two games.
    """
    unit = measure.unit(players)
    games = min(ours.of(measure.per).games, theirs.of(measure.per).games)
    variance = _variance(ours, measure) + _variance(theirs, measure)
    variance -= 2 * _covariance(ours, theirs, measure)
    # As if one more game had differed, or a rare thing never yet seen would count as impossible.
    unseen = Fraction(1, ours.of(measure.per).total * theirs.of(measure.per).total)
    error = sqrt(variance / unit**2 * games / (games - 1) + unseen)
    value = float((_ratio(ours, measure) - _ratio(theirs, measure)) / unit)
    return around(value, error, games)


def centre(values: Sequence[float], errors: Sequence[float]) -> tuple[float, float]:
    """What is typical of some estimates, and its squared error: Huber's estimate.

    Where they are sure it is their median, so one that stands out cannot drag it along. Where they
    are mostly noise it is a mean that trusts the surer ones, which varies far less than a median.
    """
    if not all(errors):
        return median(values), 0.0

    def pull(guess: float) -> float:
        misses = ((value - guess) / error for value, error in zip(values, errors, strict=True))
        return fsum(min(max(miss, -_FURTHEST_PULL), _FURTHEST_PULL) for miss in misses)

    low, high = min(values), max(values)
    guess = median(values)
    for _ in range(_HALVINGS):
        if not (pulled := pull(guess)):
            break
        low, high = (guess, high) if pulled > 0 else (low, guess)
        guess = (low + high) / 2
    return guess, _COST_OF_ROBUSTNESS * len(errors) / fsum(1 / error for error in errors) ** 2


def beyond_luck(*families: Mapping[Key, float]) -> set[Key]:
    """Holm's method. Families share the risk equally, so many cards cannot drown a few seats."""
    clear = set()
    tested = [chances for chances in families if chances]
    for chances in tested:
        for rank, key in enumerate(sorted(chances, key=chances.__getitem__)):
            if chances[key] * (len(chances) - rank) > FALSE_ALARMS / len(tested):
                break
            clear.add(key)
    return clear


def holds_again(first: float, again: float, chance: float) -> bool:
    """Whether a finding holds in fresh games. Its direction is known, so the test is one-sided."""
    return first * again > 0 and chance / 2 <= FALSE_ALARMS


def spread(frequencies: Counter[int]) -> Spread | None:
    count = frequencies.total()
    if not count:
        return None
    centre = Fraction(sum(value * times for value, times in frequencies.items()), count)
    squares = sum((value - centre) ** 2 * times for value, times in frequencies.items())
    quantiles = (_quantile(frequencies, percent) for percent in (0, 5, 50, 95, 100))
    return Spread(float(centre), sqrt(squares / count), *quantiles)


def _quantile(frequencies: Counter[int], percent: int) -> int:
    passed, wanted = 0, percent * frequencies.total()
    for value in sorted(frequencies):
        passed += frequencies[value]
        if 100 * passed >= wanted:
            break
    return value


def _ratio(tally: Tally, measure: Measure) -> Fraction:
    return Fraction(tally.of(measure).total, tally.of(measure.per).total or 1)


def _variance(tally: Tally, measure: Measure) -> Fraction:
    count, divisor, ratio = tally.of(measure), tally.of(measure.per), _ratio(tally, measure)
    residuals = count.squares - 2 * ratio * count.with_divisor + ratio**2 * divisor.squares
    return residuals / divisor.total**2


def _covariance(ours: Tally, theirs: Tally, measure: Measure) -> Fraction:
    our_ratio, their_ratio = _ratio(ours, measure), _ratio(theirs, measure)
    residuals = (
        ours.of(measure).with_twin
        - their_ratio * ours.of(measure).with_twins_divisor
        - our_ratio * theirs.of(measure).with_twins_divisor
        + our_ratio * their_ratio * ours.of(measure.per).with_twin
    )
    return residuals / (ours.of(measure.per).total * theirs.of(measure.per).total)
