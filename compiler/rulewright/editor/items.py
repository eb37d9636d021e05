"""What the page opens."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.compose import sections
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup, text_of


class Item(NamedTuple):
    """A card, phrase, value, table or the like. With no id, a whole section of settings."""

    section: str
    id: str

    @classmethod
    def holding(cls, keys: Keys) -> tuple[Item, Keys]:
        """The item that some keys of a pack lead into, and the rest of the way."""
        if keys[0] in sections.SETTINGS:
            return cls(keys[0], ""), keys[1:]
        return cls(*keys[:2]), keys[2:]

    @property
    def keys(self) -> Keys:
        return (self.section, self.id) if self.id else (self.section,)

    @property
    def is_card(self) -> bool:
        return sections.holds_cards(self.section)

    def name_in(self, root: Mapping) -> str:
        if not self.id:
            return _SETTINGS_NAMES.get(self.section, self.section)
        name = text_of(lookup(root, *self, "name"))
        return name or (self.id.replace("-", " ").title() if self.is_card else self.id)


LOOK = Item("print", "")
_SETTINGS_NAMES = {LOOK.section: "Cards and sheets", "game": "the course of the game"}
