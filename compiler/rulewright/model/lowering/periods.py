"""Lowers what goes by the starts and ends of periods."""

from __future__ import annotations

from rulewright.model import statements as m
from rulewright.model.lowering import blocks, lasting, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import TRUE, apply, effect, text
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope


def later(scope: Scope, statement: m.Later) -> c.Step:
    moment = "start" if statement.start else "end"
    return effect(
        P.PUT_OFF,
        text(statement.period),
        lasting.closure(scope, f"at {statement.period} {moment}", None, (), statement.body),
        until=scope.until if statement.recurring or statement.period == "game" else None,
        moment=text(moment) if statement.start else None,
        whose=values.if_any(scope, statement.whose),
        not_this_one=statement.next and not statement.start,
    )


def during(scope: Scope, statement: m.During) -> c.Step:
    period = text(statement.period)
    if statement.next:
        body = (m.During(statement.span, statement.period, statement.body),)
        run = lasting.closure(scope, f"in next {statement.period}", None, (), body)
        whose = values.if_any(scope, statement.whose)
        return effect(P.PUT_OFF, period, run, moment=text("opening"), whose=whose)
    until: c.Value = period
    if statement.until_start_of:
        until = apply(c.THING, P.TUPLE, period, values.value(scope, statement.until_start_of))
    return c.Group(blocks.block(scope.inner(until=until), statement.body))


def first_beginnings(scope: Scope, first_player: c.Value) -> c.Block:
    """What begins when the last has ended must begin with the game too."""
    unannounced = (one for one in scope.survey.pack.periods if one in scope.survey.unannounced)
    guesses = ((first_player, text(period), TRUE) for period in unannounced)
    return tuple(c.Do(c.Perform(c.THING, Verb.BEGIN, arguments)) for arguments in guesses)
