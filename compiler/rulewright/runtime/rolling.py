"""The single dice of a roll."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rulewright.english import series
from rulewright.runtime import ask, log, verbs
from rulewright.runtime.questions import Asking
from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing


def most_alike(dice: Sequence[int]) -> int:
    return max(Counter(dice).values(), default=0)


def choose(table: Table, player: Thing, dice: Sequence[int]) -> Asking[int]:
    if not dice:
        return 0
    face = int((yield from ask.branch(player, "Choose a die.", _options(dice))))
    table.log.append((log.did, player, f"chooses the {face}"))
    return face


def reroll(
    table: Table,
    player: Thing,
    dice: Any,  # a list, though handlers know every collection as a Sequence
    faces: Sequence[int],
    total: int,
    among: Sequence[int],
    count: int,
    up_to: bool,
) -> Asking[int]:
    """All are picked before any is rolled. Changes `dice`, and returns their new total."""
    left, picked = list(among), []
    if count >= len(left) and not up_to:
        left, picked = [], left
    while left and len(picked) < count:
        answer = yield from ask.branch(player, "Choose a die to reroll.", _options(left), up_to)
        if answer == "no":
            break
        left.remove(int(answer))
        picked.append(int(answer))
    for face in table.pacing(picked):
        dice.remove(face)
    if picked:
        table.log.append((log.did, player, f"picks up {series([str(face) for face in picked])}"))
    return total - sum(picked) + verbs.roll(table, player, faces, len(picked), dice)


def _options(dice: Sequence[int]) -> dict[str, str]:
    return {str(face): f"The {face}" for face in sorted(dice)}
