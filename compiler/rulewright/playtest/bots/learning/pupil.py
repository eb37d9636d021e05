"""A policy in training. It answers many tables at once, and improves by PPO."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rulewright.playtest.bots.learning.bags import GrowingBag, Whole, totals_of, unpacked
from rulewright.playtest.bots.network import NEAR, Floats, Layers, backward, centre, forward
from rulewright.playtest.bots.policy import Experience, Policy
from rulewright.playtest.bots.seeing.eyes import Sighting
from rulewright.playtest.bots.seeing.tokens import WIDTH, Lexicon

_PASSES = 3  # over a lesson
_BATCH = 512
_TRUST = 0.2  # how far one lesson may move an answer's odds
_REVIVAL = 0.4  # a pull towards even odds that, unlike entropy's, holds for a forgotten option
_DRIFT = 0.025
_VALUE_WEIGHT = 1.5
_LEAST_UNIT = 0.01  # of advantage, in wins
_CENTRING = 0.05
_LAYER_STEP = 7e-4
_BAG_STEP = 1.5e-2  # shared among a position's tokens
_OPTION_STEP = 4e-3
_SPREAD = 0.25


class Lesson(NamedTuple):
    sightings: Sequence[Sighting]
    chosen: Whole
    log_chances: Floats  # of what was chosen, when it was
    advantages: Floats
    returns: Floats

    def part(self, indices: NDArray[np.intp]) -> Lesson:
        return Lesson(
            [self.sightings[index] for index in indices.tolist()],
            self.chosen[indices],
            self.log_chances[indices],
            self.advantages[indices],
            self.returns[indices],
        )


class Manner(NamedTuple):
    """Of studying one lesson."""

    pace: float  # scales each step
    daring: float  # the worth of keeping one's options open
    loyalty: float = 0.0  # and that of keeping to the average policy


class _Anchor(NamedTuple):
    """The average policy, on one lesson."""

    queries: Floats  # by decision
    meanings: Floats  # by option's token


class Pupil:
    def __init__(self, policy: Policy, lexicon: Lexicon, random: np.random.Generator) -> None:
        self.nudges = np.zeros(
            1, np.float32
        )  # to options' scores, by token; the last goes for the rest
        self._random = random
        self._layers = Layers(*(layer.copy() for layer in policy.layers))
        self._near, self._far, self._options = self._bags = [
            GrowingBag(bag, tokens, random)
            for bag, tokens in zip(policy.bags.values(), lexicon, strict=True)
        ]
        self._names = list(policy.bags)
        self._is_new = not policy.bags["near"].rows
        self._momenta = [np.zeros_like(layer) for layer in self._layers.learnt]
        self._squares = [np.zeros_like(layer) for layer in self._layers.learnt]
        self._steps = 0
        self._average: Layers | None = None
        self._boldness = 1.0  # falls while lessons change the odds too much

    def policy(self, experience: Experience) -> Policy:
        bags = {name: bag.learnt() for name, bag in zip(self._names, self._bags, strict=True)}
        return Policy(self._average or self._layers, bags, experience)

    def blend(self, share: float) -> None:
        """From the first call on, its `policy` is a moving average of what it was at each."""
        self._average = self._average or Layers(*(layer.copy() for layer in self._layers))
        for average, layer in zip(self._average, self._layers, strict=True):
            average += share * (layer - average)
        for bag in self._bags:
            bag.blend(share)

    def answer(self, sightings: Sequence[Sighting]) -> tuple[list[int], list[float], list[float]]:
        """For each: the option drawn, the log of its chance, and the position's value."""
        near, far, options = zip(*sightings, strict=True)
        if self._is_new:
            self._near.spread, self._far.spread = (_SPREAD / _size(bags) for bags in (near, far))
        out = forward(self._layers, self._near.totals(near), self._far.totals(far)).out
        tokens, starts = unpacked(options)
        counts, firsts = np.diff(starts), starts[:-1]
        scores = np.einsum("ij,ij->i", self._options.each(tokens), out[:, :-1].repeat(counts, 0))
        logs = _log_chances(scores + self.nudges.take(tokens, mode="clip"), firsts, counts)
        luck = logs + self._random.gumbel(size=len(logs))
        best = np.flatnonzero(luck == np.maximum.reduceat(luck, firsts).repeat(counts))
        drawn = best[np.searchsorted(best, firsts)]
        return (drawn - firsts).tolist(), logs[drawn].tolist(), out[:, -1].tolist()

    def study(self, lesson: Lesson, manner: Manner) -> None:
        if not lesson.sightings:
            return
        self._is_new = False
        for bag in self._bags:
            bag.spread = 0.0
            bag.begin_study()
        advantages = lesson.advantages - lesson.advantages.mean()
        unit = max(float(advantages.std()), _LEAST_UNIT)
        lesson = lesson._replace(advantages=advantages / unit)
        manner = manner._replace(pace=manner.pace * self._boldness)
        anchor = self._anchor(lesson) if manner.loyalty else None
        for _ in range(_PASSES):
            order = self._random.permutation(len(lesson.chosen))
            drift = fmean(
                self._step(
                    lesson.part(batch),
                    manner,
                    unit,
                    anchor and anchor._replace(queries=anchor.queries[batch]),
                )
                for batch in np.array_split(order, max(len(order) // _BATCH, 1))
            )
        self._boldness = min(max(self._boldness * (0.9 if drift > _DRIFT else 1.05), 0.2), 1)
        for bag in self._bags:
            bag.settle()

    def _anchor(self, lesson: Lesson) -> _Anchor:
        near, far, _ = zip(*lesson.sightings, strict=True)
        of_near, of_far, of_options = (bag.average_sums() for bag in self._bags)
        layers = self._average or self._layers
        out = forward(layers, totals_of(near, of_near), totals_of(far, of_far)).out
        return _Anchor(out[:, :-1], of_options)

    def _step(self, batch: Lesson, manner: Manner, unit: float, anchor: _Anchor | None) -> float:
        """Gives how far the odds have drifted from those that the lesson was played with."""
        near, far, options = zip(*batch.sightings, strict=True)
        near_totals, step_near = self._near.study(*unpacked(near))
        far_totals, step_far = self._far.study(*unpacked(far))
        tokens, starts = unpacked(options)
        meanings, step_options = self._options.study(tokens, np.arange(len(tokens) + 1, dtype="i4"))
        both, out, inputs = forward(self._layers, near_totals, far_totals)
        counts, firsts = np.diff(starts), starts[:-1]
        queries = out[:, :-1].repeat(counts, 0)
        scores = np.einsum("ij,ij->i", meanings, queries)

        logs = _log_chances(scores + self.nudges.take(tokens, mode="clip"), firsts, counts)
        costs = manner.daring * logs
        if anchor:
            usual = anchor.meanings.take(tokens, 0), anchor.queries.repeat(counts, 0)
            costs += manner.loyalty * (scores - np.einsum("ij,ij->i", *usual))
        to_scores = _slopes(logs, costs, firsts, counts, batch, _REVIVAL * manner.daring)
        to_out = np.empty_like(out)
        to_out[:, :-1] = np.add.reduceat(meanings * to_scores[:, None], firsts)
        to_out[:, -1] = _VALUE_WEIGHT / unit * (out[:, -1] - batch.returns)
        to_layers, to_totals = backward(self._layers, both, to_out)

        pace = manner.pace
        step_options(queries * to_scores[:, None], pace * _OPTION_STEP)
        step_near(to_totals[:, :NEAR], pace * _BAG_STEP / _size(near))
        step_far(to_totals[:, NEAR:], pace * _BAG_STEP / _size(far))
        self._step_layers(to_layers, pace * _LAYER_STEP)
        centre(self._layers, inputs, _CENTRING * pace)
        return float(np.square(logs[firsts + batch.chosen] - batch.log_chances).mean() / 2)

    def _step_layers(self, slopes: Sequence[Floats], size: float) -> None:
        """Adam."""
        self._steps += 1
        size *= (1 - 0.99**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for layer, slope, momentum, square in zip(
            self._layers.learnt, slopes, self._momenta, self._squares, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            square += 0.01 * (slope * slope - square)
            layer -= size * momentum / (np.sqrt(square) + 1e-5)


def _size(bags: Sequence[bytes]) -> float:
    """How a sum of unrelated weights grows with the usual number of tokens."""
    return float((sum(map(len, bags)) / WIDTH / len(bags)) ** 0.5)


def _log_chances(scores: Floats, firsts: Whole, counts: Whole) -> Floats:
    scores = scores - np.maximum.reduceat(scores, firsts).repeat(counts)
    logs: Floats = scores - np.log(np.add.reduceat(np.exp(scores), firsts)).repeat(counts)
    return logs


def _slopes(
    logs: Floats, costs: Floats, firsts: Whole, counts: Whole, batch: Lesson, revival: float
) -> Floats:
    """Of PPO's loss, for each option's score. Each option's cost counts against choosing it."""
    chances, chosen = np.exp(logs), firsts + batch.chosen
    ratios = np.exp(np.minimum(logs[chosen] - batch.log_chances, 1))
    too_far = np.where(batch.advantages > 0, ratios > 1 + _TRUST, ratios < 1 - _TRUST)
    pulls = np.where(too_far, 0, ratios * batch.advantages)
    usual_cost = np.add.reduceat(chances * costs, firsts)
    slopes: Floats = chances * ((pulls - usual_cost).repeat(counts) + costs)
    slopes += revival * (chances - (1 / counts.astype(np.float32)).repeat(counts))
    slopes[chosen] -= pulls
    return slopes
