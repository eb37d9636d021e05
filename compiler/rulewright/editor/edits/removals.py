"""The `remove` of a variant, in any of the shapes that people write it in."""

from __future__ import annotations

from rulewright.editor.items import Item
from rulewright.english import fold
from rulewright.source.edits import Keys
from rulewright.source.plain_yaml import Data


def with_removal(removals: Data, item: Item, member: Keys) -> Data:
    names: Data = [{"fields": [member[1]]}] if member[:1] == ("fields",) else list(member[1:])
    name: Data = {item.id: names} if member else item.id
    if isinstance(removals, dict):
        return removals | {item.section: [*_listed(removals.get(item.section)), name]}
    return [*_listed(removals), item.id if item.is_card else {item.section: [name]}]


def without_removal(removals: Data, item: Item, member: Keys) -> Data:
    """Without a member, the removals of its members go too."""
    ways = [(*item, member[1]), (*item, *member)] if member else [item.keys]
    for way in (*ways, *[(item.id,)] * item.is_card):
        removals = _without(removals, way)
    return removals


def _without(names: Data, way: Keys) -> Data:
    if isinstance(names, list):
        return [kept for name in names if (kept := _without(name, way)) not in (None, [], {})]
    if not isinstance(names, dict):
        return None if len(way) == 1 and fold(str(names)) == fold(way[0]) else names
    kept = dict(names)
    for name in names:
        if fold(name) == fold(way[0]):
            kept[name] = _without(names[name], way[1:]) if way[1:] else None
    return {name: inner for name, inner in kept.items() if inner not in (None, [], {})}


def _listed(data: Data) -> list[Data]:
    return data if isinstance(data, list) else [] if data is None else [data]
