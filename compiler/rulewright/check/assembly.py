"""Runs the checker's passes in order, and assembles the pack."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial as bind
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.declarations import (
    definitions,
    entries,
    examples,
    figures,
    heads,
    sections,
    spellings,
    strategies,
)
from rulewright.check.lints import whole_pack
from rulewright.check.mechanisms import implied
from rulewright.check.mistakes import unknown
from rulewright.check.nouns import ties
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition, Symbols
from rulewright.check.verbs import shortfalls
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.model.pack import Defaults, Pack, Rule, WholeGame
from rulewright.model.types import NUMBER, PLAYER, PLAYERS
from rulewright.source.nodes import Mapping, Scalar
from rulewright.syntax.vocabulary import Vocabulary

SectionChecker = Callable[[Symbols, str, Callable[[], Any]], Any]


def _afresh(symbols: Symbols, section: str, work: Callable[[], Any]) -> Any:
    return work()


def vocabulary_of(document: Document) -> Vocabulary:
    return declare_all(document).vocabulary


def check(
    document: Document,
    partial: bool = False,
    check_entries: entries.EntryChecker = entries.each,
    check_section: SectionChecker = _afresh,
) -> tuple[Pack | None, list[Diagnostic]]:
    """With `partial`, a pack comes back despite errors, without the lines that have them."""
    symbols = declare_all(document)
    pack = assemble(symbols, check_entries, check_section)
    if not has_errors(symbols.diagnostics):
        symbols.diagnostics += whole_pack.Linter()(pack, document)
    diagnostics = sorted(dict.fromkeys(symbols.diagnostics), key=lambda problem: problem.span)
    return (None if has_errors(diagnostics) and not partial else pack), diagnostics


def declare_all(document: Document) -> Symbols:
    symbols = Symbols(document)
    sections.declare(symbols)
    heads.declare_terms(symbols, bind(definitions.term, symbols))
    heads.declare_phrases(symbols, bind(definitions.phrase, symbols))
    spellings.declare(symbols)
    return symbols


def assemble(
    symbols: Symbols,
    check_entries: entries.EntryChecker = entries.each,
    check_section: SectionChecker = _afresh,
) -> Pack:
    root, section = symbols.root, bind(check_section, symbols)
    terms = section("terms", lambda: check_definitions(symbols, symbols.terms))
    base = yaml_values.text(root, "pack", symbols.document.name)
    look = root.entries.get("print")
    pack = Pack(
        id=symbols.document.name,
        base=base,
        name=yaml_values.text(root, "name", base.replace("-", " ").title()),
        about=yaml_values.text(root, "about"),
        players=symbols.players,
        periods=symbols.periods,
        modules=symbols.modules,
        values=symbols.values,
        resources=symbols.resources,
        markers=symbols.markers,
        terms=terms,
        phrases=section("phrases", lambda: check_definitions(symbols, symbols.phrases)),
        sorts={
            name: entries.complete(symbols, sort, check_entries)
            for name, sort in symbols.sorts.items()
        },
        rules=section("rules", lambda: _rules(symbols, "rules")),
        setup=section("setup", lambda: _rules(symbols, "setup")),
        figures=section("figures", lambda: figures.read(symbols, terms)),
        defaults=section("defaults", lambda: _defaults(symbols)),
        game=section("game", lambda: _whole_game(symbols)),
        look=look if isinstance(look, Mapping) else None,
    )
    return implied.with_implied(symbols, replace(pack, strategies=strategies.read(symbols, pack)))


def check_definitions(symbols: Symbols, written: dict[str, Definition[Any]]) -> dict[str, Any]:
    checked = {}
    for id, definition in written.items():
        if one := symbols.resolve(definition):
            checked[id] = replace(
                one, examples=examples.read(symbols, definition.node, one.presence)
            )
    return checked


def _rules(symbols: Symbols, section: str) -> tuple[Rule, ...]:
    rules = []
    for id, span, node in yaml_values.entries(symbols.root, section):
        with symbols.recovering():
            rules.append(definitions.rule(symbols, id, span, node, standing=section == "rules"))
    return tuple(rules)


def _defaults(symbols: Symbols) -> Defaults:
    written = symbols.defaults
    scope = Scope.opening(symbols, "subject")
    tie_rule, rules = None, {}
    with symbols.recovering():
        tie_rule = ties.by_default(scope, scope.variable("player", PLAYER, "subject"))
    payable = [*symbols.resources, *symbols.in_category("piece", "card")]
    shortfall = yaml_values.mapping(written, "shortfall")
    for word, rule in shortfall.entries.items():
        with symbols.recovering():
            name = shortfalls.declared_name(symbols, word)
            if name not in payable or not isinstance(rule, Scalar):
                raise unknown(
                    "resource or piece", word, yaml_values.key_span(shortfall, word), payable
                )
            rules[name] = shortfalls.default(scope, rule, name)
    currency = yaml_values.scalar(written, "currency")
    if currency and not shortfalls.currency(symbols):
        symbols.report(unknown("resource", currency.text, currency.span, symbols.resources))
    rounding = yaml_values.text(written, "rounding")
    return Defaults(
        tie_rule,
        rounding == "up" if rounding else None,
        yaml_values.flag(written, "zero places") if "zero places" in written.entries else None,
        shortfalls.currency(symbols),
        rules,
    )


def _whole_game(symbols: Symbols) -> WholeGame:
    written = yaml_values.mapping(symbols.root, "game")
    parts: dict[str, Any] = dict.fromkeys(("play", "scoring", "score", "winners"))
    for name in parts:
        if text := yaml_values.scalar(written, name):
            with symbols.recovering():
                if name in ("play", "scoring"):
                    parts[name] = definitions.routine(Scope.opening(symbols), text)
                else:
                    scope = Scope.opening(symbols, "subject")
                    parts[name] = definitions.formula(
                        scope, text, (), NUMBER if name == "score" else PLAYERS
                    )
    return WholeGame(**parts)
