"""A course of training. It is counted in decisions, so a slow machine trains as good a bot."""

from __future__ import annotations

import gc
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace

import numpy as np
from threadpoolctl import threadpool_limits

from rulewright.playtest.bots.learning.practice import NothingToLearn, Practice
from rulewright.playtest.bots.learning.pupil import Manner, Pupil
from rulewright.playtest.bots.learning.rewards import Rewards
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.bots.seeing.options import subject_of
from rulewright.playtest.bots.seeing.tokens import Lexicon
from rulewright.playtest.games.one_game import Side

_LESSON = 4096  # decisions, in a short game, and twice as many in a long one
_FEWEST_LESSONS = 16
_STEADY_SHARE = 0.5  # of a course, after which it slows down
# Where bluffing pays, self-play circles around best play. A pull towards its own moving average
# damps that, and does not blunt it as daring does. In a long game the average would only lag.
_LOYALTY = 0.15
_AVERAGED_SHARE = 0.1  # of a course
_LAST_PACE = 0.05
_DARING = (0.06, 0.03)  # at first, in a short game and in a long one
_LAST_DARING = (0.1, 0.3)  # of that
_PACE_OF_GOING_ON = 0.4
_NUDGE = 4.0  # towards what a variant has changed, which the base's bot may have learnt to shun
_NUDGED_SHARE = 0.4


@dataclass(frozen=True)
class Course:
    sides: Sequence[Side]
    seed: int
    decisions: int
    goes_on: bool = False  # from a policy for other rules
    changed: Collection[tuple[str, str]] = ()  # the sort and id of what differs from those


class Training:
    """It takes up a course from as many decisions as the policy has had."""

    def __init__(self, course: Course, policy: Policy) -> None:
        self._course, self._lexicon = course, Lexicon.empty()
        self._experience = replace(policy.experience)
        random = np.random.default_rng([course.seed % 2**64, policy.decisions])
        self._pupil = Pupil(policy, self._lexicon, random)
        rewards = Rewards(self._experience, is_new=not course.goes_on)
        self.practice = Practice(course.sides, self._lexicon, rewards, str(random.random()))

    def policy(self) -> Policy:
        return self._pupil.policy(replace(self._experience))

    def lessons(self) -> Iterator[int]:
        """Gives the decisions so far, after each."""
        course, known, blends = self._course, self._experience, False
        with _undisturbed(), suppress(NothingToLearn):
            while known.decisions < course.decisions:
                done = known.decisions / course.decisions
                size = min(
                    int(_LESSON * (1 + known.depth)), course.decisions // _FEWEST_LESSONS + 1
                )
                self._nudge(_NUDGE * max(1 - done / _NUDGED_SHARE, 0))
                lesson = self.practice.lesson(self._pupil, size)
                late = max(done - _STEADY_SHARE, 0) / (1 - _STEADY_SHARE)
                pace = 1 - (1 - _LAST_PACE) * late
                blends = blends or known.depth < 0.5
                self._pupil.study(lesson, self._manner(done, pace, blends))
                if blends:
                    self._pupil.blend(pace * min(size / course.decisions / _AVERAGED_SHARE, 1))
                known.decisions += size
                known.is_open = not self.practice.has_secrets
                yield min(known.decisions, course.decisions)
        known.decisions = course.decisions

    def _manner(self, done: float, pace: float, blends: bool) -> Manner:
        first, last = (
            float(np.interp(self._experience.depth, (0, 1), ends))
            for ends in (_DARING, _LAST_DARING)
        )
        pace *= _PACE_OF_GOING_ON if self._course.goes_on else 1
        return Manner(pace, first * (1 - (1 - last) * done), _LOYALTY * blends)

    def _nudge(self, strength: float) -> None:
        changed, facts = self._course.changed, self._lexicon.options.facts
        wanted = [subject_of(fact) in changed for fact in facts] if changed and strength else []
        self._pupil.nudges = strength * np.array([*wanted, False], np.float32)


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Threads only slow sums this small, and the collector would take an eighth of the time."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        with threadpool_limits(1):
            yield
    finally:
        gc.set_threshold(*usual)
