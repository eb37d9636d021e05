"""How long work says how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # the task in words, how much is done, and of how much


def unreported(task: str, done: int, total: int) -> None:
    """The `Progress` of a caller who does not care."""
