"""What the page opens."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.compose import sections
from rulewright.editor.forms import captions
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, Node, lookup, mapping_of, pairs_of, text_of

ROOT = "/"  # leads the path of a control whose value lies in another item


class Item(NamedTuple):
    """A card, phrase, resource or the like. With no id, a whole section of settings."""

    section: str
    id: str

    @classmethod
    def holding(cls, keys: Keys) -> tuple[Item, Keys]:
        """The item that some keys of a pack lead into, and the rest of the way."""
        if keys[0] in sections.HEADING:
            return ABOUT, keys
        if keys[0] in sections.SETTINGS:
            return cls(keys[0], ""), keys[1:]
        return cls(*keys[:2]), keys[2:]

    @property
    def keys(self) -> Keys:
        return () if self == ABOUT else (self.section, self.id) if self.id else (self.section,)

    @property
    def is_card(self) -> bool:
        return sections.holds_cards(self.section)

    def way_to(self, path: Keys) -> Keys:
        """From the top of the pack to the value of one of its controls."""
        return path[1:] if path[0] == ROOT else (*self.keys, *path)

    def node_in(self, root: Mapping) -> Node | None:
        if self != ABOUT:
            return lookup(root, *self.keys)
        return mapping_of((p for p in pairs_of(root) if p[0].text in sections.HEADING), root.span)

    def name_in(self, root: Mapping) -> str:
        if not self.id:
            return captions.section(self.section).title
        name = text_of(lookup(root, *self, "name"))
        is_titled = self.is_card or self.section == "modules"
        return name or (self.id.replace("-", " ").title() if is_titled else self.id)


ABOUT, GAME, LOOK = Item("pack", ""), Item("game", ""), Item("print", "")
TURN = Item("phrases", "take a turn")
