"""What the names after `--only` stand for."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from rulewright.diagnostics import nearest
from rulewright.english import series, slug
from rulewright.model.pack import Pack


class Chosen(NamedTuple):
    ids: frozenset[str]
    modules: tuple[str, ...]


class NoSuchName(LookupError):
    """Its message says what there is."""


def chosen(pack: Pack, names: Iterable[str], modules_first: bool) -> Chosen:
    """An id is its card; a name or a kind, all its cards. A sheet's other entries count too."""
    meanings = _meanings(pack)
    kinds = (sort for sort in pack.sorts.values() if sort.category == "card")
    of_cards = {slug(name) for kind in kinds for name in (kind.name, kind.plural)}
    of_cards.update(slug(name) for card in pack.cards for name in (card.id, card.name))
    modules = {slug(n): id for id, module in pack.modules.items() for n in (module.name, id)}
    ids: set[str] = set()
    found: dict[str, None] = {}
    for name in names:
        if slug(name) in modules and (modules_first or slug(name) not in of_cards):
            found[modules[slug(name)]] = None
        elif slug(name) in meanings:
            ids |= meanings[slug(name)]
        else:
            match = nearest(slug(name), [*modules, *meanings])
            hint = f'Did you mean "{match}"?' if match else what_there_is(pack)
            raise NoSuchName(f'{pack.id} has no card, kind or module "{name}". {hint}')
    return Chosen(frozenset(ids | brought_by(pack, found)), tuple(found))


def brought_by(pack: Pack, modules: Collection[str]) -> set[str]:
    """Not their phrases and terms, which are printed if a rule leads to them."""
    entries = (entry for sort in pack.sorts.values() for entry in sort.entries)
    brought = {entry.id for entry in entries if entry.presence.module in modules}
    return brought | {r.id for r in (*pack.rules, *pack.setup) if r.presence.module in modules}


def what_there_is(pack: Pack) -> str:
    kinds = [s.plural for s in pack.sorts.values() if s.category == "card" and s.entries]
    said = [f"Its modules are {series(list(pack.modules))}."] * bool(pack.modules)
    said += [f'It has {series(kinds)}, which "rulewright show" lists.'] * bool(kinds)
    return " ".join(said) or "It has no cards and no modules."


def _meanings(pack: Pack) -> dict[str, set[str]]:
    meanings: dict[str, set[str]] = {}
    for sort in pack.sorts.values():
        for entry in sort.entries:
            for name in (entry.name, sort.name, sort.plural):
                meanings.setdefault(slug(name), set()).add(entry.id)
    for phrase in pack.phrases.values():
        meanings.setdefault(slug(phrase.verb), set()).add(phrase.id)
    rules = (rule.id for rule in (*pack.rules, *pack.setup))
    for id in (*rules, *pack.values, *pack.terms, *pack.phrases, *(c.id for c in pack.cards)):
        meanings[slug(id)] = {id}
    return meanings
