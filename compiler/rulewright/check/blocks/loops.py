"""An action that goes on `until` something holds, and stops when it can go on no longer."""

from __future__ import annotations

from typing import Any

from rulewright.check.blocks import drafts, openers, prices
from rulewright.check.blocks.drafts import Item
from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import claims, coercions, deeds, omissions, phrases
from rulewright.check.scope import Scope
from rulewright.check.verbs.families import MOVING
from rulewright.check.verbs.parties import Check
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import PLAYERS, TRUTH
from rulewright.syntax import tree as s


def until(scope: Scope, action: s.Predicate, limit: s.Until, check: Check) -> list[Item]:
    """Empty unless it is one action that moves things."""
    if not isinstance(action, s.Action) or action.verb.means("phrase"):
        return []
    verb = MOVING.get(action.verb.built_in) or action.verb.built_in
    state = limit.test.state if isinstance(limit.test, s.Claim) else None
    if isinstance(state, s.Doing) and not state.helper and state.action.verb.built_in:
        return _until_found(scope, _one_at_a_time(scope, action, limit), state.action, check)
    if verb not in MOVING.values():
        return []
    action = _one_at_a_time(scope, action, limit)
    if isinstance(state, s.Having) and isinstance(state.holding, s.Word | s.Phrase):
        had = _with_unit(state.holding, action)
        if verb not in ("gain", "draw") and isinstance(had, s.Phrase) and had.amount:
            had = s.Quantified(limit.word.standing_for("at most"), had)
        limit = limit.but(test=limit.test.but(state=state.but(holding=had)))
    if unit := action.object and omissions.unit_of(action.object):
        scope.trial.nouns.append(unit)
    test = openers.test_of(scope, limit)
    body = drafts.finished(check(scope.inner(pricing="price" * (verb == "pay")), action))
    stuck = claims.negate(prices.possible(scope, body))
    return [m.Repeat(scope.trial.sentence.span, body, None, claims.joined("or", [test, stuck]))]


def _with_unit(had: s.Value, action: s.Action) -> s.Value:
    unit = action.object and omissions.unit_of(action.object)
    return omissions.with_noun(had, unit) if unit and omissions.number_in(had) else had


def _one_at_a_time(scope: Scope, action: s.Action, limit: s.Until) -> s.Action:
    """`draw until ...` and `draw cards until ...` are `draw 1 card`, again and again."""
    one = action.verb.but(type="NUMBER", name="1", text="1", meanings=(), value=1)
    written = action.object
    if written is None:
        return action.but(object=one)
    word = phrases.head(written)
    is_bare = isinstance(written, s.Phrase) and not (
        written.amount or written.article or written.owner
    )
    return (
        action.but(object=written.but(amount=one)) if is_bare and word and word.plural else action
    )


def _until_found(scope: Scope, action: s.Action, found: s.Action, check: Check) -> list[Item]:
    """`draw cards until you draw a gem`. `it` is then the gem, and `the rest` the others."""
    span, verb = scope.trial.sentence.span, action.verb.built_in
    if (
        verb not in ("draw", "reveal", "discard")
        or found != s.Action(found.verb, found.object)
        or not found.object
    ):
        raise mistake("wrong-shape", "this is no test", found, "like `until you draw a ...`")
    inner = scope.inner(pricing="")
    taking = action.but(verb=action.verb.standing_for("draw")) if verb == "reveal" else action
    body = drafts.finished(check(inner, taking))
    move: Any = body[-1]
    if len(body) > 1 or not isinstance(move, m.Move) or not move.result or move.result.type.many:
        raise mistake("wrong-shape", "these must be taken one at a time", action)
    card = e.Local(move.result.type, move.result)
    if verb == "reveal":
        if any(isinstance(one, s.Owner) for one in s.nodes(action)):
            raise unclear("only cards from a pile are revealed one by one", action)
        if not deeds.says_what_becomes_of_the_rest(scope):
            scope.trial.assumes("they are taken to be drawn; if not, add `Discard the rest.`")
        body += (m.Command(span, scope.subject, "show", (card, e.Players(PLAYERS, scope.you))),)
    is_it = claims.is_(inner, card, found.object)
    done = claims.joined("or", [claims.negate(e.Exists(TRUTH, card)), is_it])
    loop = m.Repeat(span, (*body, m.If(span, done, (m.Stop(span),))))
    scope.trial.deeds.pop()
    taken = scope.result(
        None, "cards", card.type.several, "show" if verb == "reveal" else move.verb
    )
    each = e.Local(taken.type, taken)
    hits = coercions.keep(
        scope, each, "that", lambda one: claims.is_(scope, one, found.object or found.verb)
    )
    hit = scope.variable(coercions.noun(card.type), card.type)
    scope.mention(hit)
    scope.did(hit, "choose")
    return [
        m.Gathering(span, taken, (move.result,), (loop,)),
        m.Let(span, hit.variable, e.Select(card.type, hits, "first")),
    ]
