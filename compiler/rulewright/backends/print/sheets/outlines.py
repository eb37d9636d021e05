"""Finishes chapters as an outline: anchors, the key to marks, and the index."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from rulewright.backends.print import basis_marks
from rulewright.backends.print.content import Chapter, Group, Item, Outline
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.like_cards import number_in
from rulewright.english import ARTICLES, fold, series, slug

_SIGNS = {
    basis_marks.SECONDARY: (
        "From summaries or fan implementations of the game, and not from its rulebook."
    ),
    basis_marks.NOTED: "The rulebook leaves a point open. How we play it is at the end.",
}
_FEWEST_TO_INDEX = 12
_LONGEST_IN_INDEX = 50  # nobody looks up a whole sentence


def outline_of(printing: Printing, what: str, chapters: Iterable[Chapter]) -> Outline:
    """Empty groups and chapters are left out."""
    anchors = _Anchors()
    finished = [anchors.chapter(each) for each in chapters if any(g.items for g in each.groups)]
    outline = Outline(printing.pack.name, _subtitle(printing, what), printing.span, tuple(finished))
    return replace(outline, key=_key(outline.items))


def filed_under(title: str) -> str:
    """A title as it is sorted: without case, accents or a leading article."""
    first, _, rest = fold(title).partition(" ")
    return rest if first in ARTICLES and rest else fold(title)


def alphabetical(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda item: filed_under(item.title)))


def indexed(outline: Outline) -> Outline:
    anchors: dict[str, list[str]] = {}
    for item in outline.items:
        is_a_run = len(item.names) > 1 and all(map(number_in, item.names))
        for name in [item.title] if is_a_run else item.names or [item.title]:
            if 0 < len(name) <= _LONGEST_IN_INDEX and not item.derived:
                anchors.setdefault(name, []).append(item.anchor)
    index = tuple(
        (key[0].upper() if key[:1].isalpha() else "#", title, tuple(anchors[title]))
        for key, title in sorted((filed_under(title), title) for title in anchors)
    )
    return replace(outline, index=index) if len(index) >= _FEWEST_TO_INDEX else outline


class _Anchors:
    def __init__(self) -> None:
        self._taken = Counter({"index": 1, "unfit": 1})  # the templates' own

    def chapter(self, chapter: Chapter) -> Chapter:
        anchor = self._anchor(chapter.title)
        groups = tuple(
            Group(group.title, tuple(replace(i, anchor=self._anchor(i.title)) for i in group.items))
            for group in chapter.groups
            if group.items
        )
        return replace(chapter, groups=groups, anchor=anchor)

    def _anchor(self, title: str) -> str:
        name = slug(title) or "entry"
        self._taken[name] += 1
        return name if self._taken[name] == 1 else f"{name}--{self._taken[name]}"


def _subtitle(printing: Printing, what: str) -> str:
    pack, selection = printing.pack, printing.selection
    fewest, most = min(pack.players), max(pack.players)
    players = selection.players or (f"{fewest}\u2013{most}" if fewest < most else most)
    if selection.expansions:
        what += f" for {series([pack.modules[id].name for id in selection.expansions])}"
    parts = [what, f"{players} player{'s' * (players != 1)}"]
    if selection.modules is not None and pack.modules and not selection.expansions:
        names = [module.name for module in pack.modules.values() if module.id in selection.modules]
        parts.append(f"with {series(names) or 'no modules'}")
    if pack.id != pack.base:
        parts.append(f"house rules: {pack.id}")
    return " \u00b7 ".join(parts)


def _key(items: list[Item]) -> tuple[tuple[str, str], ...]:
    used = {mark.partition(":")[0] for item in items for mark in item.marks}
    labels = (fact.runs[0].text for item in items for fact in item.facts)
    used.update(basis_marks.NAMES["stand-in"] for label in labels if "(stand-in)" in label)
    key = [
        (basis_marks.NAMES[b], meaning)
        for b, meaning in basis_marks.MEANINGS.items()
        if basis_marks.NAMES[b] in used
    ]
    signs = "".join(item.signs for item in items)
    return (*key, *((sign, meaning) for sign, meaning in _SIGNS.items() if sign in signs))
