"""Where the shared things lie: on boards, as maps or grids, or side by side under a title."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from rulewright.backends.print.field_text import capital, members
from rulewright.backends.print.look import Look
from rulewright.backends.print.printing import Selection
from rulewright.english import fold, slug
from rulewright.model.expressions import Constant
from rulewright.model.pack import Entry, Pack, Sort

Json = dict[str, Any]
Cells = dict[str, tuple[float, float]]  # across and down, by key

_AXES = (("column", "row"), ("x", "y"), ("file", "rank"))
_LARGEST_MAP = 150
_WIDEST_GRID = 100


class _Route(NamedTuple):
    ends: tuple[str, str]
    key: str | None = None  # of the row that it is, if it is one
    way: str = ""


def key_of(pack: Pack, entry: Entry) -> str:
    """Its sort and its id, as a view has them."""
    is_card = pack.sorts[entry.sort].category == "card"
    return f"{entry.sort}/{entry.id if is_card else slug(entry.id) or entry.id}"


class Arrangement:
    def __init__(self, pack: Pack, selection: Selection, look: Look) -> None:
        self._pack, self._look = pack, look
        self._left = {  # not yet given a section
            key_of(pack, entry): entry
            for sort in pack.sorts.values()
            if sort.category in ("row", "place", "track") and not sort.per_player
            for entry in sort.entries
            if selection.shows(entry.presence) and entry.inside is None
        }
        self._routes = [route for entry in self._left.values() for route in self._joined(entry)]

    def sections(self) -> list[Json]:
        sorts = self._pack.sorts.values()
        tables = [sort for sort in sorts if sort.category == "row"]
        boards = [self._board(title, self._hinted(title)) for title in self._look.boards]
        boards += [self._board(capital(sort.plural), self._grid(sort)) for sort in tables]
        boards += [self._board(capital(sort.plural), self._map(sort)) for sort in tables]
        displays = self._take(*filter(self._is_a_display, sorts))
        places = self._take(*(sort for sort in sorts if sort.category == "place"))
        tracks = self._take(*(sort for sort in sorts if sort.category == "track"))
        rows = [
            {"form": "rows", "title": capital(sort.plural), "things": self._take(sort)}
            for sort in tables
            if self._is_worth_showing(sort)
        ]
        sections = [
            *(board for board in boards if board["form"] == "grid"),
            {"form": "places", "things": places},
            {"form": "tracks", "title": "Tracks", "things": tracks},
            *(board for board in boards if board["form"] == "map"),
            {"form": "displays", "things": displays},
            *rows,
        ]
        return [section for section in sections if section["things"]]

    def _is_a_display(self, sort: Sort) -> bool:
        """A place for cards with spaces on them, which take room."""
        held = (self._pack.sorts[name] for name in sort.holds if name in self._pack.sorts)
        has_spaces = any(f.role == "parts" for one in held for f in one.fields.values())
        return sort.category == "place" and sort.seen_by == "everyone" and has_spaces

    def _is_worth_showing(self, table: Sort) -> bool:
        """One that holds nothing and does nothing is only for rules to look up."""
        named = (one for m in self._pack.markers.values() for one in (m.holder, *m.type.sorts))
        if table.holds or table.name in named:
            return True
        is_hidden = any(fold(name.text) == fold(table.plural) for name in self._look.hide)
        return not is_hidden and any(entry.effects for entry in table.entries)

    def _take(self, *sorts: Sort) -> list[str]:
        keys = [key for sort in sorts for key in self._keys(sort)]
        return [key for key in keys if self._left.pop(key)]

    def _keys(self, sort: Sort) -> list[str]:
        return [key for entry in sort.entries if (key := key_of(self._pack, entry)) in self._left]

    def _board(self, title: str, cells: Cells) -> Json:
        """A map, if routes join its places that are not themselves on it."""
        routes = [r for r in self._routes if set(r.ends) <= cells.keys() and r.key not in cells]
        is_grid = not routes or all(
            route.key is None and _are_neighbours(*(cells[end] for end in route.ends))
            for route in routes
        )
        for key in (*cells, *(route.key for route in routes if route.key)):
            self._left.pop(key, None)
        return {
            "form": "grid" if is_grid else "map",
            "title": title,
            "things": list(cells),
            "cells": list(cells.values()),
            "routes": [] if is_grid else [route._asdict() for route in dict.fromkeys(routes)],
        }

    def _hinted(self, title: str) -> Cells:
        return {
            key: (across, down)
            for down, row in enumerate(self._look.boards[title])
            for across, entry in enumerate(row)
            if entry and (key := key_of(self._pack, entry)) in self._left
        }

    def _grid(self, table: Sort) -> Cells:
        keys, fields = self._keys(table), {fold(name): name for name in table.fields}
        for axes in (axes for axes in _AXES if keys and set(axes) <= fields.keys()):
            across, down = (
                _steps([self._left[k].values.get(fields[a]) for k in keys]) for a in axes
            )
            if across and down and len(set(zip(across, down, strict=True))) == len(keys):
                return dict(zip(keys, zip(across, down, strict=True), strict=True))
        return {}

    def _map(self, table: Sort) -> Cells:
        keys = self._keys(table)
        routes = [route.ends for route in self._routes if set(route.ends) <= set(keys)]
        if not routes or len(keys) > _LARGEST_MAP:
            return {}
        from rulewright.table.untangling import untangled  # it loads NumPy

        numbers = {key: number for number, key in enumerate(keys)}
        points = untangled(len(keys), [(numbers[one], numbers[other]) for one, other in routes])
        return dict(zip(keys, points, strict=True))

    def _joined(self, entry: Entry) -> Iterator[_Route]:
        """A row that names two of another table joins them. One may also name its neighbours."""
        sort, own = self._pack.sorts[entry.sort], key_of(self._pack, entry)
        ways = (entry.values.get(name) for name, field in sort.fields.items() if field.choices)
        way = next((str(one.value) for one in ways if isinstance(one, Constant)), "")
        others: dict[str, list[str]] = {}
        for name, value in entry.values.items():
            for named in members(value):
                key = f"{named.sort}/{slug(named.id) or named.id}"
                if named.sort != entry.sort:
                    others.setdefault(named.sort, []).append(key)
                elif (type := sort.fields[name].type) and type.many and key != own:
                    yield _Route((min(own, key), max(own, key)))
        pairs = [keys for keys in others.values() if len(set(keys)) == len(keys) == 2]
        if pairs and all(
            self._names_two(one, pairs[0][0].partition("/")[0]) for one in sort.entries
        ):
            yield _Route((pairs[0][0], pairs[0][1]), own, way)

    def _names_two(self, row: Entry, sort: str) -> bool:
        return sum(one.sort == sort for value in row.values.values() for one in members(value)) == 2


def _steps(values: Sequence[object]) -> list[int]:
    """How far along an axis each is, counted from the lowest; nothing if they make no axis."""
    plain = [one.value for one in values if isinstance(one, Constant) and one.value is not None]
    if len(plain) < len(values):
        return []
    numbers = [one for one in plain if isinstance(one, int)]
    if len(numbers) < len(plain):
        names = sorted(set(map(str, plain)))
        numbers = [names.index(str(one)) for one in plain]
    lowest = min(numbers)
    return [n - lowest for n in numbers] if max(numbers) - lowest < _WIDEST_GRID else []


def _are_neighbours(one: tuple[float, float], other: tuple[float, float]) -> bool:
    steps = [abs(a - b) for a, b in zip(one, other, strict=True)]
    return all(type(step) is int and step <= 1 for step in steps)
