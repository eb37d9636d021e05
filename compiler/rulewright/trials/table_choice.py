"""Choosing a table on which a card can be played, and telling what changed on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rulewright.english import former_plural, plural
from rulewright.model.examples import Figures
from rulewright.model.expressions import ByPlayers, Expression
from rulewright.model.pack import Entry, Module, Pack, Presence
from rulewright.runtime import Game


class Change(NamedTuple):
    player: str
    figure: str
    before: int | str
    after: int | str


def modules_for(pack: Pack, *presences: Presence) -> list[str]:
    """The pack's usual modules, changed just enough to have these things on the table."""
    modules = pack.modules
    wanted = _with_needs(modules, (presence.module for presence in presences if presence.module))
    barred = {name for presence in presences for name in presence.without}
    barred.update(name for kept in wanted for name in modules[kept].excludes)
    barred.update(name for name in modules if not wanted.isdisjoint(modules[name].excludes))
    return [
        name
        for name, module in modules.items()
        if name in wanted or (module.default and barred.isdisjoint(_with_needs(modules, [name])))
    ]


def player_counts(pack: Pack, card: Entry) -> list[int]:
    """The numbers of players with which the card is in the game."""
    return [
        count
        for count in sorted(pack.players)
        if count >= card.presence.min_players
        and (not _is_zero(card.count, count) or card.each_player)
    ]


def figures_of(game: Game) -> Figures:
    twins = second_names((one.name, one.plural) for one in game._layout.counters.values())
    return {
        player: {name: value for name, value in game.figures(player).items() if name not in twins}
        for player in game.players
    }


def second_names(resources: Iterable[tuple[str, str]]) -> set[str]:
    """Of names with their plurals: the former plurals, which as figures repeat the right ones."""
    return {
        former_plural(one) for one, many in resources if many == plural(one) != former_plural(one)
    }


def shown(figure: int | str) -> str:
    """A figure's value as it would be written in an example."""
    return str(figure).lower() if isinstance(figure, bool) else str(figure) or "none"


def changes(before: Figures, after: Figures) -> list[Change]:
    return [
        Change(player, figure, before[player][figure], value)
        for player, figures in after.items()
        for figure, value in figures.items()
        if value != before[player][figure]
    ]


def _with_needs(modules: Mapping[str, Module], names: Iterable[str]) -> set[str]:
    found: set[str] = set()
    waiting = list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += modules[name].needs
    return found


def _is_zero(copies: Expression | None, players: int) -> bool:
    return isinstance(copies, ByPlayers) and not dict(copies.numbers).get(players)
