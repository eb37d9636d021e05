"""Validation of a composed pack, entry by entry, so that only what changed is looked at again."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_section
from rulewright.compose.files.one_file import expect_mapping
from rulewright.compose.validation.schemas import WAYS_TO_PLAY, entry_schema, section_schema
from rulewright.compose.validation.screening import passes
from rulewright.compose.validation.shapes import Validated, validate
from rulewright.diagnostics import Diagnostic, unknown_name
from rulewright.english import series
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    lookup,
    mapping_of,
    pairs_of,
    text_at,
)

_REMEMBERED = 30_000
# What has been found sound, by identity: after a keystroke the other entries are the same nodes.
# Holding a node keeps its id from being reused.
_sound_nodes: dict[tuple[str, tuple[str, ...], int], Node] = {}


@dataclass
class Validation:
    root: Mapping
    diagnostics: list[Diagnostic] = field(default_factory=list)
    broken: set[tuple[str, str]] = field(default_factory=set)


def validate_pack(root: Mapping) -> Validation:
    """The pack without its faulty keys and unknown sections."""
    result = Validation(Mapping({}, root.span))
    kinds = sections.card_sections(root)
    cards: dict[str, Scalar] = {}
    for key, node in pairs_of(_with_known_sections(root, list(kinds), result)):
        name = key.text
        if name in sections.SETTINGS:
            node = _settings(key, node, result)
        elif name in sections.DECLARATIONS:
            node = _entries(name, node, None, result)
        elif name == sections.STRATEGIES and name not in kinds:
            result.diagnostics += expect_mapping(key, node)
            node = _entries(name, node, (), result, WAYS_TO_PLAY)
        elif sections.holds_cards(name):
            result.diagnostics += expect_mapping(key, node)
            node = _unique(node, cards, result)
            node = _entries(name, node, sections.effect_fields(kinds[name]), result)
        result.root.entries[name], result.root.keys[name] = node, key
    return result


def _with_known_sections(root: Mapping, kinds: list[str], result: Validation) -> Mapping:
    """A misspelt section counts as the one meant, so that its names raise no further errors."""
    known = {*sections.BUILT_IN, sections.STRATEGIES, *kinds}
    kept = mapping_of(((key, node) for key, node in pairs_of(root) if key.text in known), root.span)
    for key, node in pairs_of(root):
        if key.text in known:
            continue
        result.diagnostics.append(_unknown_section(key, kinds))
        meant = result.diagnostics[-1].replacement
        if meant and meant in (*sections.DECLARATIONS, *kinds) and isinstance(node, Mapping):
            strays = pairs_of(long_section(meant, node))
            entries = [pair for pair in strays if lookup(kept, meant, pair[0].text) is None]
            kept.entries[meant] = mapping_of([*pairs_of(lookup(kept, meant)), *entries], node.span)
            kept.keys.setdefault(meant, text_at(meant, key.span))
    return kept


def _unknown_section(key: Scalar, kinds: list[str]) -> Diagnostic:
    cards = f"cards go under {series(kinds, 'or')}; " if kinds else ""
    hint = f'{cards}a new kind of card is declared under "kinds"'
    message = f'this pack has no section "{key.text}"'
    known = [*sections.BUILT_IN, sections.STRATEGIES, *kinds]
    return unknown_name("unknown-section", message, key.text, key.span, known, hint)


def _settings(key: Scalar, node: Node, result: Validation) -> Node:
    checked = validate(key, node, section_schema(key.text))
    result.diagnostics += checked.diagnostics
    if not checked.is_sound:
        result.broken |= {
            (key.text, name.text)
            for name, value in pairs_of(node)
            if lookup(checked.node, name.text) is not value
        }
    return checked.node


def _unique(section: Node, cards: dict[str, Scalar], result: Validation) -> Mapping:
    """The cards of a section whose ids no other section has."""
    kept = []
    for key, card in pairs_of(section):
        first = cards.setdefault(key.text, key)
        if first is key:
            kept.append((key, card))
        else:
            message = f'another card has the id "{key.text}"'
            hint = "give each card an id of its own"
            result.diagnostics.append(
                Diagnostic("duplicate-key", message, key.span, hint, related=(first.span,))
            )
    return mapping_of(kept, section.span)


def _entries(
    section: str, node: Node, effects: tuple[str, ...] | None, result: Validation, schema: str = ""
) -> Mapping:
    kept, schema = [], schema or section
    for key, entry in pairs_of(node):
        if not _is_sound_name(schema, key.text):
            naming = validate(key, key, section_schema(schema)["propertyNames"])
            result.diagnostics += naming.diagnostics
            if not naming.is_sound:
                result.broken.add((section, key.text))
        checked = _entry(schema, key, entry, _effects_in(entry) if effects is None else effects)
        result.diagnostics += checked.diagnostics
        if not checked.is_sound:
            result.broken.add((section, key.text))
        kept.append((key, checked.node))
    return mapping_of(kept, node.span)


def _effects_in(declaration: Node) -> tuple[str, ...]:
    declares = isinstance(declaration, Mapping) and "fields" in declaration.entries
    return sections.effect_fields(declaration) if declares else ()


def _entry(section: str, key: Scalar, entry: Node, effects: tuple[str, ...]) -> Validated:
    identity = (section, effects, id(entry))
    if identity in _sound_nodes:
        return Validated(entry)
    checked = validate(key, entry, entry_schema(section, effects))
    if not checked.is_sound or _has_unreadable(entry):
        return Validated(checked.node, checked.diagnostics, is_sound=False)
    if len(_sound_nodes) >= _REMEMBERED:
        _sound_nodes.clear()
    _sound_nodes[identity] = entry
    return checked


def _has_unreadable(node: Node) -> bool:
    if isinstance(node, Scalar):
        return node.unreadable
    children = node.items if isinstance(node, Sequence) else node.entries.values()
    return any(map(_has_unreadable, children))


@lru_cache(maxsize=_REMEMBERED)
def _is_sound_name(section: str, name: str) -> bool:
    return passes(name, section_schema(section)["propertyNames"])
