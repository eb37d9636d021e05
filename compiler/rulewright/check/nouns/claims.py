"""Tests: `is`, `has`, `there is`, `can`, relations, and `and`, `or` and `not` between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, assert_never

from rulewright.check.mistakes import Where, describe, mistake, too_many_tests, wrong_type
from rulewright.check.nouns import coercions, filters, lists, meanings, phrases, places, values
from rulewright.check.scope import Scope
from rulewright.check.verbs import calls
from rulewright.limits import LARGEST_SUBJECT
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TEXT, TRUTH
from rulewright.model.walk import is_larger_than
from rulewright.syntax import tree as s

_BOUNDS: dict[str, Any] = {
    "at least": ">=",
    "at most": "<=",
    "up to": "<=",
    "more than": ">",
    "less than": "<",
    "exactly": "==",
}
_OPPOSITES: dict[str, Any] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_COMPARATIVES: dict[str, Any] = {"more": ">", "fewer": "<"}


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
            return joined(node.joiner.name, [test(scope, part) for part in node.parts])
        case s.Flag():
            return coercions.truth(values.value(scope, s.Phrase(node.word, node.article)), node)
        case s.ThereIs():
            return _amounts(scope, node.value, None)
        case s.Claim():
            return _claim(scope, node.subject, node.state)
        case _:
            assert_never(node)


def _claim(scope: Scope, written: s.Value, said: s.State) -> e.Expression:
    quantifier = ""
    if isinstance(written, s.Quantified) and written.word.name in ("each", "all", "no"):
        quantifier, written = written.word.name, written.value
    word = phrases.only_word(written)
    if word and word.built_in == "nobody":
        subject, quantifier = coercions.of_sorts(scope, ("player",), "any"), "no"
    else:
        subject = values.value(scope, written)
    if word and word.built_in == "everyone":
        quantifier = "each"
    if not quantifier:
        if coercions.is_player(subject.type) and not subject.type.many and subject != scope.subject:
            scope.mention(subject, "player")
        return state(scope, subject, said)
    things = coercions.several(coercions.things(scope, subject, written))
    flip = negate if quantifier != "no" else lambda test: test
    against = coercions.keep(scope, things, "that", lambda one: flip(state(scope, one, said)))
    return e.Not(TRUTH, e.Exists(TRUTH, against))


def state(
    scope: Scope, subject: e.Expression, said: s.State, numbers_of: Scope | None = None
) -> e.Expression:
    """Of several subjects, it holds if it holds of any."""
    is_repeated = isinstance(said, s.States) or isinstance(getattr(said, "value", None), s.Listed)
    if is_repeated and is_larger_than(subject, LARGEST_SUBJECT):
        raise too_many_tests(said)
    if isinstance(said, s.Being) and not said.inside and _is_comparison(subject, said.value):
        result = _compared(numbers_of or scope, scope, subject, said.value)
    elif isinstance(said, s.Having) and (member := _member(scope, subject, said.holding)):
        result = _being(scope, values.value(scope, member, "any"), subject, member)
    elif subject.type.many:
        return _any(scope, subject, lambda one: state(scope, one, said))
    else:
        match said:
            case s.States():
                parts = [state(scope, subject, part, numbers_of) for part in said.parts]
                return joined(said.joiner.name, parts)
            case s.Being() if said.inside and said.inside.name == "among":
                result = _being(scope, subject, values.value(scope, said.value, "any"), said)
            case s.Being():
                result = (_is_in if said.inside else _is)(scope, subject, said.value)
            case s.Having():
                result = having(scope, subject, said.holding)
            case s.Doing():
                result = _doing(scope, subject, said)
            case _:
                assert_never(said)
    return negate(result) if is_negated(said) else result


def is_negated(said: s.State) -> bool:
    if isinstance(said, s.Doing):
        return said.helper is not None and said.helper.name != "can"
    if isinstance(said, s.States):
        return False
    return bool(said.negation) != (said.word.name == "is not")


def _member(scope: Scope, subject: e.Expression, had: s.Holding) -> s.Value | None:
    """`spaces have a token` is about what they hold; `the ends include North` is not."""
    if not subject.type.many or coercions.is_player(subject.type) or not isinstance(had, s.Value):
        return None
    word = phrases.head(had)
    holds = word and meanings.attribute(scope, subject, word) and not meanings.local(scope, word)
    return None if holds else had


def _any(
    scope: Scope, things: e.Expression, holds: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    return e.Exists(TRUTH, coercions.keep(scope, things, "that", holds))


def _is_comparison(subject: e.Expression, operand: s.Value) -> bool:
    if isinstance(operand, s.Quantified):
        return operand.word.name in _BOUNDS
    if isinstance(operand, s.Listed):
        return False
    is_a_number = isinstance(operand, s.Word) and not isinstance(operand.value, str)
    return subject.type == NUMBER or (is_a_number and subject.type.base in ("thing", "kind"))


def _compared(own: Scope, scope: Scope, subject: e.Expression, operand: s.Value) -> e.Expression:
    left = coercions.number(own, subject, operand)
    operator, operand = bound(operand, "==")
    return e.Compare(TRUTH, operator, left, values.number(scope, operand))


def bound(node: s.Value, default: str) -> tuple[Any, s.Value]:
    if isinstance(node, s.Quantified) and node.word.name in _BOUNDS:
        return _BOUNDS[node.word.name], node.value
    return default, node


def _is(scope: Scope, subject: e.Expression, operand: s.Value) -> e.Expression:
    if _is_comparison(subject, operand):
        return _compared(scope, scope, subject, operand)
    if isinstance(operand, s.Listed):
        parts = lists.parts(scope, operand)
        return joined(operand.joiner.name, [_is(scope, subject, part) for part in parts])
    word = phrases.only_word(operand)
    if word and word.built_in == "in use" and isinstance(subject, e.InUse):
        return subject
    if word and subject.type == TEXT and (choice := word.means("choice")):
        return e.Compare(TRUTH, "==", subject, e.Constant(TEXT, choice.name))
    is_a_quality = word and isinstance(operand, s.Phrase) and not operand.article
    if word and is_a_quality and subject.type.base in ("thing", "kind"):
        thing = coercions.located(scope, subject, word) if word.built_in else subject
        if thing.type.many:
            return _any(scope, thing, lambda one: _is(scope, one, operand))
        if described := meanings.adjective(scope, word, thing):
            return described
    return _being(scope, subject, values.value(scope, operand, "any"), operand)


def _being(scope: Scope, left: e.Expression, right: e.Expression, where: Where) -> e.Expression:
    if left.type.many:
        return _any(scope, left, lambda one: _being(scope, one, right, where))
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
    if isinstance(operand, s.Listed):
        parts = [_is_in(scope, thing, part) for part in lists.parts(scope, operand)]
        return joined(operand.joiner.name, parts)
    place = coercions.located(scope, values.value(scope, operand), operand)
    places.expect_to_hold(scope, place, thing.type, operand)
    return places.lies_in(scope, thing, place)


def having(scope: Scope, holder: e.Expression, had: s.Holding) -> e.Expression:
    if holder.type.base not in ("thing", "kind"):
        raise wrong_type("a player or a thing", holder.type, had)
    if isinstance(had, s.Comparison):
        return _outdoing(scope, holder, had)
    if isinstance(had, s.Keys):
        message = '"then" only follows "most", "highest" and the like'
        raise mistake("misplaced-word", message, had.parts[1])
    return _amounts(filters.about(scope, holder), had, holder)


def _outdoing(scope: Scope, holder: e.Expression, had: s.Comparison) -> e.Expression:
    rival = coercions.one(values.value(scope, had.rival), had.rival)
    own, other = (filters.measure(scope, side, had.measure) for side in (holder, rival))
    return e.Compare(TRUTH, _COMPARATIVES[had.word.name], own, other, holder)


def _amounts(scope: Scope, had: s.Value, holder: e.Expression | None) -> e.Expression:
    """`no gems or keys` is neither, and `2 gems and a key` is both."""
    had = phrases.inside_brackets(had)
    if not isinstance(had, s.Listed):
        return _amount(scope, had, holder)
    first, each = had.parts[0], lists.repeated(had)
    if each and isinstance(first, s.Quantified) and first.word.name == "no":
        return joined("and", [_amount(scope, part, holder) for part in lists.parts(scope, each)])
    if each and had.joiner.name != "and" and not lists.means_one_kind(scope, had):
        return _amount(scope, lists.under_one_quantifier(had), holder)
    parts = lists.parts(scope, each or had)
    return joined(had.joiner.name, [_amounts(scope, part, holder) for part in parts])


def _amount(scope: Scope, had: s.Value, holder: e.Expression | None) -> e.Expression:
    """`a gem`, `no gems`, `2 gems` (at least), `at most 2 gems`."""
    none = isinstance(had, s.Quantified) and had.word.name == "no"
    operator, node = bound(had.value if none and isinstance(had, s.Quantified) else had, ">=")
    what, count = values.counted(scope, node, "owned")
    if what.type.base == "kind" and (count or not isinstance(what, e.Attribute | e.Filter)):
        what = _pieces_had(scope, what, holder, node)
    if isinstance(what, e.Constant | e.Operation) and what.type.base == "number":
        raise wrong_type("something to have", what.type, node, "say of what")
    if count or what.type == NUMBER or operator != ">=":
        held, wanted = (coercions.number(scope, one, node) for one in (what, count or values.ONE))
        if wanted == e.Constant(NUMBER, 0) and node is had:
            operator = "=="  # nobody means "at least 0"
        result: e.Expression = e.Compare(TRUTH, operator, held, wanted, holder)
    elif what.type.base not in ("thing", "kind"):
        raise wrong_type("something to have", what.type, node)
    elif holder and not what.type.many and isinstance(what, e.Local | e.Named):
        result = e.Relation(TRUTH, "inside", what, holder)
    else:
        result = e.Exists(TRUTH, what, holder)
    return e.Not(TRUTH, result) if none else result


def _pieces_had(
    scope: Scope, kind: e.Expression, holder: e.Expression | None, where: Where
) -> e.Expression:
    if holder and (found := meanings.contents(scope, kind.type.sorts, holder, "of")):
        return coercions.of_kind(scope, found, kind)
    return coercions.things(scope, kind, where)


def _doing(scope: Scope, subject: e.Expression, said: s.Doing) -> e.Expression:
    action = said.action
    if said.helper and said.helper.name.startswith("can"):
        inner = filters.about(scope, coercions.players(subject, said))
        return e.Can(TRUTH, calls.action(inner.inner(pricing="option", focus=None), action))
    relations = [meaning.name for meaning in action.verb.meanings if meaning.category == "relation"]
    if not relations or action != s.Action(action.verb, action.object) or not action.object:
        hint = f"write `can {action.verb.text} ...`, or test a phrase alone after `if` or `unless`"
        raise mistake("misplaced-word", f'"{action.verb.text}" is not a test here', said, hint)

    def related(other: e.Expression) -> e.Expression:
        for relation in relations:
            if use := meanings.term_use(scope, relation, (subject, other), said):
                return coercions.truth(use, said)
        message = f"{describe(subject.type)} never {action.verb.text} {describe(other.type)}"
        raise mistake("wrong-type", message, said)

    other = values.value(scope, action.object)
    return _any(scope, other, related) if other.type.many else related(other)
