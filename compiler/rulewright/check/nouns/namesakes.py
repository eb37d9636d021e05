"""A term for what lies in one place finds nothing in another, where a longer term may.

With `grain: cubes in their barn`, `grain in a town` is the pack's `sold grain`, or a mistake.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.check.mistakes import Where, describe, unclear
from rulewright.check.nouns import meanings
from rulewright.check.scope import Scope
from rulewright.english import series
from rulewright.model import expressions as e
from rulewright.model.types import Type
from rulewright.syntax import tree as s


def able_to_lie_in(
    scope: Scope, things: e.Expression, place: e.Expression, node: s.Phrase
) -> e.Expression:
    if isinstance(things, e.TermUse) and not node.owner:
        things = _of_whoever_has(scope, things, place, node)
    if not isinstance(things, e.TermUse) or _can_lie_in(scope, things, place, node):
        return things
    fitting = [one for one in _longer(scope, things, node) if _can_lie_in(scope, one, place, node)]
    if len(fitting) == 1 and scope.trial.format > 1:
        return fitting[0]
    home = describe(Type("thing", tuple(sorted(_homes(scope, things, node) or ()))))
    message = f'"{scope.trial.text(node.head)}" is only what lies in {home}'
    pieces = describe(things.type.several).removeprefix("several ")
    scope.trial.refuse(unclear(message, node.head, f"for what lies here, write `{pieces}`"))
    return things


def _of_whoever_has(
    scope: Scope, things: e.TermUse, place: e.Expression, node: s.Phrase
) -> e.Expression:
    """`grain in the next player's barn` is that player's grain."""
    if isinstance(place, e.Attribute) and place.origin == "place" and place.holder:
        return replace(things, subject=place.holder)
    sorts = (scope.symbols.sorts.get(name) for name in place.type.sorts)
    is_of_several = isinstance(place, e.Each | e.Every)
    if is_of_several and all(sort and sort.per_player for sort in sorts):
        pieces = describe(things.type.several).removeprefix("several ")
        raise unclear("this is only one player's", node.head, f"for anyone's, write `{pieces}`")
    return things


def is_of_own(scope: Scope, things: e.Expression) -> bool:
    """Whether it is a term for the subject's pieces, in places that are not theirs."""
    if not isinstance(things, e.TermUse) or things.subject != scope.subject or things.arguments:
        return False
    value = meanings.term(scope, things.term, scope.trial.sentence.span).formula.value
    return isinstance(value, e.Filter) and value.style in ("owner", "implied")


def homes_among(scope: Scope, things: e.Expression, places: tuple[str, ...]) -> tuple[str, ...]:
    """Those in which such pieces go by a longer term: `sold grain`. All, if there is none."""
    if not isinstance(things, e.TermUse) or not scope.trial.is_prose:
        return places
    span = scope.trial.sentence.span
    homes = (_homes(scope, one, span) or () for one in _longer(scope, things, span))
    named = set[str]().union(*homes)
    if places[1:] and named and named.isdisjoint(places):
        scope.trial.assumes(f"this is taken to go to any {series(places, 'or')} there")
    return tuple(one for one in places if one in named) or places


def _longer(scope: Scope, things: e.TermUse, where: Where) -> Iterator[e.Expression]:
    word = scope.symbols.terms[things.term].word
    for one in scope.symbols.terms.values():
        if one.form == "noun" and one.word.endswith(f" {word}"):
            use = meanings.term_use(scope.inner(subject=things.subject), one.id, (), where)
            yield from [use] if use and use.type == things.type else ()


def _can_lie_in(scope: Scope, things: e.Expression, place: e.Expression, node: s.Phrase) -> bool:
    homes, there, inside = _homes(scope, things, node), place.type.sorts, scope.symbols.inside
    if homes is None or {"player", "supply"} & {*there, *homes}:
        return True
    return bool({*homes, *inside(tuple(homes))} & {*there, *inside(there)} - {*things.type.sorts})


def _homes(scope: Scope, things: e.Expression, node: Where) -> set[str] | None:
    """The sorts of place that these lie in, or None if they may be anywhere."""
    match things:
        case e.Contents():
            return set(things.place.type.sorts)
        case e.Filter():
            return _homes(scope, things.source, node)
        case e.TermUse():
            return _homes(scope, meanings.term(scope, things.term, node).formula.value, node)
        case e.Union():
            each = [_homes(scope, part, node) for part in things.parts]
            return None if None in each else set().union(*filter(None, each))
    return None
