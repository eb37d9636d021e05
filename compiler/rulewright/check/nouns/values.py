"""Whole values: arithmetic, and the amount in `2 coins per 3 goods`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, assert_never

from rulewright.check import yaml_values
from rulewright.check.mechanisms import best
from rulewright.check.mistakes import Impossible, Mistake, Where, mistake, unclear, wrong_type
from rulewright.check.nouns import cards, claims, coercions, lists, meanings, phrases, places
from rulewright.check.nouns.coercions import Counted, Origin
from rulewright.check.readings.trial import after, before, bracketed, instead_of, spelt
from rulewright.check.scope import Scope
from rulewright.limits import MAX_NUMBER
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, TEXT
from rulewright.model.walk import walk
from rulewright.syntax import numerals
from rulewright.syntax import tree as s

ONE, TWO = e.Constant(NUMBER, 1), e.Constant(NUMBER, 2)


def formula(scope: Scope, node: s.Formula, origin: Origin = "owned") -> e.Expression:
    for remark in node.remarks:
        if not remark.word.name.startswith("rounded") and remark.word.type != "LIMIT":
            raise mistake("misplaced-word", "these words belong to an action", remark)
    inner = rounding(scope, node.remarks)
    if not isinstance(node.content, s.Value):
        result = claims.test(inner, node.content)
    else:
        result = value(inner, node.content, origin)
    expect_a_division(scope, node.remarks, result)
    return limited(scope, result, node.remarks)


def rounding(scope: Scope, remarks: Sequence[s.Remark]) -> Scope:
    stated = {one.word.name for one in remarks if one.word.name.startswith("rounded")}
    if len(stated) > 1:
        raise mistake("idle-word", "this is rounded both up and down", tuple(remarks))
    return scope.inner(round_up="rounded up" in stated) if stated else scope


def expect_a_division(scope: Scope, remarks: Sequence[s.Remark], checked: object) -> None:
    for remark in remarks:
        if remark.word.name.startswith("rounded") and not _divides(checked):
            problem = mistake("idle-word", "nothing is divided here", remark, "leave this out")
            scope.trial.refuse(problem)


def _divides(checked: object) -> bool:
    return any(
        (isinstance(node, e.Operation) and node.operator == "divided by")
        or (isinstance(node, e.Per) and node.group)
        or (isinstance(node, m.Ties) and node.rule == "share")
        for node in walk(checked)
    )


def limited(
    scope: Scope, amount: e.Expression, remarks: Sequence[s.Remark], unit: s.Word | None = None
) -> e.Expression:
    """`(max 6)`, `, to a minimum of 0`."""
    for word, bound in remarks:
        noun = phrases.head(bound) if isinstance(bound, s.Phrase) and bound.amount else None
        is_of_the_count = noun and unit and noun.meanings[0].name != unit.meanings[0].name
        if noun and is_of_the_count and not noun.means("unit") and noun.built_in != "step":
            hint = f"say the most that this comes to, like `(max 4 {unit and unit.text})`"
            raise unclear("this does not limit the amount", noun, hint)
        if word.type == "LIMIT" and isinstance(bound, s.Value):
            is_in_each = "each" in scope.trial.sentence.words[: word.start]
            if is_in_each and scope.trial.is_prose and any(w.name == "per" for w in s.words(bound)):
                raise unclear("this would limit them all together", bound, "begin `For each ...,`")
            both = (coercions.number(scope, amount, word), number(scope, bound))
            extreme: Any = "lowest" if word.name == "most" else "highest"
            amount = e.Aggregate(NUMBER, extreme, e.Union(NUMBERS, both))
    return amount


def rounds_up(scope: Scope, where: Where) -> bool:
    if scope.round_up is not None:
        return scope.round_up
    default = yaml_values.text(scope.symbols.defaults, "rounding")
    if not default:
        hint = "add `, rounded down` or `, rounded up`, or set `rounding` in the pack's defaults"
        raise mistake("unstated-rounding", "this may not come out even", where, hint)
    return default == "up"


def literal(scope: Scope, word: s.Word) -> e.Constant:
    if isinstance(word.value, str):
        return e.Constant(TEXT, word.value)
    numbers = word.value if isinstance(word.value, tuple) else (word.value or 0,)
    if any(abs(one) > MAX_NUMBER for one in numbers):
        message = f"this number is larger than the limit of {MAX_NUMBER:,}"
        raise mistake("effect-too-large", message, word)
    if numerals.is_a_range(word):
        raise mistake("wrong-type", "a range can only be tested", word, "like `if the roll is 1-3`")
    if "." in word.text:
        scope.trial.spellings.append([[instead_of(word, str(word.value))]])
    return e.Constant(NUMBERS if isinstance(word.value, tuple) else NUMBER, word.value)


def amount(scope: Scope, node: s.Word | s.Brackets) -> e.Expression:
    """The number before a noun."""
    if isinstance(node, s.Brackets):
        count = formula(scope, node.formula)
    elif node.value is not None:
        count = literal(scope, node)
    else:
        count = meanings.local(scope, node) or meanings.alone(scope, node, "owned")
        if count.type.base != "number" and not node.built_in:
            scope.trial.only_as_a_last_resort()  # it may describe the noun instead
        if count.type.base != "number" and not node.built_in and scope.trial.is_prose:
            raise mistake("misplaced-word", f'"{node.text}" cannot describe this', node)
        if node.means("resource") and not node.means("local"):
            hint = f"write `... equal to your {node.text}`"
            scope.trial.refuse(mistake("misplaced-word", f'"{node.text}" is no amount', node, hint))
    return count if count.type == NUMBERS else coercions.number(scope, count, node)


def value(scope: Scope, node: s.Value, origin: Origin = "owned") -> e.Expression:
    match node:
        case s.Word():
            return literal(scope, node)
        case s.Phrase():
            return _uncounted(scope, node, phrases.phrase(scope, node, origin))
        case s.Portion():
            some = counted(scope, node, origin)
            return some.what if some.number == ONE else _uncounted(scope, node, some)
        case s.Size():
            if node.article and node.article.name not in ("a", "the"):
                raise Impossible
            return number(scope.inner(wanted=scope.wanted or "to count"), node.counted)
        case s.Sets():
            return lists.sets(scope, node.members)
        case s.Scaled():
            return _scaled(scope, node.word, number(scope, node.value))
        case s.Quantified() if node.word.name in ("each", "all", "among"):
            return value(scope, node.value, origin)
        case s.Quantified():
            raise mistake("misplaced-word", f'"{node.word.text}" cannot stand here', node)
        case s.Operation() if node.operator.name == "equal to":
            return number(scope, node.right)
        case s.Operation():
            node = _regrouped(scope, node)
            if not isinstance(node, s.Operation):
                return value(scope, node, origin)
            return _operation(scope, node, value(scope, node.left, origin))
        case s.Listed():
            parts = [value(scope, part, origin) for part in lists.parts(scope, node)]
            return lists.union(scope, parts, node, origin)
        case _:
            assert_never(node)


def _regrouped(scope: Scope, node: s.Operation) -> s.Value:
    """`half your food plus 2` may be half of the sum, and `2 per card minus 1` a rate on it."""
    left, operator, right = node
    if (
        operator.name not in ("plus", "minus")
        or operator.text[:1] == ","
        or s.extent(right) < s.extent(left)
    ):
        return node
    whole: s.Value
    if isinstance(left, s.Scaled):
        inner, whole = left.value, left.but(value=node.but(left=left.value))
    elif (
        isinstance(left, s.Operation) and left.operator.name == "per" and isinstance(right, s.Word)
    ):
        rate = left.left.amount if isinstance(left.left, s.Phrase) else left.left
        if isinstance(rate, s.Word) and rate.value == 1:
            return node
        inner, whole = left.right, left.but(right=node.but(left=left.right))
    else:
        return node
    apart, within = [before(operator, ",")], bracketed((inner, right))
    return whole if scope.trial.fork(spelt(apart, bracketed(left)), spelt(within)) else node


def excess(scope: Scope, count: e.Expression, limit: s.Value) -> e.Expression:
    over = e.Operation(NUMBER, "minus", count, number(scope, limit))
    return e.Aggregate(NUMBER, "highest", e.Union(NUMBERS, (over, e.Constant(NUMBER, 0))))


def _uncounted(scope: Scope, node: s.Value, some: Counted) -> e.Expression:
    if some.number and not _is_a_unit(node):
        scope.trial.refuse(mistake("misplaced-word", "no number belongs here", node))
    return some.number or some.what


def _is_a_unit(node: s.Value) -> bool:
    """In `coins plus 2 points`, the points only say what the 2 counts."""
    word = phrases.head(node)
    is_bare = isinstance(node, s.Phrase) and not (node.describers or phrases.is_narrowed(node))
    return bool(
        word and is_bare and word.means("resource", "unit", "sort", "kind", "general", "track")
    )


def number(scope: Scope, node: s.Value) -> e.Expression:
    return coercions.number(scope, value(scope, node), node)


def _scaled(scope: Scope, word: s.Word, whole: e.Expression) -> e.Expression:
    if parts := {"half": 2, "a third": 3, "a quarter": 4}.get(word.name):
        divisor = e.Constant(NUMBER, parts)
        return e.Operation(NUMBER, "divided by", whole, divisor, rounds_up(scope, word))
    return e.Operation(NUMBER, "times", whole, e.Constant(NUMBER, 2 + (word.name == "thrice")))


def _operation(scope: Scope, node: s.Operation, left: e.Expression) -> e.Expression:
    scope = scope.inner(wanted="", picks=False) if scope.wanted or scope.picks else scope
    operator: Any = node.operator.name
    if operator in ("plus", "minus") and scope.trial.is_prose:
        lists.note_a_place_for_the_last(scope, node)
    if operator == "at":
        if left.type != NUMBERS:
            raise wrong_type("a list such as 2/6/12", left.type, node.left)
        return e.Operation(NUMBER, "at", left, number(scope, node.right))
    if operator == "except":
        if left.type.base not in ("thing", "kind"):
            raise wrong_type("a collection", left.type, node.left, "for numbers, say `minus`")
        apart = next((one for one in s.words(node.left) if one.built_in == "different"), None)
        if apart and not coercions.is_player(left.type) and scope.trial.is_prose:
            hint = "name the kinds that may be used"
            raise mistake("beyond-the-language", "these cannot be told apart too", apart, hint)
        left_out = value(scope, node.right, "any")
        if (
            _is_one(node.right)
            and (left_out.type.many or left_out.type.base == "kind")
            and isinstance(node.left, s.Quantified)
        ):
            hint = "choose it first, or use the plural for all of them"
            scope.trial.refuse(unclear("this does not say which", node.right, hint))
        right = coercions.to_type(scope, left_out, left.type.several, node.right, "any")
        return e.Operation(left.type.several, "except", coercions.several(left), right)
    left = coercions.number(scope, left, node.left)
    if operator in best.OPERATORS:
        return best.of(scope, node, left)
    if operator == "per":
        return per(scope, left, node.right)
    if operator == "difference":
        both = (left, number(scope, node.right))
        gaps = (e.Operation(NUMBER, "minus", *one) for one in (both, both[::-1]))
        return e.Aggregate(NUMBER, "highest", e.Union(NUMBERS, tuple(gaps)))
    round_up = operator == "divided by" and rounds_up(scope, node)
    right = number(scope, node.right)
    if operator == "divided by":
        expect_at_least(1, right, node.right)
    return e.Operation(NUMBER, operator, left, right, round_up)


def per(scope: Scope, rate: e.Expression, node: s.Value) -> e.Per:
    if isinstance(node, s.Quantified) and node.word.name == "each":
        node = node.value
    _note_what_is_counted(scope, node)
    scope = scope.inner(wanted="to count", picks=False)
    if (
        isinstance(node, s.Listed)
        and node.joiner.name == "and"
        and all(isinstance(one, s.Phrase) and one.amount for one in node.parts)
    ):
        what, group = lists.sets(scope, node), None
    elif isinstance(node, s.Listed) and all(map(phrases.is_each, node.parts[1:])):
        counts = tuple(per(scope, ONE, part) for part in lists.parts(scope, node))
        what, group = e.Aggregate(NUMBER, "total", e.Union(NUMBERS, counts, "and")), None
    elif isinstance(node, s.Listed):
        first = node.parts[0]
        size = first.amount if isinstance(first, s.Phrase) else None
        if size and isinstance(first, s.Phrase):
            node = node.but(parts=(first.but(amount=None), *node.parts[1:]))
        what, group = lists.counted_together(scope, node), size and amount(scope, size)
    else:
        what, group = counted(scope, node, "owned")
        what = kinds_counted(scope, what, node)
    if isinstance(what, e.Constant) and what.type == NUMBER and not what.name:
        hint = f"say what is counted, like `per {what.value} coins`"
        scope.trial.refuse(mistake("wrong-shape", "this does not say of what", node, hint))
    is_bare = isinstance(node, s.Phrase) and not node.filters and not node.describers
    if group and is_bare and any(word.name == "missing" for word in s.words(node)):
        raise Mistake  # it is those that are missing, and no rate
    place = node.place if isinstance(node, s.Phrase) else None
    if group and group != ONE and place and phrases.is_each(place.value) and scope.trial.is_prose:
        raise unclear("these would be counted all together", place, "begin `For each ...,`")
    if group and group != ONE and "different" in scope.trial.text(node) and scope.trial.is_prose:
        scope.trial.assumes(
            "each kind is taken to count once; for sets, write `set of ... and ...`"
        )
    group = group and coercions.number(scope, group, node)
    expect_at_least(1, group, node)
    return e.Per(NUMBER, rate, coercions.number(scope, what, node), group, bool(scope.round_up))


def _note_what_is_counted(scope: Scope, node: s.Value) -> None:
    """It is what `none` or `3 or more` would be about next."""
    word = phrases.head(node)
    if not isinstance(node, s.Phrase) or not word or not scope.trial.is_prose:
        return
    is_bare = not (node.owner or node.describers or phrases.is_narrowed(node))
    names = {one.meanings[0].name for one in (*scope.trial.nouns[:1], word) if one.meanings}
    if is_bare and scope.moment and scope.trial.nouns and len(names) == 1:
        message = "this is taken to count all that are held; if not, write `that many`"
        scope.trial.assumes(message, after(node, "you have"))
    if word.means("resource", "track", "kind", "choice") or cards.are_named(scope, node):
        scope.trial.when_settled.append(lambda: scope.rule.nouns.append(word))


def kinds_counted(scope: Scope, what: e.Expression, node: s.Value) -> e.Expression:
    """`for each kind of good`: that there is, or that they have?"""
    is_of = isinstance(node, s.Phrase) and node.of and not node.filters
    if not is_of or not isinstance(what, e.Every) or what.type.base != "kind":
        return what
    assert isinstance(node, s.Phrase) and node.of
    noun = scope.symbols.sorts[what.type.sorts[0]].plural
    there_are = [instead_of(node, f"(number of kinds of {scope.trial.text(node.of.value)})")]
    if not scope.trial.fork(spelt(there_are), spelt([instead_of(node.of.value, f"their {noun}")])):
        return what
    return coercions.kinds_of(scope, coercions.of_sorts(scope, what.type.sorts, "owned"))


def expect_at_least(least: int, value: e.Expression | None, where: Where, hint: str = "") -> None:
    if isinstance(value, e.Constant) and isinstance(value.value, int) and value.value < least:
        message = f"this must be at least {least}, but it is {value.value}"
        raise mistake("wrong-value", message, where, hint)


def counted(
    scope: Scope, node: s.Value, origin: Origin, source: e.Expression | None = None
) -> Counted:
    """What an amount is of, and how much: the unit is the first noun in it."""
    match node := phrases.inside_brackets(node):
        case s.Phrase():
            return phrases.phrase(scope, node, origin, source)
        case s.Portion():
            what, inner = counted(scope, node.whole, origin, source)
            if inner:
                raise mistake("misplaced-word", "there are two amounts here", node)
            if isinstance(node.whole, s.Quantified) and node.whole.word.name == "each":
                scope.trial.refuse(unclear("this cannot be done for each here", node.whole))
            noun = phrases.head(node.whole)
            is_one = isinstance(node.whole, s.Phrase) and node.whole.determiner in ("that", "this")
            is_one = is_one and bool(noun and not noun.plural)
            if what.type.base == "thing" and (is_one or not what.type.many):
                hint = "for more of its kind, write `... of that kind`"
                scope.trial.refuse(mistake("wrong-type", "this is only one", node.whole, hint))
            return Counted(what, amount(scope, node.amount))
        case s.Scaled():
            what, count = counted(scope, node.value, origin, source)
            if what.type.base == "thing" and not what.type.many:
                what = places.all_in(scope, what) or what
            if what.type == NUMBER and not resource_of(what) and not isinstance(what, e.Position):
                return Counted(_scaled(scope, node.word, what))
            return Counted(
                what, _scaled(scope, node.word, count or coercions.number(scope, what, node))
            )
        case s.Listed():
            return lists.one_amount(scope, node, origin, source)
        case s.Operation() if node.operator.name == "except":
            what, count = counted(scope, node.left, origin, source)
            return Counted(_operation(scope, node, what), count)
        case s.Operation():
            whole = _regrouped(scope, node)
            if not isinstance(whole, s.Operation):
                return counted(scope, whole, origin, source)
            return _counted_sum(scope, whole, origin, source)
    return Counted(value(scope, node, origin))


def _counted_sum(
    scope: Scope, node: s.Operation, origin: Origin, source: e.Expression | None
) -> Counted:
    what, count = counted(scope, node.left, origin, source)
    if node.operator.name == "equal to":
        if count:
            scope.trial.refuse(mistake("idle-word", "there are two amounts here", node.left))
        _note_what_is_counted(scope, node.right)
        total = value(scope.inner(wanted="", picks=False), node.right)
        return Counted(
            what, total if total.type == NUMBERS else coercions.number(scope, total, node)
        )
    if count or what.type.base != "number" or resource_of(what):
        noun = phrases.head(node.left)
        if not count and not (noun and node.operator.name == "per") and not _is_one(node.left):
            return Counted(_operation(scope, node, what))
        return Counted(what, _operation(scope, node, count or ONE))
    if node.operator.name != "per" and isinstance(node.right, s.Phrase) and node.right.amount:
        unit = phrases.phrase(scope, node.right, origin, source).what  # 2 times that many coins
        bare = node.but(right=_amount_alone(node.right.amount))
        return Counted(unit, _operation(scope, bare, what))
    return Counted(_operation(scope, node, what))


def _is_one(node: s.Value) -> bool:
    return isinstance(node, s.Phrase) and node.determiner == "a"


def _amount_alone(node: s.Word | s.Brackets) -> s.Value:
    return node if isinstance(node, s.Word) and node.value is not None else s.Phrase(node)


def without_unit(node: s.Value, *units: str) -> s.Value | None:
    """`2 spaces per card` is `2 per card`. None if it has none of these units."""
    if isinstance(node, s.Operation):
        left = without_unit(node.left, *units)
        if left and node.operator.name == "equal to":
            return node.right
        return left and node.but(left=left)
    if isinstance(node, s.Quantified):
        inner = without_unit(node.value, *units)
        return inner and node.but(value=inner)
    word = phrases.head(node)
    if isinstance(node, s.Phrase) and (choice := cards.afterword(node, "of choice")):
        node = node.but(filters=tuple(one for one in node.filters if one is not choice))
    if not isinstance(node, s.Phrase) or not word or node.describers or phrases.is_narrowed(node):
        return None
    if word.means("local") and not node.amount:
        return None  # a rule's own `steps` is a number, and no unit
    if not {word.name, *(meaning.name for meaning in word.meanings)} & set(units):
        return None
    return _amount_alone(node.amount) if node.amount else word.but(value=1, text="1")


def resource_of(value: e.Expression) -> str:
    return value.name if isinstance(value, e.Attribute) and value.origin == "resource" else ""
