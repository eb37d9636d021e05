"""The two things that every variant comes down to: set a key, or delete one."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.compose.document import Part
from rulewright.diagnostics import Span
from rulewright.source.nodes import Mapping, Node, Scalar

Path = tuple[str, ...]
Keys = tuple[Scalar, ...]  # a path, as a variant wrote it


def path_of(keys: Keys) -> Path:
    return tuple(key.text for key in keys)


class Edit:
    def __init__(self, variant: Part, keys: Keys, value: Node | None) -> None:
        self.variant = variant
        self.keys = keys
        self.path = path_of(keys)
        self.value = value  # None deletes

    @property
    def span(self) -> Span:
        return self.keys[-1].span


def apply(node: Node, edits: Sequence[Edit], depth: int = 0) -> Mapping:
    """A mapping after edits, in their order. What they do not touch is shared, not copied."""
    old = node if isinstance(node, Mapping) else Mapping({}, node.span)
    entries, keys = dict(old.entries), dict(old.keys)
    by_key: dict[str, list[Edit]] = {}
    for edit in edits:
        by_key.setdefault(edit.path[depth], []).append(edit)
    for name, group in by_key.items():
        value, key = entries.get(name), keys.get(name, group[0].keys[depth])
        deeper: list[Edit] = []
        for edit in group:
            if len(edit.path) > depth + 1:
                deeper.append(edit)
            else:
                value, key, deeper = edit.value, edit.keys[depth], []
        if deeper and (value is not None or any(edit.value for edit in deeper)):
            value = apply(value or key, deeper, depth + 1)
        if value is None:
            entries.pop(name, None)
            keys.pop(name, None)
        else:
            entries[name], keys[name] = value, key
    return Mapping(entries, old.span, keys)
