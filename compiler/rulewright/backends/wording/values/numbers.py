"""Numbers and arithmetic. No reader is asked to know that `times` comes before `plus`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import assert_never

from rulewright import english
from rulewright.backends.wording.values import (
    amounts,
    conditions,
    dice,
    measures,
    nouns,
    own_words,
    parity,
    references,
    scope,
    stock_amounts,
)
from rulewright.backends.wording.values.families import Collection, Test
from rulewright.backends.wording.writing.marks import words
from rulewright.backends.wording.writing.speaker import THEY, Speaker
from rulewright.model import expressions as ex

_SUMS = ("plus", "minus")
_PRODUCTS = ("times", "divided by")


def figure(speaker: Speaker, value: ex.Expression) -> str | None:
    """A number that can stand straight before a noun, if this is one."""
    value = speaker.resolve(value)
    if isinstance(value, ex.Constant) and isinstance(value.value, int):
        return str(value.value)
    if isinstance(value, ex.Aggregate) and value.operation == "count":
        moved = value.source.variable if isinstance(value.source, ex.Local) else None
        return "that many" if moved and moved == speaker.amount and moved.role == "it" else None
    if not isinstance(value, ex.Local):
        return None
    if value.variable == speaker.amount and value.variable.name != "roll":
        return "that many"
    name = speaker.names.get(value.variable, "")
    return name if len(name) == 1 else None


def number(speaker: Speaker, value: ex.Expression, last: bool = False) -> str:
    """If it is `last` in its sentence, commas can part its terms. Otherwise brackets do."""
    with speaker.part_of("number"):
        return _number(speaker, speaker.resolve(value), last and speaker.candidate is None)


def _number(speaker: Speaker, value: ex.Expression, commas: bool) -> str:
    match value:
        case ex.Constant():
            return amounts.slashed(amounts.listed_numbers(value)) or str(value.value)
        case ex.ByPlayers(numbers=numbers):
            return f"{amounts.slashed(n for _, n in numbers)} {amounts.table_sizes(value)}"
        case ex.Local(variable=variable):
            missing = variable.role == "missing"
            return "the amount missing" if missing else speaker.variable(variable).object
        case ex.Attribute():
            return references.attribute(speaker, value)
        case ex.Position(player=player, track=track):
            where = references.mention(speaker, player).owning("position")
            return f"{where} on {references.thing(speaker, track)}"
        case ex.TermUse():
            return own_words.term_noun(speaker, value)
        case ex.Aggregate():
            return _aggregate(speaker, value)
        case ex.Per(rate=rate):
            return f"{operand(speaker, rate, followed=True)} {amounts.per(speaker, value)}"
        case ex.Dice():
            return dice.number(speaker, value)
        case ex.Operation():
            return _arithmetic(speaker, value, commas)
        case ex.Each():
            return references.for_each(speaker, value)
        case ex.Union(parts=parts, joiner=joiner):
            return english.series(_operands(speaker, parts), joiner)
        case ex.Select(source=source, which=which, count=count):
            size = number(speaker, count) if count else ""
            return words("the", which, size, "of", number(speaker, source))
        case ex.Pick(source=source):
            return f"one of {number(speaker, source)}"
        case ex.Named():
            return speaker.lexicon.name(value)
        case _ if isinstance(value, Collection):
            return nouns.Noun(speaker, value).whole()
        case _ if isinstance(value, Test):
            return f"whether {conditions.clause(speaker, value)}"
        case _:
            assert_never(value)


def _aggregate(speaker: Speaker, value: ex.Aggregate) -> str:
    source = speaker.resolve(value.source)
    if value.operation == "count":
        return _count(speaker, value, source)
    if isinstance(source, ex.Union) and len(source.parts) == 2 and value.operation != "total":
        if source.parts[0] == source.parts[1]:
            return number(speaker, source.parts[0])
        both = english.series(_operands(speaker, source.parts))
        return f"the {value.operation.removesuffix('st')}r of {both}"
    if isinstance(source, ex.Union):
        return f"the {value.operation} of {english.series(_operands(speaker, source.parts))}"
    if isinstance(source, ex.Each):
        candidate = ex.Local(source.variable.type, source.variable)
        if scale := measures.measure(speaker, source.value, candidate):
            link = "of" if value.operation == "total" else "among"
            what = scale.as_number if amounts.is_counted(source.value) else scale.text
            return f"the {value.operation} {what} {link} {references.thing(speaker, source.source)}"
        if value.operation != "total":
            anyone = f"any {nouns.Noun(speaker, source.source).held(False)}"
            owner, _, rest = (said := references.for_each(speaker, source, anyone)).partition(" ")
            if owner in ("your", "their", "the"):
                return f"{owner} {value.operation} {rest}"
            return f"the {value.operation} value of {said}"
    return f"the {value.operation} of {references.listed(speaker, source)}"


def _count(speaker: Speaker, count: ex.Aggregate, source: ex.Expression) -> str:
    if figure(speaker, count):
        return "that number"
    if isinstance(source, ex.Local | ex.Union | ex.Select):
        whole = references.mention(speaker, source)
        if not whole.plural:
            return whole.owning("size")
        return (
            "their number"
            if whole is THEY
            else f"the number of {whole.object.removeprefix('the ')}"
        )
    noun = nouns.Noun(speaker, source)
    return f"the {'amount' if noun.head.mass else 'number'} of {noun.held(True)}"


def _arithmetic(speaker: Speaker, value: ex.Operation, commas: bool) -> str:
    if value.operator == "remainder":
        return parity.remainder(speaker, value)
    if value.operator == "at":
        if steps := amounts.listed_numbers(value.left):
            return f"{amounts.slashed(steps)} {amounts.by_steps(speaker, len(steps), value.right)}"
        index = operand(speaker, value.right, followed=True)
        return f"the entry for {index} in {number(speaker, value.left)}"
    whole = speaker.resolve(value.left)
    if stock_amounts.is_a_half(value) and not (_is_compound(whole) or figure(speaker, whole)):
        return f"half {operand(speaker, whole, followed=False)} {rounding(value)}"
    steps_taken = _chain(speaker, value)
    terms = [
        speaker.resolve(term) for term in (steps_taken[0].left, *(s.right for s in steps_taken))
    ]
    open_terms = any(scope.is_loose(speaker, term) for term in terms[:-1]) or _is_compound(
        terms[-1]
    )
    commas = commas and value.operator in _SUMS and open_terms
    said = [_term(speaker, term) for term in terms] if commas else _operands(speaker, terms)
    text = said[0]
    for step, right in zip(steps_taken, said[1:], strict=True):
        text += f"{',' * commas} {step.operator} {right}"
        if step.operator == "divided by":
            text += f" {rounding(step)}"
    return text


def rounding(division: ex.Operation) -> str:
    return f"(rounded {'up' if division.round_up else 'down'})"


def _chain(speaker: Speaker, value: ex.Operation) -> list[ex.Operation]:
    """The steps of `a plus b minus c`, which is read from the left."""
    left, alike = speaker.resolve(value.left), _SUMS if value.operator in _SUMS else _PRODUCTS
    is_earlier = isinstance(left, ex.Operation) and left.operator in alike
    return [
        *(_chain(speaker, left) if is_earlier and isinstance(left, ex.Operation) else ()),
        value,
    ]


def _is_compound(value: ex.Expression) -> bool:
    return isinstance(value, ex.Operation | ex.Per)


def _term(speaker: Speaker, value: ex.Expression) -> str:
    """A term between commas, where only another sum needs brackets."""
    if _is_compound(value) and not (isinstance(value, ex.Operation) and value.operator in _SUMS):
        return number(speaker, value)
    return operand(speaker, value, followed=False)


def _operands(speaker: Speaker, values: Sequence[ex.Expression]) -> list[str]:
    return [operand(speaker, one, n < len(values) - 1) for n, one in enumerate(values)]


def operand(speaker: Speaker, value: ex.Expression, followed: bool) -> str:
    """A number inside another, in brackets unless it is plain where it starts and ends."""
    value = speaker.resolve(value)
    if holding := _as_holding(speaker, value):
        return holding.whole()
    text = number(speaker, value)
    return (
        f"({text})"
        if _is_compound(value) or (followed and scope.is_loose(speaker, value))
        else text
    )


def _as_holding(speaker: Speaker, value: ex.Expression) -> nouns.Noun | None:
    """`Your cards` can stand for their number, in a sum."""
    if not (isinstance(value, ex.Aggregate) and value.operation == "count"):
        return None
    if not references.is_described(value.source) or scope.is_loose(speaker, value):
        return None
    noun = nouns.Noun(speaker, value.source)
    return noun if noun.owner is not None else None


def compared(speaker: Speaker, value: ex.Expression) -> str:
    """A side of a comparison. Inside another number, its `plus` would seem to be that one's."""
    text, nested = number(speaker, value), "number" in speaker.enclosing
    return f"({text})" if nested and _is_compound(speaker.resolve(value)) else text
