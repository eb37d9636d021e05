"""How much of a sentence the words at its end are about: `... if you have a gem`, `...
this turn`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.check.blocks import endings
from rulewright.check.blocks.drafts import Item
from rulewright.check.mistakes import unclear
from rulewright.check.readings.trial import before, bracketed, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import means_each
from rulewright.formats import Switch
from rulewright.syntax import tree as s

_LAST_PART: dict[type, str] = {
    **{s.Clause: "predicate", s.Modified: "predicate", s.Purchase: "goods"},
    **{s.Series: "rest", s.Clauses: "rest"},
}


class Lifted(NamedTuple):
    rest: Any  # the sentence without it
    trailed: s.Trailed  # the last action, with it
    joiners: tuple[s.Word, ...]  # between the actions that it would then be about


def lifted(node: Any) -> Lifted | None:
    if isinstance(node, s.Trailed):
        return Lifted(node.predicate, node, ())
    if isinstance(node, s.Either):
        inner = lifted(node.options[-1])
        rest = inner and node.but(options=(*node.options[:-1], inner.rest))
    elif part := _LAST_PART.get(type(node)):
        inner = lifted(getattr(node, part))
        rest = inner and node.but(**{part: inner.rest})
    else:
        return None
    if inner is None:
        return None
    joiner = getattr(node, "joiner", None)
    own = (joiner,) if joiner and joiner.name != "else" else ()
    own = () if isinstance(inner.trailed.trailer, s.Often) and inner.trailed.trailer.up_to else own
    return Lifted(rest, inner.trailed, (*own, *inner.joiners))


def _covers_all(scope: Scope, node: s.Tree, last: Lifted) -> bool:
    if not last.joiners:
        is_now = any(word.name == "now" for word in s.words(last.rest))
        if is_now and isinstance(last.trailed.trailer, s.Time):
            raise unclear("this is said to happen both now and later", node)
        return True
    trial, (rest, trailed, joiners) = scope.trial, last
    if sum(isinstance(one, s.Trailed) for one in s.nodes(node)) > 1:
        return False  # each action has its own
    if any(word.name == "now" for word in s.words(rest)):
        return False
    if joiners[-1].name == "then":
        return trial.keeps(Switch.CONDITION_ON_THE_LINE, *bracketed(rest))
    words = trial.text(trailed.trailer).lstrip(", ")
    in_front = [before(rest, f"{words},"), instead_of(trailed.trailer, "")]
    after_then = [instead_of(joiners[-1], ", then")] if joiners[-1].name == "and" else []
    return bool(trial.fork(spelt(after_then, bracketed(trailed)), spelt(in_front, bracketed(rest))))


def with_time_in_front(scope: Scope, node: s.Statement) -> s.Statement:
    """`A this turn` is `this turn, A`."""
    last = lifted(node)
    if (
        last
        and isinstance(last.trailed.trailer, s.Condition)
        and (timed := lifted(last.rest))
        and isinstance(timed.trailed.trailer, s.Time)
        and not timed.joiners
    ):  # it is tested then
        tested = s.rewritten(node, lambda one: one.predicate if one == timed.trailed else one)
        return s.Led(timed.trailed.trailer, s.Word("PAUSE", ",", 0, 0, ","), tested)
    if last is None or not isinstance(last.trailed.trailer, s.Time):
        return node
    if not _covers_all(scope, node, last):
        return node
    is_bought = any(isinstance(one, s.Purchase) for one in s.nodes(last.rest))
    if is_bought and isinstance(last.trailed.trailer, s.Moment) and scope.trial.is_prose:
        scope.trial.assumes(
            "the price too is taken to be paid then; if not, write `If you do, ...`"
        )
    pause, time, rest = s.Word("PAUSE", ",", 0, 0, ","), last.trailed.trailer, last.rest
    if isinstance(time, s.Trigger) and isinstance(rest, s.Clause) and _is_they(time.who):
        if not means_each(rest.subject) and not any(w.plural for w in s.words(rest.subject)):
            return s.Led(time, pause, rest)
        assert time.who
        time, rest = time.but(who=rest.subject), rest.but(subject=time.who)
    return s.Led(time, pause, rest)


def _is_they(who: s.Value | None) -> bool:
    """In `opponents pay 1 coin whenever they draw`, it is each of those."""
    return [word.built_in for word in s.words(who or ())] == ["they"]


def _repeats_the_price(scope: Scope, bought: s.Trailed) -> bool:
    """`pay 2 to play a card twice` is paid for once."""
    done = bought.predicate
    if isinstance(done, s.Action) and done.verb.built_in in ("play", "resolve", "roll"):
        return False
    if "to" in scope.trial.sentence.words[: s.extent(done)[0]][-1:]:
        scope.trial.assumes("the price is taken to be paid each time; for once, write `If you do`")
    return True


def _note_all_that_is_repeated(scope: Scope, done: s.Predicate) -> None:
    """Unless one `may` covers them all, `up to 2 times` may be about the last action alone."""
    if isinstance(done, s.Series) and done.joiner.name != "else":
        scope.trial.assumes("all of this is taken to be repeated; if not, make two sentences")


def around(
    scope: Scope, node: s.Predicate, check: Callable[[Scope, Any], list[Item]]
) -> list[Item]:
    """Checks what one subject does, inside the condition that it ends with, if that is
    about all.
    """
    last = lifted(node)
    if last is None or isinstance(trailer := last.trailed.trailer, s.Time):
        return check(scope, node)
    if isinstance(trailer, s.Outcome) and trailer.word.name != "able":
        return check(scope, node)  # `pay 2 food, or lose 1 point if you cannot`
    amounts = getattr(last.trailed.predicate, "object", None)
    if isinstance(amounts, s.Listed) and amounts.joiner.text == ", or" and not amounts.parts[2:]:
        return check(scope, node)  # `may gain 2, or 3 if ...` is about the amount alone
    is_bought = any(isinstance(one, s.Purchase) for one in s.nodes(last.rest))
    if is_bought and isinstance(trailer, s.Often) and not trailer.up_to and scope.trial.is_prose:
        is_bought = _repeats_the_price(scope, last.trailed)
    is_of_all = (
        is_bought
        or isinstance(trailer, s.Condition)
        or (isinstance(trailer, s.Often) and trailer.up_to)
    )
    if not (is_of_all or last.joiners) or not _covers_all(scope, node, last):
        return check(scope, node)
    if isinstance(trailer, s.Often) and trailer.up_to and scope.trial.is_prose:
        _note_all_that_is_repeated(scope, last.rest)
    trailed = s.Trailed(last.rest, trailer)
    return endings.trailed(scope, trailed, lambda inner, rest: around(inner, rest, check))
