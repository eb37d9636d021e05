"""Checks whole texts: effects, formulas, and the bodies of phrases, terms and standing rules."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from rulewright.check import coercions, statements, values, yaml_values
from rulewright.check.declarations import examples
from rulewright.check.mistakes import Mistake, mistake, unknown
from rulewright.check.scope import Scope
from rulewright.check.symbols import Definition, Symbols
from rulewright.diagnostics import Span
from rulewright.language.vocabulary import key
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Phrase, Rule, Term
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import Type
from rulewright.model.walk import actions_in
from rulewright.source.nodes import Mapping, Scalar

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def routine(scope: Scope, text: Scalar, parameters: Sequence[e.Local] = ()) -> Routine:
    lines = scope.symbols.reader(text, scope.names).effect()
    body = statements.block(scope, lines)
    return Routine(tuple(one.variable for one in (scope.you, *parameters)), body, text.span)


def formula(
    scope: Scope, text: Scalar, parameters: Sequence[e.Local] = (), wanted: Type | None = None
) -> Formula:
    written = scope.symbols.reader(text, scope.names).formula()
    if written is None:
        raise Mistake
    value = values.formula(scope, written)
    if wanted:
        value = coercions.to_type(scope, value, wanted, written.span)
        if not wanted.many:
            coercions.one(value, written.span)
    return Formula(tuple(one.variable for one in (scope.you, *parameters)), value, text.span)


def body_text(definition: Mapping, key: str, span: Span) -> Scalar:
    text = yaml_values.scalar(definition, key)
    if text is None and key in definition.entries:
        raise mistake("bad-declaration", "this is empty", span, "write `do nothing` for no effect")
    if text is None:
        raise Mistake  # validation has reported it
    return text


def phrase(symbols: Symbols, definition: Definition[Phrase]) -> Phrase:
    node, span = definition.node, definition.span
    scope = Scope.opening(symbols)
    scope.defining, scope.results = definition.id, []
    parameters = [scope.define(slot.name, slot.type) for slot in definition.slots]
    scope.it = next(iter(parameters), None)
    checked = routine(scope, body_text(node, "does", span), parameters)
    result = None
    if scope.results:
        sorts = tuple(dict.fromkeys(sort for type in scope.results for sort in type.sorts))
        result = Type(scope.results[0].base, sorts, scope.results[0].many)
    presence = symbols.presence(node)
    return Phrase(
        definition.id,
        definition.word,
        definition.slots,
        checked,
        result,
        _says(symbols, definition),
        symbols.provenance(node, span),
        presence,
    )


def term(symbols: Symbols, definition: Definition[Term]) -> Term:
    node, span = definition.node, definition.span
    scope = Scope.opening(symbols, "subject")
    parameters = [scope.define(slot.name, slot.type) for slot in definition.slots]
    scope.it = next(iter(parameters), None)
    text = body_text(node, "is", span)
    checked = formula(scope, text, parameters)
    if definition.form in ("adjective", "relation"):
        coercions.truth(checked.value, text.span)
    elif checked.value.type == Type("thing", ("track",)) and isinstance(checked.value, e.Named):
        position = coercions.number(scope, checked.value, span)
        checked = Formula(checked.parameters, position, checked.span)
    form: Any = definition.form
    return Term(
        definition.id,
        definition.word,
        form,
        definition.slots,
        checked,
        _says(symbols, definition),
        symbols.provenance(node, span),
        symbols.presence(node),
    )


def _says(symbols: Symbols, definition: Definition[Any]) -> str:
    says = yaml_values.scalar(definition.node, "says")
    names = [slot.name for slot in definition.slots]
    for match in PLACEHOLDER.finditer(says.text) if says else ():
        if says and key(match[1]) not in names:
            span = says.span_at(match.start(1), len(match[1]))
            symbols.report(unknown("parameter", match[1], span, names))
    return says.text.strip() if says else ""


def rule(symbols: Symbols, id: str, span: Span, node: Mapping, standing: bool) -> Rule:
    scope = Scope.opening(symbols)
    scope.lasting = standing
    checked = routine(scope, body_text(node, "does", span))
    for statement in () if standing else actions_in(checked.body):
        if isinstance(statement, m.May | m.Options | m.Bid | m.ChooseNumber):
            hint = "ask it at the start of the game's `play`"
            raise mistake(
                "misplaced-statement", "setup may not ask questions", statement.span, hint
            )
    presence = symbols.presence(node)
    return Rule(
        id,
        yaml_values.text(node, "name", id.replace("-", " ").capitalize()),
        checked,
        yaml_values.text(node, "says"),
        symbols.provenance(node, span),
        presence,
        examples.read(symbols, node, presence),
    )
