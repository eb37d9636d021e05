"""Makes the tree as Lark reduces."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.syntax import tree as s


def _as_any(value: Any) -> Any:
    """After `each`, `no` or `per`, a noun means any of its sort, though one may have that name."""
    match value:
        case s.Phrase():
            return value.but(quantified=True)
        case s.Operation():
            return value.but(left=_as_any(value.left))
        case s.Listed():
            return value.but(parts=tuple(map(_as_any, value.parts)))
    return value


def _parts_and_joiner(children: tuple[Any, ...]) -> tuple[tuple[Any, ...], s.Word]:
    """Commas are not among the children, so a joiner does not follow every part."""
    joiners = [child for child in children if _is_joiner(child)]
    return tuple(child for child in children if not _is_joiner(child)), joiners[-1]


def _is_joiner(child: Any) -> bool:
    return isinstance(child, s.Word) and child.value is None


class Builder:
    """Lark asks this for each rule by name: a function below, or else the node of that name."""

    def __getattr__(self, rule: str) -> Callable[[list[Any]], Any]:
        make = globals().get(rule) or getattr(s, rule.title().replace("_", ""), None)
        if make is None or not rule.islower() or rule.startswith("_"):
            raise AttributeError(rule)
        return lambda children: make(*children)


# Sentences


def clause_below(subject: s.Value, secretly: s.Word | None, below: s.Below) -> s.Clause:
    return s.Clause(subject, s.Modified(secretly, below) if secretly else below)


def led_below(opener: s.Opener, below: s.Below) -> s.Led:
    return s.Led(opener, None, below)


def for_each(word: s.Word, things: s.Value, *rest: Any) -> s.ForEach:
    return s.ForEach(word, _as_any(things), *rest)


def trigger(word: s.Word, who: s.Value | None, *rest: Any) -> s.Trigger:
    return s.Trigger(word, who, rest[:-1], rest[-1])


# What is done


def either(either: s.Word | None, *children: Any) -> s.Either:
    return s.Either(*_parts_and_joiner(children), either)


def tight_either(*children: Any) -> s.Either:
    return either(None, *children)


def together(first: s.Predicate, joiner: s.Word, *rest: Any) -> s.Series:
    return s.Series(first, joiner, together(*rest) if rest[1:] else rest[0])


def action(verb: s.Word, object: s.Value | None, *arguments: Any) -> s.Action:
    if not arguments:
        return s.Action(verb, object)
    groups: dict[type, list[Any]] = {s.Link: [], s.Remark: [], s.Naming: []}
    filters: list[s.Filter] = []
    for argument in arguments:
        groups.get(type(argument), filters).append(argument)
    links, remarks, naming = map(tuple, groups.values())
    return s.Action(verb, object, links, remarks, naming, tuple(filters))


def giving(verb: s.Word, receiver: s.Value, object: s.Value, *rest: Any) -> s.Action:
    to = s.Word("PREPOSITION", "to", verb.end, verb.end)
    return action(verb, object, s.Link(to, receiver), *rest)


def rate(word: s.Word, counted: s.Value) -> s.Link:
    return s.Link(word, _as_any(counted))


# Tests


def junction(*children: Any) -> s.Junction:
    return s.Junction(*_parts_and_joiner(children))


def states(*children: Any) -> s.States:
    return s.States(*_parts_and_joiner(children))


def keys(*parts: s.Value) -> s.Keys:
    return s.Keys(parts)


# Values


def formula(content: Any, *remarks: s.Remark) -> s.Formula:
    return s.Formula(content, remarks)


def alternatives(either: s.Word | None, *children: Any) -> s.Listed:
    return s.Listed(*_parts_and_joiner(children), either)


def listed(*children: Any) -> s.Listed:
    return s.Listed(*_parts_and_joiner(children))


def quantified(word: s.Word, value: s.Value) -> s.Quantified:
    is_of_some = word.text.lower().endswith(" of") or word.name == "among"
    return s.Quantified(word, value if is_of_some else _as_any(value))


def per(rate: s.Value, word: s.Word, counted: s.Value) -> s.Operation:
    return s.Operation(rate, word, _as_any(counted))


def bounded(number: s.Word, bound: s.Word) -> s.Quantified:
    return s.Quantified(bound, number)


def portion(amount: Any, word: s.Word, whole: s.Value) -> s.Value:
    if isinstance(amount, s.Quantified):
        return amount.but(value=portion(amount.value, word, whole))
    return s.Portion(amount, word, whole)


# Noun phrases


def phrase(core: s.Phrase, of: s.Link | None, *rest: Any) -> s.Value:
    *narrowing, bound = rest
    if of or any(narrowing):
        place = next((one for one in narrowing if isinstance(one, s.Link)), None)
        filters = tuple(one for one in narrowing if one and one is not place)
        core = core.but(of=of, place=place, filters=filters)
    amount: Any = core.amount
    whole: s.Value = core
    if isinstance(amount, s.Quantified):  # `3 or more coins` is `at least 3 coins`
        whole = amount.but(value=counted(amount.value, core))
    return s.Quantified(bound, whole) if bound else whole


def bare(*parts: Any) -> s.Phrase:
    return s.Phrase(parts[-1], describers=parts[:-1])


def selected(determiner: Any, selector: s.Word, amount: Any, rest: s.Phrase) -> s.Phrase:
    rest = rest.but(amount=amount, describers=(selector, *rest.describers))
    return determined(determiner, rest) if determiner else rest


def owner(who: s.Word | s.Phrase, ending: s.Word | None = None) -> s.Owner:
    return s.Owner(s.Phrase(who) if isinstance(who, s.Word) else who, ending)


def determined(determiner: s.Word | s.Owner, rest: s.Phrase) -> s.Phrase:
    if isinstance(determiner, s.Owner):
        return rest.but(owner=determiner)
    return rest.but(article=determiner)


def counted(amount: Any, rest: s.Phrase) -> s.Phrase:
    return rest.but(amount=amount)


def determined_counted(determiner: Any, amount: Any, rest: s.Phrase) -> s.Phrase:
    return determined(determiner, counted(amount, rest))
