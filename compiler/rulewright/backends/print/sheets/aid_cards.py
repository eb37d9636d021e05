"""A player aid dealt onto cards."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulewright.backends.print.cards.card_pages import Setter
from rulewright.backends.print.cards.faces import style_of
from rulewright.backends.print.content import Back, Chapter, Face, Item, Outline, Passage
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.aid import TITLE
from rulewright.backends.print.sheets.component_tables import as_line
from rulewright.backends.print.sizes import Size
from rulewright.backends.wording.text import Line, Run

# Room taken by 7 pt type, in millimetres, for deciding when to start another card.
_LETTER, _LINE, _PARAGRAPH = 1.1, 3.0, 0.8
_COUNT = re.compile(r"\S+ (?:copies|per player)")  # of no use in play
_FRAME = Size(12, 25)
_FULLNESS = (1.25, 1.12, 1, 0.85, 0.7, 0.5)  # that is only a guess, so the first to fit is taken


class _Piece(NamedTuple):
    heading: str
    item: Item
    passage: Passage


def aid_faces(printing: Printing, aid: Outline, size: Size) -> list[Face]:
    """As few cards as it takes, with no heading parted from its items if that can be helped."""
    for fullness in _FULLNESS:
        room = (size.height - _FRAME.height) * fullness
        faces = _faces(printing, _dealt(aid.chapters, size, room), size)
        if not faces or Setter(printing, dict(enumerate(faces))).all_fit():
            break
    return faces


def _faces(printing: Printing, cards: list[list[_Piece]], size: Size) -> list[Face]:
    style = style_of(printing.look, printing.look.general, size)
    faces, words = [], printing.language.words
    for number, pieces in enumerate(cards, 1):
        sections = [(name, list(some)) for name, some in groupby(pieces, lambda p: p.heading)]
        passages = [
            replace(piece.passage, heading=name if len(sections) > 1 and piece is some[0] else "")
            for name, some in sections
            for piece in some
        ]
        face = Face(
            id=f"aid-{number}",
            name=sections[0][0] if len(sections) == 1 else words(TITLE),
            span=pieces[0].item.span,
            style=style,
            back=Back(style, words(TITLE)),
            ribbon="",
            passages=tuple(passages),
            count=printing.selection.copies,
            window=False,
            corner=words(f"{number} of {len(cards)}" * (len(cards) > 1)),
            marks=printing.language.credits,
        )
        faces.append(face)
    return faces


def _dealt(chapters: Iterable[Chapter], size: Size, room: float) -> list[list[_Piece]]:
    cards: list[list[_Piece]] = []
    left = 0.0
    for chapter in chapters:
        pieces = [
            _Piece(chapter.title, item, passage)
            for group in chapter.groups
            for item in group.items
            for passage in _in_pieces(item, size, room)
        ]
        heights = [_height(piece.passage, size) for piece in pieces]
        left -= 2 * _LINE  # headings, once a card has two
        if sum(heights) > left:
            left = 0
        for piece, height in zip(pieces, heights, strict=True):
            if height > left:
                cards.append([])
                left = room
            cards[-1].append(piece)
            left -= height
    return cards


def _in_pieces(item: Item, size: Size, room: float) -> Iterator[Passage]:
    """An item is kept whole unless it is longer than a card."""
    tags = (tag for tag in item.tags.split(" \u00b7 ") if item.row and not _COUNT.match(tag))
    asides = [*(f" ({tag})" for tag in tags if tag), *(f" [{mark}]" for mark in item.marks)]
    piece = Passage((), item.title.replace(": ", " \u00b7 ") + "".join(asides))
    for line in _lines(item):
        longer = replace(piece, text=(*piece.text, line))
        if piece.text and _height(longer, size) > room:
            yield piece
            longer = Passage((line,))
        piece = longer
    yield replace(piece, write_in=not piece.text)


def _lines(item: Item) -> Iterator[Line]:
    """A card has no room for tables, and a lone fact needs no label after the title's."""
    for fact in item.facts:
        is_lone = len(item.facts) == 1 and item.passages and "(" not in fact.runs[0].text
        yield replace(fact, runs=fact.runs[1:]) if is_lone else fact
    for passage in item.passages:
        lead = (Run(f"{passage.label}: ", strong=True),) * bool(passage.label)
        for number, line in enumerate(passage.text):
            yield line if number else replace(line, runs=lead + line.runs)
    if item.grid:
        yield from (replace(as_line(item.grid.header, row), bullet=True) for row in item.grid.rows)


def _height(passage: Passage, size: Size) -> float:
    height, lead = _PARAGRAPH * 2, len(passage.label) + 2
    for line in passage.text:
        letters = lead + sum(len(run.text) + 2 * bool(run.icon) for run in line.runs)
        across = max((size.width - _FRAME.width) / _LETTER - 2 * line.depth, 1)
        height += _PARAGRAPH + _LINE * (1 + letters // across)
        lead = 0
    return height
