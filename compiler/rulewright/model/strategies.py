"""Named ways for a bot to play. They are no part of the rules."""

from __future__ import annotations

from rulewright.model.records import record
from rulewright.model.routines import Formula


@record
class Preference:
    """One line. It names things or a number by a formula, or else options by their ids."""

    avoids: bool
    what: Formula | None
    options: tuple[str, ...]
    test: Formula | None  # while it counts


@record
class Strategy:
    name: str  # in lower case
    preferences: tuple[Preference, ...]  # the earliest counts most
    at_random: bool  # where they leave a choice, which is otherwise the learner's
