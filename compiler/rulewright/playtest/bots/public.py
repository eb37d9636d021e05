"""`rulewright.bot`."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from rulewright.loading import compiled, rules_of
from rulewright.playtest.bots import LEARNER, Bench
from rulewright.playtest.games.one_game import Bot

_USUAL_PLAYERS = 4  # or the nearest number that the pack is for


def bot(
    pack: str | Path,
    name: str = LEARNER,
    players: int = _USUAL_PLAYERS,
    modules: Iterable[str] | None = None,
    seed: int = 0,
) -> Bot:
    """A bot, trained if need be. Its `choose(game, question)` answers for any seat of any game.

    `name` is "learner", "random" or one of the pack's strategies. `seed` decides how it draws
    among its answers. Raises ContentError, and ValueError for a table that the pack does not allow.
    """
    for what, number in (("players", players), ("seed", seed)):
        if type(number) is not int:
            raise ValueError(f"{what} must be a whole number, not {number!r}")
    checked = compiled(pack).require()
    if players == _USUAL_PLAYERS and players not in checked.players:
        players = min(checked.players, key=lambda count: abs(count - _USUAL_PLAYERS))
    chosen = None if modules is None else rules_of(checked)._switch_on(modules)
    return Bench(checked, players, chosen).bot(name, seed)
