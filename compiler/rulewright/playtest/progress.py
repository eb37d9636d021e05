"""How long work says how far it has come."""

from collections.abc import Callable
from time import monotonic

Progress = Callable[[str, int, int], None]  # the task in words, how much is done, and of how much

_SECONDS_TO_JUDGE = 2
_SECONDS_AT_MOST = 90  # beyond which it counts in minutes


def unreported(task: str, done: int, total: int) -> None:
    """The `Progress` of a caller who does not care."""


class Countdown:
    """Guesses how long a task will still take, from its pace so far."""

    def __init__(self) -> None:
        self._start = "", 0, 0.0  # the task, and how much was done at what time

    def left(self, task: str, done: int, total: int) -> str:
        """Such as "about 40 seconds left", or nothing while that cannot be told."""
        now = monotonic()
        if task != self._start[0] or done <= self._start[1]:
            self._start = task, done, now
        _, first, began = self._start
        if now - began < _SECONDS_TO_JUDGE or done >= total:
            return ""
        seconds = (now - began) * (total - done) / (done - first)
        if seconds < _SECONDS_AT_MOST:
            return f"about {max(round(seconds / 5), 1) * 5} seconds left"
        return f"about {round(seconds / 60)} minutes left"
