"""A pack's cards as plain facts, for a program to list and show."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from rulewright.runtime.layout import Entry, Layout, Ref, Sort


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    kind: str
    text: str
    fields: Mapping[str, Any]

    def __hash__(self) -> int:
        return hash(self.id)


class Catalogue:
    def __init__(self, layout: Layout) -> None:
        self._sorts = {sort.name: sort for sort in layout.sorts}
        self._ids = {e.attribute: e.id for sort in layout.sorts for e in sort.entries}

    def cards(self) -> dict[str, Card]:
        return {
            entry.id: Card(entry.id, entry.name, sort.name, entry.text, self._fields(sort, entry))
            for sort in self._sorts.values()
            if sort.category == "card"
            for entry in sort.entries
        }

    def _fields(self, sort: Sort, entry: Entry) -> dict[str, Any]:
        fields = {name: self._plain(one) for name, one in {**sort.blank, **entry.fields}.items()}
        for name, attribute in sort.part_fields.items():
            parts = entry.parts.get(name, ())
            fields[attribute] = [self._fields(self._sorts[name], part) for part in parts]
        return {sort.spellings.get(name, name): value for name, value in fields.items()}

    def _plain(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._plain(one) for one in value]
        if isinstance(value, dict):
            return dict(value)
        return self._ids[value.attribute] if isinstance(value, Ref) else value
