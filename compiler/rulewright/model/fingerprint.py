"""A hash of how a pack plays. Positions, wording, notes and examples do not change it."""

from __future__ import annotations

from dataclasses import MISSING, fields
from functools import cache
from hashlib import sha256
from typing import Any

from rulewright.model.expressions import ByPlayers, Constant
from rulewright.model.pack import Entry, Module, Pack, Provenance, Rule
from rulewright.model.types import Variable

_WORDING = {
    *("span", "examples", "says", "said", "text", "flavour", "art", "label", "about", "look"),
    *("plural", "style", "preposition", "stated", "described", "named_values"),
}
_ONLY_A_NAME: dict[type, tuple[str, ...]] = {
    Pack: ("id", "base", "name"),
    **dict.fromkeys((Variable, Constant, ByPlayers, Entry, Module, Rule), ("name",)),
}


def fingerprint(pack: Pack) -> str:
    return sha256(_canonical(pack).encode("utf-8", "replace")).hexdigest()[:32]


@cache
def _counted_fields(node_type: type) -> tuple[tuple[str, Any], ...]:
    skipped = _WORDING | set(_ONLY_A_NAME.get(node_type, ()))
    return tuple((f.name, f.default) for f in fields(node_type) if f.name not in skipped)


def _canonical(node: Any) -> str:
    if node is None or isinstance(node, str | int):
        return repr(node)
    if isinstance(node, tuple):
        return f"({','.join(map(_canonical, node))})"
    if isinstance(node, dict):
        return f"{{{','.join(f'{key!r}:{_canonical(value)}' for key, value in node.items())}}}"
    if isinstance(node, Provenance):
        return "?" * (node.basis == "unknown")
    # A field at its default is left out, so that the model can grow without orphaning saves.
    parts = (
        f"{name}={_canonical(value)}"
        for name, default in _counted_fields(node.__class__)
        if (value := getattr(node, name)) != default or default is MISSING
    )
    return f"{type(node).__name__}({','.join(parts)})"
