"""A decision that a player must make: always a pick of one option."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from types import GeneratorType
from typing import Any, TypeVar

from rulewright.runtime import naming
from rulewright.runtime.naming import Words
from rulewright.runtime.things import NOTHING, Handler, Thing

Result = TypeVar("Result")

# A handler yields one question, or a tuple of sealed ones, and is sent what was answered.
Asking = Generator[Any, Any, Result]


def perform(handler: Handler, *arguments: Any) -> Asking[Any]:
    """Runs a handler of which the compiler could not tell whether it asks."""
    result = handler(*arguments)
    if type(result) is GeneratorType:
        result = yield from result
    return result


Step = tuple[int, int, bool]  # which of how many choices, and whether fewer will do

_MANY = 10_000


class _Numerals(Sequence[str]):
    """The labels of a range too long to spell out in advance."""

    def __init__(self, numbers: range) -> None:
        self._numbers = numbers

    def __len__(self) -> int:
        return len(self._numbers)

    def __getitem__(self, index: Any) -> Any:
        found = self._numbers[index]
        return _Numerals(found) if isinstance(found, range) else str(found)


class Question:
    __slots__ = ("_asked", "_id", "_meanings", "_prompt", "_step", "options", "player")

    def __init__(
        self,
        player: Thing,
        prompt: Words,
        meanings: Mapping[str, Any] | range,
        id: str = "",
        step: Step | None = None,
    ) -> None:
        self._step = step
        self.player: str = player.name
        self._id = id
        self._prompt = prompt
        self.options: tuple[str, ...] | range = (
            meanings if type(meanings) is range else tuple(meanings)
        )
        self._asked = player
        self._meanings = meanings  # by id: a label, or the thing that it stands for

    @property
    def id(self) -> str:
        """Which line of which rule asks. Handlers built by release 1 tell only its wording."""
        return self._id or (self._prompt if isinstance(self._prompt, str) else self._prompt[0])

    @property
    def prompt(self) -> str:
        return naming.filled(self._prompt, self._asked)

    @property
    def progress(self) -> str:
        """`2 of 3`, where several things are chosen one by one. Otherwise it is empty."""
        number, count, up_to = self._step or (0, 0, False)
        return f"{number} of {'up to ' * up_to}{count}" if count > 1 else ""

    @property
    def labels(self) -> Sequence[str]:
        """The wording of each option, in the same order."""
        if isinstance(self._meanings, range):
            numbers = self._meanings
            return tuple(map(str, numbers)) if len(numbers) < _MANY else _Numerals(numbers)
        things = [meaning for meaning in self._meanings.values() if isinstance(meaning, Thing)]
        scattered = len({thing.place for thing in things}) > 1
        return tuple(
            "No"
            if meaning is NOTHING
            else naming.filled(meaning, self._asked)
            if isinstance(meaning, str | tuple)
            else naming.label(meaning, self._asked, scattered)
            for meaning in self._meanings.values()
        )

    def __repr__(self) -> str:
        return f"Question({self.player!r}, {self.prompt!r}, {self.options!r})"
