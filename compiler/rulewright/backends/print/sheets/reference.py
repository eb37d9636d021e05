"""The full reference, arranged as players look things up."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace

from rulewright.backends.print.assets import colours
from rulewright.backends.print.basis_marks import claims
from rulewright.backends.print.content import Chapter, Group, Item, Outline
from rulewright.backends.print.field_text import Fields, capital
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.catalogue import Catalogue
from rulewright.backends.print.sheets.items import item_for, sentence
from rulewright.backends.print.sheets.keywords import Key, Keyword, Topic, is_named, key_of
from rulewright.backends.print.sheets.like_cards import as_one_row
from rulewright.backends.print.sheets.notes import with_notes_gathered
from rulewright.backends.print.sheets.outlines import alphabetical, indexed, outline_of
from rulewright.english import fold, series
from rulewright.model.pack import Entry, Phrase, Sort, Term

_FEWEST_TO_REFER = 4


def sheet_outline(printing: Printing) -> Outline:
    chapters = _Sheet(printing).chapters()
    chapters = with_notes_gathered(chapters, general_colour(printing), _declarations(printing))
    outline = outline_of(printing, "Rules reference", chapters)
    about = printing.pack.about.split()
    if removed := printing.selection.removed:
        about.append(f"Leave out {series(removed)}.")
    return indexed(replace(outline, about=" ".join(about)))


def cards_outline(printing: Printing) -> Outline:
    """The cards alone, for the formats that have no pages."""
    chapters = list(card_chapters(printing, Catalogue(printing)))
    return outline_of(printing, "Cards", with_notes_gathered(chapters, general_colour(printing)))


def _declarations(printing: Printing) -> Iterator[Item]:
    """Kinds, tables, markers and the like, for the sake of their notes."""
    pack, selection = printing.pack, printing.selection
    if selection.only is not None:
        return
    named = [
        (sort.plural if sort.category != "place" else sort.name, sort.provenance)
        for sort in pack.sorts.values()
        if not sort.entries or any(selection.shows(entry.presence) for entry in sort.entries)
    ]
    named += [(name, one.provenance) for name, one in pack.markers.items()]
    named += [(one.plural, one.provenance) for one in pack.resources.values()]
    for name, provenance in named:
        yield item_for(capital(name), provenance.span, list(claims(provenance)))


def general_colour(printing: Printing) -> str:
    return colours.readable(printing.look.general.colour, colours.WHITE)


def card_chapters(printing: Printing, catalogue: Catalogue) -> Iterator[Chapter]:
    """A chapter for each kind, in groups by module and pile."""
    for name, kind in printing.look.kinds.items():
        sort = printing.pack.sorts[name]
        groups = tuple(card_groups(printing, catalogue, sort))
        yield Chapter(capital(sort.plural), groups, colours.readable(kind.colour, colours.WHITE))


def card_groups(printing: Printing, catalogue: Catalogue, sort: Sort) -> Iterator[Group]:
    selection, fields, kind = printing.selection, Fields(printing), printing.look.kinds[sort.name]
    if catalogue.hides(sort) and selection.only is None:
        return
    piles: dict[str, list[Entry]] = {"": []}  # cards under no heading come first
    for card in sort.entries:
        if selection.wants(card.id) and selection.shows(card.presence):
            modules = catalogue.items.tags(replace(card.presence, min_players=0), heading=True)
            pile = fields.tag(card, sort.fields[kind.pile]) if kind.pile else ""
            title = " \u00b7 ".join(filter(None, [capital(modules), pile]))
            piles.setdefault(title, []).append(card)
    by = kind.pile if kind.pile and sort.fields[kind.pile].choices else ""
    for title, some in piles.items():
        yield Group(title, tuple(catalogue.entries(sort, some, by)))


def items_in(chapters: Iterable[Chapter]) -> list[Item]:
    return [item for chapter in chapters for group in chapter.groups for item in group.items]


def changes_to_the_game(printing: Printing) -> list[Keyword]:
    """The expansions' own keywords that the rest of the game leads to, in the order of play."""
    pack, modules = printing.pack, printing.selection.expansions
    if not modules:
        return []
    catalogue = Catalogue(printing)
    rules = (rule for rule in (*pack.setup, *pack.rules) if not rule.presence.module)
    cards = (card for card in pack.cards if not card.presence.module)
    items = [
        *catalogue.items_of(["play", *rules, "defaults", "scoring"]),
        *(catalogue.items.entry(card) for card in cards if printing.selection.shows(card.presence)),
    ]
    return [keyword for keyword in catalogue.behind(items) if keyword.presence.module in modules]


class _Sheet:
    """Each topic is printed once, in the first chapter to claim it."""

    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._catalogue = catalogue = Catalogue(printing)
        self._colour = general_colour(printing)
        self._claimed = {key_of(self._pack.sorts[kind]) for kind in printing.look.kinds}
        if printing.selection.wants("scoring"):
            self._claimed.update(map(key_of, catalogue.score_term()))
        self._cards = list(card_chapters(printing, catalogue))
        self._tables: list[Topic] = [
            *catalogue.tracks(),
            *filter(_is_table, self._pack.sorts.values()),
        ]
        self._named, self._spoken = self._what_is_named()

    def chapters(self) -> list[Chapter]:
        pack, selection = self._pack, self._printing.selection
        sections = self._catalogue.sections(self._printing.look.sheet)
        own = {title: self._claim(topics) for title, topics in sections}

        def chapter(title: str, *groups: Group) -> Chapter:
            return Chapter(title, (Group("", own.pop(title, ())), *groups), self._colour)

        playing = chapter(
            "How to play",
            Group("", self._with_their_phrases(["play"])),
            *self._with_rules(),
            Group("General rules", self._claim([*pack.rules, "defaults"])),
        )
        scoring = chapter("Scoring", Group("", self._with_their_phrases(["scoring"])))
        setup = chapter(
            "Setup",
            Group("", self._claim(["components"])),
            Group("Modules", self._modules()),
            Group("On the table", self._claim(["places"])),
            Group("Laying out the table", self._with_their_phrases(pack.setup)),
        )
        # Rules print their values, so only a changed one needs a table.
        values = ["values"] if selection.only is not None else []
        tables = [*values, *filter(self._is_spoken_of, self._tables)]
        later = [
            chapter("Keywords", Group("", alphabetical(self._claim(pack.phrases.values())))),
            chapter("Terms", Group("", alphabetical(self._claim(pack.terms.values())))),
            chapter("Tables", Group("", tuple(as_one_row(self._claim(tables), {})))),
        ]
        return [setup, playing, scoring, *map(chapter, list(own)), *_once(self._cards), *later]

    def _what_is_named(self) -> tuple[set[Key], str]:
        """The keywords that printed rules lead to, and all that is printed but for tables."""
        pack, catalogue, selection = self._pack, self._catalogue, self._printing.selection
        if selection.only is not None and not selection.expansions:
            return set(), ""
        rules: list[Topic] = ["play", "scoring", "defaults", "places", *pack.rules, *pack.setup]
        asked = list(filter(catalogue.is_asked_for, [*rules, *self._tables]))
        asked += changes_to_the_game(self._printing)
        printed = [*items_in(self._cards), *catalogue.items_of(asked)]
        named = [*catalogue.behind(printed), *(t for t in asked if isinstance(t, Phrase | Term))]
        prose = (item.prose() for item in (*printed, *catalogue.items_of(named)) if item.passages)
        return set(map(key_of, named)), fold(" ".join(prose))

    def _is_printed(self, topic: Topic) -> bool:
        selection = self._printing.selection
        if isinstance(topic, Phrase | Term):
            return key_of(topic) in self._named or topic.id in (selection.only or ())
        return self._catalogue.is_asked_for(topic)

    def _is_spoken_of(self, table: Topic) -> bool:
        """Bare names say nothing, unless a rule calls them by their sort."""
        if not isinstance(table, Sort) or self._printing.selection.only is not None:
            return True
        if Fields(self._printing).printed(table) or table.capacity:
            return True
        if table.category == "piece":  # they are among the components
            return False
        own = fold(" ".join(item.prose() for item in self._catalogue.items_of([table])))
        return is_named(table.name, self._spoken.replace(own, ""))

    def _claim(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        fresh = {key_of(topic): topic for topic in topics if key_of(topic) not in self._claimed}
        self._claimed.update(fresh)
        return self._catalogue.items_of(filter(self._is_printed, fresh.values()))

    def _with_their_phrases(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        topics = list(topics)
        behind = self._catalogue.behind(self._catalogue.items_of(topics))
        return self._claim([*topics, *(one for one in behind if isinstance(one, Phrase))])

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
            if selection.only is None or module.id in selection.expansions
            if selection.modules is None or module.id in selection.modules
        )


def _once(kinds: Iterable[Chapter]) -> Iterator[Chapter]:
    """A kind whose cards all read as an earlier kind's do is not told again."""
    told: dict[Hashable, str] = {}
    for kind in kinds:
        cards = items_in([kind])
        rules = tuple((c.title, c.facts, c.passages, c.grid, c.marks, c.notes) for c in cards)
        earlier = told.setdefault((rules, *(group.title for group in kind.groups)), kind.title)
        if len(cards) < _FEWEST_TO_REFER or earlier == kind.title or any(c.tags for c in cards):
            yield kind
            continue
        words = f"one of each, with the same names and rules as under {earlier}"
        same = Item("", cards[0].span, sentence(words), derived=True)
        yield replace(kind, groups=(Group("", (same,)),))


def _is_table(sort: Sort) -> bool:
    return sort.category == "row" or (sort.category == "piece" and bool(sort.fields))
