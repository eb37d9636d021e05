"""Lowers lasting effects: each is a closure, handed to the table with its lifetime."""

from __future__ import annotations

from dataclasses import replace
from itertools import repeat
from typing import Literal

from rulewright.limits import LARGEST_NUMBER_IN_PLAY
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import blocks, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    FALSE,
    TRUE,
    action_name,
    all_of,
    as_truth,
    counter_name,
    effect,
    has_sort,
    is_true,
    local,
    number,
    text,
    when,
)
from rulewright.model.lowering.picks import Steps
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.pack import Phrase, Term
from rulewright.model.types import NUMBER, PLAYER, TEXT, TRUTH, Variable
from rulewright.model.walk import find


def cap(scope: Scope, statement: m.Cap) -> c.Step:
    """Whom it binds, and the most that they may have, are worked out at each gain."""
    player = scope.fresh("player", PLAYER)
    inner = _inside(scope, (player,))
    relation: Literal["among", "same"] = "among" if statement.players.type.many else "same"
    binds = values.test(inner, e.Relation(TRUTH, relation, local(player), statement.players))
    most = (c.Return(values.value(inner, statement.most)),)
    body = (when(binds, most), c.Return(number(LARGEST_NUMBER_IN_PLAY)))
    limit = c.Closure(c.ROUTINE, "most", None, c.Function((player,), body, NUMBER))
    if statement.sort:
        return effect(P.CAP, text(statement.sort), limit, until=scope.until, pieces=True)
    return effect(P.CAP, counter_name(statement.resource), limit, until=scope.until)


def prohibition(scope: Scope, statement: m.Forbid) -> c.Step:
    pattern = statement.pattern
    action = action_name(pattern.verb, pattern.resource)
    inner = _inside(scope, pattern.variables)
    holds = all_of(
        _fits(inner, pattern, scope.survey.pack.phrases.get(pattern.verb)),
        _condition(inner, pattern),
    )
    applies = _predicate("forbids", action, pattern.variables, holds)
    return effect(P.FORBID, action, applies, until=scope.until)


def hook(scope: Scope, hook: m.Hook) -> c.Step:
    pattern = hook.pattern
    action, told = action_name(pattern.verb, pattern.resource), pattern.variables
    if hook.pieces:
        told = (told[0], hook.pieces, *told[2:])
    # Showing is one action, however much is shown, to a hook that does not say what.
    for_all = hook.pieces is not None or (pattern.verb == "show" and len(told) == 1)
    phrase = scope.survey.pack.phrases.get(pattern.verb)
    fitting = _fits(_inside(scope, pattern.variables), pattern, phrase)
    condition = _condition(_inside(scope, told), pattern)
    fits_before = hook.timing == "after" and pattern.is_of_before
    if pattern.holds_before and hook.pieces not in {*find(pattern.condition, Variable)}:
        before = _condition(_inside(scope, pattern.variables), pattern)
        fitting, condition = all_of(fitting, before), TRUE
    if not hook.pieces and not fits_before:
        fitting, condition = TRUE, all_of(fitting, condition)
    asking = scope.inner(replacing=hook.timing == "instead of" and hook.until_taken)
    return effect(
        P.HOOK,
        text(hook.timing),
        action,
        closure(asking, hook.timing, action, told, _telling_of_refusal(hook)),
        until=scope.until,
        fits=None if is_true(fitting) else _predicate("fits", action, pattern.variables, fitting),
        applies=None if is_true(condition) else _predicate("is such", action, told, condition),
        once=hook.once,
        for_all=for_all,
        once_per=text(hook.once_per) if hook.once_per else None,
        once_in_all=hook.once_in_all,
        shares_limit=hook.shares_limit,
        fits_before=fits_before,
        optional=hook.until_taken,
        announced=scope.reacting and hook.timing != "after",
    )


def _telling_of_refusal(hook: m.Hook) -> m.Block:
    """An optional hook gives False if its offer is not taken, or not even made."""
    return _or_refused(hook.body, m.Succeed(hook.span, FALSE)) if hook.until_taken else hook.body


def _or_refused(block: m.Block, refusal: m.Succeed) -> m.Block:
    """The offer is the first statement but for definitions, and may lie under an `if`."""
    for index, step in enumerate(block):
        if isinstance(step, m.If):
            otherwise = step.otherwise or (refusal,)
            step = replace(step, body=_or_refused(step.body, refusal), otherwise=otherwise)
        elif isinstance(step, m.May) and not step.repeatedly:
            step = replace(step, otherwise=(*step.otherwise, refusal))
        elif isinstance(step, m.Let):
            continue
        return (*block[:index], step, *block[index + 1 :])
    return block


def treatment(scope: Scope, treat: m.Treat) -> c.Step:
    pattern = treat.pattern
    parameters = (treat.usual, *pattern.variables)
    inner = _inside(scope, parameters)
    test = all_of(
        _fits(inner, pattern, scope.survey.pack.terms[pattern.verb]), _condition(inner, pattern)
    )
    body: c.Block = (c.Return(values.lasting_value(inner, treat.value)),)
    if not is_true(test):
        body = (when(test, body), c.Return(local(treat.usual)))
    term = c.Name(TEXT, "term", pattern.verb)
    instead = c.Closure(c.ROUTINE, "treat", term, c.Function(parameters, body, treat.usual.type))
    return effect(P.TREAT, term, instead, until=scope.until)


def closure(
    scope: Scope,
    purpose: str,
    about: c.Name | None,
    parameters: tuple[Variable, ...],
    body: Steps,
    sealed: bool = False,
) -> c.Closure:
    inner = _inside(scope, parameters)
    inner.present.update(parameters)
    inner.gives_result = any(find(body, m.Succeed))
    inner.seal.holds = sealed
    inner.sentence = scope.sentence if sealed else None
    noting = (step for parameter in parameters for step in inner.note(parameter))
    steps = (*noting, *blocks.body(inner, body))
    inner.seal.holds = False
    function = c.Function(parameters, steps, c.OUTCOME if inner.gives_result else None)
    return c.Closure(c.ROUTINE, purpose, about, function)


def _inside(scope: Scope, parameters: tuple[Variable, ...]) -> Scope:
    inner = scope.inner(until=None, sentence=None, setting_up=False, repeating=False)
    for parameter in parameters:
        inner.bind(parameter)
    return inner


def _fits(scope: Scope, pattern: m.Pattern, head: Phrase | Term | None) -> c.Value:
    """A variable has the sorts that the pattern names, and the action may bring it others."""
    if pattern.test is None:
        return TRUE
    anything = repeat({*scope.sorts, "player"})
    arguments = (set(slot.type.sorts) for slot in head.slots) if head else anything
    tested = {one.variable for one in find(pattern.test, e.Local)}
    narrowed = (
        has_sort(local(variable), variable.type.sorts)
        for variable, described, brought in zip(
            pattern.variables[1:], pattern.described[1:], arguments, strict=False
        )
        if described and described.type.many and variable in tested and variable.type.sorts
        if not brought.issubset(variable.type.sorts)
    )
    return all_of(*narrowed, values.test(scope, pattern.test))


def _condition(scope: Scope, pattern: m.Pattern) -> c.Value:
    return values.test(scope, pattern.condition) if pattern.condition else TRUE


def _predicate(
    purpose: str, about: c.Name, parameters: tuple[Variable, ...], test: c.Value
) -> c.Closure:
    body = (c.Return(as_truth(test)),)
    return c.Closure(c.ROUTINE, purpose, about, c.Function(parameters, body, TRUTH))
