"""Reactions: `When ..., you may reveal this card from your hand to ...`, and `cancel it`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.mistakes import mistake
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.walk import find, rebuilt


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    if said != "cancel":
        return None
    scope.rule.mechanisms.add(said)
    return (m.Command(arguments.span, scope.subject, "cancel"),)


def settled(scope: Scope, body: m.Block) -> m.Block:
    if "cancel" in scope.rule.mechanisms:
        body = rebuilt(body, _in_time_to_cancel)
        waiting = (one.body for one in find(body, m.Later))
        for stray in (cancel for block in (body, *waiting) for cancel in _cancels(block)):
            hint = "write it like `When another player gains coins, you may pay 1 gem to cancel it`"
            scope.symbols.report(
                mistake("misplaced-statement", "nothing is about to happen here", stray.span, hint)
            )
    is_a_card = scope.this and scope.this.type.sorts[0] in scope.symbols.in_category("card")
    return (
        tuple(one for statement in body for one in _lifted(scope, statement)) if is_a_card else body
    )


def _cancels(block: m.Block) -> Iterator[m.Command]:
    for statement in block:
        if isinstance(statement, m.Command) and statement.verb == "cancel":
            yield statement
        elif not isinstance(statement, m.Hook | m.Later):
            for inner in m.blocks(statement):
                yield from _cancels(inner)


def _in_time_to_cancel(node: object) -> object:
    is_cancelling = isinstance(node, m.Hook) and any(_cancels(node.body))
    return replace(node, timing="when") if is_cancelling and isinstance(node, m.Hook) else node


def _lifted(scope: Scope, statement: m.Statement) -> m.Block:
    """A reaction has no lifetime: it holds while its card is in the hand."""
    is_for_good = isinstance(statement, m.During) and statement.period == "game"
    inner = statement.body if is_for_good and isinstance(statement, m.During) else (statement,)
    hook = inner[0] if len(inner) == 1 else None
    if not isinstance(hook, m.Hook) or scope.symbols.document.format_at(hook.span) == 1:
        return (statement,)
    written, hand = next(_from_a_hand(scope, hook.body), (None, None))
    if written is None:
        return (statement,)
    if written not in find(_offered_first(scope, hook.body), e.Select):
        message = "a reaction from the hand must be one offer, which begins with this card"
        hint = "write it like `When ..., you may discard this card from your hand to ...`"
        scope.symbols.report(mistake("misplaced-statement", message, hook.span, hint))
        return (statement,)
    copies = {card for card, _ in _from_a_hand(scope, hook.body)}
    reaction = rebuilt(
        hook, lambda node: scope.this if isinstance(node, e.Select) and node in copies else node
    )
    reaction = rebuilt(reaction, lambda node: _shown_plainly(scope, node))
    _expect_to_stand_alone(scope, reaction)
    return (replace(reaction, held_in=hand, until_taken=True),)


def _shown_plainly(scope: Scope, node: object) -> object:
    """Whoever is offered a reaction can reveal its card, so that needs no test."""
    if not isinstance(node, m.May) or [type(one) for one in node.body] != [m.Group]:
        return node
    test, *rest = m.blocks(node.body[0])[0]
    is_shown = rest and isinstance(rest[0], m.Command) and rest[0].arguments[:1] == (scope.this,)
    is_its_test = (
        isinstance(test, m.Require)
        and isinstance(test.test, e.Can)
        and test.test.body == tuple(rest[:1])
    )
    return replace(node, body=tuple(rest)) if is_shown and is_its_test else node


def _from_a_hand(scope: Scope, block: m.Block) -> Iterator[tuple[e.Select, e.Attribute]]:
    """Each `this card from your hand`, with that hand."""
    for card in find(block, e.Select):
        among = card.source
        if not isinstance(among, e.Filter) or not isinstance(among.source, e.Union):
            continue
        place = among.test.right if isinstance(among.test, e.Relation) else None
        if among.source.parts == (scope.this,) and isinstance(place, e.Attribute):
            is_own = place.origin == "place" and place.holder == scope.you
            if is_own and scope.symbols.sorts[place.name].seen_by != "everyone":
                yield card, place


def _offered_first(scope: Scope, block: m.Block) -> m.Block:
    """The first action of an offer to you, if that offer is the whole block."""
    only = block[0] if len(block) == 1 else None
    if isinstance(only, m.If) and not only.otherwise:
        return _offered_first(scope, only.body)
    if not isinstance(only, m.May) or only.actor != scope.you or only.otherwise or only.repeatedly:
        return ()
    return m.flat(only.body)[:1]


def _expect_to_stand_alone(scope: Scope, hook: m.Hook) -> None:
    """It waits from the start of the game, when none of the card's other lines has been played."""
    own = hook.pattern.variables[0].number
    early = {one for one in find(hook, e.Local) if one.variable.number < own}
    if early - {scope.you, scope.this} or any(
        one == scope.this for one in find(hook.pattern, e.Local)
    ):
        message = "a reaction cannot rest on its card's other lines, or wait for the card itself"
        scope.symbols.report(mistake("misplaced-statement", message, hook.span))
