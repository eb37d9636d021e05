"""Which phrases and terms a printed rule names, so that a sheet lists those and no others."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import NamedTuple

from rulewright.backends.print import basis_marks
from rulewright.backends.print.basis_marks import Claim
from rulewright.backends.print.content import Item
from rulewright.backends.print.printing import Printing
from rulewright.english import fold
from rulewright.model.expressions import Constant, TermUse
from rulewright.model.pack import Entry, Phrase, Rule, Sort, Term, is_a_title
from rulewright.model.statements import Call, Pattern, Shortfall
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


class _Use(NamedTuple):
    keyword: Keyword
    is_performed: bool  # or read, and not just forbidden, awaited or replaced


class Keywords:
    def __init__(self, printing: Printing, hidden: Collection[Key]) -> None:
        self._printing = printing
        self._hidden = hidden
        self._sources = basis_marks.Sources(printing.pack)
        self._behind: dict[Key, tuple[list[Claim], list[_Use]]] = {}

    def noted(self, item: Item, rules: object) -> Item:
        """The item with the keywords that it names, and with the notes of those that it does not.

        A keyword that goes unnamed is part of the item, so what it relies on may be named instead.
        """
        spoken = fold(replace(item, title="", tags="", marks=()).prose())
        named: dict[Key, None] = {}
        unnamed: dict[Key, list[Claim]] = {}
        pending = self._used_in(rules)[::-1]
        while pending:
            keyword, is_performed = pending.pop()
            key = key_of(keyword)
            if key in named or key in unnamed:
                continue
            if key not in self._hidden and self._needs_an_entry(keyword, spoken):
                named[key] = None
            elif is_performed:
                if key not in self._behind:
                    rule = rule_of(keyword)
                    claims = self._sources.of(keyword.provenance, rule)
                    self._behind[key] = claims, self._used_in(rule)
                unnamed[key], further = self._behind[key]
                pending += further[::-1]
        return _with_claims(replace(item, keywords=tuple(named)), chain(*unnamed.values()))

    def _needs_an_entry(self, keyword: Keyword, spoken: str) -> bool:
        if isinstance(keyword, Term):
            is_quoted = f"{fold(keyword.word)} (usually" in spoken
            if is_quoted and isinstance(keyword.formula.value, Constant):
                return False
            is_explained = keyword.says and f": {fold(keyword.says.strip(' .'))}" in spoken
            return not is_explained and is_named(keyword.word, spoken)
        if keyword.reminder:
            return True
        if not is_a_title(keyword.says) and is_named(keyword.says, spoken):
            return bool(keyword.text)
        return is_named(keyword.id, spoken) or is_named(keyword.says, spoken)

    def _used_in(self, rules: object) -> list[_Use]:
        shows = self._printing.selection.shows
        return [use for use in self._each_use(rules) if shows(use.keyword.presence)]

    def _each_use(self, rules: object) -> Iterator[_Use]:
        pack = self._printing.pack
        by_default: set[int] = set()  # what the pack's defaults add is printed with them
        for node in walk(rules):
            if isinstance(node, Shortfall) and not node.stated:
                by_default.update(map(id, walk(node.body)))
            elif id(node) in by_default:
                continue
            elif isinstance(node, Call):
                yield _Use(pack.phrases[node.phrase], True)
            elif isinstance(node, TermUse):
                yield _Use(pack.terms[node.term], True)
            elif isinstance(node, Pattern):
                spoken_of = filter(None, [pack.phrases.get(node.verb), pack.terms.get(node.verb)])
                yield from (_Use(keyword, False) for keyword in spoken_of)


def _with_claims(item: Item, found: Iterable[Claim]) -> Item:
    claims = list(found)
    borrowed = (replace(note, part="", borrowed=True) for note in basis_marks.notes(claims))
    item = replace(item, notes=tuple(dict.fromkeys([*item.notes, *borrowed])))
    if any(mark.startswith(basis_marks.NAMES["stand-in"]) for mark in item.marks):
        return item
    invented = (c._replace(part="in part") for c in claims if c.basis == "stand-in")
    return replace(item, marks=item.marks + basis_marks.marks(invented))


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
