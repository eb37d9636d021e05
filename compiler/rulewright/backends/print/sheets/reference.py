"""The full reference, arranged as players look things up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.backends.print.assets import colours
from rulewright.backends.print.content import Chapter, Group, Item, Outline
from rulewright.backends.print.field_text import Fields, capital
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.catalogue import Catalogue, Topic, key_of
from rulewright.backends.print.sheets.outlines import filed_under, indexed, outline_of
from rulewright.english import series
from rulewright.model.pack import Entry, Sort


def sheet_outline(printing: Printing) -> Outline:
    outline = outline_of(printing, "Rules reference", _Sheet(printing).chapters())
    about = printing.pack.about.split()
    if removed := printing.selection.removed:
        about.append(f"Leave out {series(removed)}.")
    return indexed(replace(outline, about=" ".join(about)))


def cards_outline(printing: Printing) -> Outline:
    """The cards alone, for the formats that have no pages."""
    return outline_of(printing, "Cards", card_chapters(printing, Catalogue(printing)))


def card_chapters(printing: Printing, catalogue: Catalogue) -> Iterator[Chapter]:
    """A chapter for each kind, in groups by module and pile."""
    pack, selection, fields = printing.pack, printing.selection, Fields(printing)
    for name, kind in printing.look.kinds.items():
        sort = pack.sorts[name]
        cards = [c for c in sort.entries if selection.wants(c.id) and selection.shows(c.presence)]
        piles: dict[str, list[Entry]] = {"": []}  # cards under no heading come first
        for card in cards:
            modules = catalogue.items.tags(replace(card.presence, min_players=0))
            pile = fields.tag(card, sort.fields[kind.pile]) if kind.pile else ""
            piles.setdefault(" \u00b7 ".join(filter(None, [capital(modules), pile])), []).append(
                card
            )
        by = kind.pile if kind.pile and sort.fields[kind.pile].choices else ""
        groups = (
            Group(title, tuple(catalogue.entries(sort, some, by))) for title, some in piles.items()
        )
        yield Chapter(
            capital(sort.plural), tuple(groups), colours.readable(kind.colour, colours.WHITE)
        )


class _Sheet:
    """Each topic is printed once, in the first chapter to claim it."""

    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._catalogue = Catalogue(printing)
        self._colour = colours.readable(printing.look.general.colour, colours.WHITE)
        self._claimed = {key_of(self._pack.sorts[kind]) for kind in printing.look.kinds}
        if printing.selection.wants("scoring"):
            self._claimed.update(map(key_of, self._catalogue.score_term()))

    def chapters(self) -> list[Chapter]:
        pack, behind = self._pack, self._catalogue.phrases_behind
        sections = self._catalogue.sections(self._printing.look.sheet)
        own = {title: self._claim(topics) for title, topics in sections}

        def chapter(title: str, *groups: Group) -> Chapter:
            return Chapter(title, (Group("", own.pop(title, ())), *groups), self._colour)

        playing = chapter(
            "How to play",
            Group("", self._claim(["play", *behind(pack.game.play)])),
            *self._with_rules(),
            Group("General rules", self._claim([*pack.rules, "defaults"])),
        )
        scoring = chapter(
            "Scoring", Group("", self._claim(["scoring", *behind(pack.game.scoring)]))
        )
        steps: list[Topic] = [*pack.setup, *behind([step.routine for step in pack.setup])]
        modules = self._modules()
        setup = chapter(
            "Setup",
            Group("", self._claim(["components"])),
            Group("Modules", modules),
            Group("Laying out the table" if modules else "", self._claim(steps)),
        )
        keywords = self._claim(pack.phrases.values())
        tracks = self._catalogue.tracks()
        later = [
            chapter("Keywords", Group("", _alphabetical(keywords))),
            chapter("Terms", Group("", _alphabetical(self._claim(pack.terms.values())))),
            chapter(
                "Tables",
                Group(
                    "", self._claim(["values", *tracks, *filter(_is_table, pack.sorts.values())])
                ),
            ),
        ]
        cards = card_chapters(self._printing, self._catalogue)
        return [setup, playing, *map(chapter, list(own)), *cards, *later, scoring]

    def _claim(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        fresh = {key_of(topic): topic for topic in topics if key_of(topic) not in self._claimed}
        self._claimed.update(fresh)
        return self._catalogue.items_of(fresh.values())

    def _with_rules(self) -> Iterator[Group]:
        """Rows that have effects, such as the spaces of a board, are part of play."""
        for sort in self._pack.sorts.values():
            if sort.category in ("row", "piece") and any(entry.effects for entry in sort.entries):
                items = self._claim([sort])
                is_one_table = len(items) == 1 and items[0].grid
                yield Group("" if is_one_table else capital(sort.plural), items)

    def _modules(self) -> tuple[Item, ...]:
        selection = self._printing.selection
        return tuple(
            self._catalogue.items.module(module)
            for module in self._pack.modules.values()
            if selection.only is None
            and (selection.modules is None or module.id in selection.modules)
        )


def _is_table(sort: Sort) -> bool:
    return sort.category == "row" or (sort.category == "piece" and bool(sort.fields))


def _alphabetical(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda item: filed_under(item.title)))
