"""Reads a value as the type that its position needs: `gems` is a kind, some pieces, or a number."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from rulewright.check.mistakes import Where, describe, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, TRUTH, Type

# Where bare pieces are looked for: with the subject, in the supply, or anywhere.
Origin = Literal["owned", "supply", "any"]

SUPPLY = Type("thing", ("supply",))


class Counted(NamedTuple):
    """A noun phrase with the number before it taken off: `3` and `coins`."""

    what: e.Expression
    number: e.Expression | None = None


def keep(
    scope: Scope,
    source: e.Expression,
    style: e.FilterStyle,
    test: Callable[[e.Local], e.Expression],
) -> e.Filter:
    candidate = scope.variable(noun(source.type), source.type.one)
    return e.Filter(source.type, source, candidate.variable, test(candidate), style)


def noun(type: Type) -> str:
    if type.base == "kind":
        return "kind"
    return type.sorts[0] if len(type.sorts) == 1 else "thing" if type.base == "thing" else type.base


def is_player(type: Type) -> bool:
    return type.base == "thing" and type.sorts == ("player",)


def of_sorts(scope: Scope, sorts: tuple[str, ...], origin: Origin) -> e.Expression:
    """What a bare noun such as `goods` or `towns` means."""
    symbols, type = scope.symbols, Type("thing", sorts, many=True)
    if sorts == ("player",):
        return e.Players(type, scope.you)
    movable = symbols.in_category("piece", "card")
    ownable = set(movable) | symbols.inside(movable) & set(symbols.in_category("part"))
    if origin == "any" or not sorts or not set(sorts) <= ownable:
        return e.Every(type)
    if origin == "supply" and set(sorts) <= set(movable):
        return e.InSupply(type, scope.subject)
    return held_by(scope, scope.subject, sorts)


def held_by(scope: Scope, player: e.Expression, sorts: tuple[str, ...]) -> e.Expression:
    """Pieces in a player's colour that have a place of their own are held only while there."""
    type, sort = Type("thing", sorts, many=True), scope.symbols.sorts[sorts[0]]
    if len(sorts) == 1 and sort.per_player and sort.goes_to:
        store = scope.symbols.sorts[sort.goes_to]
        if store.per_player:
            place = e.Attribute(Type("thing", (store.name,)), player, store.name, "place")
            return e.Contents(type, place, "")
    return e.Owned(type, player)


def of_kind(scope: Scope, things: e.Expression, kind: e.Expression) -> e.Expression:
    if isinstance(things, e.InSupply) and not kind.type.many:
        return e.InSupply(things.type, things.player, kind)
    if isinstance(things, e.Every) and not kind.type.many:
        return e.Copies(things.type, kind)
    if isinstance(kind, e.Named) and kind.id == kind.sort:
        return things
    return keep(scope, things, "kind", lambda thing: e.Relation(TRUTH, "kind", thing, kind))


def things(
    scope: Scope, value: e.Expression, where: Where, origin: Origin = "owned"
) -> e.Expression:
    """One thing or several."""
    if value.type.base == "kind":
        return of_kind(scope, of_sorts(scope, value.type.sorts, origin), value)
    if value.type.base != "thing":
        raise wrong_type("a piece, a card, a place or a player", value.type, where)
    return value


def several(value: e.Expression) -> e.Expression:
    return value if value.type.many else e.Union(value.type.several, (value,))


def located(scope: Scope, value: e.Expression, where: Where) -> e.Expression:
    """As `things`, but a card's name means that very card, wherever it lies."""
    if value.type.base != "kind" or value.type.many:
        return things(scope, value, where, "any")
    if scope.symbols.sorts[value.type.sorts[0]].category != "card":
        return things(scope, value, where)
    own = isinstance(value, e.Named) and value.id in scope.symbols.per_player_cards
    copies = things(scope, value, where, "owned" if own else "any")
    return e.Select(copies.type.one, copies, "first")


def number(scope: Scope, value: e.Expression, where: Where) -> e.Expression:
    type = value.type
    if type == NUMBER:
        return value
    if type == Type("thing", ("track",)):
        return e.Position(NUMBER, scope.subject, value)
    if type.base == "kind" and isinstance(value, e.Named | e.TermUse | e.Local) and not type.many:
        return e.Aggregate(NUMBER, "count", things(scope, value, where))
    if type.base == "kind" and isinstance(value, e.TermUse | e.Union):
        return e.Aggregate(NUMBER, "count", things(scope, value, where))
    if isinstance(value, e.TermUse) and type.sorts == ("track",) and _is_singular(scope, value):
        track = scope.variable("track", type.one)  # of those that tie for it
        each = e.Each(NUMBERS, value, track.variable, e.Position(NUMBER, value.subject, track))
        return e.Aggregate(NUMBER, "highest", each)
    if type.many and type.base in ("thing", "kind"):
        return e.Aggregate(NUMBER, "count", value)
    place = scope.symbols.sorts.get(type.sorts[0]) if len(type.sorts) == 1 else None
    if place and place.category == "place" and place.holds and scope.wanted == "to have":
        return e.Aggregate(NUMBER, "count", e.Contents(Type("thing", place.holds, True), value))
    hint = "say `total`, `highest` or `lowest` before it" if type.base == "number" else ""
    raise wrong_type("a number", type, where, hint)


def _is_singular(scope: Scope, use: e.TermUse) -> bool:
    """`their best track` is a position, and `their best tracks` are so many."""
    return scope.trial.format > 1 and scope.symbols.terms[use.term].word.endswith("track")


def truth(value: e.Expression, where: Where) -> e.Expression:
    if value.type != TRUTH:
        raise wrong_type("a test", value.type, where, "say what about it: `is ...`, `has ...`")
    return value


def players(value: e.Expression, where: Where) -> e.Expression:
    if not is_player(value.type):
        raise wrong_type("a player", value.type, where)
    return value


def narrow(scope: Scope, value: e.Expression, wanted: Type, where: Where) -> e.Expression:
    """Leaves out of a mixed collection what is not of the wanted sorts."""
    sorts = tuple(sort for sort in value.type.sorts if sort in wanted.sorts)
    if value.type.base != wanted.base or (value.type.sorts and not sorts):
        raise wrong_type(describe(wanted), value.type, where)
    if sorts == value.type.sorts:
        return value
    candidate = scope.variable(noun(value.type), value.type.one)
    test = e.IsSort(TRUTH, candidate, sorts)
    kept = e.Filter(
        Type(wanted.base, sorts, True), several(value), candidate.variable, test, "sort"
    )
    return kept if value.type.many else e.Select(kept.type.one, kept, "first")


def to_type(
    scope: Scope, value: e.Expression, wanted: Type, where: Where, origin: Origin = "owned"
) -> e.Expression:
    """Several things stay several even where one is wanted: the caller picks, or refuses."""
    if wanted == NUMBER:
        return number(scope, value, where)
    if wanted.base == "thing":
        if value.type.base == "kind" and origin == "owned" and not wanted.many:
            value = located(scope, value, where)
        value = things(scope, value, where, origin)
    elif wanted.base == "kind" and value.type.base == "thing":
        value = kinds_of(scope, value)
    value = narrow(scope, value, wanted, where)
    return several(value) if wanted.many else value


def kinds_of(scope: Scope, value: e.Expression) -> e.Expression:
    type = Type("kind", value.type.sorts)
    if not value.type.many:
        return e.Attribute(type, value, "kind", "built-in")
    if isinstance(value, e.Every):
        return e.Every(type.several)
    thing = scope.variable(noun(value.type), value.type.one)
    return e.Each(type.several, value, thing.variable, e.Attribute(type, thing, "kind", "built-in"))


def one(value: e.Expression, where: Where) -> e.Expression:
    if value.type.many:
        hint = "say `the first ...` or `the sole ...`, or `choose` one on a line before"
        raise mistake("wrong-type", "this could be several, and one is needed", where, hint)
    return value


def picked(
    scope: Scope, value: e.Expression, name: str = "", at_random: bool = False
) -> e.Expression:
    """Where an action needs one thing and several fit, its actor chooses."""
    if not value.type.many:
        return value
    type = value.type.one
    local = scope.variable(name or noun(type), type, "named" if name else "it")
    return e.Pick(type, value, local.variable, at_random)
