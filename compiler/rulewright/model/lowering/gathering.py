"""Lowers `this way`. A tally is opened ahead of the body, and each result is noted in it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import apply, blank, local, total
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import Variable
from rulewright.model.walk import find

Step = TypeVar("Step")


def opened(scope: Scope, steps: tuple[Step, ...]) -> tuple[c.Block, tuple[Step | m.Statement, ...]]:
    """The steps that open the block's tallies, and the block without its Gatherings."""
    opening = []
    for gathering in _still_to_open(scope, steps):
        variable = gathering.variable
        tally = local(replace(variable, name="this way", type=c.TALLY, role="named"))
        opening.append(c.Let(tally.variable, apply(c.TALLY, P.TALLY)))
        reading = P.TALLIED_NUMBER if variable.type.base == "number" else P.TALLIED_THINGS
        scope.bind(variable, apply(variable.type, reading, tally))
        _register(scope, gathering, tally)
    return tuple(opening), _flat(steps)


def supposed(scope: Scope, steps: tuple[Step, ...]) -> tuple[Step | m.Statement, ...]:
    """For a test of legality, where nothing is done and so nothing can be noted."""
    for gathering in _still_to_open(scope, steps):
        scope.bind(gathering.variable, blank(gathering.variable.type))
        _register(scope, gathering, None)
    return _flat(steps)


def suppose(scope: Scope, result: Variable) -> None:
    """Counts a result that a test of legality has just named."""
    for variable, _ in scope.gathered.get(result, ()):
        if variable not in scope.bound:  # it only keeps a loop's passes apart
            continue
        parts = [scope.bound[variable], scope.bound[result]]
        if variable.type.base == "number":
            scope.bind(variable, total(parts))
        else:
            spread = (apply(one.type, P.SPREAD, one) if one.type.many else one for one in parts)
            joined = apply(variable.type, P.LIST, *spread)
            scope.bind(variable, apply(variable.type, P.DISTINCT, joined))


def _flat(steps: tuple[Step, ...]) -> tuple[Step | m.Statement, ...]:
    parts = (m.flat(one.body) if isinstance(one, m.Gathering) else (one,) for one in steps)
    return tuple(step for part in parts for step in part)


def _still_to_open(scope: Scope, steps: tuple[object, ...]) -> Iterator[m.Gathering]:
    """Those in a Group too, since its names outlive it."""
    for step in steps:
        if isinstance(step, m.Gathering) and step.variable not in scope.bound:
            yield step
        if isinstance(step, m.Gathering | m.Group):
            yield from _still_to_open(scope, step.body)


def _register(scope: Scope, gathering: m.Gathering, tally: c.Local | None) -> None:
    results = set(gathering.of)
    for inner in find(gathering.body, m.Gathering):
        if inner.variable in results:
            results.update(inner.of)
    entry = (gathering.variable, tally)
    more = {result: (*scope.gathered.get(result, ()), entry) for result in results}
    scope.gathered = {**scope.gathered, **more}
