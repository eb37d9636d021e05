"""The pictures and fonts that a pack and its variants name."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path, PureWindowsPath

from rulewright.compose.document import Part
from rulewright.source.nodes import Mapping, Node, Scalar

_KEYS_ABOVE_A_PATH = ("art", "print")


def named_files(top: Part) -> list[Path]:
    """Also those that a variant overrules, which the rules below it still need."""
    parts = [top]
    for part in parts:
        parts += [parent for parent in part.parents if parent not in parts]
    names = (name for part in parts for name in _names(part.root, may_be_path=False))
    paths = (
        Path(name.span.file).parent.joinpath(*PureWindowsPath(name.text).parts) for name in names
    )
    return list(dict.fromkeys(path.absolute() for path in paths))


def _names(node: Node, may_be_path: bool) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        if may_be_path and node.text:
            yield node
    elif isinstance(node, Mapping):
        for key, inner in node.entries.items():
            yield from _names(inner, may_be_path or key in _KEYS_ABOVE_A_PATH)
    else:
        for item in node.items:
            yield from _names(item, may_be_path)
