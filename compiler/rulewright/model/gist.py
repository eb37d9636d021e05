"""What a rule does, without how it was said: rules with the same gist play alike."""

from __future__ import annotations

from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import Type, Variable

_HOW_IT_WAS_SAID = {
    "span",
    "said",
    "spelt",
    "style",
    "preposition",
    "joiner",
    "joined",
    "stated",
    "single",
    "described",
}
_ALSO: dict[type, set[str]] = {
    e.Compare: {"holder"},
    e.Exists: {"holder"},
    m.Option: {"id", "label"},
}


def gist(root: object, known: int = 0) -> object:
    """Variables are told apart by their order, apart from the `known` first, which keep
    their own.
    """
    numbers: dict[int, int] = {}

    def of(node: object) -> object:
        if node is None or isinstance(node, str | int | Type):
            return node
        if isinstance(node, Variable):
            is_new = node.number > known
            return numbers.setdefault(node.number, -len(numbers) - 1) if is_new else node.number
        if isinstance(node, tuple | list):
            return tuple(of(part) for part in node if not isinstance(part, Span))
        if isinstance(node, e.Constant):
            return "constant", node.value
        said = _HOW_IT_WAS_SAID | _ALSO.get(type(node), set())
        return type(node), *(of(part) for name, part in vars(node).items() if name not in said)

    return of(root)
