"""Which cards an edit of the pack cannot have touched, so that their last check still stands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import is_
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.declarations import entries
from rulewright.check.symbols import Symbols
from rulewright.compose import sections
from rulewright.diagnostics import Span
from rulewright.english import ARTICLES, fold
from rulewright.model import expressions as e
from rulewright.model.pack import Entry, Sort
from rulewright.model.walk import LEAVES, find
from rulewright.source.nodes import Mapping, Node, Scalar, items_of, lookup, pairs_of, same
from rulewright.source.shifting import Moves, has_only_moved
from rulewright.syntax.vocabulary import split

# No card's check reads these sections, nor the values of these keys of a declaration.
_UNREAD_SECTIONS = frozenset({"print", "game", "setup", "rules", "strategies", "name", "about"})
_UNREAD_KEYS = frozenset({"start", "count", "each player", "name", "about", "note", "basis"})
# A card's check reads these only if its rule names the entry.
_READ_BY_NAME = frozenset({"limit", "capacity", "from", "to", *sections.MEMBERS.values()})
_PLAIN = tuple(one for one in LEAVES if one is not Span)
_DEFINITIONS = ("values", "terms", "phrases")


class Sparing:
    """Checks the cards of `symbols`, given those that were found sound under `earlier`."""

    def __init__(self, symbols: Symbols, earlier: Sparing | None) -> None:
        self._symbols = symbols
        self.sound: dict[str, Entry] = {}  # by id
        self._earlier = earlier._symbols if earlier else symbols
        self._known = earlier.sound if earlier else {}
        self._moves: Moves = {}
        self._names: set[str] = set()  # of all that has changed, and that a rule can name
        if self._known and not self._compare():
            self._known = {}
        self._stems = {_stem(name) for name in self._names}

    def __call__(
        self, symbols: Symbols, sort: Sort, written: Sequence[entries.Written]
    ) -> list[Entry]:
        if sort.category != "card":
            return entries.each(symbols, sort, written)
        cards = []
        for id, span, node in written:
            said = len(symbols.diagnostics)
            card = self._spared(sort, id, node) or entries.entry(symbols, sort, id, span, node)
            if len(symbols.diagnostics) == said:
                self.sound[id] = card
            cards.append(card)
        return cards

    def _spared(self, sort: Sort, id: str, node: Mapping) -> Entry | None:
        card, place = self._known.get(id), (sort.plural, id)
        old, new = self._earlier.document, self._symbols.document
        if card is None or old.changed_by.get(place) != new.changed_by.get(place):
            return None
        was, now = (yaml_values.mapping(one.root, sort.plural) for one in (old, new))
        pairs = ((was.entries.get(id), node), (was.keys.get(id), now.keys[id]))
        moves: Moves = {}
        if not all(one == other or has_only_moved(one, other, moves) for one, other in pairs):
            return None
        if self._stems and self._may_name_a_change(card, node):
            return None
        kept: Entry = moved(card, self._moves | moves) if moves or self._moves else card
        return kept

    def _may_name_a_change(self, card: Entry, node: Mapping) -> bool:
        text = fold(" ".join(_texts(node)))
        if any(stem in text for stem in self._stems):
            return True
        # A die is used without being named.
        has_values = not self._names.isdisjoint(self._earlier.values)
        return has_values and any(one.name in self._names for one in find(card, e.Constant))

    def _compare(self) -> bool:
        """Notes what has changed. False if that may bear on any card at all."""
        old, new = self._earlier, self._symbols
        was, now = old.document, new.document
        if (was.layers, was.formats, was.variants) != (now.layers, now.formats, now.variants):
            return False
        if [s.per_player for s in old.sorts.values()] != [s.per_player for s in new.sorts.values()]:
            return False
        for section in (old.root.entries.keys() | new.root.entries.keys()) - _UNREAD_SECTIONS:
            before, after = lookup(old.root, section), lookup(new.root, section)
            if sections.holds_cards(section):
                self._note_cards(before, after)
            elif section in sections.DECLARATIONS:
                if not self._note_entries(section, before, after):
                    return False
            elif before != after:  # a card's model holds rules from the defaults, with their lines
                moves = self._moves if section == "defaults" else {}
                if not has_only_moved(before, after, moves):
                    return False
        self._note_definitions()
        return True

    def _note_cards(self, before: Node | None, after: Node | None) -> None:
        old, new = self._earlier, self._symbols
        ids = {key.text for one in (before, after) for key, _ in pairs_of(one)}
        flipped = (old.single_cards ^ new.single_cards) | (
            old.per_player_cards ^ new.per_player_cards
        )
        for id in ids:
            cards = lookup(before, id), lookup(after, id)
            names = [lookup(card, "name") for card in cards]
            if None in cards or id in flipped or not same(*names):
                self._names.update([id, *(name.text for name in names if isinstance(name, Scalar))])

    def _note_entries(self, section: str, before: Node | None, after: Node | None) -> bool:
        was, now = ([key.text for key, _ in pairs_of(one)] for one in (before, after))
        if was != now:
            return False
        for id in now:
            old, new = lookup(before, id), lookup(after, id)
            if same(old, new):
                continue
            keys = {key.text for one in (old, new) for key, _ in pairs_of(one)}
            changed = {key for key in keys if not same(lookup(old, key), lookup(new, key))}
            if section in _DEFINITIONS or changed & _READ_BY_NAME:
                members = sections.MEMBERS.get(section, "")
                inner = (
                    key.text for one in (old, new) for key, _ in pairs_of(lookup(one, members))
                )
                self._names.update([id, *inner])
            if section not in _DEFINITIONS and not changed <= _UNREAD_KEYS | _READ_BY_NAME:
                return False
        return True

    def _note_definitions(self) -> None:
        """Of a term or a phrase, a rule sees only the type that it gives."""
        old, new = (_types(symbols) for symbols in (self._earlier, self._symbols))
        self._names.update(id for id in new if old.get(id) != new[id])
        if self._names:
            self._names.update(_texts(lookup(self._symbols.root, "defaults", "spellings")))


def _types(symbols: Symbols) -> dict[str, object]:
    terms = {
        id: one.checked and one.checked.formula.value.type for id, one in symbols.terms.items()
    }
    return terms | {id: one.checked and [one.checked.result] for id, one in symbols.phrases.items()}


def _stem(name: str) -> str:
    """What each spelling of a name has in it: the start of its longest word."""
    own = " ".join(part.partition("{")[0] for part in name.split("}"))
    words = [word for word in split(own.replace("-", " ")) if word not in ARTICLES]
    longest = max(words, key=len, default="")
    return longest[: max(2, len(longest) - 2)]


def _texts(node: Node | None) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield node.text
    else:
        for inner in node.entries.values() if isinstance(node, Mapping) else items_of(node):
            yield from _texts(inner)


def moved(node: Any, moves: Moves) -> Any:
    """A part of the model, on its new lines. What has not moved stays the same object."""
    if isinstance(node, Span):
        line = moves.get((node.file, node.line), node.line)
        return node if line == node.line else Span(node.file, line, node.column, node.length)
    named = node if isinstance(node, dict) else None if isinstance(node, tuple) else vars(node)
    old = node if named is None else named.values()
    new = [part if isinstance(part, _PLAIN) else moved(part, moves) for part in old]
    if all(map(is_, old, new)):
        return node
    if named is None:
        return tuple(new)
    return dict(zip(named, new, strict=True)) if named is node else type(node)(*new)
