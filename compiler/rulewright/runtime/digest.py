"""A hash of where everything lies, by which a save notices that its replay has drifted.

It is part of the save format, so it reads only what a pack itself names: ids, counts, and the
names of resources and markers. It leaves out the order of anything but a pile.
"""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from hashlib import sha256
from itertools import chain
from typing import Any

from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing


def digest(table: Table, seats: Sequence[Thing], asked: Iterable[Thing]) -> str:
    """`seats` are in the order that the game began with, and `asked` have a question open."""
    position = _Position(table, seats)
    things = {table.shared, table.out_of_game, *seats, *chain(*table.every.values())}
    held = sorted(filter(None, map(position.held_by, things)))
    players = [position.value(list(group)) for group in (table.players, asked, table.winners)]
    tracks = [sorted((t.id, int(at)) for t, at in seat.positions.items()) for seat in seats]
    return sha256(json.dumps([table.over, players, tracks, held]).encode()).hexdigest()[:32]


class _Position:
    def __init__(self, table: Table, seats: Sequence[Thing]) -> None:
        self._seats = {seat: f"#{number}" for number, seat in enumerate(seats)}
        self._counters: dict[str, list[tuple[str, str]]] = defaultdict(list)  # by holder
        for attribute, counter in table.counters.items():
            self._counters[counter.holder].append((counter.name, attribute))

    def value(self, held: Any) -> str:
        if isinstance(held, Thing):
            return self._seats.get(held) or held.id + self._seats.get(held.colour, "")
        if isinstance(held, list | tuple):
            return ",".join(map(self.value, held))
        return held if isinstance(held, str) else str(int(held))

    def held_by(self, thing: Thing) -> list[str]:
        """Which thing it is, its counters and its contents; or nothing, if it has neither."""
        counters = sorted(
            f"{name}={self.value(held)}"
            for name, attribute in self._counters.get(thing.sort, ())
            if (held := getattr(thing, attribute, None))
        )
        contents = [self.value(one) for one in thing.contents if one.traits.category != "part"]
        if not counters and not contents:
            return []
        slot = thing.place.contents.index(thing) if thing.traits.category == "part" else 0
        address = self.value([thing.owner, thing.place, thing, slot])
        return [address, *counters, *(contents if thing.traits.pile else sorted(contents))]
