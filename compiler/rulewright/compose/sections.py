"""The sections of a pack: what composing needs to know of them."""

from __future__ import annotations

from rulewright.english import fold, former_plural, plural
from rulewright.source.nodes import Node, Scalar, lookup, pairs_of, text_of

HEADING = ("format", "pack", "name", "about", "players", "periods", "include")
INHERITED = ("basis", "note", "basis of", "module", "without")  # from the top of a file
SETTINGS = ("defaults", "game", "print")  # sections of keys; all the others are of entries
DECLARATIONS = (
    "modules",
    "values",
    "resources",
    "markers",
    "tracks",
    "places",
    "pieces",
    "tables",
    "parts",
    "kinds",
    "terms",
    "phrases",
    "rules",
    "setup",
    "figures",
)
BODY = (*DECLARATIONS, *SETTINGS)
BUILT_IN = frozenset((*HEADING, *INHERITED, *BODY))
# Composed as a section of cards, which it is in a pack that has a kind of card of this name.
STRATEGIES = "strategies"

# The key that an entry written as a bare value stands for.
MAIN_KEY = {
    "values": "is",
    "terms": "is",
    "figures": "is",
    "phrases": "does",
    "rules": "does",
    "setup": "does",
}
# The key under which an entry has entries of its own.
MEMBERS = {"tables": "rows", "pieces": "kinds", "tracks": "spaces"}


def holds_cards(section: str) -> bool:
    return section not in BUILT_IN


def has_strategies(root: Node) -> bool:
    return lookup(root, STRATEGIES) is not None and STRATEGIES not in card_sections(root)


def card_sections(root: Node) -> dict[str, Node]:
    """The declaration of each kind of card, by the name of the section for its cards."""
    return {
        text_of(lookup(kind, "plural")) or card_section(root, name.text): kind
        for name, kind in pairs_of(lookup(root, "kinds"))
    }


def card_section(root: Node, kind: str) -> str:
    """A pack that has its cards under a kind's former plural keeps them there."""
    return former_plural(kind) if lookup(root, former_plural(kind)) else plural(kind)


def field_types(declaration: Node | None) -> dict[str, str]:
    """The type of each field that a sort declares. A list of choices has the empty type."""
    return {
        name.text: fold(text_of(field if isinstance(field, Scalar) else lookup(field, "is")))
        for name, field in pairs_of(lookup(declaration, "fields"))
    }


def effect_fields(declaration: Node | None) -> tuple[str, ...]:
    if lookup(declaration, "fields") is None:
        return ("effect",)
    types = field_types(declaration)
    return tuple(name for name in types if types[name] in ("effect", "lasting effect"))
