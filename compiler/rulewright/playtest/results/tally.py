"""Running totals. They take the same room for any number of games, and add up in any order."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from rulewright.playtest.games.decisions import Choices, Option
from rulewright.playtest.results.measures import Measure, What


@dataclass
class Outcome:
    """One game. If it failed, or reached an unknown rule, it has no counts."""

    counts: Counter[Measure] = field(default_factory=Counter)
    scores: list[int] = field(default_factory=list)
    choices: Choices = field(default_factory=Choices)
    failure: str = ""
    seconds: float = 0.0


@dataclass(slots=True)
class Sums:
    """Of one count over many games: enough for a ratio, its error, and a paired difference."""

    games: int = 0  # in which the count was not 0
    total: int = 0
    squares: int = 0
    with_divisor: int = 0  # this and the next two are sums of products
    with_twin: int = 0  # the same count in the other side's game on the same seed
    with_twins_divisor: int = 0

    def add(self, more: Sums) -> None:
        self.games += more.games
        self.total += more.total
        self.squares += more.squares
        self.with_divisor += more.with_divisor
        self.with_twin += more.with_twin
        self.with_twins_divisor += more.with_twins_divisor


class Failed(NamedTuple):
    games: int
    first: int  # the lowest number among them


@dataclass
class Tally:
    """The games of one side."""

    games: int = 0
    decisions: int = 0
    seconds: float = 0.0
    sums: defaultdict[Measure, Sums] = field(default_factory=lambda: defaultdict(Sums))
    scores: Counter[int] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    offered: Counter[Option] = field(default_factory=Counter)
    taken: Counter[Option] = field(default_factory=Counter)
    failures: dict[str, Failed] = field(default_factory=dict)  # by message

    def record(self, number: int, outcome: Outcome, twin: Mapping[Measure, int]) -> None:
        self.games += 1
        self.decisions += outcome.choices.decisions
        self.seconds += outcome.seconds
        if outcome.failure:
            self._fail(outcome.failure, Failed(1, number))
        counts = outcome.counts
        if not counts:
            return
        for measure, count in counts.items():
            if count:
                per = measure.per
                sums = self.sums[measure]
                sums.games += 1
                sums.total += count
                sums.squares += count * count
                sums.with_divisor += count * counts[per]
                sums.with_twin += count * twin.get(measure, 0)
                sums.with_twins_divisor += count * twin.get(per, 0)
        self.scores.update(outcome.scores)
        self.lengths[counts[Measure(What.DECISIONS)]] += 1
        outcome.choices.add_to(self.offered, self.taken)

    def add(self, more: Tally) -> None:
        self.games += more.games
        self.decisions += more.decisions
        self.seconds += more.seconds
        for measure, sums in more.sums.items():
            self.sums[measure].add(sums)
        self.scores.update(more.scores)
        self.lengths.update(more.lengths)
        self.offered.update(more.offered)
        self.taken.update(more.taken)
        for message, failed in more.failures.items():
            self._fail(message, failed)

    def of(self, measure: Measure) -> Sums:
        return self.sums.get(measure) or Sums()

    def _fail(self, message: str, failed: Failed) -> None:
        known = self.failures.get(message, Failed(0, failed.first))
        self.failures[message] = Failed(known.games + failed.games, min(known.first, failed.first))
