"""`each player ...` goes one after another. This finds where players would expect otherwise."""

from __future__ import annotations

from rulewright.check.mistakes import unclear
from rulewright.check.nouns import coercions, meanings, references
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.order import is_changed, seen_in_turn
from rulewright.model.types import Variable
from rulewright.model.walk import find
from rulewright.syntax import tree as s


def expect_no_order(scope: Scope, body: m.Block, player: e.Local, node: s.Clause) -> None:
    if _takes_from_a_neighbour(body, player):
        hint = "write `each player gives ... to ...`, or end the subject with a colon for in turn"
        scope.trial.refuse(unclear("this may be at once, or in turn", node, hint))
    if scope.trial.is_prose and (message := _one_for_them_all(scope, body)):
        scope.trial.assumes(message)
    is_passing = passes_to_a_neighbour(body, player)
    is_seen = seen_in_turn(body, player.variable) or _ranks_by_a_common_term(scope, body)
    if not is_passing and is_seen and scope.trial.format > 1:
        message = "this is taken to go in turn, so that later players see what earlier ones did"
        scope.trial.assumes(message, after(node.subject, ":"))


def _ranks_by_a_common_term(scope: Scope, body: m.Block) -> bool:
    """What a term reads may change as they go, and it is not worked out beforehand."""
    ranked = (one for one in find(body, e.Best) if not coercions.is_player(one.type))
    for use in (use for one in ranked for use in find(one.keys, e.TermUse)):
        formula = meanings.term(scope, use.term, scope.trial.sentence.span).formula
        is_personal = formula.parameters[0] in find(formula.value, Variable)
        if (not is_personal or any(find(formula.value, e.Players))) and is_changed(
            formula.value, body
        ):
            return True
    return False


def _one_for_them_all(scope: Scope, body: m.Block) -> str:
    """Where each player in turn does something to what is, for them all, the same one thing."""
    moves = list(find(body, m.Move))
    shown = (one.arguments[0] for one in find(body, m.Command) if one.verb == "show")
    tops = (one for one in shown if isinstance(one, e.Select) and not any(find(one, e.Local)))
    if not moves and any(tops):
        return "each is taken to see the same, since none leaves the pile; or else write `draws`"
    named = {one.value for one in scope.mentions if one.role == "thing" and not one.value.type.many}
    chosen = (one.pick.source for one in find(body, m.Choose))
    taken = (*(one.pieces for one in moves), *(chosen if moves else ()))
    if any(named.intersection(find(one, e.Local)) and _is_only(one) for one in taken):
        return "each in turn is taken to be able to have it, even from one who has taken it"
    return ""


def _is_only(things: e.Expression) -> bool:
    parts = things.parts if isinstance(things, e.Union) else (things,)
    return all(isinstance(one, e.Local) and one.type.base == "thing" for one in parts)


def _takes_from_a_neighbour(body: m.Block, player: e.Local) -> bool:
    taken = [one.other for one in body if isinstance(one, m.Transfer) and one.verb == "gain"]
    taken += [
        one.pieces for one in body if isinstance(one, m.Move) and one.verb in ("gain", "draw")
    ]
    sides = find([one for one in taken if one], e.Attribute)
    return any(one.name in references.NEIGHBOURS and one.holder == player for one in sides)


def passes_to_a_neighbour(body: m.Block, player: e.Local) -> bool:
    return any(_is_a_pass(one, player) for one in body)


def _is_a_pass(first: m.Statement, player: e.Local) -> bool:
    if isinstance(first, m.If) or (isinstance(first, m.May) and not first.repeatedly):
        return passes_to_a_neighbour(first.body, player)
    if isinstance(first, m.Transfer):
        to = first.other if first.verb == "pay" else None
    elif isinstance(first, m.Move) and not any(find(first.pieces, e.InSupply)):
        is_theirs = player in find(first.pieces, e.Local) or isinstance(first.pieces, e.Local)
        to = first.destination if is_theirs else None
    else:
        return False
    if isinstance(to, e.Attribute) and to.origin == "place":
        to = to.holder
    return isinstance(to, e.Attribute) and to.name in references.NEIGHBOURS and to.holder == player


def note_a_tie(scope: Scope, who: e.Expression, body: m.Block, node: s.Clause) -> None:
    """That all who tie get a prize does not plainly mean that all of them pay someone."""
    transfers = (one.other for one in find(body, m.Transfer))
    is_between_players = any(other and other != scope.you for other in transfers)
    is_stated = any(word.name.startswith("ties") for word in s.words(node))
    is_stated |= any("each of them" in message for message, _ in scope.trial.assumptions)
    if isinstance(who, e.Best) and not who.unique and is_between_players and not is_stated:
        message = "if several tie, this is taken to be done by each of them"
        scope.trial.assumes(message, after(node, ", ties count"))
