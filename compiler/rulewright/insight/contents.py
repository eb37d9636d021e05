"""Everything that a pack declares, as one flat list."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.model.pack import (
    Entry,
    Marker,
    Module,
    Pack,
    Phrase,
    Provenance,
    Resource,
    Rule,
    Sort,
    Term,
    Value,
)

Declaration = Entry | Marker | Module | Phrase | Resource | Rule | Sort | Term | Value

_SORTS = {
    "card": "kind of card",
    "piece": "piece",
    "row": "table",
    "part": "part",
    "place": "place",
}


@dataclass(frozen=True)
class Item:
    kind: str  # a card's or a row's sort, or else `phrase`, `term`, `table` and so on
    id: str
    declaration: Declaration
    is_card: bool = False

    @property
    def provenance(self) -> Provenance:
        return self.declaration.provenance


def items(pack: Pack) -> Iterator[Item]:
    """Cards first. A sort comes without its entries, which are items of their own."""
    pack = pack.as_declared
    yield from (Item(card.sort, card.id, card, is_card=True) for card in pack.cards)
    yield from (Item("phrase", name, phrase) for name, phrase in pack.phrases.items())
    yield from (Item("term", name, term) for name, term in pack.terms.items())
    yield from (Item("rule", rule.id, rule) for rule in pack.rules)
    yield from (Item("setup", step.id, step) for step in pack.setup)
    yield from (Item("value", name, value) for name, value in pack.values.items())
    for sort in pack.sorts.values():
        if sort.category in _SORTS:
            name = sort.plural if sort.category == "row" else sort.name
            yield Item(_SORTS[sort.category], name, replace(sort, entries=()))
        if sort.category in ("row", "piece", "track"):
            yield from (Item(sort.name, entry.id, entry) for entry in sort.entries)
    yield from (Item("resource", name, resource) for name, resource in pack.resources.items())
    yield from (Item("marker", name, marker) for name, marker in pack.markers.items())
    yield from (Item("module", name, module) for name, module in pack.modules.items())
