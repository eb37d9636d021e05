"""Reads a pack's `print:` section into a Look, carrying on past each mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import cycle
from typing import TypeVar

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.fonts import SHIPPED, Font, read_font, shipped_font
from rulewright.backends.print.assets.pictures import (
    Picture,
    icon_names,
    read_picture,
    shipped_icon,
)
from rulewright.backends.print.look import SLOTS, Icon, KindLook, Look, Sections
from rulewright.backends.print.signs import SIGN, sign_name
from rulewright.backends.print.sizes import Size, card_size
from rulewright.diagnostics import ContentError, Diagnostic, unknown_name
from rulewright.english import fold, series, slug
from rulewright.model.expressions import Constant
from rulewright.model.pack import Entry, Pack, Sort
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, items_of

Setting = TypeVar("Setting")

_USUAL_BLEED = 3
_LARGEST_ICON = Size(50, 50)
_PILE_FIELDS = ("pile", "stack", "deck")
_LONGEST_NAME = 80
_FRAMES = ("full", "light")


def read_look(pack: Pack, problems: list[Diagnostic], size: Size | None = None) -> Look:
    """`size` is that of every card, whatever the pack says."""
    return _Reader(pack, problems, size).look()


class _Reader:
    def __init__(self, pack: Pack, problems: list[Diagnostic], size: Size | None) -> None:
        self.size = size
        self.pack = pack
        self.problems = problems

    def look(self) -> Look:
        section = self.pack.look
        fonts = _child(section, "fonts")
        more = (self._attempt(_font, node) for node in _items(_child(fonts, "more")))
        general = self._style(section, KindLook())
        icons = self._icons(_child(section, "icons"))
        is_clear = fold(self._read(section, "background", _text) or "") == "none"
        background = None if is_clear else self._read(section, "background", _colour)
        return Look(
            general=general,
            background=background or Look.background,
            covers_frame=not is_clear,
            corners=self._read(section, "corners", _text) or Look.corners,
            text_size=self._read(section, "text size", _number),
            title_font=self._read(fonts, "title", _font),
            text_font=self._read(fonts, "text", _font),
            more_fonts=tuple(filter(None, more)),
            icons=icons,
            kinds=self._kinds(section, general, icons),
            hide=tuple(_items(_child(section, "hide"))),
            phases=tuple(_items(_child(section, "phases"))),
            sheet=_sections(_child(section, "sheet")),
            reference=_sections(_child(section, "reference")),
            boards={title.text: self._board(at) for title, at in _pairs(_child(section, "boards"))},
        )

    def _board(self, node: Node) -> tuple[tuple[Entry | None, ...], ...]:
        shared = (s for s in self.pack.sorts.values() if s.category in ("row", "place"))
        places = {fold(e.name): e for s in shared if not s.per_player for e in s.entries}

        def place(name: Scalar) -> Entry | None:
            is_known = name.text != "." and self._is_known(name, places, "shared place or row")
            return places[fold(name.text)] if is_known else None

        rows = node.items if isinstance(node, Sequence) else ()
        return tuple(tuple(map(place, _items(row))) for row in rows)

    def _style(self, node: Node | None, start: KindLook) -> KindLook:
        """What may be said of all cards, and of one kind."""
        size = self._read(node, "size", _size) or start.size
        style = replace(
            start,
            size=size,
            colour=self._read(node, "colour", _colour) or start.colour,
            pattern=self._read(node, "pattern", _text) or start.pattern,
            back=self._read(node, "back", self._picture("the back", size)) or start.back,
        )
        if isinstance(title := _child(node, "title"), Scalar):
            style = replace(style, titled=bool(title.value))
        if fit := self._read(node, "art", _text):
            style = replace(style, crops_art=fit == "cropped")
        if frame := self._read(node, "frame", _text):
            own = None if frame in _FRAMES else _child(node, "frame")
            picture = self._attempt(self._picture("the frame", size), own)
            style = replace(style, frame="full" if own else frame, frame_picture=picture)
        return style

    def _picture(self, wanted: str, size: Size) -> Callable[[Scalar], Picture]:
        room = (self.size or size).grown(_USUAL_BLEED)
        return lambda at: read_picture(at.text, at.span, wanted, room)

    def _kinds(
        self, section: Node | None, general: KindLook, icons: dict[str, Icon]
    ) -> dict[str, KindLook]:
        sorts = [sort for sort in self.pack.sorts.values() if sort.category == "card"]
        names = {fold(name): sort.name for sort in sorts for name in (sort.name, sort.plural)}
        given = {}
        for key, node in _pairs(_child(section, "kinds")):
            if self._is_known(key, names, "kind of card"):
                given[names[fold(key.text)]] = node
        every_field = {name for sort in sorts for name in _value_fields(sort)}
        for slot in (*SLOTS, "colour by"):
            for name in _one_or_more(_child(section, slot)):
                self._is_known(name, every_field, "field")
        palette = cycle(dict.fromkeys((general.colour, *colours.PALETTE)))
        return {
            sort.name: self._kind(
                sort,
                given.get(sort.name),
                replace(general, colour=colour, icon=icons.get(fold(sort.name))),
            )
            for sort, colour in zip(sorts, palette, strict=False)
        }

    def _kind(self, sort: Sort, node: Node | None, start: KindLook) -> KindLook:
        fields = _value_fields(sort)

        def fields_at(key: str) -> tuple[str, ...]:
            """Those that the kind names, or else those named for all cards that it has."""
            own = _child(node, key)
            names = _one_or_more(own or _child(self.pack.look, key))
            for name in names if own else ():
                self._is_known(name, fields, f"{sort.name} field")
            return tuple(fields[fold(name.text)] for name in names if fold(name.text) in fields)

        usual = next((fields[name] for name in _PILE_FIELDS if name in fields), "")
        picture = self._read(node, "icon", _icon)
        style = self._style(node, start)
        colour_by = "".join(fields_at("colour by"))
        choices = sort.fields[colour_by].choices if colour_by else ()
        named = [colours.meant_by(choice) for choice in choices]
        palette = cycle(dict.fromkeys((style.colour, *colours.PALETTE)))
        return replace(
            style,
            icon=Icon(picture) if picture else start.icon,
            pile="".join(fields_at("pile")) or usual,
            piles=self._each(node, "piles", _colour),
            backs=self._each(node, "backs", self._picture("the back", style.size)),
            badge="".join(fields_at("badge")),
            slots={slot: fields_at(slot) for slot in SLOTS if _says(slot, node, self.pack.look)},
            colour_by=colour_by,
            colours=dict(zip(map(fold, choices), named if all(named) else palette, strict=False))
            | self._each(self.pack.look, "colours", _colour)
            | self._each(node, "colours", _colour),
        )

    def _each(
        self, node: Node | None, key: str, convert: Callable[[Scalar], Setting]
    ) -> dict[str, Setting]:
        pairs = ((name, self._attempt(convert, one)) for name, one in _pairs(_child(node, key)))
        return {fold(name.text): setting for name, setting in pairs if setting}

    def _icons(self, section: Node | None) -> dict[str, Icon]:
        icons = {}
        for spellings in _counted_things(self.pack):  # `coins` has an icon without being asked
            if name := next((slug(s) for s in spellings if slug(s) in icon_names()), None):
                icons.update(dict.fromkeys(map(fold, spellings), Icon(shipped_icon(name))))
        known = _spellings(self.pack) if section else {}
        if any(fold(key.text) not in known for key, _ in _pairs(section)):  # this reads every card
            known = {fold(name): (name,) for name in _signs(self.pack)} | known
        for key, node in _pairs(section):
            picture = self._attempt(_icon, _child(node, "icon") or node)
            colour = self._read(node, "colour", _colour)
            if self._is_known(key, known, "name") and picture:
                icons.update(dict.fromkeys(map(fold, known[fold(key.text)]), Icon(picture, colour)))
        for sort in self.pack.sorts.values():
            if sort.category == "piece" and (shared := icons.get(fold(sort.name))):
                icons = {fold(entry.id): shared for entry in sort.entries} | icons
        return icons

    def _is_known(self, name: Scalar, known: Iterable[str], what: str) -> bool:
        if fold(name.text) in known:
            return True
        if self.pack.id == self.pack.base:  # a variant may have removed it
            self.problems.append(unused_name(name, known, what))
        return False

    def _read(
        self, node: Node | None, key: str, convert: Callable[[Scalar], Setting]
    ) -> Setting | None:
        return self._attempt(convert, _child(node, key))

    def _attempt(self, convert: Callable[[Scalar], Setting], node: Node | None) -> Setting | None:
        try:
            return convert(node) if isinstance(node, Scalar) else None
        except ContentError as error:
            self.problems.extend(error.diagnostics)
            return None


def unused_name(name: Scalar, known: Iterable[str], what: str) -> Diagnostic:
    """Only a warning, so that deleting a card never stops the others from printing."""
    message = f'this pack has no {what} "{name.text}", so this is not used'
    problem = unknown_name("unused-look", message, name.text, name.span, known)
    return replace(problem, severity="warning")


def _counted_things(pack: Pack) -> Iterator[tuple[str, ...]]:
    for resource in pack.resources.values():
        yield resource.plural, resource.name
    for sort in pack.sorts.values():
        if sort.category == "piece":
            yield from ((entry.name, entry.plural, entry.id) for entry in sort.entries)


def _spellings(pack: Pack) -> dict[str, tuple[str, ...]]:
    """For each folded name that may take an icon, all the names of the same thing."""
    things: list[tuple[str, ...]] = [(name,) for name in pack.markers]
    for sort in pack.sorts.values():
        things += [(name,) for name in sort.fields]
        things += [(choice,) for field in sort.fields.values() for choice in field.choices]
        things += [(entry.id,) for entry in sort.entries]
        if sort.category != "card":
            things += [(entry.id, entry.name) for entry in sort.entries]
        things.append((sort.name, sort.plural))
    things += _counted_things(pack)
    return {fold(name): names for names in things for name in names}


def _signs(pack: Pack) -> Iterator[str]:
    """Those in its cards' texts, and the whole of each short value."""
    for card in pack.cards:
        values = (one.value for one in card.values.values() if isinstance(one, Constant))
        rules = (rule.prose for rule in card.effects.values())
        for text in (*(card.text or {}).values(), *rules, card.reminder, *values):
            if isinstance(text, str):
                yield from [text] * (len(text) < _LONGEST_NAME)
                yield from map(sign_name, SIGN.finditer(text))


def _value_fields(sort: Sort) -> dict[str, str]:
    return {fold(name): name for name, field in sort.fields.items() if "effect" not in field.role}


def _says(key: str, *nodes: Node | None) -> bool:
    return any(_child(node, key) for node in nodes)


def _text(node: Scalar) -> str:
    return node.text


def _number(node: Scalar) -> float:
    return float(node.value if isinstance(node.value, int) else node.text)


def _size(node: Scalar) -> Size:
    try:
        return card_size(node.text)
    except ValueError as error:
        raise ContentError([Diagnostic("bad-size", str(error), node.span)]) from None


def _colour(node: Scalar) -> str:
    try:
        return colours.parse(node.text)
    except ValueError:
        message = f'"{node.text}" is not a colour'
        hint = 'use a name such as navy, or a code in quotes such as "#1f3a5f"'
        problem = unknown_name("bad-colour", message, node.text, node.span, colours.NAMES, hint)
        raise ContentError([problem]) from None


def _icon(node: Scalar) -> Picture:
    if "." in node.text:
        return read_picture(node.text, node.span, "the icon", _LARGEST_ICON)
    if slug(node.text) in icon_names():
        return shipped_icon(slug(node.text))
    message = f'there is no icon called "{node.text}"'
    hint = "use a name from the Lucide set, or a picture's file name"
    problem = unknown_name("unknown-icon", message, node.text, node.span, icon_names(), hint)
    raise ContentError([problem])


def _font(node: Scalar) -> Font:
    if "." in node.text:
        return read_font(node.text, node.span)
    for family in SHIPPED:
        if fold(family) == fold(node.text):
            return shipped_font(family)
    message = f'"{node.text}" is not one of the shipped fonts'
    hint = f"use {series(list(SHIPPED), 'or')}, or name a .ttf or .otf file in the pack's folder"
    raise ContentError([unknown_name("unknown-font", message, node.text, node.span, SHIPPED, hint)])


def _sections(node: Node | None) -> Sections:
    return tuple((heading, tuple(_items(names))) for heading, names in _pairs(node))


def _child(node: Node | None, key: str) -> Node | None:
    return node.entries.get(key) if isinstance(node, Mapping) else None


def _items(node: Node | None) -> list[Scalar]:
    items = node.items if isinstance(node, Sequence) else ()
    return [item for item in items if isinstance(item, Scalar)]


def _one_or_more(node: Node | None) -> list[Scalar]:
    return [item for item in items_of(node) if isinstance(item, Scalar)]


def _pairs(node: Node | None) -> Iterator[tuple[Scalar, Node]]:
    if isinstance(node, Mapping):
        for key, value in node.entries.items():
            yield node.keys.get(key) or Scalar(key, value.span, key), value
