"""Tests: `is`, `has`, `there is`, `can`, relations, and `and`, `or` and `not` between them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.check import coercions, filters, nouns, sentences, values, words
from rulewright.check.mistakes import describe, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.language import syntax as s
from rulewright.limits import LARGEST_SUBJECT
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TEXT, TRUTH
from rulewright.model.walk import is_larger_than

_BOUNDS: dict[str, Any] = {
    "at least": ">=",
    "at most": "<=",
    "up to": "<=",
    "more than": ">",
    "less than": "<",
    "exactly": "==",
}
_OPPOSITES: dict[str, Any] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def is_test(node: s.Node) -> bool:
    if isinstance(node, s.Joined):
        return any(is_test(part) for part in node.parts)
    return isinstance(node, s.Claim | s.Negation)


def negate(test: e.Expression) -> e.Expression:
    if isinstance(test, e.Compare) and not test.holder:
        return e.Compare(TRUTH, _OPPOSITES[test.operator], test.left, test.right)
    return test.operand if isinstance(test, e.Not) else e.Not(TRUTH, test)


def conjunction(tests: list[e.Expression]) -> e.Expression | None:
    return e.Logic(TRUTH, "and", tuple(tests)) if len(tests) > 1 else next(iter(tests), None)


def test(scope: Scope, node: s.Node) -> e.Expression:
    match node:
        case s.Negation():
            return negate(test(scope, node.operand))
        case s.Joined():
            parts = [test(scope, part) for part in _with_shared_predicates(node)]
            joiner: Any = node.joiner
            return e.Logic(TRUTH, joiner, tuple(parts)) if len(parts) > 1 else parts[0]
        case s.Claim(subject=None, predicate=s.Predicate(operand=operand)) if operand:
            return _amount_test(scope, operand, None)
        case s.Claim(subject=subject) if subject:
            return _claim(scope, subject, node.predicate)
    return coercions.truth(values.value(scope, node), node.span)


def _with_shared_predicates(node: s.Joined) -> list[s.Node]:
    """`it is a ring or a key`: a bare noun after a claim is another object of its verb."""
    parts: list[s.Node] = []
    for part in node.parts:
        last = parts[-1] if parts else None
        flag = isinstance(part, s.Phrase) and isinstance(part.chain.atoms[-1], s.Formula)
        if not isinstance(last, s.Claim) or not last.predicate.operand or flag or is_test(part):
            parts.append(part)
        elif last.predicate.form == "is" and isinstance(
            last.predicate.operand, s.Phrase | s.Joined
        ):
            listed = s.Joined(node.joiner, (last.predicate.operand, part), node.span)
            parts[-1] = last._replace(predicate=last.predicate._replace(operand=listed))
        else:
            parts.append(last._replace(predicate=last.predicate._replace(operand=part)))
    return parts


def _claim(scope: Scope, written: s.Node, said: s.Predicate) -> e.Expression:
    quantifier = ""
    if isinstance(written, s.Quantified) and written.quantifier in ("each", "all", "no"):
        quantifier, written = written.quantifier, written.value
    word = nouns.only_word(written)
    if word and word.built_in == "nobody":
        subject, quantifier = coercions.of_sorts(scope, ("player",), "any"), "no"
    else:
        subject = values.value(scope, written)
    if is_larger_than(subject, LARGEST_SUBJECT):
        message = "the tests inside this multiply too often"
        raise mistake("effect-too-large", message, written.span, "name a part of it with `let`")
    if word and word.name == "everyone":
        quantifier = "each"
    if not quantifier:
        return predicate(scope, subject, said)
    things = coercions.several(coercions.things(scope, subject, written.span))
    if quantifier != "no":
        said = said._replace(negated=not said.negated)
    against = coercions.keep(scope, things, "that", lambda one: predicate(scope, one, said))
    return e.Not(TRUTH, e.Exists(TRUTH, against))


def predicate(
    scope: Scope, subject: e.Expression, said: s.Predicate, numbers_of: Scope | None = None
) -> e.Expression:
    """Of several subjects, it holds if it holds of any."""
    operand = said.operand
    if said.form == "is" and operand and _is_comparison(scope, subject, operand):
        left = coercions.number(numbers_of or scope, subject, said.span)
        operator, operand = _bound(operand, "==")
        result: e.Expression = e.Compare(TRUTH, operator, left, values.number(scope, operand))
    elif (
        said.form == "has"
        and operand
        and subject.type.many
        and not coercions.is_player(subject.type)
        and not _can_hold(scope, subject, operand)
    ):
        result = _being(scope, values.value(scope, operand, "any"), subject, operand.span)
    elif subject.type.many:
        return _any(scope, subject, lambda one: predicate(scope, one, said))
    elif said.comparison:
        result = filters.with_test(scope, subject, said.comparison)
    elif said.action:
        result = _doing(scope, subject, said, said.action)
    else:
        assert operand
        result = {"is": _is, "in": _is_in, "has": having}[said.form](scope, subject, operand)
    return negate(result) if said.negated else result


def _can_hold(scope: Scope, subject: e.Expression, operand: s.Node) -> bool:
    """`spaces have a token` is about what they hold; `the ends include North` is not."""
    word = nouns.head(operand)
    return bool(
        word and words.attribute(scope, subject, word) and not words.local(scope, word, True)
    )


def _any(
    scope: Scope, things: e.Expression, holds: Callable[[e.Expression], e.Expression]
) -> e.Expression:
    return e.Exists(TRUTH, coercions.keep(scope, things, "that", holds))


def _is_comparison(scope: Scope, subject: e.Expression, operand: s.Node) -> bool:
    if isinstance(operand, s.Quantified):
        return operand.quantifier in _BOUNDS
    if isinstance(operand, s.Joined):
        return False
    literal = isinstance(operand, s.Phrase) and isinstance(operand.chain.atoms[-1], s.Literal)
    return subject.type == NUMBER or (literal and subject.type.base in ("thing", "kind"))


def _bound(node: s.Node, default: str) -> tuple[Any, s.Node]:
    if isinstance(node, s.Quantified) and node.quantifier in _BOUNDS:
        return _BOUNDS[node.quantifier], node.value
    return default, node


def _is(scope: Scope, subject: e.Expression, operand: s.Node) -> e.Expression:
    if isinstance(operand, s.Joined):
        joiner: Any = operand.joiner
        parts = tuple(
            predicate(scope, subject, s.Predicate("is", False, p.span, p)) for p in operand.parts
        )
        return e.Logic(TRUTH, joiner, parts)
    word = nouns.only_word(operand)
    if word and word.built_in == "in use" and isinstance(subject, e.InUse):
        return subject
    if word and subject.type == TEXT and (choice := word.means("choice")):
        return e.Compare(TRUTH, "==", subject, e.Constant(TEXT, choice.name))
    if word and not word.article and subject.type.base in ("thing", "kind"):
        thing = coercions.located(scope, subject, word.span) if word.built_in else subject
        if thing.type.many:
            return _any(scope, thing, lambda one: _is(scope, one, operand))
        if described := words.adjective(scope, word, thing):
            return described
    return _being(scope, subject, values.value(scope, operand, "any"), operand.span)


def _being(scope: Scope, left: e.Expression, right: e.Expression, span: Span) -> e.Expression:
    if left.type.many:
        return _any(scope, left, lambda one: _being(scope, one, right, span))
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
        raise mistake("wrong-type", message, span)
    if left.type.base == "thing" and right.type.base == "kind":
        return e.Relation(TRUTH, "kind", left, right)
    if left.type.base == "kind" and right.type.base == "thing":
        right = coercions.kinds_of(scope, right)
    if right.type.many:
        return e.Relation(TRUTH, "among", left, right)
    if left.type.base in ("thing", "kind"):
        return e.Relation(TRUTH, "same", left, right)
    return e.Compare(TRUTH, "==", left, right)


def _is_in(scope: Scope, subject: e.Expression, operand: s.Node) -> e.Expression:
    word = nouns.only_word(operand)
    if word and word.means("choice") and (described := words.adjective(scope, word, subject)):
        return described
    thing = coercions.one(coercions.located(scope, subject, operand.span), operand.span)
    place = coercions.located(scope, values.value(scope, operand), operand.span)
    possible = {*place.type.sorts, *scope.symbols.inside(place.type.sorts)}
    if not possible & {*thing.type.sorts, "supply", "player"}:
        message = f"{describe(thing.type)} is never in {describe(place.type.one)}"
        raise mistake("wrong-type", message, operand.span)
    return values.lies_in(scope, thing, place)


def having(scope: Scope, holder: e.Expression, had: s.Node) -> e.Expression:
    if holder.type.base not in ("thing", "kind"):
        raise wrong_type("a player or a thing", holder.type, had.span)
    return _amount_test(filters.about(scope, holder), had, holder)


def _amount_test(scope: Scope, had: s.Node, holder: e.Expression | None) -> e.Expression:
    """`a gem`, `no gems`, `2 gems` (at least), `at most 2 gems`."""
    none = isinstance(had, s.Quantified) and had.quantifier == "no"
    operator, node = _bound(had.value if none and isinstance(had, s.Quantified) else had, ">=")
    counted = values.counted(scope, node, "owned")
    what = counted.what
    if what.type.base == "kind" and (counted.count or not isinstance(what, e.Attribute | e.Filter)):
        what = _pieces_had(scope, what, holder, node.span)
    if counted.count or what.type == NUMBER or operator != ">=":
        held, wanted = (
            coercions.number(scope, one, node.span) for one in (what, counted.count or values.ONE)
        )
        result: e.Expression = e.Compare(TRUTH, operator, held, wanted, holder)
    elif what.type.base not in ("thing", "kind"):
        raise wrong_type("something to have", what.type, node.span)
    elif holder and not what.type.many and isinstance(what, e.Local | e.Named):
        result = e.Relation(TRUTH, "inside", what, holder)
    else:
        result = e.Exists(TRUTH, what, holder)
    return e.Not(TRUTH, result) if none else result


def _pieces_had(
    scope: Scope, kind: e.Expression, holder: e.Expression | None, span: Span
) -> e.Expression:
    if holder and (found := words.contents(scope, kind.type.sorts, holder, "of")):
        return coercions.of_kind(scope, found, kind)
    return coercions.things(scope, kind, span)


def _doing(
    scope: Scope, subject: e.Expression, said: s.Predicate, action: s.Action
) -> e.Expression:
    if said.form == "can":
        inner = scope.inner(subject=coercions.players(subject, said.span), pricing=True, focus=None)
        return e.Can(TRUTH, sentences.sentence(inner, s.Sentence(None, (), action, said.span)))
    relations = [meaning.name for meaning in action.verb.meanings if meaning.category == "relation"]
    if not relations or [preposition for preposition, _ in action.arguments] != [""]:
        hint = f"write `can {action.verb.text} ...`, or test a phrase alone after `if` or `unless`"
        raise mistake("misplaced-word", f'"{action.verb.text}" is not a test here', said.span, hint)

    def related(other: e.Expression) -> e.Expression:
        for relation in relations:
            if use := words.term_use(scope, relation, (subject, other), said.span):
                return coercions.truth(use, said.span)
        message = f"{describe(subject.type)} never {action.verb.text} {describe(other.type)}"
        raise mistake("wrong-type", message, said.span)

    other = values.value(scope, action.arguments[0][1])
    return _any(scope, other, related) if other.type.many else related(other)
