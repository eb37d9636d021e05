"""Checks whole texts: effects, formulas, and the bodies of phrases, terms and standing rules."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.blocks import as_typed, lines
from rulewright.check.declarations import examples, prose
from rulewright.check.mechanisms import dispatch
from rulewright.check.mistakes import Mistake, mistake, unknown
from rulewright.check.nouns import coercions, values
from rulewright.check.readings.settling import Settler
from rulewright.check.scope import Mention, Scope
from rulewright.check.symbols import Definition, Symbols
from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Phrase, Rule, Term
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import Type
from rulewright.model.walk import actions_in
from rulewright.source.nodes import Mapping, Scalar
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.vocabulary import key

Fit = Callable[[Scope, e.Expression, s.Tree], e.Expression]  # reads a value as what is needed


def routine(scope: Scope, text: Scalar, parameters: Sequence[e.Local] = ()) -> Routine:
    scope.rule.names.update(scope.names)
    body = dispatch.finished(scope, lines.effect(scope, text))
    return Routine(
        tuple(one.variable for one in (scope.you, *parameters)),
        body,
        text.span,
        as_typed.printed(scope, text),
        dispatch.implies(scope, body),
    )


def formula(
    scope: Scope, text: Scalar, parameters: Sequence[e.Local] = (), wanted: Type | Fit | None = None
) -> Formula:
    def check(scope: Scope, written: s.Formula) -> e.Expression:
        value = values.formula(scope, written)
        if isinstance(wanted, Type):
            value = coercions.to_type(scope, value, wanted, written)
            return value if wanted.many else coercions.one(value, written)
        return wanted(scope, value, written) if wanted else value

    scope.rule.names.update(scope.names)
    value = Settler(scope, "formula", check).settle(Sentence.whole(text))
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
    scope.mentions = tuple(map(Mention, parameters[:1]))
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
        reminder=prose.under(symbols, node, "reminder"),
        text=prose.under(symbols, node, "text"),
    )


def term(symbols: Symbols, definition: Definition[Term]) -> Term:
    node, span = definition.node, definition.span
    scope = Scope.opening(symbols, "subject")
    parameters = [scope.define(slot.name, slot.type) for slot in definition.slots]
    scope.mentions = tuple(map(Mention, parameters[:1]))
    text = body_text(node, "is", span)

    def fit(scope: Scope, value: e.Expression, written: s.Tree) -> e.Expression:
        if definition.form in ("adjective", "relation"):
            return coercions.truth(value, written)
        is_a_track = isinstance(value, e.Named) and value.sort == "track"
        return coercions.number(scope, value, written) if is_a_track else value

    checked = formula(scope, text, parameters, fit)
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
    for match in prose.PLACEHOLDER.finditer(says.text) if says else ():
        if says and key(match[1]) not in names and match[1] not in symbols.values:
            span = says.span_at(match.start(1), len(match[1]))
            symbols.report(unknown("parameter", match[1], span, names))
    return prose.says(symbols, definition.node, names)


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
        prose.says(symbols, node),
        symbols.provenance(node, span),
        presence,
        examples.read(symbols, node, presence),
        prose.under(symbols, node, "reminder"),
    )
