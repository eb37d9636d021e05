"""Prizes by rank."""

from __future__ import annotations

from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.mistakes import mistake, wrong_type
from rulewright.check.nouns import coercions, filters, ties, values
from rulewright.check.scope import Scope
from rulewright.check.verbs.arguments import Arguments
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, NUMBERS, PLAYER, PLAYERS

_CHOICES = (
    "add `, ties share`, `, ties get the full prize`, `, ties get nothing` or "
    "`, ties go by turn order`, or set `ties` in the pack's defaults"
)


def award(scope: Scope, arguments: Arguments) -> m.Block:
    example = "award 12/8/4 points by coins, ties share"
    by, among = arguments.need(example, "by"), arguments.take("to")
    written = arguments.need(example)
    arguments.expect_no_more_objects()
    prize = values.counted(scope, written, "owned")
    resource = values.resource_of(prize.what)
    if not resource or prize.number is None:
        raise wrong_type("prizes of a resource", prize.what.type, written, f"like `{example}`")
    prizes = e.Union(NUMBERS, (prize.number,)) if prize.number.type == NUMBER else prize.number
    players = values.value(scope, among) if among else e.Players(PLAYERS, scope.you)
    players = coercions.several(coercions.players(players, among or written))
    player = scope.variable("player", PLAYER, "subject")
    (key,) = filters.keys(scope, player, [by])
    settled = ties.settled(scope, player)
    if settled is None:
        raise mistake(
            "unstated-tie", "nothing says how a tie is settled", arguments.action, _CHOICES
        )
    if settled.rule == "share":
        settled = replace(settled, round_up=values.rounds_up(scope, arguments.action))
    zero_places = _zero_places(scope, arguments)
    name = arguments.name()
    arguments.done()
    result = scope.result(name, "players", PLAYERS)
    if scope.trial.format > 1:
        scope.mention(e.Local(PLAYERS, result), "player")
    parts = (prizes, resource, players, player.variable, key, settled, zero_places, result)
    return (m.Award(arguments.span, scope.subject, *parts),)


def _zero_places(scope: Scope, arguments: Arguments) -> bool:
    if arguments.remark("counting zero"):
        return True
    if arguments.remark("ignoring zero"):
        return False
    if "zero places" not in scope.symbols.defaults.entries:
        message = "nothing says whether a player with none takes a place"
        hint = "add `, ignoring zero` or `, counting zero`, or set `zero places` in the defaults"
        raise mistake("unstated-tie", message, arguments.action, hint)
    return yaml_values.flag(scope.symbols.defaults, "zero places")
