"""Lowers the statements that put a question: `choose`, `may` and `choose:`."""

from __future__ import annotations

from rulewright.model import statements as m
from rulewright.model.lowering import blocks, captions, gathering, legality, picks, turns, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    all_of,
    any_of,
    apply,
    as_truth,
    counter_name,
    is_true,
    local,
    negated,
    text,
    when,
)
from rulewright.model.lowering.picks import Choosing, Picking, Steps
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import NUMBER, PLAYER, TEXT, TRUTH


def choose(
    scope: Scope, choice: Choosing, rest: Steps, vetted: bool, offer: m.May | None = None
) -> c.Let:
    """With an `offer`, the player may decline to choose."""
    pick = choice.pick
    things = legality.candidates(scope, choice, rest, vetted)
    if pick.type == PLAYER:
        things = apply(things.type, P.SEATED, things)
    chosen: c.Value
    if pick.at_random:
        chosen = apply(pick.type, P.ONE_AT_RANDOM, things)
    else:
        secretly = bool(offer and offer.secretly)
        if isinstance(choice, Picking):
            deal = offer if rest[1:] and m.is_payment(choice.action) else None
            prompt = captions.prompt(scope, choice.action, pick if choice.written else None, deal)
        else:
            prompt, secretly = captions.prompt(scope, choice, pick), secretly or choice.secretly
        actor, optional = values.value(scope, choice.actor), offer is not None
        always = captions.always(scope, pick, optional, secretly)
        chosen = c.Ask(pick.type, "pick", actor, prompt, (things,), optional, always)
    chosen = turns.noted(scope, id(choice), chosen)
    if isinstance(choice, m.Choose) and choice.kept_in and choice.kept_in.holder:
        card, marker = values.value(scope, choice.kept_in.holder), counter_name(choice.kept_in.name)
        chosen = apply(pick.type, P.KEPT, card, marker, chosen)
    scope.seal.holds = False
    scope.bind(pick.variable, present=True)
    return c.Let(pick.variable, scope.noted(pick.variable, chosen))


def choose_number(scope: Scope, choice: m.ChooseNumber) -> c.Step:
    actor, *bounds = (
        values.value(scope, one) for one in (choice.actor, choice.lowest, choice.highest)
    )
    always = captions.always(scope, choice.highest, False, choice.secretly)
    prompt = captions.prompt(scope, choice)
    scope.seal.holds = False
    asked = c.Ask(NUMBER, "number", actor, prompt, tuple(bounds), always=always)
    return scope.keep(choice.variable, asked)


def may(scope: Scope, offer: m.May) -> c.Block:
    if not offer.repeatedly:
        inner = scope.inner()
        asking, accepted, body = _offer(inner, offer)
        taken = blocks.block(inner, body, vetted=True)
        return (*asking, when(accepted, taken, blocks.block(scope, offer.otherwise)))
    inner = scope.inner(repeating=True)
    asking, accepted, body = _offer(inner, offer)
    declined = when(negated(accepted), (c.Stop(),))
    taken = blocks.block(inner, body, vetted=True)
    again = c.Repeat((*asking, declined, c.Group(taken)))
    return (again, *blocks.block(scope, offer.otherwise))


def _offer(scope: Scope, offer: m.May) -> tuple[c.Block, c.Value, Steps]:
    """The steps that ask, whether it was accepted, and what is then left to do."""
    body: Steps
    opening, body = gathering.opened(scope, offer.body)
    while len(body) == 1 and isinstance(body[0], m.Group):
        body = m.flat(body[0].body)
    if body and isinstance(body[0], m.Verb):
        choices, settled = picks.spelt_out(scope, body[0])
        body = (*choices, settled, *body[1:])
    first = body[0] if body else None
    if isinstance(first, Choosing) and first.actor == offer.actor and not first.pick.at_random:
        # One question does for both: what to choose, and whether to.
        chosen = choose(scope, first, body[1:], vetted=True, offer=offer)
        return (*opening, chosen), local(chosen.variable), body[1:]
    asking, accepted = _whether(scope, offer)
    scope.seal.holds = False
    return (*opening, *asking), accepted, body


def _whether(scope: Scope, offer: m.May) -> tuple[c.Block, c.Value]:
    possible = legality.offered(scope, offer.body)
    actor, prompt = values.value(scope, offer.actor), captions.prompt(scope, offer)
    label = captions.label(scope, offer.body)
    always = None
    if not is_true(possible):
        always = captions.always(scope, captions.deciding(offer.body), True, offer.secretly)
    if always is None:
        return (), all_of(possible, c.Ask(TRUTH, "whether", actor, prompt, (label,)))
    known = local(scope.fresh("possible", TRUTH))
    asked = c.Ask(TRUTH, "whether", actor, prompt, (label, known))
    return (c.Let(known.variable, as_truth(possible)),), all_of(any_of(known, always), asked)


def options(scope: Scope, choice: m.Options) -> c.Block:
    menu = _menu(scope, choice)
    deciding = [captions.deciding(option.body) for option in choice.options]
    always = captions.always(scope, deciding, False, choice.secretly)
    scope.seal.holds = False
    actor, prompt = values.value(scope, choice.actor), captions.prompt(scope, choice)
    asked = c.Ask(TEXT, "branch", actor, prompt, (local(menu.variable),), always=always)
    chosen = scope.fresh("choice", TEXT)
    branches = tuple(
        (c.Compare(TRUTH, "==", local(chosen), text(one.id)), blocks.block(scope, one.body, True))
        for one in choice.options
    )
    otherwise = blocks.block(scope, choice.otherwise)
    certain = any(is_true(one.legal) for one in (*menu.options, *menu.fallbacks))
    if not choice.otherwise and not certain:
        otherwise = (c.Do(c.Perform(c.THING, Verb.SKIP, (actor,))),)
    return (menu, c.Let(chosen, turns.noted(scope, id(choice), asked)), c.If(branches, otherwise))


def _menu(scope: Scope, choice: m.Options) -> c.Menu:
    """Who can afford no option must still take one that says what follows a shortfall."""

    def option(written: m.Option, on_credit: bool = False) -> c.Option:
        label = captions.label(scope, written.body, written.label)
        free = turns.is_free(scope, id(choice), text(written.id))
        legal = legality.offered(scope, written.body, on_credit)
        return c.Option(written.id, label, all_of(free, legal))

    offered = tuple(map(option, choice.options))
    fallbacks: tuple[c.Option, ...] = ()
    if not choice.otherwise and not any(is_true(one.legal) for one in offered):
        lenient = (one for one in choice.options if legality.gives_credit(one.body))
        fallbacks = tuple(option(one, on_credit=True) for one in lenient)
    return c.Menu(scope.fresh("options", c.MENU), offered, fallbacks)
