"""`A or B, whichever is higher`, and `the lower of A and B`."""

from __future__ import annotations

from typing import Any

from rulewright.check.mistakes import mistake
from rulewright.check.nouns import phrases, values
from rulewright.check.scope import Scope
from rulewright.model import expressions as e
from rulewright.model.types import NUMBER, NUMBERS
from rulewright.syntax import tree as s

OPERATORS = ("highest", "lowest")


def of(scope: Scope, node: s.Operation, left: e.Expression) -> e.Aggregate:
    """`left` is the number that the left side comes to."""
    units = [unit for side in (node.left, node.right) if (unit := _unit(side))]
    if len(units) > 1 and {one.name for one in units[0].meanings}.isdisjoint(
        one.name for one in units[1].meanings
    ):
        raise mistake("wrong-type", "these are amounts of different things", node)
    operation: Any = node.operator.name
    is_a_run = isinstance(node.left, s.Operation) and node.left.operator == node.operator
    earlier = left.source if is_a_run and isinstance(left, e.Aggregate) else None
    parts = earlier.parts if isinstance(earlier, e.Union) else (left,)
    ways = e.Union(NUMBERS, (*parts, values.number(scope, node.right)), "and")
    return e.Aggregate(NUMBER, operation, ways)


def _unit(node: s.Value) -> s.Word | None:
    if isinstance(node, s.Operation):
        return _unit(node.left)
    return phrases.head(node) if isinstance(node, s.Phrase) and node.amount else None
