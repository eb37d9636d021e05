"""A pack's cards as rows of text, as their authors wrote them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.compose.document import Document
from rulewright.model.pack import Pack
from rulewright.source.nodes import Node, lookup, text_of
from rulewright.spreadsheets import cells
from rulewright.spreadsheets.columns import Columns

# Rare keys, which get a column only where some card has them. Any may be added by hand.
_ONLY_IF_USED = ("each player", "min players", "without", "values")


@dataclass(frozen=True)
class Card:
    id: str
    kind: str
    values: dict[str, Node | None]  # by heading
    texts: dict[str, str]
    worded: tuple[str, ...]  # the effects that it has its own text for

    def wording(self, effect: str) -> str:
        text = self.values["text"]
        return text_of(lookup(text, effect) or text).strip() if effect in self.worded else ""


class Table:
    def __init__(self, pack: Pack, document: Document) -> None:
        self.name = pack.name
        self.columns = Columns(pack)
        self.cards = {card.id: card for card in self._cards(pack, document)}
        unused = {
            heading
            for heading in _ONLY_IF_USED
            if not any(card.texts[heading] for card in self.cards.values())
        }
        if not pack.modules:
            unused.add("module")
        self.headings = [heading for heading in self.columns.headings if heading not in unused]

    def _cards(self, pack: Pack, document: Document) -> Iterator[Card]:
        for entry in pack.cards:
            node = lookup(document.root, self.columns.plurals[entry.sort], entry.id)
            columns = self.columns.of_kind[entry.sort]
            values = {heading: lookup(node, column.key) for heading, column in columns.items()}
            texts = {heading: cells.write(columns[heading], values[heading]) for heading in values}
            texts |= {"id": entry.id, "kind": entry.sort, "name": entry.name}
            if not texts["count"] and not texts["each player"]:
                texts["count"] = "1"
            yield Card(entry.id, entry.sort, values, texts, tuple(entry.text or ()))

    def row(self, card: Card) -> list[str]:
        return [card.texts.get(heading, "") for heading in self.headings]
