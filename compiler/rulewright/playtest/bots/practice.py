"""The games that the learner trains on, and what is recorded of them.

The record holds scores that a seat may not see, but only to judge answers already given.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.playtest.bots.learner import Learner
from rulewright.playtest.bots.policy import Context, Policy
from rulewright.playtest.games.one_game import Side, play_out, scores, varied_figures
from rulewright.runtime import Game, Question, log
from rulewright.runtime.things import Thing

_FIRST_SEED = 1 << 64  # above the seed of any game in a playtest
_FEWEST_TICKS = 4  # that will do for a clock


class Decision(NamedTuple):
    context: Context
    answers: Sequence[str]
    looks: Sequence[str]
    chosen: int
    score: int  # this and the next two are as they stood before it
    variety: float
    ticks: int


class Pupil(Learner):
    """A learner that keeps a record of its game."""

    def __init__(self, policy: Policy, seed: str) -> None:
        super().__init__(policy, seed)
        self.record: list[Decision] = []
        self.score = 0
        self.won = 0.0
        self.variety = 0.0  # grows with each card that it picks, and most with a new one
        self._ticks = 0  # how often the game has set a marker of its own, such as the round
        self._plays: Counter[Thing] = Counter()
        self._lines_read = 0

    def choose(self, game: Game, question: Question) -> str | int:
        table = game._table
        self.score = game._score(question._asked)
        for entry in table.log[self._lines_read :]:
            if entry[0] is log.assigned and entry[1] is table.shared:
                self._ticks += 1
        self._lines_read = len(table.log)
        answer = super().choose(game, question)
        meanings = question._meanings
        chosen = None if isinstance(meanings, range) else meanings[str(answer)]
        if isinstance(chosen, Thing) and chosen.traits.category == "card":
            self._plays[chosen.kind] += 1
            self.variety += 1 / self._plays[chosen.kind]
        return answer

    def times(self) -> list[float]:
        """How far into the game each decision came, from 0 to 1.

        The game's own clock is used if it has one. By a count of decisions, passing would seem to
        bring every gain nearer.
        """
        if self._ticks < _FEWEST_TICKS:
            return [index / len(self.record) for index in range(len(self.record))]
        return [decision.ticks / (self._ticks + 1) for decision in self.record]

    def _pick(self, context: Context, answers: Sequence[str], looks: Sequence[str]) -> int:
        chosen = super()._pick(context, answers, looks)
        standing = self.score, self.variety, self._ticks
        self.record.append(Decision(context, answers, looks, chosen, *standing))
        return chosen


def practise(side: Side, policy: Policy, number: int) -> tuple[list[Pupil], bool]:
    """Plays one game, and says whether it came to its end."""
    seed = _FIRST_SEED + number
    pupils = {name: Pupil(policy, f"{seed}/{name}") for name in side.players}
    try:
        if not side.trials:
            game = side.rules.new_game(side.players, seed, side.modules)
            game.start()
        elif trial := side.trial(number):
            given = varied_figures(side, trial, seed)
            game = side.rules.new_game(side.players, seed, trial.modules, given)
            game.play(trial.card, part=trial.part)
        else:
            return [], False
        play_out(game, pupils)
        final_scores = scores(game)
    except Exception:  # the playtest itself reports games that fail
        return list(pupils.values()), False
    for (name, pupil), score in zip(pupils.items(), final_scores, strict=True):
        pupil.score = score
        pupil.won = (name in game.winners) / max(len(game.winners), 1)
    return list(pupils.values()), True
