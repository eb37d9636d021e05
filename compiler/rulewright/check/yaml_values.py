"""Small readers for the composed document, whose shapes the schemas have already checked."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.diagnostics import Span
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence


def scalar(node: Mapping, key: str) -> Scalar | None:
    value = node.entries.get(key)
    return value if isinstance(value, Scalar) and value.value is not None else None


def text(node: Mapping, key: str, default: str = "") -> str:
    value = scalar(node, key)
    return value.text.strip() if value else default


def flag(node: Mapping, key: str) -> bool:
    value = scalar(node, key)
    return value is not None and value.value is True


def number(node: Mapping, key: str) -> int | None:
    value = scalar(node, key)
    return value.value if value and type(value.value) is int else None


def mapping(node: Mapping, key: str) -> Mapping:
    value = node.entries.get(key)
    return value if isinstance(value, Mapping) else Mapping({}, value.span if value else node.span)


def items(node: Node | None) -> tuple[Node, ...]:
    """A list's items. One value alone is a list of one."""
    if node is None or (isinstance(node, Scalar) and node.value is None):
        return ()
    return node.items if isinstance(node, Sequence) else (node,)


def scalars(node: Mapping, key: str) -> list[Scalar]:
    return [item for item in items(node.entries.get(key)) if isinstance(item, Scalar)]


def key_span(node: Mapping, key: str) -> Span:
    return node.keys[key].span if key in node.keys else node.entries[key].span


def entries(node: Mapping, section: str) -> Iterator[tuple[str, Span, Mapping]]:
    """Each entry of a section: its key, where that was written, and its body."""
    parent = mapping(node, section)
    for key in parent.entries:
        yield key, key_span(parent, key), mapping(parent, key)
