"""Variants that are made for one trial of a card, and never saved."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from rulewright.compose.sections import card_sections
from rulewright.diagnostics import Diagnostic
from rulewright.formats import NEWEST_FORMAT
from rulewright.pipeline import Compilation, compile_variant
from rulewright.source.nodes import Node, Scalar, items_of, lookup, pairs_of


def broken_cards(compilation: Compilation) -> list[str]:
    """The ids of the cards that have errors. Empty if anything else has one too."""
    home = _cards_by_line(compilation)
    found = [home.get(_line_of(one)) for one in compilation.diagnostics if one.severity == "error"]
    return list(dict.fromkeys(filter(None, found))) if all(found) else []


def said_of(compilation: Compilation, card: str) -> list[Diagnostic]:
    """Its warnings, without those of other cards."""
    home = _cards_by_line(compilation)
    return [one for one in compilation.diagnostics if home.get(_line_of(one), card) == card]


def without(compilation: Compilation, cards: Sequence[str]) -> Compilation:
    return _changed(compilation, {"remove": cards})


def with_script(compilation: Compilation, card: str, players: int, script: str) -> Compilation:
    """The card's only example is then this effect, in which the seats are Ann, Ben and so on."""
    return _changed(
        compilation, {"change": {card: {"examples": [{"players": players, "do": script}]}}}
    )


def _changed(compilation: Compilation, changes: dict[str, Any]) -> Compilation:
    top = compilation.document and compilation.document.origin
    assert top
    variant = {"format": NEWEST_FORMAT, "variant": f"{top.name}-tried", "extends": top.name}
    return compile_variant(json.dumps(variant | changes, ensure_ascii=False), top)


def _cards_by_line(compilation: Compilation) -> dict[tuple[str, int], str]:
    if compilation.document is None:
        return {}
    root = compilation.document.root
    cards = (pair for section in card_sections(root) for pair in pairs_of(lookup(root, section)))
    return {line: id.text for id, card in cards for line in _lines(card)}


def _line_of(diagnostic: Diagnostic) -> tuple[str, int]:
    return diagnostic.file, diagnostic.line


def _lines(node: Node) -> Iterator[tuple[str, int]]:
    if isinstance(node, Scalar):
        last = node.span_at(len(node.text)).line
        yield from ((node.span.file, line) for line in range(node.span.line, last + 1))
        return
    for part in [one for pair in pairs_of(node) for one in pair] or items_of(node):
        if part is not node:
            yield from _lines(part)
