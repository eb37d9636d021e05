"""The noun of a phrase, with what says whose it is: `their goods`, `the cost of the card`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from rulewright.check.mistakes import Impossible, Mistake, describe, mistake, unclear, wrong_type
from rulewright.check.nouns import (
    coercions,
    deeds,
    filters,
    kinds,
    lists,
    meanings,
    phrases,
    places,
    references,
    there,
    values,
)
from rulewright.check.nouns.coercions import Origin, is_player
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, Type
from rulewright.syntax import tree as s


class Noun(NamedTuple):
    value: e.Expression
    pieces_from: Origin | None = None  # a kind stands for its pieces from here, once described


def noun(
    scope: Scope, node: s.Phrase, origin: Origin, source: e.Expression | None
) -> tuple[Noun, s.Phrase]:
    """Also gives the phrase back, since some places only describe: `events in pile A`."""
    focus, wanted = scope.focus, scope.wanted
    plain, scope = scope.inner(focus=None, wanted=""), scope.inner(wanted="")
    node = places.as_description(node)
    owner = node.owner and values.value(plain, node.owner.who)
    if done := filters.done_in(node):
        value = _done(plain, node, done)
    elif node.determiner in ("this", "that"):
        value = _pointed_at(plain, node)
    elif node.of:
        of = scope.inner(subject=_one_player(owner, node)) if owner else scope
        if _is_kinds(node.head) and (owner or wanted == "to have"):
            of = of.inner(wanted="to have")
        value, owner = _of(of, node, node.of.value), None
    elif node.place and _is_built_in(node.head, "position", "room"):
        return Noun(_measured(plain, node, owner or focus, node.place.value)), node
    elif node.place and node.place.word.name == "among":
        value = places.among(plain, node, values.value(plain, node.place.value))
        node = node.but(place=None)
    else:
        return _found(plain, node, origin, focus, owner, source), node
    if node.place:
        scope.trial.only_as_a_last_resort()  # a place is about the nearest noun
        value = places.within(plain, node, value, places.named(plain, node, None), None, origin)
    return Noun(places.within(plain, node, value, source, None, origin) if source else value), node


def _found(
    scope: Scope,
    node: s.Phrase,
    origin: Origin,
    focus: e.Expression | None,
    owner: e.Expression | None,
    source: e.Expression | None,
) -> Noun:
    """A noun that has no `of`."""
    place = places.named(scope, node, owner) if node.place else None
    if focus and not owner and not place and not source:
        if value := _belonging(scope, node, focus):
            return Noun(value)
        value = _alone(scope, node, origin)
        if not isinstance(value, e.Local | e.Named) or value.type.base == "number":
            scope.trial.refuse(_lacks(focus, node))
        return Noun(value, origin)
    if nearest := place or source or (owner and focus):
        value = places.located(scope, node, nearest, owner, origin)
        return Noun(
            places.within(scope, node, value, source, None, origin) if place and source else value
        )
    if owner:
        if value := _belonging(scope, node, owner):
            return Noun(places.by_default(scope, node, value, owner))
        raise _lacks(owner, node)
    value = places.by_default(scope, node, _alone(scope, node, origin), None, origin)
    return Noun(value, origin if isinstance(node.head, s.Word) else None)


def _done(scope: Scope, node: s.Phrase, done: s.Done) -> e.Expression:
    """`the food spent`, `treasures you discarded this way`."""
    word, doer = node.head, done.doer and values.value(scope, done.doer)
    if not isinstance(word, s.Word) or node.owner or node.of:
        raise Impossible
    if done.verb.name == "missing":
        names = {one.name for one in word.meanings}
        short = scope.names.get("missing") or deeds.missing(
            scope, lambda deed: deed.noun and deed.noun.meanings[0].name in names
        )
        return references.found(scope, short, done)
    if done.verb.built_in == "roll" and node.amount and scope.trial.is_prose:
        hint = "roll them together, like `Roll 3 dice.`; for a sum, write `of the total`"
        raise unclear("these are separate rolls, whose dice cannot be told apart", node, hint)
    if word.built_in in ("that many", "number", "unit"):
        return deeds.done(scope, done, doer, lambda deed: True)
    if unit := word.means("resource", "track"):
        return deeds.done(scope, done, doer, lambda deed: deed.unit == unit.name)
    kind = word.means("kind", "card")
    sorts = {kind.sort} if kind else set(meanings.sorts_of(scope, word))
    if word.built_in == "kind":
        return references.that_kind(scope, node)
    if not sorts and (term := word.means("noun")):
        return deeds.done(scope, done, doer, lambda deed: _is_of_term(deed.noun, term.name))
    found = deeds.done(scope, done, doer, lambda deed: sorts & set(deed.value.type.sorts))
    is_plain = not (kind or node.describers or node.amount) and node.determiner == "the"
    return found if is_plain else places.among(scope, node, found)


def _is_of_term(noun: s.Word | None, name: str) -> bool:
    return bool(noun and any(one.name == name for one in noun.meanings))


def _is_kinds(head: s.Word | s.Brackets) -> bool:
    return isinstance(head, s.Word) and head.built_in == "kind"


def _alone(scope: Scope, node: s.Phrase, origin: Origin) -> e.Expression:
    word = node.head
    if isinstance(word, s.Brackets):
        return values.formula(scope, word.formula, origin)
    if value := meanings.local(scope, word, node):
        return references.the_roll(scope, value, node) if word.name == "roll" else value
    if not (node.describers or node.amount or node.filters):
        is_definite = node.determiner == "the" and not word.plural
        sorts = meanings.sorts_of(scope, word) if is_definite else ()
        if sorts and (here := there.of_the_actor(scope, sorts, node)):
            return here
        meanings.expect_known(scope, word, node)
    own = word.means("place")
    if own and scope.symbols.sorts[own.name].per_player and meanings.is_indefinite(node):
        return e.Every(Type("thing", (own.name,), many=True))  # `a hand` is anyone's
    return meanings.alone(scope, word, origin)


def bare(scope: Scope, node: s.Phrase, origin: Origin) -> e.Expression:
    """The noun as if nothing stood around it."""
    return _alone(scope, s.Phrase(node.head, quantified=node.determiner != "the"), origin)


def _is_built_in(head: s.Word | s.Brackets, *names: str) -> bool:
    return isinstance(head, s.Word) and head.built_in in names and not head.means("field")


def _one_player(owner: e.Expression, node: s.Phrase) -> e.Expression:
    return coercions.players(coercions.one(owner, node), node)


def _pointed_at(scope: Scope, node: s.Phrase) -> e.Expression:
    word = node.head
    sorts = meanings.sorts_of(scope, word) if isinstance(word, s.Word) else ()
    if node.determiner == "this" and scope.this:
        is_a_card = isinstance(word, s.Word) and word.name == "card"
        if is_a_card or set(sorts) & set(scope.this.type.sorts):
            return scope.this
    if _is_kinds(word) and node.determiner == "that":
        return references.that_kind(scope, node)
    if isinstance(word, s.Word) and word.built_in == "opponent":
        sorts = ("player",)
    elif isinstance(word, s.Word) and (kind := word.means("kind", "card")):
        sorts = (kind.sort,)
        if scope.trial.is_prose and not _was_named(scope, kind.name, word):
            hint = "write `it`; or test it, like `If it is a ...`"
            raise unclear(f'nothing before this is called "{word.text}"', node, hint)
    if not sorts:
        raise mistake("misplaced-word", f'"{node.determiner}" cannot point at this', node)
    return references.that_one(scope, node, sorts)


def _was_named(scope: Scope, kind: str, word: s.Word) -> bool:
    earlier = [one for _, tree in scope.rule.read for one in s.words(tree)]
    said, vocabulary = scope.trial.sentence.words, scope.symbols.vocabulary
    here = (all for start in range(word.start) for _, all in vocabulary.matches(said, start))
    return any(one.name == kind for all in (*here, *(w.meanings for w in earlier)) for one in all)


def _measured(
    scope: Scope, node: s.Phrase, player: e.Expression | None, written: s.Value
) -> e.Expression:
    """`their position on the track`, `the room in the bag`."""
    what = values.value(scope, written)
    if _is_built_in(node.head, "room"):
        if value := not node.owner and _belonging(scope, node, what):
            return value
        raise _lacks(what, node)
    track = coercions.narrow(scope, what, Type("thing", ("track",)), node)
    who = coercions.players(player or scope.subject, node)
    return for_each(
        scope, who, lambda one: for_each(scope, track, lambda on: e.Position(NUMBER, one, on))
    )


def _of(scope: Scope, node: s.Phrase, written: s.Value) -> e.Expression:
    word = phrases.only_word(written)
    noun = phrases.head(written)
    sorts = meanings.sorts_of(scope, noun) if noun else ()
    field = isinstance(node.head, s.Word) and node.head.means("field")
    is_a_field = field and (
        not sorts or any(field.name in scope.symbols.sorts[n].fields for n in sorts)
    )
    is_kinds = _is_kinds(node.head) and not is_a_field
    is_any_of_them = word and sorts and isinstance(written, s.Phrase) and not written.article
    if is_kinds and is_any_of_them and not scope.wanted:
        return e.Every(Type("kind", sorts, many=True))
    if best := filters.extreme(scope, node.head, written):
        return best
    if is_kinds and isinstance(written, s.Phrase) and lists.is_bare(written):
        is_of_pieces = written.place or any(isinstance(one, s.Held) for one in written.filters)
        if written.filters and not is_of_pieces:
            scope.trial.only_as_a_last_resort()  # in `a kind of gem that is red`, the kind is red
    holder = values.value(scope, written)
    scope = scope.inner(focus=None, wanted="")
    if is_kinds and holder.type.base == "thing":
        kinds.expect_several_kinds(scope, holder, node)
        return coercions.kinds_of(scope, holder)
    if value := _belonging(scope, node, holder):
        is_of_types = _is_kinds(node.head) and isinstance(value, e.Each) and node.quantified
        return kinds.different(scope, value, node) if is_of_types else value
    inside = places.all_in(scope, holder)  # the total cost of your hand
    if inside and node.describers and (value := _belonging(scope, node, inside)):
        return value
    raise _lacks(holder, node)


def _belonging(scope: Scope, node: s.Phrase, holder: e.Expression) -> e.Expression | None:
    head = node.head
    if isinstance(head, s.Brackets):
        if not is_player(holder.type):
            return values.formula(scope.inner(focus=holder), head.formula)
        return for_each(
            scope, holder, lambda who: values.formula(scope.with_actor(who), head.formula)
        )
    value = meanings.attribute(scope, holder, head)
    if is_player(holder.type) and (value is None or value.type.base == "kind"):
        known = value or meanings.local(scope, head)
        if known and known.type.base == "kind" and (not value or head.means("noun")):
            return places.within(scope, node, known, holder, None, "owned")
    return value


def _lacks(holder: e.Expression, node: s.Phrase) -> Mistake:
    if isinstance(node.head, s.Brackets):
        return wrong_type("a player", holder.type, node)
    message = f'{describe(holder.type.one)} has no "{node.head.text}"'
    return mistake("wrong-type", message, node.head, "see its `fields` and what it `holds`")


def for_each(
    scope: Scope, source: e.Expression, value: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    if not source.type.many:
        return value(source)
    member = scope.variable(coercions.noun(source.type), source.type.one)
    each = value(member)
    return e.Each(each.type.several, source, member.variable, each)
