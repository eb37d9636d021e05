"""Ways to build core nodes, which leave out what is plainly not needed."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from rulewright.model.lowering import core as c
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.types import NUMBER, TEXT, TRUTH, Type, Variable
from rulewright.model.walk import is_larger_than, walk

TRUE = c.Constant(TRUTH, True)
FALSE = c.Constant(TRUTH, False)
NOTHING = c.Constant(c.THING, None)
USUAL_PLACE = c.Apply(c.THING, P.USUAL_PLACE)

_SMALL = 30  # nodes
_FRESH_LISTS = (P.LIST, P.TURN_ORDER, P.BEST, P.RANKED, P.DISTINCT)


def number(value: int) -> c.Constant:
    return c.Constant(NUMBER, value)


def text(value: str) -> c.Constant:
    return c.Constant(TEXT, value)


def local(variable: Variable) -> c.Local:
    return c.Local(variable.type, variable)


def blank(type: Type) -> c.Value:
    if type.many:
        return c.Apply(type, P.LIST)
    return {"number": number(0), "truth": FALSE, "text": text("")}.get(type.base, NOTHING)


def action_name(verb: str, resource: str = "") -> c.Name:
    return c.Name(TEXT, "action", verb, resource)


def counter_name(name: str) -> c.Name:
    return c.Name(TEXT, "counter", name)


def apply(
    type: Type, primitive: P, *arguments: c.Value, **options: c.Value | bool | None
) -> c.Apply:
    """An option that is False or None is left out."""
    given = ((name, TRUE if one is True else one) for name, one in options.items() if one)
    return c.Apply(type, primitive, arguments, tuple(given))


def effect(primitive: P, *arguments: c.Value, **options: c.Value | bool | None) -> c.Do:
    return c.Do(apply(c.THING, primitive, *arguments, **options))


def length(things: c.Value) -> c.Value:
    return c.Apply(NUMBER, P.LENGTH, (things,))


def room(place: c.Value) -> c.Value:
    return c.Apply(NUMBER, P.ROOM, (place,))


def least(numbers: list[c.Value]) -> c.Value:
    return numbers[0] if len(numbers) == 1 else c.Apply(NUMBER, P.MIN, tuple(numbers))


def total(numbers: list[c.Value]) -> c.Value:
    if len(numbers) > _SMALL:  # a long chain of additions would nest too deeply to compile
        return apply(NUMBER, P.SUM, apply(NUMBER.several, P.LIST, *numbers))
    return numbers[0] if len(numbers) == 1 else c.Arithmetic(NUMBER, "+", tuple(numbers))


def minus(left: c.Value, right: c.Value) -> c.Value:
    return c.Arithmetic(NUMBER, "-", (left, right))


def count_of(value: c.Value | None) -> int | None:
    """The number, if it is a constant and not below zero."""
    fixed = value.value if isinstance(value, c.Constant) else None
    return fixed if type(fixed) is int and fixed >= 0 else None


def same(left: c.Value, right: c.Value) -> c.Value:
    return c.Compare(TRUTH, "is", left, right)


def has_sort(thing: c.Value, sorts: tuple[str, ...]) -> c.Value:
    sort = apply(TEXT, P.SORT, thing)
    if len(sorts) == 1:
        return c.Compare(TRUTH, "==", sort, text(sorts[0]))
    return c.Compare(TRUTH, "in", sort, apply(TEXT.several, P.TUPLE, *map(text, sorts)))


def negated(test: c.Value) -> c.Value:
    return c.Not(TRUTH, test)


def as_truth(test: c.Value) -> c.Value:
    return c.Apply(TRUTH, P.TRUTH, (test,))


def is_true(test: c.Value) -> bool:
    return isinstance(test, c.Constant) and test.value is True


def all_of(*tests: c.Value) -> c.Value:
    return _joined("and", [test for test in tests if not is_true(test)]) or TRUE


def any_of(*tests: c.Value) -> c.Value:
    return TRUE if any(map(is_true, tests)) else _joined("or", tests) or FALSE


def _joined(operator: Literal["and", "or"], tests: Iterable[c.Value]) -> c.Value | None:
    operands: list[c.Value] = []
    for test in tests:
        if isinstance(test, c.Logic) and test.operator == operator:
            operands += test.operands
        else:
            operands.append(test)
    if len(operands) > 1:
        return c.Logic(TRUTH, operator, tuple(operands))
    return operands[0] if operands else None


def when(test: c.Value, body: c.Block, otherwise: c.Block = ()) -> c.If:
    """An If that holds nothing but another is joined to it."""
    if further := _only_an_if(otherwise):
        return c.If(((test, body), *further.branches), further.otherwise)
    inner = None if otherwise else _only_an_if(body)
    if inner and len(inner.branches) == 1 and not inner.otherwise:
        ((also, body),) = inner.branches
        test = all_of(test, also)
    return c.If(((test, body),), otherwise)


def _only_an_if(block: c.Block) -> c.If | None:
    while len(block) == 1 and isinstance(block[0], c.Group):
        block = block[0].body
    return block[0] if len(block) == 1 and isinstance(block[0], c.If) else None


def kept(value: c.Value) -> c.Value:
    """A value that later moves cannot change. A list may otherwise be a place's own."""
    fresh = isinstance(value, c.Collect | c.Constant) or (
        isinstance(value, c.Apply) and value.primitive in _FRESH_LISTS
    )
    return c.Apply(value.type, P.COPY, (value,)) if value.type.many and not fresh else value


def is_small(value: c.Value) -> bool:
    """Only a small value is written out twice, or each rule could double the one before it."""
    return not is_larger_than(value, _SMALL)


def given(variable: Variable, value: c.Value, test: c.Value) -> c.Value:
    """The test, with the variable standing for the value."""
    if variable not in walk(test):
        return test
    only = apply(value.type.several, P.LIST, value)
    return Search(local(variable), (c.Loop(variable, only, test),)).exists()


class Search(NamedTuple):
    """A collection as nested loops, so that a chain of places and filters builds one list."""

    element: c.Value
    loops: tuple[c.Loop, ...]

    def where(self, test: c.Value) -> Search:
        *outer, last = self.loops
        narrowed = c.Loop(last.variable, last.source, all_of(last.test, test))
        return Search(self.element, (*outer, narrowed))

    def listed(self) -> c.Value:
        first, *further = self.loops
        if not further and is_true(first.test) and self.element == local(first.variable):
            return first.source
        return c.Collect(self.element.type.several, self.element, self.loops)

    def exists(self) -> c.Value:
        *outer, last = self.loops
        if is_true(last.test):
            if not outer:
                return last.source
            return Search(last.source, tuple(outer)).where(last.source).exists()
        if isinstance(last.test, c.Some):
            opened = c.Loop(last.variable, last.source, TRUE)
            return c.Some(TRUTH, (*outer, opened, *last.test.loops))
        return c.Some(TRUTH, self.loops)
