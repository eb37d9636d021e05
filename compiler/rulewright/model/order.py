"""What one sentence that is done for each of several players reads, and changes as it goes."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYER, Variable
from rulewright.model.walk import find, statements_in, walk

_READS = (e.Attribute, e.Position, e.Owned, e.Contents)


def settled_first(body: m.Block, member: Variable) -> list[e.Expression]:
    """Amounts, tests and players that are the same for each, and that the body would change."""
    changed = [part for part in _parts(body) if any(_changed_reads(part, body))]
    own = {member, *_bound_in(body)} if changed else ()
    return [
        part
        for part in changed
        if not any(find(part, e.Can))
        if not any(one.variable in own for one in find(part, e.Local))
    ]


def seen_in_turn(body: m.Block, member: Variable) -> bool:
    """Whether a player's amount or test reads what an earlier player's action has changed."""

    def is_anothers(read: e.Expression) -> bool:
        holder = getattr(read, "holder", None) or getattr(read, "player", None)
        return bool(holder) and holder != e.Local(member.type, member)

    parts = [part for part in _parts(body) if any(map(is_anothers, _changed_reads(part, body)))]
    return any(part not in settled_first(body, member) for part in parts)


def is_changed(test: e.Expression, body: m.Block) -> bool:
    assigned = {one.name for one in find(body, m.Assign)}
    may_set_any = any(find(body, m.Call))
    markers = (one.name for one in find(test, e.Attribute) if one.origin == "marker")
    return any(_changed_reads(test, body)) or any(
        may_set_any or name in assigned for name in markers
    )


def _parts(body: m.Block) -> Iterator[e.Expression]:
    for one in statements_in(body):
        parts: list[e.Expression | None] = []
        if isinstance(one, m.If):
            parts = [one.test]
        elif isinstance(one, m.Transfer | m.Move):
            parts = [
                one.amount.number,
                one.other if isinstance(one, m.Transfer) else one.destination,
            ]
        elif isinstance(one, m.Advance):
            parts = [one.steps, one.track]
        elif isinstance(one, m.ForEach) and any(find(one.source, e.Best)):
            parts = [one.source]
        elif isinstance(one, m.Choose) and one.pick.type == PLAYER:
            parts = [one.pick]
        for part in filter(None, parts):
            if not isinstance(part, e.Succeeds):
                yield part.source if isinstance(part, e.Pick) else part


def _bound_in(body: m.Block) -> Iterator[Variable]:
    for node in walk(body):
        if isinstance(node, m.Located | e.Pick):
            yield from (part for part in vars(node).values() if isinstance(part, Variable))
        elif isinstance(node, m.Shortfall) and node.missing:
            yield node.missing
        elif isinstance(node, m.Pattern):
            yield from node.variables


def _changed_reads(part: e.Expression, body: m.Block) -> Iterator[e.Expression]:
    reads = [node for node in walk(part) if isinstance(node, _READS)]
    if not reads:
        return
    resources = {one.resource for one in find(body, m.Transfer)}
    sorts = {sort for one in find(body, m.Move) for sort in one.pieces.type.sorts}
    advances = any(find(body, m.Advance))
    for node in reads:
        if (
            (isinstance(node, e.Attribute) and node.origin == "resource" and node.name in resources)
            or (isinstance(node, e.Position) and advances)
            or (isinstance(node, e.Owned | e.Contents) and sorts.intersection(node.type.sorts))
        ):
            yield node
