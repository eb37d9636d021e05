"""The places and markers that a pack has without declaring them, because its rules need them."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace

from rulewright.check.mechanisms import outlays, rolls
from rulewright.check.symbols import Symbols
from rulewright.model import statements as m
from rulewright.model.pack import ASIDE, Entry, Marker, Pack, Presence, Provenance, SeenBy, Sort
from rulewright.model.types import NUMBER
from rulewright.model.walk import statements_in


def with_implied(symbols: Symbols, pack: Pack) -> Pack:
    scripts = (step.script for example in pack.examples for step in example.steps)
    routines = [one for one in (*pack.routines, *scripts) if one and one.implies]
    if not routines and not pack.implied:
        return pack
    held: dict[str, set[str]] = defaultdict(set)
    markers, here = dict(symbols.markers), Provenance(symbols.root.span)
    for statement in statements_in(routines):
        if (
            isinstance(statement, m.Move)
            and statement.said == "set aside"
            and statement.destination
        ):
            held[statement.destination.type.sorts[0]].update(statement.pieces.type.sorts)
        elif isinstance(statement, m.Assign) and statement.name in (rolls.MARKER, outlays.MARKER):
            name = statement.name
            markers[name] = Marker(name, NUMBER, "player", None, "everyone", here)
        elif isinstance(statement, m.Choose) and (kept := statement.kept_in) and kept.holder:
            was_secret = kept.name in markers and markers[kept.name].seen_by == "owner"
            seen_by: SeenBy = "owner" if statement.secretly or was_secret else "everyone"
            holder = kept.holder.type.sorts[0]
            markers[kept.name] = Marker(kept.name, kept.type, holder, None, seen_by, here)
    sorts = {name: pack.sorts[name] for name in symbols.sorts}
    for seen_by, name in ASIDE.items():
        if name in held and name not in sorts:
            entry = Entry(name, name, name, f"{name}s", here, Presence(), {}, {})
            holds = tuple(sort for sort in symbols.sorts if sort in held[name])
            area = Sort(name, entry.plural, "place", here, {}, (entry,), holds)
            sorts[name] = replace(area, per_player=True, seen_by=seen_by)
    implied = (sorts.keys() - symbols.sorts) | (markers.keys() - symbols.markers)
    return replace(pack, sorts=sorts, markers=markers, implied=frozenset(implied))
