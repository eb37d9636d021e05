"""A hash of how a pack plays. Positions, wording, notes and examples do not change it.

It holds within one release only, so the model is free to change. compose/identity.py has the hash
that lasts.
"""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import fields
from enum import Enum
from functools import cache
from hashlib import sha256
from typing import Any

from rulewright.model.expressions import ByPlayers, Constant, Contents, Filter
from rulewright.model.pack import Entry, Module, Pack, Provenance, Rule
from rulewright.model.types import Variable

_WORDING = {
    *("span", "examples", "says", "said", "text", "flavour", "art", "label", "about", "look"),
    *("plural", "style", "preposition", "stated", "described", "named_values", "reminder"),
    *("prose", "spelt"),
}
_ONLY_A_NAME: dict[type, tuple[str, ...]] = {
    Pack: ("id", "base", "name", "identity", "implied", "strategies"),
    **dict.fromkeys((Variable, Constant, ByPlayers, Entry, Module, Rule), ("name",)),
}


def fingerprint(root: object) -> str:
    """Of a pack, or of any part of one."""
    # JSON, since `repr` writes a character by whether this Python's Unicode knows it.
    return sha256(json.dumps(root, default=_as_data).encode()).hexdigest()[:32]


@cache
def _counted_fields(node_type: type) -> tuple[str, ...]:
    skipped = _WORDING | set(_ONLY_A_NAME.get(node_type, ()))
    return tuple(field.name for field in fields(node_type) if field.name not in skipped)


def _as_data(node: Any) -> Any:
    if isinstance(node, Provenance):
        return node.basis == "unknown"
    if isinstance(node, Enum):
        return node.name
    if isinstance(node, frozenset):
        return sorted(json.dumps(item, default=_as_data) for item in node)
    if isinstance(node, Mapping):
        return dict(node)
    counted = [getattr(node, name) for name in _counted_fields(node.__class__)]
    if isinstance(node, Filter | Contents):
        counted.append(node.named_by_its_noun)
    return [type(node).__name__, *counted]
