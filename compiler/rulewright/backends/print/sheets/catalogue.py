"""Finds a pack's items: by the names in its `print:` section, and by what names what."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from rulewright.backends.print.basis_marks import is_unknown
from rulewright.backends.print.content import Item
from rulewright.backends.print.look import Sections
from rulewright.backends.print.look_reader import unused_name
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.component_tables import Tables
from rulewright.backends.print.sheets.items import Items
from rulewright.backends.print.sheets.keywords import Key, Keyword, Keywords, Topic, key_of
from rulewright.backends.print.sheets.like_cards import as_one_row
from rulewright.backends.wording.text import plain
from rulewright.english import fold
from rulewright.model.expressions import TermUse
from rulewright.model.pack import Entry, Phrase, Sort, Term
from rulewright.source.nodes import Scalar

_OVERVIEWS = ("components", "play", "scoring", "defaults", "values")
_YIELDING = ("places", "phases", "keywords")  # overviews whose names a pack's own take over
_BRIEF = 80  # characters
_FEWEST_FOR_A_TABLE = 3  # of cards with no rule, beside some that have one


class Catalogue:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = pack = printing.pack
        fields = {fold(name) for sort in pack.sorts.values() for name in sort.fields}
        numbers = [*pack.markers, *pack.resources, *(r.plural for r in pack.resources.values())]
        elsewhere = fields.union(map(fold, numbers))
        others = [name for name in printing.look.hide if fold(name.text) not in elsewhere]
        self._hidden = set(map(key_of, self._named(others)))
        self._hidden.update(key_of(sort) for sort in pack.sorts.values() if printing.hides(sort))
        self._keywords = Keywords(printing, self._hidden)
        self._tables = Tables(printing)
        phases = (one for one in self._named(printing.look.phases) if isinstance(one, Phrase))
        numbered = {phase.id: number for number, phase in enumerate(phases, 1)}
        self.items = Items(printing, self._keywords, numbered)
        self._made: dict[Key, list[Item]] = {}

    def items_of(self, topics: Iterable[Topic]) -> tuple[Item, ...]:
        """Leaves out whatever is hidden, or is not on this table."""
        shown = (topic for topic in topics if not self.hides(topic))
        return tuple(item for topic in shown for item in self._items_of(topic))

    def hides(self, topic: Topic) -> bool:
        return key_of(topic) in self._hidden

    def is_asked_for(self, topic: Topic) -> bool:
        """A table leaves out for itself the rows that are not."""
        selection = self._printing.selection
        if isinstance(topic, str):
            return topic == "values" or selection.wants(topic)
        return isinstance(topic, Sort) or selection.wants(topic.id)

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
        """As a table of their fields, unless they have rules too long for one.

        Under a heading that gives their modules and a field, `grouped_by`, they repeat neither.
        """
        if sort.category == "track":
            return [item for track in entries for item in self._items_of(track)]
        ruled = [entry for entry in entries if _has_a_rule(entry, sort)]
        if sort.category == "row" and all(map(self._is_brief, ruled)):
            ruled = []
        bare = [entry for entry in entries if not (ruled and _has_a_rule(entry, sort))]
        if ruled and len(bare) < _FEWEST_FOR_A_TABLE:
            ruled, bare = list(entries), []
        rows = [self.items.entry(e, [grouped_by or ""], grouped_by is None) for e in ruled]
        rules = [entry.effects for entry in bare]
        tables = [self._keywords.noted(table, rules) for table in self._tables.entries(sort, bare)]
        return as_one_row(rows, self._rows_by_name) + tables

    def behind(
        self, items: Iterable[Item], leads_on: Callable[[Keyword], bool] = lambda keyword: True
    ) -> list[Keyword]:
        """The keywords that items name, and those that these name, each after the first to."""
        found: dict[Key, Keyword] = {}
        pending = [key for item in items for key in item.keywords][::-1]
        while pending:
            if (key := pending.pop()) not in found:
                pack, (type, id) = self._pack, key
                keyword = found[key] = pack.phrases[id] if type == "Phrase" else pack.terms[id]
                if leads_on(keyword):
                    pending += [k for item in self.items_of([keyword]) for k in item.keywords][::-1]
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
        if (key := key_of(topic)) not in self._made:
            self._made[key] = self._make(topic)
        return self._made[key]

    def _make(self, topic: Topic) -> list[Item]:
        selection, items = self._printing.selection, self.items
        if isinstance(topic, str):
            return self._overview(topic)
        if isinstance(topic, Sort):
            shown = (entry for entry in topic.entries if selection.shows(entry.presence))
            wanted = [e for e in shown if selection.wants(topic.name, topic.plural, e.id)]
            if topic.category == "place":
                return items.place(topic) if wanted else []
            return self.entries(topic, wanted)
        if not selection.shows(topic.presence):
            return []
        if isinstance(topic, Entry):
            rules = [space.effects for space in topic.parts]
            return [self._keywords.noted(table, rules) for table in self._tables.track(topic)]
        if isinstance(topic, Phrase):
            return [items.phrase(topic)]
        return [items.term(topic) if isinstance(topic, Term) else items.rule(topic)]

    def _overview(self, name: str) -> list[Item]:
        items, pack = self.items, self._pack
        match name:
            case "components":
                return self._tables.components()
            case "places":
                places = (sort for sort in pack.sorts.values() if sort.category == "place")
                numbers = [*map(items.number, pack.resources.values())]
                numbers += map(items.number, pack.markers.values())
                return as_one_row([*self.items_of(places), *chain(*numbers)], {})
            case "play":
                return items.play()
            case "phases":
                return items.phases()
            case "scoring":
                return items.scoring(self.score_term())
            case "defaults":
                return items.defaults()
            case "values":
                return self._tables.values()
        return []  # which keywords there are is for whoever arranges the rest

    @cached_property
    def _rows_by_name(self) -> dict[str, str]:
        tables = (sort for sort in self._pack.sorts.values() if sort.category in ("row", "place"))
        return {row.name: table.name for table in tables for row in table.entries}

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
        spellings = [(name, name) for name in _YIELDING if name not in names]
        spellings += [(rule.id, rule) for rule in (*pack.setup, *pack.rules)]
        spellings += [(name, s) for s in pack.sorts.values() for name in (s.name, s.plural)]
        spellings += [
            (name, track) for track in self.tracks() for name in (track.id, f"{track.id} track")
        ]
        spellings += [*pack.terms.items(), *pack.phrases.items()]
        spellings += [(name, name) for name in _OVERVIEWS]
        return names | {fold(name): [topic] for name, topic in spellings}


def _has_a_rule(entry: Entry, sort: Sort) -> bool:
    effects = (field.name for field in sort.fields.values() if "effect" in field.role)
    is_missing = any(is_unknown(entry, name) for name in effects)
    return bool(entry.effects or entry.text or entry.reminder or is_missing)
