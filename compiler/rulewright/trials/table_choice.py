"""Choosing a table on which a card can be played, and telling what changed on it."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from rulewright.english import former_plural, plural
from rulewright.model.examples import Figures
from rulewright.model.expressions import ByPlayers, Expression
from rulewright.model.pack import Entry, Pack
from rulewright.runtime import Game


class Change(NamedTuple):
    player: str
    figure: str
    before: int | str
    after: int | str


modules_for = Pack.modules_for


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


def _is_zero(copies: Expression | None, players: int) -> bool:
    return isinstance(copies, ByPlayers) and not dict(copies.numbers).get(players)
