"""`except A and B` leaves out both. The grammar, for which `except` is like `minus`, stops at A."""

from __future__ import annotations

from typing import Any

from rulewright.check.readings.trial import Trial, bracketed, spelt
from rulewright.syntax import tree as s
from rulewright.syntax.readings import Reading


def gathered(trial: Trial, reading: Reading) -> Any:
    if not any(word.name == "except" for word in reading.words):
        return reading.tree
    return s.rewritten(reading.tree, lambda node: _regrouped(trial, node))


def _regrouped(trial: Trial, node: s.Tree) -> s.Tree:
    if not isinstance(node, s.Listed):
        return node
    for at, part in enumerate(node.parts[:-1]):
        some = part.value if isinstance(part, s.Quantified) else part
        if not isinstance(some, s.Operation) or some.operator.name != "except":
            continue
        if isinstance(some.right, s.Word):  # `all coins except 2 and 1 gem`
            continue
        left_out = s.Listed((some.right, *node.parts[at + 1 :]), node.joiner)
        if trial.format == 1 and not trial.fork(spelt(bracketed(part)), spelt(bracketed(left_out))):
            continue
        whole: s.Value = some.but(right=left_out)
        whole = part.but(value=whole) if isinstance(part, s.Quantified) else whole
        return node.but(parts=(*node.parts[:at], whole)) if at else whole
    return node
