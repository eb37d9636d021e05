"""A look for a new kind of card, from the headings and contents of its columns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulewright.backends.print.assets.colours import meant_by
from rulewright.source.plain_yaml import Data
from rulewright.spreadsheets import headings
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.own.artwork import Artwork
from rulewright.spreadsheets.reading.rows import Row

_ROOM = {"top left": 1, "top right": 1, "bottom left": 2, "bottom right": 2}
_LONGEST_STAT, _LONGEST_LABEL = 5, 10  # characters
_LONGEST_BANNER, _LONGEST_FOOT, _LONGEST_CENTRE = 44, 42, 12
_MOST_COLOURS = 8


def first_look(fields: Sequence[Column], rows: Sequence[Row], artwork: Artwork) -> dict[str, Data]:
    free = {column.heading: column for column in fields if column.shape != "effect"}
    longest = {h: max(artwork.width(row.text(h)) for row in rows) for h in free}
    drawn = [
        h for h in free if h in artwork.pictured or any(artwork.draws(r.text(h)) for r in rows)
    ]
    is_named = any(row.text("name") or row.text("id") for row in rows)
    look: dict[str, Data] = {} if is_named else {"title": False}
    if colour := _colour_by(free, rows):
        look["colour by"] = free[colour].key
        if any(row.text(colour).startswith("#") for row in rows):
            del free[colour]
    if rows[0].header.kind in artwork.drawings:
        look["art"] = "whole"

    def taken(headings: Sequence[str]) -> Data:
        keys: list[Data] = [free.pop(heading).key for heading in headings]
        return keys[0] if len(keys) == 1 else keys

    def fitting(usual: Sequence[str], room: int) -> Iterator[str]:
        for heading, column in list(free.items()):
            needs = longest[heading] + 3 + len(column.key) * (column.shape in ("number", "flag"))
            is_wanted = column.key.removesuffix(" column") in usual
            if is_wanted and needs <= room and heading not in drawn:
                room -= needs
                yield heading

    has_art = any(row.text("art") for row in rows)
    has_rules = any(row.text(heading) for row in rows for heading in row.header.rules)
    emblems = [heading for heading in free if heading in artwork.pictured]
    if emblems and not has_art:
        look["centre"] = taken(emblems[:1])
    elif not (has_art or has_rules) and (centre := _centre(free, longest, is_named)):
        name = taken([centre])
        look |= {"centre": name, "top left": name} | ({} if is_named else {"top right": name})
    flags = (column.key for column in fields if column.shape == "flag")
    banner = taken([*fitting((*headings.CATEGORIES, *flags), _LONGEST_BANNER)])
    foot = taken([*fitting(headings.SMALL_PRINT, _LONGEST_FOOT)])
    stats = [
        heading
        for heading, column in free.items()
        if heading in artwork.pictured
        or (
            (column.shape != "flag" and longest[heading] <= _LONGEST_STAT)
            and len(column.key) <= _LONGEST_LABEL
            and (
                heading in drawn
                or any(map(str.isdigit, "".join(row.text(heading) for row in rows)))
            )
        )
    ]
    corners = _corners(stats, [corner for corner in _ROOM if corner not in look])
    look |= {corner: taken(some) for corner, some in corners.items() if some}
    return look | ({"banner": banner} if fields else {}) | ({"foot": foot} if foot else {})


def _colour_by(fields: dict[str, Column], rows: Sequence[Row]) -> str:
    for heading in fields:
        if all(meant_by(text) for row in rows if (text := row.text(heading))):
            return heading
    categories = (
        heading
        for name in headings.CATEGORIES
        for heading, column in fields.items()
        if column.key == name and 1 < len(column.choices) <= _MOST_COLOURS
    )
    return next(categories, "")


def _centre(fields: dict[str, Column], longest: dict[str, int], is_named: bool) -> str:
    """A card with no rule and no picture is about its one value."""
    asides = (*headings.CATEGORIES, *(headings.SMALL_PRINT if is_named else ()))
    values = [heading for heading, column in fields.items() if column.key not in asides]
    fits = [h for h in values if longest[h] <= _LONGEST_CENTRE and fields[h].shape != "flag"]
    if is_named:
        return fits[0] if len(values) == 1 and fits and fields[fits[0]].shape == "number" else ""
    return next(iter(fits or [h for h in fields if longest[h] <= _LONGEST_CENTRE]), "")


def _corners(stats: Sequence[str], free: Sequence[str]) -> dict[str, list[str]]:
    """Each where players expect it. The others take what is left, if there is room for all."""
    corners: dict[str, list[str]] = {corner: [] for corner in free}
    others: list[str] = []
    for heading in stats:
        usual = (corner for corner in free if heading in headings.BY_CORNER[corner])
        corner = next((one for one in usual if len(corners[one]) < _ROOM[one]), None)
        (corners[corner] if corner else others).append(heading)
    places = [c for depth in (0, 1) for c in free if len(corners[c]) <= depth < _ROOM[c]]
    for heading, corner in zip(others, places, strict=False) if len(others) <= len(places) else ():
        corners[corner].append(heading)
    return corners
