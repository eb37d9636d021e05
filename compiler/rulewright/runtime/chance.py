"""Every use of the game's generator. The way each draws is part of the save format."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import TYPE_CHECKING

from rulewright.runtime.things import NOTHING, Thing

if TYPE_CHECKING:
    from rulewright.runtime.table import Table


def shuffle(table: Table, things: list[Thing]) -> None:
    random = table.random
    for last in range(len(things) - 1, 0, -1):
        other = int(random() * (last + 1))
        things[last], things[other] = things[other], things[last]


def one(table: Table, things: Sequence[Thing]) -> Thing:
    return things[int(table.random() * len(things))] if things else NOTHING


def several(table: Table, count: int, things: Sequence[Thing]) -> list[Thing]:
    left = list(things)
    random = table.random
    return [left.pop(int(random() * len(left))) for _ in range(min(count, len(left)))]


def unseen(table: Table, count: int, things: Sequence[Thing]) -> list[Thing]:
    """From the top of a pile, or at random from anywhere else."""
    if things and things[0].place.traits.pile:
        return list(islice(reversed(things), max(count, 0)))
    return several(table, count, things)
