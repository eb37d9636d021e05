"""What one player can see of the table, as plain data."""

from __future__ import annotations

from typing import Any

from rulewright.runtime import figures, naming
from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing, shows


def of(table: Table, viewer: Thing) -> dict[str, Any]:
    seats = table.seats
    return {
        "figures": {seat.name: figures.read(table, seat, secrets=seat is viewer) for seat in seats},
        "areas": {seat.name: area(table, seat, viewer) for seat in seats},
        "markers": _markers(table, table.shared, viewer),
        "places": [
            _thing(table, thing, viewer)
            for sort in table.layout.sorts
            if sort.category == "row" or (sort.category == "place" and not sort.per_player)
            for thing in table.every[sort.name]
            if not thing.place and (thing.contents or sort.category == "place")
        ],
        "supply": {
            kind.plural: len(kind.home.contents)
            for sort in table.layout.sorts
            if sort.category == "piece" and not sort.per_player
            for kind in table.kinds[sort.name]
        },
        "turn_order": [player.name for player in table.players],
    }


def area(table: Table, player: Thing, viewer: Thing) -> dict[str, Any]:
    """A player's markers, their own places, and what lies in front of them."""
    places = [
        player.belongings[sort.name][0]
        for sort in table.layout.sorts
        if sort.category == "place" and sort.per_player
    ]
    return {
        **_thing(table, player, viewer),
        "places": [_thing(table, place, viewer) for place in places],
    }


def _markers(table: Table, holder: Thing, viewer: Thing) -> dict[str, int | str]:
    return {
        counter.name: naming.value(getattr(holder, attribute))
        for attribute, counter in table.layout.counters.items()
        if counter.holder == holder.sort
        and not counter.plural
        and (
            counter.seen_by == "everyone" or (counter.seen_by == "owner" and holder.owner is viewer)
        )
    }


def _thing(table: Table, thing: Thing, viewer: Thing) -> dict[str, Any]:
    """`count` is always there to see; `contents` only if the viewer may look."""
    seen: dict[str, Any] = {
        "id": thing.kind.id,
        "name": thing.name,
        "sort": thing.sort,
        "category": thing.traits.category,
        "count": len(thing.contents),
    }
    if thing.colour and thing.home:
        seen["colour"] = thing.colour.name
    if markers := _markers(table, thing, viewer):
        seen["markers"] = markers
    if shows(thing, viewer):
        contents = thing.contents
        if thing.traits.seen_by != "everyone" and not thing.traits.pile:
            contents = sorted(contents, key=lambda piece: (piece.kind.id, piece.colour.name or ""))
        seen["contents"] = [_thing(table, content, viewer) for content in contents]
    return seen
