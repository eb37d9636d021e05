"""Makes an action's implicit choices explicit: `hire a worker` is a choice, and then the hire."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from rulewright.backends.python.program import Program
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.records import record
from rulewright.model.types import NUMBER, Variable

_ONE = m.Amount("exactly", e.Constant(NUMBER, 1))


@record
class Picking(m.Choose):
    """A choice made for `action`, whose wording it borrows."""

    action: m.Action | None = None
    written: e.Pick | None = None


def arguments(action: m.Action) -> tuple[e.Expression | None, ...]:
    match action:
        case m.Call() | m.Command():
            return action.arguments
        case m.Move():
            return (action.pieces, action.destination)
        case m.Transfer():
            return (action.other,)
        case m.Advance():
            return (action.track,)
        case m.Assign():
            return (action.value,)
        case m.Play():
            return (action.card,)
    return ()


def alike(program: Program, pieces: e.Expression) -> bool:
    """Whether it makes no difference which of these is taken."""
    if isinstance(pieces, e.Operation):
        return pieces.operator == "one each"
    sorts = [program.pack.sorts[name] for name in pieces.type.sorts]
    one_kind = sum(len(sort.entries) for sort in sorts) == 1
    one_colour = not any(entry.each_player for sort in sorts for entry in sort.entries)
    while isinstance(pieces, e.Filter):
        test = pieces.test
        if isinstance(test, e.Relation) and not test.right.type.many:
            one_kind = one_kind or pieces.style == "kind"
            one_colour = one_colour or pieces.style in ("owner", "implied")
        pieces = pieces.source
    if isinstance(pieces, e.InSupply):
        return one_kind or pieces.kind is not None
    if not isinstance(pieces, e.Contents) or pieces.place.type.many or not one_kind:
        return False
    holders = [program.pack.sorts.get(name) for name in pieces.place.type.sorts]
    if any(
        one is None or not program.inside(one.holds).isdisjoint(pieces.type.sorts)
        for one in holders
    ):
        return False
    own_store = not pieces.preposition
    return (one_colour or own_store) and not any(program.distinct(sort) for sort in sorts)


def lowered(program: Program, statement: m.Statement) -> m.Block:
    """The statement's choices, and then the statement, whose Picks now only name them."""
    if not isinstance(statement, m.Action):
        return (statement,)
    action, made = statement, None
    if isinstance(action, m.Move) and action.pieces.type.many:
        blind = action.verb == "draw" or action.at_random
        chosen = action.amount == _ONE and not blind and not action.shortfall
        if chosen and not alike(program, action.pieces):
            type = action.pieces.type.one
            number = -1 - (action.result.number if action.result else 0)
            variable = Variable(
                action.result.name if action.result else "piece", type, "it", number
            )
            made = e.Pick(type, action.pieces, variable)
            action = replace(action, pieces=made)
        elif action.amount != _ONE or not alike(program, action.pieces):
            return (statement,)  # its destination is chosen piece by piece
    choices = tuple(
        Picking(action.span, action.actor, pick, False, statement, None if pick is made else pick)
        for pick in arguments(action)
        if isinstance(pick, e.Pick)
    )
    return (
        (*choices, cast("m.Statement", Settled(action.span, action))) if choices else (statement,)
    )


@record
class Settled(m.Located):
    """An action whose choices have been made."""

    action: m.Action
