"""A player's view as lines of text: a summary that fits a screen, and any part of it in full."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulewright.cli.playing import columns
from rulewright.english import fold, plural, series, slug
from rulewright.model.pack import Pack
from rulewright.trials import second_names

Seen = Mapping[str, Any]  # a view, or one thing in it

_BLANKS = (0, "", "none")
_LINES_FOR_A_PLACE = 2
_LINES_FOR_A_CARD = 3
_LINES_FOR_A_TABLE = 5


class Board:
    """`gist` gives a card's text and fields on one line, by its id."""

    def __init__(self, pack: Pack, view: Seen, width: int, gist: Callable[[str], str]) -> None:
        self._pack = pack
        twins = second_names((one.name, one.plural) for one in pack.resources.values())
        figures = {
            player: {name: value for name, value in theirs.items() if name not in twins}
            for player, theirs in view["figures"].items()
        }
        self._view: Seen = {**view, "figures": figures}
        self._width = width
        self._gist = gist
        self._viewer: str = view["player"]

    def summary(self) -> list[str]:
        shared = [place for place in self._view["places"] if place["category"] == "place"]
        sections = (
            [
                *self._row("", _facts(self._view["markers"])),
                *self._briefly(shared),
                *self._tables(),
            ],
            self._figures(),
            self._area(self._viewer, self._briefly),
        )
        return [line for section in sections if section for line in ("", *section)][1:]

    def topics(self) -> list[str]:
        """What `look` can be asked for."""
        places = [*self._view["areas"][self._viewer]["places"], *self._view["places"]]
        supply = ["supply"] if self._view["supply"] else []
        return list(dict.fromkeys([*self._view["areas"], *map(self._group, places), *supply]))

    def look(self, words: str) -> list[str]:
        """Everything about the player, places or cards of this name. Empty if there are none."""
        for player, figures in self._view["figures"].items():
            if fold(player) == fold(words):
                return [*self._row(player, _facts(figures)), *self._area(player, self._fully)]
        wanted = slug(words)
        if wanted == "supply" or not wanted:
            supply = self._view["supply"] if wanted else {}
            return self._row("supply", [f"{name} {count}" for name, count in supply.items()])
        own = self._view["areas"][self._viewer]
        places = [*own["places"], *self._view["places"]]
        grouped = [p for p in places if wanted in (slug(self._group(p)), slug(p["sort"]))]
        everything = _walk([*places, *own.get("contents", ())])
        return self._fully(grouped or [t for t in everything if wanted in slug(t["name"])])

    def _tables(self) -> list[str]:
        """The rows with something on them, or a count of them where they would fill the screen."""
        tables: dict[str, list[Seen]] = {}
        for row in (*self._view["places"], *self._view["rows"]):
            if row["category"] == "row" and (row["count"] or _facts(row.get("markers", {}))):
                tables.setdefault(self._group(row), []).append(row)
        lines = []
        for name, rows in tables.items():
            listed = self._row(name, self._items(rows))
            too_long = self._row(name, [f'{len(rows)} in use: type "look {name}"'])
            lines += listed if len(listed) <= _LINES_FOR_A_TABLE else too_long
        return lines

    def _group(self, place: Seen) -> str:
        is_row = place["category"] == "row"
        return self._pack.sorts[place["sort"]].plural if is_row else str(place["name"])

    def _figures(self) -> list[str]:
        """Numbers in a table and names below it, without those that are nothing for everyone."""
        figures = self._view["figures"]
        places = {place["name"] for place in self._view["areas"][self._viewer]["places"]}
        numbers, names = {}, []
        for name, own in figures[self._viewer].items():
            values = {player: theirs.get(name) for player, theirs in figures.items()}
            known = {player: v for player, v in values.items() if v not in (*_BLANKS, None)}
            if known and not isinstance(own, str):
                numbers[name] = [_cell(value) for value in values.values()]
            elif known and not (name in places and list(known) == [self._viewer]):
                names += self._row(name, [f"{player} ({v})" for player, v in known.items()])
        return [*columns.grid(list(figures), numbers, self._width), *names]

    def _area(self, player: str, show: Callable[[Sequence[Seen]], list[str]]) -> list[str]:
        area = self._view["areas"][player]
        figures = self._view["figures"][player]
        markers = {k: v for k, v in area.get("markers", {}).items() if k not in figures}
        whose = "your" if player == self._viewer else f"{player}'s"
        in_front = {**area, "name": f"{whose} area", "markers": markers}
        places = [{**place, "name": f"{whose} {place['name']}"} for place in area["places"]]
        return show(
            [place for place in (in_front, *places) if place["count"] or place.get("markers")]
        )

    def _briefly(self, places: Sequence[Seen]) -> list[str]:
        lines = [line for place in places if "contents" in place for line in self._brief(place)]
        hidden = [f"{p['name']} {p['count']}" for p in places if p["count"] and "contents" not in p]
        return [*lines, *self._row("face down", hidden)]

    def _brief(self, place: Seen) -> list[str]:
        """By name if that fits; or else what has pieces on it, and a count of the rest."""
        things = place["contents"]
        busy = [thing for thing in things if self._filled(thing)]
        idle = [thing for thing in things if not self._filled(thing)]
        whole = self._items(things)
        shorter = [*self._items(busy), *self._sorts(idle, "more " * bool(busy))]
        for items, room in ((whole, _LINES_FOR_A_PLACE), (shorter, _LINES_FOR_A_PLACE + 1)):
            lines = self._row(place["name"], [*_facts(place.get("markers", {})), *items])
            if len(lines) <= room:
                return lines
        return self._row(place["name"], self._sorts(things))

    def _fully(self, places: Sequence[Seen], indent: str = "") -> list[str]:
        lines = []
        for place, copies in _alike(places):
            things = place.get("contents", ())
            listed = [t for t in things if t["category"] in ("card", "row")]
            items = [
                *_facts(place.get("markers", {})),
                *self._items([t for t in things if t["category"] == "piece"]),
                *(self._space(t) for t in things if t["category"] == "part"),
                *([f"{place['count']} face down"] if "contents" not in place else ()),
            ]
            title = place["name"] if copies == 1 else f"{copies} x {place['name']}"
            is_card = place["category"] == "card"
            bare = title if is_card or listed else f"{title}: empty"
            own = columns.row(title, items, self._width - len(indent)) or [bare]
            if is_card:
                own += textwrap.wrap(
                    self._gist(place["id"]),
                    self._width - len(indent),
                    initial_indent="    ",
                    subsequent_indent="    ",
                    max_lines=_LINES_FOR_A_CARD,
                    placeholder=" ...",
                )
            lines += [*(indent + line for line in own), *self._fully(listed, indent + "  ")]
        return lines

    def _space(self, space: Seen) -> str:
        inside = [*_facts(space.get("markers", {})), *self._items(space.get("contents", ()))]
        return f"{space['name']} [{', '.join(inside) or ' '}]"

    def _items(self, things: Iterable[Seen]) -> list[str]:
        """Like things counted together."""
        counts = Counter((self._item(t), self._plural(t), self._whose(t)) for t in things)
        items = []
        for (text, many, whose), count in counts.items():
            if many:
                text = f"{count} {text if count == 1 else many}"
            elif count > 1:
                text = f"{count} x {text}"
            items.append(text + whose)
        return items

    def _whose(self, thing: Seen) -> str:
        """Of a piece in a player's colour. The viewer's own go unsaid unless some are neutral."""
        colour = thing.get("colour")
        if colour == self._viewer:
            return "" if self._pack.sorts[thing["sort"]].per_player else " of your own"
        return f" of {colour}'s" if colour else ""

    def _item(self, thing: Seen) -> str:
        """`Name 2/3`: two of its three spaces have what they are for. Other pieces are named."""
        contents = thing.get("contents", ())
        spaces = [inner for inner in contents if inner["category"] == "part"]
        loose = [inner for inner in contents if inner["category"] != "part"]
        others = [
            t for space in spaces for t in space.get("contents", ()) if not self._fills(t, space)
        ]
        inside = [*_facts(thing.get("markers", {})), *self._items(loose), *self._sorts(others)]
        filled = f" {self._filled(thing)}/{len(spaces)}" if self._filled(thing) else ""
        return f"{thing['name']}{filled}" + (f" ({', '.join(inside)})" if inside else "")

    def _fills(self, piece: Seen, space: Seen) -> bool:
        """A space is for the first sort that it holds."""
        return (piece["sort"],) == self._pack.sorts[space["sort"]].holds[:1]

    def _filled(self, thing: Seen) -> int:
        spaces = (inner for inner in thing.get("contents", ()) if inner["category"] == "part")
        return sum(
            any(self._fills(t, space) for t in space.get("contents", ())) for space in spaces
        )

    def _plural(self, thing: Seen) -> str:
        """Of a plain piece. Anything else goes by its name."""
        if thing["category"] != "piece" or thing["count"] or "markers" in thing:
            return ""
        kinds = self._pack.sorts[thing["sort"]].entries
        return next((k.plural for k in kinds if k.id == thing["id"]), plural(thing["name"]))

    def _sorts(self, things: Sequence[Seen], more: str = "") -> list[str]:
        sorts = self._pack.sorts
        counts = Counter(thing["sort"] for thing in things).items()
        words = [f"{n} {more}{sort if n == 1 else sorts[sort].plural}" for sort, n in counts]
        return [series(words)] if words else []

    def _row(self, label: str, items: Sequence[str]) -> list[str]:
        return columns.row(label, items, self._width)


def _facts(values: Mapping[str, int | str]) -> list[str]:
    """Figures or markers, without those that are nothing."""
    return [
        name if value is True else f"{name} {value}"
        for name, value in values.items()
        if value not in _BLANKS
    ]


def _cell(value: int | None) -> str:
    return "?" if value is None else "yes" if value is True else str(value or ".")


def _alike(things: Sequence[Seen]) -> Iterator[tuple[Seen, int]]:
    return ((t, things.count(t)) for n, t in enumerate(things) if things.index(t) == n)


def _walk(things: Iterable[Seen]) -> Iterator[Seen]:
    for thing in things:
        if thing["category"] not in ("piece", "part"):
            yield thing
            yield from _walk(thing.get("contents", ()))
