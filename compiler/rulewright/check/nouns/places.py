"""Where the things that a noun stands for lie: `in their hand`, or where nobody said."""

from __future__ import annotations

from typing import Literal

from rulewright.check.mistakes import describe, mistake, unclear, wrong_type
from rulewright.check.nouns import (
    cards,
    claims,
    coercions,
    heads,
    meanings,
    namesakes,
    phrases,
    values,
)
from rulewright.check.nouns.coercions import SUPPLY, Origin, is_player
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TRACK, TRUTH, Type
from rulewright.syntax import tree as s

_HOSTILE = {"remove", "destroy", "steal"}  # of which many would think another's the victim


def as_description(node: s.Phrase) -> s.Phrase:
    """`in turn order` ranks its noun, and `in pile A` describes it."""
    word = phrases.only_word(node.place.value) if node.place else None
    if word is None or node.place is None:
        return node
    if word.built_in == "turn order":
        ranking = s.Ranking(node.place.word, s.Keys((node.place.value,)))
        return node.but(place=None, filters=(ranking, *node.filters))
    if word.means("choice") and not word.means("place", "row", "marker", "noun"):
        return node.but(place=None, describers=(*node.describers, word))
    return node


def named(scope: Scope, node: s.Phrase, owner: e.Expression | None) -> e.Expression:
    """The place after the noun. In `anyone's cards in a hand`, it is the owner's."""
    assert node.place
    written = node.place.value
    whose = written.owner and written.owner.who if isinstance(written, s.Phrase) else None
    is_theirs = owner and whose and any(one.name == "they" for one in s.words(whose))
    word = phrases.only_word(written.but(owner=None) if is_theirs else written)
    place = word and word.means("place")
    is_own = place and scope.symbols.sorts[place.name].per_player
    if owner and word and is_own and is_player(owner.type):
        return meanings.attribute(scope, owner, word) or owner
    if is_own and word and word.plural and isinstance(written, s.Phrase) and written.article:
        written = written.but(article=None)  # `the hands` are everyone's
    is_anothers = owner and is_player(owner.type) and owner != scope.subject
    return of(scope, written, node, "any" if is_anothers and not whose else "owned")


def of(scope: Scope, written: s.Value, things: s.Value, origin: Origin = "owned") -> e.Expression:
    """`your supply` is what you hold, unless it is said of pieces in your own colour."""
    place = coercions.located(scope, values.value(scope, written, origin), written)
    if place.type != SUPPLY or not isinstance(written, s.Phrase) or not written.owner:
        return place
    nouns = (one for word in s.words(things) for one in word.meanings)
    sorts = (scope.symbols.sorts.get(one.sort or one.name) for one in nouns)
    is_in_colours = any(sort and sort.per_player and sort.category != "place" for sort in sorts)
    is_a_name = not any(word.means("resource", "sort", "kind") for word in s.words(things))
    return place if is_in_colours or is_a_name else values.value(scope, written.owner.who)


def among(scope: Scope, node: s.Phrase, things: e.Expression) -> e.Expression:
    word = node.head
    if not isinstance(word, s.Word) or node.owner or things.type.base not in ("thing", "kind"):
        hint = "write it like `a player among the leaders`"
        raise mistake("misplaced-word", '"among" cannot stand here', node, hint)
    kind = None
    if is_player(things.type) and cards.sorts_named(scope, node):
        raise unclear("this does not say which cards", node, "write `... discarded this way`")
    if not (sorts := meanings.sorts_of(scope, word)):
        kind = heads.bare(scope, node, "any")
        if kind.type.base != "kind":
            raise wrong_type("a sort or a kind of thing", kind.type, word)
        sorts = kind.type.sorts
    wanted = Type(things.type.base, sorts, many=True)
    found = coercions.several(coercions.narrow(scope, things, wanted, node))
    return coercions.of_kind(scope, found, kind) if kind else found


def located(
    scope: Scope, node: s.Phrase, place: e.Expression, owner: e.Expression | None, origin: Origin
) -> e.Expression:
    """The noun's things in a place."""
    word = node.head
    name = isinstance(word, s.Word) and meanings.local(scope, word, node)
    sorts = meanings.sorts_of(scope, word) if isinstance(word, s.Word) and not name else ()
    listed = set(sorts) & set(place.type.sorts) - scope.symbols.inside(place.type.sorts)
    if listed and place.type.many and isinstance(place, e.Local):  # each card in them
        return among(scope, node, place)
    if sorts:
        return _contents(scope, node, sorts, None, place, owner, origin)
    return within(scope, node, name or heads.bare(scope, node, origin), place, owner, origin)


def within(
    scope: Scope,
    node: s.Phrase,
    value: e.Expression,
    place: e.Expression,
    owner: e.Expression | None,
    origin: Origin,
) -> e.Expression:
    """Those of some things, or the pieces of a kind, that lie in a place."""
    if value.type.base == "kind":
        return _contents(scope, node, value.type.sorts, value, place, owner, origin)
    if value.type == TRACK and is_player(place.type) and not place.type.many:
        return e.Position(NUMBER, place, value)
    if values.resource_of(value) and is_player(place.type) and not place.type.many:
        return e.Attribute(value.type, place, values.resource_of(value), "resource")
    if (values.resource_of(value) or value.type == TRACK) and not node.place:
        return value  # the verb will take it from there
    if value.type.base != "thing":
        hint = "only pieces, cards and spaces lie somewhere"
        raise wrong_type("something that lies in a place", value.type, node.head, hint)
    expect_to_hold(scope, place, value.type, node)
    value = namesakes.able_to_lie_in(scope, value, place, node)
    if is_player(value.type) and node.filters and scope.trial.is_prose:
        scope.trial.only_as_a_last_resort()  # it is their pieces that are likelier to be there
    if not value.type.many and node.place:
        scope.trial.only_as_a_last_resort()  # one thing needs no place to tell it from others
    there = coercions.keep(
        scope, coercions.several(value), "in", lambda thing: lies_in(scope, thing, place)
    )
    return there if value.type.many else e.Select(value.type, there, "first")


def expect_to_hold(scope: Scope, place: e.Expression, things: Type, where: s.Tree) -> None:
    possible = {*place.type.sorts, *scope.symbols.inside(place.type.sorts)}
    if is_player(things) and meanings.whereabouts(scope, scope.you, place.type.sorts):
        return
    if not possible & {*things.sorts, "supply", "player"}:
        message = f"{describe(things.one)} is never in {describe(place.type.one)}"
        raise mistake("wrong-type", message, where)


def lies_in(scope: Scope, thing: e.Expression, place: e.Expression) -> e.Expression:
    if is_player(thing.type) and meanings.whereabouts(scope, thing, place.type.sorts):
        return meanings.stands_in(scope, thing, place)
    if not place.type.many:
        return e.Relation(TRUTH, "inside", thing, place)
    holding = coercions.keep(scope, place, "that", lambda p: e.Relation(TRUTH, "inside", thing, p))
    return e.Exists(TRUTH, holding)


def _contents(
    scope: Scope,
    node: s.Phrase,
    sorts: tuple[str, ...],
    kind: e.Expression | None,
    place: e.Expression,
    owner: e.Expression | None,
    origin: Origin,
) -> e.Expression:
    preposition = node.place.word.name if node.place else "in"
    if sorts == ("player",):
        scope.trial.only_as_a_last_resort()  # it is their pieces that are likelier to be there
        if "of" in scope.trial.sentence.words[: s.extent(node)[0]][-2:]:
            raise unclear(
                "this may be where the player is, or the things", node, "write `whose ...`"
            )
    for one in (*place.parts, place) if isinstance(place, e.Union) else (place,):
        found = meanings.contents(scope, sorts, one, preposition)
        if found is None:
            message = f"{describe(one.type.one)} never holds {describe(Type('thing', sorts))}"
            raise mistake("wrong-type", message, node, "see what it `holds`")
    assert found
    sorts = found.type.sorts
    if kind:
        found = coercions.of_kind(scope, found, kind)
    if owner:
        return owned_by(scope, found, coercions.players(owner, node), "owner")
    if origin != "any" and _implies_owner(scope, sorts, place):
        return owned_by(scope, found, scope.subject, "implied")
    return found


def owned_by(
    scope: Scope, things: e.Expression, player: e.Expression, style: Literal["owner", "implied"]
) -> e.Expression:
    relation: Literal["among", "same"] = "among" if player.type.many else "same"

    def is_theirs(thing: e.Expression) -> e.Expression:
        owner = e.Attribute(player.type.one, thing, "owner", "built-in")
        return e.Relation(TRUTH, relation, owner, player)

    return coercions.keep(scope, things, style, is_theirs)


def note_whose(scope: Scope, node: s.Phrase, things: e.Expression) -> None:
    """`move a worker` is plainly one's own, but `each worker in a town` is not."""
    place = node.place and node.place.value
    is_counted = scope.wanted == "to count" and scope.trial.is_prose and not node.owner
    is_some = isinstance(place, s.Portion) or (
        place and claims.is_some_place(place) and not phrases.is_narrowed(place)
    )
    if is_counted and is_some:
        scope.trial.assumes("this is taken to count them all, and not one that is chosen")
    if not isinstance(things, e.Filter) or not scope.trial.is_prose:
        return
    is_a_term = (
        things.style == "in" and not node.owner and namesakes.is_of_own(scope, things.source)
    )
    if things.style != "implied" and not is_a_term:
        return
    led_by = scope.trial.sentence.words[: s.extent(node)[0]][-4:]
    is_all = node.quantified or scope.wanted == "to count" or "there" in led_by
    is_all |= node.determiner == "any" or "owner" in scope.trial.sentence.source.text
    is_all |= scope.subject == scope.you and bool(scope.this and _HOSTILE & set(led_by))
    is_own = scope.wanted == "to count" and scope.subject != scope.you
    is_own &= not (isinstance(place, s.Phrase) and place.owner)  # `each worker in your town`
    is_own |= scope.wanted == "to have" and "there" not in led_by
    if is_all and not is_own and isinstance(node.head, s.Word):
        who, whose = ("you", "your") if scope.subject == scope.you else ("they", "their")
        all = (
            f"anyone's {scope.symbols.sorts[things.type.sorts[0]].plural}"
            if is_a_term
            else "anyone's"
        )
        message = f"this is taken to mean only {whose} own; for all, write `{all}`"
        scope.trial.assumes(message, after(node.head, f"{who} have"))


def _implies_owner(scope: Scope, sorts: tuple[str, ...], place: e.Expression) -> bool:
    """Pieces in players' colours are the subject's, unless the place already says whose."""
    declared = scope.symbols.sorts
    if not all(declared[sort].per_player for sort in sorts):
        return False
    holders = [declared.get(sort) for sort in place.type.sorts]
    return not all(p is None or p.per_player or p.category == "player" for p in holders)


def by_default(
    scope: Scope,
    node: s.Phrase,
    value: e.Expression,
    owner: e.Expression | None,
    origin: Origin = "owned",
) -> e.Expression:
    """Things whose place nobody named. In `towns where you have a token`, it is each town."""
    here, is_common = scope.here, not isinstance(value, e.Local) or value.type.base == "kind"
    can_lie_here = here and set(value.type.sorts) & scope.symbols.inside(here.type.sorts)
    if here and can_lie_here and is_common and origin != "any":
        return located(scope.inner(here=None), node, here, owner, origin)
    return value


def all_in(scope: Scope, place: e.Expression) -> e.Expression | None:
    """`discard their hand` is about what lies there."""
    symbols, sorts = scope.symbols, place.type.sorts
    if place.type.many or len(sorts) != 1 or sorts[0] not in symbols.in_category("place"):
        return None
    movable = symbols.in_category("piece", "card")
    held = tuple(sort for sort in symbols.sorts[sorts[0]].holds if sort in movable)
    return e.Contents(Type("thing", held, many=True), place) if held else None
