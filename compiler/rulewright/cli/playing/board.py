"""A player's view as lines of text: a summary that fits a screen, and any part of it in full."""

from __future__ import annotations

import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rulewright.english import fold, plural, series, slug
from rulewright.model.pack import Pack

Seen = Mapping[str, Any]  # a view, or one thing in it

_BLANKS = (0, "", "none")
_GLUE = "\N{NO-BREAK SPACE}"  # keeps an item on one line
_LABEL_WIDTH = 14
_LINES_FOR_A_PLACE = 2


class Board:
    def __init__(self, pack: Pack, view: Seen, width: int) -> None:
        self.pack = pack
        self.view = view
        self.width = width
        self.viewer: str = view["player"]

    def summary(self) -> list[str]:
        shared = [place for place in self.view["places"] if place["category"] == "place"]
        return [
            *self._row("", _facts(self.view["markers"])),
            *self._places(shared, brief=True),
            "",
            *self._players(),
            "",
            *self._area(self.viewer, brief=True),
        ]

    def topics(self) -> list[str]:
        """What `look` can be asked for."""
        groups = [self._group(place) for place in self.view["places"]]
        supply = ["supply"] if self.view["supply"] else []
        return list(dict.fromkeys([*self.view["areas"], *groups, *supply]))

    def look(self, words: str) -> list[str]:
        """Everything about the players, places or cards of this name. Empty if there are none."""
        for player in self.view["areas"]:
            if fold(player) == fold(words):
                figures = [f"{k} {_value(v)}" for k, v in self.view["figures"][player].items()]
                return [*self._row(player, figures), *self._area(player, brief=False)]
        wanted = slug(words)
        if wanted == "supply":
            return self._row("supply", [f"{n} {name}" for name, n in self.view["supply"].items()])
        own = self.view["areas"][self.viewer]
        tops = [*self.view["places"], *own["places"]]
        grouped = [place for place in tops if wanted in (slug(self._group(place)), place["sort"])]
        everything = list(_walk([*tops, *own.get("contents", ())]))
        named = [thing for thing in everything if wanted and wanted in slug(thing["name"])]
        return self._places(grouped or named, brief=False)

    def _group(self, place: Seen) -> str:
        return str(
            self.pack.sorts[place["sort"]].plural if place["category"] == "row" else place["name"]
        )

    def _players(self) -> Iterator[str]:
        for player, figures in self.view["figures"].items():
            yield from self._row(player, _facts(figures))

    def _area(self, player: str, brief: bool) -> list[str]:
        area = self.view["areas"][player]
        shown = self.view["figures"][player]
        markers = {k: v for k, v in area.get("markers", {}).items() if k not in shown}
        title = "You have" if player == self.viewer else f"{player} has"
        return [
            *self._row(title, [*_facts(markers), *self._items(area.get("contents", ()))]),
            *self._places(area["places"], brief),
        ]

    def _places(self, places: Sequence[Seen], brief: bool) -> list[str]:
        lines, hidden = [], []
        for place in places:
            if "contents" not in place:
                hidden += [f"{place['name']} {place['count']}"] * bool(place["count"] or not brief)
            elif brief:
                lines += self._brief(place)
            else:
                lines += self._full(place)
        return [*lines, *self._row("face down", hidden)]

    def _brief(self, place: Seen) -> list[str]:
        facts = _facts(place.get("markers", {}))
        lines = self._row(place["name"], [*facts, *self._items(place["contents"])])
        if len(lines) > _LINES_FOR_A_PLACE:
            return self._row(place["name"], [*facts, *self._sorts(place["contents"])])
        return lines

    def _full(self, place: Seen) -> list[str]:
        nested = [t for t in place["contents"] if t["count"] and t["category"] != "part"]
        flat = [thing for thing in place["contents"] if thing not in nested]
        items = [*_facts(place.get("markers", {})), *self._items(flat, gaps=True)]
        lines = self._row(place["name"], items) or [place["name"] + ("" if nested else ": empty")]
        inner = Board(self.pack, self.view, self.width - 2)._places(nested, brief=False)
        return [*lines, *(f"  {line}" for line in inner)]

    def _items(self, things: Iterable[Seen], gaps: bool = False) -> list[str]:
        """Like things counted together. Empty spaces are only listed with `gaps`."""
        counts = Counter(
            (self._item(thing, gaps), self._plural(thing), thing.get("colour", ""))
            for thing in things
            if gaps or thing["count"] or thing["category"] != "part"
        )
        items = []
        for (text, many, colour), count in counts.items():
            if many:
                text = f"{count} {text if count == 1 else many}"
            elif count > 1:
                text = f"{count} x {text}"
            items.append(f"{text} of {colour}'s" if colour not in ("", self.viewer) else text)
        return items

    def _item(self, thing: Seen, gaps: bool) -> str:
        inside = [*_facts(thing.get("markers", {})), *self._items(thing.get("contents", ()), gaps)]
        if "contents" not in thing and thing["count"]:
            inside.append(f"{thing['count']} face down")
        if thing["category"] == "part":
            return f"{thing['name']} [{', '.join(inside)}]"
        return f"{thing['name']} ({', '.join(inside)})" if inside else str(thing["name"])

    def _plural(self, thing: Seen) -> str:
        """Of a plain piece. Anything else goes by its name."""
        if thing["category"] != "piece" or thing["count"] or "markers" in thing:
            return ""
        kinds = self.pack.sorts[thing["sort"]].entries
        return next((k.plural for k in kinds if k.id == thing["id"]), plural(thing["name"]))

    def _sorts(self, things: Iterable[Seen]) -> list[str]:
        counts = Counter(thing["sort"] for thing in things)
        sorts = self.pack.sorts
        return [series([f"{n} {s if n == 1 else sorts[s].plural}" for s, n in counts.items()])]

    def _row(self, label: str, items: Sequence[str]) -> list[str]:
        if not items:
            return []
        margin = _LABEL_WIDTH if label else 0
        room = max(self.width - margin, 20)
        text = ", ".join(i.replace(" ", _GLUE) if len(i) < room // 2 else i for i in items)
        lines = textwrap.wrap(
            text,
            room + margin,
            initial_indent=f"{label}: ".ljust(margin) if label else "",
            subsequent_indent=" " * margin,
            break_on_hyphens=False,
        )
        return [line.replace(_GLUE, " ") for line in lines]


def _facts(values: Mapping[str, int | str]) -> list[str]:
    """Figures or markers, without those that are nothing."""
    return [
        name if value is True else f"{name} {value}"
        for name, value in values.items()
        if value not in _BLANKS
    ]


def _value(value: int | str) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or "none"


def _walk(things: Iterable[Seen]) -> Iterator[Seen]:
    for thing in things:
        if thing["category"] not in ("piece", "part"):
            yield thing
            yield from _walk(thing.get("contents", ()))
