"""Finishes chapters as an outline: anchors, numbered notes, the key to marks, and the index."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulewright.backends.print import basis_marks
from rulewright.backends.print.content import Chapter, Group, Item, Note, Outline
from rulewright.backends.print.printing import Printing
from rulewright.english import ARTICLES, fold, series, slug

_SECONDARY = "From summaries or fan implementations of the game, and not from its rulebook."
_FEWEST_TO_INDEX = 12
_LONGEST_IN_INDEX = 50  # nobody looks up a whole sentence


def outline_of(printing: Printing, what: str, chapters: Iterable[Chapter]) -> Outline:
    """Empty groups and chapters are left out."""
    numbering = _Numbering()
    finished = [numbering.chapter(each) for each in chapters if any(g.items for g in each.groups)]
    outline = Outline(printing.pack.name, _subtitle(printing, what), printing.span, tuple(finished))
    return replace(outline, key=_key(outline.items))


def filed_under(title: str) -> str:
    """A title as it is sorted: without case, accents or a leading article."""
    first, _, rest = fold(title).partition(" ")
    return rest if first in ARTICLES and rest else fold(title)


def indexed(outline: Outline) -> Outline:
    anchors: dict[str, list[str]] = {}
    for item in outline.items:
        if 0 < len(item.title) <= _LONGEST_IN_INDEX:
            anchors.setdefault(item.title, []).append(item.anchor)
    index = tuple(
        (key[0].upper() if key[:1].isalpha() else "#", title, tuple(anchors[title]))
        for key, title in sorted((filed_under(title), title) for title in anchors)
    )
    return replace(outline, index=index) if len(index) >= _FEWEST_TO_INDEX else outline


class _Numbering:
    def __init__(self) -> None:
        self._anchors = Counter({"index": 1, "unfit": 1})  # the templates' own
        self._notes = 0
        self._in_chapter: dict[str, int] = {}

    def chapter(self, chapter: Chapter) -> Chapter:
        self._in_chapter = {}  # a note is repeated rather than left many pages back
        anchor = self._anchor(chapter.title)
        groups = tuple(
            Group(group.title, tuple(map(self._item, group.items)))
            for group in chapter.groups
            if group.items
        )
        return replace(chapter, groups=groups, anchor=anchor)

    def _item(self, item: Item) -> Item:
        notes = tuple(sorted(map(self._note, item.notes), key=lambda note: note.number))
        return replace(item, anchor=self._anchor(item.title), notes=notes)

    def _note(self, note: Note) -> Note:
        first = note.text not in self._in_chapter
        if first:
            self._notes += 1
            self._in_chapter[note.text] = self._notes
        return Note(note.text, self._in_chapter[note.text], first)

    def _anchor(self, title: str) -> str:
        name = slug(title) or "entry"
        self._anchors[name] += 1
        return name if self._anchors[name] == 1 else f"{name}--{self._anchors[name]}"


def _subtitle(printing: Printing, what: str) -> str:
    pack, selection = printing.pack, printing.selection
    fewest, most = min(pack.players), max(pack.players)
    players = selection.players or (f"{fewest}\u2013{most}" if fewest < most else most)
    parts = [what, f"{players} player{'s' * (players != 1)}"]
    if selection.modules is not None and pack.modules:
        names = [module.name for module in pack.modules.values() if module.id in selection.modules]
        parts.append(f"with {series(names) or 'no modules'}")
    if pack.id != pack.base:
        parts.append(f"house rules: {pack.id}")
    return " \u00b7 ".join(parts)


def _key(items: list[Item]) -> tuple[tuple[str, str], ...]:
    used = {mark.partition(":")[0] for item in items for mark in item.marks}
    key = [
        (basis_marks.NAMES[b], meaning)
        for b, meaning in basis_marks.MEANINGS.items()
        if basis_marks.NAMES[b] in used
    ]
    return (*key, *[("\u2020", _SECONDARY)] * any(item.secondary for item in items))
