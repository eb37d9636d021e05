"""YAML as the compiler sees it: text, lists and mappings that remember where they were written."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import itemgetter

from rulewright.diagnostics import Span


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    span: Span
    value: str | int | bool | None  # only `true` and `false` are booleans; `3.0` is 3
    # (offset in text, line, column) wherever the text stops following the file one for one
    anchors: tuple[tuple[int, int, int], ...] = ()
    merged: bool = False  # YAML joined lines that were not just wrapped at the margin
    unreadable: bool = False  # it stands in for a value whose mistake is already reported
    curled: str = field(default="", compare=False)  # as typed, with any curly quotes
    quoted: str = field(default="", compare=False)  # the curly quotes around it, taken as YAML's

    def span_at(self, offset: int, length: int = 1) -> Span:
        """Where a stretch of the text stands in its file."""
        start, line, column = 0, self.span.line, self.span.column
        if passed := bisect_right(self.anchors, offset, key=itemgetter(0)):
            start, line, column = self.anchors[passed - 1]
        return Span(self.span.file, line, column + offset - start, length)


@dataclass(frozen=True, slots=True)
class Sequence:
    items: tuple[Node, ...]
    span: Span


@dataclass(frozen=True, slots=True)
class Mapping:
    entries: dict[str, Node]
    span: Span
    keys: dict[str, Scalar] = field(default_factory=dict)  # each entry's key as it was written


Node = Scalar | Sequence | Mapping


def same(first: Node | None, second: Node | None) -> bool:
    """Whether two nodes say the same, wherever and in whatever style they were written."""
    if first is second:
        return True
    if isinstance(first, Scalar) and isinstance(second, Scalar):
        if isinstance(first.value, str) and isinstance(second.value, str):
            return first.value.strip() == second.value.strip()
        return type(first.value) is type(second.value) and first.value == second.value
    if isinstance(first, Sequence) and isinstance(second, Sequence):
        ours, theirs = first.items, second.items
        return len(ours) == len(theirs) and all(map(same, ours, theirs))
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.entries.keys() == second.entries.keys() and all(
            same(node, second.entries[key]) for key, node in first.entries.items()
        )
    return False


def is_blank(node: Node | None) -> bool:
    """Whether nothing was written after a key."""
    return isinstance(node, Scalar) and node.value is None and not node.unreadable


def text_at(text: str, span: Span) -> Scalar:
    return Scalar(text, span, text)


def mapping_of(pairs: Iterable[tuple[Scalar, Node]], span: Span) -> Mapping:
    mapping = Mapping({}, span)
    for key, node in pairs:
        mapping.entries[key.text] = node
        mapping.keys[key.text] = key
    return mapping


def pairs_of(node: Node | None) -> Iterator[tuple[Scalar, Node]]:
    """The keys and values of a mapping; anything else has none."""
    if isinstance(node, Mapping):
        for name, value in node.entries.items():
            yield node.keys[name], value


def items_of(node: Node | None) -> tuple[Node, ...]:
    """The items of a list, where one item may be written without the brackets."""
    if isinstance(node, Sequence):
        return node.items
    return () if node is None or is_blank(node) else (node,)


def lookup(node: Node | None, *path: str) -> Node | None:
    for name in path:
        node = node.entries.get(name) if isinstance(node, Mapping) else None
    return node


def text_of(node: Node | None) -> str:
    return node.text if isinstance(node, Scalar) else ""
