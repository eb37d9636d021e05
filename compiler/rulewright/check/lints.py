"""Mistakes that only show once the whole pack is checked."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.diagnostics import Diagnostic
from rulewright.limits import DEEPEST_NESTING, MOST_PIECES
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry, Pack
from rulewright.model.walk import find


def lint(pack: Pack) -> Iterator[Diagnostic]:
    yield from _too_deep(pack)
    yield from _too_many_pieces(pack)
    yield from _short_piles(pack)


def _too_deep(pack: Pack) -> Iterator[Diagnostic]:
    """One line can open several blocks, and every `choose` or `require` holds all that follows."""
    for routine in pack.routines:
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


def _most(count: e.Expression | None) -> int:
    if isinstance(count, e.ByPlayers):
        return max(number for _, number in count.numbers)
    return count.value if isinstance(count, e.Constant) and isinstance(count.value, int) else 0


def _too_many_pieces(pack: Pack) -> Iterator[Diagnostic]:
    total = 0
    for sort in pack.sorts.values():
        for entry in sort.entries:
            copies = max(_most(entry.count), 0) + max(_most(entry.each_player), 0) * max(
                pack.players
            )
            total += copies * (1 + len(entry.parts))
            if total > MOST_PIECES:
                message = (
                    f"with these, the box passes the limit of {MOST_PIECES:,} pieces and cards"
                )
                hint = "make what is only counted a resource"
                yield Diagnostic("too-many-pieces", message, entry.provenance.span, hint)
                return


def _short_piles(pack: Pack) -> Iterator[Diagnostic]:
    """Setup must not draw more cards from the box than the box has."""
    routines = [rule.routine for rule in pack.setup]
    called: set[str] = set()
    for routine in routines:
        for call in find(routine.body, m.Call):
            if call.phrase in pack.phrases and call.phrase not in called:
                called.add(call.phrase)
                routines.append(pack.phrases[call.phrase].routine)
        for move in find(routine.body, m.Move):
            wanted, cards = _most(move.amount.number), _in_the_box(pack, move.pieces)
            if move.amount.mode != "exactly" or cards is None:
                continue
            there = sum(_most(card.count) + _most(card.each_player) for card in cards)
            if there < wanted:
                message = f"setup takes {wanted} of these, but there are only {there}"
                yield Diagnostic("short-pile", message, move.span, "add some, or take fewer")


def _in_the_box(pack: Pack, pieces: e.Expression) -> list[Entry] | None:
    """The cards that an expression can mean at most, where that can be told without playing."""
    match pieces:
        case e.InSupply() if all(pack.sorts[sort].category == "card" for sort in pieces.type.sorts):
            kind = pieces.kind.id if isinstance(pieces.kind, e.Named) else None
            cards = (card for sort in pieces.type.sorts for card in pack.sorts[sort].entries)
            return [card for card in cards if kind in (None, card.id)]
        case e.Filter():
            among, test = _in_the_box(pack, pieces.source), pieces.test
            if among and isinstance(test, e.Compare) and test.operator == "==":
                field, wanted = test.left, test.right
                if (
                    isinstance(field, e.Attribute)
                    and field.origin == "field"
                    and isinstance(wanted, e.Constant)
                ):
                    return [card for card in among if card.values.get(field.name) == wanted]
            return among
    return None
