"""Showing how far long work has come, on standard error."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rulewright.cli.terminal import is_styled, tell

if TYPE_CHECKING:
    from rulewright.playtest.progress import Progress

_LINES_A_TASK = 4


@contextmanager
def shown() -> Iterator[Progress]:
    """A bar that clears itself away, or a few plain lines where there is no terminal for one."""
    if not is_styled(sys.stderr):
        yield _Lines()
        return
    from rich import console, progress

    with progress.Progress(console=console.Console(stderr=True), transient=True) as bars:
        tasks: dict[str, progress.TaskID] = {}

        def advance(task: str, done: int, total: int) -> None:
            if task not in tasks:
                tasks[task] = bars.add_task(task, total=total)
            bars.update(tasks[task], completed=done)

        yield advance


class _Lines:
    def __init__(self) -> None:
        from rulewright.playtest.progress import Countdown

        self._said: tuple[str, int] | None = None
        self._countdown = Countdown()

    def __call__(self, task: str, done: int, total: int) -> None:
        step, left = _LINES_A_TASK * done // total, self._countdown.left(task, done, total)
        if (task, step) != self._said:
            self._said = task, step
            tell(f"{task}: {done / total:.0%}{left and f', {left}'}")
