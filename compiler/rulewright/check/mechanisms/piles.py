"""`Put them back in any order`, `rearrange the top 3 cards of the deck`, and `draft them`."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any

from rulewright.check.mistakes import mistake, unclear, wrong_type
from rulewright.check.nouns import coercions, phrases, places, values
from rulewright.check.scope import Scope
from rulewright.check.verbs import transfers
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.secrecy import place_of
from rulewright.model.types import Type
from rulewright.syntax import tree as s

_PUTTING = ("put", "place", "move", "return")


def verb(scope: Scope, arguments: Arguments, said: str) -> m.Block | None:
    in_any_order = said in (*_PUTTING, "rearrange") and arguments.remark("in any order")
    if said in ("rearrange", "draft"):
        return (_of_several(scope, arguments, said),)
    if not in_any_order:
        return None
    if to := arguments.destination():
        moves = transfers.transfer(scope, arguments, said, to)
        if len(moves) > 1:
            hint = "name them together with `let`, or put them there one after the other"
            raise mistake("wrong-shape", "only one lot can go in any order", arguments.action, hint)
        return (_ordered(scope, moves[0], to),)
    return (_of_several(scope, arguments, "rearrange"),)


def rest_of_the_hand(scope: Scope, word: s.Word) -> e.Expression | None:
    """In `chooses 1 card from their hand and passes the rest`, the other cards there."""
    done = scope.trial.deeds
    if len(done) != 1 or done[0].actor != scope.subject or done[0].value.type.base != "thing":
        return None
    taken, sorts = done[0].value, scope.symbols.sorts
    homes = {sorts[name].goes_to for name in taken.type.sorts if name in sorts}
    hand = sorts.get(homes.pop()) if len(homes) == 1 else None
    said = scope.trial.sentence.between(0, word.start).lower()
    is_still_there = done[0].verb in ("choose", "show")
    link = "(from|in)" if is_still_there else "from"
    if hand is None or not re.search(rf"\b{link} (your|their) {re.escape(hand.name)}\b", said):
        return None
    place = e.Attribute(Type("thing", (hand.name,)), scope.subject, hand.name, "place")
    held = e.Contents(taken.type.several, place)
    return (
        e.Operation(held.type, "except", held, coercions.several(taken)) if is_still_there else held
    )


def _is_a_pile(scope: Scope, place: e.Expression | None) -> bool:
    sorts = [scope.symbols.sorts.get(name) for name in place.type.sorts] if place else []
    return bool(sorts) and all(sort and sort.pile for sort in sorts)


def _ordered(scope: Scope, move: m.Statement, to: s.Link) -> m.Move:
    is_one_pile = isinstance(move, m.Move) and not isinstance(move.destination, e.Pick)
    if not isinstance(move, m.Move) or not is_one_pile or not _is_a_pile(scope, move.destination):
        raise mistake("idle-word", "only a pile has an order", to, "leave out `in any order`")
    if move.result is None or not move.result.type.many:
        raise mistake("idle-word", "one thing has no order", to, "leave out `in any order`")
    return replace(move, in_any_order=True)


def _of_several(scope: Scope, arguments: Arguments, said: Any) -> m.Command:
    written = arguments.need(f"{said} the top 3 cards of the deck")
    things = coercions.things(scope, values.value(scope, written), written)
    things = places.all_in(scope, things) or things
    movable = scope.symbols.in_category("piece", "card")
    if not things.type.many or not set(things.type.sorts) <= set(movable):
        raise wrong_type("several pieces or cards", things.type, written)
    if said == "rearrange":
        _expect_to_lie_in_a_pile(scope, things, written)
    elif isinstance(things, e.Owned) or isinstance(place_of(things), e.Attribute):
        hint = "to draft from hands, let each player keep 1 and pass their hand to the next player"
        raise mistake("wrong-shape", "these are one player's, not everyone's", written, hint)
    return m.Command(arguments.span, scope.subject, said, (things,))


def _expect_to_lie_in_a_pile(scope: Scope, things: e.Expression, written: s.Value) -> None:
    """What was only looked at is still where it was."""
    if (place := place_of(things)) is not None:
        if not _is_a_pile(scope, place):
            raise mistake("idle-word", "only a pile has an order", written)
        return
    verbs = {one.verb for one in scope.mentions if one.value == things}
    was_seen = any(one.verb == "show" for one in scope.mentions)
    is_theirs = isinstance(things, e.Owned) and phrases.head(written)
    if verbs - {"", "show"} or not was_seen or is_theirs:
        hint = "write it like `put them on the deck in any order`"
        raise unclear("this does not say in which pile", written, hint)
