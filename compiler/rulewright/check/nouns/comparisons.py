"""Tests of numbers: `is at least 3`, `is even`, `more coins than you`, `a cost of 3 or less`."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright.check.mistakes import Mistake, mistake, wrong_type
from rulewright.check.nouns import (
    claims,
    coercions,
    filters,
    lists,
    meanings,
    phrases,
    references,
    values,
)
from rulewright.check.readings.trial import before
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TRUTH
from rulewright.model.walk import walk
from rulewright.syntax import numerals
from rulewright.syntax import tree as s

BOUNDS: dict[str, Any] = {
    **{"at least": ">=", "at most": "<=", "up to": "<="},
    **{"more than": ">", "less than": "<", "exactly": "=="},
}
_COMPARATIVES: dict[str, Any] = {
    **{"more": ">", "fewer": "<", "the same": "==", "no more": "<="},
    **{"as many": ">=", "at least as many": ">="},
}
_REMAINDERS = {"even": 0, "odd": 1}


def is_one(subject: e.Expression, operand: s.Value) -> bool:
    if isinstance(operand, s.Quantified):
        return operand.word.name in BOUNDS
    if isinstance(operand, s.Listed):
        return False
    is_a_number = isinstance(operand, s.Word) and not isinstance(operand.value, str)
    is_a_number = is_a_number or _parity(operand) is not None
    return subject.type == NUMBER or (is_a_number and subject.type.base in ("thing", "kind"))


def _parity(node: s.Value) -> int | None:
    word = phrases.only_word(node)
    return _REMAINDERS.get(word.built_in) if word else None


def bound(node: s.Value, default: str) -> tuple[Any, s.Value]:
    if isinstance(node, s.Quantified) and node.word.name in BOUNDS:
        return BOUNDS[node.word.name], node.value
    return default, node


def compared(own: Scope, scope: Scope, subject: e.Expression, operand: s.Value) -> e.Expression:
    left = coercions.number(own, subject, operand)
    operator, operand = bound(operand, "==")
    if (remainder := _parity(operand)) is not None and operator == "==":
        rest = e.Operation(NUMBER, "remainder", left, values.TWO)
        return e.Compare(TRUTH, "==", rest, e.Constant(NUMBER, remainder))
    if isinstance(operand, s.Word) and numerals.is_a_range(operand) and operator == "==":
        assert isinstance(operand.value, tuple)
        low, high = (e.Constant(NUMBER, operand.value[end]) for end in (0, -1))
        ends = (e.Compare(TRUTH, ">=", left, low), e.Compare(TRUTH, "<=", left, high))
        return claims.joined("and", ends)
    noun = operand.head if isinstance(operand, s.Phrase) and operand.determiner == "a" else None
    if (
        isinstance(noun, s.Word)
        and noun.means("sort", "kind", "card", "choice")
        and scope.trial.is_prose
    ):
        raise wrong_type("a thing", subject.type, operand, "name it, like `the card`")
    right = values.number(scope, _like(scope, left, operand))
    return _if_there(scope, e.Compare(TRUTH, operator, left, right))


def _like(scope: Scope, left: e.Expression, node: s.Value) -> s.Value:
    """In `costs 2 more than it`, `it` is its cost."""
    if isinstance(node, s.Operation):
        return node.but(left=_like(scope, left, node.left))
    if (
        not isinstance(left, e.Attribute)
        or left.origin != "field"
        or not isinstance(node, s.Phrase)
    ):
        return node
    if node.amount or not isinstance(node.head, s.Word):
        return node
    other = values.value(scope, node)
    is_alike = left.holder and not other.type.many and other.type.sorts == left.holder.type.sorts
    return scope.standing_for(replace(left, holder=other) if is_alike else other, node)


def _if_there(scope: Scope, test: e.Compare) -> e.Expression:
    """A card that was never discarded has no low cost, though its cost reads as 0."""
    left = test.left
    if test.operator not in ("<", "<="):
        return test
    if (
        isinstance(left, e.Aggregate)
        and left.operation == "lowest"
        and isinstance(left.source, e.Each)
    ):
        thing: e.Expression | None = left.source.source
    else:
        thing = left.holder if isinstance(left, e.Attribute) and left.origin == "field" else None
        was_moved = any(one.value == thing and one.verb for one in scope.mentions)
        thing = thing if was_moved or isinstance(thing, e.Select) else None
    is_sure = thing is None or coercions.is_player(thing.type)
    return test if is_sure or not thing else claims.joined("and", [e.Exists(TRUTH, thing), test])


def valued(scope: Scope, holder: e.Expression, had: s.Valued) -> e.Expression:
    measure = filters.measure(scope, holder, had.measure)
    if not isinstance(measure, e.Attribute | e.Position | e.TermUse) or values.resource_of(measure):
        raise mistake("wrong-shape", "this has no value to compare", had.measure)
    return claims.is_(scope, measure, had.value)


def outdoing(scope: Scope, holder: e.Expression, had: s.Comparison) -> e.Expression:
    had = _with_the_place_on_its_pieces(scope, had)
    operator, own = _COMPARATIVES[had.word.name], filters.measure(scope, holder, had.measure)
    word = phrases.head(had.rival)
    if had.word.name == "as many" and scope.trial.is_prose:
        scope.trial.assumes("this is taken to include more", before(had.word, "at least"))
    if isinstance(had.rival, s.Word):
        raise Mistake  # `more than 3` is an amount
    sort = word and word.means("sort")
    is_pieces = (
        sort
        and sort.name in scope.symbols.in_category("piece", "card")
        and lists.is_bare(had.rival)
    )
    if word and (is_pieces or word.means("resource", "kind", "choice", "track")) and not had.does:
        other = filters.measure(scope, holder, had.rival)  # more wood than stone
        return e.Compare(TRUTH, operator, own, other, holder)
    is_other = isinstance(had.rival, s.Phrase | s.Quantified) and coercions.is_player(holder.type)
    inner = filters.about(scope, holder) if is_other and _speaks_of_others(had.rival) else scope
    rivals = values.value(inner, had.rival)
    if scope.trial.format > 1 and (bar := _to_beat(scope, holder, had, rivals)):
        return e.Compare(TRUTH, operator, own, bar, holder)

    def beats(rival: e.Expression) -> e.Expression:
        theirs = filters.measure(scope, rival, in_their_own_place(had.measure))
        if rival not in walk(theirs):
            scope.trial.refuse(wrong_type("something that has these", rival.type, had.rival))
        return e.Compare(TRUTH, operator, own, theirs, holder)

    if not rivals.type.many:
        is_a_neighbour = isinstance(rivals, e.Attribute) and rivals.name in references.NEIGHBOURS
        if is_a_neighbour and holder == scope.subject == scope.you and scope.trial.is_prose:
            scope.mention(rivals, "player")
        return beats(rivals)
    if isinstance(had.rival, s.Phrase) and _is_any_one(had.rival, had.word):
        return e.Exists(TRUTH, coercions.keep(scope, rivals, "that", beats))
    if isinstance(rivals, e.Players):
        rivals = meanings.others(scope, rivals, holder)
    unbeaten = coercions.keep(scope, rivals, "that", lambda one: claims.negate(beats(one)))
    return e.Not(TRUTH, e.Exists(TRUTH, unbeaten))


def _to_beat(
    scope: Scope, holder: e.Expression, had: s.Comparison, rival: e.Expression
) -> e.Expression | None:
    """`more gems than the roll`, and `more cubes in A than B`."""
    if rival.type == NUMBER and not had.does:
        return rival
    pieces = had.measure
    is_a_place = rival.type.base == "thing" and not coercions.is_player(rival.type)
    if not (is_a_place and isinstance(pieces, s.Phrase) and pieces.place) or had.does:
        return None
    return filters.measure(scope, holder, pieces.but(place=pieces.place.but(value=had.rival)))


def _with_the_place_on_its_pieces(scope: Scope, had: s.Comparison) -> s.Comparison:
    """In `more cubes than any other player in a town`, it is the cubes that are there."""
    pieces, rival = had.measure, had.rival
    rival = rival.value if isinstance(rival, s.Quantified) else rival
    if not (isinstance(pieces, s.Phrase) and isinstance(rival, s.Phrase) and rival.place):
        return had
    if not _needs_a_place(scope, pieces):
        return had
    anywhere = s.rewritten(had.rival, lambda one: rival.but(place=None) if one == rival else one)
    return had.but(measure=pieces.but(place=rival.place), rival=anywhere)


def with_its_place_compared(scope: Scope, players: s.Phrase) -> s.Phrase:
    """In `opponents with more cubes than you in a town`, too."""
    compared = [one for one in s.nodes(players.filters[-1:]) if isinstance(one, s.Comparison)]
    if not compared or not players.place or s.extent(players.place) < s.extent(compared[0]):
        return players
    had = compared[0]
    if not isinstance(had.measure, s.Phrase) or not _needs_a_place(scope, had.measure):
        return players
    placed = had.but(measure=had.measure.but(place=players.place))
    return s.rewritten(players.but(place=None), lambda one: placed if one == had else one)


def _needs_a_place(scope: Scope, pieces: s.Phrase) -> bool:
    word = phrases.head(pieces)
    sorts = (
        scope.symbols.sorts.get(one.sort or one.name) for one in (word.meanings if word else ())
    )
    is_in_colours = any(one and one.category == "piece" and one.per_player for one in sorts)
    return is_in_colours and not pieces.place and scope.trial.is_prose


def in_their_own_place(measure: s.Value) -> s.Value:
    """In `more cards in your hand than they have`, theirs are in their own."""
    link = measure.place if isinstance(measure, s.Phrase) else None
    if not link or not isinstance(link.value, s.Phrase) or not link.value.owner:
        return measure
    is_a_pronoun = not link.value.owner.ending
    return (
        measure.but(place=link.but(value=link.value.but(owner=None))) if is_a_pronoun else measure
    )


def _speaks_of_others(node: s.Value) -> bool:
    words = list(s.words(node))
    is_others = any(w.built_in in ("other", "opponent") or w.name == "another" for w in words)
    is_others |= any(word.built_in in (*references.NEIGHBOURS, "neighbour") for word in words)
    return is_others and not any(word.name == "you" for word in words)


def _is_any_one(rival: s.Phrase, comparative: s.Word) -> bool:
    """`more than any other` is more than all of them, and `more than another` is not."""
    if rival.determiner == "any":
        return comparative.name == "the same"
    return rival.determiner in ("a", "another") or bool(rival.amount)
