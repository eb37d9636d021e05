"""The module of a card that a variant adds without naming one, and `module: none`."""

from __future__ import annotations

from rulewright.compose import sections
from rulewright.diagnostics import Diagnostic, KeyEdit
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    items_of,
    lookup,
    mapping_of,
    pairs_of,
    text_at,
    text_of,
)

NO_MODULE = "none"


def shared_module(root: Node, section: str) -> str:
    """The module that every card of a section names, or its kind does if there is no card yet."""
    cards: list[Node | None] = [card for _, card in pairs_of(lookup(root, section))]
    kind = sections.card_sections(root).get(section)
    named = {text_of(lookup(one, "module")) for one in cards or [kind]}
    return named.pop() if len(named) == 1 else ""


def joining(module: str, id: Scalar, card: Node, format: int, warnings: list[Diagnostic]) -> Node:
    """A new card, in the module of all the others. Format 1 has Switch.CARD_WITHOUT_MODULE."""
    barred = map(text_of, items_of(lookup(card, "without")))
    if not isinstance(card, Mapping) or "module" in card.entries or module in barred:
        return card
    if format > 1:
        said = text_at("module", id.span), text_at(module, id.span)
        return mapping_of([*pairs_of(card), said], card.span)
    message = f'"{id.text}" is in every game, but the others of its kind come with {module}'
    hint = f'add "module: {module}" for it to join them, or "module: {NO_MODULE}" to keep it so'
    edit = KeyEdit(id.span, "module", NO_MODULE)
    warnings.append(Diagnostic("old-reading", message, id.span, hint, "warning", edit=edit))
    return card


def without_nones(root: Mapping) -> Mapping:
    """Once variants are applied, `module: none` is the same as no `module`."""
    if lookup(root, "modules", NO_MODULE):  # a pack's own word wins
        return root
    cleared = {
        name: _cleared(section, sections.MEMBERS.get(name, ""))
        for name, section in root.entries.items()
        if name not in sections.SETTINGS
    }
    return Mapping(root.entries | cleared, root.span, root.keys)


def _cleared(section: Node, members: str = "") -> Node:
    """What is untouched stays the very same node, which later stages know and pass over."""
    changed: dict[str, Node] = {}
    for id, entry in pairs_of(section):
        if not isinstance(entry, Mapping):
            continue
        kept = entry
        if text_of(entry.entries.get("module")) == NO_MODULE:
            kept = mapping_of(
                (one for one in pairs_of(entry) if one[0].text != "module"), entry.span
            )
        inner = kept.entries.get(members) if "module" not in kept.entries else None
        if inner is not None and (cleared := _cleared(inner)) is not inner:
            kept = Mapping(kept.entries | {members: cleared}, kept.span, kept.keys)
        if kept is not entry:
            changed[id.text] = kept
    if not changed or not isinstance(section, Mapping):
        return section
    return Mapping(section.entries | changed, section.span, section.keys)
