"""Sets aside a designer's words when a variant changes something that their rule relies on.

Composing has done so for a change to the rule itself. What it relies on shows only in the model.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeVar

from rulewright.compose.document import Change, Document
from rulewright.compose.variants import outdated_words
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold
from rulewright.model.expressions import ByPlayers, Constant, TermUse
from rulewright.model.pack import Entry, Pack, Phrase, Rule, Term, is_a_title
from rulewright.model.statements import Call
from rulewright.model.walk import walk
from rulewright.source.nodes import Mapping, Scalar, lookup

Definition = TypeVar("Definition", Phrase, Term, Rule)

_SHARED = ("values", "terms", "phrases")


def without_stale_words(pack: Pack, document: Document, diagnostics: list[Diagnostic]) -> Pack:
    if not any(section in _SHARED for section, _ in document.rule_changes):
        return pack
    judge = _Judge(pack, document, diagnostics)
    return replace(
        pack,
        sorts={
            name: replace(sort, entries=tuple(judge.card(sort.plural, e) for e in sort.entries))
            if sort.category == "card"
            else sort
            for name, sort in pack.sorts.items()
        },
        terms={id: judge.definition("terms", term) for id, term in pack.terms.items()},
        phrases={id: judge.definition("phrases", one) for id, one in pack.phrases.items()},
        rules=tuple(judge.definition("rules", rule) for rule in pack.rules),
        setup=tuple(judge.definition("setup", step) for step in pack.setup),
    )


class _Judge:
    def __init__(self, pack: Pack, document: Document, diagnostics: list[Diagnostic]) -> None:
        self._pack = pack
        self._document = document
        self._diagnostics = diagnostics

    def card(self, section: str, card: Entry) -> Entry:
        if card.reminder and self._is_stale((section, card.id, "reminder"), card.effects, card):
            card = replace(card, reminder="")
        if not card.text:
            return card
        path = (section, card.id, "text")
        by_effect = isinstance(lookup(self._document.root, *path), Mapping)
        kept = {
            part: words
            for part, words in card.text.items()
            if not self._is_stale((*path, *[part] * by_effect), card.effects.get(part), card)
        }
        return replace(card, text=kept or None)

    def definition(self, section: str, found: Definition) -> Definition:
        rule, keys = _body(found), ("says", "text", "reminder")
        stale: dict[str, Any] = {
            key: "" for key in keys if self._is_stale((section, found.id, key), rule)
        }
        return replace(found, **stale)

    def _is_stale(self, path: tuple[str, ...], rule: object, card: Entry | None = None) -> bool:
        words = lookup(self._document.root, *path)
        if not isinstance(words, Scalar):
            return False
        section, owner, key = path[:3]
        # A phrase's short `says` stands for its name, and the sheet still has its rule.
        is_a_name = (section, key) == ("phrases", "says") and is_a_title(words.text)
        replaces_the_rule = key != "reminder" and not is_a_name
        own_values = (card and card.named_values) or {}
        for place in self._relied_on(rule, words.text):
            if place[0] != "values":
                matters = replaces_the_rule
            else:
                matters = place[1] not in own_values and outdated_words.is_outdated_by(
                    place[1], words.text, replaces_the_rule
                )
            if matters and (change := self._unseen(place, words)):
                warning = outdated_words.warning(key, owner, change.span, words.span)
                self._diagnostics.append(warning)
                return True
        return False

    def _unseen(self, place: tuple[str, str], words: Scalar) -> Change | None:
        changes = self._document.rule_changes.get(place, [])
        return next((one for one in changes if words.span.file not in one.known_in), None)

    def _relied_on(self, rule: object, words: str) -> Iterator[tuple[str, str]]:
        """All but the terms and phrases that the words name, since readers look those up."""
        spoken, seen, rules = fold(words), set(), [rule]
        for body in rules:  # grows as definitions are met
            for node in walk(body):
                if isinstance(node, Constant | ByPlayers) and node.name:
                    yield "values", node.name
                used: Phrase | Term
                if isinstance(node, Call):
                    section, used = "phrases", self._pack.phrases[node.phrase]
                elif isinstance(node, TermUse):
                    section, used = "terms", self._pack.terms[node.term]
                else:
                    continue
                if (section, used.id) not in seen and not _is_named(used, spoken):
                    seen.add((section, used.id))
                    rules.append(_body(used))
                    yield section, used.id


def _body(definition: Phrase | Term | Rule) -> object:
    return definition.formula if isinstance(definition, Term) else definition.routine


def _is_named(definition: Phrase | Term, spoken: str) -> bool:
    name = definition.word if isinstance(definition, Term) else definition.verb
    stems = (re.escape(word.removesuffix("s")) for word in fold(name).split())
    return bool(re.search(r"\b" + r"\w*\s+".join(stems), spoken))
