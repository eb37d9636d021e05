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


def afterthought(said: s.Remark | s.Opener) -> s.Remark | s.Opener:
    return said


def _implied(name: str, tag: str, beside: s.Tree) -> s.Word:
    _, end = s.extent(beside)
    return s.Word(tag, name, end, end, name).standing_for(name)


def moment_by_period(word: s.Word, which: s.Word | None, period: s.Word, edge: s.Word) -> s.Moment:
    return s.Moment(edge, which, period, word)


def up_to_often(up_to: s.Word, times: s.Word, word: s.Word) -> s.Often:
    return s.Often(times, word, up_to)


def at_will(word: s.Word) -> s.Often:
    return s.Often(None, word, word)


def within(lifetime: s.Lifetime) -> s.Lifetime:
    return lifetime


def awarded(ranks: s.Word, measure: s.Value, verb: s.Word, *rest: Any) -> s.Action:
    """`the players with the 1st and 2nd most votes gain 5 and 3 points`."""
    *prizes, unit = (one for one in rest if isinstance(one, s.Word))
    is_plain = verb.built_in in ("gain", "get") and len(prizes) == int(ranks.name)
    amounts = prizes[0].but(end=prizes[-1].end, value=tuple(one.value for one in prizes))
    by = s.Link(ranks.standing_for("by"), measure)
    remarks = (one for one in rest if isinstance(one, s.Remark))
    award = verb.standing_for("award") if is_plain else verb  # which is refused
    return action(award, s.Phrase(unit, amount=amounts), by, *remarks)


def for_each(word: s.Word, things: s.Value, *rest: Any) -> s.ForEach:
    return s.ForEach(word, _as_any(things), *rest)


def trigger(word: s.Word, early: Any, who: Any, would: Any, *rest: Any) -> s.Trigger:
    *events, late, once = rest
    if early and late:
        events.append(s.Action(late.period))  # which is refused
    return s.Trigger(word, who, would, tuple(events), early or late, once)


# What is done


def either(either: s.Word | None, *children: Any) -> s.Either:
    return s.Either(*_parts_and_joiner(children), either)


def tight_either(*children: Any) -> s.Either:
    return either(None, *children)


def priced_below(price: s.Predicate, colon: s.Word) -> s.Purchase:
    return s.Purchase(price, colon, s.Below(colon))


def paid_by(goods: s.Predicate, word: s.Word, price: s.Predicate) -> s.Purchase:
    return s.Purchase(price, word, goods)


def gapped(first: s.Predicate, joiner: s.Word, object: s.Value, *arguments: Any) -> s.Predicate:
    """`put one on the deck and the rest under it` has its verb only once."""
    *_, verb = (joiner, *(one.verb for one in s.nodes(first) if isinstance(one, s.Action)))
    verb = verb.but(type="AND_DITTO", start=joiner.end, end=joiner.end)
    again = action(verb, object, *arguments)
    return (
        s.Either((first, again), joiner) if joiner.name == "or" else s.Series(first, joiner, again)
    )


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
    return action(verb, object, s.Link(_implied("to", "PREPOSITION", verb), receiver), *rest)


def raising(verb: s.Word, object: s.Value, way: s.Word | None, by: s.Value, *rest: Any) -> s.Action:
    amount = s.Link(_implied("by", "PREPOSITION", object), by)
    return action(verb, object, amount, *([s.Remark(way)] if way else []), *rest)


def on_a_tie(rule: s.Word, done: s.Word | s.Action | None) -> s.Remark:
    return s.Remark(rule, done if isinstance(done, s.Action) else None)


def rate(word: s.Word, counted: s.Value) -> s.Link:
    return s.Link(word, _as_any(counted))


# Tests


def junction(*children: Any) -> s.Junction:
    return s.Junction(*_parts_and_joiner(children))


def states(*children: Any) -> s.States:
    return s.States(*_parts_and_joiner(children))


def outpacing(word: s.Word, rival: s.Value, track: s.Value) -> s.Having:
    return s.Having(None, word, s.Comparison(word, track, rival, None))


def at_space(word: s.Word, space: s.Value, track: s.Value) -> s.Having:
    least = word.name == "reached" and not isinstance(space, s.Quantified)
    reached = s.Quantified(word.standing_for("at least"), space) if least else space
    return s.Having(None, word, s.Valued(track, reached))


def passive(manner: s.Word, verb: s.Word) -> s.Modified:
    return s.Modified(manner, s.Action(verb))


def is_ahead(word: s.Word, negation: s.Word | None, state: s.Having) -> s.Having:
    return state.but(negation=negation, word=word)


def that_is_ahead(state: s.Having) -> s.That:
    return s.That(state.word, state)


def comparison_of_the_same(word: s.Word, rival: s.Value, does: s.Word | None) -> s.Comparison:
    return s.Comparison(word, s.Phrase(word.standing_for("ditto")), rival, does)


def caused(word: s.Word, who: s.Value, what: s.Predicate) -> s.Caused:
    return s.Caused(word, s.Clause(who, what))


def most_of_the_same(word: s.Word) -> s.Phrase:
    describers = tuple(map(word.standing_for, word.name.split()))
    return s.Phrase(word.standing_for("ditto"), describers=describers)


def with_a_tie_note(most: s.Value, note: s.Word) -> s.Holding:
    if not isinstance(most, s.Phrase):
        return s.Valued(most, note)  # which is refused
    return most.but(describers=(_implied(note.name, "DESCRIBER", note), *most.describers))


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


def as_many(word: s.Word, unit: s.Value | None, yardstick: s.Value | s.Held) -> s.Value:
    head = yardstick.head if isinstance(yardstick, s.Phrase) else None
    is_a_player = isinstance(head, s.Word) and not head.plural and head.meanings
    if is_a_player and head.meanings[0].name.endswith(("player", "opponent", "neighbour", "you")):  # type: ignore[union-attr]
        yardstick = s.Held(yardstick, word.standing_for("has"))  # type: ignore[arg-type]
    if isinstance(yardstick, s.Held):  # as many coins as they have
        same = unit if isinstance(unit, s.Phrase) else s.Phrase(word.standing_for("ditto"))
        yardstick = there_are(word, same.but(filters=(*same.filters, yardstick)))
    amount = yardstick if word.name == "as many" else s.Scaled(word, yardstick)
    return s.Operation(unit, _implied("equal to", "EQUAL_TO", word), amount) if unit else amount


def equal_amount(_: s.Word, unit: s.Value, word: s.Word, amount: s.Value) -> s.Operation:
    return s.Operation(unit, word, amount)


def had(holder: s.Value, word: s.Word, things: s.Value | None) -> s.Value | s.Held:
    if isinstance(holder, s.Phrase) and things is None:
        return s.Held(holder, word)
    if not isinstance(holder, s.Phrase) or not isinstance(things, s.Phrase):
        return s.Quantified(word, holder)  # which is refused
    return there_are(word, things.but(filters=(*things.filters, s.Held(holder, word))))


def there_are(word: s.Word, things: s.Value) -> s.Size:
    return s.Size(None, word, things)


def done_by(doer: Any, verb: s.Word) -> s.Phrase:
    return s.Phrase(_implied("that many", "PROPER_NOUN", verb), filters=(s.Done(doer, verb),))


def difference(word: s.Word, left: s.Value, right: s.Value) -> s.Operation:
    return s.Operation(left, word, right)


def offset(by: s.Value, word: s.Word, base: s.Value) -> s.Operation:
    """`2 more than its cost` is `its cost plus 2`."""
    return s.Operation(base, word, by)


def rolled(face: s.Value, joiner: s.Word | None, other: s.Word | None, word: s.Word) -> s.Phrase:
    """`5 or 6 rolled` is `die showing 5 or 6`."""
    faces = s.Listed((face, other), joiner) if joiner and other else face
    return s.Phrase(word.standing_for("die"), filters=(s.With(word.but(name="showing"), faces),))


def whichever(*children: Any) -> s.Value:
    *ways, last, word = children
    return s.Operation(whichever(*ways, word) if ways[1:] else ways[0], word, last)


def best_of(word: s.Word, *ways: s.Value) -> s.Value:
    return whichever(*ways, word)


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
