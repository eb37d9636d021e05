"""Nouns joined by `and` and `or`, and the words that they share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Literal

from rulewright.check.mistakes import Impossible, describe, mistake, unclear, wrong_type
from rulewright.check.nouns import coercions, kinds, phrases, values
from rulewright.check.nouns.coercions import Counted, Origin
from rulewright.check.readings.trial import LIKELY, UNLIKELY, before, bracketed, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.formats import Switch
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, Type
from rulewright.syntax import tree as s

_A_SET = "write it like `set of 1 ring and 2 keys`"

_QUALITIES = ("", "empty", "full", "neutral")  # the first is any of the pack's own


def is_bare(node: s.Value) -> bool:
    """Whether it has no number, article or owner of its own, and so shares those before it."""
    return isinstance(node, s.Phrase) and not (node.article or node.owner or node.amount)


def is_one(amount: s.Word | s.Brackets | None) -> bool:
    return isinstance(amount, s.Word) and amount.value == 1


def _last_noun(node: s.Value) -> s.Phrase | None:
    if isinstance(node, s.Quantified):
        return _last_noun(node.value)
    if isinstance(node, s.Operation):
        return _last_noun(node.right) if node.operator.name == "per" else None
    return node if isinstance(node, s.Phrase) else None


def _with_last_noun(node: s.Value, noun: s.Phrase) -> s.Value:
    if isinstance(node, s.Quantified):
        return node.but(value=_with_last_noun(node.value, noun))
    if isinstance(node, s.Operation):
        return node.but(right=_with_last_noun(node.right, noun))
    return noun


def parts(scope: Scope, node: s.Listed) -> Sequence[s.Value]:
    """In `a ring or a key in the bag`, the ring is in the bag too, if it can be."""
    *earlier, final = node.parts
    first, last = node.parts[0], _last_noun(final)
    owner = first.owner if isinstance(first, s.Phrase) else None
    shared = []
    for part in earlier:
        noun = _last_noun(part)
        is_alike = last and noun and _may_share(noun, last)
        is_alike = is_alike and (type(part) is type(final) or _is_each_again(scope, part, final))
        if last and noun and is_alike and not scope.trial.fork(LIKELY, UNLIKELY):
            filters = _shared_filters(scope, noun, last)
            part = _with_last_noun(part, noun.but(place=last.place, filters=filters))
        shared.append(part)
    return [
        part.but(owner=owner) if owner and isinstance(part, s.Phrase) and is_bare(part) else part
        for part in _all_described(scope, [*shared, final])
    ]


def _shared_filters(scope: Scope, noun: s.Phrase, last: s.Phrase) -> tuple[s.Filter, ...]:
    """In `a ring or a card that costs 3`, the ring may cost anything."""
    whereabouts = tuple(
        one for one in last.filters if isinstance(one, s.Held | s.Done | s.Afterword)
    )
    if whereabouts == last.filters or not scope.trial.is_prose:
        return last.filters
    own, final = phrases.head(noun), phrases.head(last)
    if own and final and (own.means("card") or (final.means("sort") and not own.means("sort"))):
        return whereabouts
    if _is_said_again(noun, last) and not last.describers:
        return whereabouts
    if is_bare(last):
        return last.filters
    scope.trial.assumes("the description is taken to be only of the last of these")
    return whereabouts


def _is_said_again(first: s.Value, later: s.Value) -> bool:
    """In `empty towns and towns with a gem`, each noun has a description of its own."""
    nouns = [phrases.head(one) for one in (first, later)]
    names = [{meaning.name for meaning in one.meanings} if one else set() for one in nouns]
    return bool(names[0] & names[1]) or all(one & {"player", "opponent"} for one in names)


def _all_described(scope: Scope, listed: list[s.Value]) -> Iterator[s.Value]:
    """In `an empty town or port`, the port is empty too, if it can be."""
    first, *others = listed
    noun = first.value if isinstance(first, s.Quantified) else first
    words = noun.describers if isinstance(noun, s.Phrase) else ()
    qualities = tuple(
        one for one in words if one.built_in in _QUALITIES and not one.means("choice")
    )
    yield first
    for part in others:
        is_open = qualities and isinstance(part, s.Phrase) and is_bare(part) and not part.describers
        is_open = is_open and not _is_said_again(noun, part)
        is_kept = is_open and scope.trial.keeps(Switch.ADJECTIVE_OF_THE_FIRST, *bracketed(first))
        is_shared = is_open and not is_kept and not scope.trial.fork(LIKELY, UNLIKELY)
        yield part.but(describers=qualities) if is_shared else part


def _is_each_again(scope: Scope, part: s.Value, final: s.Value) -> bool:
    """In `for each ring and each key`, the first `each` is part of the rate."""
    return isinstance(part, s.Phrase) and phrases.is_each(final) and scope.trial.is_prose


def _may_share(noun: s.Phrase, last: s.Phrase) -> bool:
    word = phrases.head(noun)
    if word and word.means("resource", "track"):
        return bool(last.filters and not last.place) and all(
            isinstance(one, s.Held | s.Done) for one in last.filters
        )
    is_common = word and word.means("sort", "general", "kind", "card", "choice", "noun")
    is_open = not phrases.is_narrowed(noun) and noun.determiner not in ("this", "that")
    is_alike = is_bare(last) or (noun.determiner == "the") == (last.determiner == "the")
    return bool(is_common and is_open and is_alike and (last.place or last.filters))


def note_a_place_for_the_last(scope: Scope, node: s.Operation) -> None:
    """`the number of rings plus the number of keys in the bag`."""
    first, last = (
        _last_noun(one.counted if isinstance(one, s.Size) else one)
        for one in (node.left, node.right)
    )
    word = phrases.head(first)
    is_open = first and is_bare(first) and not first.filters and word and word.means("kind", "sort")
    if first and is_open and last and last.place and _may_share(first, last):
        scope.trial.assumes("the place is taken to be only for the last of these")


def union(scope: Scope, found: list[e.Expression], node: s.Listed, origin: Origin) -> e.Expression:
    if {part.type.base for part in found} == {"thing", "kind"}:
        found = [coercions.things(scope, part, node, origin) for part in found]
    if len(set(found)) < len(found) and node.joiner.name == "or" and scope.trial.is_prose:
        raise mistake("idle-word", "this names the same twice", node)
    first = found[0].type
    for part, written in zip(found, node.parts, strict=True):
        if part.type.base != first.base or first.base == "truth":
            raise wrong_type(f"like the first, {describe(first.one)}", part.type, written)
    sorts = tuple(dict.fromkeys(sort for part in found for sort in part.type.sorts))
    movable = scope.symbols.in_category("piece", "card")
    if len({sort in movable for sort in sorts}) > 1:
        if scope.trial.is_prose:
            raise wrong_type(f"like the first, {describe(first.one)}", found[-1].type, node)
        scope.trial.only_as_a_last_resort()  # pieces are seldom listed with places or players
    joiner: Literal["and", "or"] = "and" if node.joiner.name == "and" else "or"
    return e.Union(Type(first.base, sorts, many=True), tuple(found), joiner)


def one_amount(
    scope: Scope, node: s.Listed, origin: Origin, source: e.Expression | None
) -> Counted:
    """`1 grain or wine`."""
    found = [values.counted(scope, part, origin, source) for part in parts(scope, node)]
    if any(part.number for part in found[1:]):
        hint = "write `choose:` with one option a line"
        raise mistake("misplaced-word", "these are different amounts", node, hint)
    return Counted(union(scope, [part.what for part in found], node, origin), found[0].number)


def repeated(node: s.Listed) -> s.Listed | None:
    """`2 wood or 2 wool` for `2 wood or wool`. None unless the later nouns share a number."""
    first, *rest = node.parts
    bound, counted = (first.word, first.value) if isinstance(first, s.Quantified) else (None, first)
    if not isinstance(counted, s.Phrase) or not all(map(is_bare, rest)):
        return None
    if not counted.amount and not bound:
        return None
    each = (part.but(amount=counted.amount) for part in rest if isinstance(part, s.Phrase))
    return node.but(parts=(first, *(s.Quantified(bound, p) if bound else p for p in each)))


def shares_a_quantifier(node: s.Listed) -> bool:
    return isinstance(node.parts[0], s.Quantified) and all(map(is_bare, node.parts[1:]))


def under_one_quantifier(node: s.Listed) -> s.Value:
    """`all rings or keys` is about all of them."""
    first, *rest = node.parts
    if not isinstance(first, s.Quantified):
        return node
    return first.but(value=node.but(parts=(first.value, *rest)))


def means_one_kind(scope: Scope, node: s.Listed) -> bool:
    """`2 wood or wool` may be two of one kind, or any two."""
    first = node.parts[0]
    noun = first.value if isinstance(first, s.Quantified) else first
    amount = noun.amount if isinstance(noun, s.Phrase) else None
    is_exact = isinstance(first, s.Quantified) and first.word.name == "exactly"
    is_plain = is_one(amount) and not (is_exact and scope.trial.is_prose)
    if node.joiner.name != "or" or amount is None or is_plain or not repeated(node):
        return False
    number = scope.trial.sentence.between(s.extent(first)[0], s.extent(amount)[1])
    of_one = spelt([before(part, number) for part in node.parts[1:]])
    return bool(scope.trial.fork(spelt([instead_of(node.joiner, "and/or")]), of_one))


def is_in_total(scope: Scope, node: s.Listed) -> bool:
    """To have `4 wood and stone` may be to have 4 of each, or 4 in all."""
    first = node.parts[0]
    noun = first.value if isinstance(first, s.Quantified) else first
    if not isinstance(noun, s.Phrase) or not noun.amount or is_one(noun.amount):
        return False
    number = scope.trial.sentence.between(s.extent(first)[0], s.extent(noun.head)[0])
    of_each = spelt([before(part, number) for part in node.parts[1:]])
    return bool(scope.trial.fork(of_each, spelt([instead_of(node.joiner, "and/or")])))


def each_with_a_number(scope: Scope, node: s.Listed) -> s.Listed:
    """`2 wood and wool` may be two of each, or only one wool."""
    each, (first, *rest) = repeated(node), node.parts
    if each and isinstance(first, s.Quantified) and first.word.name == "up to":
        bound = scope.trial.sentence.between(
            s.extent(first)[0], s.extent(phrases.head(first.value) or first)[0]
        )
        if scope.trial.is_prose:
            message = (
                "this is taken to allow that many of each; for that many in all, write `and/or`"
            )
            scope.trial.assumes(message, *(before(part, bound) for part in rest))
    if not each or not isinstance(first, s.Phrase) or not first.amount or is_one(first.amount):
        return each or node
    numbers = ("1", scope.trial.text(first.amount))
    if scope.trial.fork(*(spelt([before(part, number) for part in rest]) for number in numbers)):
        return each
    one = s.Word("NUMBER", "1", 0, 0, "1", value=1)
    return node.but(parts=(first, *(part.but(amount=one) for part in rest)))


def counted_together(scope: Scope, node: s.Listed) -> e.Expression:
    """`for each ring or key` counts both. With `and`, it may also count pairs."""
    first, *rest = node.parts
    if not all(map(is_bare, rest)) or not isinstance(first, s.Phrase) or first.amount:
        raise Impossible
    if node.joiner.name == "and" and any(isinstance(one, s.Comparison) for one in s.nodes(first)):
        raise unclear("this may be compared with, or counted", rest[0], "say `more ...` again")
    if node.joiner.name == "and" and scope.trial.is_prose and _ends_in_a_holding(first):
        hint = "write `who does not have both ...`, or count each by itself"
        raise unclear("this may be part of the description, or counted", rest[0], hint)
    if node.joiner.name == "and":
        either, pairs = [instead_of(node.joiner, "or")], [before(node, "set of")]
        if scope.trial.fork(spelt(either), spelt(pairs)):
            return sets(scope, node)
    bare = node.but(parts=tuple(one.but(quantified=True) for one in node.parts))
    counts = [values.number(scope, part) for part in parts(scope, bare)]
    things = [one.source for one in counts if isinstance(one, e.Aggregate)]
    if len(things) < len(counts):
        return e.Aggregate(NUMBER, "total", e.Union(NUMBERS, tuple(counts), "and"))
    return union(scope, things, node, "owned")


def _ends_in_a_holding(noun: s.Phrase) -> bool:
    return any(isinstance(one, s.With | s.That) for one in noun.filters[-1:])


def sets(scope: Scope, members: s.Value) -> e.Expression:
    """How many times over the members are all there."""
    scope = scope.inner(wanted="to have")
    if kinds.is_of_each(members):
        each_kind = tuple(kinds.of_each(scope, members))
        members = s.Listed(each_kind, next(s.words(members)).standing_for("and"))
    is_a_list = isinstance(members, s.Listed) and members.joiner.name == "and"
    times = []
    for member in (
        parts(scope, members) if is_a_list and isinstance(members, s.Listed) else [members]
    ):
        what, each = values.counted(scope, member, "owned")
        if not is_a_list and each == values.ONE:
            raise Impossible
        if not is_a_list and (
            not each or (what.type == what.type.several and what.type.base == "kind")
        ):
            raise mistake("wrong-shape", "this does not say what makes a set", members, _A_SET)
        held = coercions.number(scope, what, member)
        values.expect_at_least(1, each, member)
        times.append(
            e.Operation(NUMBER, "divided by", held, each) if each and each != values.ONE else held
        )
    return (
        e.Aggregate(NUMBER, "lowest", e.Union(NUMBERS, tuple(times), "and"))
        if is_a_list
        else times[0]
    )
