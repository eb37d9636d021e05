"""A position: where everything lies, every number and marker, and the effects in force."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rulewright.english import series
from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.runtime.addresses import Addresses, unknown
from rulewright.runtime.effects import Effects
from rulewright.runtime.layout import Counter
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing, lies_in

_SHAPES: dict[str, type] = {
    "turn_order": list,
    "dropped_out": list,
    "figures": dict,
    "markers": dict,
    "places": dict,
    "effects": list,
}
_WORDS = {list: "a list", dict: "a mapping", bool: "true or false", str: "text"}


def track_name(name: str) -> str:
    return name if name.endswith(" track") else f"{name} track"


class Positions:
    """Reads one table's position, or makes the table match one."""

    def __init__(self, table: Table, addresses: Addresses, effects: Effects) -> None:
        self.table = table
        self.addresses = addresses
        self.effects = effects

    def read(self) -> dict[str, Any]:
        table, addresses = self.table, self.addresses
        resources = [(a, one.plural) for a, one in table.counters.items() if one.plural]
        return {
            **self.turn_order(),
            "figures": {
                addresses[seat]: {name: int(getattr(seat, a)) for a, name in resources}
                | {track_name(track.name): int(at) for track, at in seat.positions.items()}
                for seat in table.seats
            },
            "markers": {
                addresses[thing]: {
                    name: self.marker(getattr(thing, attribute), counter)
                    for name, (attribute, counter) in markers.items()
                }
                for thing in self._things()
                if (markers := self._markers_on(thing))
            },
            "places": {name: addresses.contents(one) for name, one in self.places().items()},
            "effects": self.effects.written(),
        }

    def turn_order(self) -> dict[str, list[str]]:
        return {
            "turn_order": [self.addresses[seat] for seat in self.table.seats],
            "dropped_out": [self.addresses[seat] for seat in self.table.dropped_out],
        }

    def marker(self, value: Any, counter: Counter) -> Any:
        if isinstance(value, list | tuple):
            return [self.marker(one, counter) for one in value]
        if isinstance(value, Thing):
            return self.addresses[value]
        if value is NOTHING:
            return type(counter.start)() if isinstance(counter.start, int | str | list) else None
        return value

    def lay_out(self, position: Mapping[str, Any]) -> None:
        """What it leaves out stays as it is. Raises ValueError, with the reason."""
        for key, value in position.items():
            if key not in _SHAPES:
                raise ValueError(f"it has {key!r:.80}; its keys are {series(list(_SHAPES))}")
            _expect(value, _SHAPES[key], key)
        self._seat(position.get("turn_order"), position.get("dropped_out"))
        for who, figures in position.get("figures", {}).items():
            self._set_figures(self._player(who), _expect(figures, dict, f"figures of {who}"))
        for holder, markers in position.get("markers", {}).items():
            self._set_markers(holder, _expect(markers, dict, f"markers of {holder}"))
        self._fill(position.get("places", {}))
        self.effects.restore(position.get("effects", []))

    def _things(self) -> Iterator[Thing]:
        table = self.table
        yield from (table.shared, table.out_of_game, *table.seats)
        for things in table.every.values():
            yield from things

    def places(self) -> dict[str, Thing]:
        return {
            self.addresses[thing]: thing
            for thing in self._things()
            if thing.sort == "player" or thing is self.table.out_of_game or self._takes_any(thing)
        }

    def _takes_any(self, thing: Thing) -> bool:
        sorts = self.table.layout.sorts_by_name
        held = (sorts[name].category for name in thing.traits.holds if name in sorts)
        return any(category in ("card", "piece") for category in held)

    def _markers_on(self, thing: Thing) -> dict[str, tuple[str, Counter]]:
        return {
            counter.name: (attribute, counter)
            for attribute, counter in self.table.counters.items()
            if counter.holder == thing.sort and not counter.plural
        }

    def _player(self, name: object) -> Thing:
        seats = {self.addresses[seat]: seat for seat in self.table.seats}
        if not isinstance(name, str) or name not in seats:
            raise ValueError(f"{name!r:.80} is not playing; the players are {series(list(seats))}")
        return seats[name]

    def _seat(self, order: list[Any] | None, dropped_out: list[Any] | None) -> None:
        table = self.table
        if order is not None:
            seats = [self._player(name) for name in order]
            if not len(seats) == len(set(seats)) == len(table.seats):
                raise ValueError("turn_order must name each player once")
            table.seats = seats
        if dropped_out is not None:
            table.dropped_out = list(dict.fromkeys(map(self._player, dropped_out)))
        table.players = [seat for seat in table.seats if seat not in table.dropped_out]

    def _set_figures(self, player: Thing, figures: Mapping[str, Any]) -> None:
        tracks = {track_name(track.name): track for track in player.positions}
        resources = {one.plural: a for a, one in self.table.counters.items() if one.plural}
        for name, value in figures.items():
            whose = f"{player.name}'s {name}"
            if name in tracks:
                track = tracks[name]
                player.positions[track] = _number(value, whose, track.start, track.end)
            elif name in resources:
                counter, held = (
                    self.table.counters[resources[name]],
                    getattr(player, resources[name]),
                )
                lowest = None if counter.can_owe else min(held, 0)
                highest = None if counter.limit is None else max(counter.limit, held)
                setattr(player, resources[name], _number(value, whose, lowest, highest))
            else:
                raise unknown("resource or track", name, [*resources, *tracks])

    def _set_markers(self, address: str, values: Mapping[str, Any]) -> None:
        holder = self.addresses.one(address)
        if holder is None:
            raise unknown("holder of markers", address, self.addresses.fixtures)
        markers = self._markers_on(holder)
        for name, value in values.items():
            if name not in markers:
                raise unknown(f"marker on {address} called", name, markers)
            attribute, counter = markers[name]
            setattr(holder, attribute, self._marked(value, counter, f"{address}'s {name}"))

    def _marked(self, value: Any, counter: Counter, whose: str, is_member: bool = False) -> Any:
        if isinstance(counter.start, list) and not is_member:
            return [self._marked(one, counter, whose, True) for one in _expect(value, list, whose)]
        if not counter.sorts and isinstance(counter.start, bool | str):
            return _expect(value, type(counter.start), whose)
        if not counter.sorts and isinstance(counter.start, int | dict | list):
            return _number(value, whose, None, counter.limit)
        if value is None:
            return NOTHING
        addresses = self.addresses
        name = _expect(value, str, whose)
        thing = addresses.kinds.get(name) if counter.of_kinds else addresses.one(name)
        thing = thing or addresses.fixtures.get(name)
        if thing is None or (counter.sorts and thing.sort not in counter.sorts):
            sorts = series(counter.sorts, "or") or "thing"
            raise ValueError(f"{whose} cannot be {name!r:.80}, which is no {sorts} of this game")
        return thing

    def _fill(self, wanted: Mapping[str, Any]) -> None:
        table, places = self.table, self.places()
        for address, names in wanted.items():
            if address not in places:
                raise unknown("place", address, places)
            for name in _expect(names, list, f"what lies in {address}"):
                if not isinstance(name, str) or name not in self.addresses.copies:
                    raise unknown("card or piece", name, self.addresses.copies)
        as_set_up = {address: len(places[address].contents) for address in wanted}
        for address in wanted:
            for piece in [one for one in reversed(places[address].contents) if one.home]:
                table.relocate(piece, piece.home)
        spare = self._spare_copies([name for names in wanted.values() for name in names])
        for address, names in wanted.items():
            for name in names:
                self._put(spare[name].pop(), places[address])
        for address, most in as_set_up.items():
            self._check_room(places[address], most)

    def _spare_copies(self, names: list[str]) -> dict[str, list[Thing]]:
        """As many as are wanted under each name: from the supply, or else from nobody."""
        wanted: dict[str, int] = {}
        for name in names:
            wanted[name] = wanted.get(name, 0) + 1
        chosen: dict[str, list[Thing]] = {}
        taken: set[Thing] = set()
        for name in sorted(wanted, key=lambda name: len(self.addresses.copies[name])):
            copies = self.addresses.copies[name]
            free = [one for one in copies if one not in taken]
            if wanted[name] > len(free):
                count = wanted[name] + len(copies) - len(free)
                raise ValueError(f"it has {count} of {name!r}, and the game has {len(copies)}")
            free.sort(key=lambda one: (one.place is not one.home, bool(one.owner)))
            chosen[name] = free[: wanted[name]]
            taken.update(chosen[name])
        return chosen

    def _put(self, piece: Thing, place: Thing) -> None:
        addresses, goes_to = self.addresses, piece.traits.goes_to
        refusal = f"{addresses[piece]!r} cannot lie in {addresses[place]!r}"
        if place.sort == "player" and goes_to:
            usual = addresses[self.table.place_for(place, goes_to)]
            raise ValueError(f"{refusal}: a player's {piece.traits.plural} go to {usual!r}")
        if place.traits.holds and piece.sort not in place.traits.holds:
            raise ValueError(f"{refusal}, which holds no {piece.traits.plural}")
        if lies_in(place, piece):
            raise ValueError(f"{refusal}, which lies on it")
        self.table.relocate(piece, place)

    def _check_room(self, place: Thing, as_set_up: int) -> None:
        """Room that can shrink in play may truly be overfull."""
        capacity = place.traits.capacity
        if capacity is None or place.traits.refills_from:
            return
        if not isinstance(capacity, int):
            if not place.traits.steady_capacity:
                return
            capacity = capacity(self.table, place.owner, place)
        if (count := len(place.contents)) > max(capacity, as_set_up):
            raise ValueError(f"{self.addresses[place]!r} holds {count}, with room for {capacity}")


def _expect(value: Any, shape: type, what: str) -> Any:
    if type(value) is not shape:
        raise ValueError(f"{what} must be {_WORDS[shape]}")
    return value


def _number(value: Any, what: str, lowest: int | None, highest: int | None) -> int:
    least = -LARGEST_NUMBER_IN_PLAY if lowest is None else lowest
    most = LARGEST_NUMBER_IN_PLAY if highest is None else highest
    if type(value) is not int or not least <= value <= most:
        raise ValueError(f"{what} must be a whole number from {least:,} to {most:,}")
    return value
