"""What a decision was worth.

The aim is the win. A lead in score stands in for it along the way, as far as winners are seen to
have one: so it counts backwards where the low score wins, and not at all where it decides nothing.
In a long game, gathering pieces and climbing tracks pays too, or nothing would ever be built up.

This reads scores that a seat may not see, but only to judge answers already given.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np

from rulewright.playtest.bots.policy import Experience
from rulewright.runtime.things import Thing

_WORTH_OF_A_LEAD = 0.5  # of one standard deviation, in wins
_WORTH_OF_GROWTH = 0.5  # likewise, at first
_GROWTH_FADES_OVER = 1_500_000  # decisions, to a half
_LEAST_SPREAD = 1.5
_REACH = 0.9  # of credit, back over one decision
_RESULTS_KEPT = 600
_ALOOFNESS = 0.7


class Result(NamedTuple):
    """Of one seat in one game, against the table's average."""

    win: float
    score: float
    growth: float
    decisions: int


def growth(player: Thing) -> float:
    """The first of anything counts most, so that every track and sort of piece is tried."""
    counts = (*map(len, player.belongings.values()), *map(abs, player.positions.values()))
    return sum(map(sqrt, counts))


class Rewards:
    def __init__(self, experience: Experience, is_new: bool) -> None:
        self._experience = experience
        self._is_new = is_new
        self.results: deque[Result] = deque(maxlen=_RESULTS_KEPT)
        self.per_win = self.per_point = self.per_growth = 0.0

    @property
    def rivalry(self) -> float:
        """How much the others' gains count as one's own loss. In a long game they are noise."""
        return 1 - _ALOOFNESS * self._experience.depth

    def take_stock(self) -> None:
        known = self._experience
        if len(self.results) > (_RESULTS_KEPT // 4 if known.decisions or not self._is_new else 1):
            wins, scores, growths, lengths = np.array(self.results).T
            share = 0.1 if known.score_spread or known.growth_spread else 1.0
            for name, seen in {
                "length": lengths.mean(),
                "score_spread": scores.std(),
                "score_bearing": _bearing(scores, wins) if wins.any() else 1.0,
                "growth_spread": growths.std(),
                "growth_bearing": _bearing(growths, wins),
            }.items():
                setattr(known, name, float((1 - share) * getattr(known, name) + share * seen))
        self.per_win = 1 - 0.7 * known.depth
        self.per_point = _WORTH_OF_A_LEAD * known.score_bearing / (known.score_spread or 1)
        fading = 1 / (1 + known.decisions / _GROWTH_FADES_OVER) if self._is_new else 0.0
        helps = min(max(0.5 + 5 * known.growth_bearing, 0), 1) * known.depth
        self.per_growth = (
            _WORTH_OF_GROWTH * fading * helps / max(known.growth_spread, _LEAST_SPREAD)
        )

    def advantages(
        self, levels: Sequence[tuple[float, float]], values: Sequence[float]
    ) -> list[float]:
        """For each decision of a trail, whose last level and value are of what came after it."""
        per_point, per_growth = self.per_point, self.per_growth
        worths = [
            per_point * score + per_growth * grown + value
            for (score, grown), value in zip(levels, values, strict=True)
        ]
        found, advantage = [], 0.0
        for index in range(len(worths) - 2, -1, -1):
            advantage = worths[index + 1] - worths[index] + _REACH * advantage
            found.append(advantage)
        return found[::-1]


def _bearing(figures: np.ndarray, wins: np.ndarray) -> float:
    spreads = figures.std() * wins.std()
    return float(((figures - figures.mean()) * wins).mean() / spreads) if spreads > 1e-9 else 0.0
