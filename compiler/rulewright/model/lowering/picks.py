"""Makes an action's implicit choices explicit: `hire a worker` is a choice, and then the hire."""

from __future__ import annotations

from dataclasses import replace
from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering.scope import Scope
from rulewright.model.records import record
from rulewright.model.secrecy import is_out_of_sight
from rulewright.model.types import NUMBER, Variable

_ONE = m.Amount("exactly", e.Constant(NUMBER, 1))


@record
class Picking:
    """A choice made for `action`, whose wording it borrows."""

    actor: e.Expression
    pick: e.Pick
    action: m.Verb
    written: bool  # the Pick is one of the action's own


@record
class Settled:
    """An action whose choices have been made, but for a destination chosen piece by piece."""

    action: m.Verb


Choosing = m.Choose | Picking
Step = m.Statement | Picking | Settled
Steps = tuple[Step, ...]


def arguments(action: m.Verb) -> tuple[e.Expression | None, ...]:
    """What an action is done to. Only these may be Picks."""
    match action:
        case m.Call() | m.Command():
            return action.arguments
        case m.Move():
            return (action.pieces, action.destination)
        case m.Transfer():
            return (action.other,)
        case m.Offer():
            return (action.partners,)
        case m.Advance():
            return (action.track,)
        case m.Assign():
            return (action.value,)
        case m.Play():
            return (action.card,)
        case m.Bid() | m.Award():
            return ()
        case _:
            assert_never(action)


def amounts(action: m.Verb) -> tuple[e.Expression | None, ...]:
    if isinstance(action, m.Transfer | m.Move):
        return (action.amount.number,)
    return (action.steps,) if isinstance(action, m.Advance) else ()


def result_of(action: m.Action) -> Variable | None:
    result: Variable | None = getattr(action, "result", None)
    return result


def dice_of(action: m.Action) -> Variable | None:
    return action.dice if isinstance(action, m.Command) else None


def is_drawn(move: m.Move) -> bool:
    return move.verb == "draw" or move.unseen


def is_blind(move: m.Move) -> bool:
    """Whether its pieces are taken without a look at them."""
    return is_drawn(move) or move.at_random


def spelt_out(scope: Scope, written: m.Verb) -> tuple[tuple[Picking, ...], Settled]:
    """The action's choices, and then the action, whose Picks now only name them."""
    action, made = written, None
    if isinstance(action, m.Move) and action.pieces.type.many:
        if scope.setting_up and _needs_a_look(scope, action):
            action = replace(action, unseen=True)
        if action.amount != _ONE:
            return (), Settled(action)
        if not alike(scope, action.pieces):
            some_are_promised = scope.passing and action.joined
            if is_blind(action) or action.shortfall or some_are_promised:
                return (), Settled(action)
            type = action.pieces.type.one
            piece = scope.fresh(action.result.name if action.result else "piece", type)
            made = e.Pick(type, action.pieces, piece)
            action = replace(action, pieces=made)
    choices = (
        Picking(action.actor, pick, written, pick is not made)
        for pick in arguments(action)
        if isinstance(pick, e.Pick)
    )
    return tuple(choices), Settled(action)


def _needs_a_look(scope: Scope, move: m.Move) -> bool:
    """Whether choosing its pieces would mean searching a place that nobody can see into."""
    chosen = move.amount.mode == "exactly" and not is_blind(move) and not alike(scope, move.pieces)
    return chosen and is_out_of_sight(scope.sorts, move.pieces, piles=False)


def alike(scope: Scope, pieces: e.Expression) -> bool:
    """Whether it makes no difference which of these is taken.

    Only a noun that names the kind or the owner says so, and no further filter does: saves hold
    the answers to the questions that follow from this.
    """
    if isinstance(pieces, e.Operation):
        return pieces.operator == "one each"
    sorts = [scope.sorts[name] for name in pieces.type.sorts]
    one_kind = sum(len(sort.entries) for sort in sorts) == 1
    one_colour = not any(entry.each_player for sort in sorts for entry in sort.entries)
    while isinstance(pieces, e.Filter):
        test = pieces.test
        if isinstance(test, e.Relation) and not test.right.type.many:
            one_kind = one_kind or pieces.named_by_its_noun == "kind"
            one_colour = one_colour or pieces.named_by_its_noun == "owner"
        pieces = pieces.source
    if isinstance(pieces, e.InSupply):
        return one_kind or pieces.kind is not None
    if not isinstance(pieces, e.Contents) or pieces.place.type.many or not one_kind:
        return False
    for name in pieces.place.type.sorts:
        holder = scope.sorts.get(name)
        if holder is None or not scope.survey.inside(holder.holds).isdisjoint(pieces.type.sorts):
            return False
    own_store = pieces.named_by_its_noun
    differing = any(scope.survey.pack.can_differ(sort) for sort in sorts)
    return (one_colour or own_store) and not differing
