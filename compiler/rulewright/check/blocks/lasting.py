"""Hooks, prohibitions and replaced terms, and how long each lasts.

A hook, or `at the end of each round`, lasts for the game unless a lifetime is stated. A
prohibition or a replacement must have one.
"""

from __future__ import annotations

from typing import Any

from rulewright.check.blocks import patterns, sentences
from rulewright.check.blocks.drafts import Draft, Item
from rulewright.check.mistakes import mistake
from rulewright.check.nouns import coercions, meanings, phrases, values
from rulewright.check.scope import Scope, Treating
from rulewright.check.verbs import commands
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import TRUTH
from rulewright.syntax import tree as s


def lifetime(scope: Scope, period: str) -> Draft:
    span, inner = scope.trial.sentence.span, scope.inner(lasting=True, pricing="")
    return Draft("time", scope, inner, lambda body, _: (m.During(span, period, body),))


def _for_the_game(scope: Scope, draft: Draft) -> Draft:
    if scope.lasting:
        return draft
    game = lifetime(scope, "game")
    game.body.append(draft)
    return game


def _expect_lifetime(scope: Scope, node: s.Tree) -> None:
    if not scope.lasting:
        hint = (
            "add `this round` or `for the rest of the game`, or put it below `during this round:`"
        )
        raise mistake("unstated-lifetime", "nothing says how long this lasts", node, hint)


def moment(scope: Scope, node: s.Moment) -> Draft:
    span, period = scope.trial.sentence.span, commands.period(scope, node.period)
    recurring = (scope.lasting or node.word.name == "each end") and period != "game"
    inner = scope.inner(lasting=False, results=None, pricing="")
    draft = Draft("time", scope, inner, lambda body, _: (m.Later(span, period, body, recurring),))
    return _for_the_game(scope, draft) if recurring else draft


def hooks(
    scope: Scope, node: s.Trigger, pause: s.Word | None, rest: s.Statement
) -> tuple[list[Item], s.Statement]:
    """The hook, and what is left of the sentence to go inside it."""
    timing: Any = {"before": "when"}.get(node.word.name, node.word.name)
    condition = None
    if isinstance(rest, s.Led) and isinstance(rest.opener, s.Condition):
        is_prose = bool(pause and pause.text and rest.pause)
        if not is_prose or node.once or timing == "instead of":  # only then does it fire at all
            condition, pause, rest = rest
    if len(node.events) > 1:
        raise mistake("wrong-shape", "this must name one action", node.events[1])
    draft_pattern, verb = patterns.of_action(scope, node.who, node.events[0])
    pieces = draft_pattern.all_at_once(verb)
    pattern, inner = draft_pattern.finish(verb, condition), draft_pattern.inner
    if not isinstance(rest, s.Below):
        timing = "after" if node.word.name == "when" else timing
        sentences.in_prose(inner, scope, rest)
    if timing == "instead of" and pattern.verb in scope.symbols.phrases:
        phrase = scope.symbols.resolve(scope.symbols.phrases[pattern.verb])
        inner.results = [phrase.result] if phrase and phrase.result else None
    span, once = scope.trial.sentence.span, bool(node.once)
    draft = Draft(
        "time", scope, inner, lambda body, _: (m.Hook(span, timing, pattern, body, once, pieces),)
    )
    return [_for_the_game(scope, draft)], rest


def prohibitions(scope: Scope, who: s.Value | None, node: s.Predicate) -> list[Item]:
    """Empty if this forbids nothing."""
    if not isinstance(node, s.Modified):
        return []
    if node.manner.name != ("may" if patterns.is_nobody(who) else "may not"):
        return []
    _expect_lifetime(scope, node)
    forbidden, condition = node.predicate, None
    if isinstance(forbidden, s.Trailed) and isinstance(forbidden.trailer, s.Condition):
        condition, forbidden = forbidden.trailer, forbidden.predicate
    found: list[Item] = []
    for action in forbidden.options if isinstance(forbidden, s.Either) else (forbidden,):
        if not isinstance(action, s.Action):
            raise mistake("wrong-shape", "a prohibition names actions, joined by `or`", action)
        pattern, verb = patterns.of_action(scope, who, action)
        found.append(m.Forbid(scope.trial.sentence.span, pattern.finish(verb, condition)))
    return found


def treatment(scope: Scope, node: s.Treat) -> m.Treat:
    """`treat your price as ...`, `treat the worth of gems as ...`, `treat them as ready`."""
    _expect_lifetime(scope, node)
    target, content = node.term, node.formula.content
    quality = phrases.only_word(content) if isinstance(content, s.Value) else None
    word = phrases.head(target)
    meaning = word and (word.means("attribute") or word.means("noun"))
    adjective = quality and quality.means("adjective")
    owner: s.Value | None
    about: s.Value | None
    if adjective and not (meaning and meaning.category == "attribute"):
        id, owner, about = adjective.name, None, target
    elif meaning and _is_only_a_term(target) and isinstance(target, s.Phrase):
        id, adjective = meaning.name, None
        owner, about = target.owner and target.owner.who, target.of and target.of.value
        if meaning.category == "noun" or about is None:
            owner, about = (owner or about, None) if meaning.category == "noun" else (None, owner)
    else:
        hint = "declare it under `terms`"
        raise mistake("wrong-type", "only a term can be treated as something else", target, hint)
    term = meanings.term(scope, id, target)
    if term.slots and about is None:
        raise mistake("wrong-shape", "this does not say of what", target, f"like `{id}`")
    pattern = patterns.Pattern(scope, owner, None)
    for slot in term.slots:
        pattern.thing(slot.name, slot.type, about)
    type = term.formula.value.type
    usual = scope.variable("usual", type)
    names = zip((e.Local(v.type, v) for v in pattern.variables), pattern.described, strict=True)
    inner = pattern.inner = pattern.inner.inner(treating=Treating(id, usual, tuple(names)))
    value = e.Constant(TRUTH, True) if adjective else values.formula(inner, node.formula)
    value = coercions.to_type(inner, value, type, node.formula)
    if not type.many:
        coercions.one(value, node.formula)
    span = scope.trial.sentence.span
    return m.Treat(span, pattern.finish(id, node.condition), usual.variable, value)


def _is_only_a_term(node: s.Value) -> bool:
    return isinstance(node, s.Phrase) and not (
        node.place or node.filters or node.describers or node.amount
    )
