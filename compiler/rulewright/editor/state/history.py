"""Undo and redo."""

from __future__ import annotations

import time
from dataclasses import dataclass, replace
from pathlib import Path

_MOST_STEPS = 200
_PAUSE_SECONDS = 1.5  # a longer one in typing starts a new step


@dataclass(frozen=True)
class Step:
    """The texts of the files that it changes."""

    before: dict[Path, str]
    after: dict[Path, str]
    place: tuple[str, ...] = ()  # the section and the id of what changed, and then the field

    def reversed(self) -> Step:
        return replace(self, before=self.after, after=self.before)

    def follows(self, last: Step) -> bool:
        is_joined = all(last.after.get(path, text) == text for path, text in self.before.items())
        return is_joined and last.place == self.place


class History:
    def __init__(self) -> None:
        self.done: list[Step] = []
        self.undone: list[Step] = []
        self._typed_at: float | None = None

    def record(self, step: Step, is_typing: bool = False) -> None:
        now = time.monotonic()
        is_running = self._typed_at is not None and now - self._typed_at < _PAUSE_SECONDS
        if is_typing and is_running and step.follows(self.done[-1]):
            last = self.done.pop()
            step = Step(step.before | last.before, last.after | step.after, step.place)
        self.done = [*self.done[1 - _MOST_STEPS :], step]
        self.undone.clear()
        self._typed_at = now if is_typing else None

    def upcoming(self, backwards: bool) -> Step | None:
        """The step that would undo or redo."""
        if backwards:
            return self.done[-1].reversed() if self.done else None
        return self.undone[-1] if self.undone else None

    def travel(self, backwards: bool) -> None:
        source, target = (self.done, self.undone) if backwards else (self.undone, self.done)
        target.append(source.pop())
        self._typed_at = None
