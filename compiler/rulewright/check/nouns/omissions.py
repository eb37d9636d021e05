"""The noun that was left out: `draw 3 cards, then discard 1`."""

from __future__ import annotations

from rulewright.check.mistakes import mistake, unclear
from rulewright.check.nouns import cards, coercions, deeds, phrases, values
from rulewright.check.readings.mending import is_a_number
from rulewright.check.readings.trial import after, spelt
from rulewright.check.scope import Deed, Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER
from rulewright.model.walk import find
from rulewright.syntax import tree as s

_TAKING = ("gain", "draw")


def number_in(node: s.Value) -> s.Value | None:
    """The amount that an object begins with, if no noun goes with it."""
    if isinstance(node, s.Quantified | s.Scaled):
        return number_in(node.value)
    if isinstance(node, s.Operation):
        is_of_a_noun = isinstance(node.right, s.Phrase) and node.right.amount
        return None if is_of_a_noun and node.operator.name != "per" else number_in(node.left)
    word = phrases.head(node)
    is_that_many = word and word.built_in == "that many"
    return (
        node if is_that_many or (isinstance(node, s.Word) and isinstance(node.value, int)) else None
    )


def with_noun(node: s.Value, noun: s.Word) -> s.Value:
    number = number_in(node)
    assert number
    start, end = s.extent(number)
    noun = noun.but(start=start, end=end)
    if isinstance(number, s.Phrase):
        amount: s.Word | s.Brackets = s.Brackets(noun, s.Formula(number, ()), noun)
    else:
        amount = next(s.words(number))
    return _replaced(node, number, s.Phrase(noun, amount=amount))


def _replaced(node: s.Value, old: s.Value, new: s.Value) -> s.Value:
    if isinstance(node, s.Quantified | s.Scaled):
        return node.but(value=_replaced(node.value, old, new))
    return node.but(left=_replaced(node.left, old, new)) if isinstance(node, s.Operation) else new


def as_value(amount: s.Word | s.Brackets) -> s.Value:
    return amount if isinstance(amount, s.Word) and amount.value is not None else s.Phrase(amount)


def unit_of(node: s.Value) -> s.Word | None:
    if isinstance(node, s.Operation):
        return unit_of(node.left)
    return unit_of(node.value) if isinstance(node, s.Scaled | s.Quantified) else phrases.head(node)


def from_neighbours(parts: tuple[s.Value, ...]) -> tuple[s.Value, ...]:
    """`2 or 3 coins`, `1 coin per gem and 2 per key`; but not `that many and 1 gem`."""
    units = [None if number_in(part) else unit_of(part) for part in parts]
    filled = []
    for index, part in enumerate(parts):
        if index and _may_limit(parts[index - 1], part):
            raise unclear("this may be a limit, or a further amount", part, "make two sentences")
        later = units[index:] if isinstance(number_in(part), s.Word) else []
        noun = next(filter(None, [*reversed(units[:index]), *later]), None)
        filled.append(with_noun(part, noun) if noun and number_in(part) else part)
    return tuple(filled)


def _may_limit(rate: s.Value, later: s.Value) -> bool:
    """`1 coin per gem, up to 2 coins, and ...`."""
    if not isinstance(rate, s.Operation) or not isinstance(later, s.Quantified):
        return False
    named = {one.name for word in s.words(rate) for one in word.meanings}
    unit = None if number_in(later) else unit_of(later)
    is_alike = unit is None or any(one.name in named for one in unit.meanings)
    return is_alike and later.word.name in ("up to", "at most", "at least")


def from_context(scope: Scope, node: s.Value, verb: str, said: str) -> s.Value:
    """Some of those just shown, or else more of what was last moved in the same way."""
    number, word = number_in(node), phrases.only_word(node)
    if word and word.built_in == "the excess":
        return _excess(scope, word)
    if number is None:
        return _of_them(scope, node, verb)
    if isinstance(number, s.Word) and (named := _of_the_kind_tested(scope, verb, number)):
        return _replaced(node, number, named)
    shown, drawn = deeds.pool(scope, "show"), deeds.pool(scope, "draw")
    if verb not in _TAKING and (another := _another_card(scope, number)):
        return _replaced(node, number, another)
    drawn = drawn or (deeds.pool(scope, "gain") if said == "keep" else None)
    is_shared_out = said in ("keep", "put", "place", "play", "choose", "return", "give")
    is_begun = drawn and deeds.left_of(scope, drawn) != drawn.value
    is_picked_out = said in ("choose", "take", "steal") and scope.trial.is_prose
    drawn = drawn if drawn and (drawn.actor == scope.subject or is_picked_out) else None
    is_shared_out |= bool(drawn and drawn.actor != scope.subject)
    pool = shown or (drawn if is_shared_out or (is_begun and verb not in _TAKING) else None)
    if pool and verb != "draw" and isinstance(number, s.Word):
        some = scope.standing_for(deeds.left_of(scope, pool), number)
        return _replaced(node, number, s.Portion(number, number.standing_for("of"), some))
    if isinstance(number, s.Word) and (
        tested := _tested_in_place(scope, said if said == "place" else verb, number)
    ):
        return _replaced(node, number, tested.but(amount=number))
    noun = _last_noun(scope, verb, said, number)
    if noun and drawn and verb not in _TAKING:
        message = f"this is taken to mean any {noun.text}, and not only those just drawn"
        is_one = isinstance(number, s.Word) and number.value == 1
        scope.trial.assumes(message, after(number, noun.meanings[0].name if is_one else noun.text))
    if noun and said == "take" and _lies_elsewhere(scope, noun):
        raise unclear("this does not say where from", node, "add `from ...`")
    if noun is None and isinstance(number, s.Phrase) and scope.trial.format > 1:
        raise mistake("wrong-shape", "this does not say of what", node)
    return with_noun(node, noun) if noun else node


def _another_card(scope: Scope, number: s.Value) -> s.Phrase | None:
    """After `... a card`, a bare `another` is `another card`."""
    if scope.trial.text(number).lower() != "another":
        return None
    done = [one for one in deeds.so_far(scope) if not coercions.is_player(one.value.type)]
    is_of_one = done and (not done[-1].value.type.many or done[-1].asked == values.ONE)
    noun = done[-1].noun if is_of_one else None
    if not noun or not noun.means("sort"):
        return None
    article = next(s.words(number)).standing_for("another", "ARTICLE")
    return s.Phrase(s.moved_to(noun, number), article)


def _of_the_kind_tested(scope: Scope, verb: str, number: s.Word) -> s.Phrase | None:
    """`whoever has that good loses 1`."""
    for noun, kind in scope.trial.kinds_tested[-1:]:
        if phrases.head(noun) == scope.trial.nouns[-1] and not _has_acted(scope):
            place = None if verb in _TAKING else noun.place
            return scope.standing_for(kind, number).but(amount=number, place=place)
    return None


def _has_acted(scope: Scope) -> bool:
    return any(deed.verb != "choose" for deed in deeds.so_far(scope))


def _lies_elsewhere(scope: Scope, noun: s.Word) -> bool:
    """In `if there is a gem in the bag, take 1`, it is hardly from the supply."""
    words = scope.trial.sentence.words
    is_tested = any(one.meanings == noun.meanings for one in scope.trial.nouns)
    is_of_you = words[1:2] == ["you"] and not {"in", "on"} & set(words)
    return is_tested and words[0] == "if" and not is_of_you and "from" not in words


def _tested_in_place(scope: Scope, verb: str, where: s.Tree) -> s.Phrase | None:
    """In `whoever has 2 cards in play discards one`, it is one of those, and not from the hand."""
    if verb in (*_TAKING, "place") or _has_acted(scope) or not scope.trial.nouns:
        return None
    for noun, holder in scope.trial.tested_in_place[-1:]:
        last = scope.trial.nouns[-1]
        is_of_cards = not (last.means("resource") or _is_a_piece(scope, last))
        if phrases.head(noun) == last or (is_of_cards and cards.sorts_named(scope, noun)):
            some = s.moved_to(noun.but(amount=None, article=None, quantified=False), where)
            return some.but(place=_in(scope, holder, where)) if holder else some
    return None


def _in(scope: Scope, holder: e.Expression, where: s.Tree) -> s.Link:
    known = {*scope.names.values(), *(one.value for one in scope.mentions)}
    if not set(find(holder, e.Local)) <= known | {scope.you}:
        raise unclear("this does not say where from", where, "name it, and add `there`")
    return s.Link(next(s.words(where)).standing_for("in", "IN"), scope.standing_for(holder, where))


def _excess(scope: Scope, word: s.Word) -> s.Value:
    """`each player with more than 4 food loses the excess`."""
    limits = [one for one in (*scope.rule.measures, *scope.trial.measures) if one.amount]
    if not limits:
        raise mistake("unknown-name", "nothing before this says: over what?", word)
    if len({scope.trial.text(one.head) for one in scope.trial.measures if one.amount}) > 1:
        raise unclear("this does not say of which", word, "write `all but ...` for each")
    kept = s.moved_to(limits[-1], word)
    for noun, holder in scope.trial.tested_in_place[-1:]:
        kept = kept.but(place=_in(scope, holder, word)) if holder and noun is limits[-1] else kept
    return s.Quantified(word.standing_for("all but"), kept)


def of_each_named(scope: Scope, node: s.Portion) -> list[s.Value]:
    """`if you have no wood and no stone, gain 1 of each`."""
    nouns = {one.meanings[0].name: one for one in scope.trial.nouns if one.meanings}
    if len(nouns) < 2:
        raise mistake("wrong-shape", "this does not say of what", node, "like `1 of each good`")
    return [s.moved_to(s.Phrase(one, amount=node.amount), node) for one in nouns.values()]


def _of_them(scope: Scope, node: s.Value, verb: str) -> s.Value:
    """`the player with the most goods loses 2 of them`."""
    is_part = isinstance(node, s.Portion | s.Scaled | s.Quantified)
    them = next((word for word in s.words(node) if word.built_in in ("them", "it")), None)
    tested = [*scope.rule.nouns, *scope.trial.nouns]
    if (
        not is_part
        or not them
        or not tested
        or any(
            one.role == "thing" and not coercions.is_player(one.value.type)
            for one in scope.mentions
        )
    ):
        return node
    if verb == "choose" and any(one.role == "player" for one in scope.mentions):
        return node
    if scope.moment and any(one.role == "amount" for one in scope.mentions):
        return node  # they are the ones that set the hook off
    if any(deed.noun and deed.value.type == NUMBER for deed in deeds.so_far(scope)):
        raise unclear("this does not say of which", them, "name them, like `2 coins`")
    if verb in _TAKING and "from" not in scope.trial.sentence.words:
        raise unclear("this does not say where from", node, "add `from ...`")
    if cards := _tested_in_place(scope, verb, them):
        return s.rewritten(node, lambda one: cards if one == s.Phrase(them) else one)
    noun = tested[-1].but(start=them.start, end=them.end)
    return s.rewritten(node, lambda one: noun if one == them else one)


def _last_noun(scope: Scope, verb: str, said: str, number: s.Tree) -> s.Word | None:
    decks = [
        name for name in scope.symbols.in_category("card") if scope.symbols.sorts[name].starts_in
    ]
    if said in ("draw", "discard") and len(decks) == 1:
        known, tested = deeds.so_far(scope), [*scope.rule.nouns, *scope.trial.nouns][-1:]
        is_of_others = any(one.means("resource") or _is_a_piece(scope, one) for one in tested)
        is_of_cards = decks[0] in known[-1].value.type.sorts if known else not is_of_others
        is_of_cards |= any((one := word.means("sort")) and one.name in decks for word in tested)
        if said == "draw" or is_of_cards:
            meanings = tuple(scope.symbols.vocabulary.meanings(decks[0]))
            return s.Word("NOUN", decks[0], 0, 0, scope.symbols.sorts[decks[0]].plural, meanings)
    is_in_a_hook = scope.moment and not scope.is_put_off and scope.trial.nouns
    done = [one for one in deeds.so_far(scope) if one.moment or not is_in_a_hook]
    if any(deed.verb == verb and not deed.noun for deed in done[-1:]):
        return None  # it is more of the same, which had no noun of its own
    known = [deed for deed in done if deed.noun]
    alike = [deed for deed in known if deed.verb == verb] or (known if verb not in _TAKING else [])
    is_replaced = said == "draw" and not {"new", "fresh"}.isdisjoint(scope.trial.sentence.words)
    if not alike and known and (is_replaced or _is_won_back(scope, known[-1], number)):
        alike = known[-1:]
    if alike:
        last = [deed.noun for deed in alike if deed.sentence is alike[-1].sentence]
        is_taken = said == "take" and "take" not in alike[-1].sentence.words[: last[-1].start]  # type: ignore[union-attr]
        if alike[-1].verb != verb or is_taken:  # `gain 1 coin for each card, then discard one`
            last += [*_nouns_after(scope, alike[-1], number), *_movable(scope, scope.trial.nouns)]
        if alike[-1].actor != scope.subject:
            _note_another_noun(scope, alike[-1], number)
    else:
        last = [*(() if is_in_a_hook else scope.rule.nouns), *scope.trial.nouns]
        last += [deed.noun for deed in known[-1:] if last]
        is_tested_later = any(one.start > s.extent(number)[0] for one in scope.trial.nouns)
        last += _nouns_before(scope, next(s.words(number))) if is_tested_later else ()
    distinct = {noun.meanings[0].name: noun for noun in last if noun and noun.meanings}
    return distinct.popitem()[1] if len(distinct) == 1 else None


def _note_another_noun(scope: Scope, earlier: Deed, number: s.Tree) -> None:
    """In `Gain 2 coins. Each player with no gems gains 1.`, that may be a gem."""
    assert earlier.noun
    names = [one.meanings[0].name for one in (earlier.noun, *_nouns_after(scope, earlier, number))]
    if earlier.sentence is not scope.trial.sentence:
        names += (one.meanings[0].name for one in _nouns_before(scope, next(s.words(number))))
    tested = [
        one.meanings[0].name for one in (*scope.rule.nouns, *scope.trial.nouns) if one.meanings
    ]
    is_more = not {"more", "extra", "instead", "additional"}.isdisjoint(scope.trial.sentence.words)
    is_in_doubt = names[-1] != names[0] and tested.count(names[-1]) == 1  # or it is a further case
    if is_in_doubt and not is_more and isinstance(number, s.Word) and scope.trial.is_prose:
        scope.trial.assumes(f"this is taken to mean {earlier.noun.text}, as before")


def _movable(scope: Scope, nouns: list[s.Word]) -> list[s.Word]:
    return [one for one in nouns if one.means("resource") or _is_a_piece(scope, one)]


def _is_won_back(scope: Scope, lost: Deed, number: s.Tree) -> bool:
    """`they lose 4 gems, and you gain half as many`; but not `pay 2 gems to gain 3`."""
    is_beside = lost.verb == "lose" and lost.sentence is scope.trial.sentence and not scope.pricing
    is_beside &= not any(one.means("resource", "sort", "kind") for one in scope.trial.nouns)
    is_of_cards = set(lost.value.type.sorts) & set(scope.symbols.in_category("card"))
    return is_beside and not is_of_cards and "to" not in lost.sentence.words[: s.extent(number)[0]]


def _is_a_piece(scope: Scope, word: s.Word) -> bool:
    pieces = scope.symbols.in_category("piece")
    return any((one.sort or one.name) in pieces for one in word.meanings)


def measured_again(scope: Scope, node: s.Phrase) -> s.Phrase:
    """`..., and the player with the fewest gains 1`."""
    known = (*scope.rule.measures, *scope.trial.measures)
    measured = [one for one in known if all(word.built_in != "ditto" for word in s.words(one))]
    nouns = [*scope.rule.nouns, *scope.trial.nouns] or _nouns_before(scope, next(s.words(node)))
    measured = measured or [s.Phrase(noun) for noun in nouns[-1:]]
    if not measured:
        raise mistake("wrong-shape", "this does not say of what", node)
    again = s.moved_to(measured[-1].but(amount=None), node)
    return again.but(filters=(*again.filters, *node.filters))


def counted_noun(scope: Scope, number: s.Word) -> s.Value:
    """`if they have fewer than 3`: of whatever the rule has spoken of."""
    tested = [*scope.rule.nouns, *scope.trial.nouns][-1:]
    moved = [deed.noun for deed in deeds.so_far(scope)[-2:] if deed.noun]
    nouns = {one.meanings[0].name: one for one in (tested or moved) if one.meanings}
    if not tested:
        nouns |= {one.meanings[0].name: one for one in _nouns_before(scope, number)}
    joiner, following, *_ = (*scope.trial.sentence.words[number.end :], "", "")
    if not nouns or (joiner == "or" and is_a_number(following)):
        raise mistake("wrong-shape", "this does not say of what", number)
    earlier = [one for _, tree in scope.rule.read[-1:] for one in s.nodes(tree)]
    earlier += (noun for noun, _ in scope.trial.tested_in_place)
    placed = [
        one for one in earlier if isinstance(one, s.Phrase) and one.head in tested and one.place
    ]
    if placed:  # `If you have 2 gems in the bag, ... If you have 3, ...`
        return s.moved_to(placed[-1], number).but(amount=number, article=None)
    ways = (spelt([after(number, one.meanings[0].name)]) for one in nouns.values())
    return with_noun(number, list(nouns.values())[scope.trial.fork(*ways)])


def _nouns_before(scope: Scope, number: s.Word) -> list[s.Word]:
    """Those in this sentence, whose action is checked only after its condition."""
    return _nouns_in(scope, scope.trial.sentence.words, range(number.start))


def _nouns_after(scope: Scope, deed: Deed, number: s.Tree) -> list[s.Word]:
    words = deed.sentence.words
    end = s.extent(number)[0] if deed.sentence is scope.trial.sentence else len(words)
    return _nouns_in(scope, words, range(deed.noun.end if deed.noun else 0, end))


def _nouns_in(scope: Scope, words: list[str], starts: range) -> list[s.Word]:
    vocabulary = scope.symbols.vocabulary
    movable = scope.symbols.in_category("piece", "card")
    return [
        s.Word("NOUN", " ".join(words[start:end]), start, end, " ".join(words[start:end]), (one,))
        for start in starts
        for end, meanings in vocabulary.matches(words, start)
        for one in [one for one in meanings if one.category == "noun"] or meanings
        if one.category in ("resource", "kind", "choice", "noun")
        or (one.category == "sort" and one.name in movable)
    ]
