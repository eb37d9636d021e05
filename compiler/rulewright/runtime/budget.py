"""What a game may use up. Each limit raises Runaway, and the game then names the rule."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from time import monotonic, thread_time
from typing import Any, TypeVar

from rulewright.limits import (
    LONGEST_LOG,
    MOST_REMEMBERED,
    SECONDS_BETWEEN_QUESTIONS,
    STEPS_BETWEEN_QUESTIONS,
    STEPS_IN_A_GAME,
)
from rulewright.runtime.errors import Runaway

Value = TypeVar("Value")

# A line of the log is a function of runtime.log and its arguments, worded only when it is read.
LogEntry = tuple[Any, ...]

_GLANCE = 0.02  # seconds between readings of the processor's own clock, which is slow to read


class Budget:
    def __init__(self) -> None:
        self.log: list[LogEntry] = []
        self._steps = 0
        self._step_limit = STEPS_BETWEEN_QUESTIONS
        self._remembered = 0
        self._next_glance = 0.0
        self._began: float | None = None  # processor time at the first glance of this call

    def renew_budget(self) -> None:
        limit = self._steps + STEPS_BETWEEN_QUESTIONS
        self._step_limit = limit if limit < STEPS_IN_A_GAME else STEPS_IN_A_GAME
        self._began = None

    def restart_clock(self) -> None:
        self._began = None

    def tick(self) -> None:
        """Counts one pass of something that might never end."""
        self._steps += 1
        if self._steps > self._step_limit:
            if self._steps > STEPS_IN_A_GAME:
                raise Runaway(f"the game passed its limit of {STEPS_IN_A_GAME:,} steps")
            raise Runaway(f"it took {STEPS_BETWEEN_QUESTIONS:,} steps without asking anything")
        if monotonic() > self._next_glance:
            self._glance()

    def pace(self) -> None:
        """A checkpoint amid work that might be long."""
        if monotonic() > self._next_glance:
            self._glance()

    def paced(self, value: Value) -> Value:
        if monotonic() > self._next_glance:
            self._glance()
        return value

    def pacing(self, members: Iterable[Value]) -> Iterator[Value]:
        for member in members:
            if monotonic() > self._next_glance:
                self._glance()
            yield member

    def remember(self, count: int) -> None:
        """Counts the members of a list that the log or a lasting effect keeps."""
        self._remembered += count
        if self._remembered > MOST_REMEMBERED:
            raise Runaway(f"the game passed its limit of {MOST_REMEMBERED:,} things to remember")
        self.pace()

    def _glance(self) -> None:
        now = thread_time()
        if self._began is None:
            self._began = now
        if now - self._began > SECONDS_BETWEEN_QUESTIONS:
            raise Runaway(
                f"its steps passed the limit of {SECONDS_BETWEEN_QUESTIONS} seconds "
                "without asking anything"
            )
        if len(self.log) > LONGEST_LOG:
            raise Runaway(f"its steps took the log past the limit of {LONGEST_LOG:,} lines")
        self._next_glance = monotonic() + _GLANCE
