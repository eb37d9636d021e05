"""A pack and its variants as one validated document."""

from __future__ import annotations

from rulewright.compose import sections
from rulewright.compose.document import Document, Part
from rulewright.compose.files.extends_chain import base_of
from rulewright.compose.validation.entries import validate_pack
from rulewright.compose.variants import card_modules, staleness
from rulewright.compose.variants.layers import Combination
from rulewright.diagnostics import Diagnostic
from rulewright.source.nodes import Mapping, lookup, mapping_of, pairs_of


def compose(top: Part, diagnostics: list[Diagnostic]) -> Document:
    base = base_of(top)
    combination = Combination(base, top, diagnostics)
    outcome = staleness.finish(combination)
    root = outcome.root
    if top.parents:
        own = [(key, node) for key, node in pairs_of(top.root) if key.text in ("name", "about")]
        root = mapping_of([*pairs_of(_without_emptied_kinds(root, base)), *own], root.span)
    validation = validate_pack(card_modules.without_nones(root))
    diagnostics += validation.diagnostics
    layers = combination.layers
    return Document(
        name=top.name,
        root=validation.root,
        layers={file: layer for part, layer in layers.items() for file in part.files},
        variants={part.files[0]: part.name for part in layers if part.parents},
        changed=frozenset(outcome.changed_by),
        broken=frozenset(validation.broken),
        changed_by=outcome.changed_by,
        removed={
            edit.path[-1]: edit.span
            for edit in combination.edits
            if edit.value is None and lookup(root, *edit.path) is None
        },
        origin=top,
        rule_changes=outcome.rule_changes,
        formats={file: format for part in layers for file, format in part.formats.items()},
    )


def _without_emptied_kinds(root: Mapping, base: Part) -> Mapping:
    """A variant that removes a kind of card, and each card of it, leaves no section behind."""
    gone = sections.card_sections(base.root).keys() - sections.card_sections(root).keys()
    return mapping_of(
        (
            (key, node)
            for key, node in pairs_of(root)
            if key.text not in gone or any(pairs_of(node))
        ),
        root.span,
    )
