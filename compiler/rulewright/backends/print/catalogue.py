"""Finds a pack's items: by the names in its `print:` section, and by what relies on what."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property

from rulewright.backends.print.content import Item
from rulewright.backends.print.edition import Edition
from rulewright.backends.print.items import Items
from rulewright.backends.print.look import Sections
from rulewright.backends.print.look_reader import unused_name
from rulewright.english import fold
from rulewright.model.pack import Phrase, Rule, Sort, Term
from rulewright.model.statements import Call, Pattern
from rulewright.model.walk import walk

Topic = Phrase | Term | Rule | Sort | str  # a string is one of OVERVIEWS

OVERVIEWS = ("components", "play", "scoring", "defaults", "values")


def key_of(topic: Topic) -> tuple[str, str]:
    """Tells topics apart far more cheaply than comparing them."""
    name = topic if isinstance(topic, str) else topic.name if isinstance(topic, Sort) else topic.id
    return type(topic).__name__, name


class Catalogue:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._pack = edition.pack
        self.items = Items(edition)

    def items_of(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        """Leaves out whatever is not on this table."""
        return tuple(item for topic in topics for item in self._items_of(topic))

    def sections(self, sections: Sections) -> Iterator[tuple[str, list[Topic]]]:
        for heading, names in sections:
            topics = []
            for name in names:
                topics += self._by_name.get(fold(name.text), [])
                if fold(name.text) not in self._by_name and self._pack.id == self._pack.base:
                    what = "phrase, term, rule or table"
                    self._edition.problems.append(unused_name(name, self._by_name, what))
            yield heading.text, topics

    def phrases_in(self, rules: object) -> list[Phrase]:
        """The phrases that rules perform or speak of, in written order."""
        named = (
            node.phrase if isinstance(node, Call) else node.verb
            for node in walk(rules)
            if isinstance(node, Call | Pattern)
        )
        phrases = self._pack.phrases
        return [phrases[name] for name in dict.fromkeys(named) if name in phrases]

    def phrases_behind(self, rules: object) -> list[Phrase]:
        """Those too that the phrases rely on, each straight after the first that needs it."""
        found: dict[str, Phrase] = {}
        pending = self.phrases_in(rules)[::-1]
        while pending:
            phrase = pending.pop()
            if phrase.id not in found:
                found[phrase.id] = phrase
                pending += self.phrases_in(phrase.routine)[::-1]
        return list(found.values())

    def _items_of(self, topic: Topic) -> list[Item]:
        selection, items = self._edition.selection, self.items
        if isinstance(topic, str):
            return self._overview(topic) if topic == "values" or selection.wants(topic) else []
        if isinstance(topic, Sort):
            return items.table(topic)
        if not (selection.shows(topic.presence) and selection.wants(topic.id)):
            return []
        if isinstance(topic, Phrase):
            return [items.phrase(topic)]
        return [items.term(topic) if isinstance(topic, Term) else items.rule(topic)]

    def _overview(self, name: str) -> list[Item]:
        items, game = self.items, self._pack.game
        match name:
            case "components":
                return items.components()
            case "play":
                return items.routine("", game.play)
            case "scoring":
                return items.routine("", game.scoring) + items.outcome()
            case "defaults":
                return items.defaults()
            case _:
                return items.values()

    @cached_property
    def _by_name(self) -> dict[str, list[Topic]]:
        """A verb stands for all its phrases. Later spellings win, so a whole head is exact."""
        pack = self._pack
        names: dict[str, list[Topic]] = {}
        for phrase in pack.phrases.values():
            for name in {fold(phrase.verb), fold(phrase.verb).partition(" ")[0]}:
                names.setdefault(name, []).append(phrase)
        spellings: list[tuple[str, Topic]] = [(t.word, t) for t in pack.terms.values()]
        names = {fold(word): [term] for word, term in spellings} | names
        spellings = [(name, s) for s in pack.sorts.values() for name in (s.name, s.plural)]
        spellings += [(rule.id, rule) for rule in (*pack.setup, *pack.rules)]
        spellings += [*pack.terms.items(), *pack.phrases.items()]
        spellings += [(name, name) for name in OVERVIEWS]
        return names | {fold(name): [topic] for name, topic in spellings}
