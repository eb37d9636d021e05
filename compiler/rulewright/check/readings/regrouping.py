"""Where players group words otherwise than the grammar does, the tree is put as they would."""

from __future__ import annotations

from typing import Any

from rulewright.check.mistakes import Impossible, unclear
from rulewright.check.readings import commas
from rulewright.check.readings.trial import Trial, bracketed, instead_of, spelt
from rulewright.formats import Switch
from rulewright.syntax import tree as s
from rulewright.syntax.readings import Reading

RANKING = ("most", "fewest", "highest", "lowest", "dearest", "cheapest")
_PLAYERS = ("player", "opponent", "neighbour")


def as_meant(trial: Trial, reading: Reading) -> Any:
    tree, names = reading.tree, {word.name for word in reading.words}
    is_unpaused = any(word.type == "PAUSE" and not word.text for word in reading.words)
    if is_unpaused and any(word.name == "or" and word.text == "," for word in reading.words):
        raise Impossible  # the comma ends the opening words
    if any(word.type == "WITH" and word.text != trial.text(word) for word in reading.words):
        _expect_idioms_to_be_whole(tree, reading.words)
    if trial.is_prose and "," in trial.sentence.words:
        commas.expect_no_gloss(trial, tree)
        commas.expect_no_phrase_retold(reading.words)
    if "except" in names:
        tree = s.rewritten(tree, lambda node: _with_all_exceptions(trial, node))
    if "except" in names and trial.is_prose:
        tree = s.rewritten(tree, _excepted_before_ranking)
    if trial.is_prose and any(isinstance(node, s.Trailed) for node in s.nodes(tree)):
        tree = s.rewritten(tree, lambda node: _with_its_bonus_apart(trial, node))
    if trial.is_prose and any(word.type == "NEXT" for word in reading.words):
        tree = s.rewritten(tree, lambda node: _side_by_side(trial, node))
    if trial.is_prose and {"or", "if"} <= names:
        tree = s.rewritten(tree, _as_another_amount)
    if {"usual", "per"} <= names and "usual" not in trial.sentence.words:
        tree = s.rewritten(tree, _with_its_rate_on_the_discount)
    if {"that many", "minus"} <= names and "that" not in trial.sentence.words:
        if loop := next((one for one in s.nodes(tree) if isinstance(one, s.ForEach)), None):
            raise unclear("all would be done again for each", loop, "put this after the amount")
        tree = s.rewritten(tree, _with_its_rate_on_the_discount)
    if trial.format > 1 and any(word.means("card") for word in reading.words):
        tree = s.rewritten(tree, _all_as_cards)
    if "equal to" in names and trial.format > 1:
        tree = s.rewritten(tree, _with_its_amount_on_its_object)
    if any(word.type == "AND_DITTO" for word in reading.words):
        tree = s.rewritten(tree, _with_each_option_apart)
    if any(word.type == "LIMIT" for word in reading.words):
        tree = s.rewritten(tree, _with_its_rate_behind)
    if trial.is_prose and "or" in names:
        tree = s.rewritten(tree, _each_number_with_its_noun)
    if "one" in trial.sentence.words:
        tree = s.rewritten(tree, lambda node: _as_some_one(trial, node))
    if trial.format > 1 and sum(isinstance(word.value, tuple) for word in reading.words) > 1:
        tree = s.rewritten(tree, _one_deal_for_each_number)
    return tree


def _expect_idioms_to_be_whole(tree: s.Tree, words: list[s.Word]) -> None:
    """All the words that stand for `the richest player` are about that one player."""
    nouns = [word for word in words if word.type == "NOUN"]
    for noun in (one for one in s.nodes(tree) if isinstance(one, s.Phrase) and one.filters):
        for joint in (one.word for one in noun.filters if isinstance(one, s.With)):
            span = s.extent(joint)
            earlier = (one for one in nouns if words.index(one) < words.index(joint))
            if s.extent(noun.head) != span and any(s.extent(one) == span for one in earlier):
                raise Impossible


def _as_some_one(trial: Trial, node: s.Tree) -> s.Tree:
    """`one of your neighbours` is `a neighbour` of yours, and not all of them."""
    if not isinstance(node, s.Portion) or not isinstance(node.amount, s.Word):
        return node
    whole = node.whole
    if node.amount.text.lower() != "one" or not isinstance(whole, s.Phrase) or whole.amount:
        return node
    noun = whole.head
    is_of_players = isinstance(noun, s.Word) and any(m.name in _PLAYERS for m in noun.meanings)
    if not isinstance(noun, s.Word) or not is_of_players or whole.determiner not in ("", "the"):
        return node
    if trial.keeps(Switch.ONE_OF_THE_PLAYERS, instead_of(node.amount, "1")):
        return node
    singular = noun.but(meanings=tuple(m._replace(plural=False) for m in noun.meanings))
    return whole.but(head=singular, article=node.amount.standing_for("a", "ARTICLE"))


def _each_number_with_its_noun(node: s.Tree) -> s.Tree:
    """To have `1 or 2 gems` is to have exactly 1 or exactly 2; `1 or 2 of them` are all of them."""
    if isinstance(node, s.Having | s.With) and (counts := _counts(node.holding, is_exact=True)):
        return node.but(holding=counts)
    if isinstance(node, s.ThereIs) and (counts := _counts(node.value, is_exact=True)):
        return node.but(value=counts)
    is_of_some = isinstance(node, s.Listed) and isinstance(node.parts[-1], s.Portion)
    return (_counts(node, is_exact=False) if is_of_some else None) or node


def _counts(node: s.Tree, is_exact: bool) -> s.Listed | None:
    if not isinstance(node, s.Listed) or node.joiner.name != "or":
        return None
    *earlier, last = (
        one.value if isinstance(one, s.Quantified) and one.word.name == "exactly" else one
        for one in node.parts
    )
    numbers = [one for one in earlier if isinstance(one, s.Word) and isinstance(one.value, int)]
    if numbers != earlier or not isinstance(last, s.Phrase | s.Portion) or not last.amount:
        return None
    each = (*(last.but(amount=number) for number in numbers), last)
    exactly = node.joiner.standing_for("exactly")
    return node.but(parts=tuple(s.Quantified(exactly, one) if is_exact else one for one in each))


def _as_another_amount(node: s.Tree) -> s.Tree:
    """`draw 2 cards, or draw 3 if ...` is `draw 2 cards, or 3 if ...`."""
    if not isinstance(node, s.Either) or len(node.options) != 2 or node.joiner.text != ", or":
        return node
    first, last = node.options
    other = last.predicate if isinstance(last, s.Trailed) else None
    if not (
        isinstance(first, s.Action) and isinstance(other, s.Action) and isinstance(last, s.Trailed)
    ):
        return node
    if (
        not first.object
        or not other.object
        or first.links
        or other != s.Action(other.verb, other.object)
    ):
        return node
    nouns = {
        w.meanings[0].name
        for w in s.words((first.object, other.object))
        if w.type == "NOUN" and w.meanings
    }
    if (
        first.verb.name != other.verb.name
        or len(nouns) != 1
        or not isinstance(last.trailer, s.Condition)
    ):
        return node
    return last.but(predicate=first.but(object=s.Listed((first.object, other.object), node.joiner)))


def _with_its_rate_on_the_discount(node: s.Tree) -> s.Tree:
    """In `pay 1 less for each gem`, the rate is on the 1, and not on what was to be paid."""
    if not isinstance(node, s.Operation) or node.operator.type != "MORE_THAN":
        return node
    rate = node.left
    if not isinstance(rate, s.Operation) or rate.operator.name != "per":
        return node
    return node.but(left=rate.left, right=rate.but(left=node.right))


def _all_as_cards(node: s.Tree) -> s.Tree:
    """In `a Mill or Farm card`, the Mill is a card too, though a piece has that name."""
    final = node.parts[-1] if isinstance(node, s.Listed) else None
    last = final.head if isinstance(final, s.Phrase) else None
    if not isinstance(node, s.Listed) or not isinstance(last, s.Word) or not last.means("card"):
        return node
    sorts = {one.sort for one in last.meanings if one.category == "card" and one.is_alias}

    def as_a_card(word: s.Tree) -> s.Tree:
        known = word.meanings if isinstance(word, s.Word) else ()
        cards = tuple(one for one in known if one.category == "card" and one.sort in sorts)
        return word.but(meanings=cards) if cards and isinstance(word, s.Word) else word

    return s.rewritten(node, as_a_card)


def _with_its_amount_on_its_object(node: s.Tree) -> s.Tree:
    """`steal coins from them equal to your fame`."""
    if not isinstance(node, s.Action) or not isinstance(node.object, s.Phrase) or not node.links:
        return node
    *earlier, (word, value) = node.links
    is_an_amount = isinstance(value, s.Operation) and value.operator.name == "equal to"
    if not isinstance(value, s.Operation) or not is_an_amount or word.name not in ("from", "to"):
        return node
    if node.object.amount or node.object.article or node.verb.built_in in ("", "set"):
        return node
    links = (*earlier, s.Link(word, value.left))
    return node.but(object=value.but(left=node.object), links=links)


def _with_each_option_apart(node: s.Tree) -> s.Tree:
    """`gain 2 coins, 1 gem, or a card from the deck` is three options."""
    first = node.options[0] if isinstance(node, s.Either) else None
    if not isinstance(node, s.Either) or not isinstance(first, s.Action):
        return node
    if not isinstance(first.object, s.Listed) or first.object.joiner.text != ",":
        return node
    *earlier, last = first.object.parts
    each = (*(s.Action(first.verb, part) for part in earlier), first.but(object=last))
    return node.but(options=(*each, *node.options[1:]))


def _with_its_rate_behind(node: s.Tree) -> s.Tree:
    """In `for each gem, gain 1 coin, to a maximum of 6`, the limit is on them all."""
    if not isinstance(node, s.Led) or not isinstance(node.opener, s.ForEach):
        return node
    (word, things, naming, narrowing), action = node.opener, node.statement
    if naming or narrowing or not isinstance(action, s.Action) or action.links:
        return node
    amount = action.object.amount if isinstance(action.object, s.Phrase) else None
    is_limited = any(one.word.type == "LIMIT" for one in action.remarks)
    if not is_limited or not isinstance(amount, s.Word) or amount.value is None:
        return node
    return action.but(links=(s.Link(word.standing_for("per", "RATE"), things),))


def _one_deal_for_each_number(node: s.Tree) -> s.Tree:
    """`pay 1/3/6 coins to gain 1/2/3 gems`."""
    if not isinstance(node, s.Purchase):
        return node
    sides = [
        [word for word in s.words(side) if isinstance(word.value, tuple) and "/" in word.text]
        for side in (node.price, node.goods)
    ]
    lists = {word: word.text.split("/") for side in sides for word in side}
    sizes = {len(numbers) for numbers in lists.values()}
    if not all(sides) or len(sizes) > 1 or any(word.name == "at" for word in s.words(node)):
        return node

    def deal(n: int) -> s.Purchase:
        one = {w: w.but(value=w.value[n], text=all[n], name=all[n]) for w, all in lists.items()}  # type: ignore[index]
        return s.rewritten(
            node, lambda part: one.get(part, part) if isinstance(part, s.Word) else part
        )

    return s.Either(tuple(map(deal, range(*sizes))), node.word.standing_for("or"))


def _excepted_before_ranking(node: s.Tree) -> s.Tree:
    """`the richest player other than you` is the richest of the others."""
    if not isinstance(node, s.Operation) or node.operator.name != "except":
        return node
    left, word, right = node
    names = {one.built_in for one in s.words(left)}
    if not isinstance(left, s.Phrase) or names.isdisjoint(RANKING) or isinstance(right, s.Word):
        return node
    is_not = s.Being(word.standing_for("is not"), None, word.standing_for("among"), right)
    return left.but(filters=(s.That(word.standing_for("that"), is_not), *left.filters))


def _side_by_side(trial: Trial, node: s.Tree) -> s.Tree:
    """`If A, B, and if C, D` is two cases, and the second is not inside the first."""
    if not isinstance(node, s.Led) or not (parted := _before_another(node.opener, node.statement)):
        return node
    first, joiner, second = parted
    verb = next((one.verb for one in s.nodes(second) if isinstance(one, s.Action)), None)
    has_a_subject = any(isinstance(one, s.Clause) for one in s.nodes(second))
    carries_on = verb and verb.meanings[0].form == "third" and not has_a_subject
    if carries_on or "and ," in " ".join(trial.sentence.words[joiner.start : joiner.end + 1]):
        return node  # `A and, if B, C` is one list of actions
    if "also" in trial.sentence.words[joiner.end : s.extent(second)[1]]:
        trial.assumes("the second part is taken to depend on the first")
        return node
    if _opening(trial, node) != _opening(trial, second):
        trial.assumes("the second part is taken not to depend on the first")
    return s.Clauses(node.but(statement=first), joiner, second)


def _opening(trial: Trial, node: s.Tree) -> list[str]:
    """Cases that stand side by side begin alike: `if it is`, `on a 1`."""
    words = trial.sentence.words[s.extent(node)[0] :]
    return words[: 3 if words[0] == "if" else 2]


def _before_another(opener: s.Opener, node: s.Statement) -> s.Clauses | None:
    if not isinstance(node, s.Clauses):
        return None
    following = node.rest.first if isinstance(node.rest, s.Clauses) else node.rest
    is_alike = isinstance(following, s.Led) and type(following.opener) is type(opener)
    if is_alike and node.joiner.name == "and" and not isinstance(opener, s.Connective):
        return node
    later = _before_another(opener, node.rest)
    return later and later.but(first=node.but(rest=later.first))


def _with_its_bonus_apart(trial: Trial, node: s.Tree) -> s.Tree:
    """In `gain 2 coins, plus 1 more if ...`, the 2 are gained in any case."""
    if not isinstance(node, s.Trailed) or not isinstance(node.trailer, s.Condition | s.Time):
        return node
    action, trailer = node
    inner = action.first if isinstance(action, s.Series) else action
    if isinstance(inner, s.Trailed) and type(inner.trailer) is type(trailer) is s.Condition:
        raise unclear("this does not say what each test is for", node, "make two sentences of it")
    amount = action.object if isinstance(action, s.Action) else None
    last = amount.parts[-1] if isinstance(amount, s.Listed) else None
    if (
        isinstance(amount, s.Listed)
        and isinstance(last, s.Operation)
        and last.operator.name in ("plus", "minus")
    ):
        is_named = isinstance(last.right, s.Phrase) and last.operator.text == ", plus"
        if is_named and isinstance(trailer, s.Condition) and amount.joiner.name == "and":
            plain = action.but(object=amount.but(parts=(*amount.parts[:-1], last.left)))
            return s.Series(node, last.operator.standing_for("else"), plain)
        raise unclear(
            "this does not say how much the test is for", node, "make two sentences of it"
        )
    if isinstance(amount, s.Operation) and amount.operator.name in ("plus", "minus"):
        base, joint, bonus = amount
    elif isinstance(amount, s.Listed) and amount.joiner.name == "and":
        *earlier, bonus = amount.parts
        base, joint = amount.but(parts=tuple(earlier)) if earlier[1:] else earlier[0], amount.joiner
    else:
        return node
    assert isinstance(action, s.Action)
    is_apart = joint.text.startswith(",") and not isinstance(base, s.Listed)
    if not is_apart and commas.MORE.isdisjoint(
        trial.sentence.words[joint.end : s.extent(trailer)[0]]
    ):
        if joint.name == "plus":
            trial.assumes("what follows is taken to be about all of it; if not, add a comma")
        return node
    if isinstance(trailer, s.Condition):
        return s.Series(node, joint.standing_for("else"), action.but(object=base))
    if joint.name == "minus":
        raise unclear("this does not say when", trailer, "make two sentences of it")
    later = s.Trailed(action.but(object=bonus), trailer)
    return s.Series(action.but(object=base), joint.standing_for("then"), later)


def _with_all_exceptions(trial: Trial, node: s.Tree) -> s.Tree:
    """`except A and B` leaves out both, though `except` binds as `minus` does."""
    if not isinstance(node, s.Listed):
        return node
    first, last = node.parts[0], node.parts[-1]
    is_of_all = isinstance(first, s.Quantified) and first.word.name == "all"
    is_spared = isinstance(last, s.Operation) and last.operator.name == "except"
    if is_of_all and isinstance(last, s.Operation) and is_spared and trial.is_prose:
        raise unclear("this may spare some of each, or only of the last", last, "write `all but`")
    for at, part in enumerate(node.parts[:-1]):
        some = part.value if isinstance(part, s.Quantified) else part
        if not isinstance(some, s.Operation) or some.operator.name != "except":
            continue
        if isinstance(some.right, s.Word):  # `all coins except 2 and 1 gem`
            continue
        left_out = s.Listed((some.right, *node.parts[at + 1 :]), node.joiner)
        if trial.format == 1 and not trial.fork(spelt(bracketed(part)), spelt(bracketed(left_out))):
            continue
        whole: s.Value = some.but(right=left_out)
        whole = part.but(value=whole) if isinstance(part, s.Quantified) else whole
        return node.but(parts=(*node.parts[:at], whole)) if at else whole
    return node
