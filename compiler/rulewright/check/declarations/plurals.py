"""The plural of a declared name. Where that was put right, the former one still reads."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check import yaml_values
from rulewright.check.symbols import Symbols
from rulewright.compose.sections import MEMBERS, card_section
from rulewright.diagnostics import Span
from rulewright.english import fold, former_plural, plural
from rulewright.source.nodes import Mapping, lookup, pairs_of, text_of
from rulewright.syntax.vocabulary import Meaning


def of(symbols: Symbols, name: str, span: Span, node: Mapping, is_card: bool = False) -> str:
    if stated := yaml_values.text(node, "plural"):
        return stated
    return card_section(symbols.root, name) if is_card else _free_plural(symbols, name, span)


def add_noun(symbols: Symbols, name: str, span: Span, node: Mapping, meaning: Meaning) -> None:
    if stated := yaml_values.text(node, "plural"):
        symbols.vocabulary.add_noun(name, stated, meaning)
        return
    symbols.vocabulary.add_noun(name, former_plural(name), meaning)
    if (many := _free_plural(symbols, name, span)) != name:
        symbols.vocabulary.add(many, meaning._replace(plural=True))


def former_figures(symbols: Symbols) -> dict[str, str]:
    """The figure of each resource whose plural has been put right, by its former name."""
    written = yaml_values.mapping(symbols.root, "resources")
    own = yaml_values.mapping(symbols.root, "figures").entries
    return {
        former: resource.plural
        for name, resource in symbols.resources.items()
        if (former := former_plural(name)) != resource.plural
        and former not in own
        and not lookup(written, name, "plural")
    }


def _free_plural(symbols: Symbols, name: str, span: Span) -> str:
    """In format 1, a pack that calls something else by that word keeps its meaning."""
    many, former = plural(name), former_plural(name)
    if many in (name, former) or symbols.document.format_at(span) > 1:
        return many
    return former if fold(many) in map(fold, _names(symbols.root)) else many


def _names(root: Mapping) -> Iterator[str]:
    for section, entries in root.entries.items():
        for key, entry in pairs_of(entries):
            inner = (lookup(entry, group) for group in (MEMBERS.get(section, "values"), "fields"))
            yield from (key.text, text_of(lookup(entry, "name")), text_of(lookup(entry, "plural")))
            yield from (name.text for group in inner for name, _ in pairs_of(group))
