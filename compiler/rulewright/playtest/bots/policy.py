"""What the learner has learnt: weights, and the odds that they give each answer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from typing import NamedTuple

Weights = Mapping[str, Mapping[str, float]]  # by cue, then by answer or look


class Context(NamedTuple):
    prompt: str
    things: str  # that the prompt names
    stage: int
    previous: str  # this seat's last answer

    @property
    def cues(self) -> tuple[str, ...]:
        """Those that weigh answers. The bare prompt is the cue that weighs looks."""
        prompt = self.prompt
        return (
            f"{prompt}|of {self.things}",
            f"{prompt}|{self.stage}",
            f"{prompt}|after {self.previous}",
        )


class Policy:
    """A softmax over the sum of an answer's weights. With none, play is random."""

    def __init__(self, weights: Weights | None = None, decisions: float = 1.0) -> None:
        self.weights = weights or {}
        self.decisions = decisions  # that one seat makes in a usual game
        self._known: dict[Context | str, _Odds] = {}

    def __reduce__(self) -> tuple[type[Policy], tuple[Weights, float]]:
        return Policy, (self.weights, self.decisions)

    def odds(self, context: Context, answers: Sequence[str], looks: Sequence[str]) -> list[float]:
        by_answer = self._known.get(context) or self._work_out(context, context.cues)
        by_look = self._known.get(context.prompt) or self._work_out(context.prompt, context[:1])
        return list(map(mul, map(by_answer.__getitem__, answers), map(by_look.__getitem__, looks)))

    def _work_out(self, key: Context | str, cues: Sequence[str]) -> _Odds:
        odds = self._known[key] = _Odds([self.weights[cue] for cue in cues if cue in self.weights])
        return odds


class _Odds(dict[str, float]):
    """Worked out once for each answer, since the same questions come up in every game."""

    __slots__ = ("_rows",)

    def __init__(self, rows: Sequence[Mapping[str, float]]) -> None:
        self._rows = rows

    def __missing__(self, answer: str) -> float:
        odds = self[answer] = exp(sum([row.get(answer, 0.0) for row in self._rows]))
        return odds
