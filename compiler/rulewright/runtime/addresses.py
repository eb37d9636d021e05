"""What positions, changes and views call each thing: `deck`, `Ann/hand`, `wine`, `Ann/cube`.

Copies that can never differ share a name. Others are told apart by a number: `gear-wheel#3`.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing, shows
from rulewright.spelling import Speller

SUPPLY = "supply"


class Addresses:
    """`seats` are in the order that the game began with."""

    def __init__(self, table: Table, seats: Sequence[Thing]) -> None:
        self._names: dict[Thing, str] = {}
        self._taken: set[str] = set()
        self.fixtures: dict[str, Thing] = {}  # what never moves by itself, parts of cards too
        self.kinds: dict[str, Thing] = {}
        self.copies: dict[str, list[Thing]] = {}  # numbered ones under both names
        for name, thing in ((SUPPLY, table.supply), ("game", table.shared)):
            self._fix(thing, name)
        self._fix(table.out_of_game, "out")
        sorts = sorted(table.layout.sorts, key=lambda sort: sort.category != "card")
        for sort in sorts:  # cards first, so that theirs are the ids of `Rules.cards`
            if sort.category in ("card", "piece"):
                for kind in (getattr(table, entry.attribute) for entry in sort.entries):
                    self.kinds[self._name(kind, kind.id)] = kind
            elif sort.category != "part" and not sort.per_player:
                for entry in sort.entries:
                    self._fix(getattr(table, entry.attribute), entry.id)
        for seat in seats:
            self._fix(seat, seat.name)
        for sort in sorts:
            if sort.category == "place" and sort.per_player:
                for place in table.every[sort.name]:
                    self._fix(place, f"{self._names[place.owner]}/{place.id}")
        marked = {s for one in table.counters.values() if not one.of_kinds for s in one.sorts}
        for kind in self.kinds.values():
            self._name_copies(kind, kind.traits.distinct or kind.sort in marked)

    def __getitem__(self, thing: Thing) -> str:
        return self._names.get(thing, SUPPLY)  # each kind has a supply of its own

    def as_seen(self, place: Thing, viewer: Thing) -> str:
        """A card that lies face down is not named: what is on it is only in the same place."""
        while not shows(place.place, viewer):
            place = place.place
        return self[place]

    def contents(self, place: Thing) -> list[str]:
        return [self._names[thing] for thing in place.contents if thing.home]

    def _name(self, thing: Thing, wanted: str) -> str:
        spares = (f"{wanted} {thing.sort}{f' {n}' * (n > 1)}" for n in count(1))
        name = wanted
        while name in self._taken:
            name = next(spares)
        self._taken.add(name)
        self._names[thing] = name
        return name

    def _fix(self, thing: Thing, wanted: str) -> None:
        self.fixtures[self._name(thing, wanted)] = thing
        self._fix_parts(thing)

    def _fix_parts(self, whole: Thing) -> None:
        seen = Counter[str]()
        for attribute in whole.traits.part_fields.values():
            for part in getattr(whole, attribute, ()):
                seen[part.id] += 1
                repeat = f"#{seen[part.id]}" * (seen[part.id] > 1)
                self._fix(part, f"{self._names[whole]}/{part.id}{repeat}")

    def _name_copies(self, kind: Thing, numbered: bool) -> None:
        by_colour: dict[Thing, list[Thing]] = defaultdict(list)
        for copy in kind.copies:
            by_colour[copy.colour].append(copy)
        for colour, copies in by_colour.items():
            name = self._names[kind]
            if colour:
                name = self._name(copies[0], f"{self._names[colour]}/{name}")
            self.copies[name] = copies
            for number, copy in enumerate(copies, 1):
                self._names[copy] = name
                if numbered and len(copies) > 1:
                    self.copies[self._name(copy, f"{name}#{number}")] = [copy]
                self._fix_parts(copy)

    def one(self, name: str) -> Thing | None:
        """The thing that alone has this name."""
        copies = self.copies.get(name, ())
        return copies[0] if len(copies) == 1 else self.fixtures.get(name)


def unknown(what: str, name: object, known: Iterable[str]) -> ValueError:
    match = Speller(known).nearest(name) if isinstance(name, str) else None
    hint = f"; did you mean {match!r}?" if match else ""
    return ValueError(f"this game has no {what} {name!r:.80}{hint}")
