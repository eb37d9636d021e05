"""When a rule happens, and for how long: `this round`, `at the start of your next turn`."""

from __future__ import annotations

from typing import Any

from rulewright.check.blocks.drafts import Draft
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import references
from rulewright.check.readings.trial import LIKELY, UNLIKELY, instead_of
from rulewright.check.scope import Scope
from rulewright.check.verbs import commands
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.syntax import tree as s

A_PLAYERS_OWN = "turn"  # so `next turn` is your next, and `next round` is anyone's


def during(scope: Scope, period: str, **terms: Any) -> Draft:
    span, inner = scope.trial.sentence.span, scope.inner(lasting=True, pricing="")
    return Draft("time", scope, inner, lambda body, _: (m.During(span, period, body, **terms),))


def for_the_game(scope: Scope, draft: Draft) -> Draft:
    if scope.lasting:
        return draft
    game = during(scope, "game")
    game.body.append(draft)
    return game


def _whose(scope: Scope, which: s.Word | None, period: str) -> e.Expression | None:
    name = which.name if which else ""
    if name.startswith("your"):
        return scope.you
    if which and name.startswith("their"):
        is_anyone = "player" in which.text.lower()
        return None if is_anyone else references.they(scope, which.but(type="POSSESSIVE"))
    return scope.subject if name == "next" and period == A_PLAYERS_OWN else None


def lifetime(scope: Scope, node: s.Lifetime) -> Draft:
    how, which = node.word.name, node.which.name if node.which else "this"
    period = commands.period(scope, node.period)
    if not node.word.text and node.which and node.which.text.lower() not in _NEED_NO_DURING:
        raise Impossible
    if are_several(node):
        raise unclear("this cannot last for several of them", node, "write `at the start of ...`")
    whose, is_next = _whose(scope, node.which, period), which.endswith("next")
    if how == "until the start":
        if not is_next:
            raise mistake("wrong-shape", "this has begun already", node, "add `next`")
        return during(scope, period, until_start_of=whose)
    if how == "until the end" and is_next:
        now, then = (
            during(scope, period, until_start_of=whose),
            during(scope, period, next=True, whose=whose),
        )
        return Draft(
            "time", scope, now.scope, lambda body, _: (*now.make(body, ()), *then.make(body, ()))
        )
    if which in ("this", "the") or how == "until the end":
        return during(scope, period)
    if is_next and not scope.trial.fork(LIKELY, UNLIKELY):
        return during(scope, period, next=True, whose=whose)
    said = f"{node.which.text.lower() if node.which else ''} {node.period.text}"
    scope.trial.assumes(
        f"this is taken to happen as the {period} starts",
        instead_of(node, f"at the start of {said}"),
    )
    return moment(scope, s.Moment(node.period.standing_for("start"), node.which, node.period))


_NEED_NO_DURING = ("this", "each", "every", "next")


def expect_whose_turn(node: s.Lifetime, clause: s.Clause) -> None:
    is_bare = node.which and node.which.name == "next" and node.period.name == A_PLAYERS_OWN
    is_yours = [word.built_in for word in s.words(clause.subject)] == ["you"]
    if is_bare and node.word.name == "during" and not is_yours:
        raise unclear("this does not say whose turn", node, "write `until your next turn`")


def are_several(node: s.Opener) -> bool:
    """`your next 2 turns`."""
    which = node.which if isinstance(node, s.Moment | s.Lifetime) else None
    return bool(which and which.name[-1].isdigit())


def moment(scope: Scope, node: s.Moment) -> Draft:
    if are_several(node):
        raise unclear("this cannot be done at several of them", node, "put it first")
    span, period = scope.trial.sentence.span, commands.period(scope, node.period)
    which, start = node.which.name if node.which else "", node.edge.name == "start"
    whose, is_next = _whose(scope, node.which, period), which.endswith("next")
    if start and (period == "game" or which == "this"):
        hint = "write it as a step of `setup`" if period == "game" else "write `the next`"
        raise mistake("wrong-shape", "this has begun already", node, hint)
    is_habit = which == "each" or (node.which and node.which.text.lower().startswith("each"))
    is_habit = is_habit or (start and which in ("your", "their"))
    is_habit = is_habit or bool(node.word and node.word.text.lower() == "whenever")
    if which in ("your", "their") and not is_habit and not scope.lasting:
        words = f"this {period}"
        scope.trial.assumes(
            f"this is taken to happen once, and not each {period}",
            instead_of((node.which or (), node.period), words),
        )
        whose = None
    recurring = bool(scope.lasting or is_habit) and period != "game" and not is_next
    inner = scope.inner(lasting=False, results=None, pricing="", moment=object(), is_put_off=True)

    def make(body: m.Block, _: m.Block) -> m.Block:
        return (m.Later(span, period, body, recurring, start, whose, is_next and not start),)

    draft = Draft("time", scope, inner, make)
    return for_the_game(scope, draft) if recurring else draft
