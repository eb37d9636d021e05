"""Players that know no game. NumPy is imported only when one of them needs it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING

from rulewright.english import series
from rulewright.playtest.games.one_game import Bot, Side, SteadyBot
from rulewright.playtest.progress import Progress, unreported

if TYPE_CHECKING:
    from rulewright.model.pack import Pack
    from rulewright.playtest.bots.policy import Policy
    from rulewright.runtime import Game, Question
    from rulewright.runtime.layout import Layout

LEARNER, RANDOM = NAMES = ("learner", "random")


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def choose(self, game: Game, question: Question) -> str | int:
        options = question.options
        return options[int(self._random() * len(options))]

    def skip(self) -> None:
        self._random()


def bot_names(pack: Pack) -> tuple[str, ...]:
    return (*NAMES, *(one.name for one in pack.strategies))


def needs_policy(names: Iterable[str], pack: Pack) -> bool:
    at_random = [one.name for one in pack.strategies if one.at_random]
    return any(name not in (RANDOM, *at_random) for name in names)


def seat_bot(name: str, policy: Policy, seed: int | str, home: Layout | None = None) -> SteadyBot:
    """A strategy is that of `home`, or else of each game's own rules."""
    if name == RANDOM:
        return RandomBot(seed)
    from rulewright.playtest.bots.learner import Learner
    from rulewright.playtest.bots.strategist import Strategist

    return Learner(policy, seed) if name == LEARNER else Strategist(name, policy, seed, home)


def watch_from_the_start(game: Game, names: Iterable[str]) -> None:
    if any(name != RANDOM for name in names):
        from rulewright.playtest.bots.seeing.eyes import eyes_on

        eyes_on(game)


class Bench:
    """The bots for one pack, number of players and choice of modules."""

    def __init__(self, pack: Pack, players: int, modules: Sequence[str] | None) -> None:
        self._pack, self._players, self._modules = pack, players, modules
        self._policy: Policy | None = None

    @property
    def usual(self) -> str:
        """The best that needs no training."""
        from rulewright.playtest.bots.cache import is_ready

        return LEARNER if self._pack.game.play and is_ready(self._sides) else RANDOM

    def bot(self, name: str, seed: int | str, progress: Progress = unreported) -> Bot:
        """Raises ValueError. The first learner for these rules may have to train."""
        if (name := str(name).lower()) not in (names := bot_names(self._pack)):
            raise ValueError(f"there is no bot {name!r}; choose {series(names, 'or')}")
        if name == RANDOM:
            return RandomBot(seed)
        from rulewright.playtest.bots.cache import trained_policy
        from rulewright.playtest.bots.policy import Policy

        if needs_policy([name], self._pack):
            self._policy = self._policy or trained_policy(self._sides, progress)
        return seat_bot(name, self._policy or Policy(), seed, self._sides[0].rules._layout)

    @cached_property
    def _sides(self) -> list[Side]:
        from rulewright.playtest.plan import Plan, settled, sides_of

        plan = settled(Plan(players=self._players, modules=self._modules), [self._pack])
        return sides_of(plan, [self._pack])
