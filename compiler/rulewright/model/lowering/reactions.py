"""Turns a card's reactions from a hidden hand into a standing rule for every player.

Whoever might hold the card is asked, or the question itself would tell who does.
"""

from __future__ import annotations

from dataclasses import replace

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Entry
from rulewright.model.routines import Routine
from rulewright.model.types import PLAYER, PLAYERS, TRUTH, Type, Variable

_FIRST_PLAYER = Variable("first", PLAYER, "named", 0)


def standing_rule(card: Entry) -> Routine | None:
    body = [
        m.ForEach(
            hook.span, e.Every(PLAYERS), routine.parameters[0], (_for_any(card, routine, hook),)
        )
        for routine in card.effects.values()
        for hook in routine.body
        if isinstance(hook, m.Hook) and hook.held_in
    ]
    return Routine((_FIRST_PLAYER,), tuple(body), body[0].span) if body else None


def _for_any(card: Entry, routine: Routine, hook: m.Hook) -> m.Hook:
    """In the hook, `this card` is a copy in the player's hand, or nothing."""
    assert hook.held_in
    this = routine.parameters[1]
    held, copy = e.Contents(this.type.several, hook.held_in), replace(this, role="it")
    kind = e.Named(Type("kind", this.type.sorts), card.sort, card.id)
    is_one = e.Relation(TRUTH, "kind", e.Local(copy.type, copy), kind)
    found = e.Select(this.type, e.Filter(held.type, held, copy, is_one, "kind"), "first")
    has_it = m.Require(hook.span, e.Exists(TRUTH, e.Local(this.type, this)))
    might = e.Exists(TRUTH, held)
    body = (m.Let(hook.span, this, found), *_asking_anyway(hook.body, might, has_it))
    return replace(hook, body=body, held_in=None)


def _asking_anyway(block: m.Block, might: e.Expression, has_it: m.Require) -> m.Block:
    first, *rest = block
    if isinstance(first, m.If):
        return (replace(first, body=_asking_anyway(first.body, might, has_it)), *rest)
    assert isinstance(first, m.May)
    offer = replace(first, body=(has_it, *first.body), secretly=True)
    return (m.If(first.span, might, (offer, *rest)),)
