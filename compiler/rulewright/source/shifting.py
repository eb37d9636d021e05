"""What has only moved up or down its file, because lines have come or gone above it."""

from __future__ import annotations

from rulewright.diagnostics import Span
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence

Moves = dict[tuple[str, int], int]  # by file and line: the line that it is now


def shifted(node: Node, lines: int) -> Node:
    if isinstance(node, Scalar):
        return shifted_scalar(node, lines)
    span = _lower(node.span, lines)
    if isinstance(node, Sequence):
        return Sequence(tuple([shifted(item, lines) for item in node.items]), span)
    entries = {name: shifted(inner, lines) for name, inner in node.entries.items()}
    return Mapping(entries, span, {name: shifted_scalar(k, lines) for name, k in node.keys.items()})


def shifted_scalar(node: Scalar, lines: int) -> Scalar:
    anchors = tuple([(offset, line + lines, column) for offset, line, column in node.anchors])
    flags = (node.merged, node.unreadable, node.curled, node.quoted)
    return Scalar(node.text, _lower(node.span, lines), node.value, anchors, *flags)


def _lower(span: Span, lines: int) -> Span:
    return Span(span.file, span.line + lines, span.column, span.length)


def has_only_moved(old: Node | None, new: Node | None, moves: Moves) -> bool:
    """If so, `moves` is told where each of its lines has gone."""
    if old is new or old is None or new is None:
        return old is new
    was, now = old.span, new.span
    if (was.file, was.column, was.length) != (now.file, now.column, now.length):
        return False
    if moves.setdefault((was.file, was.line), now.line) != now.line:
        return False
    if isinstance(old, Scalar) and isinstance(new, Scalar):
        by = now.line - was.line
        moves.update({(was.file, line): line + by for _, line, _ in old.anchors})
        return shifted_scalar(old, by) == new and old.curled == new.curled
    if isinstance(old, Mapping) and isinstance(new, Mapping):
        olds, news = ([*one.keys.values(), *one.entries.values()] for one in (old, new))
    elif isinstance(old, Sequence) and isinstance(new, Sequence):
        olds, news = list(old.items), list(new.items)
    else:
        return False
    return len(olds) == len(news) and all(map(has_only_moved, olds, news, [moves] * len(olds)))
