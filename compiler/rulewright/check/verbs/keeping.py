"""`Draw 3 cards and keep 1`: what is kept is in the hand already, so it is only chosen."""

from __future__ import annotations

import re
from dataclasses import replace

from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import deeds
from rulewright.check.scope import Scope
from rulewright.check.verbs import sources
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Variable
from rulewright.model.walk import find

ELSEWHERE = "elsewhere"  # in place of a deed's unit, where its pieces were sent to a named place
_MOST_KEPT = 9
_POINTS_BACK = re.compile(r"\b(it|its|them|that|those|as)\b")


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
    return _chosen(scope, move, move.result)


def taken_where_it_lies(scope: Scope, move: m.Move) -> m.Block:
    """`Take a card from your hand` moves nothing, but says which card `it` is."""
    place = sources.place_of(move.pieces)
    homes = tuple(scope.symbols.sorts[sort].goes_to for sort in move.pieces.type.sorts)
    is_home = (
        isinstance(place, e.Attribute) and place.holder == move.actor and {place.name} == {*homes}
    )
    if move.verb not in ("gain", "draw") or move.destination or not (is_home and move.result):
        return ()
    if scope.trial.format == 1 or not move.pieces.type.many:
        return ()
    sentence, is_blind = scope.trial.sentence, move.at_random or move.unseen or move.verb == "draw"
    if not _POINTS_BACK.search(sentence.from_word(0)):
        raise unclear("these would go where they are already", move.span, "say where to put them")
    return _chosen(scope, replace(move, at_random=is_blind), move.result)


def _chosen(scope: Scope, move: m.Move, result: Variable) -> m.Block:
    if move.amount.mode == "all":
        return (m.Let(move.span, result, move.pieces),)
    number = move.amount.number
    count = number.value if isinstance(number, e.Constant) else None
    if move.amount.mode != "exactly" or count not in range(1, _MOST_KEPT + 1):
        hint = "say how many are discarded instead"
        raise mistake("wrong-shape", "only a plain number can be kept", move.span, hint)
    left, picks = move.pieces, []
    for _ in range(int(str(count))):
        one = scope.variable(result.name, left.type.one, "named")
        picks.append(e.Pick(one.type, left, one.variable, move.at_random))
        left = e.Operation(left.type, "except", left, e.Union(left.type, (one,)))
    kept = tuple(e.Local(pick.type, pick.variable) for pick in picks)
    whole = e.Union(left.type, kept, "and") if result.type.many else kept[0]
    choices = (m.Choose(move.span, move.actor, pick) for pick in picks)
    return (*choices, m.Let(move.span, result, whole))
