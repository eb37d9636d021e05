"""What the words at the end of an action do: `if able`, `up to 3 times`, `, or 4 if ...`."""

from __future__ import annotations

from dataclasses import replace
from typing import cast

from rulewright.check.blocks import (
    drafts,
    loops,
    openers,
    predicates,
    prices,
    times,
)
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    omissions,
)
from rulewright.check.scope import Scope
from rulewright.check.verbs import parties, plainer
from rulewright.model import statements as m
from rulewright.syntax import tree as s


def trailed(scope: Scope, node: s.Trailed, check: parties.Check) -> list[Item]:
    """`check` reads what the trailer is about."""
    action, trailer = node
    if isinstance(trailer, s.Trigger | s.Connective | s.Frequency) or times.are_several(trailer):
        return openers.led(scope, s.Led(trailer, s.Word("PAUSE", ",", 0, 0, ","), action))
    if isinstance(trailer, s.Outcome):
        return [_if_able(scope, node, trailer.word, check)]
    if isinstance(trailer, s.Often) and trailer.up_to:
        return [_at_will(scope, node, trailer, check)]
    if isinstance(trailer, s.Often) and isinstance(action, s.Action) and _plays_some_card(action):
        inner = scope.inner()
        choice, same = predicates.with_its_object_chosen(inner, action)
        body = [*choice, *trailed(inner, node.but(predicate=same), check)]
        span = scope.trial.sentence.span
        return [Draft("block", scope.inner(), inner, lambda body, _: (m.Group(span, body),), body)]
    is_put_off = isinstance(action, s.Trailed) and isinstance(action.trailer, s.Moment)
    if is_put_off and isinstance(action, s.Trailed) and isinstance(trailer, s.Condition):
        tested_then = action.but(predicate=node.but(predicate=action.predicate))
        return trailed(scope, tested_then, check)
    is_itself = isinstance(action, s.Action) and _plays_this_card(action)
    if is_itself and isinstance(trailer, s.Condition) and scope.trial.is_prose and not scope.moment:
        raise Impossible  # it says when the card can be played
    is_timed = any(isinstance(one, s.Time) for one in s.nodes(action))
    if scope.moment and scope.trial.is_prose and isinstance(action, s.Action):
        is_timed |= isinstance(action.object, s.Phrase) and bool(action.object.amount)
    if isinstance(trailer, s.Until) and is_timed and scope.trial.format > 1:
        hint = "write `unless` in place of `until`, to test it each time"
        raise unclear("a lasting rule can end only with a period", trailer, hint)
    if isinstance(trailer, s.Until) and (items := loops.until(scope, action, trailer, check)):
        return items
    if isinstance(trailer, s.Condition) and isinstance(action, s.Action):
        if amounts := _other_amount(scope, action, trailer):
            draft = openers.conditional(scope, trailer)[-1]
            assert isinstance(draft, Draft)
            draft.body += check(draft.scope, amounts[1])
            draft.otherwise = Draft.block(draft.outer.inner())
            draft.otherwise.body += check(draft.otherwise.scope, amounts[0])
            return [draft]
        if first := parties.settled_first(scope, node, _again(check)):
            return first
    items = openers.opened(scope, trailer, False)
    *_, draft = drafts.still_open(items)
    draft.kind = "if after" if draft.kind == "if" else draft.kind
    drafts.extend(draft.scope, draft.body, check(draft.scope, action))
    return items


def _plays_some_card(action: s.Action) -> bool:
    """`play a card twice` is one card."""
    is_any = isinstance(action.object, s.Phrase) and action.object.determiner in ("a", "any")
    is_plain = all(link.word.name == "from" for link in action.links)
    return is_any and is_plain and action.verb.built_in in ("play", "resolve")


def _plays_this_card(action: s.Action) -> bool:
    words = s.words(action.object or ())
    return action.verb.built_in in ("play", "resolve") and any("this" in w.name for w in words)


def _again(check: parties.Check) -> parties.Check:
    return lambda scope, node: trailed(scope, cast(s.Trailed, node), check)


def _other_amount(
    scope: Scope, action: s.Action, test: s.Condition
) -> tuple[s.Action, s.Action] | None:
    """In `gain 2 coins, or 4 if ...`, nobody chooses."""
    written = action.object
    if not isinstance(written, s.Listed) or written.joiner.name != "or" or len(written.parts) != 2:
        return None
    parts = omissions.from_neighbours(written.parts)
    units = {
        unit and unit.meanings[0].name.removesuffix("s")
        for unit in map(omissions.unit_of, parts)
        if not unit or unit.meanings
    }
    usual, other = parts
    if len(units) == 1 or _is_for_want_of(usual, test):
        if isinstance(usual, s.Operation) and not isinstance(other, s.Operation):
            scope.trial.assumes("this is taken to replace the whole amount, and not its rate")
        unit = omissions.unit_of(usual)
        if isinstance(usual, s.Phrase) and usual.place and unit and unit.means("unit"):
            action, usual = plainer.linked(action, "on", usual.place.value), usual.but(place=None)
        return action.but(object=usual), action.but(object=other)
    if written.joiner.text.startswith(","):
        hint = "write `If ..., ... Otherwise, ...`, or put the `if` first"
        raise unclear("this does not say whether there is a choice", written, hint)
    return None


def _is_for_want_of(first: s.Value, test: s.Condition) -> bool:
    """`lose 2 wood, or 2 coins if you have no wood`."""
    unit, names = omissions.unit_of(first), [word.name for word in s.words(test)]
    is_a_lack = test.word.name == "if" and sum(name in ("no", "does not") for name in names) == 1
    nouns = [word.name for word in s.words(test) if word.type == "NOUN"]
    return bool(unit and is_a_lack and nouns == [unit.name])


def _if_able(scope: Scope, node: s.Trailed, word: s.Word, check: parties.Check) -> Draft:
    if word.name != "able":
        raise mistake("misplaced-word", "this must begin a sentence of its own", word)
    inner = scope.inner(pricing="price")
    return prices.offer(scope.inner(), inner, drafts.finished(check(inner, node.predicate)))


def _at_will(scope: Scope, node: s.Trailed, often: s.Often, check: parties.Check) -> Draft:
    """`up to 3 times`: each time is offered, until one is declined."""
    span, done = scope.trial.sentence.span, node.predicate
    may = often.word.standing_for("may")
    if isinstance(done, s.Action) and any(word.name == "per" for word in s.words(done)):
        hint = "say the most that it comes to, like `(max 6)`"
        raise unclear("this may limit the rate, or repeat it all", often, hint)
    if often.times and scope.trial.sentence.words[:2] in (["for", "each"], ["for", "every"]):
        scope.trial.assumes("this limit is taken to be for each one, and not for all together")
    if scope.limit and isinstance(done, s.Action) and often.times:
        hint = "write `the first time`, or `once per turn`"
        raise unclear("this may limit how often it is set off", often, hint)
    if isinstance(done, s.Modified) and done.manner.name == "may":
        done = done.predicate
    draft = openers.repetition(scope, often, often)
    (offer,) = drafts.finished(check(draft.scope, s.Modified(may, done)))
    if not isinstance(offer, m.May):
        raise unclear("this already says how often", often, "say it once")
    if often.times is None:
        draft.make = lambda body, _: body
    draft.body.append(
        replace(offer, otherwise=(m.Stop(span),))
        if often.times
        else replace(offer, repeatedly=True)
    )
    return draft
