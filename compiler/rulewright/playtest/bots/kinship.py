"""Which shipped pack some rules come from, and what they change of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache

from rulewright.runtime.layout import Entry, Layout
from rulewright.shipped import NEWEST_EDITION, shipped_packs


def shipped_base(layouts: Sequence[Layout]) -> str:
    """One that any of them extends, or has the name of, as a copy of its folder has."""
    names = {layout.name for layout in layouts}
    names.update(name for one in layouts if one.identity for name in one.identity.editions)
    return min(names.intersection(shipped_packs()), default="")


def is_shipped(layout: Layout, name: str) -> bool:
    """In any edition, since a bot outlives a correction. Or else it plays just as that does."""
    if layout.name == name and layout.identity and name in layout.identity.editions:
        return True
    return layout.fingerprint == _layout_of(name).fingerprint


def changes(layouts: Sequence[Layout], base: str) -> set[tuple[str, str]]:
    """The sort and id of each thing that is new or reads differently, and of its spaces."""
    usual = {(sort, entry.id): _gist(entry) for sort, entry in _entries(_layout_of(base))}
    changed = set()
    for sort, entry in (one for layout in layouts for one in _entries(layout)):
        if usual.get((sort, entry.id)) != _gist(entry):
            changed.add((sort, entry.id))
            changed.update((name, part.id) for name, parts in entry.parts.items() for part in parts)
    return changed


@cache
def _layout_of(name: str) -> Layout:
    from rulewright.loading import load  # a worker needs no compiler

    return load(f"{name}@{NEWEST_EDITION}")._layout  # the bare name could be a user's folder


def _entries(layout: Layout) -> Iterator[tuple[str, Entry]]:
    return ((sort.name, entry) for sort in layout.sorts for entry in sort.entries)


def _gist(entry: Entry) -> object:
    return entry.text, entry.fields, [_gist(part) for one in entry.parts.values() for part in one]
