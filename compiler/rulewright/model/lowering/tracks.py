"""Lowers moves along a track."""

from __future__ import annotations

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import actions, collections, values
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import apply
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb
from rulewright.model.lowering.scope import Scope
from rulewright.model.pack import LANDING, Entry
from rulewright.model.types import NUMBER, NUMBERS, TRUTH


def advance(scope: Scope, action: m.Advance, actor: c.Value) -> c.Perform:
    arguments = (actor, values.value(scope, action.steps), values.value(scope, action.track))
    effects = {
        part for track in _meant(scope, action) for space in track.parts for part in space.effects
    }
    if action.backwards:
        verb = Verb.MOVE_BACK_AND_LAND if LANDING in effects else Verb.MOVE_BACK
        return actions.perform(scope, "move back", verb, *arguments)
    verb = Verb.ADVANCE_AND_COLLECT if action.rewards and effects else Verb.ADVANCE
    return actions.perform(scope, "advance", verb, *arguments)


def _meant(scope: Scope, action: m.Advance) -> list[Entry]:
    named = action.track.id if isinstance(action.track, e.Named) else None
    return [track for track in scope.sorts["track"].entries if named in (None, track.id)]


def has_a_goal(action: m.Advance) -> bool:
    return isinstance(action.steps, e.Operation) and action.steps.operator.startswith("steps")


def goes_round(scope: Scope, action: m.Advance) -> list[c.Value]:
    """The test that the move has no end to stop it, if that can be so."""
    if has_a_goal(action) or not any("circular" in one.values for one in _meant(scope, action)):
        return []
    return [apply(TRUTH, P.IS_CIRCULAR, values.value(scope, action.track))]


def steps_to(scope: Scope, node: e.Operation) -> c.Value:
    assert isinstance(node.left, e.Position)
    player, track = (values.value(scope, one) for one in (node.left.player, node.left.track))
    if node.right.type == NUMBER:
        goals: c.Value = apply(NUMBERS, P.LIST, values.value(scope, node.right))
    else:
        spaces = collections.search(scope.inner(), node.right)
        goals = c.Collect(NUMBERS, c.Read(NUMBER, spaces.element, "position"), spaces.loops)
    back = node.operator == "steps back to"
    return apply(NUMBER, P.STEPS_TO, player, track, goals, backwards=back)
