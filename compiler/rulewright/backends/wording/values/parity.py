"""Remainders, which mostly say that a number is odd or even."""

from __future__ import annotations

from rulewright.backends.wording.values import numbers
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex


def clause(speaker: Speaker, operator: str, left: ex.Expression, right: ex.Expression) -> str:
    """Empty unless the comparison is a test of odd or even."""
    if not isinstance(left, ex.Operation) or left.operator != "remainder":
        return ""
    divisor, rest = (numbers.figure(speaker, one) for one in (left.right, right))
    if divisor != "2" or rest not in ("0", "1") or operator not in ("==", "!="):
        return ""
    odd = (rest == "1") == (operator == "==")
    counted = "the number of " * (
        isinstance(left.left, ex.Attribute) and left.left.origin == "resource"
    )
    return f"{counted}{numbers.compared(speaker, left.left)} is {'odd' if odd else 'even'}"


def remainder(speaker: Speaker, value: ex.Operation) -> str:
    dividend = numbers.operand(speaker, value.left, followed=True)
    return f"the remainder of {dividend} divided by {numbers.operand(speaker, value.right, False)}"
