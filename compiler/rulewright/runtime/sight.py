"""What one player can see of the table, as plain data."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright.runtime import figures, naming
from rulewright.runtime.addresses import Addresses
from rulewright.runtime.layout import Counter
from rulewright.runtime.positions import track_name
from rulewright.runtime.questions import Question
from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing, shows


class Sight:
    def __init__(self, table: Table, addresses: Addresses, viewer: Thing) -> None:
        self._table = table
        self._addresses = addresses
        self._viewer = viewer
        self._markers_by_sort: dict[str, list[tuple[str, Counter]]] = {}
        for attribute, counter in table.counters.items():
            if not counter.plural:
                self._markers_by_sort.setdefault(counter.holder, []).append((attribute, counter))

    def table(self) -> dict[str, Any]:
        table, viewer = self._table, self._viewer
        seats, sorts = table.seats, table.layout.sorts
        return {
            "figures": {one.name: figures.read(table, one, secrets=one is viewer) for one in seats},
            "areas": {seat.name: self._area(seat) for seat in seats},
            "markers": self._markers(table.shared),
            "places": [
                self._thing(thing)
                for sort in sorts
                if sort.category == "row" or (sort.category == "place" and not sort.per_player)
                for thing in table.every[sort.name]
                if not thing.place and (thing.contents or sort.category == "place")
            ],
            "rows": [
                self._thing(thing)
                for sort in sorts
                if sort.category in ("row", "track")
                for thing in table.every[sort.name]
                if not thing.place and (sort.category == "track" or not thing.contents)
            ],
            "supply": {
                kind.plural: len(kind.home.contents)
                for sort in sorts
                if sort.category == "piece" and not sort.per_player
                for kind in table.kinds[sort.name]
            },
            "turn_order": [player.name for player in table.players],
        }

    def behind(self, before: dict[str, Any]) -> dict[str, Any]:
        """Behind a curtain, all is as it was before, but for the viewer's own things."""
        viewer = self._viewer
        before["figures"][viewer.name] = figures.read(self._table, viewer)
        before["areas"][viewer.name] = self._area(viewer)
        return before

    def question(self, question: Question, under_way: Iterable[str]) -> dict[str, Any]:
        if question.player != self._viewer.name:
            return {"player": question.player}
        seen: dict[str, Any] = {"player": question.player, "prompt": question.prompt}
        causes = self._table.layout.causes
        cause = causes.get(question.id.partition("/")[0])
        seen |= {"id": question.id, "cause": cause.name if cause else "game"}
        outer = dict.fromkeys(causes[name].name for name in under_way if name in causes)
        seen["within"] = [name for name in outer if name != seen["cause"]]
        seen["progress"] = question.progress
        seen["secret"] = self._table.curtain is not None
        meanings = question._meanings
        if isinstance(meanings, range):
            return {**seen, "lowest": meanings[0], "highest": meanings[-1]}
        return {
            **seen,
            "options": list(question.options),
            "labels": list(question.labels),
            "things": [self._meant(meaning) for meaning in meanings.values()],
        }

    def _meant(self, meaning: object) -> dict[str, str | None] | None:
        if not isinstance(meaning, Thing):
            return None
        place = self._addresses.as_seen(meaning.place, self._viewer) if meaning.place else None
        return {"address": self._addresses[meaning], "in": place}

    def _area(self, player: Thing) -> dict[str, Any]:
        """A player's numbers and markers, their own places, and what lies in front of them."""
        table = self._table
        places = [
            player.belongings[sort.name][0]
            for sort in table.layout.sorts
            if sort.category == "place" and sort.per_player
        ]
        return {
            **self._thing(player),
            "places": [self._thing(place) for place in places],
            "resources": {
                counter.plural: int(getattr(player, attribute))
                for attribute, counter in table.counters.items()
                if counter.plural and self._may_read(counter, player)
            },
            "tracks": {track_name(track.name): int(at) for track, at in player.positions.items()},
            "supply": {
                kind.plural: len(supply.contents)
                for kind, supply in player.supplies.items()
                if kind.traits.category == "piece" and kind.copies
            },
        }

    def _may_read(self, counter: Counter, holder: Thing) -> bool:
        seen_by = counter.seen_by
        return seen_by == "everyone" or (seen_by == "owner" and holder.owner is self._viewer)

    def _markers(self, holder: Thing) -> dict[str, int | str]:
        return {
            counter.name: naming.value(getattr(holder, attribute))
            for attribute, counter in self._markers_by_sort.get(holder.sort, ())
            if self._may_read(counter, holder)
        }

    def _thing(self, thing: Thing) -> dict[str, Any]:
        """`count` is always there to see; `contents` only if the viewer may look."""
        seen: dict[str, Any] = {
            "id": thing.kind.id,
            "name": thing.name,
            "sort": thing.sort,
            "category": thing.traits.category,
            "count": len(thing.contents),
            "address": self._addresses[thing],
        }
        if type(thing.traits.capacity) is int or thing.traits.steady_capacity:
            seen["room"] = self._table.room(thing)
        if thing.colour and thing.home:
            seen["colour"] = thing.colour.name
        if markers := self._markers(thing):
            seen["markers"] = markers
        if shows(thing, self._viewer):
            contents = thing.contents
            if thing.traits.seen_by != "everyone" and not thing.traits.pile:
                contents = sorted(contents, key=_telling_nothing)
            seen["contents"] = [self._thing(content) for content in contents]
        return seen


def _telling_nothing(thing: Thing) -> tuple[object, ...]:
    """An order that does not give away how things came to lie."""
    name = thing.name if any(map(str.isdigit, thing.name)) else thing.kind.id
    return naming.by_number(name), thing.kind.id, thing.colour.name or ""
