"""What someone has, as a test: `2 gems`, `no keys`, `1 of each good`."""

from __future__ import annotations

from typing import Any

from rulewright.check.mistakes import Impossible, Where, mistake, unclear, wrong_type
from rulewright.check.nouns import (
    cards,
    claims,
    coercions,
    comparisons,
    deeds,
    filters,
    kinds,
    lists,
    meanings,
    omissions,
    phrases,
    plainer,
    values,
)
from rulewright.check.readings.trial import before, spelt
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, TRACK, TRUTH
from rulewright.model.walk import find, walk
from rulewright.syntax import numerals
from rulewright.syntax import tree as s


def as_held(scope: Scope, subject: e.Expression, said: s.Having) -> s.Holding:
    """`own` and `hold` may say where cards are."""

    def marked(node: Any) -> Any:
        is_cards = isinstance(node, s.Phrase) and cards.sorts_named(scope, node) and not node.place
        is_typed = (
            isinstance(node, s.Phrase) and (word := phrases.head(node)) and word.means("choice")
        )
        return (
            node.but(filters=(*node.filters, s.Afterword(said.word)))
            if is_cards or is_typed
            else node
        )

    is_telling = said.word.text.lower().startswith(("own", "control", "hold"))
    if not is_telling or not coercions.is_player(subject.type):
        return said.holding
    return s.rewritten(said.holding, marked)


def alone_has(scope: Scope, player: e.Expression, had: s.Holding) -> e.Expression:
    others = meanings.others(scope, coercions.of_sorts(scope, ("player",), "any"), player)
    theirs = s.rewritten(had, comparisons.in_their_own_place)
    nobody_else = e.Not(TRUTH, claims.any_of(scope, others, lambda one: having(scope, one, theirs)))
    return claims.joined("and", [having(scope, player, had), nobody_else])


def among(scope: Scope, subject: e.Expression, had: s.Holding) -> s.Value | None:
    """Of some cards, `contain no treasures` is `there are no treasures among them`."""
    noun = had.value if isinstance(had, s.Quantified) else had
    if not subject.type.many or not isinstance(subject, e.Local) or not isinstance(noun, s.Phrase):
        return None
    sorts = (
        cards.sorts_named(scope, plainer.phrase(scope, noun)) if noun != s.Phrase(noun.head) else ()
    )
    if (
        noun.place
        or not set(sorts) & set(subject.type.sorts)
        or (isinstance(noun.head, s.Word) and meanings.local(scope, noun.head, noun))
    ):
        return None
    among = s.Link(next(s.words(had)).standing_for("among", "IN"), scope.standing_for(subject, had))
    return (
        had.but(value=noun.but(place=among))
        if isinstance(had, s.Quantified)
        else noun.but(place=among)
    )


def having(scope: Scope, holder: e.Expression, had: s.Holding) -> e.Expression:
    if holder.type.base not in ("thing", "kind"):
        raise wrong_type("a player or a thing", holder.type, had)
    if isinstance(had, s.Comparison):
        return comparisons.outdoing(scope, holder, had)
    if isinstance(had, s.Valued):
        return comparisons.valued(scope, holder, had)
    if filters.is_superlative(had):
        return filters.leads(scope, holder, had)
    if isinstance(had, s.Keys):
        message = '"then" only follows "most", "highest" and the like'
        raise mistake("misplaced-word", message, had.parts[1])
    if (standing := _someone_stands_in(scope, holder, had)) is not None:
        return standing
    inner = filters.about(scope, holder)
    everywhere = claims.in_each(inner, had, lambda each, one: amounts(each, one, holder))
    return everywhere or amounts(inner, had, holder)


def _someone_stands_in(scope: Scope, place: e.Expression, had: s.Value) -> e.Expression | None:
    """`a town with another player's pawn`, where a pawn is only a marker for a town."""
    pawn = had.value if isinstance(had, s.Quantified) else had
    word, where = phrases.head(pawn), meanings.whereabouts(scope, scope.you, place.type.sorts)
    is_a_pawn = word and isinstance(where, e.Attribute) and word.name == where.name
    if not is_a_pawn or not isinstance(pawn, s.Phrase) or not scope.trial.is_prose:
        return None
    is_none = isinstance(had, s.Quantified) and had.word.name == "no"
    if not pawn.owner or pawn.amount or (pawn is not had and not is_none):
        raise unclear(
            "this does not say whose", had, f"write it like `your {scope.trial.text(pawn.head)}`"
        )
    places = coercions.several(values.value(scope.inner(focus=None), pawn))
    test = e.Relation(TRUTH, "among", place, places)
    return e.Not(TRUTH, test) if is_none else test


def amounts(scope: Scope, had: s.Value, holder: e.Expression | None) -> e.Expression:
    """`no gems or keys` is neither, and `2 gems and a key` is both."""
    had = phrases.inside_brackets(had)
    _, bounded = comparisons.bound(had, ">=")
    if kinds.is_of_each(bounded):
        each_kind = kinds.of_each(scope, bounded)
        bounds = (had.but(value=one) if bounded is not had else one for one in each_kind)
        return claims.joined("and", [amount(scope, one, holder) for one in bounds])
    if isinstance(had, s.Quantified) and had.word.name in ("each", "all"):
        hint = "write `1 of each ...`, or `no other player has ...`"
        scope.trial.refuse(mistake("wrong-shape", "this is no amount to have", had, hint))
    if not isinstance(had, s.Listed):
        return amount(scope, had, holder)
    if had.joiner.text == ", and" and not had.parts[2:] and scope.trial.is_prose:
        scope.trial.only_as_a_last_resort()  # after one item, such a comma ends the test
    had = _all_lacking(scope, had)
    first, each = had.parts[0], lists.repeated(had)
    if each and isinstance(first, s.Quantified) and first.word.name == "no":
        return claims.joined(
            "and", [amount(scope, part, holder) for part in lists.parts(scope, each)]
        )
    if each and had.joiner.name != "and" and not lists.means_one_kind(scope, had):
        return amount(scope, lists.under_one_quantifier(had), holder)
    if each and had.joiner.name == "and" and lists.is_in_total(scope, had):
        return amount(scope, lists.under_one_quantifier(had), holder)
    parts = lists.parts(scope, each or had)
    return claims.joined(had.joiner.name, [amounts(scope, part, holder) for part in parts])


def _all_lacking(scope: Scope, had: s.Listed) -> s.Listed:
    """`without a ring or a key` is `with no ring and no key`."""
    first, *rest = had.parts
    if not isinstance(first, s.Quantified) or first.word.name != "no":
        return had
    if not scope.trial.text(first.word).lower().startswith("without"):
        return had
    if had.joiner.name == "and":
        hint = "write `or` for neither, or `who does not have both ...`"
        raise unclear("this may mean with neither, or not with both", had, hint)
    if all(map(lists.is_bare, rest)):
        return had
    nouns = (one.but(article=None) if isinstance(one, s.Phrase) else one for one in rest)
    lacking = (s.Quantified(first.word, one) for one in nouns)
    return s.Listed((first, *lacking), had.joiner.standing_for("and"))


def amount(scope: Scope, had: s.Value, holder: e.Expression | None) -> e.Expression:
    """`a gem`, `no gems`, `2 gems` (at least), `at most 2 gems`."""
    if isinstance(had, s.Quantified) and had.word.name in ("odd", "even"):
        held = values.number(scope.inner(wanted="to have"), had.value)
        scope.trial.nouns += filter(None, [phrases.head(had.value)])
        return comparisons.compared(
            scope, scope, held, s.Phrase(had.word.standing_for(had.word.name))
        )
    if (
        isinstance(had, s.Phrase)
        and isinstance(had.amount, s.Word)
        and numerals.is_a_range(had.amount)
    ):
        held = values.number(scope.inner(wanted="to have"), had.but(amount=None))
        return comparisons.compared(scope, scope, held, had.amount)
    none = isinstance(had, s.Quantified) and had.word.name == "no"
    operator, node = comparisons.bound(
        had.value if none and isinstance(had, s.Quantified) else had, ">="
    )
    node = kinds.like_the_last(node) if isinstance(node, s.Phrase) else node
    alike: object = cards.afterword(node, "alike") if isinstance(node, s.Phrase) else None
    if isinstance(node, s.Phrase) and (alike := alike or plainer.take(node, "identical")[0]):
        rest = plainer.take(node, "identical")[1]
        node = rest.but(filters=tuple(one for one in rest.filters if one is not alike))
    is_plain = node is had
    if is_plain and any(one.type == "AS_MANY" for one in s.words(had)) and scope.trial.is_prose:
        scope.trial.assumes("this is taken to include more", before(had, "at least"))
    is_only = isinstance(had, s.Quantified) and had.word.text.lower() in ("only", "just")
    if is_only and isinstance(node, s.Phrase) and not (node.amount or node.article):
        raise unclear("this means nothing but these", had, "test that there are no others")
    if holder and isinstance(node, s.Word) and isinstance(node.value, int):
        node = omissions.counted_noun(scope, node)
    scope = scope.inner(wanted="to have", picks=False)
    what, count = values.counted(scope, node, "owned")
    is_a_pawn = isinstance(what, e.Attribute) and what.origin == "marker" and not count
    if is_a_pawn and scope.here and what.type == scope.here.type and scope.trial.is_prose:
        is_here = e.Relation(TRUTH, "same", what, scope.here)  # `where you have your pawn`
        return e.Not(TRUTH, is_here) if none else is_here
    is_a_rival = isinstance(node, s.Phrase) and node.determiner == "the" and not node.amount
    if is_a_rival and not is_plain and coercions.is_player(what.type) and scope.trial.is_prose:
        raise unclear("this does not say of what", had, "write it like `more coins than ...`")
    is_pointed_at = (word := phrases.only_word(node)) and word.built_in in ("it", "them", "you")
    if is_pointed_at and holder and what.type.base == "thing" and scope.trial.is_prose:
        raise Impossible  # that would only ask whether they exist
    if word := phrases.head(node):
        is_a_lack = none or operator in ("<", "<=") or count == e.Constant(NUMBER, 0)
        if is_a_lack and not (isinstance(node, s.Phrase) and filters.done_in(node)):
            _note_a_payment_just_made(scope, word)
        if (none or not is_a_lack) and holder not in (None, scope.you):
            _note_a_gain_just_made(scope, word)
        scope.trial.nouns.append(word)
        kinds_named = [one for one in find(what, e.Local) if one.type.base == "kind"]
        if kinds_named and isinstance(node, s.Phrase) and scope.trial.is_prose:
            scope.trial.kinds_tested.append((node, kinds_named[0]))
        if getattr(node, "determiner", "") == "that" and holder not in (None, scope.you):
            _note_the_very_card(scope, what)
        if operator == ">" and isinstance(node, s.Phrase):
            scope.trial.measures.append(node)
        is_in_a_place = holder and not coercions.is_player(holder.type)
        if is_in_a_place and isinstance(node, s.Phrase) and not node.place:
            scope.trial.tested_in_place.append((node, holder))
    if alike:
        what = kinds.most_alike(scope, coercions.things(scope, what, node))
    if what.type == TRACK:
        if holder and not coercions.is_player(holder.type):
            scope.trial.refuse(wrong_type("a player", holder.type, node))
        what = coercions.number(scope, what, node)
    is_a_field = isinstance(what, e.Attribute) and what.origin == "field" and what.type == NUMBER
    if is_a_field and count and is_plain:
        ways = (spelt([before(node, words)]) for words in ("at least", "exactly"))
        operator = "==" if scope.trial.fork(*ways) else operator
    is_kinds = isinstance(what, e.Each) and what.type.base == "kind"
    if (
        what.type.base == "kind"
        and not is_kinds
        and (count or not isinstance(what, e.Attribute | e.Filter))
    ):
        what = _pieces_had(scope, what, holder, node)
    if isinstance(what, e.Constant | e.Operation) and what.type.base == "number":
        raise wrong_type("something to have", what.type, node, "say of what")
    is_of_all = isinstance(what, e.Filter | e.Every) and what.type.base == "thing"
    if holder and is_of_all and holder not in walk(what) and scope.trial.is_prose:
        raise mistake(
            "wrong-shape", "these would be anybody's", node, "write it like `whose ... is empty`"
        )
    if count or what.type == NUMBER or operator != ">=":
        held, wanted = (coercions.number(scope, one, node) for one in (what, count or values.ONE))
        if wanted == e.Constant(NUMBER, 0) and is_plain:
            operator = "=="  # nobody means "at least 0"
        result: e.Expression = e.Compare(TRUTH, operator, held, wanted, holder)
    elif what.type.base not in ("thing", "kind") or (
        coercions.is_player(what.type) and holder and coercions.is_player(holder.type)
    ):
        raise wrong_type("something to have", what.type, node)
    elif holder and not what.type.many and isinstance(what, e.Local | e.Named):
        is_a_row = set(what.type.sorts) <= set(scope.symbols.in_category("row"))
        if is_a_row and coercions.is_player(holder.type) and what.type.sorts:
            scope.trial.refuse(wrong_type("something to have", what.type, node))
        result = e.Relation(TRUTH, "inside", what, holder)
    else:
        result = e.Exists(TRUTH, what, holder)
    return e.Not(TRUTH, result) if none else result


def _pieces_had(
    scope: Scope, kind: e.Expression, holder: e.Expression | None, where: Where
) -> e.Expression:
    if holder and (found := meanings.contents(scope, kind.type.sorts, holder, "of")):
        return coercions.of_kind(scope, found, kind)
    if holder and not coercions.is_player(holder.type):
        scope.trial.refuse(wrong_type("something that can hold these", holder.type, where))
    return coercions.things(scope, kind, where)


def _note_a_payment_just_made(scope: Scope, noun: s.Word) -> None:
    """After `Pay 3 gems.`, `if you have too few` is likely to mean too few to pay."""
    last = deeds.so_far(scope)[-1:]
    paid = [one for one in last if (one.verb in ("pay", "lose") or one.source) and one.asked]
    is_after = {"left", "now", "then", "still", "leaves", "remaining", "instead"} & set(
        scope.trial.sentence.words
    )
    if not paid or not paid[0].noun or is_after or not scope.trial.is_prose or not noun.meanings:
        return
    if paid[0].noun.meanings[0].name == noun.meanings[0].name:
        scope.trial.assumes(
            "this is taken to count what is left; for too few, write `If you cannot`"
        )


def _note_a_gain_just_made(scope: Scope, noun: s.Word) -> None:
    """After `Each player with no gems gains one.`, `each player with gems` is everyone."""
    gains = (one for one in deeds.so_far(scope)[-1:] if one.verb == "gain" and one.noun)
    is_of_none = scope.trial.sentence.words[: noun.start][-1:] == ["no"]
    is_for_all = any(one.actor != scope.you for one in deeds.so_far(scope)[-1:])
    tested = [noun] if is_of_none and is_for_all else scope.rule.nouns[-1:]
    names = [{one.name for one in word.meanings} for word in (noun, *tested)]
    names += ({one.name for one in deed.noun.meanings} for deed in gains if deed.noun)
    is_after = {"now", "then"} & set(scope.trial.sentence.words)
    if len(names) == 3 and set.intersection(*names) and not is_after and scope.trial.is_prose:
        scope.trial.assumes("this is taken to count what was just gained")


def _note_the_very_card(scope: Scope, what: e.Expression) -> None:
    """After `Choose a card in your hand.`, nobody else has `that card`."""
    cards = {one for one in find(what, e.Local) if one.type.base == "thing"}
    cards = {one for one in cards if {*one.type.sorts} <= {*scope.symbols.in_category("card")}}
    if any(one.value in cards and one.verb == "choose" for one in deeds.so_far(scope)):
        scope.trial.assumes("this is taken to be that very card; for a copy, `name` a card")
