"""Lowers what is done with the single dice of a roll, which fills a list with them."""

from __future__ import annotations

from typing import assert_never

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.lowering import values
from rulewright.model.lowering.building import FALSE, TRUE, apply, length, local, number
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.types import NUMBER, NUMBERS, TRUTH


def measured(scope: Scope, node: e.Dice) -> c.Value:
    dice = values.value(scope, node.dice)
    match node.measure:
        case "highest":
            return apply(NUMBER, P.MAX, dice, default=number(0))
        case "lowest":
            return apply(NUMBER, P.MIN, dice, default=number(0))
        case "alike":
            return apply(NUMBER, P.MOST_ALIKE, dice)
        case "showing":
            return length(_showing(scope, node))
        case _:
            assert_never(node.measure)


def _showing(scope: Scope, node: e.Dice) -> c.Value:
    assert node.face
    die, face = local(scope.fresh("die", NUMBER)), values.value(scope, node.face)
    shows = c.Compare(TRUTH, "in" if face.type.many else node.operator, die, face)
    return c.Collect(NUMBERS, die, (c.Loop(die.variable, values.value(scope, node.dice), shows),))


def reroll(scope: Scope, command: m.Command, actor: c.Value) -> c.Perform:
    dice, faces, total = (values.value(scope, one) for one in command.arguments[:3])
    among, count = dice, length(dice)
    for which in command.arguments[3:]:
        if isinstance(which, e.Dice):
            among = _showing(scope, which)
        else:
            count = values.value(scope, which)
    up_to = TRUE if command.verb == "reroll up to" else FALSE
    return c.Perform(NUMBER, Verb.REROLL, (actor, dice, faces, total, among, count, up_to))
