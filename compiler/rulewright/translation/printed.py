"""Which words of a card or a sheet are translated, and as what kind of text."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import astuple, replace

from rulewright.backends.print.basis_marks import NAMES
from rulewright.backends.print.content import (
    Captions,
    Chapter,
    Face,
    Grid,
    Group,
    Item,
    Outline,
    Passage,
    Stat,
    Tokens,
)
from rulewright.backends.print.language import Language
from rulewright.backends.print.sheets.like_cards import together
from rulewright.backends.print.sheets.outlines import alphabetical, indexed
from rulewright.translation.translator import Translator

_PHASE = re.compile(r"(Phase \d+): (.+)")
_HOUSE_RULES = re.compile(r"(.*\bhouse rules): (.+)")  # a variant's id stays as it is
_IN_ORDER_OF_THE_ALPHABET = ("Keywords", "Terms")


class Translated(Language):
    def __init__(self, translator: Translator) -> None:
        self.code, self.credits = translator.code, translator.credits
        self._to = translator

    def words(self, text: str) -> str:
        return self._to.words(text)

    def face(self, face: Face) -> Face:
        to = self._to
        with to.at(face.name, face.span):
            name = to.name(face.name)
            is_an_initial = face.letters.isalpha() and face.letters == face.name[:1].upper()
            return replace(
                face,
                name=name,
                letters=name[:1].upper() if is_an_initial else to.words(face.letters),
                passages=tuple(map(self._passage, face.passages)),
                facts=to.text(face.facts, is_a_list=True),
                rows=tuple(map(self._tokens, face.rows)),
                flavour=to.words(face.flavour),
                ribbon=to.words(face.ribbon),
                stats=tuple(tuple(map(self._stat, corner)) for corner in face.stats),
                footer=to.words(face.footer),
                marks=(*map(self._mark, face.marks), *self.credits),
                corner=to.words(face.corner),
                back=replace(
                    face.back, title=to.name(face.back.title), pile=to.name(face.back.pile)
                ),
            )

    def outline(self, outline: Outline) -> Outline:
        to = self._to
        names = {
            name for item in outline.items if not item.derived for name in (item.title, *item.names)
        }
        titles = _Titles(names | {one.title for one in outline.chapters}, self._title, to.tags)
        house = _HOUSE_RULES.fullmatch(outline.subtitle)
        subtitle = f"{to.tags(house[1])}: {house[2]}" if house else to.tags(outline.subtitle)
        translated = replace(
            outline,
            title=to.words(outline.title),
            subtitle=" \u00b7 ".join([subtitle, *self.credits]),
            chapters=tuple(self._chapter(chapter, titles) for chapter in outline.chapters),
            about=to.words(outline.about),
            language=self.code,
            captions=Captions(*map(to.words, astuple(outline.captions))),
            key=tuple((to.name(sign), to.words(meaning)) for sign, meaning in outline.key),
        )
        return indexed(translated) if outline.index else translated

    def _chapter(self, chapter: Chapter, titles: _Titles) -> Chapter:
        groups = []
        for group in chapter.groups:
            items = tuple(self._item(item, titles) for item in group.items)
            is_sorted = group.items == alphabetical(group.items)
            if is_sorted and chapter.title in _IN_ORDER_OF_THE_ALPHABET:
                items = alphabetical(items)
            groups.append(Group(self._to.tags(group.title), items))
        return replace(chapter, title=self._to.name(chapter.title), groups=tuple(groups))

    def _item(self, item: Item, titles: _Titles) -> Item:
        to = self._to
        with to.at(next(iter(item.names), item.title), item.span):
            names = tuple(map(to.name, item.names))
            title = titles.joined if item.derived else self._title
            return replace(
                item,
                title=together(names) if item.title == together(item.names) else title(item.title),
                names=names,
                passages=tuple(map(self._passage, item.passages)),
                tags=self._tags(item.tags),
                facts=to.text(item.facts, is_a_list=True),
                grid=item.grid and self._grid(item.grid),
                marks=tuple(map(self._mark, item.marks)),
            )

    def _title(self, title: str) -> str:
        phase = _PHASE.fullmatch(title)
        return ": ".join(map(self._to.name, phase.groups() if phase else [title]))

    def _tags(self, tags: str) -> str:
        is_an_aside = tags.startswith("(") and tags.endswith(")")
        return f"({self._to.tags(tags[1:-1])})" if is_an_aside else self._to.tags(tags)

    def _mark(self, mark: str) -> str:
        basis, colon, detail = mark.partition(": ")
        is_an_id = basis == NAMES["house"]
        return self._to.name(basis) + colon + (detail if is_an_id else self._to.name(detail))

    def _passage(self, passage: Passage) -> Passage:
        label, heading = map(self._to.name, (passage.label, passage.heading))
        return replace(passage, text=self._to.text(passage.text), label=label, heading=heading)

    def _stat(self, stat: Stat) -> Stat:
        return replace(stat, words=self._to.name(stat.words), label=self._to.name(stat.label))

    def _tokens(self, row: Tokens) -> Tokens:
        to = self._to
        tokens = (
            replace(token, label=to.name(token.label), caption=to.runs(token.caption, True))
            for token in row.tokens
        )
        return replace(row, label=to.name(row.label), tokens=tuple(tokens))

    def _grid(self, grid: Grid) -> Grid:
        rows = (tuple(self._to.runs(cell, is_a_list=True) for cell in row) for row in grid.rows)
        return replace(grid, header=tuple(map(self._to.name, grid.header)), rows=tuple(rows))


class _Titles:
    """A note is headed by the titles of whatever it is about, which differ from sheet to sheet."""

    def __init__(self, known: set[str], title: Callable[[str], str], other: Callable[[str], str]):
        self._known, self._title, self._other = known, title, other

    def joined(self, heading: str) -> str:
        parts = re.split(r"(, | \(|\)| (?=and \d+ more$))", heading)
        said, start = [], 0
        while start < len(parts):
            ends = (
                end
                for end in range(len(parts), start, -1)
                if "".join(parts[start:end]) in self._known
            )
            end = next(ends, None)
            said.append(
                self._title("".join(parts[start:end])) if end else self._other(parts[start])
            )
            start = end or start + 1
        return "".join(said)
