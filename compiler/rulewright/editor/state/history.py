"""Undo and redo."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from pathlib import Path

_MOST_STEPS = 200
_PAUSE_SECONDS = 1.5  # a longer one in typing starts a new step


@dataclass(frozen=True)
class Step:
    path: Path
    before: str
    after: str
    place: tuple[str, ...] = ()  # the section and the id of what changed, and then the field

    def reversed(self) -> Step:
        return replace(self, before=self.after, after=self.before)


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._typed_at: float | None = None

    def record(self, step: Step, is_typing: bool) -> None:
        now, last = time.monotonic(), self.done[-1] if self.done else None
        is_running = self._typed_at is not None and now - self._typed_at < _PAUSE_SECONDS
        if (
            last
            and is_typing
            and is_running
            and (last.place, last.after) == (step.place, step.before)
        ):
            step = replace(step, before=self.done.pop().before)
        self.done = [*self.done[1 - _MOST_STEPS :], step]
        self.undone.clear()
        self._typed_at = now if is_typing else None

    def travel(self, backwards: bool) -> Step | None:
        """The step that undoes or redoes."""
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        if not source:
            return None
        target.append(source.pop())
        self._typed_at = None
        return target[-1].reversed() if backwards else target[-1]
