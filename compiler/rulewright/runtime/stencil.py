"""Copies a freshly unboxed table, several times faster than unboxing another.

Every thing, list and dict of the original has a number, and so has each value in them. A copy
makes the empty objects, and then fills them by number. What can never change is not copied.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from operator import itemgetter
from typing import Any

from rulewright.runtime.things import Kind, Player, Thing

_LINKS = ("kind", "place", "owner", "colour", "home", "contents", "__dict__")
_OF_KINDS = ("plural", "effects", "guards", "copies")


class Stencil:
    def __init__(self, root: dict[str, Any], marked: Collection[str]) -> None:
        """Things of the `marked` sorts have attributes that rules can set."""
        things, lists, dicts = _reachable(root)
        things.sort(key=lambda thing: type(thing).__name__)  # the interpreter likes long runs
        barren = {id(thing.contents) for thing in things if _holds_nothing(thing)}
        barren |= {id(thing.copies) for thing in things if getattr(thing, "copies", None) == []}
        steady = {id(vars(thing)) for thing in things if _is_steady(thing, marked)}
        lists = [[], *(one for one in lists if id(one) not in barren)]
        dicts = [one for one in dicts if id(one) not in steady]
        own = {id(one): number for number, one in enumerate([*things, *lists, *dicts])}
        self._numbers = dict.fromkeys(barren, len(things)) | own
        self._made, self._constants = len(own), list[Any]()

        self._root = self._number(root)
        self._types = [type(thing) for thing in things]
        self._list_count = len(lists)
        self._lists = [(self._number(one), self._picker(one)) for one in lists if one]
        self._dicts, self._entries = [], []
        for one in dicts:
            self._dicts.append(blank := one.copy())
            if any(id(key) in own for key in one):
                blank.clear()
            for key, value in one.items():
                if key not in blank or id(value) in own:
                    self._entries.append(self._numbered((one, key, value)))
        self._things: list[tuple[Any, ...]] = [
            (thing.id, thing.name, thing.sort, thing.traits, *self._slots(thing, _LINKS))
            for thing in things
        ]
        kinds = [thing for thing in things if hasattr(thing, "copies")]
        self._kinds = [(self._number(kind), *self._slots(kind, _OF_KINDS)) for kind in kinds]
        self._others: list[tuple[Any, ...]] = [
            (self._number(thing), slot, *self._slots(thing, [slot]))
            for thing in things
            for slot in ("coloured", *Player.__slots__)
            if isinstance(thing, Kind) and hasattr(thing, slot)
        ]
        del self._numbers

    def copy(self) -> dict[str, Any]:
        pool: list[Any] = [*map(object.__new__, self._types)]
        pool += [[] for _ in range(self._list_count)]
        pool += [blank.copy() for blank in self._dicts]
        pool += self._constants
        for number, members in self._lists:
            pool[number] += members(pool)
        for number, key, value in self._entries:
            pool[number][pool[key]] = pool[value]
        for thing, row in zip(pool, self._things, strict=False):
            id, name, sort, traits, kind, place, owner, colour, home, contents, fields = row
            thing.id, thing.name, thing.sort = id, name, sort
            thing.traits, thing.kind, thing.place = traits, pool[kind], pool[place]
            thing.owner, thing.colour, thing.home = pool[owner], pool[colour], pool[home]
            thing.contents, thing.__dict__ = pool[contents], pool[fields]
        for number, plural, effects, guards, copies in self._kinds:
            thing = pool[number]
            thing.plural, thing.copies = pool[plural], pool[copies]
            thing.effects, thing.guards = pool[effects], pool[guards]
        for number, slot, value in self._others:
            setattr(pool[number], slot, pool[value])
        root: dict[str, Any] = pool[self._root]
        return root

    def _number(self, value: object) -> int:
        if id(value) not in self._numbers:
            self._numbers[id(value)] = self._made + len(self._constants)
            self._constants.append(value)
        return self._numbers[id(value)]

    def _numbered(self, values: Iterable[object]) -> tuple[int, ...]:
        return tuple(map(self._number, values))

    def _slots(self, thing: Thing, slots: Sequence[str]) -> tuple[int, ...]:
        return self._numbered(getattr(thing, slot) for slot in slots)

    def _picker(self, members: list[Any]) -> Callable[[list[Any]], Sequence[Any]]:
        first, *others = self._numbered(members)
        return itemgetter(first, *others) if others else itemgetter(slice(first, first + 1))


def _holds_nothing(thing: Thing) -> bool:
    """Nor ever will, so all such things can share one empty list."""
    is_small = thing.traits.category in ("piece", "card", "part")
    return is_small and not thing.contents and not thing.traits.holds


def _is_steady(thing: Thing, marked: Collection[str]) -> bool:
    linked = any(isinstance(value, Thing | list) for value in vars(thing).values())
    return not linked and thing.sort not in marked


def _reachable(root: dict[str, Any]) -> tuple[list[Thing], list[list[Any]], list[dict[Any, Any]]]:
    things, lists, dicts = [], [], []
    seen: set[int] = set()
    waiting: list[Any] = [root]
    while waiting:
        one = waiting.pop()
        if id(one) in seen:
            continue
        seen.add(id(one))
        if isinstance(one, Thing):
            things.append(one)
            waiting += (getattr(one, slot, None) for slot in (*_LINKS, "copies", *Player.__slots__))
        elif isinstance(one, list):
            lists.append(one)
            waiting += one
        elif isinstance(one, dict):
            dicts.append(one)
            waiting += (*one, *one.values())
    return things, lists, dicts
