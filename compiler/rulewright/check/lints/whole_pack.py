"""Mistakes that only show once the whole pack is checked."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulewright.check.lints import piles
from rulewright.diagnostics import Diagnostic
from rulewright.limits import DEEPEST_NESTING, MOST_PIECES
from rulewright.model import statements as m
from rulewright.model.pack import Pack
from rulewright.model.routines import Routine


def lint(pack: Pack) -> Iterator[Diagnostic]:
    yield from too_deep(pack.routines)
    yield from _too_many_pieces(pack)
    yield from piles.short_piles(pack)


def too_deep(routines: Iterable[Routine]) -> Iterator[Diagnostic]:
    """One line can open several blocks, and every `choose` or `require` holds all that follows."""
    for routine in routines:
        if _depth(routine.body) > DEEPEST_NESTING:
            message = f"this nests loops and choices past the limit of {DEEPEST_NESTING}"
            yield Diagnostic("effect-too-large", message, routine.span, "split it into phrases")


def _depth(block: m.Block) -> float:
    deepest, level = 0.0, 0.0
    for statement in block:
        level += 0.5 * isinstance(statement, m.Choose | m.ChooseNumber | m.Require | m.Let)
        level -= 0.4 * isinstance(statement, m.Let)
        inner = m.blocks(statement)
        cost = 2 if isinstance(statement, m.ForEach | m.Repeat | m.May) else 0.5
        deepest = max(deepest, level, *(level + cost + _depth(one) for one in inner if one))
    return deepest


def _too_many_pieces(pack: Pack) -> Iterator[Diagnostic]:
    total = 0
    for sort in pack.sorts.values():
        for entry in sort.entries:
            copies = max(piles.copies(entry, players) for players in pack.players)
            total += copies * (1 + len(entry.parts))
            if total > MOST_PIECES:
                message = (
                    f"with these, the box passes the limit of {MOST_PIECES:,} pieces and cards"
                )
                hint = "make what is only counted a resource"
                yield Diagnostic("too-many-pieces", message, entry.provenance.span, hint)
                return
