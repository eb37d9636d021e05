"""Ties are never settled by a hidden default: the sentence or the pack must say how."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rulewright.check import coercions, filters, values, yaml_values
from rulewright.check.arguments import Arguments
from rulewright.check.mistakes import Mistake, mistake, wrong_type
from rulewright.check.scope import Scope
from rulewright.diagnostics import Span
from rulewright.language import syntax as s
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, PLAYER, PLAYERS
from rulewright.source.nodes import Scalar

_RULES: dict[str, Any] = {
    "ties share": "share",
    "ties get the full prize": "full",
    "ties get nothing": "nothing",
}
_CHOICES = (
    "add `, ties share`, `, ties get the full prize`, `, ties get nothing` or "
    "`, ties go by turn order`, or set `ties` in the pack's defaults"
)
_PREFIX = "0, ties "


def ties(scope: Scope, candidate: e.Local) -> m.Ties | None:
    clauses = scope.ties or _default_clauses(scope)
    chains = [chain for clause in clauses for chain in clause.keys]
    keys = filters.keys(scope.inner(ties=()), candidate, chains)
    rule = next((_RULES[clause.name] for clause in clauses if clause.name in _RULES), None)
    if keys and _is_turn_order(keys[-1]):
        rule, keys = "turn order", keys[:-1]
    return rule and m.Ties(rule, keys, stated=bool(scope.ties))


def _is_turn_order(key: e.Key) -> bool:
    return isinstance(key.measure, e.Attribute) and key.measure.name == "turn order"


def _default_clauses(scope: Scope) -> tuple[s.Clause, ...]:
    written = yaml_values.scalar(scope.symbols.defaults, "ties")
    if written is None:
        return ()
    # The default is a clause without its first word, so it is read as the end of a formula.
    prefix = _PREFIX.removesuffix("ties ") if written.text.startswith("ties ") else _PREFIX
    anchors = written.anchors or ((0, written.span.line, written.span.column),)
    moved = tuple((offset + len(prefix), line, column) for offset, line, column in anchors)
    text = Scalar(prefix + written.text, written.span, None, moved)
    reader = scope.symbols.reader(text)
    reader.diagnostics = []
    formula = reader.formula()
    if formula is None:
        for problem in reader.diagnostics:
            if problem.code == "unknown-word" and written.text.split()[:2] == ["go", "by"]:
                raise Mistake(problem)
        hint = "write share, get the full prize, get nothing, or go by ... then turn order"
        raise mistake("wrong-value", "this is not a rule for ties", written.span, hint)
    return formula.clauses


def the_one(scope: Scope, several: e.Expression, span: Span) -> e.Expression:
    """`the player with the most gems`, of whom there may be more than one."""
    if isinstance(several, e.Best):
        if several.unique or _is_turn_order(several.keys[-1]):
            return several
        own = scope.ties or coercions.is_player(several.type)
        settled = ties(scope, e.Local(several.type.one, several.variable)) if own else None
        if settled and settled.rule != "share":
            best = replace(several, keys=several.keys + settled.keys)
            which: Any = "sole" if settled.rule == "nothing" else "first"
            return best if settled.rule == "full" else e.Select(best.type.one, best, which)
    noun = coercions.noun(several.type)
    hint = (
        f"say `each {noun} ...` (all who tie), `the sole {noun} ...` (none, on a tie), "
        f"`the first {noun} ...` (the earliest), or `choose a {noun} ...`"
    )
    raise mistake("unstated-tie", f"more than one {noun} could fit here", span, hint)


def award(scope: Scope, arguments: Arguments) -> m.Block:
    example = "award 12/8/4 points by coins, ties share"
    by, among = arguments.need(example, "by"), arguments.take("to")
    written = arguments.need(example)
    prize = values.counted(scope, written, "owned")
    resource = values.resource_of(prize.what)
    if not resource or prize.count is None:
        raise wrong_type("prizes of a resource", prize.what.type, written.span, f"like `{example}`")
    prizes = e.Union(NUMBERS, (prize.count,)) if prize.count.type == NUMBER else prize.count
    players = values.value(scope, among) if among else e.Players(PLAYERS, scope.you)
    players = coercions.several(coercions.players(players, (among or written).span))
    player = scope.variable("player", PLAYER, "subject")
    if isinstance(by, s.Phrase) and not by.filters:
        (key,) = filters.keys(scope, player, [by.chain])
    else:
        key = e.Key(values.number(scope.inner(subject=player), by))
    settled = ties(scope, player)
    if settled is None:
        raise mistake("unstated-tie", "nothing says how a tie is settled", arguments.span, _CHOICES)
    if settled.rule == "share":
        settled = replace(settled, round_up=values.rounds_up(scope, arguments.span))
    zero_places = _zero_places(scope, arguments)
    name = arguments.name()
    arguments.done()
    result = scope.result(name, "players", PLAYERS)
    parts = (prizes, resource, players, player.variable, key, settled, zero_places, result)
    return (m.Award(arguments.span, scope.subject, *parts),)


def _zero_places(scope: Scope, arguments: Arguments) -> bool:
    if arguments.clause("counting zero"):
        return True
    if arguments.clause("ignoring zero"):
        return False
    if "zero places" not in scope.symbols.defaults.entries:
        message = "nothing says whether a player with none takes a place"
        hint = "add `, ignoring zero` or `, counting zero`, or set `zero places` in the defaults"
        raise mistake("unstated-tie", message, arguments.span, hint)
    return yaml_values.flag(scope.symbols.defaults, "zero places")
