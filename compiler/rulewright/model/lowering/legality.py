"""Whether an option is offered, as one expression. Nothing is ever run on trial.

An option is legal if its leading `require`s hold, its leading choices can be made, its leading
payments are affordable together, and its first other action is possible and not forbidden.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile
from operator import attrgetter
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import collections, gathering, moves, picks, tracks, turns, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import (
    NOTHING,
    TRUE,
    Search,
    action_name,
    all_of,
    any_of,
    apply,
    count_of,
    given,
    is_small,
    length,
    local,
    number,
    room,
    text,
    total,
)
from rulewright.model.lowering.picks import Choosing, Picking, Settled, Steps
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import NUMBER, TRUTH, Variable
from rulewright.model.walk import find, walk


def offered(scope: Scope, block: Steps, on_credit: bool = False) -> c.Value:
    """`on_credit`: payments that have a shortfall rule need not be affordable."""
    return _Guard(scope.inner(), on_credit).of(block)


def gives_credit(block: m.Block) -> bool:
    payments = filter(m.is_payment, takewhile(m.leads, m.flat(block)))
    return any(isinstance(one, m.Transfer | m.Move) and one.shortfall for one in payments)


def candidates(scope: Scope, choice: Choosing, rest: Steps, vetted: bool) -> c.Value:
    """The things that may be chosen. A blind choice is made among them all.

    In an option that was offered, the choice must keep it legal. Elsewhere the action after it
    counts only if it is done to what is chosen.
    """
    pick = choice.pick
    if pick.at_random and id(choice) not in scope.taken:
        return values.value(scope, pick.source)
    if pick.at_random:
        found = collections.search(scope.inner(), pick.source)
        return found.where(turns.is_free(scope, id(choice), found.element)).listed()
    guard = _Guard(scope.inner(), on_credit=not vetted, about=None if vetted else pick.variable)
    return guard.choosing(choice).where(guard.of(rest)).listed()


def _taken_by(choice: Choosing) -> int | Variable | None:
    """How the scope knows what earlier passes of a loop took by this choice."""
    if isinstance(choice, Picking):
        return None if choice.written else picks.result_of(choice.action)
    return id(choice)


def allowed(scope: Scope, verb: str, *action: c.Value, resource: str = "") -> c.Value:
    if (verb, resource) not in scope.survey.forbidden:
        return TRUE
    return apply(TRUTH, P.ALLOWED, action_name(verb, resource), *action)


class _Guard:
    """Reads the leading steps of one block. Each wraps the test of those after it."""

    def __init__(self, scope: Scope, on_credit: bool, about: Variable | None = None) -> None:
        self._scope = scope
        self._on_credit = on_credit
        self._about = about
        self._is_of_a_choice = about is not None
        self._wrappers: list[Callable[[c.Value], c.Value]] = []
        self._prices: dict[c.Value, list[c.Value]] = {}  # by what they are paid from
        self._demands: list[tuple[c.Value, c.Value, c.Value]] = []  # count, pieces, and its test

    def of(self, block: Steps) -> c.Value:
        last = self._follow(block)
        test = all_of(*self._affordable(), last)
        for wrap in reversed(self._wrappers):
            test = wrap(test)
        return test

    def choosing(self, choice: Choosing) -> Search:
        pick = choice.pick
        found = collections.search(self._scope, pick.source, pick.variable.name, samples=True)
        self._scope.bind(pick.variable, found.element, present=True)
        gathering.suppose(self._scope, pick.variable)
        return found.where(turns.is_free(self._scope, _taken_by(choice), found.element))

    def _follow(self, block: Steps) -> c.Value:
        """Notes the leading steps, and gives the test of the first that is not one."""
        scope = self._scope
        if self._is_of_a_choice and len(parts := _together(block)) > 1:  # any of them will do
            return any_of(
                *(_Guard(scope.inner(), self._on_credit, self._about).of((one,)) for one in parts)
            )
        is_given = False
        for step in self._spelt_out(block):
            action = step.action if isinstance(step, Picking | Settled) else None
            move = action if isinstance(action, m.Transfer | m.Move) else None
            if is_given and not (move and move.joined and m.is_payment(move)):
                return TRUE
            is_given |= isinstance(step, Settled) and bool(move and move.gift)
            match step:
                case m.Require():
                    self._require(values.test(scope, step.test))
                case m.Let():
                    simple = isinstance(step.value, e.Local | e.Constant | e.Named)
                    self._let(step.variable, values.value(scope, step.value), inline=simple)
                case Picking() if not self._counts(step.action):
                    return TRUE
                case m.Choose() | Picking():
                    if step.pick.at_random:
                        return collections.exists(scope, step.pick.source)
                    if isinstance(step, Picking):
                        self._about = None
                    self._wrappers.append(partial(_some, self.choosing(step)))
                case m.ChooseNumber():
                    lowest = values.value(scope, step.lowest)
                    self._require(c.Compare(TRUTH, "<=", lowest, values.value(scope, step.highest)))
                    self._let(step.variable, lowest, inline=is_small(lowest))
                case Settled(action=m.Transfer() as payment) if m.is_payment(payment):
                    self._pay(payment)
                case Settled(action=m.Move() as payment) if m.is_payment(payment):
                    self._pay_pieces(payment)
                case Settled():
                    paid = bool(self._prices or self._demands)
                    return _can(scope, step.action, paid) if self._counts(step.action) else TRUE
                case _:
                    return TRUE if self._about else _possible(scope, step)
        return TRUE

    def _spelt_out(
        self, block: Steps
    ) -> Iterator[m.Control | m.Choice | m.Lasting | Picking | Settled]:
        for step in gathering.supposed(self._scope, block):
            if isinstance(step, m.Verb):
                choices, settled = picks.spelt_out(self._scope, step)
                yield from choices
                self._work_out_tests_of_legality(settled.action)
                yield settled
            else:
                yield step

    def _work_out_tests_of_legality(self, action: m.Verb) -> None:
        """A test repeats parts of its action, so one inside another would double at each level."""
        scope = self._scope
        parts = (action.actor, *picks.arguments(action), *picks.amounts(action))
        for part in parts:
            if part and not isinstance(part, e.Pick) and any(find(part, e.Can)):
                variable = scope.fresh("part", part.type)
                self._wrappers.append(partial(given, variable, values.value(scope, part)))
                scope.worked_out = {**scope.worked_out, id(part): local(variable)}

    def _counts(self, action: m.Verb) -> bool:
        if isinstance(action, m.Transfer | m.Move) and action.incidental and not action.price:
            return False
        if self._about is None:
            return True
        named = (one for one in walk(picks.arguments(action)) if isinstance(one, e.Local | e.Pick))
        return any(one.variable == self._about for one in named)

    def _require(self, test: c.Value) -> None:
        self._wrappers.append(partial(all_of, test))

    def _let(self, variable: Variable | None, value: c.Value, inline: bool) -> None:
        if variable is None or variable not in self._scope.used:
            return
        self._scope.bind(variable, value if inline else None)
        gathering.suppose(self._scope, variable)
        if not inline:
            self._wrappers.append(partial(given, variable, value))

    def _price(self, payment: m.Transfer | m.Move) -> c.Value | None:
        exact = payment.amount.number if payment.amount.mode == "exactly" else None
        return values.if_any(self._scope, exact)

    def _is_excused(self, payment: m.Transfer | m.Move) -> bool:
        return self._on_credit and payment.shortfall is not None

    def _pay(self, payment: m.Transfer) -> None:
        scope, price = self._scope, self._price(payment)
        self._require(_may_transfer(scope, payment))
        if price and not self._is_excused(payment):
            held = c.Read(NUMBER, values.value(scope, payment.actor), payment.resource)
            self._prices.setdefault(held, []).append(price)
        paid = price or number(1)
        self._let(payment.result, paid, inline=is_small(paid))

    def _pay_pieces(self, payment: m.Move) -> None:
        scope, price = self._scope, self._price(payment)
        pieces = moves.movable(scope, payment).listed()
        if price and not self._is_excused(payment):
            if pile := moves.refilled_pile(scope, payment):
                heaps = (pieces, apply(pieces.type, P.DISCARDS, pile))
                pieces = apply(pieces.type, P.LIST, *(apply(h.type, P.SPREAD, h) for h in heaps))
            if count_of(price) == 1 and not payment.pieces.type.many:
                enough = _may_take(scope, payment)
            else:
                enough = c.Compare(TRUTH, ">=", length(pieces), price)
            self._demands.append((price, pieces, enough))
        if result := payment.result:
            paid = pieces if result.type.many else apply(result.type, P.FIRST, pieces)
            self._let(result, paid, inline=is_small(paid))

    def _affordable(self) -> Iterator[c.Value]:
        for held, prices in self._prices.items():
            yield c.Compare(TRUTH, ">=", held, total(prices))
        if len(self._demands) > 1:
            pairs = (apply(c.THING, P.TUPLE, count, pieces) for count, pieces, _ in self._demands)
            yield apply(TRUTH, P.ENOUGH, *pairs)
        else:
            yield from (enough for _, _, enough in self._demands)


def _together(block: Steps) -> list[m.Transfer | m.Move]:
    """The parts of the first action, as in `take 1 ring and 1 key`, unless it is a payment."""
    moves = takewhile(lambda one: isinstance(one, m.Transfer | m.Move), block)
    parts = [one for one in moves if isinstance(one, m.Transfer | m.Move) and not m.is_payment(one)]
    return parts[:1] + list(takewhile(attrgetter("joined"), parts[1:]))


def _some(found: Search, test: c.Value) -> c.Value:
    return found.where(test).exists()


def _possible(
    scope: Scope,
    statement: m.ForEach
    | m.If
    | m.Repeat
    | m.Stop
    | m.Succeed
    | m.Group
    | m.Gathering
    | m.Purchase
    | m.May
    | m.Options
    | m.Lasting,
) -> c.Value:
    match statement:
        case m.Purchase() | m.Group() | m.Gathering():
            return offered(scope, statement.body)
        case m.Repeat():
            return offered(scope, statement.body) if statement.times else TRUE
        case m.Options():
            if statement.otherwise:
                return TRUE
            return any_of(*(offered(scope, option.body) for option in statement.options))
        case m.ForEach() | m.If() | m.Stop() | m.Succeed() | m.May():
            return TRUE
        case m.Hook() | m.Forbid() | m.Treat() | m.Cap() | m.During() | m.Later():
            return TRUE
        case _:
            assert_never(statement)


def _can(scope: Scope, action: m.Verb, paid: bool) -> c.Value:
    """`paid`: a price comes before it."""
    actor = values.value(scope, action.actor)
    match action:
        case m.Transfer():
            held = c.Compare(TRUTH, ">", c.Read(NUMBER, actor, action.resource), number(0))
            losing = action.verb == "lose" and not action.shortfall
            return all_of(held if losing else TRUE, _may_transfer(scope, action))
        case m.Move():
            return _can_move(scope, action, paid)
        case m.Offer():
            inner = scope.inner()
            inner.bind(action.partner, NOTHING)
            return offered(inner, action.given)
        case m.Advance():
            return _can_advance(scope, action, actor)
        case m.Play():
            card = values.value(scope, action.card)
            possible = apply(TRUTH, P.CAN_PLAY, actor, card, text(action.part))
            return all_of(possible, allowed(scope, "play", actor, card))
        case m.Call():
            return _can_call(scope, action, actor)
        case m.Bid():
            return allowed(scope, "bid", actor)
        case m.Command(verb="show"):
            return _can_show(scope, action.arguments[0], actor)
        case m.Command():
            objects = (values.value(scope, one) for one in action.arguments[:1])
            return allowed(scope, action.verb, actor, *objects)
        case m.Assign() | m.Award():
            return TRUE
        case _:
            assert_never(action)


def _may_transfer(scope: Scope, transfer: m.Transfer) -> c.Value:
    actor, stated = values.value(scope, transfer.actor), transfer.amount.number
    amount = values.value(scope, stated) if stated else number(1)
    return allowed(scope, transfer.verb, actor, amount, resource=transfer.resource)


def _may_take(scope: Scope, move: m.Move) -> c.Value:
    """Whether the one piece that a move names is there, and is not forbidden to it."""
    piece = values.value(scope, move.pieces)
    return all_of(
        TRUE if scope.is_present(move.pieces) else piece, moves.allows(scope, move, piece)
    )


def _can_move(scope: Scope, move: m.Move, paid: bool) -> c.Value:
    if move.pieces.type.many:
        pieces = moves.movable(scope, move, samples=True).exists()
    else:
        pieces = _may_take(scope, move)
    if pile := moves.refilled_pile(scope, move):
        pieces = any_of(pieces, apply(move.pieces.type, P.DISCARDS, pile))
    if isinstance(move.destination, e.Pick) and scope.is_open(move.destination):
        return all_of(pieces, moves.places_with_room(scope, move.destination).exists())
    bounded = moves.bounded_destination(scope, move)
    # A payment may itself make the room.
    return all_of(pieces, room(bounded) if bounded and not paid else TRUE)


def _can_advance(scope: Scope, action: m.Advance, actor: c.Value) -> c.Value:
    track, steps = values.value(scope, action.track), values.value(scope, action.steps)
    position = apply(NUMBER, P.POSITION, actor, track)
    if action.backwards:
        verb, free = "move back", c.Compare(TRUTH, ">", position, apply(NUMBER, P.START, track))
    else:
        verb, free = "advance", c.Compare(TRUTH, "<", position, apply(NUMBER, P.END, track))
    if tracks.has_a_goal(action):
        free = c.Compare(TRUTH, ">", steps, number(0))
    return all_of(
        any_of(*tracks.goes_round(scope, action), free), allowed(scope, verb, actor, steps, track)
    )


def _can_show(scope: Scope, shown: e.Expression, actor: c.Value) -> c.Value:
    if ("show", "") not in scope.survey.forbidden:
        return TRUE
    things = collections.search(scope.inner(), shown)
    return things.where(allowed(scope, "show", actor, things.element)).exists()


def _can_call(scope: Scope, call: m.Call, actor: c.Value) -> c.Value:
    arguments = [values.value(scope, one) for one in call.arguments]
    there = (
        value
        for value, written in zip(arguments, call.arguments, strict=True)
        if not scope.is_present(written)
    )
    guarded = call.phrase in scope.survey.guarded
    own = c.Use(TRUTH, "guard", call.phrase, (actor, *arguments)) if guarded else TRUE
    return all_of(*there, own, allowed(scope, call.phrase, actor, *arguments))
