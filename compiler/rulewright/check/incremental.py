"""Checks a pack again after an edit. When only cards have changed, only they are checked."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, replace

from rulewright.check import entries, lints, reading
from rulewright.check.assembly import _assemble, _declared
from rulewright.check.symbols import Symbols
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.language.vocabulary import Vocabulary
from rulewright.model.pack import Entry, Pack, Sort
from rulewright.source.nodes import Mapping, Node, lookup, same

# All that the rest of a pack sees of a card, besides its id.
_OUTWARD = ("name", "count", "each player")


@dataclass(frozen=True)
class Checked:
    """The outcome for one document. `pack` lacks the lines that have errors."""

    symbols: Symbols
    pack: Pack
    findings: Counter[Diagnostic]  # counted, since two cards may inherit one mistake

    @property
    def vocabulary(self) -> Vocabulary:
        return self.symbols.vocabulary


class Rechecker:
    """Called with one document after another, it gives what `check` would for each."""

    def __init__(self) -> None:
        self.latest: Checked | None = None
        self._card_findings: dict[str, list[Diagnostic]] = {}  # of the cards checked on their own
        self._linted: Pack | None = None  # the last with no lint, if only cards have changed since

    def __call__(self, document: Document) -> tuple[Pack | None, list[Diagnostic]]:
        changed = _changed_cards(self.latest, document) if self.latest else None
        if self.latest is None or changed is None:
            symbols = _declared(document)
            self.latest = Checked(symbols, _assemble(symbols), Counter(symbols.diagnostics))
            self._card_findings, self._linted = {}, None
        else:
            self.latest = self._with_cards(self.latest, document, changed)
        pack, diagnostics = self.latest.pack, list(self.latest.findings)
        if not has_errors(diagnostics):
            diagnostics += self._lint(pack)
        diagnostics = sorted(dict.fromkeys(diagnostics), key=lambda problem: problem.span)
        return (None if has_errors(diagnostics) else pack), diagnostics

    def _lint(self, pack: Pack) -> list[Diagnostic]:
        cards = zip(self._linted.cards, pack.cards, strict=True) if self._linted else ()
        changed = [(old, new) for old, new in cards if old is not new]
        if self._linted and all(_as_boxed(old) == _as_boxed(new) for old, new in changed):
            found = list(lints.too_deep(r for _, card in changed for r in card.effects.values()))
        else:
            found = list(lints.lint(pack))
        self._linted = None if found else pack
        return found

    def _with_cards(
        self, before: Checked, document: Document, changed: dict[str, set[str]]
    ) -> Checked:
        symbols = replace(before.symbols, document=document)
        sorts, findings = dict(before.pack.sorts), before.findings.copy()
        for kind, ids in changed.items():
            cards = list(sorts[kind].entries)
            for index in [index for index, card in enumerate(cards) if card.id in ids]:
                id, sort = cards[index].id, symbols.sorts[kind]
                if id not in self._card_findings:
                    _, self._card_findings[id] = _card(before.symbols, sort, id)
                findings.subtract(self._card_findings[id])
                cards[index], self._card_findings[id] = _card(symbols, sort, id)
                findings.update(self._card_findings[id])
            sorts[kind] = replace(sorts[kind], entries=tuple(cards))
        return Checked(symbols, replace(before.pack, sorts=sorts), +findings)


def _card(symbols: Symbols, sort: Sort, id: str) -> tuple[Entry, list[Diagnostic]]:
    symbols.diagnostics = []
    section = reading.mapping(symbols.root, sort.plural)
    span, node = reading.key_span(section, id), reading.mapping(section, id)
    return entries.entry(symbols, sort, id, span, node), symbols.diagnostics


def _as_boxed(card: Entry) -> object:
    """All of a card that counting the pieces and the piles looks at."""
    return card.count, card.each_player, card.presence, card.values, card.parts


def _changed_cards(before: Checked, new: Document) -> dict[str, set[str]] | None:
    """The ids of the changed cards, by kind. None if the change may reach beyond them."""
    old = before.symbols.document
    kinds = {s.plural: s.name for s in before.pack.sorts.values() if s.category == "card"}
    if _frame(old) != _frame(new):
        return None
    changed: dict[str, set[str]] = {}
    for section, id in {key for key, _ in old.changed_by.items() ^ new.changed_by.items()}:
        if section not in kinds:
            return None
        changed.setdefault(kinds[section], set()).add(id)
    for section, node in new.root.entries.items():
        was = old.root.entries[section]
        if section not in kinds or not isinstance(was, Mapping) or not isinstance(node, Mapping):
            if was != node:
                return None
        elif (ids := _changed_ids(was, node)) is None:
            return None
        elif ids:
            changed.setdefault(kinds[section], set()).update(ids)
    return changed


def _frame(document: Document) -> object:
    root = document.root
    return document.name, document.layers, document.variants, root.span, list(root.entries)


def _changed_ids(old: Mapping, new: Mapping) -> set[str] | None:
    if list(old.entries) != list(new.entries):
        return None
    ids = set()
    for id, card in new.entries.items():
        was, old_key, key = old.entries[id], old.keys[id], new.keys[id]
        if (was is card or was == card) and (old_key is key or old_key == key):
            continue
        if old_key.span.file != key.span.file or not _looks_the_same(was, card):
            return None
        ids.add(id)
    return ids


def _looks_the_same(old: Node, new: Node) -> bool:
    return all(same(lookup(old, key), lookup(new, key)) for key in _OUTWARD)
