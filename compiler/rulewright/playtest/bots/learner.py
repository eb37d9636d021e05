"""The bot that has learnt. It keeps nothing of a game, so it can take any seat at any moment."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import exp
from random import Random
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from rulewright.playtest.bots.network import Floats, forward
from rulewright.playtest.bots.policy import Bag, Policy
from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.eyes import eyes_on
from rulewright.playtest.bots.seeing.options import answers_to
from rulewright.playtest.bots.seeing.tokens import Tokens
from rulewright.runtime import Game, Question
from rulewright.runtime.errors import Runaway

_SHARPEST = 3.0  # in a long game. A short one may call for bluffing, at just the odds learnt
_SLIM_CHANCE = 0.03  # of the best answer's. What is less likely was only kept for trying out


class Learner:
    def __init__(self, policy: Policy, seed: int | str) -> None:
        self._policy = policy
        self._random = Random(seed).random

    def choose(self, game: Game, question: Question) -> str | int:
        answers = answers_to(question)
        return answers[self.draw(self.odds(game, question) if len(answers) > 1 else [1.0])]

    def odds(self, game: Game, question: Question) -> list[float]:
        """Of each of `answers_to(question)`."""
        return odds_from(self.scores(game, question))

    def scores(self, game: Game, question: Question) -> list[float]:
        try:
            eyes = eyes_on(game)
            near, far, options = eyes.look(question)
        except (Runaway, RecursionError) as failure:
            raise game._blame(failure) from None
        policy = self._policy
        sums = _sums_for(policy, eyes.box)
        _, out = forward(policy.layers, sums[0].total(near), sums[1].total(far))
        scores: list[float] = (sums[2].each(options) @ out[:-1]).tolist()
        if game._sealed is None and (depth := policy.experience.depth):
            sharpness = 1 + (_SHARPEST - 1) * depth
            return [sharpness * score for score in scores]
        return scores

    def draw(self, odds: Sequence[float]) -> int:
        limits = list(accumulate(odds))
        return bisect(limits, self._random() * limits[-1], hi=len(limits) - 1)


def odds_from(scores: Sequence[float]) -> list[float]:
    best = max(scores)
    return [odds if (odds := exp(score - best)) > _SLIM_CHANCE else 0.0 for score in scores]


class _Sums:
    """For each token, the sum of its features' weights. A feature never learnt has none."""

    def __init__(self, bag: Bag, tokens: Tokens) -> None:
        self._bag, self._tokens = bag, tokens
        self._count = 0
        self._sums = np.zeros((1024, bag.weights.shape[1]), np.float32)
        self._ones = np.ones(1024, np.float32)
        self._lock = Lock()

    def each(self, packed: bytes) -> Floats:
        if self._count < len(self._tokens.facts):
            self._catch_up()
        return self._sums.take(np.frombuffer(packed, np.int32), 0)

    def total(self, packed: bytes) -> Floats:
        each = self.each(packed)
        return self._ones[: len(each)] @ each if len(each) <= 1024 else each.sum(0)

    def _catch_up(self) -> None:
        rows, weights = self._bag.rows, self._bag.weights
        with self._lock:
            for features in self._tokens.features(self._count):
                if self._count == len(self._sums):
                    self._sums = np.concatenate((self._sums, np.zeros_like(self._sums)))
                known = [rows[feature] for feature in features if feature in rows]
                self._sums[self._count] = weights.take(known, 0).sum(0)
                self._count += 1


_SUMS: WeakKeyDictionary[Policy, WeakKeyDictionary[Box, list[_Sums]]] = WeakKeyDictionary()


def _sums_for(policy: Policy, box: Box) -> list[_Sums]:
    try:
        return _SUMS[policy][box]
    except KeyError:
        sums = list(map(_Sums, policy.bags.values(), box.lexicon))
        return _SUMS.setdefault(policy, WeakKeyDictionary()).setdefault(box, sums)
