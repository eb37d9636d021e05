"""Ties are never settled by a hidden default: the sentence or the pack must say how."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright.check import yaml_values
from rulewright.check.mistakes import Mistake, Where, mistake, unclear
from rulewright.check.nouns import coercions, filters
from rulewright.check.readings.settling import Settler
from rulewright.check.readings.trial import instead_of
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.source.nodes import Scalar
from rulewright.syntax import tree as s
from rulewright.syntax.sentence import Sentence

_RULES: dict[str, Any] = {
    "ties share": "share",
    "ties get the full prize": "full",
    "ties get nothing": "nothing",
}
_PREFIX = "0, ties "


def settled(scope: Scope, candidate: e.Local) -> m.Ties | None:
    return _rule(scope, candidate, scope.ties) if scope.ties else by_default(scope, candidate)


def _rule(scope: Scope, candidate: e.Local, remarks: tuple[s.Remark, ...]) -> m.Ties | None:
    measures = [part for _, keys in remarks if isinstance(keys, s.Keys) for part in keys.parts]
    keys = filters.keys(scope.inner(ties=()), candidate, measures)
    rule = next((_RULES[one.word.name] for one in remarks if one.word.name in _RULES), None)
    if keys and _is_turn_order(keys[-1]):
        rule, keys = "turn order", keys[:-1]
    return rule and m.Ties(rule, keys, stated=bool(scope.ties))


def _is_turn_order(key: e.Key) -> bool:
    return isinstance(key.measure, e.Attribute) and key.measure.name == "turn order"


def by_default(scope: Scope, candidate: e.Local) -> m.Ties | None:
    written = yaml_values.scalar(scope.symbols.defaults, "ties")
    if written is None:
        return None
    # The default is a remark without its first word, so it is read as the end of a formula.
    prefix = _PREFIX.removesuffix("ties ") if written.text.startswith("ties ") else _PREFIX
    anchors = written.anchors or ((0, written.span.line, written.span.column),)
    moved = tuple((offset + len(prefix), line, column) for offset, line, column in anchors)
    sentence = Sentence.whole(Scalar(prefix + written.text, written.span, None, moved))
    settler = Settler(scope, "formula", lambda inner, tree: _rule(inner, candidate, tree.remarks))
    try:
        return settler.settle(sentence)
    except Mistake:
        if written.text.split()[:2] == ["go", "by"]:
            raise
    hint = "write share, get the full prize, get nothing, or go by ... then turn order"
    raise mistake("wrong-value", "this is not a rule for ties", written.span, hint)


def the_one(scope: Scope, several: e.Expression, where: Where, hint: str = "") -> e.Expression:
    """`the player with the most gems`, of whom there may be more than one."""
    if not several.type.many or is_chosen(scope):
        return several
    if isinstance(several, e.Best):
        if several.unique or _is_turn_order(several.keys[-1]):
            return several
        own = scope.ties or coercions.is_player(several.type)
        ties = settled(scope, e.Local(several.type.one, several.variable)) if own else None
        if ties and ties.rule != "share":
            best = replace(several, keys=several.keys + ties.keys)
            which: Any = "sole" if ties.rule == "nothing" else "first"
            return best if ties.rule == "full" else e.Select(best.type.one, best, which)
        if ties and scope.ties and scope.trial.format > 1:
            hint = "write it like `The player with the most ... gains 6 ... Ties share.`"
            raise unclear("only a plain prize can be shared", scope.ties[0], hint)
        if scope.picks and not own:
            return several
        if scope.trial.is_prose and coercions.is_player(several.type):
            _assume_no_tie_break(scope, where)
            return several
    noun = coercions.noun(several.type)
    hint = hint or (
        f"say `each {noun} ...` (all who tie), `the sole {noun} ...` (none, on a tie), "
        f"`the first {noun} ...` (the earliest), or `choose a {noun} ...`"
    )
    raise mistake("unstated-tie", f"more than one {noun} could fit here", where, hint)


def _assume_no_tie_break(scope: Scope, where: Where) -> None:
    article = where.article if isinstance(where, s.Phrase) else None
    is_typed = article and scope.trial.text(article).lower() == "the"
    if scope.picks:
        message, word = "if several tie, whoever acts is taken to choose one", "a"
    else:
        message, word = "if several tie, this is taken to mean each of them", "each"
    about = "" if isinstance(where, Span) else f' ("{scope.trial.text(where)}")'
    end = len(scope.trial.sentence.words)
    at_the_end = [] if scope.picks else [(end, end, ", even if tied")]
    edits = [instead_of(article, word)] if article and is_typed else at_the_end
    scope.trial.assumes(message + about, *edits)


def is_chosen(scope: Scope) -> bool:
    return any(remark.word.name == "ties chosen" for remark in scope.ties)
