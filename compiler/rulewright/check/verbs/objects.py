"""What a verb moves, when several things are named: `2 coins and 1 gem`, `a ring or a key`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from rulewright.check import yaml_values
from rulewright.check.mistakes import Impossible, mistake, unclear
from rulewright.check.nouns import (
    cards,
    coercions,
    deeds,
    kinds,
    lists,
    meanings,
    omissions,
    phrases,
    plainer,
    values,
)
from rulewright.check.readings.trial import before, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Type
from rulewright.syntax import tree as s

_SHARE = re.compile(r"\b((half|a third|a quarter)( of)? (your|their)) \w+ (,|and)")


def parts(scope: Scope, arguments: Arguments, written: s.Value) -> list[s.Value]:
    """Each amount that the action moves. A rate at the end of the sentence goes with every one."""
    found = list(_together(scope, written))
    found = _narrowest_first(found)
    for part in found:
        _expect_no_part_of_each(scope, part)
    if rate := arguments.rate():
        is_of_the_last = any(_is_more(scope, part) for part in found[1:])
        if any(map(_has_a_rate, found)) or is_of_the_last:
            raise Impossible
        return [_rated(part, *rate) for part in found]
    return found


def _expect_no_part_of_each(scope: Scope, part: s.Value) -> None:
    """`half of their gems in each town` would be half of them all."""
    is_all_but = isinstance(part, s.Quantified) and part.word.name == "all but"
    if is_all_but or isinstance(part, s.Portion | s.Scaled):
        places = (one.value for one in s.nodes(part) if isinstance(one, s.Link))
        if any(map(phrases.is_each, places)) and scope.trial.format > 1:
            hint = "write it with `from each ...`, or begin `For each ...,`"
            raise unclear("this would be so many in all, and not for each", part, hint)


def _is_more(scope: Scope, part: s.Value) -> bool:
    """In `2 gems, and 1 more for each key`, the rate is not that of the 2."""
    start, _ = s.extent(part)
    return bool({"more", "another"} & set(scope.trial.sentence.words[start : start + 2]))


def _narrowest_first(found: list[s.Value]) -> list[s.Value]:
    """In `1 good and 1 stone`, the stone must not go as the good."""
    units = [omissions.unit_of(part) for part in found]
    sorts = {one.sort for unit in units if unit and (one := unit.means("kind", "card"))}
    is_wide = [bool(unit and (one := unit.means("sort")) and one.name in sorts) for unit in units]
    return [part for _, part in sorted(zip(is_wide, found, strict=True), key=itemgetter(0))]


def _together(scope: Scope, node: s.Value) -> Iterator[s.Value]:
    node = phrases.inside_brackets(node)
    if isinstance(node, s.Listed):
        node = node.but(parts=omissions.from_neighbours(node.parts))
    if isinstance(node, s.Listed) and (node.joiner.name == "and" or _is_a_run_of_amounts(node)):
        _expect_clear_rates(node)
        _note_a_place_for_one(scope, node)
        node = lists.each_with_a_number(scope, node)
        for part in lists.parts(scope, node):
            yield from _together(scope, part)
    elif isinstance(node, s.Listed) and lists.shares_a_quantifier(node):
        yield lists.under_one_quantifier(node)
    elif isinstance(node, s.Scaled) and (unit := _unit_beyond(node.value)):
        yield s.Operation(s.Phrase(unit), node.word.standing_for("equal to"), node)
    elif isinstance(node, s.Operation) and _adds_another_thing(node):
        yield from (*_together(scope, node.left), *_together(scope, node.right))
    elif isinstance(node, s.Operation) and isinstance(phrases.inside_brackets(node.left), s.Listed):
        yield from (node.but(left=part) for part in _together(scope, node.left))
    elif (
        isinstance(node, s.Phrase)
        and node.place
        and (unit := phrases.only_word(node.place.value))
        and unit.means("resource")
    ):
        equal = node.place.word.standing_for("equal to")  # `its cost in coins`
        yield s.Operation(node.place.value, equal, node.but(place=None))
    elif (
        isinstance(node, s.Portion)
        and (of := phrases.only_word(node.whole))
        and of.built_in == "each of them"
    ):
        yield from omissions.of_each_named(scope, node)
    elif isinstance(node, s.Portion | s.Phrase) and kinds.is_of_each(node):
        yield from kinds.of_each(scope, node)
    elif isinstance(node, s.Quantified) and kinds.is_of_each(node.value):
        yield from (node.but(value=one) for one in kinds.of_each(scope, node.value))
    else:
        yield node


def _unit_beyond(node: s.Value) -> s.Word | None:
    """Of `half of their coins above 20`, which is a number of coins."""
    is_beyond = isinstance(node, s.Phrase) and any(isinstance(f, s.Beyond) for f in node.filters)
    return phrases.head(node) if is_beyond else None


def _is_a_run_of_amounts(node: s.Listed) -> bool:
    return node.joiner.text == "," and not any(map(lists.is_bare, node.parts))


def _has_a_rate(node: s.Value) -> bool:
    if isinstance(node, s.Quantified):
        return _has_a_rate(node.value)
    return isinstance(node, s.Operation) and node.operator.name in ("per", "equal to")


def _rated(node: s.Value, word: s.Word, counted: s.Value) -> s.Value:
    if isinstance(node, s.Quantified):
        return node.but(value=_rated(node.value, word, counted))
    return s.Operation(node, word, counted)


def _expect_clear_rates(node: s.Listed) -> None:
    """A noun with no number of its own goes with its neighbour, and so shares any rate."""
    for earlier, part in zip(node.parts, node.parts[1:], strict=False):
        if _has_a_rate(earlier) and (lists.is_bare(part) or phrases.is_each(part)):
            raise Impossible
        if (
            isinstance(part, s.Operation)
            and part.operator.name == "per"
            and lists.is_bare(part.left)
        ):
            raise Impossible


def _note_a_place_for_one(scope: Scope, node: s.Listed) -> None:
    """`1 coin for each ring in the bag and 2 for each key`."""
    rates = [one.right for one in node.parts if isinstance(one, s.Operation) and _has_a_rate(one)]
    nouns = [one for one in rates if isinstance(one, s.Phrase)]
    first, later = next(iter(nouns), None), nouns[1:]
    is_bare = (
        lists.is_bare(one.but(quantified=False)) and _is_a_piece(one) for one in later if one
    )
    if first and first.place and scope.trial.is_prose and any(is_bare):
        scope.trial.assumes("the place is taken to be only for the first of these")


def _unit(node: s.Value) -> s.Word | None:
    """What an amount is of, if it says."""
    if isinstance(node, s.Operation):
        return _unit(node.left)
    return phrases.head(node) if isinstance(node, s.Phrase) and node.amount else None


def _adds_another_thing(node: s.Operation) -> bool:
    """`2 coins plus 1 gem` is two amounts, and `2 coins plus 1 per gem` is one."""
    left, right = _unit(node.left), _unit(node.right)
    if node.operator.name != "plus" or not left or not right:
        return False
    return {one.name for one in left.meanings}.isdisjoint(one.name for one in right.meanings)


def alternatives(scope: Scope, action: s.Action) -> list[s.Action]:
    """`gain 2 coins or 1 gem` is a choice between two actions. Empty if it is only one."""
    node = action.object and phrases.inside_brackets(action.object)
    if not isinstance(node, s.Listed) or node.joiner.name != "or" or _is_a_run_of_amounts(node):
        return []
    node = node.but(parts=omissions.from_neighbours(node.parts))
    _expect_clear_rates(node)
    last = node.parts[-1]
    joint = last.joiner if isinstance(last, s.Listed) else getattr(last, "operator", None)
    if joint and joint.text.startswith(",") and joint.name in ("and", "plus"):
        hint = "make a sentence of what comes in any case"
        scope.trial.refuse(unclear("this may go with each option, or only the last", joint, hint))
    is_mixed = any(isinstance(one, s.Listed) for one in node.parts) and not node.either
    if is_mixed and node.joiner.text == "or" and scope.trial.is_prose:
        message = "`and` is taken to join more closely than `or`"
        scope.trial.assumes(message, instead_of(node.joiner, ", or"))
    is_open = _has_a_rate(node.parts[-1]) and not _has_a_rate(node.parts[-2]) and not node.either
    if is_open and node.joiner.text == "or" and scope.trial.is_prose:
        message = "the rate is taken to be only for the last of these"
        scope.trial.assumes(message, instead_of(node.joiner, ", or"))
    each, first = lists.repeated(node), node.parts[0]
    if each and isinstance(first, s.Quantified) and first.word.name == "all":
        one_kind = spelt([before(part, "all") for part in node.parts[1:]])
        if scope.trial.fork(spelt([instead_of(node.joiner, "and")]), one_kind):
            return [action.but(object=part) for part in each.parts]
    if lists.means_one_kind(scope, node) or (each and not all(map(_is_a_piece, node.parts))):
        node = each or node
    elif each or all(_is_a_piece(part) and not _unit(part) for part in node.parts):
        return []
    return [action.but(object=part) for part in lists.parts(scope, node)]


def _is_a_piece(node: s.Value) -> bool:
    word = phrases.head(node)
    return bool(word and not word.means("resource", "unit", "track"))


def _is_one(node: s.Value) -> bool:
    return isinstance(node, s.Phrase) and node.determiner in ("a", "any", "another")


def has_two_destinations(node: s.Value) -> bool:
    """In `put a ring in the bag and a key in the box`, the bag is not where the ring is."""
    earlier = node.parts[:-1] if isinstance(node, s.Listed) else ()
    nouns = (one.value if isinstance(one, s.Quantified) else one for one in earlier)
    return any(isinstance(one, s.Phrase) and one.place for one in nouns)


def has_two_sources(node: s.Value) -> bool:
    """In `the top card of the deck and a card from your hand`, only one is from the hand."""
    earlier = node.parts[:-1] if isinstance(node, s.Listed) else ()
    return any(isinstance(one, s.Phrase) and (one.place or one.of) for one in earlier)


def is_anothers(node: s.Tree) -> bool:
    return any(isinstance(one, s.Owner) and one.ending for one in s.nodes(node))


def any_as_all(scope: Scope, node: s.Value) -> s.Value:
    """`any card` is one, but `any gems they have` is all of them."""
    word = phrases.head(node)
    if isinstance(node, s.Quantified) and node.word.name == "among" and scope.trial.is_prose:
        is_described = isinstance(node.value, s.Phrase) and node.value.filters
        if not (is_described or scope.pricing):
            message = "this is taken to mean any number of them"
            scope.trial.assumes(message, instead_of(node.word, "any number of"))
        quantifier = "all" if is_described and not scope.pricing else "any number of"
        return node.but(word=node.word.but(name=quantifier))
    if not isinstance(node, s.Phrase) or not word or not word.plural or node.amount:
        return node
    if not node.article or node.article.name != "any" or scope.trial.format == 1:
        return node
    is_up_to_them = scope.pricing or cards.afterword(node, "of choice")
    quantifier = "any number of" if is_up_to_them else "all"
    if is_up_to_them or not (node.filters or node.describers or word.means("choice")):
        said = f"this is taken to mean {quantifier} {'them' if is_up_to_them else 'of them'}"
        scope.trial.assumes(said, instead_of(node.article, quantifier))
    rest = node.but(article=None, quantified=True)
    return s.Quantified(node.article.but(name=quantifier), rest)


def expect_no_correction(scope: Scope, node: s.Value, verb: str) -> None:
    """`Gain 5. If ..., gain only 2.` and `..., gaining at most 5` change an earlier amount."""
    if not isinstance(node, s.Quantified) or not scope.trial.is_prose:
        return
    words = scope.trial.sentence.words
    is_another_case = {"instead", "otherwise", "else", "not"} & set(words)
    earlier = [one for one in deeds.so_far(scope) if one.verb == verb]
    if node.word.text.lower() in ("only", "just") and earlier and not is_another_case:
        raise unclear("this may be instead of the earlier amount", node, "add `instead`")
    if node.word.name == "at most" and words[node.word.start - 1].endswith("ing"):
        raise Impossible
    is_to_a_size = verb == "draw" and node.word.name == "up to" and "hand" in words
    if is_to_a_size and words[node.word.end + 1 :] in ([], ["cards"]):
        scope.trial.assumes("this is taken to be so many more; for a total, write `back up to`")


def got(scope: Scope, node: s.Value, has_a_source: bool) -> tuple[str, s.Value]:
    """To get cards is to draw them, and to get -2 is to lose 2."""
    unit = omissions.unit_of(node)
    first = next(s.words(node))
    number = next((w for w in s.words(node) if w.type == "NUMBER"), first)
    if isinstance(number.value, int) and number.value < 0 and number.start == s.extent(node)[0]:
        positive = number.but(value=-number.value)
        return "lose", s.rewritten(node, lambda one: positive if one == number else one)
    is_cards = unit and unit.means("sort") and cards.sorts_named(scope, s.Phrase(unit))
    return "draw" if is_cards and not has_a_source else "gain", node


def one_more(scope: Scope, node: s.Phrase) -> s.Phrase:
    """What is newly drawn is `another` in any case."""
    assert node.article
    given_up = any(deed.verb in ("pay", "lose") for deed in deeds.so_far(scope)[-1:])
    word = phrases.head(node)
    has_kinds = word and word.means("sort") and not cards.sorts_named(scope, node)
    is_new = not phrases.is_narrowed(node) and not (given_up and has_kinds)
    return node.but(article=node.article.but(name="a")) if is_new else node


def expect_one_more(scope: Scope, node: s.Value) -> None:
    """After `Draw 2 cards`, to discard `another card` is not to discard one more."""
    amount = node.amount if isinstance(node, s.Phrase) else None
    is_another = amount and scope.trial.text(amount).lower() == "another"
    last = deeds.so_far(scope)[-1:]
    if is_another and any(one.verb in ("gain", "draw") and one.value.type.many for one in last):
        raise unclear("this does not say: other than which?", node, "do this first, or write `a`")


class Kept(NamedTuple):
    things: s.Value
    number: s.Value


def kept(node: s.Value) -> Kept | None:
    """`all but 2 coins`, `all coins except 2`, `all coins over 2`."""
    if isinstance(node, s.Quantified) and node.word.name == "all but":
        some = node.value
        if isinstance(some, s.Portion):
            return Kept(some.whole, omissions.as_value(some.amount))
        if isinstance(some, s.Phrase) and some.amount:
            return Kept(some.but(amount=None), omissions.as_value(some.amount))
        return None
    inner = (
        node.value if isinstance(node, s.Quantified) and node.word.name in ("all", "each") else node
    )
    if (
        isinstance(inner, s.Operation)
        and inner.operator.name == "except"
        and isinstance(inner.right, s.Word)
    ):
        return Kept(inner.left, inner.right)
    if isinstance(inner, s.Phrase) and not inner.amount:
        for one in inner.filters:
            if isinstance(one, s.Beyond):
                rest = tuple(other for other in inner.filters if other is not one)
                return Kept(inner.but(filters=rest), one.number)
    return None


def of_chosen_kinds(scope: Scope, arguments: Arguments, node: s.Value, verb: str) -> list[s.Value]:
    """For `2 different goods` and `2 goods of the same kind`, the kinds are chosen first."""
    noun = node.value if isinstance(node, s.Quantified) else node
    if not isinstance(noun, s.Phrase) or not isinstance(noun.head, s.Word):
        return [node]
    if (like := kinds.like_the_last(noun)) is not noun:
        return [node.but(value=like) if isinstance(node, s.Quantified) else like]
    word, rest = plainer.take(noun, "different", "identical")
    after = cards.afterword(noun, "alike", "unlike")
    said = word or (after and after.word)
    if not said:
        return [node]
    if word and word.built_in == "different" and (not noun.amount or lists.is_one(noun.amount)):
        return [rest.but(describers=(word.standing_for("other"), *rest.describers))]
    rest = rest.but(filters=tuple(one for one in rest.filters if one is not after))
    sorts, count = meanings.sorts_of(scope, noun.head), noun.amount
    if not sorts or rest.describers or cards.sorts_named(scope, noun):
        raise mistake("wrong-shape", "only plain pieces are told apart by kind here", noun)
    among: e.Expression = e.Every(Type("kind", sorts, many=True))
    links = arguments.action.links
    if verb != "gain" or links:
        among = coercions.kinds_of(
            scope, coercions.of_sorts(scope, sorts, "owned" if verb != "gain" else "any")
        )
    if said.name in ("alike", "identical"):
        is_spoken_of = any(set(one.value.type.sorts) & set(sorts) for one in scope.mentions)
        if is_spoken_of and "same" in said.text.lower():
            message = "these are taken to be like each other; if not, write `of that kind`"
            scope.trial.assumes(message, instead_of(said, "of one kind"))
        is_forced = verb != "gain" and not scope.pricing and node is noun and scope.trial.is_prose
        if is_forced and count and not lists.is_one(count):
            scope.trial.assumes("a kind of which there are too few is taken to be a choice too")
        one = rest.but(head=_chosen_kind(scope, arguments, among, noun).head)
        return [node.but(value=one) if isinstance(node, s.Quantified) else one]
    if node is not noun or not isinstance(count, s.Word) or count.value not in range(1, 7):
        raise mistake("wrong-shape", "this needs a small number", node, "like `2 different ...`")
    if verb != "gain" and not scope.pricing and scope.trial.is_prose:
        scope.trial.assumes("whoever has too few kinds is taken to keep them all")
    is_limited = phrases.is_narrowed(rest) or any(one.word.name == "from" for one in links)
    if verb == "gain" and is_limited and scope.trial.is_prose:
        scope.trial.assumes("a kind that is not to be had is taken to be a choice too")
    found: list[s.Value] = []
    for _ in range(int(str(count.value))):
        kind = _chosen_kind(scope, arguments, among, noun)
        found.append(rest.but(head=kind.head, amount=count.but(value=1, text="1")))
        among = e.Operation(
            among.type, "except", among, coercions.several(values.value(scope, kind))
        )
    return found


def _chosen_kind(
    scope: Scope, arguments: Arguments, among: e.Expression, noun: s.Phrase
) -> s.Phrase:
    kind = scope.variable("kind", among.type.one, "named")
    pick = e.Pick(kind.type, among, kind.variable)
    arguments.choices.append(m.Choose(arguments.span, scope.subject, pick))
    return scope.standing_for(kind, noun.head)


def means_all(scope: Scope, written: s.Value, what: e.Expression) -> bool:
    """With no number, `their cards` and `them` are all of them, and `a card` is one."""
    if _is_one(written):
        return False
    if isinstance(what, e.Local) or (isinstance(what, e.Select) and what.count):
        return what.type.many
    if (word := phrases.only_word(written)) and word.built_in in ("the rest", "them", "it"):
        return True
    written = phrases.inside_brackets(written)
    if not isinstance(written, s.Phrase):
        return isinstance(written, s.Operation) and not _is_one(written.left)
    word = phrases.head(written)
    if word is None or not word.plural or written.determiner in ("a", "another"):
        return word is None
    if written.determiner in ("the", "that") or written.owner or phrases.is_narrowed(written):
        return True
    hint = f"write `2 {word.text}`, `all {word.text}` or `any number of {word.text}`"
    if share := _SHARE.search(" ".join(scope.trial.sentence.words[: s.extent(written)[0]])):
        hint = f"for a share of each, write `{share[1]} {word.text}`; or else {hint}"
    raise unclear("this does not say how many", written, hint)


def expect_to_say_which(scope: Scope, written: s.Value) -> None:
    """`the coins` are hardly all that a player has, nor `the wood` all that the supply has."""
    word = phrases.only_word(written)
    if not word or not isinstance(written, s.Phrase) or written.determiner != "the":
        return
    is_a_heap = word.plural and word.means("resource", "kind") and word.name not in scope.names
    if is_a_heap and scope.trial.is_prose:
        hint = f"give the number; or write `all your {word.text}`, or add `from ...`"
        raise unclear("this does not say which, or how many", written, hint)


def is_the_only(scope: Scope, written: s.Value) -> bool:
    """`the crown`, of which the game has one, is taken from whoever has it."""
    word = phrases.only_word(written)
    sort = word and word.means("sort")
    if not sort or not isinstance(written, s.Phrase) or written.determiner != "the":
        return False
    declared = scope.symbols.nodes.get(sort.name)
    is_one = declared and yaml_values.text(declared, "count") == "1"
    is_plain = declared and {"kinds", "each player"}.isdisjoint(declared.entries)
    return bool(is_one and is_plain and scope.trial.is_prose)
