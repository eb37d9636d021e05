"""`Draw 3 cards and keep 1`: what is kept is in the hand already, so it is only chosen."""

from __future__ import annotations

from rulewright.check.mistakes import mistake
from rulewright.check.nouns import deeds
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import find

ELSEWHERE = "elsewhere"  # in place of a deed's unit, where its pieces were sent to a named place
_MOST_KEPT = 9


def instead_of_moving(scope: Scope, move: m.Move) -> m.Block:
    """Empty unless cards that were just drawn would be put where they are."""
    drawn, place = deeds.pool(scope, "draw", "gain"), move.destination
    if not drawn or not move.result or drawn.value not in find(move.pieces, e.Local):
        return ()
    hands = tuple(scope.symbols.sorts[sort].goes_to for sort in drawn.value.type.sorts)
    is_own_hand = (
        isinstance(place, e.Attribute) and place.holder == drawn.actor and (place.name,) == hands
    )
    is_kept = place == drawn.actor or is_own_hand
    if move.verb != "move" or not is_kept or drawn.unit == ELSEWHERE:
        return ()
    if move.amount.mode == "all":
        return (m.Let(move.span, move.result, move.pieces),)
    number = move.amount.number
    count = number.value if isinstance(number, e.Constant) else None
    if move.amount.mode != "exactly" or count not in range(1, _MOST_KEPT + 1):
        hint = "say how many are discarded instead"
        raise mistake("wrong-shape", "only a plain number can be kept", move.span, hint)
    left, picks = move.pieces, []
    for _ in range(int(str(count))):
        one = scope.variable(move.result.name, left.type.one, "named")
        picks.append(e.Pick(one.type, left, one.variable, move.at_random))
        left = e.Operation(left.type, "except", left, e.Union(left.type, (one,)))
    kept = tuple(e.Local(pick.type, pick.variable) for pick in picks)
    whole = e.Union(left.type, kept, "and") if move.result.type.many else kept[0]
    choices = (m.Choose(move.span, move.actor, pick) for pick in picks)
    return (*choices, m.Let(move.span, move.result, whole))
