"""One table for many examples. Laying out a thousand cards for each would square their time."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from rulewright.model.examples import Figures
from rulewright.runtime import Game
from rulewright.runtime.hooks import Hooks
from rulewright.runtime.periods import Period, Periods
from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing


class Rewinder:
    """Takes a game as `new_game` made it, with nothing given, and can make it so again.

    A plain card changes only by being moved, so it is noted then. All else is noted at the start.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        table = game._table
        self._random: Random = table.random.__self__  # type: ignore[attr-defined]
        self._draws = self._random.getstate()
        self._relocate: Callable[[Thing, Thing], None] = table.relocate
        vars(table)["relocate"] = self._relocate_noting
        self._start, self._moved = _Notes(), _Notes()
        self._start.note(game)

    def fresh(self, given: Figures) -> Game:
        """Raises what `new_game` would for these figures."""
        game = self._game
        if running := vars(game).get("_running"):
            running.close()  # or its `finally` blocks would run during another example
        self._moved.restore()
        self._start.restore()
        self._moved = _Notes()
        self._random.setstate(self._draws)
        game._opening = replace(game._opening, given={who: dict(own) for who, own in given.items()})
        game._give()
        return game

    def _relocate_noting(self, piece: Thing, place: Thing) -> None:
        carried = [piece]
        for thing in carried:
            carried += thing.contents  # they change hands with it
            if _is_plain_card(thing):
                self._moved.note_thing(thing)
                self._moved.note_thing(thing.home)
        self._relocate(piece, place)


class _Notes:
    """What some objects held, each noted once."""

    def __init__(self) -> None:
        self._seen: set[int] = set()
        self._slots: list[tuple[Any, str, Any]] = []
        self._lists: list[tuple[list[Any], list[Any]]] = []
        self._tables: list[tuple[Any, Any]] = []  # dictionaries and sets

    def note(self, root: object) -> None:
        """All that can change in what can be reached from here, but for plain cards."""
        pending: list[Any] = [root]
        while pending:
            one = pending.pop()
            if id(one) in self._seen or (isinstance(one, Thing) and _is_plain_card(one)):
                continue
            self._seen.add(id(one))
            if isinstance(one, list):
                self._lists.append((one, one[:]))
                pending += one
            elif isinstance(one, dict | set):
                self._tables.append((one, one.copy()))
                pending += one.values() if isinstance(one, dict) else one
            elif isinstance(one, Thing | Game | Table | Hooks | Periods | Period):
                held = [(one, name, getattr(one, name)) for name in _slots_of(one)]
                self._slots += held
                pending += (vars(one), *(value for _, _, value in held))

    def note_thing(self, thing: Thing) -> None:
        if id(thing) not in self._seen:
            self._seen.add(id(thing))
            self._slots += ((thing, name, getattr(thing, name)) for name in ("place", "owner"))
            self._lists.append((thing.contents, thing.contents[:]))

    def restore(self) -> None:
        for holder, name, value in self._slots:
            setattr(holder, name, value)
        for changed, items in self._lists:
            changed[:] = items
        for table, entries in self._tables:
            table.clear()
            table.update(entries)


def _is_plain_card(thing: Thing) -> bool:
    """It holds nothing and has no marker. So is a kind of such cards."""
    return thing.traits.category == "card" and not thing.traits.distinct


def _slots_of(one: object) -> list[str]:
    kind: type = type(one)
    return [name for name in _declared_slots(kind) if hasattr(one, name)]


@cache
def _declared_slots(kind: type) -> tuple[str, ...]:
    names = (name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))
    return tuple(name for name in names if name != "__dict__")
