"""Finds a pack's items: by the names in its `print:` section, and by what relies on what."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from rulewright.backends.print.basis_marks import is_unknown
from rulewright.backends.print.content import Item
from rulewright.backends.print.look import Sections
from rulewright.backends.print.look_reader import unused_name
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.component_tables import Tables
from rulewright.backends.print.sheets.items import Items
from rulewright.backends.wording.text import plain
from rulewright.english import fold
from rulewright.model.expressions import TermUse
from rulewright.model.pack import Entry, Phrase, Rule, Sort, Term
from rulewright.model.statements import Call, Pattern
from rulewright.model.walk import walk
from rulewright.source.nodes import Scalar

Topic = Phrase | Term | Rule | Sort | Entry | str  # a string is one of OVERVIEWS

OVERVIEWS = ("components", "play", "scoring", "defaults", "values")
_BRIEF = 80  # characters


def key_of(topic: Topic) -> tuple[str, str]:
    """Tells topics apart far more cheaply than comparing them."""
    name = topic if isinstance(topic, str) else topic.name if isinstance(topic, Sort) else topic.id
    return type(topic).__name__, name


class Catalogue:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._tables = Tables(printing)
        self.items = Items(printing)
        fields = {fold(name) for sort in self._pack.sorts.values() for name in sort.fields}
        others = [name for name in printing.look.hide if fold(name.text) not in fields]
        self._hidden = set(map(key_of, self._named(others)))

    def items_of(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        """Leaves out whatever is not on this table."""
        shown = (topic for topic in topics if key_of(topic) not in self._hidden)
        return tuple(item for topic in shown for item in self._items_of(topic))

    def sections(self, sections: Sections) -> Iterator[tuple[str, list[Topic]]]:
        return ((heading.text, self._named(names)) for heading, names in sections)

    def tracks(self) -> list[Entry]:
        sorts = (sort for sort in self._pack.sorts.values() if sort.category == "track")
        return [track for sort in sorts for track in sort.entries]

    def score_term(self) -> list[Term]:
        """The term that the score is, if it is just one."""
        score = self._pack.game.score
        if score and isinstance(score.value, TermUse):
            return [self._pack.terms[score.value.term]]
        return []

    def entries(
        self, sort: Sort, entries: Sequence[Entry], grouped_by: str | None = None
    ) -> list[Item]:
        """As a table, unless they have rules too long for one.

        Under a heading that gives their modules and a field, `grouped_by`, they repeat neither.
        """
        if sort.category == "track":
            return [item for track in entries for item in self._tables.track(track)]
        ruled = [e for e in entries if e.effects or e.text or e.reminder or is_unknown(e, "effect")]
        if ruled and not (sort.category == "row" and all(map(self._is_brief, ruled))):
            return [self.items.entry(e, [grouped_by or ""], grouped_by is None) for e in entries]
        return self._tables.entries(sort, entries)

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

    def _is_brief(self, row: Entry) -> bool:
        texts = [self._printing.wording.effect(row, part) for part in row.effects]
        return len(texts) == 1 and len(texts[0]) == 1 and len(plain(texts[0])) < _BRIEF

    def _named(self, names: Iterable[Scalar]) -> list[Topic]:
        topics = []
        for name in names:
            topics += self._by_name.get(fold(name.text), [])
            if fold(name.text) not in self._by_name and self._pack.id == self._pack.base:
                what = "phrase, term, rule or table"
                self._printing.problems.append(unused_name(name, self._by_name, what))
        return list({key_of(topic): topic for topic in topics}.values())

    def _items_of(self, topic: Topic) -> list[Item]:
        selection, items = self._printing.selection, self.items
        if isinstance(topic, str):
            return self._overview(topic) if topic == "values" or selection.wants(topic) else []
        if isinstance(topic, Sort):
            shown = (entry for entry in topic.entries if selection.shows(entry.presence))
            wanted = [e for e in shown if selection.wants(topic.name, topic.plural, e.id)]
            return self.entries(topic, wanted)
        if not (selection.shows(topic.presence) and selection.wants(topic.id)):
            return []
        if isinstance(topic, Entry):
            return self._tables.track(topic)
        if isinstance(topic, Phrase):
            return [items.phrase(topic)]
        return [items.term(topic) if isinstance(topic, Term) else items.rule(topic)]

    def _overview(self, name: str) -> list[Item]:
        items, game = self.items, self._pack.game
        match name:
            case "components":
                return self._tables.components()
            case "play":
                return items.routine(game.play)
            case "scoring":
                terms = [items.term(term) for term in self.score_term()]
                says_nothing = any(fold(term.title) == "score" for term in terms)
                score = terms if says_nothing else items.formula("Score", game.score) + terms
                return items.routine(game.scoring) + score + items.formula("Winner", game.winners)
            case "defaults":
                return items.defaults()
            case _:
                return self._tables.values()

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
        spellings = [(rule.id, rule) for rule in (*pack.setup, *pack.rules)]
        spellings += [(name, s) for s in pack.sorts.values() for name in (s.name, s.plural)]
        spellings += [
            (name, track) for track in self.tracks() for name in (track.id, f"{track.id} track")
        ]
        spellings += [*pack.terms.items(), *pack.phrases.items()]
        spellings += [(name, name) for name in OVERVIEWS]
        return names | {fold(name): [topic] for name, topic in spellings}
