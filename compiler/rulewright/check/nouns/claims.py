"""Tests: `is`, `has`, `there is`, `can`, relations, and `and`, `or` and `not` between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, assert_never

from rulewright.check.blocks import drafts, predicates, prices
from rulewright.check.mechanisms import dice
from rulewright.check.mistakes import Impossible, Where, describe, mistake, too_many_tests, unclear
from rulewright.check.nouns import (
    coercions,
    comparisons,
    deeds,
    filters,
    holders,
    holdings,
    lists,
    meanings,
    omissions,
    phrases,
    places,
    there,
    values,
)
from rulewright.check.readings.trial import before, spelt
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import means_each
from rulewright.limits import LARGEST_SUBJECT
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TEXT, TRUTH
from rulewright.model.walk import is_larger_than
from rulewright.syntax import tree as s

_OPPOSITES: dict[str, Any] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_BY_STANDING = (
    "first",
    "last",
    "top",
    "bottom",
    "sole",
    "dearest",
    "cheapest",
    "highest",
    "lowest",
)


def negate(test: e.Expression) -> e.Expression:
    if isinstance(test, e.Compare) and not test.holder:
        return e.Compare(TRUTH, _OPPOSITES[test.operator], test.left, test.right)
    return test.operand if isinstance(test, e.Not) else e.Not(TRUTH, test)


def joined(joiner: str, tests: Iterable[e.Expression]) -> e.Expression:
    operator: Any = "and" if joiner == "and" else "or"
    parts = tuple(tests)
    return e.Logic(TRUTH, operator, parts) if len(parts) > 1 else parts[0]


def test(scope: Scope, node: s.Test) -> e.Expression:
    match node:
        case s.Negation():
            return negate(test(scope, node.test))
        case s.GroupedTest():
            return test(scope, node.test)
        case s.Junction():
            if node.joiner.text == ",":
                hint = "write `and` or `or` before the last"
                scope.trial.refuse(mistake("wrong-shape", "a comma joins no tests", node, hint))
            return joined(node.joiner.name, [test(scope, part) for part in node.parts])
        case s.Flag():
            return coercions.truth(values.value(scope, s.Phrase(node.word, node.article)), node)
        case s.ThereIs():
            everywhere = in_each(
                scope, node.value, lambda inner, one: holdings.amounts(inner, one, None)
            )
            return everywhere or holdings.amounts(scope, node.value, None)
        case s.Claim():
            return claim(scope, node.subject, node.state)
        case _:
            assert_never(node)


def in_each(
    scope: Scope, node: s.Value, holds: Callable[[Scope, s.Value], e.Expression]
) -> e.Expression | None:
    """`a gem in every hand` is a test of each hand, and not of all of them in one heap."""
    noun = node.value if isinstance(node, s.Quantified) else node
    if not isinstance(noun, s.Phrase) or not noun.place:
        return None
    noun = noun.but(place=there.with_its_noun(scope, noun.place))
    assert noun.place
    link, inner = noun.place, scope.inner()

    def holds_in(place: e.Expression) -> e.Expression:
        one = noun.but(place=link.but(value=inner.standing_for(place, link.value)))
        return holds(inner, node.but(value=one) if isinstance(node, s.Quantified) else one)

    is_none = isinstance(node, s.Quantified) and node.word.name == "no"
    if is_none and phrases.is_each(link.value) and scope.trial.is_prose:
        hint = "write `in any ...`, or `does not have ... in every ...`"
        raise unclear("this may mean in none of them, or not in all", node, hint)
    operator, several = comparisons.bound(link.value, ">=")
    is_counted = isinstance(several, s.Phrase) and several.amount and not is_some_place(several)
    if isinstance(several, s.Phrase) and is_counted and not (is_none or several.article):
        places, count = values.counted(scope.inner(wanted="to have"), several, "any")
        if count and places.type.many and scope.trial.is_prose:
            if noun.amount and not lists.is_one(noun.amount):
                raise unclear("this may be so many in each, or in all", noun, "leave out a number")
            fitting = e.Aggregate(NUMBER, "count", coercions.keep(scope, places, "where", holds_in))
            return e.Compare(TRUTH, operator, fitting, count)
    if noun.amount and scope.trial.is_prose and is_some_place(noun.place.value) and not is_none:
        return any_of(scope, coercions.several(values.value(scope, link.value)), holds_in)
    is_of_all = means_each(noun.place.value) and not is_none and scope.trial.format > 1
    if not phrases.is_each(noun.place.value) and not is_of_all:
        return None
    if not phrases.is_each(noun.place.value) and noun.amount and not lists.is_one(noun.amount):
        if not scope.trial.is_prose:
            return None
        hint = "write `in each of ...`, or `in ... or ...` for so many in all"
        raise unclear("this may be so many in each, or in all", noun, hint)
    return all_of(scope, coercions.several(values.value(scope, link.value)), holds_in)


def is_some_place(node: s.Value) -> bool:
    """`in a town` is one town, and not all of them in one heap."""
    word = phrases.head(node)
    is_any = isinstance(node, s.Phrase) and (
        node.determiner in ("a", "any") or lists.is_one(node.amount)
    )
    return bool(is_any and word and word.means("sort") and not word.plural)


def all_of(
    scope: Scope, things: e.Expression, holds: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    return e.Not(TRUTH, any_of(scope, things, lambda one: negate(holds(one))))


def _is_of_all(scope: Scope, written: s.Value, subject: e.Expression, said: s.State) -> bool:
    """`the other players have wool` may be about any of them, or all."""
    word = phrases.head(written)
    is_plural = isinstance(written, s.Phrase) and word and word.plural and subject.type.many
    if not is_plural or not isinstance(written, s.Phrase) or written.determiner in ("a", "any"):
        return False
    if isinstance(said, s.Being) and not said.inside and comparisons.is_one(subject, said.value):
        return False
    if isinstance(said, s.Having) and (
        said.word.text.lower().startswith(("inc", "con")) or _member(scope, subject, said)
    ):
        return False
    if (
        subject.type.base != "thing"
        or not word
        or not word.means("sort", "general", "choice", "built-in")
    ):
        return False
    ways = (spelt([before(written, words)]) for words in ("any of", "each of"))
    return bool(scope.trial.fork(*ways))


def claim(scope: Scope, written: s.Value, said: s.State) -> e.Expression:
    if isinstance(said, s.Did):
        return _did(scope, values.value(scope, written), said)
    if counted := dice.claim(scope, written, said) or _so_many(scope, written, said):
        return counted
    if scope.trial.format > 1 and (of_each := holders.one_by_one(scope, written, said)):
        return of_each
    quantifier = ""
    if isinstance(written, s.Quantified) and written.word.name in ("each", "all", "no"):
        quantifier, written = written.word.name, written.value
    word = phrases.only_word(written)
    if word and word.built_in == "nobody":
        subject, quantifier = coercions.of_sorts(scope, ("player",), "any"), "no"
    else:
        subject = values.value(scope, written)
    if not quantifier and scope.trial.is_prose and holders.are_several_values(subject, written):
        hint = "write `of each ...` or `of any ...`; or put `total`, `highest` or `lowest` first"
        raise unclear("this is several, and may be about each or any of them", written, hint)
    is_of_things = word and word.built_in == "they" and not coercions.is_player(subject.type)
    is_of_things = is_of_things and subject.type.many
    if is_of_things and not quantifier and scope.trial.is_prose:
        if positive := _without_not_all(said):
            return negate(claim(scope, written, positive))
        _expect_to_be_of_each(scope, subject, said)
    is_of_things = is_of_things and isinstance(said, s.Being)
    if (
        is_of_things
        or (word and word.built_in == "everyone")
        or (not quantifier and _is_of_all(scope, written, subject, said))
    ):
        quantifier = "each"
    if not quantifier:
        if coercions.is_player(subject.type) and not subject.type.many and subject != scope.subject:
            scope.mention(subject, "player")
        return state(scope, subject, said)
    things = coercions.several(coercions.things(scope, subject, written))
    flip = negate if quantifier != "no" else lambda test: test
    against = coercions.keep(scope, things, "that", lambda one: flip(state(scope, one, said)))
    holds = e.Not(TRUTH, e.Exists(TRUTH, against))
    if quantifier == "no" or coercions.is_player(things.type) or not _were_moved(scope, things):
        return holds
    least = e.Constant(NUMBER, 1 + ("both" in scope.trial.sentence.words))
    return joined(
        "and", [e.Compare(TRUTH, ">=", e.Aggregate(NUMBER, "count", things), least), holds]
    )


def _without_not_all(said: s.State) -> s.State | None:
    """`they are not all gems` denies that they all are."""
    if not isinstance(said, s.Being) or not is_negated(said):
        return None
    first = next(s.words(said.value))
    is_all = first.type == "QUANTIFIER" and first.name in ("all", "each")
    return said.but(word=said.word.but(name="is"), negation=None) if is_all else None


def _expect_to_be_of_each(scope: Scope, things: e.Expression, said: s.State) -> None:
    """What is said of `they` may be true of the group, and of no one of them."""
    if isinstance(said, s.Being):
        later = said.value.parts[1:] if isinstance(said.value, s.Listed) else ()
        is_clear = all(map(lists.is_bare, later))
    elif isinstance(said, s.Having):
        is_clear = (
            said.word.text.lower().startswith(("inc", "con")) and "cost" not in said.word.text
        )
    else:
        is_clear = False
    if not is_clear:
        hint = "write `each of them`, `any of them` or `their total ...`, with a test for each case"
        raise unclear("this may be about each of them, or about them all together", said, hint)


def _were_moved(scope: Scope, things: e.Expression) -> bool:
    """There may then be fewer than the rule asked for, or none."""
    return scope.trial.is_prose and any(one.value == things for one in deeds.so_far(scope))


def _so_many(scope: Scope, written: s.Value, said: s.State) -> e.Expression | None:
    """`at least 2 of them are gems`, `2 players have no coins`."""
    operator, noun = comparisons.bound(written, ">=")
    if not isinstance(noun, s.Portion) and not (isinstance(noun, s.Phrase) and noun.amount):
        return None
    if isinstance(noun, s.Phrase) and noun.describers and noun.article:
        return None  # the top 2 cards
    things, count = values.counted(scope, noun, "owned")
    things = coercions.several(coercions.things(scope, things, noun))
    fitting = coercions.keep(scope, things, "that", lambda one: state(scope, one, said))
    return e.Compare(TRUTH, operator, e.Aggregate(NUMBER, "count", fitting), count or values.ONE)


def _noun_of_the_last(scope: Scope, verb: s.Word) -> s.Word | None:
    """In `whoever sold at least one`, that is of what the rule has had them sell."""
    alike = deeds.latest(scope, lambda deed: deed.verb in deeds.spoken_of(verb))
    return alike[0].noun if len(alike) == 1 else None


def _did(scope: Scope, doer: e.Expression, said: s.Did) -> e.Expression:
    """`you discarded a treasure`, earlier in this rule."""
    who, written = scope.standing_for(doer, said.verb), said.object
    noun = written.value if isinstance(written, s.Quantified) else written
    if said.verb.built_in == "roll":
        raise Impossible  # the idiom `the roll is` has this
    if isinstance(noun, s.Word) and written and (last := _noun_of_the_last(scope, said.verb)):
        return _did(scope, doer, said.but(object=omissions.with_noun(written, last)))
    if not isinstance(noun, s.Phrase) or not written:
        raise mistake("wrong-shape", "this does not say what", said.verb)
    if not filters.done_in(noun):
        noun = noun.but(filters=(s.Done(who, said.verb), *noun.filters))
    test = holdings.amount(
        scope, written.but(value=noun) if isinstance(written, s.Quantified) else noun, None
    )
    return negate(test) if said.negation else test


def state(
    scope: Scope, subject: e.Expression, said: s.State, numbers_of: Scope | None = None
) -> e.Expression:
    """Of several subjects, it holds if it holds of any."""
    if isinstance(said, s.Being) and scope.trial.is_prose:
        _expect_no_past(scope, subject, said)
    is_repeated = isinstance(said, s.States) or isinstance(getattr(said, "value", None), s.Listed)
    if is_repeated and is_larger_than(subject, LARGEST_SUBJECT):
        raise too_many_tests(said)
    if isinstance(said, s.Being) and not said.inside and comparisons.is_one(subject, said.value):
        result = comparisons.compared(numbers_of or scope, scope, subject, said.value)
    elif isinstance(said, s.Having) and (among := holdings.among(scope, subject, said.holding)):
        result = holdings.amounts(scope, among, None)
    elif isinstance(said, s.Having) and (member := _member(scope, subject, said)):
        result = _being(scope, values.value(scope, member, "any"), subject, member)
    elif subject.type.many:
        return any_of(scope, subject, lambda one: state(scope, one, said))
    else:
        match said:
            case s.States():
                parts = [state(scope, subject, part, numbers_of) for part in said.parts]
                return joined(said.joiner.name, parts)
            case s.Being() if said.inside and said.inside.name == "among":
                result = _being(scope, subject, values.value(scope, said.value, "any"), said)
            case s.Being():
                result = (_is_in if said.inside else is_)(scope, subject, said.value)
            case s.Did():
                return _did(scope, subject, said)
            case s.Having() if said.word.name == "alone has":
                result = holdings.alone_has(scope, subject, said.holding)
            case s.Having() if said.negation and _is_against_any(said) and scope.trial.is_prose:
                raise unclear("this may be than none, or than not all", said, "leave out the `not`")
            case s.Having():
                result = holdings.having(scope, subject, holdings.as_held(scope, subject, said))
            case s.Doing():
                result = _doing(scope, subject, said)
            case _:
                assert_never(said)
    return negate(result) if is_negated(said) else result


def _expect_no_past(scope: Scope, subject: e.Expression, said: s.Being) -> None:
    """What a card `was` it still is. Where it was, or how a player was, may have changed."""
    word = phrases.only_word(said.value)
    can_change = (
        said.inside
        or (word and (word.built_in in ("empty", "full") or word.means("adjective", "marker")))
        or coercions.is_player(subject.type)
        or (isinstance(subject, e.Attribute) and subject.origin != "field")
    )
    can_change = can_change or _is_singled_out(said.value)
    has_left = any(
        one.value == subject and one.verb in ("pay", "lose", "remove")
        for one in deeds.so_far(scope)
    )
    is_last = any(one.built_in == "last" for one in getattr(said.value, "describers", ()))
    is_moved = any(one.value == subject and one.source for one in deeds.so_far(scope))
    if (has_left and _is_singled_out(said.value)) or (is_moved and is_last):
        hint = "test what is left, like `If you have no cards in your hand`"
        raise mistake("beyond-the-language", "by then it has left the others", said.value, hint)
    has_acted = scope.rule.read or scope.moment or deeds.so_far(scope)
    if said.word.text.lower() in ("was", "were") and can_change and has_acted:
        hint = "test it first, or write `is`"
        raise mistake("beyond-the-language", "a rule cannot look back", said.word, hint)


def _is_singled_out(noun: s.Value) -> bool:
    """`your last card`, `the cheapest there`: by how it stands to others."""
    if not isinstance(noun, s.Phrase):
        return False
    is_ranked = any(map(filters.superlative, noun.filters))
    return is_ranked or any(one.built_in in _BY_STANDING for one in noun.describers)


def _is_against_any(said: s.Having) -> bool:
    rival = said.holding.rival if isinstance(said.holding, s.Comparison) else None
    return isinstance(rival, s.Phrase) and rival.determiner == "any"


def is_negated(said: s.State) -> bool:
    if isinstance(said, s.Doing):
        return said.helper is not None and said.helper.name != "can"
    if isinstance(said, s.States | s.Did):
        return False
    return bool(said.negation) != (said.word.name == "is not")


def _member(scope: Scope, subject: e.Expression, said: s.Having) -> s.Value | None:
    """`spaces have a token` is about what they hold; `the ends include North` is not."""
    had = said.holding
    are_owners = coercions.is_player(subject.type) and not said.word.text.lower().startswith("inc")
    if not subject.type.many or are_owners or not isinstance(had, s.Value):
        return None
    word = phrases.head(had)
    holds = word and meanings.attribute(scope, subject, word) and not meanings.local(scope, word)
    return None if holds else had


def any_of(
    scope: Scope, things: e.Expression, holds: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    return e.Exists(TRUTH, coercions.keep(scope, things, "that", holds))


def is_(scope: Scope, subject: e.Expression, operand: s.Value) -> e.Expression:
    if comparisons.is_one(subject, operand):
        return comparisons.compared(scope, scope, subject, operand)
    if isinstance(operand, s.Listed):
        parts = lists.parts(scope, operand)
        return joined(operand.joiner.name, [is_(scope, subject, part) for part in parts])
    word = phrases.only_word(operand)
    if word and word.built_in == "in use" and isinstance(subject, e.InUse):
        return subject
    if word and subject.type == TEXT and (choice := word.means("choice")):
        return e.Compare(TRUTH, "==", subject, e.Constant(TEXT, choice.name))
    is_drawn_on = any(one.source == subject for one in deeds.so_far(scope)[-1:])
    is_after = {"now", "then"} & set(scope.trial.sentence.words)
    if word and word.built_in == "empty" and is_drawn_on and scope.trial.is_prose and not is_after:
        scope.trial.assumes("this is taken to be tested afterwards; if not, write `If you cannot`")
    is_a_quality = word and isinstance(operand, s.Phrase) and not operand.article
    is_a_quality = is_a_quality or (
        word and word.means("choice") and not word.means("sort", "kind")
    )
    if word and is_a_quality and subject.type.base in ("thing", "kind"):
        thing = coercions.located(scope, subject, word) if word.built_in else subject
        if thing.type.many:
            return any_of(scope, thing, lambda one: is_(scope, one, operand))
        if described := meanings.adjective(scope, word, thing):
            return described
    return _being(scope, subject, values.value(scope, operand, "any"), operand)


def _being(scope: Scope, left: e.Expression, right: e.Expression, where: Where) -> e.Expression:
    if left.type.many:
        return any_of(scope, left, lambda one: _being(scope, one, right, where))
    if (
        isinstance(right, e.Constant)
        and right.value is None
        and left.type.base in ("thing", "kind")
    ):
        return e.Not(TRUTH, e.Exists(TRUTH, left))
    bases = {left.type.base, right.type.base}
    apart = (
        left.type.sorts and right.type.sorts and not set(left.type.sorts) & set(right.type.sorts)
    )
    if apart or (len(bases) > 1 and bases != {"thing", "kind"}):
        message = f"{describe(left.type)} is never {describe(right.type.one)}"
        raise mistake("wrong-type", message, where)
    if left.type.base == "thing" and right.type.base == "kind":
        return e.Relation(TRUTH, "kind", left, right)
    if left.type.base == "kind" and right.type.base == "thing":
        right = coercions.kinds_of(scope, right)
    if right.type.many:
        return e.Relation(TRUTH, "among", left, right)
    if left.type.base in ("thing", "kind"):
        return e.Relation(TRUTH, "same", left, right)
    return e.Compare(TRUTH, "==", left, right)


def _is_in(scope: Scope, subject: e.Expression, operand: s.Value) -> e.Expression:
    word = phrases.only_word(operand)
    if word and word.means("choice") and (described := meanings.adjective(scope, word, subject)):
        return described
    thing = coercions.one(coercions.located(scope, subject, operand), operand)
    if coercions.is_player(thing.type) and scope.trial.is_prose:
        _expect_to_stand_somewhere(scope, thing, operand)
    if isinstance(operand, s.Listed):
        parts = [_is_in(scope, thing, part) for part in lists.parts(scope, operand)]
        return joined(operand.joiner.name, parts)
    place = coercions.located(scope, values.value(scope, operand), operand)
    if isinstance(place, e.Every) and place.type.sorts == thing.type.sorts:
        scope.trial.only_as_a_last_resort()  # a pawn is always in `a town`, so more must follow
    if phrases.is_each(operand):
        hint = "write `there is a ... in every ...`"
        raise mistake("wrong-shape", "one thing is not in several places", operand, hint)
    places.expect_to_hold(scope, place, thing.type, operand)
    return places.lies_in(scope, thing, place)


def _expect_to_stand_somewhere(scope: Scope, player: e.Expression, place: s.Value) -> None:
    """A player with no pawn is `on a planet` only by way of their pieces."""
    noun = phrases.head(place)
    meaning = noun and noun.means("sort", "row")
    sorts = (meaning.sort or meaning.name,) if meaning else ()
    inside = scope.symbols.inside(sorts)
    own = [one for one in scope.symbols.sorts.values() if one.per_player and one.name in inside]
    if own and not meanings.whereabouts(scope, player, sorts):
        hint = f"write `have {own[0].plural} on {scope.trial.text(place)}`"
        raise unclear("it is pieces that are there, and not players", place, hint)


def _doing(scope: Scope, subject: e.Expression, said: s.Doing) -> e.Expression:
    action = said.action
    if said.helper and said.helper.name.startswith("can"):
        inner = filters.about(scope, coercions.players(subject, said))
        inner = inner.inner(pricing="option", focus=None, wanted="")
        done = len(scope.trial.deeds)
        block = drafts.finished(predicates.predicate(inner, action))
        del scope.trial.deeds[done:]  # it is only asked about
        return prices.possible(scope, block)
    if (
        said.action.verb.built_in
        and deeds.latest(scope, lambda deed: deed.verb in deeds.spoken_of(action.verb))
        and action == s.Action(action.verb, action.object)
        and not action.verb.means("relation")
    ):
        is_a_price = action.verb.built_in in ("pay", "give") and action.object
        if is_a_price and scope.trial.is_prose and deeds.so_far(scope)[-1].is_fixed:
            raise unclear("no such payment is offered", said, "write `You may pay ... If you do`")
        return _did(scope, subject, s.Did(None, action.verb, action.object))
    relations = [meaning.name for meaning in action.verb.meanings if meaning.category == "relation"]
    if not relations or action != s.Action(action.verb, action.object) or not action.object:
        hint = "for when it happens, begin `Whenever ...`; for whether it could, write `can ...`"
        raise mistake("misplaced-word", f'"{action.verb.text}" is not a test here', said, hint)

    def related(other: e.Expression) -> e.Expression:
        for relation in relations:
            if use := meanings.term_use(scope, relation, (subject, other), said):
                return coercions.truth(use, said)
        message = f"{describe(subject.type)} never {action.verb.text} {describe(other.type)}"
        raise mistake("wrong-type", message, said)

    other = values.value(scope, action.object)
    return any_of(scope, other, related) if other.type.many else related(other)
