"""Whole values: arithmetic, lists, and the amount in `2 coins per 3 goods`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from rulewright.check import claims, coercions, nouns, yaml_values
from rulewright.check.coercions import Origin
from rulewright.check.mistakes import describe, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.language import syntax as s
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, TRUTH, Type

ONE = e.Constant(NUMBER, 1)


def formula(scope: Scope, node: s.Formula, origin: Origin = "owned") -> e.Expression:
    for clause in node.clauses:
        if not clause.name.startswith("rounded"):
            raise mistake("misplaced-word", "this clause belongs to an action", clause.span)
    return value(rounding(scope, node.clauses), node.value, origin)


def rounding(scope: Scope, clauses: Sequence[s.Clause]) -> Scope:
    stated = [
        clause.name == "rounded up" for clause in clauses if clause.name.startswith("rounded")
    ]
    return scope.inner(round_up=stated[-1]) if stated else scope


def rounds_up(scope: Scope, span: Span) -> bool:
    if scope.round_up is not None:
        return scope.round_up
    default = yaml_values.text(scope.symbols.defaults, "rounding")
    if not default:
        hint = "add `, rounded down` or `, rounded up`, or set `rounding` in the pack's defaults"
        raise mistake("unstated-rounding", "this may not come out even", span, hint)
    return default == "up"


def value(scope: Scope, node: s.Node, origin: Origin = "owned") -> e.Expression:
    match node:
        case s.Phrase():
            counted = nouns.phrase(scope, node, origin)
            return counted.count or counted.what  # in `coins plus 2 points`, points is only a unit
        case s.Quantified(quantifier="each" | "all" | "among"):
            return value(scope, node.value, origin)
        case s.Quantified():
            message = f'"{node.quantifier}" cannot stand here'
            raise mistake("misplaced-word", message, node.span)
        case s.Operation(operator="equal to"):
            return number(scope, node.right)
        case s.Operation():
            return _operation(scope, node, value(scope, node.left, origin))
        case s.Joined() if not claims.is_test(node):
            parts = [value(scope, part, origin) for part in node.parts]
            if parts[0].type != TRUTH:
                return union(scope, parts, node, origin)
    return claims.test(scope, node)


def number(scope: Scope, node: s.Node) -> e.Expression:
    return coercions.number(scope, value(scope, node), node.span)


def union(scope: Scope, parts: list[e.Expression], node: s.Joined, origin: Origin) -> e.Expression:
    if {part.type.base for part in parts} == {"thing", "kind"}:
        parts = [coercions.things(scope, part, node.span, origin) for part in parts]
    first = parts[0].type
    for part, written in zip(parts, node.parts, strict=True):
        if part.type.base != first.base:
            raise wrong_type(f"like the first, {describe(first.one)}", part.type, written.span)
    sorts = tuple(dict.fromkeys(sort for part in parts for sort in part.type.sorts))
    joiner: Any = node.joiner
    return e.Union(Type(first.base, sorts, many=True), tuple(parts), joiner)


def _operation(scope: Scope, node: s.Operation, left: e.Expression) -> e.Expression:
    if node.operator == "at":
        if left.type != NUMBERS:
            raise wrong_type("a list such as 2/6/12", left.type, node.left.span)
        return e.Operation(NUMBER, "at", left, number(scope, node.right))
    if node.operator == "except":
        if left.type.base not in ("thing", "kind"):
            raise wrong_type("a collection", left.type, node.left.span, "for numbers, say `minus`")
        right = coercions.to_type(
            scope, value(scope, node.right, "any"), left.type.several, node.right.span, "any"
        )
        return e.Operation(left.type.several, "except", coercions.several(left), right)
    left = coercions.number(scope, left, node.left.span)
    if node.operator == "per":
        assert isinstance(node.right, s.Phrase)
        counted = nouns.phrase(scope, node.right, "owned")
        group = counted.count and coercions.number(scope, counted.count, node.right.span)
        expect_at_least(1, group, node.right.span)
        what = coercions.number(scope, counted.what, node.right.span)
        return e.Per(NUMBER, left, what, group, bool(scope.round_up))
    round_up = node.operator == "divided by" and rounds_up(scope, node.span)
    operator: Any = node.operator
    amount = number(scope, node.right)
    if operator == "divided by":
        expect_at_least(1, amount, node.right.span)
    return e.Operation(NUMBER, operator, left, amount, round_up)


def expect_at_least(least: int, value: e.Expression | None, span: Span, hint: str = "") -> None:
    if isinstance(value, e.Constant) and isinstance(value.value, int) and value.value < least:
        message = f"this must be at least {least}, but it is {value.value}"
        raise mistake("wrong-value", message, span, hint)


def counted(
    scope: Scope, node: s.Node, origin: Origin, source: e.Expression | None = None
) -> nouns.Counted:
    """What an amount is of, and how much: the unit is the first noun in it."""
    if isinstance(node, s.Phrase):
        return nouns.phrase(scope, node, origin, source)
    if isinstance(node, s.Joined):  # 1 grain or wine
        parts = [counted(scope, part, origin, source) for part in node.parts]
        if any(part.count for part in parts[1:]):
            hint = "write `choose:` with one option a line"
            raise mistake("misplaced-word", "these are different amounts", node.span, hint)
        return nouns.Counted(
            union(scope, [part.what for part in parts], node, origin), parts[0].count
        )
    if not isinstance(node, s.Operation) or node.operator == "except":
        return nouns.Counted(value(scope, node, origin))
    left = counted(scope, node.left, origin, source)
    if node.operator == "equal to":
        amount = value(scope, node.right)
        if amount.type != NUMBERS:
            amount = coercions.number(scope, amount, node.span)
        return nouns.Counted(left.what, amount)
    if left.count is None and left.what.type.base == "number" and not resource_of(left.what):
        if node.operator != "per" and isinstance(node.right, s.Phrase):  # 2 times that many coins
            right = nouns.phrase(scope, node.right, origin, source)
            if right.count:
                return nouns.Counted(right.what, _operation(scope, node, left.what))
        return nouns.Counted(_operation(scope, node, left.what))
    return nouns.Counted(left.what, _operation(scope, node, left.count or ONE))


def resource_of(value: e.Expression) -> str:
    return value.name if isinstance(value, e.Attribute) and value.origin == "resource" else ""


def lies_in(scope: Scope, thing: e.Expression, place: e.Expression) -> e.Expression:
    if not place.type.many:
        return e.Relation(TRUTH, "inside", thing, place)
    holding = coercions.keep(scope, place, "that", lambda p: e.Relation(TRUTH, "inside", thing, p))
    return e.Exists(TRUTH, holding)
