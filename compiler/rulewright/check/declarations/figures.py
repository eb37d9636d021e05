"""Checks figures, and works out from each one's formula how `given` can set it."""

from __future__ import annotations

from collections.abc import Mapping as Table
from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.declarations import definitions, plurals
from rulewright.check.mistakes import wrong_type
from rulewright.check.nouns import coercions
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model.pack import Figure, Term
from rulewright.model.routines import Formula
from rulewright.model.secrecy import Secrets
from rulewright.model.types import NUMBER, Type
from rulewright.source.nodes import Mapping


def read(symbols: Symbols, terms: Table[str, Term]) -> tuple[Figure, ...]:
    secrets = Secrets(symbols.sorts, symbols.resources, symbols.markers, terms)
    figures = {}
    for resource in symbols.resources.values():
        player = Scope.opening(symbols, "subject").you
        held = e.Attribute(NUMBER, player, resource.name, "resource")
        formula = Formula((player.variable,), held, resource.provenance.span)
        figures[resource.plural] = Figure(resource.plural, formula, secrets.told_by(held), formula)
    if min(symbols.document.formats.values(), default=1) == 1:  # programs may ask for these
        for former, name in plurals.former_figures(symbols).items():
            figures[former] = replace(figures[name], name=former)
    for name, span, node in yaml_values.entries(symbols.root, "figures"):
        with symbols.recovering():
            figures[name] = _figure(symbols, name, span, node, terms, secrets)
    return tuple(figures.values())


def _figure(
    symbols: Symbols,
    name: str,
    span: Span,
    node: Mapping,
    terms: Table[str, Term],
    secrets: Secrets,
) -> Figure:
    scope = Scope.opening(symbols, "subject")
    formula = definitions.formula(scope, definitions.body_text(node, "is", span))
    value, type = formula.value, formula.value.type
    pieces = bool(type.sorts) and set(type.sorts) <= set(symbols.in_category("piece"))
    remembered = isinstance(value, e.Attribute) and value.origin == "marker"
    if not remembered and (
        type.sorts == ("track",) or (pieces and (type.many or type.base == "kind"))
    ):
        formula = replace(formula, value=coercions.number(scope, value, formula.span))
    elif type.many and type.base not in ("thing", "kind"):
        raise wrong_type("a number or a name", type, formula.span)
    secret = secrets.told_by(formula.value)
    target = None if yaml_values.flag(node, "read only") else _target(symbols, formula, terms)
    if target is None or target.value.type.base != "thing" or not target.value.type.many:
        return Figure(name, formula, secret, target)
    if fills := yaml_values.scalar(node, "fills"):
        holders = Type("thing", tuple(symbols.sorts), many=True)
        return Figure(name, formula, secret, target, definitions.formula(scope, fills, (), holders))
    return Figure(name, formula, secret, target, _places(symbols, target))


def _target(symbols: Symbols, formula: Formula, terms: Table[str, Term]) -> Formula | None:
    value = formula.value
    own = e.Local(formula.parameters[0].type, formula.parameters[0])
    match value:
        case e.TermUse(arguments=()) if value.subject == own and value.term in terms:
            return _target(symbols, terms[value.term].formula, terms)
        case e.Attribute(origin="resource" | "marker") if value.holder == own:
            return formula
        case e.Position(track=e.Named()) if value.player == own:
            return formula
        case e.Aggregate(operation="count"):
            return _target(symbols, replace(formula, value=value.source), terms)
    movable = set(value.type.sorts) <= set(symbols.in_category("piece", "card"))
    return formula if value.type.base == "thing" and value.type.many and movable else None


def _places(symbols: Symbols, target: Formula) -> Formula | None:
    """Pieces that are counted in a place are put there, or on the spaces in it."""
    source = target.value
    while isinstance(source, e.Filter):
        source = source.source
    if not isinstance(source, e.Contents):
        return None
    holders = tuple(
        n for n, sort in symbols.sorts.items() if set(sort.holds) & set(source.type.sorts)
    )
    if set(source.place.type.sorts) <= set(holders):
        return replace(target, value=coercions.several(source.place))
    return replace(target, value=e.Contents(Type("thing", holders, many=True), source.place))
