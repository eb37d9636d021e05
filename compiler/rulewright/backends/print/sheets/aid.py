"""The player aid: for the whole game, or for an expansion and no more."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rulewright.backends.print.choosing import brought_by
from rulewright.backends.print.content import Chapter, Group, Item, Outline
from rulewright.backends.print.field_text import capital
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.catalogue import Catalogue
from rulewright.backends.print.sheets.keywords import Key, Keyword, Topic, key_of
from rulewright.backends.print.sheets.notes import without_notes
from rulewright.backends.print.sheets.outlines import alphabetical, outline_of
from rulewright.backends.print.sheets.reference import (
    card_chapters,
    card_groups,
    changes_to_the_game,
    general_colour,
    items_in,
)
from rulewright.english import fold
from rulewright.model.pack import Phrase, Sort, Term

TITLE = "Player aid"
_MOST_PHRASES = 14  # under one heading of an aid that the pack has not arranged itself
_RULED = "Where the rulebook leaves a point open, this follows the rulings on the full sheet."
_CITES_A_PHASE = re.compile(r"\bphase\s\d", re.IGNORECASE)


def aid_outline(printing: Printing) -> Outline:
    """With modules named for the table, what they bring follows the game's own aid."""
    selection, printed = printing.selection, set[Key]()
    if selection.only is not None:
        chapters = _for_an_expansion(printing, printed)
    else:
        chapters = _for_the_game(printing, printed)
        if selection.modules:
            ids = frozenset(brought_by(printing.pack, selection.modules))
            modules = tuple(id for id in printing.pack.modules if id in selection.modules)
            chapters += _for_an_expansion(printing.of(only=ids, expansions=modules), printed)
    is_ruled = any(note.basis == "ruling" for item in items_in(chapters) for note in item.notes)
    outline = outline_of(printing, TITLE, map(_bare, chapters))
    return replace(outline, about=_RULED * is_ruled)


def _bare(chapter: Chapter) -> Chapter:
    """Without notes, and without a table's title where the heading has just given it."""

    def untitled(item: Item) -> Item:
        is_given = item.grid and item.title == chapter.title and not item.marks
        return replace(item, title="") if is_given else item

    groups = (Group(g.title, without_notes(map(untitled, g.items))) for g in chapter.groups)
    return replace(chapter, groups=tuple(groups))


def _chapter(printing: Printing, title: str, *groups: Iterable[Item]) -> Chapter:
    return Chapter(title, tuple(Group("", tuple(g)) for g in groups), general_colour(printing))


def _for_the_game(printing: Printing, printed: set[Key]) -> list[Chapter]:
    catalogue = Catalogue(printing)
    arranged = printing.look.reference
    sections = list(catalogue.sections(arranged) if arranged else _usual(printing, catalogue))
    topics = [topic for _, some in sections for topic in some]
    printed.update(map(key_of, [*topics, *catalogue.score_term() * ("scoring" in topics)]))
    keywords: list[Topic] = []
    if "keywords" in topics:
        kinds = [] if arranged else [printing.pack.sorts[kind] for kind in printing.look.kinds]
        named = catalogue.behind(catalogue.items_of([*topics, *kinds]))
        keywords += [keyword for keyword in named if key_of(keyword) not in printed]
        keywords = sorted(keywords[: None if arranged else _MOST_PHRASES], key=_is_a_term)
        printed.update(map(key_of, keywords))

    def groups(heading: str, topic: Topic) -> Iterable[Group]:
        if not (isinstance(topic, Sort) and topic.category == "card"):
            return [Group("", catalogue.items_of(keywords if topic == "keywords" else [topic]))]
        kind = capital(topic.plural) * (fold(heading) != fold(topic.plural))
        return (
            replace(group, title=" \u00b7 ".join(filter(None, [kind, group.title])))
            for group in card_groups(printing, catalogue, topic)
        )

    colour = general_colour(printing)
    return [
        Chapter(title, tuple(group for topic in some for group in groups(title, topic)), colour)
        for title, some in sections
    ]


def _is_a_term(topic: Topic) -> bool:
    return isinstance(topic, Term)


def _usual(printing: Printing, catalogue: Catalogue) -> Iterator[tuple[str, Sequence[Topic]]]:
    pack, behind, items_of = printing.pack, catalogue.behind, catalogue.items_of
    nearest = behind(items_of(["play"]), lambda keyword: False)
    for keyword in nearest:  # grows as it goes, so the outermost steps come first
        known = set(map(key_of, nearest))
        further = behind(items_of([keyword]), lambda keyword: False)
        nearest += [each for each in further if key_of(each) not in known]
    shown = {key_of(each) for each in [k for k in nearest if isinstance(k, Phrase)][:_MOST_PHRASES]}
    steps = [each for each in behind(items_of(["play"])) if key_of(each) in shown]
    sections: list[tuple[str, Sequence[Topic]]] = [("How to play", ["play", *steps])]
    sections += [
        (capital(sort.plural), [sort])
        for sort in pack.sorts.values()
        if sort.category == "row" and any(entry.effects for entry in sort.entries)
    ]
    ending = [each for each in behind(items_of(["scoring"])) if isinstance(each, Phrase)]
    rules: list[Topic] = [*pack.rules[:_MOST_PHRASES], "defaults"]
    sections += [("General rules", rules), ("Scoring", ["scoring", *ending[:_MOST_PHRASES]])]
    yield from sections
    if pack.game.play is None:  # with no round to follow, the cards are what there is to know
        yield from ((capital(pack.sorts[k].plural), [pack.sorts[k]]) for k in printing.look.kinds)
    yield "On the table", ["places"]
    yield "Keywords", ["keywords"]


def _for_an_expansion(printing: Printing, printed: set[Key]) -> list[Chapter]:
    """Its players know the base game, so a keyword of that is explained but not pursued."""
    pack, modules = printing.pack, printing.selection.expansions
    catalogue = Catalogue(printing)

    def fresh(topics: Iterable[Topic]) -> tuple[Item, ...]:
        unseen = {key_of(topic): topic for topic in topics if key_of(topic) not in printed}
        printed.update(unseen)
        return catalogue.items_of(unseen.values())

    def leads_on(keyword: Keyword) -> bool:
        return keyword.presence.module in modules or not modules

    kinds = (pack.sorts[kind] for kind in printing.look.kinds)
    given = {capital(kind.plural) for kind in kinds if key_of(kind) in printed}
    cards = [each for each in card_chapters(printing, catalogue) if each.title not in given]
    asked = catalogue.is_asked_for
    setup = fresh(filter(asked, pack.setup))
    tables = [
        sort
        for sort in pack.sorts.values()
        if sort.category == "row" and (sort.fields or sort.capacity or not modules)
    ]
    keywords: list[Keyword] = [*pack.phrases.values(), *pack.terms.values()]
    others: list[Topic] = [*pack.rules, *keywords, *tables, *catalogue.tracks()]
    rules = fresh([*changes_to_the_game(printing), *filter(asked, others)])
    shown = [*setup, *rules, *items_in(cards)]
    if not shown:
        return []
    defaults = fresh(["defaults"]) if items_in(cards) else ()
    named = catalogue.behind([*shown, *defaults], leads_on)
    phrases = fresh(keyword for keyword in named if isinstance(keyword, Phrase))
    is_cited = any(_CITES_A_PHASE.search(item.prose()) for item in shown)
    return [
        _chapter(printing, "Setup", setup),
        _chapter(printing, "In play", fresh(["phases"] * is_cited), rules),
        *cards,
        _chapter(printing, "Keywords", phrases, alphabetical(fresh(named)), defaults),
    ]
