"""The two kinds of checked text: rules that act, and formulas that only read."""

from __future__ import annotations

from rulewright.diagnostics import Span
from rulewright.model.expressions import Expression
from rulewright.model.records import record
from rulewright.model.statements import Block
from rulewright.model.types import Variable


@record
class Routine:
    parameters: tuple[Variable, ...]  # `you` first, then `this` or a phrase's own
    body: Block
    span: Span
    prose: str = ""  # the rule's own words, where they were typed as a card would have them
    implies: bool = False  # a place or a marker that the pack does not declare


@record
class Formula:
    parameters: tuple[Variable, ...]  # the subject first
    value: Expression
    span: Span
