"""A playtest's whole result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from rulewright.model.pack import Pack
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.plan import Plan
from rulewright.playtest.results.comparison import Difference, compare
from rulewright.playtest.results.outcomes import Results, results_of
from rulewright.playtest.results.tally import Tally


@dataclass(frozen=True)
class Report:
    plan: Plan  # with a bot for each seat
    results: Results
    against: Results | None
    differences: list[Difference]
    stopped: str  # why it ended before all its games were played

    @property
    def sides(self) -> list[Results]:
        return [self.results, self.against] if self.against else [self.results]

    @property
    def labels(self) -> list[str]:
        """A name for each side, which tells them apart even if the packs have the same id."""
        if self.against and self.against.pack == self.results.pack:
            return [self.results.pack, f"the other {self.against.pack}"]
        return [side.pack for side in self.sides]


def report_on(
    plan: Plan, packs: Sequence[Pack], sides: Sequence[Side], tallies: Sequence[Tally], stopped: str
) -> Report:
    results = [
        results_of(pack, side, plan.bots, tally)
        for pack, side, tally in zip(packs, sides, tallies, strict=True)
    ]
    if len(results) == 1:
        return Report(plan, results[0], None, [], stopped)
    return Report(plan, results[0], results[1], compare(results, tallies), stopped)
