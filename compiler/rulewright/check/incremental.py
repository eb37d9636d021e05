"""Checks a pack again after an edit.

If only a few cards and phrases have changed, only they are checked. Otherwise all is, except for
the cards that the edit cannot have touched.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial

from rulewright.check import yaml_values
from rulewright.check.assembly import assemble, check_definitions, declare_all
from rulewright.check.declarations import definitions, entries
from rulewright.check.lints import whole_pack
from rulewright.check.mechanisms import implied
from rulewright.check.spared_cards import Sparing, moved
from rulewright.check.symbols import Symbols
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.english import ARTICLES, fold
from rulewright.model.pack import Entry, Pack, Phrase
from rulewright.model.routines import Routine
from rulewright.model.walk import find
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, lookup, pairs_of, same, text_of
from rulewright.source.shifting import Moves, has_only_moved
from rulewright.syntax.vocabulary import ATOM, Vocabulary, split

Place = tuple[str, str]  # a section, and an id in it

# All that the rest of a pack sees of a card, besides its id and its name.
OUTWARD = ("count", "each player")
_PROSE = frozenset({"name", "about", "note", "flavour", "text", "says", "print"})


@dataclass(frozen=True)
class Checked:
    """The outcome for one document. `pack` lacks the lines that have errors."""

    symbols: Symbols
    pack: Pack
    findings: Counter[Diagnostic]  # counted, since two cards may inherit one mistake
    has_new_names: bool = False  # which no rule uses, and `symbols` does not know yet

    @cached_property
    def vocabulary(self) -> Vocabulary:
        symbols = self.symbols
        return (
            declare_all(symbols.document).vocabulary if self.has_new_names else symbols.vocabulary
        )


class Rechecker:
    """Called with one document after another, it gives what `check` would for each."""

    def __init__(self) -> None:
        self.latest: Checked | None = None
        self._findings: dict[Place, list[Diagnostic]] = {}  # of what was checked on its own
        self._groundwork: list[Diagnostic] = []  # of terms and phrases, which hush their users
        self._lint = whole_pack.Linter()
        self._sparing: Sparing | None = None  # of the last whole check with sound groundwork
        self._words: set[str] | None = None  # all that rules have used; gathered on first need

    def __call__(self, document: Document) -> tuple[Pack | None, list[Diagnostic]]:
        before = self.latest
        changes = _changes(before, document) if before else None
        if before is None or changes is None or self._is_reread(before, document, changes[0]):
            self.latest = self._whole(document)
        else:
            self.latest = self._with_changes(before, document, *changes)
        pack, diagnostics = self.latest.pack, list(self.latest.findings)
        if not has_errors(diagnostics):
            diagnostics += self._lint(pack, document)
        diagnostics = sorted(dict.fromkeys(diagnostics), key=lambda problem: problem.span)
        return (None if has_errors(diagnostics) else pack), diagnostics

    def fork(self) -> Rechecker:
        """One that goes on from here, and leaves this one as it is."""
        other = copy(self)
        other._findings, other._lint = dict(self._findings), copy(self._lint)
        other._words = self._words and set(self._words)
        return other

    def _whole(self, document: Document) -> Checked:
        symbols = declare_all(document)
        for definition in (*symbols.terms.values(), *symbols.phrases.values()):
            symbols.resolve(definition)
        self._findings, self._groundwork = {}, list(symbols.diagnostics)
        self._words = None
        sparing = Sparing(symbols, self._sparing)
        pack = assemble(symbols, sparing)
        if not has_errors(self._groundwork):
            self._sparing = sparing
        return Checked(symbols, pack, Counter(symbols.diagnostics))

    def _is_reread(self, before: Checked, document: Document, changed: set[Place]) -> bool:
        """Whether a card's change of name may change how some rule reads, or what is suggested."""
        if _sections(before.symbols.document) != _sections(document) and has_errors(
            before.findings
        ):
            return True
        names = _changed_names(before.symbols.root, document.root, changed)
        if names and self._words is None:
            self._words = _words_in_rules(before.symbols)
        if self._words is None:
            return False
        for place in changed:
            self._words.update(_words_in(lookup(document.root, *place)))
        is_used = (self._words.issuperset(set(split(name)) - ARTICLES) for name in names)
        return bool(names) and (has_errors(before.findings) or any(is_used))

    def _with_changes(
        self, before: Checked, document: Document, changed: set[Place], lowered: dict[Place, Moves]
    ) -> Checked:
        symbols = replace(before.symbols, document=document)
        is_renamed = bool(_changed_names(before.symbols.root, document.root, changed))
        is_only_renamed = all(_is_alike_but_for_its_name(before, document, one) for one in changed)
        has_new_names = is_renamed or before.has_new_names
        if has_new_names and not is_only_renamed:
            symbols.vocabulary = (declare_all(document) if is_renamed else before).vocabulary
            symbols.readings, has_new_names = {}, False
        findings = before.findings.copy()
        cards = {card.id: card for card in before.pack.cards} if lowered else {}
        fresh = {place: moved(cards[place[1]], moves) for place, moves in lowered.items()}
        self._findings = {at: found for at, found in self._findings.items() if at not in lowered}
        for place in changed:
            if place not in self._findings:
                _, self._findings[place] = self._alone(before.symbols, place)
            findings.subtract(self._findings[place])
            fresh[place], self._findings[place] = self._alone(symbols, place)
            findings.update(self._findings[place])
        return Checked(symbols, _patched(before.pack, symbols, fresh), +findings, has_new_names)

    def _alone(
        self, symbols: Symbols, place: Place
    ) -> tuple[Entry | Phrase | None, list[Diagnostic]]:
        name, id = place
        section = yaml_values.mapping(symbols.root, name)
        span, node = yaml_values.key_span(section, id), yaml_values.mapping(section, id)
        symbols.diagnostics = list(self._groundwork)
        checked: Entry | Phrase | None
        if name == "phrases":
            check = partial(definitions.phrase, symbols)
            written = replace(symbols.phrases[id], node=node, span=span, check=check)
            written.state, written.checked = "waiting", None
            checked = check_definitions(symbols, {id: written}).get(id)
        else:
            checked = entries.entry(symbols, symbols.sorts[_kinds(symbols)[name]], id, span, node)
        return checked, symbols.diagnostics[len(self._groundwork) :]


def _is_alike_but_for_its_name(before: Checked, document: Document, place: Place) -> bool:
    old, new = (lookup(root, *place) for root in (before.symbols.root, document.root))
    keys = {key.text for one in (old, new) for key, _ in pairs_of(one)} - {"name"}
    return all(same(lookup(old, key), lookup(new, key)) for key in keys)


def _sections(document: Document) -> list[list[str]]:
    """Those of a variant's own file. A hint says under which of them to declare a word."""
    root = document.origin.root if document.origin else document.root
    return [list(yaml_values.mapping(root, verb).entries) for verb in ("add", "change")]


def _kinds(symbols: Symbols) -> dict[str, str]:
    """The kind of card in each section that holds cards."""
    return {symbols.sorts[name].plural: name for name in symbols.in_category("card")}


def _patched(pack: Pack, symbols: Symbols, fresh: dict[Place, Entry | Phrase | None]) -> Pack:
    sorts = dict(pack.sorts)
    for section, kind in _kinds(symbols).items():
        cards = {
            id: card
            for (at, id), card in fresh.items()
            if at == section and isinstance(card, Entry)
        }
        if cards:
            kept = tuple(cards.get(card.id, card) for card in sorts[kind].entries)
            sorts[kind] = replace(sorts[kind], entries=kept)
    phrases = {id: fresh.get(("phrases", id), pack.phrases.get(id)) for id in symbols.phrases}
    sound = {id: phrase for id, phrase in phrases.items() if isinstance(phrase, Phrase)}
    look = yaml_values.mapping(symbols.root, "print") if pack.look else None
    pack = replace(pack, sorts=sorts, phrases=sound, look=look)
    if pack.implied or len(fresh) > 1 or any(map(_may_imply, fresh.values())):
        return implied.with_implied(symbols, pack)
    return pack


def _may_imply(checked: Entry | Phrase | None) -> bool:
    return any(routine.implies for routine in find(checked, Routine))


def _changed_names(old: Mapping, new: Mapping, changed: set[Place]) -> list[str]:
    """Both the old names and the new. A card without one is called by its id."""
    pairs = (
        [text_of(lookup(root, section, id, "name")) or id.replace("-", " ") for root in (old, new)]
        for section, id in changed
    )
    return [name for was, now in pairs if was != now for name in (was, now)]


def _words_in_rules(symbols: Symbols) -> set[str]:
    words: set[str] = set()
    kinds = _kinds(symbols)
    for name, section in symbols.root.entries.items():
        cards = [card for _, card in pairs_of(section)]
        for node in cards if name in kinds else () if name in _PROSE else [section]:
            words.update(_words_in(node))
    return words


def _words_in(node: Node | None) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield from ATOM.findall(fold(node.text))
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _words_in(item)
    for key, value in pairs_of(node):
        if key.text not in _PROSE:
            yield from (*_words_in(key), *_words_in(value))


def _changes(before: Checked, new: Document) -> tuple[set[Place], dict[Place, Moves]] | None:
    """The cards and phrases that have changed, and the cards that have only moved.

    None if the change may reach beyond them.
    """
    symbols, old = before.symbols, before.symbols.document
    if _frame(old) != _frame(new):
        return None
    changed = set()
    if old.changed_by != new.changed_by:
        changed = {place for place, _ in old.changed_by.items() ^ new.changed_by.items()}
    changed = {place for place in changed if place[0] != "print"}
    lowered: dict[Place, Moves] = {}
    kinds = _kinds(symbols)
    marked = {(at.file, at.line) for one in before.findings for at in (one.span, *one.related)}
    for name, section in new.root.entries.items():
        was = old.root.entries[name]
        if name == "print":  # which only the back ends read
            continue
        if not isinstance(was, Mapping) or not isinstance(section, Mapping):
            if was != section:
                return None
        elif list(was.entries) != list(section.entries):
            return None
        else:
            for id in _changed_ids(was, section):
                moves = _moves(was, section, id) if name in kinds else None
                if moves and marked.isdisjoint(moves) and (name, id) not in changed:
                    lowered[name, id] = moves
                else:
                    changed.add((name, id))
    return (changed, lowered) if all(_is_contained(symbols, new, one) for one in changed) else None


def _moves(old: Mapping, new: Mapping, id: str) -> Moves | None:
    moves: Moves = {}
    pairs = ((old.keys[id], new.keys[id]), (old.entries[id], new.entries[id]))
    return moves if all(has_only_moved(was, now, moves) for was, now in pairs) else None


def _frame(document: Document) -> object:
    root, layers = document.root, document.layers
    return (
        document.name,
        layers,
        document.formats,
        document.variants,
        [*document.removed],
        root.span,
        [*root.entries],
    )


def _changed_ids(old: Mapping, new: Mapping) -> list[str]:
    # Tuples compare by identity first, and most entries are the very same nodes.
    return [
        id
        for id, entry in new.entries.items()
        if (entry, new.keys.get(id)) != (old.entries[id], old.keys.get(id))
    ]


def _is_contained(symbols: Symbols, new: Document, place: Place) -> bool:
    """Whether the rest of the pack would be checked just the same after this entry's change."""
    section, id = place
    was, now = (yaml_values.mapping(root, section) for root in (symbols.root, new.root))
    if id not in now.entries:
        return False
    old_key, key = yaml_values.key_span(was, id), yaml_values.key_span(now, id)
    if old_key.file != key.file:
        return False
    if section == "phrases":
        # Whether its callers print as they are typed depends on what it `says`.
        says_the_same = same(lookup(was, id, "says"), lookup(now, id, "says"))
        has_a_result = any(_can_succeed(one.entries[id]) for one in (was, now))
        return id in symbols.phrases and says_the_same and not has_a_result
    return section in _kinds(symbols) and _copies(was.entries[id]) == _copies(now.entries[id])


def _copies(card: Node) -> tuple[object, ...]:
    """Rules care whose they are and whether there is just one, and not how many."""
    count, each = (lookup(card, name) for name in OUTWARD)
    return count is None, each is None, text_of(count) in ("", "1")


def _can_succeed(phrase: Node) -> bool:
    """Its callers then depend on the type of its result."""
    return "succeed" in text_of(lookup(phrase, "does")).casefold()
