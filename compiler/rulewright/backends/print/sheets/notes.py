"""Rulings and stand-ins, gathered at the end of a sheet under the names of what they are about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse

from rulewright.backends.print.basis_marks import NOTED
from rulewright.backends.print.content import Chapter, Group, Item, Note
from rulewright.backends.print.sheets.items import sentence
from rulewright.backends.print.sheets.like_cards import together
from rulewright.model.pack import Basis

_RULINGS, _STAND_INS = "Rulings", "Stand-ins"
_MOST_NAMED = 5


def with_notes_gathered(
    chapters: Sequence[Chapter], colour: str, unprinted: Iterable[Item] = ()
) -> list[Chapter]:
    """Each note is given once for a chapter, and a stand-in's or a borrowed one once in all.

    What has no entry of its own may still have a note.
    """
    told = {note.text for _, _, item in _all(chapters) for note in item.notes}
    untold = (replace(i, notes=tuple(n for n in i.notes if n.text not in told)) for i in unprinted)
    rest = Chapter("In general", (Group("", tuple(item for item in untold if item.notes)),), colour)
    own = {n.text for _, _, item in _all(chapters) for n in item.notes if not n.borrowed}

    first_in = {n.text: chapter for chapter, _, i in _all(chapters[::-1]) for n in i.notes}

    def signed(item: Item, chapter: Chapter) -> Item:
        def is_told_elsewhere(note: Note) -> bool:
            is_again = note.basis == "ruling" and first_in[note.text] is not chapter
            return note.borrowed and (note.text in own or is_again)

        notes = tuple(filterfalse(is_told_elsewhere, item.notes))
        is_noted = any(note.basis == "ruling" for note in notes)
        return replace(item, notes=notes, signs=item.signs + NOTED * is_noted)

    def groups(chapter: Chapter) -> Iterator[Group]:
        for group in chapter.groups:
            yield replace(group, items=tuple(signed(item, chapter) for item in group.items))

    chapters = [replace(chapter, groups=tuple(groups(chapter))) for chapter in chapters]
    rulings = (Group(each.title, _gathered([each], "ruling")) for each in [*chapters, rest])
    others = (
        Group("", _gathered([*chapters, rest], "stand-in")),
        Group("Not known", _gathered([*chapters, rest], "unknown")),
        Group("House rules", _gathered([*chapters, rest], "house")),
    )
    title = _STAND_INS if others[0].items else "Notes"
    return [*chapters, Chapter(_RULINGS, tuple(rulings), colour), Chapter(title, others, colour)]


def without_notes(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(replace(item, notes=(), signs="") for item in items)


def _all(chapters: Iterable[Chapter]) -> Iterator[tuple[Chapter, Group, Item]]:
    return ((c, group, item) for c in chapters for group in c.groups for item in group.items)


def _gathered(chapters: Sequence[Chapter], basis: Basis) -> tuple[Item, ...]:
    times = Counter(item.title for _, _, item in _all(chapters))
    holders: dict[str, list[tuple[str, Chapter, Item, Note]]] = {}
    for chapter, group, item in _all(chapters):
        name = item.title or chapter.title
        if item.title and times[item.title] > 1:
            name += f" ({group.title.rpartition(' · ')[2] or chapter.title})"
        for note in item.notes:
            if note.basis == basis:
                holders.setdefault(note.text, []).append((name, chapter, item, note))
    items: dict[tuple[str, str], Item] = {}
    for item in (_note(text, some) for text, some in holders.items()):
        if earlier := items.get((item.title, item.tags)):
            item = replace(earlier, passages=earlier.passages + item.passages)
        items[item.title, item.tags] = item
    return tuple(items.values())


def _note(text: str, holders: list[tuple[str, Chapter, Item, Note]]) -> Item:
    names = list(dict.fromkeys(name for name, *_ in holders))
    title = together(names)
    if len(names) > _MOST_NAMED and title.count(",") >= _MOST_NAMED:
        title = f"{', '.join(names[: _MOST_NAMED - 2])} and {len(names) - _MOST_NAMED + 2} more"
    parts = {note.part for *_, note in holders}
    tags = f"({parts.pop()})" if len(parts) == 1 and "" not in parts else ""
    return Item(title, holders[0][2].span, sentence(text), tags=tags, run_in=True, derived=True)
