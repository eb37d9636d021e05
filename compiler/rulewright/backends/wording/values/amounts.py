"""So many of something: `3 cards`, `1 card for each ...`, `cards equal to ...`."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from rulewright.backends.wording.values import (
    dice,
    measures,
    nouns,
    numbers,
    references,
    stock_amounts,
)
from rulewright.backends.wording.writing.lexicon import Word
from rulewright.backends.wording.writing.marks import agree, verb, words
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex

Counter = Callable[[str, bool], str]  # puts a number, plural or not, before what it counts


def counting(word: Word) -> Counter:
    return lambda count, plural: words(count, word.form(plural))


def amount(speaker: Speaker, value: ex.Expression, count: Counter, mass: bool = False) -> str:
    return words(*split_amount(speaker, value, count, mass))


def split_amount(
    speaker: Speaker,
    value: ex.Expression,
    count: Counter,
    mass: bool = False,
    followed: bool = False,
) -> tuple[str, str]:
    """An amount in two parts, so that a recipient can come between them, or else follow them."""
    value = speaker.resolve(value)
    if (digits := numbers.figure(speaker, value)) is not None:
        return count("that much" if mass and digits == "that many" else digits, digits != "1"), ""
    if isinstance(value, ex.ByPlayers):
        return count(slashed(n for _, n in value.numbers), True), table_sizes(value)
    if _is_plain_rate(speaker, value) and isinstance(value, ex.Per):
        return amount(speaker, value.rate, count, mass), per(speaker, value)
    limit = stock_amounts.limited(speaker, value)
    if limit and not stock_amounts.limited(speaker, limit[0]):
        counted, explanation = split_amount(speaker, limit[0], count, mass, followed)
        return counted, words(explanation, f"(to a {limit[1]} of {limit[2]})")
    is_count = isinstance(value, ex.Aggregate) and value.operation == "count"
    if is_count or _is_missing(value) or _own_unit(speaker, value, False):
        return count("1", False), f"for each {_unit(speaker, value, False)}"
    if isinstance(value, ex.Operation):
        left, right = value.left, value.right
        if value.operator == "at" and (steps := listed_numbers(left)):
            return count(slashed(steps), True), by_steps(speaker, len(steps), right)
        base = value.operator == "plus" and numbers.figure(speaker, left)
        if base and _is_plain_rate(speaker, right) and not followed:
            return amount(
                speaker, left, count, mass
            ) + ",", f"plus {numbers.number(speaker, right)}"
    said = numbers.number(speaker, value, last=not followed)
    return count("", True).strip(), words("equal to", said, _usually(speaker, value))


def _is_plain_rate(speaker: Speaker, value: ex.Expression) -> bool:
    return isinstance(value, ex.Per) and numbers.figure(speaker, value.rate) is not None


def _is_missing(value: ex.Expression) -> bool:
    return isinstance(value, ex.Local) and value.variable.role == "missing"


def _usually(speaker: Speaker, value: ex.Expression) -> str:
    defined = (
        speaker.pack.terms[value.term].formula.value if isinstance(value, ex.TermUse) else None
    )
    if isinstance(defined, ex.Constant):
        return f"(usually {numbers.number(speaker, defined)})"
    return ""


def listed_numbers(value: ex.Expression) -> tuple[int, ...]:
    return value.value if isinstance(value, ex.Constant) and isinstance(value.value, tuple) else ()


def slashed(figures: Iterable[int]) -> str:
    return "/".join(map(str, figures))


def table_sizes(value: ex.ByPlayers) -> str:
    return f"(with {slashed(players for players, _ in value.numbers)} players)"


def by_steps(speaker: Speaker, length: int, index: ex.Expression) -> str:
    """What picks an entry from a list of numbers."""
    steps = slashed(range(1, length + 1)) + "+"
    if is_counted(index):
        return f"for {steps} {_unit(speaker, index, True)}"
    if isinstance(index, ex.Position) and speaker.is_actor(index.player):
        steps = steps.removesuffix("+") if _ends_at(speaker, index.track, length) else steps
        return f"for being on space {steps} of {references.thing(speaker, index.track)}"
    return f"(if {numbers.number(speaker, index)} is {steps})"


def _ends_at(speaker: Speaker, track: ex.Expression, space: int) -> bool:
    if not isinstance(track, ex.Named):
        return False
    ends = (t.values.get("to") for t in speaker.pack.sorts[track.sort].entries if t.id == track.id)
    return any(isinstance(end, ex.Constant) and end.value == space for end in ends)


def is_counted(value: ex.Expression) -> bool:
    if isinstance(value, ex.Aggregate):
        return value.operation == "count"
    return isinstance(value, ex.Attribute) and value.origin == "resource"


def per(speaker: Speaker, rate: ex.Per) -> str:
    """`for each card they have`, `for every 3 cards they have`."""
    counted = speaker.resolve(rate.counted)
    if rate.group is not None:
        group = numbers.operand(speaker, rate.group, followed=True)
        unit = _unit(speaker, counted, group != "1")
        return words("for every", group, unit, "(rounded up)" * rate.round_up)
    holder = None
    if isinstance(counted, ex.TermUse) and not counted.arguments:
        holder = counted.subject
    elif isinstance(counted, ex.Attribute) and counted.origin == "marker":
        holder = counted.holder
    if holder and speaker.is_actor(holder):
        scale = measures.measure(speaker, counted, holder, False)
        if scale and not scale.countable:
            return f"per {scale.text}"
        if scale and (" their " in scale.text or " your " in scale.text):
            return f"for each {scale.text}"
    return f"for each {_unit(speaker, counted, False)}"


def _own_unit(speaker: Speaker, counted: ex.Expression, plural: bool) -> str:
    if isinstance(counted, ex.Aggregate) and counted.operation == "count":
        counted = counted.source
    gathered = speaker.gathered.get(counted.variable) if isinstance(counted, ex.Local) else None
    return (
        gathered.noun(plural)
        if gathered and gathered.word
        else dice.showing(speaker, counted, plural)
    )


def _unit(speaker: Speaker, counted: ex.Expression, plural: bool) -> str:
    counted, points = speaker.resolve(counted), "points" if plural else "point"
    if unit := _own_unit(speaker, counted, plural) or stock_amounts.unit(speaker, counted, plural):
        return unit
    done = speaker.transferred.get(counted.variable) if isinstance(counted, ex.Local) else None
    if done and list(speaker.transferred.values()).count(done) == 1:
        return done.noun(plural)
    over = stock_amounts.excess(speaker, counted)
    if over and is_counted(over[0]) and (free := numbers.figure(speaker, over[1])):
        return f"{_unit(speaker, over[0], plural)} beyond {free}"
    if isinstance(counted, ex.Aggregate) and counted.operation == "count":
        if isinstance(speaker.resolve(counted.source), ex.Local | ex.Union | ex.Select):
            return f"of {references.listed(speaker, counted.source)}"
        with speaker.part_of("number"):
            return nouns.Noun(speaker, counted.source).held(plural)
    if isinstance(counted, ex.Local) and _is_missing(counted):
        return words(speaker.names.get(counted.variable, "" if plural else "one"), "missing")
    if isinstance(counted, ex.Operation) and counted.operator == "minus":
        paid = counted.right.variable if isinstance(counted.right, ex.Local) else None
        if paid and paid == speaker.amount and speaker.owed.get(paid) == counted.left:
            word = speaker.transferred[paid].word
            return words(word.form(plural) if word else "", "missing")
        match counted.right:
            case ex.Aggregate(operation="count", source=ex.Local(variable=pieces)):
                if pieces == speaker.recent and speaker.owed.get(pieces) == counted.left:
                    return words("" if plural else "one", "missing")
        more, less = (numbers.operand(speaker, one, False) for one in (counted.left, counted.right))
        return f"{points} of {more} above {less}"
    if isinstance(counted, ex.Position):
        who = references.mention(speaker, counted.player)
        moved = f"{who.subject} {agree(verb('have'), who.plural)} advanced"
        return f"space{'s' * plural} {moved} on {references.thing(speaker, counted.track)}"
    holder = measures.holder_of(speaker, counted)
    scale = measures.measure(speaker, counted, holder, plural) if holder else None
    if holder and scale and scale.countable:
        who = references.mention(speaker, holder)
        return f"{scale.text} {who.subject} {agree(verb('have'), who.plural)}"
    return f"{points} of {numbers.operand(speaker, counted, followed=False)}"
