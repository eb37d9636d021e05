"""The words that say whether, when and how often: `if`, `for each`, `repeat`, `during`, `at`."""

from __future__ import annotations

from collections.abc import Callable
from typing import assert_never

from rulewright.check.blocks import drafts, lasting, predicates, sentences
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Mistake, wrong_type
from rulewright.check.nouns import claims, coercions, filters, phrases, references, values
from rulewright.check.readings import respelling
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import calls, commands, sources
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.syntax import tree as s


def led(scope: Scope, node: s.Led) -> list[Item]:
    opener, pause, rest = node
    if isinstance(opener, s.Connective):
        if opener.word.name == "otherwise":
            raise Mistake
        return sentences.statement(scope, rest)
    if isinstance(opener, s.Trigger):
        items, rest = lasting.hooks(scope, opener, pause, rest)
    else:
        items = _opened(scope, opener, isinstance(rest, s.Below))
    *_, draft = drafts.still_open(items)
    if not isinstance(rest, s.Below):
        drafts.extend(draft.scope, draft.body, sentences.statement(draft.scope, rest))
    return items


def trailed(scope: Scope, node: s.Trailed, check: Callable[[Scope], list[Item]]) -> list[Item]:
    """`check` reads what the trailer is about."""
    if isinstance(node.trailer, s.Trigger | s.Connective):
        return led(scope, s.Led(node.trailer, s.Word("PAUSE", ",", 0, 0, ","), node.predicate))
    if isinstance(node.trailer, s.Condition) and (chosen := _chosen_first(scope, node)):
        return chosen
    items = _opened(scope, node.trailer, False)
    *_, draft = drafts.still_open(items)
    draft.kind = "if after" if draft.kind == "if" else draft.kind
    drafts.extend(draft.scope, draft.body, check(draft.scope))
    return items


def _chosen_first(scope: Scope, node: s.Trailed) -> list[Item]:
    """In `take 1 coin from another player unless they ...`, the test is about that player."""
    action = node.predicate
    words = [one for one in s.nodes(node.trailer) if isinstance(one, s.Word)]
    they = next((w for w in words if w.name in ("they", "that") and w.type != "THAT"), None)
    if not isinstance(action, s.Action) or they is None or scope.subject != scope.you:
        return []
    link = next((one for one in action.links if sources.is_some_player(one.value)), None)
    if link is None or not isinstance(link.value, s.Phrase):
        return []
    you = "your" if they.type == "POSSESSIVE" else "you"
    if they.name == "they" and scope.trial.keeps(Switch.THEY_IS_THE_SUBJECT, instead_of(they, you)):
        return []
    inner = scope.inner()
    choice, player = sources.choose_player(inner, link.value)
    links = tuple(one.but(value=player) if one is link else one for one in action.links)
    body = predicates.predicate(inner, node.but(predicate=action.but(links=links)))
    group = Draft("block", scope.inner(), inner, lambda body, _: (m.Group(choice.span, body),))
    group.body += [choice, *body]
    return [group]


def _opened(scope: Scope, node: s.Opener, has_a_colon: bool) -> list[Item]:
    match node:
        case s.Condition():
            return _conditional(scope, node)
        case s.Until() | s.Often():
            return [_repetition(scope, node, node)]
        case s.Repeat():
            return [_repetition(scope, node, node.limit)]
        case s.ForEach():
            return [_for_each(scope, node, has_a_colon)]
        case s.Lifetime():
            return [lasting.lifetime(scope, commands.period(scope, node.period))]
        case s.Moment():
            return [lasting.moment(scope, node)]
        case s.Connective() | s.Trigger():
            raise Mistake
        case _:
            assert_never(node)


def test_of(scope: Scope, node: s.Condition | s.Until) -> e.Expression:
    test = claims.test(scope, node.test)
    return claims.negate(test) if node.word.name in ("unless", "while") else test


def _conditional(scope: Scope, node: s.Condition) -> list[Item]:
    span, outer = scope.trial.sentence.span, scope.inner(pricing="")
    written, is_negated = node.test, node.word.name == "unless"
    if isinstance(written, s.Negation):
        written, is_negated = written.test, not is_negated
    test = calls.as_test(outer, written) or claims.test(outer, written)
    test = claims.negate(test) if is_negated else test
    inner, promised = outer.inner(), []
    if (
        isinstance(test, e.Exists)
        and coercions.is_player(test.source.type)
        and test.source.type.many
    ):
        promised.append(drafts.promise(inner, test.source))  # those players are `they`

    def make(body: m.Block, otherwise: m.Block) -> m.Block:
        return (m.If(span, test, body, otherwise),)

    return [*promised, Draft("if", outer, inner, make)]


def _repetition(scope: Scope, node: s.Tree, limit: s.Often | s.Until | None) -> Draft:
    predicates.expect_no_lifetime(scope, node)
    span = scope.trial.sentence.span
    times = values.number(scope, limit.times) if isinstance(limit, s.Often) else None
    until = test_of(scope, limit) if isinstance(limit, s.Until) else None
    inner = scope.inner(before_loop=scope.names, pricing="")
    return Draft("loop", scope, inner, lambda body, _: (m.Repeat(span, body, times, until),))


def _for_each(scope: Scope, node: s.ForEach, has_a_colon: bool) -> Draft:
    written, name = node.things, node.naming.name.name if node.naming else ""
    if node.filter:
        if not isinstance(written, s.Phrase):
            raise Mistake
        written = written.but(filters=(*written.filters, node.filter))
    source = values.value(scope.inner(alias=name), written)
    if source.type.base == "kind" and not source.type.many:
        source = coercions.things(scope, source, written)
    if source.type.base not in ("thing", "kind") and not source.type.many:
        raise wrong_type("several things", source.type, written, "use `repeat ... times:`")
    span, inner = scope.trial.sentence.span, scope.inner(before_loop=scope.names, pricing="")
    word = phrases.head(written)
    common = word and word.means("sort", "general")
    member = inner.define(
        name or (common.name if common else coercions.noun(source.type)), source.type.one
    )
    references.introduce(inner, member)
    draft = Draft(
        "loop", scope, inner, lambda body, _: (m.ForEach(span, source, member.variable, body),)
    )
    if has_a_colon and coercions.is_player(source.type):
        draft.review = lambda body: _expect_to_be_named(scope, node, body, member)
    return draft


def _expect_to_be_named(scope: Scope, node: s.ForEach, body: m.Block, player: e.Local) -> None:
    """`for each player:` and then `gain 1 coin`: who gains?"""
    if filters.looks_at(body, player.variable):
        return
    sentence, players = scope.trial.sentence, scope.trial.text(node.things)
    ways = (f"repeat (number of {players}) times", f"each {players}")
    doubt = respelling.ambiguous(
        sentence, [sentence.edited([instead_of(node, way)]) for way in ways]
    )
    scope.symbols.diagnostics.append(
        doubt if scope.trial.format > 1 else respelling.as_format_1_reads(doubt)
    )
