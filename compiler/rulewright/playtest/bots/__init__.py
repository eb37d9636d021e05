"""Players that know no game. Each sees its own questions and answers, and nothing else."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from rulewright.english import series
from rulewright.playtest.bots.learner import Learner
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games.one_game import Bot, Side
from rulewright.playtest.progress import Progress, unreported

if TYPE_CHECKING:
    from rulewright.model.pack import Pack
    from rulewright.runtime import Game, Question, Rules

LEARNER, RANDOM = NAMES = ("learner", "random")


class RandomBot:
    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def choose(self, game: Game, question: Question) -> str | int:
        options = question.options
        return options[int(self._random() * len(options))]


def seat_bot(name: str, policy: Policy, seed: int | str) -> Bot:
    return Learner(policy, seed) if name == LEARNER else RandomBot(seed)


def make_bot(
    name: str,
    pack: Pack,
    rules: Rules,
    players: int,
    modules: Sequence[str],
    seed: int,
    progress: Progress = unreported,
) -> Bot:
    """A bot for one seat. The first learner for these rules has to train."""
    if name not in NAMES:
        raise ValueError(f"there is no bot {name!r}; choose {series(NAMES, 'or')}")
    if name == RANDOM:
        return RandomBot(seed)
    from rulewright.loading import handlers_source
    from rulewright.playtest.bots.cache import trained_policy
    from rulewright.playtest.plan import seat_names

    side = Side(handlers_source(pack), seat_names(players), tuple(modules))
    return Learner(trained_policy([side], progress), seed)
