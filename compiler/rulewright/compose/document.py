"""A pack with its files and variants merged: what the checker reads."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.source.nodes import Mapping


@dataclass(frozen=True)
class Document:
    name: str  # the variant's own name, or else the pack's
    root: Mapping  # as one pack.yaml would read if it held everything
    layers: dict[str, int]  # by file: 0 for the pack's own, then one more than what it extends
    variants: dict[str, str]  # by file: the name of the variant that it holds
    changed: frozenset[tuple[str, str]] = frozenset()  # (section, id) that variants add or change
    # (section, id) of entries that failed validation. They stay in `root` without the faulty
    # keys, so that their names are still known and raise no further errors.
    broken: frozenset[tuple[str, str]] = frozenset()
