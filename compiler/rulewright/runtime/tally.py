"""What a rule has done `this way`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from rulewright.runtime import sets

Result = TypeVar("Result")


class Tally:
    """It keeps each list itself: a piece that is passed may yet be turned away."""

    def __init__(self, results: Sequence[Any] = ()) -> None:
        self.results = list(results)

    def note(self, result: Result) -> Result:
        self.results.append(result)
        return result

    def total(self) -> int:
        return sum(sum(one) if isinstance(one, list | tuple) else one for one in self.results)

    def things(self) -> list[Any]:
        groups = (one if isinstance(one, list | tuple) else (one,) for one in self.results)
        return sets.distinct(thing for group in groups for thing in group)
