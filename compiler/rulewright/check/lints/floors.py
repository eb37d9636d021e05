"""A number that cards lower must say how low it goes, as an award must say how ties go."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from math import inf

from rulewright.check.lints.piles import copies
from rulewright.check.lints.survey import Survey, Text
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Pack
from rulewright.model.walk import find, walk


def unstated_floors(survey: Survey, document: Document) -> Iterator[Diagnostic]:
    pack = survey.pack
    discounts: dict[str, list[tuple[m.Treat, float]]] = defaultdict(list)
    for text, site in survey.lasting:
        treat = site.statement
        if isinstance(treat, m.Treat) and (taken := _taken_off(treat)):
            discounts[treat.pattern.verb].append((treat, taken * _copies_of(pack, text)))
    for id, treats in discounts.items():
        term = pack.terms[id]
        usual = _least(pack, term.formula.value)
        if usual < 0 or usual >= sum(taken for _, taken in treats) or _is_only_paid(survey, id):
            continue
        newest = max(document.layers.get(treat.span.file, 0) for treat, _ in treats)
        for treat, _ in treats:
            if document.layers.get(treat.span.file, 0) == newest:
                message = (
                    f'this can take "{term.word}" below zero, and nothing says how low it goes'
                )
                hint = "write the new value as `highest (0 or (...))`, with its floor in place of 0"
                yield Diagnostic(
                    "unstated-floor", message, treat.span, hint, document.severity_at(treat.span)
                )


def _taken_off(treat: m.Treat) -> float:
    """The most by which a replacement lies below the usual value, if it only subtracts."""
    taken, value = 0.0, treat.value
    while isinstance(value, e.Operation) and value.operator == "minus":
        number = value.right.value if isinstance(value.right, e.Constant) else None
        taken += number if isinstance(number, int) else inf
        value = value.left
    is_usual = isinstance(value, e.Local) and value.variable == treat.usual
    return max(taken, 0) if is_usual and not treat.pattern.condition else 0


def _copies_of(pack: Pack, text: Text) -> int:
    return max(1, *(copies(text.entry, count) for count in pack.players)) if text.entry else 1


def _least(pack: Pack, value: e.Expression, terms: int = 3) -> float:
    """Minus infinity where it is not known: such a number may well be meant to go below zero."""
    match value:
        case e.Constant(value=int(number)):
            return number
        case e.ByPlayers():
            return min(number for _, number in value.numbers)
        case e.Attribute(origin="field", holder=e.Typed(type=holder)):
            entries = (entry for sort in holder.sorts for entry in pack.sorts[sort].entries)
            written = (entry.values.get(value.name) for entry in entries)
            return min((_least(pack, one) for one in written if one), default=0)
        case e.Attribute(origin="resource") | e.Aggregate(operation="count") | e.Position():
            return 0
        case e.Aggregate(operation="highest", source=e.Union(parts=parts)):
            return max(_least(pack, part, terms) for part in parts)
        case e.Operation(operator="plus" | "times"):
            left, right = (_least(pack, side, terms) for side in (value.left, value.right))
            if min(left, right) >= 0:
                return left + right if value.operator == "plus" else left * right
        case e.TermUse() if terms:
            return _least(pack, pack.terms[value.term].formula.value, terms - 1)
    return -inf


def _is_only_paid(survey: Survey, term: str) -> bool:
    """To pay less than nothing is to pay nothing, so a plain price needs no floor."""
    rules = [text.outline.rule for text in survey.texts if ("term", term) in text.outline.mentions]
    rules += (step.script for one in survey.pack.examples for step in one.steps if step.script)
    uses = sum(use.term == term for use in find(rules, e.TermUse))
    paid = (
        node.amount.number
        for node in walk(rules)
        if isinstance(node, m.Transfer | m.Move) and node.verb in ("pay", "lose")
    )
    return 0 < uses == sum(isinstance(one, e.TermUse) and one.term == term for one in paid)
