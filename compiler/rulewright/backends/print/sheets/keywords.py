"""Which phrases and terms a printed rule names, so that a sheet lists those and no others."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache

from rulewright.backends.print import basis_marks
from rulewright.backends.print.content import Item
from rulewright.backends.print.printing import Printing
from rulewright.english import fold
from rulewright.model.expressions import Constant, TermUse
from rulewright.model.pack import Entry, Phrase, Rule, Sort, Term, is_a_title
from rulewright.model.statements import Call, Pattern
from rulewright.model.walk import walk

Keyword = Phrase | Term
Topic = Keyword | Rule | Sort | Entry | str  # a string is one of the catalogue's overviews
Key = tuple[str, str]

_SMALL_WORDS = re.compile(
    "an?|the|to|of|in|on|at|by|for|from|with|into|onto|and|or|is|are|has|have|any"
    "|you|yours?|they|them|their|its?"
)


def key_of(topic: Topic) -> Key:
    """Tells topics apart far more cheaply than comparing them."""
    name = topic if isinstance(topic, str) else topic.name if isinstance(topic, Sort) else topic.id
    return type(topic).__name__, name


class Keywords:
    def __init__(self, printing: Printing, hidden: Collection[Key]) -> None:
        self._printing = printing
        self._hidden = hidden
        self._behind: dict[Key, list[Keyword]] = {}

    def noted(self, item: Item, rules: object) -> Item:
        """The item with the keywords that it names, and with the notes of those that it does not.

        A keyword that goes unnamed is part of the item, so what it relies on may be named instead.
        """
        spoken = fold(replace(item, title="", tags="", marks=()).prose())
        named, notes, seen = [], list(item.notes), set()
        pending = self._used_in(rules)[::-1]
        while pending:
            keyword = pending.pop()
            if (key := key_of(keyword)) in seen or not self._printing.selection.shows(
                keyword.presence
            ):
                continue
            seen.add(key)
            if key not in self._hidden and self._needs_an_entry(keyword, spoken):
                named.append(key)
                continue
            own = basis_marks.notes(basis_marks.claims(keyword.provenance))
            notes += [replace(note, part="", borrowed=True) for note in own]
            if key not in self._behind:
                self._behind[key] = self._used_in(rule_of(keyword))
            pending += self._behind[key][::-1]
        return replace(item, keywords=tuple(named), notes=tuple(dict.fromkeys(notes)))

    def _needs_an_entry(self, keyword: Keyword, spoken: str) -> bool:
        if isinstance(keyword, Term):
            is_quoted = f"{fold(keyword.word)} (usually" in spoken
            if is_quoted and isinstance(keyword.formula.value, Constant):
                return False
            return is_named(keyword.word, spoken)
        if keyword.reminder:
            return True
        if not is_a_title(keyword.says) and is_named(keyword.says, spoken):
            return bool(keyword.text)
        return is_named(keyword.id, spoken) or is_named(keyword.says, spoken)

    def _used_in(self, rules: object) -> list[Keyword]:
        return list({key_of(found): found for found in self._each_use(rules)}.values())

    def _each_use(self, rules: object) -> Iterator[Keyword]:
        pack = self._printing.pack
        for node in walk(rules):
            if isinstance(node, Call):
                yield pack.phrases[node.phrase]
            elif isinstance(node, TermUse):
                yield pack.terms[node.term]
            elif isinstance(node, Pattern):
                yield from filter(None, [pack.phrases.get(node.verb), pack.terms.get(node.verb)])


def rule_of(keyword: Keyword) -> object:
    return keyword.routine if isinstance(keyword, Phrase) else keyword.formula


def is_named(head: str, spoken: str) -> bool:
    """Whether folded text has the words of a head, in any form, as far as its first comma."""
    stems = _stems(head)
    return bool(head) and all(stem.search(spoken) for stem in stems)


@cache
def _stems(head: str) -> tuple[re.Pattern[str], ...]:
    words = re.findall(r"\w+", re.sub(r"\{[^{}]*\}", " ", fold(head).partition(",")[0]))
    stems = (word[: max(len(word) - 2, 3)] for word in words if not _SMALL_WORDS.fullmatch(word))
    return tuple(re.compile(rf"\b{re.escape(stem.removesuffix('y') or stem)}") for stem in stems)
