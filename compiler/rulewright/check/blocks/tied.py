"""A clause about a ranked player, where the sentence says what happens on a tie."""

from __future__ import annotations

from rulewright.check.blocks import (
    actors,
    drafts,
    predicates,
    sequels,
)
from rulewright.check.blocks.drafts import Item
from rulewright.check.mistakes import mistake
from rulewright.check.nouns import (
    coercions,
    lists,
    phrases,
    values,
)
from rulewright.check.scope import Scope
from rulewright.check.verbs import parties
from rulewright.check.verbs.families import MOVING
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, PLAYER, TRUTH
from rulewright.syntax import tree as s


def as_an_award(node: s.Clause) -> s.Action | None:
    """`The player with the most gems gains 6 coins. Ties share.` is an award of one prize."""
    who, action = node
    if not (
        isinstance(who, s.Phrase) and isinstance(action, s.Action) and parties.is_ranked_player(who)
    ):
        return None
    (ranking, *others), word = who.filters, action.verb
    is_shared = any(one.word.name == "ties share" for one in action.remarks)
    if not is_shared or others or action.links or word.built_in not in ("gain", "get"):
        return None
    if not isinstance(ranking, s.With) or not isinstance(ranking.holding, s.Phrase):
        return None
    described = [one.built_in for one in ranking.holding.describers]
    if not {"second", "third", "unique"}.isdisjoint(described):
        return None
    zero = s.Remark(word.standing_for("ignoring zero" if "most" in described else "counting zero"))
    by = s.Link(word.standing_for("by"), ranking.holding)
    return action.but(verb=word.standing_for("award"), links=(by,), remarks=(*action.remarks, zero))


def with_its_own_action(scope: Scope, node: s.Clause) -> list[Item]:
    """`If there is a tie, each tied player gains 1 coin`. Most such only repeat the action."""
    actions = [one for one in s.nodes(node.predicate) if isinstance(one, s.Action)]
    said = next((r for one in actions for r in one.remarks if isinstance(r.detail, s.Action)), None)
    if said is None or not isinstance(said.detail, s.Action):
        return []
    plain = s.rewritten(node, lambda one: one.but(detail=None) if one == said else one)
    if _echoes(scope, said.detail, actions[0]):
        return actors.clause(scope, plain)
    if said.word.name != "ties get the full prize":
        hint = "write `If there is a tie, nobody does.`"
        raise mistake("wrong-shape", "this is not all that the sentence does", said.detail, hint)
    with predicates.remarks_of(scope, plain.predicate):
        tied = coercions.several(values.value(scope, node.subject))
    is_a_tie = e.Compare(TRUTH, ">", e.Aggregate(NUMBER, "count", tied), values.ONE)
    other = sequels.without_instead(said.detail) or said.detail
    both = (plain.but(predicate=other), plain)
    blocks = [drafts.finished(actors.in_turn(scope.inner(), tied, one, False)) for one in both]
    return [m.If(scope.trial.sentence.span, is_a_tie, blocks[0], blocks[1])]


def unless_any_tie(scope: Scope, node: s.Clause) -> list[Item]:
    """`If there is a tie, nothing happens` is about the other player in the action too."""
    remarks = [one for one in s.nodes(node.predicate) if isinstance(one, s.Remark)]
    nothing = [one for one in remarks if "nothing happens" in scope.trial.text(one).lower()]
    other = next((one for one in s.nodes(node.predicate) if parties.is_ranked_player(one)), None)
    if not nothing or not isinstance(other, s.Phrase) or not parties.is_ranked_player(node.subject):
        return []
    span, inner, player = scope.trial.sentence.span, scope.inner(), scope.variable("player", PLAYER)
    found = m.Let(span, player.variable, values.value(scope.inner(ties=tuple(nothing)), other))
    name = inner.standing_for(player, other)
    body = actors.clause(inner, s.rewritten(node, lambda one: name if one == other else one))
    return [found, m.If(span, e.Exists(TRUTH, player), drafts.finished(body), ())]


def _echoes(scope: Scope, again: s.Action, action: s.Action) -> bool:
    verbs = {MOVING.get(one.verb.built_in, one.verb.meanings[0].name) for one in (again, action)}
    written, word = again.object, phrases.head(again.object)
    if len(verbs - {"win"}) > 1 or again.remarks:
        return False
    if written is None or (
        action.object and scope.trial.text(written) == scope.trial.text(action.object)
    ):
        return not again.links or again.links == action.links
    is_a_pronoun = word and word.built_in in ("it", "them", "anything", "prize")
    is_known = isinstance(written, s.Phrase) and (
        written.determiner in ("the", "any", "that") or lists.is_bare(written)
    )
    return not again.links and bool(is_a_pronoun or is_known)
