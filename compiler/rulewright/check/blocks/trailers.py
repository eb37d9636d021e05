"""How much of a sentence the words at its end are about: `... if you have a gem`, `...
this turn`.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from rulewright.check.blocks import openers
from rulewright.check.blocks.drafts import Item
from rulewright.check.readings.trial import before, bracketed, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.formats import Switch
from rulewright.syntax import tree as s

_LAST_PART: dict[type, str] = {
    **{s.Clause: "predicate", s.Modified: "predicate", s.Purchase: "goods"},
    **{s.Series: "rest", s.Clauses: "rest"},
}


class _Lifted(NamedTuple):
    rest: Any  # the sentence without it
    trailed: s.Trailed  # the last action, with it
    joiners: tuple[s.Word, ...]  # between the actions that it would then be about


def _lifted(node: Any) -> _Lifted | None:
    if isinstance(node, s.Trailed):
        return _Lifted(node.predicate, node, ())
    if isinstance(node, s.Either):
        inner = _lifted(node.options[-1])
        rest = inner and node.but(options=(*node.options[:-1], inner.rest))
    elif part := _LAST_PART.get(type(node)):
        inner = _lifted(getattr(node, part))
        rest = inner and node.but(**{part: inner.rest})
    else:
        return None
    if inner is None:
        return None
    joiner = getattr(node, "joiner", None)
    own = (joiner,) if joiner and joiner.name != "else" else ()
    return _Lifted(rest, inner.trailed, (*own, *inner.joiners))


def _covers_all(scope: Scope, node: s.Tree, lifted: _Lifted) -> bool:
    if not lifted.joiners:
        return True
    trial, (rest, trailed, joiners) = scope.trial, lifted
    if sum(isinstance(one, s.Trailed) for one in s.nodes(node)) > 1:
        return False  # each action has its own
    if joiners[-1].name == "then":
        return trial.keeps(Switch.CONDITION_ON_THE_LINE, *bracketed(rest))
    words = trial.text(trailed.trailer).lstrip(", ")
    in_front = [before(rest, f"{words},"), instead_of(trailed.trailer, "")]
    after_then = [instead_of(joiners[-1], ", then")] if joiners[-1].name == "and" else []
    return bool(trial.fork(spelt(after_then, bracketed(trailed)), spelt(in_front, bracketed(rest))))


def with_time_in_front(scope: Scope, node: s.Statement) -> s.Statement:
    """`A this turn` is `this turn, A`."""
    lifted = _lifted(node)
    if lifted is None or not isinstance(lifted.trailed.trailer, s.Lifetime | s.Moment | s.Trigger):
        return node
    if not _covers_all(scope, node, lifted):
        return node
    pause = s.Word("PAUSE", ",", 0, 0, ",")
    return s.Led(lifted.trailed.trailer, pause, lifted.rest)


def around(
    scope: Scope, node: s.Predicate, check: Callable[[Scope, Any], list[Item]]
) -> list[Item]:
    """Checks what one subject does, inside the condition that it ends with, if that is
    about all.
    """
    lifted = _lifted(node)
    if lifted is None or isinstance(lifted.trailed.trailer, s.Lifetime | s.Moment | s.Trigger):
        return check(scope, node)
    is_a_count = not isinstance(lifted.trailed.trailer, s.Condition)
    if (is_a_count and not lifted.joiners) or not _covers_all(scope, node, lifted):
        return check(scope, node)
    trailed = s.Trailed(lifted.rest, lifted.trailed.trailer)
    return openers.trailed(scope, trailed, lambda inner: around(inner, lifted.rest, check))
