"""A test whose subject has several holders: `the number of cards in each hand is at least 2`."""

from __future__ import annotations

from rulewright.check.mistakes import unclear
from rulewright.check.nouns import claims, values
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.syntax import tree as s

_OF_THEM_ALL = ("total", "highest", "lowest")


def one_by_one(scope: Scope, subject: s.Value, said: s.State) -> e.Expression | None:
    """It is a test of each holder's own, and not of all of theirs in one heap."""
    subject = _with_its_quantifier_on_its_owner(subject)
    whose = _several_holders(subject, is_plain=True)
    if whose is None:
        return None
    holders = values.value(scope, whose.value if isinstance(whose, s.Quantified) else whose, "any")
    if holders.type.base != "thing" or not holders.type.many:
        return None
    inner = scope.inner()

    def holds_of(holder: e.Expression) -> e.Expression:
        name = inner.standing_for(holder, whose)
        return claims.claim(
            inner, s.rewritten(subject, lambda one: name if one == whose else one), said
        )

    if _how_many(whose) == "each":
        return claims.all_of(scope, holders, holds_of)
    some = claims.any_of(scope, holders, holds_of)
    return claims.negate(some) if _how_many(whose) == "no" else some


def _how_many(node: s.Value) -> str:
    if isinstance(node, s.Quantified):
        return node.word.name
    return "any" if isinstance(node, s.Phrase) and node.determiner in ("a", "any") else ""


def _with_its_quantifier_on_its_owner(node: s.Value) -> s.Value:
    """`every player's gems` are `the gems of every player`."""
    noun = node.value if isinstance(node, s.Quantified) else node
    if not isinstance(noun, s.Phrase) or not noun.owner or not noun.owner.ending or noun.of:
        return node
    whose: s.Value = noun.owner.who
    if isinstance(node, s.Quantified):
        whose = node.but(value=whose)
    if _how_many(whose) not in ("each", "no", "any"):
        return node
    link = s.Link(noun.owner.ending.standing_for("of"), whose)
    return noun.but(owner=None, quantified=False, of=link)


def _several_holders(node: s.Value, is_plain: bool) -> s.Value | None:
    """`is_plain`: nothing so far singles one out, as in `the cheapest card in any hand`."""
    if isinstance(node, s.Size) and _how_many(node.counted) == "each":
        hint = "write it like `you have at least 2 of each ...`"
        raise unclear("this may be so many of each, or in all", node, hint)
    if isinstance(node, s.Size):
        return _several_holders(node.counted, is_plain)
    if not isinstance(node, s.Phrase) or _how_many(node) or node.amount:
        return None
    is_plain = is_plain and not (node.describers or node.filters)
    is_summed = any(one.built_in in _OF_THEM_ALL for one in node.describers)
    for link in filter(None, (node.of, node.place)):
        how_many = _how_many(link.value)
        if how_many in ("each", "no") and not (is_summed and link is node.of):
            return link.value
        if how_many == "any" and is_plain:
            return link.value
        if further := _several_holders(link.value, is_plain):
            return further
    return None


def are_several_values(subject: e.Expression, written: s.Value) -> bool:
    """`their costs`, and not `a cost`: numbers or fields that are spoken of as if they were one."""
    are_values = isinstance(subject, e.Each) or subject.type.base in ("number", "text")
    is_some = _how_many(written) or isinstance(written, s.Listed)
    return subject.type.many and are_values and not is_some
