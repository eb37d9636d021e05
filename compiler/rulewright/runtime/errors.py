"""What can go wrong at the table, and the signals that unwind a rule."""

from __future__ import annotations


class IllegalAnswer(ValueError):
    """The answer is not one of the options, or that player was not asked. Nothing changed."""


class BadSave(ValueError):
    """A save is damaged, or belongs to other rules or a newer format."""


class IllegalMove(BadSave):
    """A save holds a move that its rules do not allow. `legal` moves come before it."""

    def __init__(self, message: str, legal: int = 0) -> None:
        super().__init__(message)
        self.legal = legal


class UnconfirmedRules(UserWarning):
    """An old save replays, but nothing shows that the rules are as they were."""


class RuleError(Exception):
    """A rule could not be carried out. The game is as it was before the call."""


class UnknownRule(RuleError):
    """Play reached a rule that exists, but that the pack does not have."""


class Runaway(Exception):
    """A limit was passed. The game adds the rule's name and raises `RuleError`."""


class GameEnded(Exception):
    """Raised by `end the game` and `win`."""


class Stopped(Exception):
    """Raised by a `stop` that must leave more than one loop."""
