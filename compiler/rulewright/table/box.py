"""How everything in one game looks, from the pack's declarations. It holds no secret."""

from __future__ import annotations

import re
from base64 import b64encode
from collections.abc import Collection, Iterable, Iterator
from threading import Lock
from typing import Any

from rulewright.backends.print import card_preview
from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.cards.faces import Faces
from rulewright.backends.print.field_text import Fields, label, on_one_line
from rulewright.backends.print.look import Icon
from rulewright.backends.print.printing import Printing, Selection
from rulewright.diagnostics import ContentError
from rulewright.english import fold
from rulewright.model.expressions import Constant
from rulewright.model.pack import Entry, Pack, Sort
from rulewright.runtime import Game
from rulewright.runtime.positions import track_name
from rulewright.table.arrangement import Arrangement, key_of
from rulewright.table.handbook import Handbook

Json = dict[str, Any]


class Box:
    def __init__(self, pack: Pack, game: Game, bots: Collection[str]) -> None:
        self.pack = pack
        self._players, self._bots = game.players, bots
        self._selection = Selection(frozenset(game.modules), len(game.players))
        self._printing = Printing(pack, self._selection)
        self._look, self._fields = self._printing.look, Fields(self._printing)
        self._faces = Faces(self._printing)
        self.handbook = Handbook(pack, self._selection, self._look)
        self._entries = {key_of(pack, e): e for sort in pack.sorts.values() for e in sort.entries}
        self.card_keys = {entry.id: key for key, entry in self._of("card")}
        self.piece_keys = {entry.plural or entry.name: key for key, entry in self._of("piece")}
        kinds = game._positions().addresses.kinds  # a piece's is not its id, if a card has that too
        self.movable_keys = {address: f"{one.sort}/{one.id}" for address, one in kinds.items()}
        self.addresses = {key: address for address, key in self.movable_keys.items()}
        icons = (*self._look.icons.values(), *(one.icon for one in self._look.kinds.values()))
        self._icon_numbers = {icon: n for n, icon in enumerate(dict.fromkeys(filter(None, icons)))}
        self._pictures: dict[str, str | None] = {}
        self._drawing = Lock()

    def described(self) -> Json:
        pack, look = self.pack, self._look
        numbers = self._icon_numbers
        return {
            "name": pack.name,
            "colour": colours.readable(look.general.colour, colours.WHITE),
            "corners": look.corners,
            "phases": self.handbook.phases,
            "players": [{"name": name, "bot": name in self._bots} for name in self._players],
            "icons": [_drawn(icon) for icon in numbers],
            "iconOf": {name: numbers[icon] for name, icon in look.icons.items()},
            "resources": {
                one.plural: {"name": one.name, "icon": self._icon(one.name)}
                for one in pack.resources.values()
            },
            "sorts": {name: sort.plural for name, sort in pack.sorts.items()},
            "markers": {name: self._icon(name) for name in pack.markers},
            "kinds": {key: self._kind(entry) for key, entry in self._entries.items()},
            "sections": Arrangement(pack, self._selection, look).sections(),
            "figures": [figure.name for figure in pack.figures if figure.target is None],
            "index": self.handbook.index(),
            "offers": None if pack.game.play else list(self._offers()),
        }

    def is_pile(self, sort: str) -> bool:
        return sort in self.pack.sorts and self.pack.sorts[sort].pile

    def lines(self, changes: Iterable[Json]) -> list[Json]:
        """Of the log, each with the page of the rule behind it."""
        told = (change for change in changes if "text" in change)
        return [{"text": one["text"], "why": self.handbook.of_cause(one["cause"])} for one in told]

    def picture(self, card: str) -> str | None:
        """As it prints, in SVG; or None if it cannot be printed, as when its art is not at hand."""
        with self._drawing:
            if card in self.card_keys and card not in self._pictures:
                try:
                    self._pictures[card] = card_preview(
                        self.pack, self._entries[self.card_keys[card]]
                    )
                except ContentError:
                    self._pictures[card] = None
        return self._pictures.get(card)

    def _of(self, category: str) -> Iterator[tuple[str, Entry]]:
        sorts = self.pack.sorts
        return ((k, e) for k, e in self._entries.items() if sorts[e.sort].category == category)

    def _offers(self) -> Iterator[Json]:
        for key, card in self._of("card"):
            fields = self.pack.sorts[card.sort].fields
            parts = [part for part in card.effects if fields[part].role == "effect"]
            if parts and self._selection.shows(card.presence) and self._printing.count(card):
                yield {"kind": key, "parts": parts}

    def _icon(self, *names: str) -> int | None:
        icon = next(filter(None, map(self._look.icon, names)), None)
        return self._icon_numbers[icon] if icon else None

    def _kind(self, entry: Entry) -> Json:
        sort = self.pack.sorts[entry.sort]
        kind: Json = {
            "name": entry.name,
            "plural": entry.plural or entry.name,
            "category": sort.category,
            "family": sort.plural,
            "icon": self._icon(entry.id, *[sort.name] * (sort.category != "card")),
            "page": self.handbook.of_entry(entry),
            "spaces": [self._space(part) for part in self._parts(sort, entry)],
        }
        if sort.category == "card":
            return kind | self._card(entry, kind["icon"])
        if sort.category == "track":
            ends = {end: self._number(entry, end) for end in ("from", "to")}
            return kind | ends | {"figure": track_name(entry.name)}
        if sort.category == "row":
            return kind | {"caption": self._caption(entry)}
        is_busy = sort.per_player and (sort.capacity is not None or sort.seen_by == "owner")
        return kind | {"pile": sort.pile, "holds": self._held(sort), "busy": is_busy}

    def _card(self, card: Entry, icon: int | None) -> Json:
        look = self._look.kinds[card.sort]
        style, stats = self._faces.head(card)
        return {
            "id": card.id,
            "icon": self._icon_numbers[look.icon] if icon is None and look.icon else icon,
            "colour": style.colour,
            "ink": colours.text_on(style.colour),
            "shape": look.size.width / look.size.height,
            "stats": [
                {"words": one.words, "label": one.label, "icons": list(map(_address, one.icons))}
                for one in stats
            ],
            "gist": self.handbook.gist(card),
        }

    def _held(self, place: Sort) -> Json | None:
        """How what lies in it looks face down."""
        sort = next(
            (self.pack.sorts[name] for name in place.holds if name in self.pack.sorts), None
        )
        if sort is None:
            return None
        look = self._look.kinds.get(sort.name)
        icon = self._icon_numbers[look.icon] if look and look.icon else self._icon(sort.name)
        return {
            "name": sort.name,
            "plural": sort.plural,
            "colour": look and look.colour,
            "icon": icon,
        }

    def _parts(self, sort: Sort, entry: Entry) -> list[Entry]:
        """In the order that a view has them."""
        fields = (field for field in sort.fields.values() if field.role == "parts")
        return [part for field in fields for part in self._fields.parts(entry, field)]

    def _space(self, part: Entry) -> Json:
        fields = self._fields
        main = fields.main_field(part)
        position = self._number(part, "position")
        name = fields.value(part, main) if main and main.name != "position" else ()
        details = fields.details(part, [main.name] if main else [], terse=True)
        said = "".join(run.text for run in details)
        named = (self._icon(run.icon) for run in details if run.icon)
        amount = re.search(r"\d+", said)
        return {
            "name": "".join(run.text for run in name),
            "icon": self._icon(name[0].icon) if len(name) == 1 else None,
            "says": said,
            "gives": next((icon for icon in named if icon is not None), None),
            "amount": amount and amount[0],
            "position": position,
        }

    def _caption(self, row: Entry) -> str:
        """Its choices, and what it does."""
        fields, hidden = self._fields, {fold(name.text) for name in self._look.hide}
        tags = [fields.tag(row, field) for field in fields.given(row)]
        if row.effects:  # its numbers say when it happens
            numbered = (f for f in fields.given(row) if f.type and f.type.base == "number")
            tags += (f"{label(field)} {fields.words(row, field.name)}:" for field in numbered)
        rules = ("".join(r.text for r in on_one_line(one.text)) for one in fields.passages(row))
        return "" if fold(row.sort) in hidden else " ".join(filter(None, (*tags, *rules)))

    def _number(self, entry: Entry, field: str) -> int | None:
        value = entry.values.get(field)
        return value.value if isinstance(value, Constant) and type(value.value) is int else None


def _address(picture: Picture) -> str:
    return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"


def _drawn(icon: Icon) -> Json:
    picture = icon.picture
    return {
        "address": _address(picture),
        "stencil": picture.ending == "svg" and b"currentColor" in picture.data,
        "colour": icon.colour and colours.readable(icon.colour, colours.WHITE),
    }
