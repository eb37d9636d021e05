"""The bot that has learnt. It keeps nothing of a game, so it can take any seat at any moment."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import exp, log
from random import Random

from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.bots.reader import Reader, reader_for
from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.eyes import eyes_on
from rulewright.playtest.bots.seeing.options import answers_to
from rulewright.runtime import Game, Question
from rulewright.runtime.errors import Runaway

_SHARPEST = 3.0  # in a long or open game. Any other may call for bluffing, at just the odds learnt
_WIDEST_GAP = log(0.03)  # to the best answer's odds. What is less likely was only for trying out


class Learner:
    def __init__(self, policy: Policy, seed: int | str) -> None:
        self._policy = policy
        self._random = Random(seed).random
        known = policy.experience
        self._sharpness = _SHARPEST if known.is_open else 1 + (_SHARPEST - 1) * known.depth
        self._reader: tuple[Box, Reader] | None = None

    def choose(self, game: Game, question: Question) -> str | int:
        question = question if question in game.questions else reopened(game, question)
        answers = answers_to(question)
        return answers[self.draw(self.odds(game, question) if len(answers) > 1 else [1.0])]

    def skip(self) -> None:
        self._random()

    def odds(self, game: Game, question: Question) -> list[float]:
        """Of each of `answers_to(question)`."""
        return self.odds_from(game, self.scores(game, question))

    def scores(self, game: Game, question: Question) -> list[float]:
        try:
            eyes = eyes_on(game)
            sighting = eyes.look(question)
        except (Runaway, RecursionError) as failure:
            raise game._blame(failure) from None
        known = self._reader
        if known is None or known[0] is not eyes.box:
            known = self._reader = eyes.box, reader_for(self._policy, eyes.box)
        return known[1].scores(sighting)

    def odds_from(self, game: Game, scores: Sequence[float]) -> list[float]:
        best, sharpness = max(scores), 1 if game._sealed else self._sharpness
        return [
            exp(gap) if (gap := sharpness * (score - best)) > _WIDEST_GAP else 0.0
            for score in scores
        ]

    def draw(self, odds: Sequence[float]) -> int:
        """With one random number, whatever the odds, so that paired games stay in step."""
        totals = [*accumulate(odds)]
        return bisect(totals, self._random() * totals[-1], 0, len(totals) - 1)


def reopened(game: Game, question: Question) -> Question:
    """A first `view` or `changes` lays the table out again, and so asks its questions anew."""
    for other in game.questions:
        if (other.player, other.options) == (question.player, question.options):
            return other
    raise ValueError(f"{question.player} has no such question open in this game")
