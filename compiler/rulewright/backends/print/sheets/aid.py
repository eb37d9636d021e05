"""The player aid: the order of play, the actions and the scoring, on a page or on cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulewright.backends.print.assets import colours
from rulewright.backends.print.cards.faces import style_of
from rulewright.backends.print.content import Back, Chapter, Face, Group, Item, Outline, Passage
from rulewright.backends.print.field_text import capital
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.catalogue import Catalogue, Topic
from rulewright.backends.print.sheets.component_tables import as_line
from rulewright.backends.print.sheets.outlines import outline_of
from rulewright.backends.print.sizes import Size
from rulewright.backends.wording.text import Line, Run

_TITLE = "Player aid"
_MOST_PHRASES = 14  # in an aid that the pack has not arranged itself

# Room taken by 7 pt type, in millimetres, for deciding when to start another card.
_LETTER, _LINE, _PARAGRAPH = 1.1, 3.0, 0.8
_SQUEEZE = 1.12  # smaller type holds this much more, which is better than splitting an item
_FRAME = Size(12, 25)


def aid_outline(printing: Printing) -> Outline:
    catalogue = Catalogue(printing)
    sections = catalogue.sections(printing.look.reference)
    colour = colours.readable(printing.look.general.colour, colours.WHITE)
    chapters = (
        Chapter(title, (Group("", _bare(title, catalogue.items_of(topics))),), colour)
        for title, topics in (sections if printing.look.reference else _usual(printing, catalogue))
    )
    return outline_of(printing, _TITLE, chapters)


def _bare(heading: str, items: Iterable[Item]) -> tuple[Item, ...]:
    """Without notes, and without a table's title where the heading has just given it."""
    return tuple(
        replace(
            item,
            title="" if item.grid and item.title == heading and not item.marks else item.title,
            notes=(),
            secondary=False,
        )
        for item in items
    )


def _usual(printing: Printing, catalogue: Catalogue) -> Iterator[tuple[str, Sequence[Topic]]]:
    pack = printing.pack
    in_play = catalogue.phrases_behind(pack.game.play)
    nearest = catalogue.phrases_in(pack.game.play)
    for phrase in nearest:  # grows as it goes, so the outermost steps come first
        known = {each.id for each in nearest}
        nearest += [each for each in catalogue.phrases_in(phrase.routine) if each.id not in known]
    shown = {phrase.id for phrase in nearest[:_MOST_PHRASES]}
    yield "How to play", ["play", *(phrase for phrase in in_play if phrase.id in shown)]
    for sort in pack.sorts.values():
        if sort.category == "row" and any(entry.effects for entry in sort.entries):
            yield capital(sort.plural), [sort]
    on_cards = catalogue.phrases_in([card.effects for card in pack.cards])
    yield "Keywords", [phrase for phrase in on_cards if phrase.id not in shown][:_MOST_PHRASES]
    yield "General rules", [*pack.rules[:_MOST_PHRASES], "defaults"]
    yield "Scoring", ["scoring"]
    if pack.game.play is None:  # with no round to follow, the cards are what there is to know
        yield from ((capital(pack.sorts[k].plural), [pack.sorts[k]]) for k in printing.look.kinds)


class _Piece(NamedTuple):
    heading: str
    item: Item
    passage: Passage


def aid_faces(printing: Printing, size: Size) -> list[Face]:
    """As few cards as it takes, with no heading parted from its items if that can be helped."""
    style = style_of(printing.look, printing.look.general, size)
    cards = _dealt(aid_outline(printing).chapters, size)
    faces = []
    for number, pieces in enumerate(cards, 1):
        sections = [(name, list(some)) for name, some in groupby(pieces, lambda p: p.heading)]
        passages = [
            replace(piece.passage, heading=name if len(sections) > 1 and piece is some[0] else "")
            for name, some in sections
            for piece in some
        ]
        face = Face(
            id=f"aid-{number}",
            name=sections[0][0] if len(sections) == 1 else _TITLE,
            span=pieces[0].item.span,
            style=style,
            back=Back(style, _TITLE),
            ribbon="",
            passages=tuple(passages),
            count=printing.selection.copies,
            window=False,
            corner=f"{number} of {len(cards)}" * (len(cards) > 1),
        )
        faces.append(face)
    return faces


def _dealt(chapters: Iterable[Chapter], size: Size) -> list[list[_Piece]]:
    room = size.height - _FRAME.height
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
    piece = Passage((), item.title + "".join(f" [{mark}]" for mark in item.marks))
    for line in _lines(item):
        longer = replace(piece, text=(*piece.text, line))
        if piece.text and _height(longer, size) > room * _SQUEEZE:
            yield piece
            longer = Passage((line,))
        piece = longer
    yield replace(piece, write_in=not piece.text)


def _lines(item: Item) -> Iterator[Line]:
    """A card has no room for tables, and a lone fact needs no label after the title's."""
    for fact in item.facts:
        yield replace(fact, runs=fact.runs[1:]) if len(item.facts) == 1 and item.passages else fact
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
