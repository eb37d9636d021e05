"""Python for single values and tests."""

from __future__ import annotations

from rulewright.backends.python import collections, guards
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.text import (
    Binding,
    Code,
    all_of,
    any_of,
    as_bool,
    call,
    compare,
    literal,
    negated,
    predicate,
    tuple_of,
)
from rulewright.model import expressions as e
from rulewright.model.pack import Presence
from rulewright.model.types import TRUTH, Variable
from rulewright.model.walk import find

_SIGNS = {"plus": "+", "minus": "-"}
_PLAIN_ATTRIBUTES = {
    "kind": "kind",
    "owner": "owner",
    "colour": "colour",
    "location": "place",
    "bid": "bid",
}


def value(frame: Frame, node: e.Expression) -> Code:
    """A collection may come back as a live list: `collections.copied` is safe to keep."""
    program = frame.program
    match node:
        case e.Constant(value=None):
            return Code("NOTHING")
        case e.Constant():
            negative = isinstance(node.value, int) and node.value < 0
            return Code(literal(node.value), Binding.PRODUCT if negative else Binding.ATOM)
        case e.ByPlayers():
            return Code(f"{dict(node.numbers)}[len(table.seats)]")
        case e.Local() | e.Pick():
            return frame.bound[node.variable]
        case e.Named():
            return Code(f"table.{program.things[node.sort, node.id]}")
        case e.Attribute():
            return _attribute(frame, node)
        case e.TermUse():
            arguments = (value(frame, one) for one in (node.subject, *node.arguments))
            use = call(program.functions["term", node.term], "table", *arguments)
            return Code(use, boolean=node.type == TRUTH)
        case e.Position() if node in frame.hoisted:
            return frame.hoisted[node]
        case e.Position():
            player, track = value(frame, node.player), value(frame, node.track)
            if isinstance(node.track, e.Named) and not _is_optional(frame, node.track):
                return Code(f"{player.tight()}.positions[{track}]")
            return call("sets.position", player, track)
        case e.Select(count=None):
            return collections.selected(frame, node)
        case e.Aggregate():
            return collections.aggregate(frame, node)
        case e.Operation() if not node.type.many:
            return _operation(frame, node)
        case e.Per():
            return _per(frame, node)
    if node.type == TRUTH:
        return as_bool(test(frame, node))
    return collections.listed(frame, node)


def hoist(frame: Frame, formula: e.Expression) -> None:
    """Reads each position once, where a filter would read it again for every candidate."""
    for kept in find(formula, e.Filter):
        for position in find(kept.test, e.Position):
            fixed = all(local.variable in frame.parameters for local in find(position, e.Local))
            if fixed and position not in frame.hoisted:
                name = frame.fresh("position", "int")
                frame.write(f"{name} = {value(frame, position)}")
                frame.hoisted[position] = name


def _is_optional(frame: Frame, named: e.Named) -> bool:
    (entry,) = (one for one in frame.program.pack.sorts[named.sort].entries if one.id == named.id)
    return entry.presence != Presence()


def test(frame: Frame, node: e.Expression) -> Code:
    """Code that is true or false as Python sees it, though it may not be a bool."""
    match node:
        case e.InUse():
            return compare(Code(literal(node.module)), "in", Code("table.modules"))
        case e.Compare(right=e.Constant(value=bool() as wanted)):
            left = test(frame, node.left)
            return left if wanted == (node.operator == "==") else negated(left)
        case e.Compare():
            return compare(value(frame, node.left), node.operator, value(frame, node.right))
        case e.Relation():
            return _relation(frame, node)
        case e.IsSort():
            return has_sort(value(frame, node.thing), node.sorts)
        case e.Exists():
            return collections.exists(frame, node.source)
        case e.Not():
            return negated(test(frame, node.operand))
        case e.Logic():
            return (all_of if node.operator == "and" else any_of)(
                test(frame, one) for one in node.operands
            )
        case e.Can():
            return guards.offered(frame, node.body)
    return value(frame, node)


def has_sort(thing: Code, sorts: tuple[str, ...]) -> Code:
    sort = Code(f"{thing.tight()}.sort")
    return (
        compare(sort, "==", Code(literal(sorts[0])))
        if len(sorts) == 1
        else compare(sort, "in", Code(literal(sorts)))
    )


def _relation(frame: Frame, node: e.Relation) -> Code:
    left = value(frame, node.left)
    if node.relation == "among":
        return collections.member(frame, left, node.left.type, node.right)
    if node.relation == "kind":
        kind = Code(f"{left.tight()}.kind")
        if node.right.type.many:
            return collections.member(frame, kind, node.right.type.one, node.right)
        return compare(kind, "is", value(frame, node.right))
    if node.relation == "inside":
        return inside(frame, left, node.left.type.sorts, node.right)
    return compare(left, "is", value(frame, node.right))


def inside(frame: Frame, thing: Code, sorts: tuple[str, ...], place: e.Expression) -> Code:
    if place.type.sorts == ("supply",):
        return compare(Code(f"{thing.tight()}.place"), "is", Code(f"{thing.tight()}.home"))
    holder = value(frame, place)
    if place.type.sorts == ("player",):
        return compare(Code(f"{thing.tight()}.owner"), "is", holder)
    if frame.program.inside(place.type.sorts).isdisjoint(sorts):
        return compare(thing, "is", holder)
    return predicate("lies_in", thing, holder)


def _attribute(frame: Frame, node: e.Attribute) -> Code:
    program, name = frame.program, node.name
    if node.holder is None:
        return Code(f"table.shared.{program.attributes[name]}")
    holder = value(frame, node.holder)
    if node.origin == "built-in":
        return _built_in(frame, name, holder, node.holder.type.sorts)
    attribute, sorts = program.attributes[name], node.holder.type.sorts
    if node.origin == "field":
        certain = all(
            sort in program.pack.sorts and name in program.pack.sorts[sort].fields for sort in sorts
        )
    else:
        certain = len(sorts) == 1
    return (
        Code(f"{holder.tight()}.{attribute}")
        if certain
        else call("getattr", holder, literal(attribute), "NOTHING")
    )


def _built_in(frame: Frame, name: str, holder: Code, sorts: tuple[str, ...]) -> Code:
    if name in _PLAIN_ATTRIBUTES:
        return Code(f"{holder.tight()}.{_PLAIN_ATTRIBUTES[name]}")
    if name == "empty":
        declared = frame.program.pack.sorts
        held = [sort for sort in declared if sort in frame.program.inside(sorts)]
        loose = [literal(sort) for sort in held if declared[sort].category in ("piece", "card")]
        direct = len(loose) == len(held)
        return negated(
            Code(f"{holder.tight()}.contents") if direct else call("sets.within", holder, *loose)
        )
    return {
        "room": call("table.room", holder),
        "full": negated(call("table.room", holder)),
        "neutral": negated(Code(f"{holder.tight()}.colour")),
        "supply": Code("table.supply"),
        "turn order": call("sets.seat", "table.players", holder),
        "next player": call("table.next_player", holder),
        "previous player": call("table.next_player", holder, "-1"),
    }[name]


def _operation(frame: Frame, node: e.Operation) -> Code:
    left, right = value(frame, node.left), value(frame, node.right)
    if node.operator == "at":
        return call("sets.entry", left, right)
    if node.operator == "divided by":
        return _divided(left, node.right, right, node.round_up)
    if node.operator == "times":
        return _product(node.left, left, node.right, right)
    sign = _SIGNS[node.operator]
    return Code(f"{left.tight(Binding.SUM)} {sign} {right.tight(Binding.PRODUCT)}", Binding.SUM)


def _divided(dividend: Code, node: e.Expression, divisor: Code, round_up: bool) -> Code:
    if isinstance(node, e.Constant) and node.value and not round_up:
        return Code(f"{dividend.tight(Binding.PRODUCT)} // {divisor.tight()}", Binding.PRODUCT)
    return call("sets.divide", dividend, divisor, round_up="True" * round_up)


def _product(first: e.Expression, left: Code, second: e.Expression, right: Code) -> Code:
    if left == "1":
        return right
    product = Code(f"{left.tight(Binding.PRODUCT)} * {right.tight()}", Binding.PRODUCT)
    constant = isinstance(first, e.Constant) or isinstance(second, e.Constant)
    return product if constant else call("verbs.bounded", product)


def _per(frame: Frame, node: e.Per) -> Code:
    groups = value(frame, node.counted)
    if node.group:
        groups = _divided(groups, node.group, value(frame, node.group), node.round_up)
    return _product(node.rate, value(frame, node.rate), node.counted, groups)


def measure(frame: Frame, variable: Variable, keys: tuple[e.Key, ...]) -> str:
    """A function that gives the keys of a ranking, so that greater is better."""
    with frame.scope():
        name = frame.name(variable, present=True)
        parts = [value(frame, key.measure) for key in keys]
    signed = [
        part if key.highest_first else f"-{part.tight()}"
        for key, part in zip(keys, parts, strict=True)
    ]
    return f"lambda {name}: {tuple_of(signed)}"
