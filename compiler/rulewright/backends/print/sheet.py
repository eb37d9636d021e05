"""The full reference, arranged as players look things up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.backends.print import colours
from rulewright.backends.print.catalogue import Catalogue, Topic, key_of
from rulewright.backends.print.content import Chapter, Group, Item, Outline
from rulewright.backends.print.edition import Edition
from rulewright.backends.print.fields import Fields, capital
from rulewright.backends.print.outlines import indexed, outline_of
from rulewright.english import fold
from rulewright.model.pack import Sort


def sheet_outline(edition: Edition) -> Outline:
    outline = outline_of(edition, "Rules reference", _Sheet(edition).chapters())
    return indexed(replace(outline, about=" ".join(edition.pack.about.split())))


def cards_outline(edition: Edition) -> Outline:
    """The cards alone, for the formats that have no pages."""
    return outline_of(edition, "Cards", card_chapters(edition, Catalogue(edition)))


def card_chapters(edition: Edition, catalogue: Catalogue) -> Iterator[Chapter]:
    """A chapter for each kind, in groups by module and pile."""
    pack, selection, fields = edition.pack, edition.selection, Fields(edition)
    for name, kind in edition.look.kinds.items():
        sort = pack.sorts[name]
        cards = [c for c in sort.entries if selection.wants(c.id) and selection.shows(c.presence)]
        mixed = len({card.presence.module for card in cards}) > 1
        groups: dict[str, list[Item]] = {"": []}  # cards under no heading come first
        for card in cards:
            module = pack.modules.get(card.presence.module)
            titles = [module.name if module else "Base game"] * mixed
            pile = fields.tag(card, sort.fields[kind.pile]) if kind.pile else ""
            item = catalogue.items.entry(card, skip=[kind.pile] * bool(pile))
            groups.setdefault(" \u00b7 ".join(filter(None, [*titles, pile])), []).append(item)
        yield Chapter(
            capital(sort.plural),
            tuple(Group(title, tuple(items)) for title, items in groups.items()),
            colours.readable(kind.colour, colours.WHITE),
        )


class _Sheet:
    """Each topic is printed once, in the first chapter to claim it."""

    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._pack = edition.pack
        self._catalogue = Catalogue(edition)
        self._colour = colours.readable(edition.look.general.colour, colours.WHITE)
        self._claimed = {key_of(self._pack.sorts[kind]) for kind in edition.look.kinds}

    def chapters(self) -> list[Chapter]:
        pack, behind = self._pack, self._catalogue.phrases_behind
        sections = self._catalogue.sections(self._edition.look.sheet)
        own = {title: self._claim(topics) for title, topics in sections}

        def chapter(title: str, *groups: Group) -> Chapter:
            return Chapter(title, (Group("", own.pop(title, ())), *groups), self._colour)

        # A phrase that cards use is looked up from a card, so the keywords choose first.
        on_cards = self._catalogue.phrases_in([card.effects for card in pack.cards])
        keywords = self._claim(on_cards)
        playing = chapter(
            "How to play",
            Group("", self._claim(["play", *behind(pack.game.play)])),
            *self._with_rules(),
            Group("General rules", self._claim([*pack.rules, "defaults"])),
        )
        scoring = chapter(
            "Scoring", Group("", self._claim(["scoring", *behind(pack.game.scoring)]))
        )
        steps: list[Topic] = [
            "components",
            *pack.setup,
            *behind([step.routine for step in pack.setup]),
        ]
        setup = chapter("Setup", Group("", self._claim(steps)), Group("Modules", self._modules()))
        keywords += self._claim(pack.phrases.values())
        later = [
            chapter("Keywords", Group("", _alphabetical(keywords))),
            chapter("Terms", Group("", _alphabetical(self._claim(pack.terms.values())))),
            chapter(
                "Tables",
                Group("", self._claim(["values", *filter(_is_table, pack.sorts.values())])),
            ),
        ]
        cards = card_chapters(self._edition, self._catalogue)
        return [setup, playing, *map(chapter, list(own)), *cards, *later, scoring]

    def _claim(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        fresh = {key_of(topic): topic for topic in topics if key_of(topic) not in self._claimed}
        self._claimed.update(fresh)
        return self._catalogue.items_of(fresh.values())

    def _with_rules(self) -> Iterator[Group]:
        """Rows that have effects, such as the spaces of a board, are part of play."""
        for sort in self._pack.sorts.values():
            if sort.category in ("row", "piece") and any(entry.effects for entry in sort.entries):
                yield Group(capital(sort.plural), self._claim([sort]))

    def _modules(self) -> tuple[Item, ...]:
        selection = self._edition.selection
        return tuple(
            self._catalogue.items.module(module)
            for module in self._pack.modules.values()
            if selection.only is None
            and (selection.modules is None or module.id in selection.modules)
        )


def _is_table(sort: Sort) -> bool:
    return sort.category in ("row", "track") or (sort.category == "piece" and bool(sort.fields))


def _alphabetical(items: Iterable[Item]) -> tuple[Item, ...]:
    return tuple(sorted(items, key=lambda item: fold(item.title)))
