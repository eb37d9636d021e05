"""Composes a variant again after a keystroke, without going through all the cards that it adds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.compose import sections
from rulewright.compose.composition import compose
from rulewright.compose.document import Document, Part
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold
from rulewright.source.nodes import Mapping, Node, Scalar, items_of, lookup, pairs_of, same
from rulewright.source.plain_yaml import data_of


class Recomposer:
    """Called with one part after another, it gives what `compose` would for each."""

    def __init__(self) -> None:
        self._latest: Document | None = None  # unless there was something to say of it

    def __call__(self, top: Part, diagnostics: list[Diagnostic]) -> Document:
        found: list[Diagnostic] = []
        document = self._latest and _again(self._latest, top, found)
        if document is None:
            document = compose(top, found := [])
        diagnostics += found
        self._latest = None if found else document
        return document


def _again(before: Document, top: Part, found: list[Diagnostic]) -> Document | None:
    """Composes without the added cards that are as they were, and then puts those back."""
    old, added = before.origin, lookup(top.root, "add")
    if old is None or not isinstance(added, Mapping) or _footing(old) != _footing(top):
        return None
    named = {name for part in (old, top) for name in _names_outside_add(part.root)}
    busy = {
        name: _without_the_idle(cards, lookup(old.root, "add", name), named)
        for name, cards in added.entries.items()
        if sections.holds_cards(name) and isinstance(cards, Mapping)
    }
    fewer = replace(added, entries=added.entries | busy)
    root = replace(top.root, entries=top.root.entries | {"add": fewer})
    now = compose(replace(top, root=root), found)
    if not all(same(lookup(before.root, s), lookup(now.root, s)) for s in ("kinds", "modules")):
        return None
    whole, idle = dict(now.root.entries), dict[str, set[str]]()
    for name in busy:
        was, part = lookup(before.root, name), lookup(now.root, name)
        if not isinstance(was, Mapping) or not isinstance(part, Mapping):
            return None
        whole[name] = Mapping(was.entries | part.entries, part.span, was.keys | part.keys)
        idle[name] = was.entries.keys() - part.entries.keys()
    changed_by = {at: by for at, by in before.changed_by.items() if at[1] in idle.get(at[0], ())}
    changed_by |= now.changed_by
    root = replace(now.root, entries=whole)
    return replace(now, root=root, origin=top, changed_by=changed_by, changed=frozenset(changed_by))


def _footing(variant: Part) -> object:
    """What must be the same for an added card to come out the same."""
    below = [(part.files, part.roots or part.root) for part in variant.family[1:]]
    heading = {k: n for k, n in variant.root.entries.items() if k not in ("add", "change")}
    cards = [
        (section.text, list(cards.entries))
        for section, cards in pairs_of(lookup(variant.root, "add"))
        if isinstance(cards, Mapping)
    ]
    removals = heading.pop("remove", None)
    return below, heading, cards, data_of(removals), variant.formats


def _without_the_idle(cards: Mapping, were: Node | None, named: set[str]) -> Mapping:
    """The first stays, so that its section does."""
    old = were.entries if isinstance(were, Mapping) else {}
    first = next(iter(cards.entries), "")
    kept = {
        id: card
        for id, card in cards.entries.items()
        if card is not old.get(id) or id == first or fold(id) in named
    }
    return Mapping(kept, cards.span, {id: cards.keys[id] for id in kept})


def _names_outside_add(root: Mapping) -> Iterator[str]:
    """Any of them may be that of an added card, which is then changed too."""
    waiting = [lookup(root, "change"), lookup(root, "remove")]
    for node in waiting:
        if isinstance(node, Scalar):
            yield fold(node.text)
        elif isinstance(node, Mapping):
            waiting += [*node.keys.values(), *node.entries.values()]
        else:
            waiting += items_of(node)
