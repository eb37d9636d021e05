"""Lowers lasting effects: each is a closure, handed to the table with its lifetime."""

from __future__ import annotations

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import blocks, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    action_name,
    all_of,
    as_truth,
    effect,
    is_true,
    local,
    text,
    when,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import TEXT, TRUTH, Variable
from rulewright.model.walk import find


def later(scope: Scope, statement: m.Later) -> c.Step:
    run = closure(scope, f"at {statement.period} end", None, (), statement.body)
    return effect(P.PUT_OFF, text(statement.period), run, until=scope.until)


def prohibition(scope: Scope, statement: m.Forbid) -> c.Step:
    pattern = statement.pattern
    action = action_name(pattern.verb, pattern.resource)
    applies = _predicate(
        scope, "forbids", action, pattern.variables, pattern.test, pattern.condition
    )
    return effect(P.FORBID, action, applies, until=scope.until)


def hook(scope: Scope, hook: m.Hook) -> c.Step:
    pattern = hook.pattern
    action = action_name(pattern.verb, pattern.resource)
    tests = (pattern.test, pattern.condition)
    applies = (
        _predicate(scope, "is such", action, pattern.variables, *tests) if any(tests) else None
    )
    run = closure(scope, hook.timing, action, pattern.variables, hook.body)
    timing = text(hook.timing)
    return effect(P.HOOK, timing, action, run, until=scope.until, applies=applies, once=hook.once)


def treatment(scope: Scope, treat: m.Treat) -> c.Step:
    pattern = treat.pattern
    parameters = (treat.usual, *pattern.variables)
    inner = _inside(scope, parameters)
    test = _all_hold(inner, pattern.test, pattern.condition)
    body: c.Block = (c.Return(values.lasting_value(inner, treat.value)),)
    if not is_true(test):
        body = (when(test, body), c.Return(local(treat.usual)))
    term = c.Name(TEXT, "term", pattern.verb)
    replace = c.Closure(c.ROUTINE, "treat", term, c.Function(parameters, body, treat.usual.type))
    return effect(P.TREAT, term, replace, until=scope.until)


def closure(
    scope: Scope,
    purpose: str,
    about: c.Name | None,
    parameters: tuple[Variable, ...],
    body: m.Block,
    sealed: bool = False,
) -> c.Closure:
    inner = _inside(scope, parameters)
    inner.present.update(parameters)
    inner.gives_result = any(find(body, m.Succeed))
    inner.seal.holds = sealed
    steps = blocks.body(inner, body)
    inner.seal.holds = False
    function = c.Function(parameters, steps, c.OUTCOME if inner.gives_result else None)
    return c.Closure(c.ROUTINE, purpose, about, function)


def _inside(scope: Scope, parameters: tuple[Variable, ...]) -> Scope:
    inner = scope.inner(until=None, repeating=False)
    for parameter in parameters:
        inner.bind(parameter)
    return inner


def _all_hold(scope: Scope, *tests: e.Expression | None) -> c.Value:
    return all_of(*(values.test(scope, test) for test in tests if test))


def _predicate(
    scope: Scope,
    purpose: str,
    about: c.Name,
    parameters: tuple[Variable, ...],
    *tests: e.Expression | None,
) -> c.Closure:
    holds = as_truth(_all_hold(_inside(scope, parameters), *tests))
    return c.Closure(c.ROUTINE, purpose, about, c.Function(parameters, (c.Return(holds),), TRUTH))
