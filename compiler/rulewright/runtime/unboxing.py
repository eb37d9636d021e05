"""Makes the things of a layout for one table, and puts them where they start."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from rulewright.runtime import chance
from rulewright.runtime.layout import Entry, Layout, Ref, Sort
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Kind, Player, Thing

_PLAYER = Sort("player", "player")
_SUPPLY = Sort("supply", "reserve")
_BOX = Sort("supply", "reserve", seen_by="nobody")  # which cards stayed out is a secret


def unbox(layout: Layout, names: Sequence[str], modules: frozenset[str], seed: int) -> Table:
    table = Table(layout, modules, seed)
    _Unboxing(table, names).run()
    return table


class _Unboxing:
    def __init__(self, table: Table, names: Sequence[str]) -> None:
        self.table = table
        self.names = names
        self.sorts = {sort.name: sort for sort in table.layout.sorts}
        self.part_kinds: dict[int, Kind] = {}
        self.starts: dict[str, dict[str, Any]] = defaultdict(dict)  # counters, by holder

    def run(self) -> None:
        table = self.table
        entries = [(sort, entry) for sort in self.sorts.values() for entry in sort.entries]
        shared = [(s, e) for s, e in entries if not (s.category == "place" and s.per_player)]
        # Fields may name anything, so every name must stand before any field is read.
        for sort, entry in shared:
            setattr(table, entry.attribute, _kind(sort, entry))
        for attribute, counter in table.layout.counters.items():
            self.starts[counter.holder][attribute] = self._resolve(counter.start)
        vars(table.shared).update(self.starts["game"])
        for name in self.names:
            self._seat(name)
        for sort, entry in shared:
            kind = getattr(table, entry.attribute)
            self._fill(kind, sort, entry)
            if sort.category in ("card", "piece"):
                self._copies(kind, entry)
            elif self._present(entry):
                self._fixture(kind, entry)
        self._deal_out()

    def _present(self, entry: Entry) -> bool:
        return entry.when.holds(self.table.modules, len(self.names))

    def _resolve(self, value: Any) -> Any:
        if isinstance(value, Ref):
            return getattr(self.table, value.attribute)
        if isinstance(value, list):
            return [self._resolve(item) for item in value]
        if isinstance(value, dict):
            return value[len(self.names)]
        return NOTHING if value is None else value

    def _fill(self, kind: Kind, sort: Sort, entry: Entry) -> None:
        values = vars(kind)
        fields: Mapping[str, Any] = {**sort.blank, **entry.fields}
        for name, value in fields.items():
            values[name] = self._resolve(value)
        values.update(self.starts[sort.name])

    def _seat(self, name: str) -> None:
        player = Player(name, name, _PLAYER)
        player.owner = player
        player.belongings = defaultdict(list)
        player.supplies = {}
        player.bid = 0
        player.positions = {}
        vars(player).update(self.starts["player"])
        for sort in self.sorts.values():
            if sort.category == "place" and sort.per_player:
                place = _kind(sort, sort.entries[0])
                place.owner = place.colour = player
                vars(place).update(self.starts[sort.name])
                setattr(player, sort.entries[0].attribute, place)
                player.belongings[sort.name].append(place)
                self.table.every[sort.name].append(place)
        self.table.seats.append(player)
        self.table.players.append(player)

    def _fixture(self, thing: Kind, entry: Entry) -> None:
        self.table.every[thing.sort].append(thing)
        self._add_parts(thing, entry)
        if entry.inside:
            thing.place = self._resolve(entry.inside)
            thing.place.contents.append(thing)
        if thing.traits.category == "track":
            for player in self.table.seats:
                player.positions[thing] = thing.start

    def _copies(self, kind: Kind, entry: Entry) -> None:
        present = self._present(entry)
        if present:
            self.table.kinds[kind.sort].append(kind)
        reserve = _BOX if kind.traits.category == "card" else _SUPPLY
        kind.home = Thing("supply", "the supply", reserve)
        for _ in range(self._resolve(entry.count) if present else 0):
            self._copy(kind, entry, kind.home, NOTHING)
        kind.coloured = bool(entry.each_player) and not entry.count
        if entry.each_player:
            for player in self.table.seats:
                supply = player.supplies[kind] = Thing("supply", "the supply", reserve)
                for _ in range(self._resolve(entry.each_player) if present else 0):
                    self._copy(kind, entry, supply, player)

    def _copy(self, kind: Kind, entry: Entry, supply: Thing, colour: Thing) -> None:
        sort = kind.traits
        copy = Thing(kind.id, kind.name, sort, kind)
        if colour and not sort.per_player:
            copy.id = f"own-{kind.id}"
        copy.__dict__ = kind.__dict__.copy()
        copy.colour = colour
        copy.place = copy.home = supply
        supply.contents.append(copy)
        kind.copies.append(copy)
        self.table.every[sort.name].append(copy)
        if sort.part_fields:
            self._add_parts(copy, entry)

    def _add_parts(self, whole: Thing, entry: Entry) -> None:
        for name, attribute in whole.traits.part_fields.items():
            sort = self.sorts[name]
            parts = []
            for part_entry in entry.parts.get(name, ()):
                if not self._present(part_entry):
                    continue
                kind = self.part_kinds.get(id(part_entry))
                if kind is None:
                    kind = self.part_kinds[id(part_entry)] = _kind(sort, part_entry)
                    self._fill(kind, sort, part_entry)
                part = Thing(kind.id, kind.name, sort, kind)
                part.__dict__ = kind.__dict__.copy()
                part.place = whole
                parts.append(part)
            setattr(whole, attribute, parts)
            whole.contents += parts
            self.table.every[name] += parts

    def _deal_out(self) -> None:
        table = self.table
        piles: dict[Thing, None] = {}
        for sort in self.sorts.values():
            if sort.starts_in:
                for piece in table.every[sort.name]:
                    place = table.place_for(piece.colour, sort.starts_in)
                    if place:
                        table.relocate(piece, place)
                        piles[place] = None
        for place in piles:
            if place.traits.pile and place.traits.seen_by != "everyone":
                chance.shuffle(table, place.contents)


def _kind(sort: Sort, entry: Entry) -> Kind:
    kind = Kind(entry.id, entry.name, sort)
    kind.plural = entry.plural or entry.name
    kind.effects = entry.effects
    kind.guards = entry.guards
    kind.copies = []
    return kind
