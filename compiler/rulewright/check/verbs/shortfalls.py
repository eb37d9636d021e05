"""What happens when someone cannot pay: the sentence says, or the pack's defaults do."""

from __future__ import annotations

import re

from rulewright.check import yaml_values
from rulewright.check.blocks import lines
from rulewright.check.mistakes import Where, mistake
from rulewright.check.readings.trial import after
from rulewright.check.scope import Scope
from rulewright.check.symbols import Symbols
from rulewright.check.verbs.arguments import Otherwise
from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.source.nodes import Scalar

_SAYS_WHAT_THEN = re.compile(
    r"\W*((but )?(if (you|they)|(\w+ )+who) (cannot|can't|do|does)|[^.]* missing)\b"
)


def declared_name(symbols: Symbols, written: str) -> str:
    """The resource or sort that a word in `defaults` names, or else nothing."""
    meanings = symbols.vocabulary.meanings(written)
    return next((m.name for m in meanings if m.category in ("resource", "sort")), "")


def currency(symbols: Symbols) -> str:
    name = declared_name(symbols, yaml_values.text(symbols.defaults, "currency"))
    return name if name in symbols.resources else ""


def stated(scope: Scope, otherwise: Otherwise) -> m.Shortfall:
    return _otherwise(scope, True, otherwise)


def by_default(scope: Scope, name: str, where: Where) -> m.Shortfall | None:
    if scope.in_shortfall:
        return m.Shortfall("lapse", stated=False)
    for written, rule in yaml_values.mapping(scope.symbols.defaults, "shortfall").entries.items():
        if declared_name(scope.symbols, written) == name and isinstance(rule, Scalar):
            return default(scope, rule, name)
    if scope.pricing:
        return None
    sentence = scope.trial.sentence
    if _SAYS_WHAT_THEN.match(sentence.from_word(len(sentence.words))):
        return m.Shortfall("lapse", stated=False)
    if scope.trial.is_prose and not isinstance(where, Span):
        message = "whoever has too little is taken to pay all that they have"
        scope.trial.assumes(message, after(where, ", or all they have"))
        return m.Shortfall("lapse", stated=False)
    hint = (
        "add `, or all they have`, `, else ...` or `, going below zero`; make it a price with "
        "`pay ... to:`; or give it a `shortfall` in the pack's defaults"
    )
    raise mistake("unstated-shortfall", "nothing says what happens if they cannot pay", where, hint)


def default(scope: Scope, rule: Scalar, name: str) -> m.Shortfall:
    text = fold(rule.text)
    if text.removeprefix("or ") == "all they have":
        return m.Shortfall("lapse", stated=False)
    if text == "going below zero" and name in scope.symbols.resources:
        return m.Shortfall("debt", stated=False)
    # The pack's rule must read the same after every payment, whatever names are in use there.
    bare = scope.inner(
        in_shortfall=True, this=None, mentions=(), results=None, round_up=None, ties=()
    )
    bare.names = {}
    return _otherwise(bare, False, lambda inner: lines.effect(inner, rule))


def _otherwise(scope: Scope, stated: bool, read: Otherwise) -> m.Shortfall:
    inner = scope.inner(pricing="")
    missing = inner.names["missing"] = inner.variable("missing", NUMBER, "missing")
    return m.Shortfall("else", stated, missing.variable, read(inner))
