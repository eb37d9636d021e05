"""Figures for what a designer has put in the box, so that a trial can show and set all of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.declarations import figures
from rulewright.check.incremental import Checked
from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.model.pack import Figure, Pack
from rulewright.source.nodes import Mapping, lookup, mapping_of, pairs_of, text_at, text_of


def supplied(checked: Checked, files: tuple[str, ...]) -> dict[str, tuple[Figure, str]]:
    """By name, each with its formula: for what these files declare, and no figure speaks of."""
    pack, root = checked.pack.as_declared, checked.symbols.root
    written = (text_of(lookup(node, "is")) for _, node in pairs_of(lookup(root, "figures")))
    spoken = fold(" ".join([*written, *(figure.name for figure in pack.figures)]))
    wanted = {
        name: (formula, span)
        for name, formula, span in _candidates(pack)
        if span.file in files and not re.search(rf"\b{re.escape(fold(name))}\b", spoken)
    }
    if not wanted:
        return {}
    section = mapping_of(
        ((text_at(name, at), _entry(formula, at)) for name, (formula, at) in wanted.items()),
        root.span,
    )
    root = Mapping(root.entries | {"figures": section}, root.span, root.keys)
    document = replace(checked.symbols.document, root=root)
    symbols = replace(checked.symbols, document=document, diagnostics=[], readings={})
    found = (figure for figure in figures.read(symbols, pack.terms) if figure.name in wanted)
    return {figure.name: (figure, wanted[figure.name][0]) for figure in found}


def _entry(formula: str, span: Span) -> Mapping:
    return mapping_of([(text_at("is", span), text_at(formula, span))], span)


def _candidates(pack: Pack) -> Iterator[tuple[str, str, Span]]:
    for sort in pack.sorts.values():
        for entry in sort.entries if sort.category in ("piece", "track") else ():
            name = entry.plural if sort.category == "piece" else entry.id
            yield name, entry.plural, entry.provenance.span
        holds_cards = any(pack.sorts[name].category == "card" for name in sort.holds)
        if sort.category == "place" and sort.per_player and holds_cards:
            yield sort.name, f"cards in their {sort.name}", sort.provenance.span
    for marker in pack.markers.values():
        if marker.holder == "player":
            yield marker.name, f"their {marker.name}", marker.provenance.span
