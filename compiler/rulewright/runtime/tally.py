"""What a rule has done `this way`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from rulewright.runtime import sets
from rulewright.runtime.things import Thing

Result = TypeVar("Result")


class Tally:
    """It keeps each list itself: a piece that is passed may yet be turned away."""

    def __init__(self) -> None:
        self._results: list[Any] = []

    def note(self, result: Result) -> Result:
        self._results.append(result)
        return result

    def total(self) -> int:
        return sum(sum(one) if isinstance(one, Sequence) else one for one in self._results)

    def things(self) -> list[Thing]:
        groups = (one if isinstance(one, Sequence) else (one,) for one in self._results)
        return sets.distinct(thing for group in groups for thing in group)
