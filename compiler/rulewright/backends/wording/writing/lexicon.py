"""A pack's own words, in the forms that sentences need."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from rulewright import english
from rulewright.backends.wording.writing.marks import (
    base_form,
    capital,
    head_of,
    icon,
    looks_plural,
)
from rulewright.english import fold
from rulewright.model.expressions import Contents, Local, Named, Players, TermUse
from rulewright.model.pack import Entry, Pack, Term
from rulewright.model.statements import Treat, blocks
from rulewright.model.walk import find, walk

_HABITS = ("_prepositions", "_treated_by_player")  # whatever goes through all the pack's rules
_COMMON_VERBS = (
    "add|advance|build|choose|discard|draw|gain|give|keep|lay|lose|move|pass|pay|place|play|put|"
    "receive|remove|replace|resolve|return|reveal|roll|score|send|shuffle|spend|take|turn"
)


@dataclass(frozen=True)
class Word:
    singular: str
    plural: str

    @property
    def mass(self) -> bool:
        """Like water: `less` of it and not `fewer`, and never `a` before it."""
        return self.singular == self.plural

    def form(self, plural: bool) -> str:
        return self.plural if plural else self.singular


def either(choices: list[Word], joiner: str = "or") -> Word:
    return Word(
        english.series([word.singular for word in choices], joiner),
        english.series([word.plural for word in choices], joiner),
    )


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._personal: dict[str, bool] = {}

    @cached_property
    def _entries(self) -> dict[tuple[str, str], Entry]:
        return {(s.name, e.id): e for s in self.pack.sorts.values() for e in s.entries}

    @cached_property
    def _icons(self) -> dict[str, str]:
        """The name of the icon for each spelling of a resource or a piece."""
        pieces = [sort for sort in self.pack.sorts.values() if sort.category == "piece"]
        named = [
            *((kind.name, kind.plural) for sort in pieces for kind in sort.entries),
            *((sort.name, sort.plural) for sort in pieces),
            *((resource.name, resource.plural) for resource in self.pack.resources.values()),
        ]
        icons = {form: name for name, plural in named for form in (plural, name) if form}
        cards = {card.name for card in self.pack.cards}
        return {capital(f): name for f, name in icons.items() if capital(f) not in cards} | icons

    @cached_property
    def _iconic(self) -> re.Pattern[str]:
        spellings = "|".join(map(re.escape, sorted(self._icons, key=len, reverse=True)))
        return re.compile(rf"(?<![\w{{])(?:{spellings or '(?!)'})(?![\w}}])")

    @cached_property
    def further_verb(self) -> re.Pattern[str]:
        """Matches just before each verb but the first in a designer's own words."""
        own = {phrase.verb.split()[0] for phrase in self.pack.phrases.values()}
        verbs = "|".join([_COMMON_VERBS, *map(re.escape, sorted(own))])
        return re.compile(rf"(?:\band|\bor|\bthen|,) (?=(?:{verbs})\b(?! of\b))")

    @cached_property
    def _prepositions(self) -> dict[str, str]:
        """Whether the pack's own rules put things `in` or `on` each sort of place."""
        uses: Counter[tuple[str, str]] = Counter()
        for node in walk([routine.body for routine in self.pack.routines]):
            place = node.place if isinstance(node, Contents) else getattr(node, "destination", None)
            if place is not None and (word := getattr(node, "preposition", "")) in ("in", "on"):
                uses.update((sort, word) for sort in place.type.sorts)
        return {sort: word for (sort, word), _ in reversed(uses.most_common())}

    @cached_property
    def _treated_by_player(self) -> set[str]:
        """The terms that some rule replaces for one player and not for another."""
        found, pending = set(), [routine.body for routine in self.pack.routines]
        while pending:
            for statement in pending.pop():
                pending += blocks(statement)
                if isinstance(statement, Treat):
                    whose = statement.pattern.variables[0]
                    if any(local.variable == whose for local in find(statement, Local)):
                        found.add(statement.pattern.verb)
        return found

    def habits(self, asked: Collection[str] = ()) -> dict[str, list[object]]:
        """What one card's words take from other cards' rules: those asked for, or used so far."""
        found = (name for name in _HABITS if name in asked or name in vars(self))
        learnt = {name: getattr(self, name) for name in found}
        return {k: sorted(v.items() if isinstance(v, dict) else v) for k, v in learnt.items()}

    def within(self, sorts: tuple[str, ...]) -> str:
        if {self.category(sort) for sort in sorts} & {"part", "card", "piece", "track"}:
            return "on"
        return self._prepositions.get(sorts[0], "in") if sorts else "in"

    def illustrate(self, text: str) -> str:
        """A designer's own words, with icons on the resources and pieces that they name."""
        return self._iconic.sub(lambda found: icon(found[0], self._icons[found[0]]), text)

    def singular(self, word: str) -> str:
        return self._icons.get(word) or base_form(word)

    def category(self, sort: str) -> str:
        return self.pack.sorts[sort].category if sort in self.pack.sorts else sort

    def is_pile(self, sort: str) -> bool:
        return sort in self.pack.sorts and self.pack.sorts[sort].pile

    def resource(self, name: str) -> Word:
        resource = self.pack.resources.get(name)
        return _pictured(name, resource.plural) if resource else self.coined(name)

    def sort(self, name: str) -> Word:
        sort = self.pack.sorts.get(name)
        if sort is None:
            return Word(name, english.plural(name))
        if sort.category == "piece":
            return _pictured(sort.name, sort.plural)
        return Word(sort.name, sort.plural)

    def sorts(self, names: tuple[str, ...]) -> Word:
        if 0 < len(names) <= 3:
            return either([self.sort(name) for name in names])
        categories = {self.category(name) for name in names}
        shared = categories.pop() if len(categories) == 1 else "thing"
        return self.coined("place" if shared in ("row", "part") else shared)

    def kind(self, named: Named) -> Word:
        """What copies of a card, or pieces of one kind, are called."""
        entry = self._entries.get((named.sort, named.id))
        name = entry.name if entry else named.id
        if self.category(named.sort) == "piece":
            return _pictured(name, entry.plural if entry else english.plural(name))
        sort = self.sort(named.sort)
        return Word(f"{name} {sort.singular}", f"{name} {sort.plural}")

    def name(self, named: Named) -> str:
        """A thing or a kind by name, with the article that it needs."""
        entry = self._entries.get((named.sort, named.id))
        name = entry.name if entry else named.id
        category = self.category(named.sort)
        if category == "piece":
            return icon(name, name)
        if category == "track":
            return f"the {name.removesuffix(' track')} track"
        is_common = name.rpartition(" ")[2].islower() and not fold(name).startswith("the ")
        return f"the {name}" if is_common else name

    def coined(self, name: str) -> Word:
        """Both forms of a name that was declared in only one."""
        head, tail = head_of(name.removeprefix("the "))
        if looks_plural(head):
            *first, last = head.split()
            return Word(" ".join([*first, self.singular(last)]) + tail, head + tail)
        return Word(head + tail, english.plural(head) + tail)

    def is_personal(self, term: Term) -> bool:
        """Whether a term's value depends on whose it is."""
        if term.id in self._treated_by_player and not term.slots:
            return True
        if term.id not in self._personal:
            self._personal[term.id] = False  # while it is worked out, should it name itself
            uses = 0
            for node in walk(term.formula.value):
                whose, weight = node, 1
                if isinstance(node, Players):
                    whose, weight = node.start, -1
                elif isinstance(node, TermUse) and not self.is_personal(self.pack.terms[node.term]):
                    whose, weight = node.subject, -1  # handed on, but never read
                if isinstance(whose, Local) and whose.variable == term.formula.parameters[0]:
                    uses += weight
            self._personal[term.id] = uses > 0
        return self._personal[term.id]


def _pictured(name: str, plural: str) -> Word:
    return Word(icon(name, name), icon(plural, name))
