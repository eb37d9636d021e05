"""Lowers expressions. `test` has a case for every one."""

from __future__ import annotations

from typing import Literal, assert_never

from rulewright.model import expressions as e
from rulewright.model.lowering import collections, dice, legality, tracks
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    all_of,
    any_of,
    apply,
    as_truth,
    count_of,
    has_sort,
    kept,
    negated,
    number,
    room,
    same,
    text,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.pack import ASIDE, Presence
from rulewright.model.types import NUMBER, NUMBERS, TRUTH, Type, Variable

_PLAIN_ATTRIBUTES = {
    "kind": P.KIND,
    "owner": P.OWNER,
    "colour": P.COLOUR,
    "location": P.PLACE,
    "bid": P.BID,
    "turn order": P.SEAT,
    "room": P.ROOM,
    "next player": P.NEIGHBOUR,
}
_SIGNS: dict[str, Literal["+", "-"]] = {"plus": "+", "minus": "-"}


def value(scope: Scope, node: e.Expression) -> c.Value:
    """A collection may come back as a place's own list: `lasting_value` is safe to keep."""
    lowered = test(scope, node)
    stored = isinstance(node, e.Constant | e.Local | e.Attribute | e.TermUse | e.Select)
    return as_truth(lowered) if node.type == TRUTH and not stored else lowered


def if_any(scope: Scope, node: e.Expression | None) -> c.Value | None:
    return None if node is None else value(scope, node)


def lasting_value(scope: Scope, node: e.Expression) -> c.Value:
    """A value that later moves cannot change."""
    fixed = isinstance(node, e.Local) or (isinstance(node, e.Attribute) and node.origin == "field")
    return value(scope, node) if fixed else kept(value(scope, node))


def test(scope: Scope, node: e.Expression) -> c.Value:
    """As `value`, but a truth may come back as anything that counts as one."""
    if id(node) in scope.worked_out:
        return scope.worked_out[id(node)]
    match node:
        case e.Constant() | e.ByPlayers() | e.Named() | e.InUse() | e.Every():
            return node
        case e.Local() | e.Pick():
            return scope.bound[node.variable]
        case e.Attribute():
            return _attribute(scope, node)
        case e.Position():
            return _position(scope, node)
        case e.TermUse():
            arguments = (value(scope, one) for one in (node.subject, *node.arguments))
            return c.Use(node.type, "term", node.term, tuple(arguments))
        case e.Operation():
            return _operation(scope, node)
        case e.Per():
            return _per(scope, node)
        case e.Dice():
            return dice.measured(scope, node)
        case e.Aggregate():
            return collections.aggregate(scope, node)

        case e.Players():
            return apply(node.type, P.TURN_ORDER, value(scope, node.start))
        case e.Owned():
            return collections.owned(scope, node)
        case e.Copies():
            return apply(node.type, P.COPIES, value(scope, node.kind))
        case e.Filter() | e.Contents() | e.InSupply():
            return collections.search(scope.inner(), node).listed()
        case e.Each():
            each = collections.each(scope.inner(), node).listed()
            return each if node.type.base == "number" else apply(node.type, P.DISTINCT, each)
        case e.Union():
            return collections.union(scope, node)
        case e.Select():
            return collections.selected(scope, node)
        case e.Ranked():
            keys = measure(scope, node.variable, node.keys)
            return apply(node.type, P.RANKED, value(scope, node.source), keys)
        case e.Best():
            source, keys = value(scope, node.source), measure(scope, node.variable, node.keys)
            most = node.word == "most"
            return apply(node.type, P.BEST, source, keys, skip_zero=most, unique=node.unique)

        case e.Compare():
            return _comparison(scope, node)
        case e.Relation():
            return _relation(scope, node)
        case e.IsSort():
            return has_sort(value(scope, node.thing), node.sorts)
        case e.Exists():
            return collections.exists(scope, node.source)
        case e.Not():
            return negated(test(scope, node.operand))
        case e.Logic():
            operands = (test(scope, one) for one in node.operands)
            return all_of(*operands) if node.operator == "and" else any_of(*operands)
        case e.Can():
            return legality.offered(scope, node.body)
        case e.Succeeds():
            raise AssertionError("only an If holds one, and works it out first")
        case _:
            assert_never(node)


def measure(scope: Scope, variable: Variable, keys: tuple[e.Key, ...]) -> c.Measure:
    scope = scope.inner()
    scope.bind(variable, present=True)
    measures = ((value(scope, key.measure), key.highest_first) for key in keys)
    signed = (one if highest else apply(NUMBER, P.NEGATIVE, one) for one, highest in measures)
    return c.Measure(NUMBERS, variable, tuple(signed))


def _attribute(scope: Scope, node: e.Attribute) -> c.Value:
    if node.holder is None:
        return c.Read(node.type, None, node.name)
    holder, sorts = value(scope, node.holder), node.holder.type.sorts
    if node.origin == "built-in":
        return _built_in(scope, node, holder, sorts)
    if node.origin == "field":
        declared = scope.sorts
        certain = all(sort in declared and node.name in declared[sort].fields for sort in sorts)
    else:
        certain = len(sorts) == 1
    return c.Read(node.type, holder, node.name, certain)


def _built_in(scope: Scope, node: e.Attribute, holder: c.Value, sorts: tuple[str, ...]) -> c.Value:
    match node.name:
        case "empty":
            inside = scope.survey.inside(sorts)
            held = [sort for sort in scope.sorts if sort in inside]
            loose = [sort for sort in held if scope.sorts[sort].category in ("piece", "card")]
            type = Type("thing", tuple(loose), many=True)
            if loose == held:
                return negated(apply(type, P.CONTENTS, holder))
            return negated(apply(type, P.WITHIN, holder, *map(text, loose)))
        case "full":
            return negated(room(holder))
        case "neutral":
            return negated(apply(c.THING, P.COLOUR, holder))
        case "set-aside":
            return has_sort(apply(c.THING, P.PLACE, holder), tuple(ASIDE.values()))
        case "supply":
            return apply(node.type, P.SUPPLY)
        case "previous player":
            return apply(node.type, P.NEIGHBOUR, holder, number(-1))
    return apply(node.type, _PLAIN_ATTRIBUTES[node.name], holder)


def _position(scope: Scope, node: e.Position) -> c.Value:
    player, track = value(scope, node.player), value(scope, node.track)
    if isinstance(node.track, e.Named) and _is_on_every_table(scope, node.track):
        return apply(NUMBER, P.INDEX, apply(c.THING, P.POSITIONS, player), track)
    return apply(NUMBER, P.POSITION, player, track)


def _is_on_every_table(scope: Scope, named: e.Named) -> bool:
    (entry,) = (one for one in scope.sorts[named.sort].entries if one.id == named.id)
    return entry.presence == Presence()


def _operation(scope: Scope, node: e.Operation) -> c.Value:
    if node.operator == "except":
        return collections.search(scope.inner(), node).listed()
    if node.operator == "steps to" or node.operator == "steps back to":
        return tracks.steps_to(scope, node)
    left, right = value(scope, node.left), value(scope, node.right)
    match node.operator:
        case "plus" | "minus":
            sign = _SIGNS[node.operator]
            if isinstance(left, c.Arithmetic) and left.operator == sign:
                return c.Arithmetic(NUMBER, sign, (*left.operands, right))
            return c.Arithmetic(NUMBER, sign, (left, right))
        case "times":
            return _product(left, right)
        case "divided by":
            return _divided(left, right, node.round_up)
        case "remainder":
            return apply(NUMBER, P.REMAINDER, left, right)
        case "at":
            return apply(NUMBER, P.ENTRY, left, right)
        case "one each":
            return apply(node.type, P.ONE_EACH, right, left)
        case _:
            assert_never(node.operator)


def _divided(dividend: c.Value, divisor: c.Value, round_up: bool) -> c.Value:
    if isinstance(divisor, c.Constant) and divisor.value and not round_up:
        return c.Arithmetic(NUMBER, "//", (dividend, divisor))
    return apply(NUMBER, P.DIVIDE, dividend, divisor, round_up=round_up)


def _product(left: c.Value, right: c.Value) -> c.Value:
    if count_of(left) == 1:
        return right
    product = c.Arithmetic(NUMBER, "*", (left, right))
    by_a_constant = isinstance(left, c.Constant) or isinstance(right, c.Constant)
    return product if by_a_constant else apply(NUMBER, P.BOUNDED, product)


def _per(scope: Scope, node: e.Per) -> c.Value:
    groups = value(scope, node.counted)
    if node.group:
        groups = _divided(groups, value(scope, node.group), node.round_up)
    return _product(value(scope, node.rate), groups)


def _comparison(scope: Scope, node: e.Compare) -> c.Value:
    if isinstance(node.right, e.Constant) and isinstance(node.right.value, bool):
        left = test(scope, node.left)
        return left if node.right.value == (node.operator == "==") else negated(left)
    return c.Compare(TRUTH, node.operator, value(scope, node.left), value(scope, node.right))


def _relation(scope: Scope, node: e.Relation) -> c.Value:
    left = value(scope, node.left)
    match node.relation:
        case "same":
            return same(left, value(scope, node.right))
        case "among":
            return collections.member(scope, left, node.left.type, node.right)
        case "kind":
            kind = apply(node.right.type.one, P.KIND, left)
            if node.right.type.many:
                return collections.member(scope, kind, kind.type, node.right)
            return same(kind, value(scope, node.right))
        case "inside":
            return _inside(scope, left, node.left.type.sorts, node.right)
        case _:
            assert_never(node.relation)


def _inside(scope: Scope, thing: c.Value, sorts: tuple[str, ...], place: e.Expression) -> c.Value:
    if place.type.sorts == ("supply",):
        return collections.about(
            scope, thing, lambda it: same(apply(c.THING, P.PLACE, it), apply(c.THING, P.HOME, it))
        )
    holder = value(scope, place)
    if place.type.sorts == ("player",):
        return same(apply(place.type, P.OWNER, thing), holder)
    if scope.survey.inside(place.type.sorts).isdisjoint(sorts):
        return same(thing, holder)
    return apply(TRUTH, P.LIES_IN, thing, holder)
