"""Lowers the verbs: each is its questions, and then one call of the table or of a phrase."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import assert_never

from rulewright.model import statements as m
from rulewright.model.lowering import (
    blocks,
    captions,
    collections,
    dice,
    moves,
    offers,
    picks,
    sentences,
    tracks,
    values,
)
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    FALSE,
    NOTHING,
    TRUE,
    action_name,
    all_of,
    apply,
    counter_name,
    is_true,
    least,
    local,
    minus,
    number,
    text,
    when,
)
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.lowering.survey import period_of
from rulewright.model.types import NUMBER, PLAYER, TRUTH, Type

_TRANSFERS = {"gain": Verb.GAIN, "pay": Verb.PAY, "lose": Verb.LOSE}
_COMMANDS = {
    "shuffle": Verb.SHUFFLE,
    "show": Verb.SHOW,
    "roll": Verb.ROLL,
    "choose a die": Verb.CHOOSE_A_DIE,
    "rearrange": Verb.REARRANGE,
    "draft": Verb.DRAFT,
    "cancel": Verb.CANCEL,
    "announce": Verb.ANNOUNCE,
    "begin": Verb.BEGIN,
    "end": Verb.END,
    "go first": Verb.GO_FIRST,
    "reverse the turn order": Verb.REVERSE_TURN_ORDER,
    "drop out": Verb.DROP_OUT,
    "win": Verb.WIN,
}


def with_its_choices(scope: Scope, action: m.Verb) -> c.Block:
    choices, settled = picks.spelt_out(scope, action)
    if not choices:
        return carried_out(scope, settled.action)
    first, *later = (choice.pick.variable for choice in choices)
    certain = scope.is_present(action.actor)
    blanks = scope.declare(picks.result_of(action), *(later if certain else (first, *later)))
    steps = blocks.block(scope, (*choices, settled))
    if first not in scope.used:
        return (*blanks, c.Group(steps))
    scope.bind(first)  # it outlives the action, as `it`
    return (*blanks, *steps)


def carried_out(scope: Scope, action: m.Verb) -> c.Block:
    """An action whose choices have been made."""
    no_dice_yet = scope.declare(picks.dice_of(action))
    return (*no_dice_yet, *if_present(scope, action, lambda: _verb(scope, action)))


def if_present(scope: Scope, action: m.Action, lower: Callable[[], c.Block]) -> c.Block:
    """Nobody does nothing, and a phrase is never handed nothing."""
    needed = [action.actor]
    if isinstance(action, m.Call):
        needed += action.arguments
    elif isinstance(action, m.Transfer) and action.other:
        needed.append(action.other)
    test = all_of(*(values.value(scope, one) for one in needed if not scope.is_present(one)))
    if is_true(test):
        return lower()
    return (*scope.declare(picks.result_of(action)), when(test, lower()))


def _verb(scope: Scope, action: m.Verb) -> c.Block:
    actor = values.value(scope, action.actor)
    match action:
        case m.Transfer():
            return _transfer(scope, action, actor)
        case m.Move():
            return moves.move(scope, action, actor)
        case m.Offer():
            return offers.offer(scope, action, actor)
        case m.Call() if not action.result and scope.survey.fires_only_if_done(action.phrase):
            hooked = phrase_call(scope, action)
            possible = c.Use(TRUTH, "guard", action.phrase, hooked.arguments)
            return (when(possible, (c.Do(hooked),), (c.Do(replace(hooked, hooked_as=None)),)),)
        case m.Call():
            return (scope.keep(action.result, phrase_call(scope, action)),)
        case m.Advance():
            return (c.Do(tracks.advance(scope, action, actor)),)
        case m.Assign():
            holder = values.value(scope, action.holder) if action.holder else apply(c.THING, P.GAME)
            arguments = (holder, counter_name(action.name), values.value(scope, action.value))
            return (c.Do(c.Perform(c.THING, Verb.ASSIGN, arguments)),)
        case m.Bid():
            resource, prompt = counter_name(action.resource), captions.prompt(scope, action)
            always = TRUE if action.secretly else FALSE
            return (c.Do(perform(scope, "bid", Verb.BID, actor, resource, prompt, always)),)
        case m.Award():
            return sentences.together(scope, (action,), lambda: _award(scope, action, actor))
        case m.Play():
            return (c.Do(_play(scope, action, actor)),)
        case m.Command():
            return _command(scope, action, actor)
        case _:
            assert_never(action)


def perform(
    scope: Scope,
    known_as: str,
    verb: Verb | str,
    *arguments: c.Value,
    resource: str = "",
    type: Type = c.THING,
) -> c.Perform:
    """A verb that no rule hooks or forbids is a direct call."""
    if not scope.passing and (known_as, resource) not in scope.survey.hooked:
        return c.Perform(type, verb, arguments)
    sentence = scope.sentence if isinstance(verb, Verb) and verb is not Verb.AWARD else None
    return c.Perform(type, verb, arguments, action_name(known_as, resource), sentence)


def phrase_call(scope: Scope, call: m.Call) -> c.Perform:
    arguments = (values.lasting_value(scope, one) for one in (call.actor, *call.arguments))
    return perform(scope, call.phrase, call.phrase, *arguments, type=c.OUTCOME)


def _transfer(scope: Scope, action: m.Transfer, actor: c.Value) -> c.Block:
    other = values.if_any(scope, action.other)
    steps, amount = _amount(scope, action, actor, other)
    rule = action.shortfall.rule if action.shortfall else None
    paying, wanted = action.verb == "pay", action.result in scope.used
    if paying and wanted:
        amount = scope.fixed(steps, "due", amount)
    arguments = [actor, amount, counter_name(action.resource)]
    if other or (paying and rule == "debt"):
        arguments.append(other or NOTHING)
    if rule == "debt":
        arguments.append(TRUE)
    verb = _TRANSFERS[action.verb]
    done = perform(scope, action.verb, verb, *arguments, resource=action.resource, type=NUMBER)
    if not paying:
        return (*steps, scope.keep(action.result, done))
    if not wanted and rule != "else":
        return (*steps, c.Do(done))
    missing = scope.fixed(steps, "missing", done)
    if wanted:
        steps.append(scope.keep(action.result, minus(amount, missing)))
    return (*steps, *falling_short(scope, action, missing))


def _amount(
    scope: Scope, action: m.Transfer, actor: c.Value, other: c.Value | None
) -> tuple[list[c.Step], c.Value]:
    """The steps that ask for the amount, if the actor has a say in it, and the amount."""
    gaining = action.verb == "gain"
    held = c.Read(NUMBER, other if other and gaining else actor, action.resource)
    amount = values.value(scope, action.amount.number) if action.amount.number else held
    steps: list[c.Step] = []
    if action.amount.mode in ("up to", "any"):
        endless = gaining and not other
        most = amount if amount == held or endless else least([amount, held])
        prompt, always = captions.prompt(scope, action), captions.if_sealed(scope)
        asked = c.Ask(NUMBER, "number", actor, prompt, (number(0), most), always=always)
        amount = scope.fixed(steps, "amount", asked)
    return steps, amount


def falling_short(scope: Scope, payment: m.Transfer | m.Move, missing: c.Value) -> c.Block:
    shortfall = payment.shortfall
    if shortfall is None or shortfall.rule != "else":
        return ()
    inner = scope.inner()
    if shortfall.missing:
        inner.bind(shortfall.missing, missing)
    if scope.passing:
        steps = sentences.afterwards(inner, shortfall.body)
    else:
        steps = blocks.block(inner.inner(sentence=None), shortfall.body)
    noting = inner.note(shortfall.missing) if shortfall.missing else ()
    return (when(c.Compare(TRUTH, ">", missing, number(0)), (*noting, *steps)),)


def _award(scope: Scope, award: m.Award, actor: c.Value) -> c.Block:
    ties = award.ties
    ranking: c.Value = apply(
        c.PRIZES,
        P.PRIZES,
        values.value(scope, award.prizes),
        values.value(scope, award.players),
        values.measure(scope, award.variable, (award.key, *ties.keys)),
        ties=text(ties.rule),
        zero_places=award.zero_places,
        round_up=ties.round_up,
    )
    if ("award", "") in scope.survey.hooked:
        granted = perform(scope, "award", Verb.AWARD, actor, ranking, type=c.PRIZES)
        ranking = c.Logic(c.PRIZES, "or", (granted, apply(c.PRIZES, P.NO_PRIZES)))
    steps: list[c.Step] = []
    won = scope.fixed(steps, "won", ranking)
    winner = local(scope.fresh("winner", PLAYER))
    arguments = (winner, apply(NUMBER, P.INDEX, won, winner), counter_name(award.resource))
    paid = perform(scope, "gain", Verb.GAIN, *arguments, resource=award.resource)
    steps.append(c.ForEach(winner.variable, won, (c.Do(paid),)))
    if award.result and award.result in scope.used:
        steps.append(scope.keep(award.result, apply(award.result.type, P.COPY, won)))
    return tuple(steps)


def _play(scope: Scope, action: m.Play, actor: c.Value) -> c.Perform:
    arguments = (actor, values.value(scope, action.card), text(action.part))
    if action.among:
        among = values.value(scope, action.among)
        return perform(scope, "play", Verb.PLAY_AMONG, *arguments, among)
    return perform(scope, "play", Verb.PLAY, *arguments)


def _command(scope: Scope, command: m.Command, actor: c.Value) -> c.Block:
    if command.verb == "do nothing":
        return ()
    showing, result = command.verb == "show", command.result
    if command.verb in ("reroll", "reroll up to"):
        return (scope.keep(result, dice.reroll(scope, command, actor)),)
    lower = collections.as_list if command.verb in ("show", "rearrange", "draft") else values.value
    arguments = [lower(scope, one) for one in command.arguments]
    if command.verb == "end" and period_of(command) in scope.survey.unannounced:
        arguments.append(TRUE)
    if command.dice and command.dice in scope.used:
        arguments.append(local(command.dice))
    done: c.Value = perform(scope, command.verb, _COMMANDS[command.verb], actor, *arguments)
    if showing and result and result in scope.used and not result.type.many:
        done = apply(result.type, P.FIRST, done)
    return (scope.keep(result, done),)
