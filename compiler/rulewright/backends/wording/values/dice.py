"""The single dice of a roll."""

from __future__ import annotations

from rulewright.backends.wording.values import numbers
from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex

_BOUNDS = {
    "==": "{}",
    ">=": "{} or more",
    "<=": "{} or less",
    ">": "more than {}",
    "<": "less than {}",
}
_ALIKE = {"2": "doubles", "3": "triples"}


def number(speaker: Speaker, value: ex.Dice) -> str:
    if value.measure == "showing":
        return f"the number of {showing(speaker, value, plural=True)}"
    return "the most dice that match" if value.measure == "alike" else f"the {value.measure} die"


def showing(speaker: Speaker, value: ex.Expression, plural: bool) -> str:
    """Empty unless the value counts the dice that show something."""
    if not isinstance(value, ex.Dice) or value.face is None:
        return ""
    face = numbers.operand(speaker, value.face, followed=False)
    return f"{'dice' if plural else 'die'} showing {_BOUNDS[value.operator].format(face)}"


def clause(speaker: Speaker, operator: str, left: ex.Expression, right: ex.Expression) -> str:
    """Empty unless the comparison is a test for doubles or triples."""
    is_alike = isinstance(left, ex.Dice) and left.measure == "alike"
    name = _ALIKE.get(numbers.figure(speaker, right) or "")
    if not is_alike or not name or operator not in (">=", "<"):
        return ""
    return f"{name} are {'not ' * (operator == '<')}rolled"
