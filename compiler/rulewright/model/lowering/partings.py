"""Which questions ask what to give up. There a strategy keeps what it prefers."""

from __future__ import annotations

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.lowering import core as c
from rulewright.model.pack import Pack
from rulewright.model.walk import actions_in, find


def is_a_parting(pack: Pack, about: c.Prompt | c.Label) -> bool:
    match about:
        case c.Prompt(statement=m.Move() as move, pick=pick):
            return _parts(move) and (pick is None or pick in find(move.pieces, e.Pick))
        case c.Prompt(statement=m.Call() as call, pick=e.Pick() as pick) if pick in call.arguments:
            routine = pack.phrases[call.phrase].routine
            given = routine.parameters[1 + call.arguments.index(pick)]
            actions = list(actions_in(routine.body))
            is_used = any(isinstance(one, m.Play | m.Call) for one in actions)
            return not is_used and any(
                isinstance(one, m.Move) and _parts(one) and one.pieces == e.Local(given.type, given)
                for one in actions
            )
    return False


def _parts(move: m.Move) -> bool:
    return move.verb in ("pay", "lose", "remove")
