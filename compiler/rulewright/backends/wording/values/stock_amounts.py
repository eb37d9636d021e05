"""Amounts that a card has a few words for, and that the checker spells out as arithmetic."""

from __future__ import annotations

from rulewright import english
from rulewright.backends.wording.values import measures, nouns, numbers
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model.gist import gist
from rulewright.model.walk import find


def limited(speaker: Speaker, value: ex.Expression) -> tuple[ex.Expression, str, str] | None:
    """An amount, `maximum` or `minimum`, and the figure that limits it."""
    value = speaker.resolve(value)
    if not isinstance(value, ex.Aggregate) or value.operation not in ("highest", "lowest"):
        return None
    if not isinstance(value.source, ex.Union) or len(value.source.parts) != 2:
        return None
    amount, limit = value.source.parts
    if amount.type.many or not isinstance(limit, ex.Constant) or limit.type.many:
        return None
    if numbers.figure(speaker, amount) is not None:
        return None
    return amount, "maximum" if value.operation == "lowest" else "minimum", str(limit.value)


def excess(speaker: Speaker, value: ex.Expression) -> tuple[ex.Expression, ex.Expression] | None:
    """The two numbers of `by how much one is above the other`."""
    match limited(speaker, value):
        case ex.Operation(operator="minus", left=more, right=less), "minimum", "0":
            return more, less
    return None


def share(speaker: Speaker, value: ex.Expression, whole: ex.Expression) -> tuple[str, str] | None:
    """`half`, or `all but 2`, of the number `whole`; and what is to be said of rounding."""
    value = speaker.resolve(value)
    if (over := excess(speaker, value)) and are_alike(over[0], whole):
        kept = numbers.figure(speaker, over[1])
        return (f"all but {kept}", "") if kept else None
    if isinstance(value, ex.Operation) and is_a_half(value) and are_alike(value.left, whole):
        return "half", numbers.rounding(value)
    return None


def is_a_half(value: ex.Operation) -> bool:
    by_two = isinstance(value.right, ex.Constant) and value.right.value == 2
    return by_two and value.operator == "divided by"


def are_alike(one: object, other: object) -> bool:
    """Whether they differ only in the variables that their own filters bind."""
    return gist(one) == gist(other) and _free(one) == _free(other)


def _free(value: object) -> list[ex.Local]:
    bound = {narrowed.variable for narrowed in find(value, ex.Filter)}
    return [local for local in find(value, ex.Local) if local.variable not in bound]


def unit(speaker: Speaker, counted: ex.Expression, plural: bool) -> str:
    """What follows `for each`, if it is a set or a different kind. Otherwise nothing."""
    if not isinstance(counted, ex.Aggregate):
        return ""
    source, operation = counted.source, counted.operation
    if isinstance(source, ex.Each) and operation == "count" and _is_its_kind(source):
        return _different(speaker, source.source, "kind", plural)
    if not isinstance(source, ex.Union) or len(source.parts) < 2:
        return ""
    if operation == "lowest":
        return _sets(speaker, source.parts, plural)
    return _different_choices(speaker, source.parts, plural) if operation == "total" else ""


def _sets(speaker: Speaker, parts: tuple[ex.Expression, ...], plural: bool) -> str:
    holder = measures.holder_of(speaker, parts[0])
    if holder is None or not speaker.is_actor(holder):
        return ""
    with speaker.aside():
        scales = [measures.measure(speaker, part, holder, plural=False) for part in parts]
    names = [scale.text for scale in scales if scale and scale.countable]
    if len(names) < len(parts) or any(" " in name for name in names):
        return ""
    return f"set{'s' * plural} of {english.series(names)}"


def _is_its_kind(each: ex.Each) -> bool:
    member = ex.Local(each.variable.type, each.variable)
    return each.value == ex.Attribute(each.value.type, member, "kind", "built-in")


def _different_choices(speaker: Speaker, parts: tuple[ex.Expression, ...], plural: bool) -> str:
    """The checker adds 1 for each choice of a field that any of the things has."""
    found: dict[object, tuple[ex.Expression, str]] = {}
    for part in parts:
        match limited(speaker, part):
            case (
                ex.Aggregate(
                    operation="count", source=ex.Filter(test=ex.Compare() as test) as some
                ),
                "maximum",
                "1",
            ) if choice := nouns.choice_of(test, some.variable):
                found[choice[1]] = some.source, choice[0]
    if len(found) < len(parts) or len(set(found.values())) != 1:
        return ""
    things, field = found.popitem()[1]
    fields = (speaker.pack.sorts[sort].fields.get(field) for sort in things.type.sorts)
    if any(one is None or len(one.choices) != len(parts) for one in fields):
        return ""
    return _different(speaker, things, field, plural)


def _different(speaker: Speaker, things: ex.Expression, aspect: str, plural: bool) -> str:
    noun = nouns.Noun(speaker, things)
    return f"different {speaker.lexicon.coined(aspect).form(plural)} of {noun.held(False)}"
