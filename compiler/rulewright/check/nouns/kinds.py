"""Counting kinds: `different goods`, `3 goods of the same kind`, `1 of each good`."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.check.mechanisms import kept
from rulewright.check.mistakes import mistake, unclear, wrong_type
from rulewright.check.nouns import cards, coercions, lists, meanings, phrases, plainer, references
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS, TEXT, TRUTH
from rulewright.syntax import tree as s
from rulewright.syntax.vocabulary import Meaning

_COLOURS = {
    *("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown"),
    *("black", "grey", "gray", "white", "gold", "silver"),
}


def are_colours(scope: Scope, noun: s.Word) -> bool:
    """Whether these are nobody's pieces, of kinds such as red and blue."""
    sorts = meanings.sorts_of(scope, noun)
    names = [one.name for one in _kinds(scope, sorts)]
    is_by_colour = names and all(_COLOURS.intersection(name.split()) for name in names)
    return bool(is_by_colour) and not any(scope.symbols.sorts[one].per_player for one in sorts)


def _kinds(scope: Scope, sorts: tuple[str, ...]) -> Iterator[Meaning]:
    spelt = (meaning for all in scope.symbols.vocabulary.words.values() for meaning in all)
    return (one for one in spelt if one.category == "kind" and one.sort in sorts)


def different(scope: Scope, value: e.Expression, node: s.Phrase) -> e.Expression:
    """One for each kind among some things, or for each value of a field that they have."""
    if isinstance(value, e.Every) and value.type.base == "kind":
        value = coercions.of_sorts(scope, value.type.sorts, "owned")
    if value.type.base == "thing":
        expect_several_kinds(scope, value, node)
        return coercions.kinds_of(scope, coercions.several(value))
    if (value.type.base == "kind" and value.type.many) or isinstance(value, e.Aggregate):
        return value
    if isinstance(value, e.Each) and value.type.base == "text":
        return _choices_among(scope, value)
    raise wrong_type("things of several kinds", value.type, node)


def expect_several_kinds(scope: Scope, things: e.Expression, node: s.Phrase) -> None:
    """Cubes that are wood or brick only by where they lie are all of one kind."""
    sorts = things.type.sorts
    is_plain = {*sorts} <= {*scope.symbols.in_category("piece")} and not sorts[1:]
    if is_plain and not any(_kinds(scope, sorts)) and scope.trial.is_prose:
        hint = "test each by itself, like `Gain 1 ... if you have ...`"
        raise unclear("these pieces are all of one kind", node, hint)


def _choices_among(scope: Scope, fields: e.Each) -> e.Expression:
    assert isinstance(fields.value, e.Attribute)
    sorts = (scope.symbols.sorts[name] for name in fields.source.type.sorts)
    declared = (sort.fields.get(fields.value.name) for sort in sorts)
    found = []
    for choice in dict.fromkeys(one for field in declared if field for one in field.choices):
        test = e.Compare(TRUTH, "==", fields.value, e.Constant(TEXT, choice))
        some = e.Filter(fields.source.type, fields.source, fields.variable, test, "adjective")
        both = (e.Aggregate(NUMBER, "count", some), e.Constant(NUMBER, 1))
        found.append(e.Aggregate(NUMBER, "lowest", e.Union(NUMBERS, both)))
    return e.Aggregate(NUMBER, "total", e.Union(NUMBERS, tuple(found), "and"))


def most_alike(scope: Scope, things: e.Expression) -> e.Expression:
    """How many there are of the commonest kind."""
    kinds = coercions.kinds_of(scope, things)
    kind = scope.variable("kind", kinds.type.one)
    count = e.Aggregate(NUMBER, "count", coercions.of_kind(scope, things, kind))
    return e.Aggregate(NUMBER, "highest", e.Each(NUMBERS, kinds, kind.variable, count))


def narrowed_to_that(scope: Scope, things: e.Expression, said: s.Afterword) -> e.Expression:
    kind = kept.recalled(scope, things.type.sorts, True, said) or references.that_kind(scope, said)
    if set(kind.type.sorts).isdisjoint(things.type.sorts):
        scope.trial.refuse(mistake("unknown-name", "nothing before this says which kind", said))
    return coercions.of_kind(scope, things, kind)


def like_the_last(node: s.Phrase) -> s.Phrase:
    """One thing cannot be alike by itself: `a gem of the same kind` is `a gem of that kind`."""
    if not lists.is_one(node.amount) and (node.amount or node.determiner not in ("a", "another")):
        return node
    said, (word, rest) = cards.afterword(node, "alike"), plainer.take(node, "identical")
    if not (word := word or (said and said.word)):
        return node
    kept = tuple(one for one in node.filters if one is not said)
    article = node.article and node.article.but(name="a")
    return rest.but(article=article, filters=(*kept, s.Afterword(word.but(name="of that kind"))))


def is_of_each(node: s.Value) -> bool:
    """`2 of each good`, `every kind of good`."""
    if isinstance(node, s.Phrase):
        return bool(cards.afterword(node, "of each kind"))
    whole = node.whole if isinstance(node, s.Portion) else node
    if not isinstance(whole, s.Quantified) or not isinstance(whole.value, s.Phrase):
        return False
    word = phrases.head(whole)
    is_of_kinds = bool(word and word.built_in == "kind")
    if whole.word.name == "all":
        return is_of_kinds
    return whole.word.name == "each" and (isinstance(node, s.Portion) or is_of_kinds)


def of_each(scope: Scope, node: s.Value) -> Iterator[s.Phrase]:
    if isinstance(node, s.Phrase):  # `1 good of each kind`
        first = next(s.words(node))
        each = s.Quantified(
            first.standing_for("each"), node.but(amount=None, filters=node.filters[:-1])
        )
        node = s.Portion(node.amount, first, each) if node.amount else each
    whole = node.whole if isinstance(node, s.Portion) else node
    assert isinstance(whole, s.Quantified) and isinstance(whole.value, s.Phrase)
    noun = whole.value
    if noun.of and isinstance(noun.head, s.Word) and noun.head.built_in == "kind":
        word = phrases.only_word(noun.of.value)
        if phrases.is_narrowed(noun.but(of=None)) or noun.owner:
            hint = "write it like `For each kind of good you have, gain 1 of that kind.`"
            scope.trial.refuse(mistake("wrong-shape", "this would be of every kind", whole, hint))
    else:
        word = phrases.only_word(noun)
    sorts = meanings.sorts_of(scope, word) if word else ()
    kinds = {one.name: one for one in _kinds(scope, sorts)}
    if word is None or not kinds or cards.sorts_named(scope, noun):
        hint = "write it like `1 of each good`, for a sort of piece that has `kinds`"
        raise mistake("wrong-shape", "this has no kinds to take one each of", whole, hint)
    amount = node.amount if isinstance(node, s.Portion) else word.but(value=1, text="1")
    for name, kind in kinds.items():
        yield s.Phrase(word.but(name=name, meanings=(kind,)), amount=amount)
