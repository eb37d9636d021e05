"""Makes the things of a layout for one table, and puts them where they start."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from rulewright.runtime import chance
from rulewright.runtime.layout import ALWAYS, Entry, Layout, Ref, Sort
from rulewright.runtime.stencil import Stencil
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Kind, Player, Thing

_TO_RESOLVE = (Ref, list, dict)
_PLAYER = Sort("player", "player")
_SUPPLY = Sort("supply", "reserve")
_BOX = Sort("supply", "reserve", seen_by="nobody")  # which cards stayed out is a secret
_ON_EVERY_TABLE = {"seats", "players", "every", "kinds", "shared", "_dealt_to", "_in_force"}
_TABLES_BEFORE_A_STENCIL = 3
_MOST_STENCILS = 32


def unbox(layout: Layout, names: Sequence[str], modules: frozenset[str], seed: int) -> Table:
    """After the first few such tables it is a copy, since a stencil costs as much as several."""
    table, stencils, key = Table(layout, modules, seed), layout.stencils, (len(names), modules)
    stencil = stencils.get(key, 0)
    if isinstance(stencil, Stencil):
        vars(table).update(stencil.copy())
        for seat, name in zip(table.seats, names, strict=True):
            seat.id = seat.name = name
    else:
        bare = vars(table).keys() - _ON_EVERY_TABLE
        _Unboxing(table, names).run()
        if not layout.deals_powers:
            _deal_out(table)
        if len(stencils) >= _MOST_STENCILS:
            stencils.clear()
        if stencil < _TABLES_BEFORE_A_STENCIL:
            stencils[key] = stencil + 1
        else:
            laid = {name: value for name, value in vars(table).items() if name not in bare}
            stencils[key] = Stencil(laid, {counter.holder for counter in layout.counters.values()})
    if layout.deals_powers:  # they leave hooks, which belong to one table
        _deal_out(table)
    for pile in table._dealt_to:
        chance.shuffle(table, pile.contents)
    return table


def _deal_out(table: Table) -> None:
    places: dict[Thing, None] = {}
    for sort in table.layout.sorts:
        if sort.starts_in:
            for piece in table.every[sort.name]:
                if place := table.place_for(piece.colour, sort.starts_in):
                    table.relocate(piece, place)
                    places[place] = None
    table._dealt_to = [
        one for one in places if one.traits.pile and one.traits.seen_by != "everyone"
    ]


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

    def _present(self, entry: Entry) -> bool:
        return entry.when is ALWAYS or entry.when.holds(self.table.modules, len(self.names))

    def _resolve(self, value: Any) -> Any:
        form = type(value)
        if form is Ref:
            return getattr(self.table, value.attribute)
        if form is list:
            return [self._resolve(item) for item in value]
        if form is dict:
            return value[len(self.names)]
        return NOTHING if value is None else value

    def _fill(self, kind: Kind, sort: Sort, entry: Entry) -> None:
        values = kind.__dict__ = {**sort.blank, **entry.fields, **self.starts[sort.name]}
        for name, value in values.items():
            if value is None or type(value) in _TO_RESOLVE:
                values[name] = self._resolve(value)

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
        reserve = _BOX if kind.traits.category == "card" else _SUPPLY
        kind.home = Thing("supply", "the supply", reserve)
        kind.coloured = bool(entry.each_player) and not entry.count
        for player in self.table.seats if entry.each_player else ():
            player.supplies[kind] = Thing("supply", "the supply", reserve)
        if self._present(entry):
            self.table.kinds[kind.sort].append(kind)
            self._stock(kind, entry, kind.home, self._resolve(entry.count), NOTHING)
            for player in self.table.seats if entry.each_player else ():
                self._stock(
                    kind, entry, player.supplies[kind], self._resolve(entry.each_player), player
                )

    def _stock(self, kind: Kind, entry: Entry, supply: Thing, count: int, colour: Thing) -> None:
        sort = kind.traits
        id = f"own-{kind.id}" if colour and not sort.per_player else kind.id
        for _ in range(count):
            copy = _copy(kind, id, supply)
            copy.colour = colour
            copy.home = supply
            supply.contents.append(copy)
            if sort.part_fields:
                self._add_parts(copy, entry)
        kind.copies += supply.contents
        self.table.every[sort.name] += supply.contents

    def _add_parts(self, whole: Thing, entry: Entry) -> None:
        for name, attribute in whole.traits.part_fields.items():
            sort = self.sorts[name]
            parts: list[Thing] = []
            for part_entry in entry.parts.get(name, ()):
                if not self._present(part_entry):
                    continue
                kind = self.part_kinds.get(id(part_entry))
                if kind is None:  # the first of its kind stands for them all
                    part = self.part_kinds[id(part_entry)] = _kind(sort, part_entry)
                    self._fill(part, sort, part_entry)
                    part.place = whole
                    parts.append(part)
                else:
                    parts.append(_copy(kind, kind.id, whole))
            setattr(whole, attribute, parts)
            whole.contents += parts
            self.table.every[name] += parts


def _kind(sort: Sort, entry: Entry) -> Kind:
    kind = Kind(entry.id, entry.name, sort)
    kind.plural = entry.plural or entry.name
    kind.effects = entry.effects
    kind.guards = entry.guards
    kind.copies = []
    return kind


def _copy(kind: Kind, id: str, place: Thing) -> Thing:
    copy = Thing(id, kind.name, kind.traits, kind)
    # Copies that can never differ share their fields.
    copy.__dict__ = kind.__dict__.copy() if kind.traits.distinct else kind.__dict__
    copy.place = place
    return copy
