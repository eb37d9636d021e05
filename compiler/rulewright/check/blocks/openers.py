"""The words that say whether, when and how often: `if`, `for each`, `repeat`, `during`, `at`."""

from __future__ import annotations

from functools import partial
from typing import assert_never

from rulewright.check.blocks import (
    drafts,
    lasting,
    predicates,
    prices,
    sentences,
    times,
    trailers,
)
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Impossible, mistake, unclear, wrong_type
from rulewright.check.nouns import (
    claims,
    coercions,
    filters,
    phrases,
    references,
    values,
)
from rulewright.check.readings import respelling
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Limit, Scope
from rulewright.check.verbs import calls, commands
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, TRACK
from rulewright.model.walk import find
from rulewright.syntax import tree as s


def led(scope: Scope, node: s.Led) -> list[Item]:
    opener, pause, rest = node
    if isinstance(opener, s.Connective):
        if opener.word.name in ("otherwise", "instead", "or"):
            raise mistake("misplaced-word", f'"{opener.word.text}" cannot stand here', opener)
        return (_now_and_later if opener.word.name == "now and" else sentences.statement)(
            scope, rest
        )
    if (
        isinstance(opener, s.Condition)
        and isinstance(rest, s.Clause)
        and _points_ahead(scope, opener, rest)
    ):
        return sentences.statement(
            scope, rest.but(predicate=s.Trailed(_as_one(rest.predicate), opener))
        )
    if isinstance(opener, s.Condition) and opener.word.name == "while":
        timed = trailers.with_time_in_front(scope, rest)
        if not isinstance(timed, s.Led) or not sentences.says_when(timed):
            hint = "add when it happens, such as `at the end of each round`, or write `if`"
            raise unclear("this does not say when it is tested", opener, hint)
        is_watched = isinstance(timed.opener, s.Trigger) and scope.trial.is_prose
        test = opener if is_watched else opener.but(word=opener.word.but(name="if"))
        return led(scope, _tested_then(test, timed))
    if isinstance(opener, s.Condition) and pause and not pause.text and sentences.says_when(rest):
        assert isinstance(rest, s.Led)  # `if ... at the end of the round, ...` is tested then
        return led(scope, _tested_then(opener, rest))
    if isinstance(opener, s.Moment) and opener.which and times.are_several(opener):
        return led(scope, _one_after_another(node, opener, opener.which))
    if isinstance(opener, s.Lifetime) and isinstance(rest, s.Clause) and scope.trial.is_prose:
        times.expect_whose_turn(opener, rest)
    if isinstance(opener, s.Trigger) and opener.within:
        return led(
            scope,
            s.Led(
                opener.within,
                pause,
                node.but(opener=opener.but(within=None, word=_as_when(opener))),
            ),
        )
    if isinstance(opener, s.Frequency) or (
        isinstance(opener, s.Lifetime) and _is_each_first(opener, rest)
    ):
        return _limited(scope, opener, rest)
    if (
        isinstance(opener, s.Outcome | s.Often)
        and isinstance(rest, s.Clause | s.Predicate)
        and not isinstance(rest, s.Below)
    ):
        done = rest.predicate if isinstance(rest, s.Clause) else rest
        trailed = s.Trailed(done, opener)
        return sentences.statement(
            scope, rest.but(predicate=trailed) if isinstance(rest, s.Clause) else trailed
        )
    if isinstance(opener, s.Trigger):
        items, rest = lasting.hooks(scope, opener, pause, rest)
    else:
        items = opened(scope, opener, isinstance(rest, s.Below))
    *_, draft = drafts.still_open(items)
    if not isinstance(rest, s.Below):
        drafts.extend(draft.scope, draft.body, sentences.statement(draft.scope, rest))
    return items


def _one_after_another(node: s.Led, moment: s.Moment, which: s.Word) -> s.Led:
    """`each of your next 2 turns` is your next turn, and from there the next again."""
    name, _, count = which.name.rpartition(" ")
    if not isinstance(node.statement, s.Action) or moment.edge.name != "start":
        raise unclear("only one action is repeated so, at the start of each", which)
    once = node.but(opener=moment.but(which=which.but(name=name, text=name)))
    later = once
    for _ in range(int(count) - 1):
        later = once.but(statement=s.Clauses(node.statement, which.standing_for("then"), later))
    return later


def _tested_then(condition: s.Condition, timed: s.Led) -> s.Led:
    if isinstance(timed.opener, s.Lifetime):
        raise unclear("this does not say when it is tested", condition)
    return timed.but(statement=s.Led(condition, timed.pause, timed.statement))


def _points_ahead(scope: Scope, condition: s.Condition, clause: s.Clause) -> bool:
    """In `unless they pay, each opponent loses ...`, `they` is each opponent."""
    words = list(s.words(condition))
    has_they = any((word.built_in or word.name) == "they" for word in words)
    names_a_player = any(
        one.name in ("player", "opponent", "anyone") for w in words for one in w.meanings
    )
    is_known = scope.subject != scope.you or any(one.role == "player" for one in scope.mentions)
    subject = phrases.only_word(clause.subject)
    is_a_pronoun = subject and subject.built_in in ("you", "they")
    return has_they and not (names_a_player or is_known or is_a_pronoun)


def _as_one(node: s.Predicate) -> s.Predicate:
    word = next(s.words(node))
    return s.Grouped(word, node, word)


def _now_and_later(scope: Scope, node: s.Statement) -> list[Item]:
    if not isinstance(node, s.Led) or not isinstance(node.opener, s.Moment):
        raise Impossible
    later = times.moment(scope, node.opener)
    *_, inner = drafts.still_open([later])

    def make(body: m.Block, _: m.Block) -> m.Block:
        inner.body = list(body)
        return (*body, *later.finished())

    return [predicates.inside(Draft("time", scope, inner.scope, make), node.statement)]


def _as_when(trigger: s.Trigger) -> s.Word:
    return trigger.word.but(text="each time") if trigger.word.text.lower() == "if" else trigger.word


def _triggers(node: s.Tree) -> list[s.Trigger]:
    return [one for one in s.nodes(node) if isinstance(one, s.Trigger)]


def _is_each_first(node: s.Lifetime, rest: s.Statement) -> bool:
    """`each turn, the first time that ...`."""
    is_each = node.which and node.which.name == "each" and node.word.name == "during"
    return bool(is_each and any(one.word.name == "first time" for one in _triggers(rest)))


def _limited(scope: Scope, node: s.Frequency | s.Lifetime, rest: s.Statement) -> list[Item]:
    period = commands.period(scope, node.period)
    if _triggers(rest):
        kept, scope.limit = scope.limit, Limit(period)
        items = sentences.statement(scope, rest)
        scope.limit = kept
        return items
    if isinstance(rest, s.Led) and isinstance(rest.opener, s.Moment) and rest.opener.which:
        is_each = rest.opener.which.name in ("each", "your")
        if is_each and commands.period(scope, rest.opener.period) == period:
            return sentences.statement(scope, rest)  # which happens once in any case
    is_an_offer = isinstance(rest, s.Clause) and predicates.has_manner(rest.predicate, "may")
    if scope.limit is None and is_an_offer and scope.trial.is_prose:
        whose = "your" if period == times.A_PLAYERS_OWN else "each"
        message = (
            f"players are asked only at set moments, so this is taken to be as the {period} starts"
        )
        scope.trial.assumes(message, instead_of(node, f"at the start of {whose} {period}"))
        start, which = (node.period.standing_for(name) for name in ("start", whose))
        return led(scope, s.Led(s.Moment(start, which, node.period), None, rest))
    if scope.limit is None or scope.limit.once_per:
        hint = "add when: `at the start of your turn`, or `whenever you ...`"
        raise unclear("nothing says when this can happen", node, hint)
    lasting.note_whose_limit(scope, scope.limit, rest)
    scope.trial.when_settled.append(partial(setattr, scope.limit, "once_per", period))
    return sentences.statement(scope, rest)


def opened(scope: Scope, node: s.Opener, has_a_colon: bool) -> list[Item]:
    match node:
        case s.Condition():
            return conditional(scope, node)
        case s.Until() | s.Often() if not getattr(node, "up_to", None):
            return [repetition(scope, node, node)]
        case s.Repeat():
            return [repetition(scope, node, node.limit)]
        case s.ForEach():
            return [_for_each(scope, node, has_a_colon)]
        case s.Lifetime():
            return [times.lifetime(scope, node)]
        case s.Moment():
            return [times.moment(scope, node)]
        case s.Connective() | s.Trigger() | s.Outcome() | s.Frequency() | s.Until() | s.Often():
            raise mistake("misplaced-word", "these words cannot stand here", node)
        case _:
            assert_never(node)


def test_of(scope: Scope, node: s.Condition | s.Until) -> e.Expression:
    test = claims.test(scope, node.test)
    return (
        claims.negate(test)
        if node.word.name == ("unless" if isinstance(node, s.Condition) else "while")
        else test
    )


def conditional(scope: Scope, node: s.Condition) -> list[Item]:
    span, outer = scope.trial.sentence.span, scope.inner(pricing="")
    written, is_negated = node.test, node.word.name == "unless"
    if isinstance(written, s.Negation):
        written, is_negated = written.test, not is_negated
    if is_negated and (way_out := _way_out(outer, written)):
        return [way_out]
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
        return (m.If(span, test, body, otherwise, thing),)

    thing = _asked_of(scope, written, test)
    return [*promised, Draft("if", outer, inner, make, test=test)]


def _asked_of(scope: Scope, written: s.Test, test: e.Expression) -> e.Local | None:
    """The card in `if it is ...`, which there is only if an earlier action came to something."""
    if not isinstance(written, s.Claim) or not scope.trial.is_prose:
        return None
    said = [word.name for word in s.words(written)]
    movable = {*scope.symbols.in_category("piece", "card")}
    things = {one for one in find(test, e.Local) if movable & {*one.type.sorts}}
    things &= {one.value for one in scope.mentions if not one.value.type.many}
    is_pointed_at = said[0] in ("it", "that") and "nobody" not in said
    return things.pop() if is_pointed_at and len(things) == 1 else None


def _way_out(scope: Scope, node: s.Test) -> Draft | None:
    """`unless you pay 1 food`: the rest is what follows a refusal."""
    state = node.state if isinstance(node, s.Claim) else None
    if not isinstance(node, s.Claim) or not isinstance(state, s.Doing) or state.helper:
        return None
    if not state.action.verb.built_in or state.action.verb.means("phrase", "relation"):
        return None
    span, who = scope.trial.sentence.span, values.value(scope, node.subject)
    actor = coercions.one(coercions.players(who, node), node)
    inner = scope.with_actor(actor, speaks_of_actor=True, pricing="price")
    price = drafts.finished(predicates.predicate(inner, state.action))
    if not any(map(prices.gives_up, price)):
        raise mistake("wrong-shape", "only a price can spare a player", state.action)
    if actor == scope.you != scope.subject and scope.speaks_of_actor:
        scope.trial.assumes("this is taken to be paid once for each player that it spares")
    paid = prices.in_full(inner, price)
    return Draft("block", scope, scope.inner(), lambda body, _: (m.May(span, actor, paid, body),))


def repetition(scope: Scope, node: s.Tree, limit: s.Often | s.Until | None) -> Draft:
    predicates.expect_no_lifetime(scope, node)
    span = scope.trial.sentence.span
    count = (
        values.number(scope, limit.times) if isinstance(limit, s.Often) and limit.times else None
    )
    until = test_of(scope, limit) if isinstance(limit, s.Until) else None
    inner = scope.inner(before_loop=scope.names, pricing="")
    return Draft("loop", scope, inner, lambda body, _: (m.Repeat(span, body, count, until),))


def _for_each(scope: Scope, node: s.ForEach, has_a_colon: bool) -> Draft:
    written, name = node.things, node.naming.name.name if node.naming else ""
    if node.filter:
        if not isinstance(written, s.Phrase):
            raise Impossible
        written = written.but(filters=(*written.filters, node.filter))
    counting = scope.inner(alias=name, wanted="to count")
    is_grouped = isinstance(written, s.Phrase) and written.amount and not written.describers
    source = None if is_grouped else values.value(counting, written)
    if source is None or (source.type in (NUMBER, TRACK) and not name):
        passes, span = values.per(scope, values.ONE, written), scope.trial.sentence.span
        inner = scope.inner(before_loop=scope.names, pricing="")
        return Draft("loop", scope, inner, lambda body, _: (m.Repeat(span, body, passes),))
    if source.type.base == "number" and scope.trial.is_prose and not has_a_colon:
        raise Impossible  # `for each 5 or 6` is about dice
    if source.type.base == "kind" and isinstance(source, e.Every) and not has_a_colon:
        source = values.kinds_counted(scope, source, written)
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
    if scope.trial.is_prose:
        scope.trial.reviews.append(partial(_note_the_same_ranking, scope, member))
    if has_a_colon and coercions.is_player(source.type):
        draft.review = lambda body: _expect_to_be_named(scope, node, body, member)
    return draft


def _note_the_same_ranking(scope: Scope, member: e.Local, whole: object) -> None:
    """`For each town, the player with the most cubes ...` is likely to mean those in it."""
    for loop in (one for one in find(whole, m.ForEach) if one.variable == member.variable):
        if any(find(loop.body, e.Best)) and not filters.looks_at(loop.body, member.variable):
            scope.trial.assumes("this is taken to be the same each time; if not, add `in it`")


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
