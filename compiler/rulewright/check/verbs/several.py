"""`Choose 2 cards`, `reveal any number of gems`: one choice after another, gathered."""

from __future__ import annotations

from rulewright.check.mistakes import unclear
from rulewright.check.nouns import coercions, values
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER
from rulewright.syntax import tree as s

_UP_TO_THE_PLAYER = ("up to", "at most", "any number of")


def noun_of(written: s.Value) -> s.Value:
    return written.value if is_open(written) and isinstance(written, s.Quantified) else written


def is_open(written: s.Value) -> bool:
    """Whether the player decides how many."""
    return isinstance(written, s.Quantified) and written.word.name in _UP_TO_THE_PLAYER


def are_meant(written: s.Value, count: e.Expression | None) -> bool:
    return is_open(written) or count not in (None, values.ONE)


def chosen(
    scope: Scope,
    arguments: Arguments,
    written: s.Value,
    among: e.Expression,
    count: e.Expression | None,
) -> tuple[m.Statement, e.Local]:
    """As many as there are, if there are too few."""
    if arguments.secretly:
        raise unclear("one thing is chosen in secret at a time", written)
    span, among = arguments.span, coercions.several(among)
    one = scope.variable(coercions.noun(among.type), among.type.one, "named")
    pick = e.Pick(one.type, among, one.variable, arguments.remark("at random"))
    step: m.Statement = m.Choose(span, scope.subject, pick, different=True)
    if is_open(written):
        step = m.May(span, scope.subject, (step,), (m.Stop(span),))
    times = (
        coercions.number(scope, count, written) if count else e.Aggregate(NUMBER, "count", among)
    )
    whole = scope.variable(one.variable.name, among.type)
    return m.Gathering(
        span, whole.variable, (one.variable,), (m.Repeat(span, (step,), times),)
    ), whole
