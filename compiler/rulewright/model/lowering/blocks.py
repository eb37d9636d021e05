"""Lowers blocks. `_statement` and `_gate` together have a case for every statement."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import (
    actions,
    collections,
    gathering,
    lasting,
    legality,
    periods,
    picks,
    questions,
    sentences,
    turns,
    values,
)
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    NOTHING,
    TRUE,
    all_of,
    apply,
    count_of,
    effect,
    is_true,
    local,
    negated,
    when,
)
from rulewright.model.lowering.picks import Picking, Settled, Steps
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.lowering.survey import only_wins
from rulewright.model.order import settled_first
from rulewright.model.types import TRUTH, Variable
from rulewright.model.walk import find

# These decide whether the rest of their block happens.
Gate = m.Require | m.Choose | Picking | m.ChooseNumber


def body(scope: Scope, statements: Steps) -> c.Block:
    """The whole of a function."""
    steps = block(scope, statements, last=True)
    returns = steps and isinstance(steps[-1], c.Return)
    return (*steps, c.Return(NOTHING)) if scope.gives_result and not returns else steps


def block(scope: Scope, steps: Steps, vetted: bool = False, last: bool = False) -> c.Block:
    """`vetted`: it is known to be legal. `last`: nothing follows it in its function."""
    scope = scope.inner()
    opening, steps = gathering.opened(scope, steps)
    lowered = list(opening)
    index, begun = 0, False
    while index < len(steps):
        step = steps[index]
        assert not isinstance(step, m.Gathering)
        run = sentences.run_from(steps, index)
        verbs = tuple(one.action if isinstance(one, Settled) else one for one in run)
        if (
            scope.passing
            and not begun
            and not isinstance(step, Gate)
            and sentences.passes_later(steps[index:])
        ):
            passing, scope.sentence = (
                scope.sentence,
                None,
            )  # nothing has arrived, so it need not wait
            lowered += _statement(scope, step, vetted)
            scope.sentence, scope.seal.holds, vetted, index = passing, False, False, index + 1
            continue
        if scope.passing and (begun or not all(map(sentences.is_passed, verbs))):
            return (*lowered, *sentences.afterwards(scope, steps[index:]))
        if isinstance(step, Gate):
            return (*lowered, *_gate(scope, step, steps[index + 1 :], vetted, last))
        if len(run) > 1:
            lowered += sentences.together(scope, verbs, partial(_joined, scope, run))
        else:
            lowered += _statement(scope, step, vetted)
        index += len(run) or 1
        if not isinstance(step, m.Let):
            vetted, begun, scope.seal.holds = False, True, False
    return tuple(lowered)


def _joined(scope: Scope, run: tuple[m.Verb | Settled, ...]) -> c.Block:
    lowered: list[c.Step] = []
    for action in run:
        lowered += _statement(scope, action, vetted=False)
        scope.seal.holds = False
    return tuple(lowered)


def _gate(scope: Scope, gate: Gate, rest: Steps, vetted: bool, last: bool) -> c.Block:
    def only_if(test: c.Value, then: c.Block, statements: int) -> c.Block:
        if is_true(test) or not statements:
            return then
        if last and statements > 1:  # leaving early keeps a long rule flat
            return (when(negated(test), (_leaving(scope),)), *then)
        return (when(test, then),)

    if isinstance(gate, m.Require):
        test = TRUE if vetted else values.test(scope, gate.test)
        return only_if(test, block(scope, rest, vetted, last), len(rest))
    possible = TRUE if scope.is_present(gate.actor) else values.value(scope, gate.actor)
    steps: c.Block
    match gate:
        case m.Choose() | Picking():
            chosen = questions.choose(scope, gate, rest, vetted)
            then = block(scope, rest, vetted and not gate.pick.at_random, last)
            steps = (chosen, *only_if(local(chosen.variable), then, len(rest)))
            if not rest and chosen.variable not in scope.used:
                steps = (c.Do(chosen.value),)
        case m.ChooseNumber():
            possible = possible if vetted else all_of(possible, _has_a_number(scope, gate))
            steps = (questions.choose_number(scope, gate), *block(scope, rest, last=last))
        case _:
            assert_never(gate)
    return only_if(possible, steps, 1 + len(rest))


def _has_a_number(scope: Scope, choice: m.ChooseNumber) -> c.Value:
    lowest, highest = values.value(scope, choice.lowest), values.value(scope, choice.highest)
    least, most = count_of(lowest), count_of(highest)
    if least is not None and most is not None and least <= most:
        return TRUE
    return c.Compare(TRUTH, "<=", lowest, highest)


def _statement(
    scope: Scope,
    step: m.Let
    | m.If
    | m.ForEach
    | m.Group
    | m.Repeat
    | m.Purchase
    | m.Stop
    | m.Succeed
    | m.May
    | m.Options
    | m.Verb
    | Settled
    | m.Lasting,
    vetted: bool,
) -> c.Block:
    if isinstance(step, m.Verb):
        return actions.with_its_choices(scope, step)
    match step:
        case Settled():
            return actions.carried_out(scope, step.action)
        case m.May():
            return actions.if_present(scope, step, lambda: (c.Group(questions.may(scope, step)),))
        case m.Options():
            return actions.if_present(
                scope, step, lambda: (c.Group(questions.options(scope, step)),)
            )
        case m.Let():
            if step.variable not in scope.used:
                return ()
            value = scope.noted(step.variable, values.lasting_value(scope, step.value))
            scope.bind(step.variable, present=scope.is_present(step.value))
            return (c.Let(step.variable, value),)
        case m.If():
            return _if(scope, step)
        case m.ForEach():
            lower = partial(_for_each, scope, step)
            opening = turns.opened(scope, step)
            if step.at_once:
                return (*opening, *sentences.at_once(scope, lower))
            steps = sentences.together(scope, (step,), lower) if step.one_sentence else lower()
            return (*opening, *steps)
        case m.Group():
            return _group(scope, step, vetted)
        case m.Repeat():
            return (*turns.opened(scope, step), _repeat(scope, step))
        case m.Purchase():
            if vetted:
                return (c.Group(block(scope, step.body, vetted=True)),)
            return (when(legality.offered(scope, step.body), block(scope, step.body, vetted=True)),)
        case m.Stop():
            return (c.Stop() if scope.repeating else _leaving(scope),)
        case m.Succeed():
            return (c.Return(values.lasting_value(scope, step.value) if step.value else TRUE),)
        case m.During():
            return (periods.during(scope, step),)
        case m.Later():
            return (periods.later(scope, step),)
        case m.Hook():
            return () if step.held_in else (lasting.hook(scope, step),)
        case m.Forbid():
            return (lasting.prohibition(scope, step),)
        case m.Cap():
            return (lasting.cap(scope, step),)
        case m.Treat():
            return (lasting.treatment(scope, step),)
        case _:
            assert_never(step)


def _group(scope: Scope, group: m.Group, vetted: bool) -> c.Block:
    """What it names can be read after it, and is nothing if it was skipped."""
    read_inside = Counter(one.variable for one in find(group, e.Local))
    outliving = [one for one in _named_by(group.body) if scope.used[one] > read_inside[one]]
    return (*scope.declare(*outliving), c.Group(block(scope, group.body, vetted)))


def _named_by(statements: m.Block) -> Iterator[Variable]:
    for statement in m.flat(statements):
        if isinstance(statement, m.Let | m.ChooseNumber):
            yield statement.variable
        elif isinstance(statement, m.Choose):
            yield statement.pick.variable
        elif isinstance(statement, m.Group):
            yield from _named_by(statement.body)
        elif isinstance(statement, m.Verb):
            yield from (
                one.variable for one in picks.arguments(statement) if isinstance(one, e.Pick)
            )
            yield from filter(None, (picks.result_of(statement), picks.dice_of(statement)))


def _leaving(scope: Scope) -> c.Return:
    return c.Return(NOTHING if scope.gives_result else None)


def _if(scope: Scope, statement: m.If) -> c.Block:
    tested = statement.test
    while isinstance(tested, e.Not):
        tested = tested.operand
    steps: c.Block = ()
    if isinstance(tested, e.Succeeds):
        outcome = local(scope.fresh("outcome", c.OUTCOME))
        steps = _attempt(scope.inner(), tested.call, outcome)
        succeeded = c.Compare(TRUTH, "is not", outcome, NOTHING)
        scope = scope.inner(worked_out={id(tested): succeeded})
    test, then = values.test(scope, statement.test), block(scope, statement.body)
    cases = when(test, then, block(scope, statement.otherwise))
    if statement.asks_of and not scope.is_present(statement.asks_of):
        cases = when(values.value(scope, statement.asks_of), (cases,))
    return (*steps, cases)


def _attempt(scope: Scope, call: m.Call, outcome: c.Local) -> c.Block:
    """Performs a phrase, if its choices can be made, and keeps what it succeeded with."""
    choices, _ = picks.spelt_out(scope, call)
    certain = not choices and all(map(scope.is_present, (call.actor, *call.arguments)))
    chosen = [questions.choose(scope, choice, (), vetted=False) for choice in choices]
    attempt = c.Let(outcome.variable, actions.phrase_call(scope, call))
    steps = actions.if_present(scope, replace(call, result=None), lambda: (attempt,))
    for choice in reversed(chosen):
        steps = (choice, when(local(choice.variable), steps))
    return steps if certain else (c.Let(outcome.variable, NOTHING), c.Group(steps))


def _for_each(scope: Scope, each: m.ForEach) -> c.Block:
    """In one sentence, what is the same for each is worked out before anyone changes it."""
    is_one = each.one_sentence and each.source.type.many and not each.at_once
    first = settled_first(each.body, each.variable) if is_one else []
    if not first:
        return _loop(scope, each)
    inner, lets = scope.inner(), []
    for part in first:
        variable = inner.fresh("before", part.type)
        value = values.lasting_value if part.type.many else values.value
        lets.append(c.Let(variable, value(inner, part)))
        inner.worked_out = {**inner.worked_out, id(part): local(variable)}
    return (*lets, *_loop(inner, each))


def _loop(scope: Scope, each: m.ForEach) -> c.Block:
    source, variable = each.source, each.variable
    if source.type.many and only_wins(each.body) and ("win", "") not in scope.survey.hooked:
        winners = apply(source.type, P.SPREAD, values.value(scope, source))
        return (c.Do(c.Perform(c.THING, Verb.WIN, (winners,))),)
    if not source.type.many and not each.secretly and not each.sealed:
        return (c.Group(_for_one(scope.inner(), each)),)
    things = collections.as_list(scope, source)
    if source.type.many:
        things = values.lasting_value(scope, source)
        if scope.survey.drop_outs and variable.role == "subject":
            things = apply(source.type, P.STILL_PLAYING, things)
    if each.sealed:
        act = lasting.closure(scope, "act", None, (variable,), each.body, sealed=True)
        return (c.Group((effect(P.SEALED, things, act),)),)
    inner = scope.inner()
    member = inner.bind(variable, present=True)
    steps = (*inner.note(variable), *block(inner, each.body))
    if each.secretly:
        return (c.Curtain((c.ForEach(variable, things, (effect(P.ADMIT, member), *steps)),)),)
    return (c.ForEach(variable if variable in scope.used else None, things, steps),)


def _for_one(scope: Scope, each: m.ForEach) -> c.Block:
    value, certain = values.value(scope, each.source), scope.is_present(each.source)
    another_name = isinstance(each.source, e.Local)
    one = scope.bind(each.variable, value if another_name else None, present=True)
    steps = (*scope.note(each.variable), *block(scope, each.body))
    steps = steps if certain else (when(one, steps),)
    return steps if another_name else (c.Let(each.variable, value), *steps)


def _repeat(scope: Scope, repeat: m.Repeat) -> c.Repeat:
    times = values.if_any(scope, repeat.times)
    going_on = None if times or not repeat.until else negated(values.test(scope, repeat.until))
    inner, body = scope.inner(repeating=True), repeat.body
    move = body[0] if going_on and len(body) == 1 else None
    if isinstance(move, m.Move) and move.result and (move.verb, "") in scope.survey.hooked:
        # Another rule may forbid the move or replace it, and the goal would then never be reached.
        nothing = e.Not(TRUTH, e.Exists(TRUTH, e.Local(move.result.type, move.result)))
        inner.used = inner.used + Counter([move.result])
        body += (m.If(repeat.span, nothing, (m.Stop(repeat.span),)),)
    return c.Repeat(block(inner, body), times, going_on)
