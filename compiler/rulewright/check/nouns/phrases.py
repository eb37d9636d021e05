"""Noun phrases: `2 empty spaces on their board whose need is a gem`.

The noun, with its owner and its place, gives a value. Each further word then narrows that.
"""

from __future__ import annotations

from typing import Any

from rulewright.check.mechanisms import dispatch
from rulewright.check.mistakes import (
    Impossible,
    Mistake,
    describe,
    mistake,
    too_many_tests,
    unclear,
    wrong_type,
)
from rulewright.check.nouns import (
    cards,
    coercions,
    comparisons,
    deeds,
    filters,
    heads,
    kinds,
    lists,
    meanings,
    others,
    places,
    plainer,
    ties,
    values,
)
from rulewright.check.nouns.coercions import Counted, Origin, is_player
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.check.verbs import sources
from rulewright.formats import Switch
from rulewright.limits import LARGEST_SUBJECT
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, TRUTH
from rulewright.syntax import tree as s

_SELECTORS = ("first", "last", "top", "bottom", "sole")
_IN = ("in", "on", "from")
_AGGREGATES = ("total", "highest", "lowest")
_SUPERLATIVE = "write `you are among the players with the {} ...`"


def head(node: s.Value | None) -> s.Word | None:
    """The noun that a value is about, if it is a plain noun phrase."""
    if isinstance(node, s.Quantified):
        return head(node.value)
    return node.head if isinstance(node, s.Phrase) and isinstance(node.head, s.Word) else None


def only_word(node: s.Value | None) -> s.Word | None:
    """The noun, if nothing but an article goes with it."""
    is_alone = isinstance(node, s.Phrase) and not (node.owner or node.amount or node.describers)
    return head(node) if is_alone and not is_narrowed(node) else None


def is_narrowed(node: Any) -> bool:
    return bool(node.of or node.place or node.filters)


def inside_brackets(node: s.Value) -> s.Value:
    """What brackets hold, if they only group it."""
    while isinstance(node, s.Phrase) and isinstance(node.head, s.Brackets):
        content, remarks = node.head.formula
        if node != s.Phrase(node.head, quantified=node.quantified) or remarks:
            break
        if not isinstance(content, s.Value):
            break
        node = content
    return node


def phrase(
    scope: Scope, node: s.Phrase, origin: Origin, source: e.Expression | None = None
) -> Counted:
    """`source` is the place that the sentence names with `from`."""
    scope.trial.progress += 1
    if scope.trial.progress > LARGEST_SUBJECT:
        raise too_many_tests(node)
    if isinstance(node.head, s.Brackets) and (merged := _unbracketed(node)):
        node = merged
    if special := dispatch.noun(scope, node, origin, source):
        return special
    others.note_a_lead_among_others(scope, node)
    node = plainer.phrase(scope, node)
    if node.place and node.filters:
        node = comparisons.with_its_place_compared(scope, node)
    links = (link.value for link in (node.of, node.place) if link)
    is_picked = scope.picks and scope.wanted != "to count" and _is_some(node)
    if any(map(is_each, links)) and (is_picked or any(map(filters.superlative, node.filters))):
        hint = "write it with `from each ...`, or begin `For each ...,`"
        scope.trial.refuse(unclear("this would be so many in all, and not for each", node, hint))
    _expect_one_players(scope, node)
    others.note_oneself(scope, node)
    others.expect_no_things(scope, node)
    tests = (one for one in s.nodes(node.filters) if isinstance(one, s.Having))
    is_ranked = node.determiner == "the" and any(isinstance(one, s.Where) for one in node.filters)
    if is_ranked and scope.trial.is_prose and any(filters.is_superlative(t.holding) for t in tests):
        hint = "write `the ... with the most ...`, or `each ... where`"
        raise unclear("this would compare the players, and not these", node, hint)
    is_another = node.amount and scope.trial.text(node.amount).lower() == "another"
    if is_another and plainer.has_no_kinds(scope, node):
        raise Impossible  # it is a different one, and not one more
    if beyond := next((one for one in node.filters if isinstance(one, s.Beyond)), None):
        return _beyond(scope, node, beyond, origin, source)
    word, rest = plainer.take(node, "different")
    if word and plainer.has_no_kinds(scope, node):
        node = plainer.without_different(scope, rest, word)
    elif (unlike := cards.afterword(node, "unlike")) or word:
        rest = rest.but(filters=tuple(one for one in rest.filters if one is not unlike))
        some = phrase(scope.inner(wanted=scope.wanted and "to have"), rest, origin, source)
        return some._replace(what=kinds.different(scope, some.what, node))
    if origin == "owned" and source is None and not filters.done_in(node):
        node = cards.placed(scope, node)
    if scope.wanted == "to have" and node.place:
        scope.trial.tested_in_place.append((node, None))
    noun, node = heads.noun(scope.inner(picks=False, party=None), node, origin, source)
    places.note_whose(scope, node, noun.value)
    scope = scope.inner(focus=None, wanted="", party=None)
    value, count = noun.value, node.amount and values.amount(scope, node.amount)
    selector = aggregate = None
    for word in reversed(node.describers):
        if word.built_in in _SELECTORS and not selector:
            selector = word
        elif word.built_in in _AGGREGATES and not aggregate and not selector:
            aggregate = word
        else:
            value = _described(scope, _collection(scope, noun, value, node), word, node)
    if node.determiner == "another":
        value = _other(scope, _collection(scope, noun, value, node), node)
    if any(not filters.is_spent(one) for one in node.filters):
        value = filters.apply(scope.inner(picks=False), _collection(scope, noun, value, node), node)
    if selector and selector.built_in in ("top", "bottom") and isinstance(value, e.Owned):
        scope.trial.refuse(unclear("this does not say of which pile", node, "add `of the ...`"))
    if selector and value == scope.you:
        raise Impossible  # `first you may ...`
    is_of_piles = isinstance(noun.value, e.Each | e.Union) or (
        isinstance(noun.value, e.Contents) and noun.value.place.type.many
    )
    if selector and selector.built_in in ("top", "bottom") and is_of_piles and scope.trial.is_prose:
        hint = "say the whole action for each pile, joined by `or` or by `and`"
        raise unclear("this does not say of which pile", node, hint)
    if selector:
        return Counted(_selected(scope, _collection(scope, noun, value, node), selector, count))
    if aggregate:
        if aggregate.built_in == "total" and scope.trial.is_prose:
            _expect_to_say_whose(value, node)
        return Counted(_aggregated(value, aggregate, node), count)
    is_ranked = any(map(filters.superlative, node.filters))
    if is_ranked and count not in (None, values.ONE):
        hint = "write `the first 2 ... ranked by ...`"
        scope.trial.refuse(unclear("there may not be so many that tie", node, hint))
    is_settled = is_ranked and scope.ties and is_player(value.type)
    if is_settled or (value is not noun.value and node.filters and _is_definite(node, noun.value)):
        if is_player(value.type) or isinstance(value, e.Best):
            value = ties.the_one(scope, value, node)
        elif not scope.picks or _keeps_the_first(scope, node):
            value = e.Select(value.type.one, value, "first")
    return Counted(value, count)


def _expect_one_players(scope: Scope, node: s.Phrase) -> None:
    """To count `an opponent's cards`, or to move them all, is not to pool every opponent's."""
    word = head(node)
    if not word or not scope.trial.is_prose or plainer.has_no_kinds(scope, node):
        return
    are_all = word.plural and not node.amount and (scope.picks or not scope.wanted)
    are_many = scope.wanted == "to have" and node.amount and not lists.is_one(node.amount)
    if not (scope.wanted == "to count" or are_all or are_many):
        return
    place = node.place and node.place.value
    of = place.of if isinstance(place, s.Phrase) else node.of
    owners = (one.owner.who for one in (node, place) if isinstance(one, s.Phrase) and one.owner)
    for who in map(inside_brackets, (*owners, *([of.value] if of else ()))):
        if filters.is_ranked(who) and not scope.picks and "sole" not in scope.trial.sentence.words:
            scope.trial.assumes("if several tie, theirs are taken to be added up")
        if isinstance(who, s.Phrase) and who.determiner != "any" and sources.is_some_player(who):
            hint = "begin `Choose an opponent.`, and write `their`"
            raise unclear("this does not say which player", who, hint)


def is_each(node: s.Value) -> bool:
    return isinstance(node, s.Quantified) and node.word.name == "each"


def _is_some(node: s.Phrase) -> bool:
    return bool(node.amount or node.determiner == "a" or node.describers)


def _beyond(
    scope: Scope, node: s.Phrase, beyond: s.Beyond, origin: Origin, source: e.Expression | None
) -> Counted:
    rest = node.but(filters=tuple(one for one in node.filters if one is not beyond))
    what, count = phrase(scope, rest, origin, source)
    return Counted(values.excess(scope, coercions.number(scope, what, node), beyond.number), count)


def _keeps_the_first(scope: Scope, node: s.Phrase) -> bool:
    assert node.article
    return scope.trial.keeps(Switch.THE_IS_THE_FIRST, after(node.article, "first"))


def _unbracketed(node: s.Phrase) -> s.Phrase | None:
    """`(a card on a space) that is red` is one phrase: its brackets only say what is red."""
    inner = inside_brackets(s.Phrase(node.head))
    if not isinstance(inner, s.Phrase) or isinstance(inner.head, s.Brackets):
        return None
    if node.article or node.owner or node.amount or node.describers or node.of:
        return None
    if (node.place and inner.place) or not (inner.article or inner.amount):
        return None
    place, more = node.place or inner.place, (*inner.filters, *node.filters)
    return inner.but(place=place, filters=more, quantified=node.quantified)


def _is_definite(node: s.Phrase, noun: e.Expression) -> bool:
    """`the card`, as against `a card` or `the cards`."""
    is_singular = isinstance(node.head, s.Word) and not node.head.plural and not node.amount
    is_a_list = isinstance(noun, e.Local) and noun.type.many
    return node.determiner == "the" and is_singular and not is_a_list


def _collection(
    scope: Scope, noun: heads.Noun, value: e.Expression, node: s.Phrase
) -> e.Expression:
    if value.type.base == "kind" and noun.pieces_from:
        return coercions.things(scope, value, node, noun.pieces_from)
    if value.type.base not in ("thing", "kind"):
        hint = "use `at 1`" if value.type == NUMBERS else ""
        if value.type == NUMBERS and node.amount:
            return value
        raise wrong_type("things to choose among", value.type, node, hint)
    if node.filters and value == scope.you:
        raise mistake("misplaced-word", '"you" needs no telling apart', node.filters[0])
    if node.filters and (word := head(node)) and word.built_in == "them" and not value.type.many:
        raise unclear("this does not say whom it describes", node.filters[0], "put it earlier")
    if not value.type.many and node.filters:
        scope.trial.only_as_a_last_resort()  # a filter is for the noun that can be several
    return coercions.several(value)


def _described(scope: Scope, things: e.Expression, word: s.Word, node: s.Phrase) -> e.Expression:
    if word.built_in == "other":
        return _other(scope, things, node)
    candidate = scope.variable(coercions.noun(things.type), things.type.one)
    if test := meanings.adjective(scope, word, candidate):
        style: e.FilterStyle = "that" if word.means("negated") else "adjective"
        return e.Filter(things.type, things, candidate.variable, test, style)
    hint = _SUPERLATIVE.format(word.text) if word.built_in in ("most", "fewest") else ""
    message = f'"{word.text}" cannot describe {describe(things.type)}'
    raise mistake("misplaced-word", message, word, hint)


def _other(scope: Scope, things: e.Expression, node: s.Phrase) -> e.Expression:
    pool = deeds.pool(scope, "show", "draw") if node.determiner == "the" else None
    is_of_the_pool = pool and pool.value.type.sorts == things.type.sorts and not node.filters
    is_of_the_pool = is_of_the_pool and not (
        node.place and scope.trial.text(node.place.word) in _IN
    )
    if filters.done_in(node) or (is_of_the_pool and scope.trial.is_prose):
        raise Mistake  # `the other revealed cards` are `the rest`
    than = others.other_than(scope, things.type, node)
    is_of_another_kind = any(word.text.lower() == "different" for word in node.describers)
    is_of_another_kind &= set(things.type.sorts) <= set(scope.symbols.in_category("piece"))
    is_of_another_kind |= than.type.base == "kind" and things.type.base == "thing"
    if is_of_another_kind or isinstance(things, e.InSupply):  # there, any is another piece
        kind = coercions.kinds_of(scope, than)
        return coercions.keep(
            scope, things, "that", lambda one: e.Not(TRUTH, e.Relation(TRUTH, "kind", one, kind))
        )
    return meanings.others(scope, things, than)


def _selected(
    scope: Scope, things: e.Expression, word: s.Word, count: e.Expression | None
) -> e.Expression:
    if count and word.built_in == "sole":
        raise mistake("misplaced-word", '"sole" cannot have a number', word)
    count = count and coercions.number(scope, count, word)
    which: Any = word.built_in
    return e.Select(things.type if count else things.type.one, things, which, count)


def _expect_to_say_whose(value: e.Expression, node: s.Phrase) -> None:
    """`the total bid` is not the acting player's alone."""
    if isinstance(value, e.Attribute) and value.origin == "field" and not node.of:
        raise unclear("this would be each one's, and no total", node, "choose them one by one")
    is_personal = isinstance(value, e.Attribute) and value.holder and is_player(value.holder.type)
    if is_personal and not (node.owner or node.of) and node.determiner == "the":
        hint = "write `your ...`, or `the total ... of all players`"
        raise unclear("this does not say whose", node, hint)


def _aggregated(value: e.Expression, word: s.Word, node: s.Phrase) -> e.Expression:
    operation: Any = word.built_in
    if value.type.base != "number":
        raise wrong_type(f"numbers to take the {operation} of", value.type, node)
    if not value.type.many and operation != "total":
        hint = "it is one number; a roll of several dice is their sum"
        raise wrong_type(f"several numbers, to have a {operation}", value.type, node, hint)
    return e.Aggregate(NUMBER, operation, value) if value.type.many else value
