"""The bot that has learnt: it leans towards the answers that paid off in training."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import exp
from random import Random
from typing import NamedTuple

from rulewright.playtest.bots.senses import Impersonal, bands, look_of
from rulewright.playtest.tables import topic
from rulewright.runtime import Game, Question

_STAGES = 4  # of a game, from its opening to its end
_A_NUMBER = "a number"
_NO_WEIGHTS: dict[str, float] = {}


class Situation(NamedTuple):
    """A question as the learner knows it. Each cue is the prompt with one more fact."""

    about: str  # the things that it names
    stage: str
    after: str  # this seat's previous answer
    looking: str  # the cue whose weights are for looks, and not for answers
    answers: Sequence[str]
    looks: Sequence[str]  # one for each answer


@dataclass
class Policy:
    """For each cue, how much it speaks for each answer. With no weights, play is random."""

    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    decisions: float = 1.0  # that one seat makes in a usual game

    def odds(self, situation: Situation) -> list[float]:
        about, stage, after, looking = [
            self.weights.get(cue, _NO_WEIGHTS).get for cue in situation[:4]
        ]
        return [
            exp(about(answer, 0) + stage(answer, 0) + after(answer, 0) + looking(look, 0))
            for answer, look in zip(situation.answers, situation.looks, strict=True)
        ]


class Learner:
    """Plays one seat."""

    def __init__(self, policy: Policy, seed: int | str) -> None:
        self._policy = policy
        self._random = Random(seed).random
        self._game: Game | None = None
        self._decisions = 0
        self._previous = ""

    def choose(self, game: Game, question: Question) -> str | int:
        if game is not self._game:
            self._take_seat(game, question.player)
        meanings = question._meanings
        if isinstance(meanings, range):
            by_name = bands(meanings)
            index = self._pick(self._situation(question, list(by_name), [""] * len(by_name)))
            self._previous = _A_NUMBER
            band = list(by_name.values())[index]
            return band[int(self._random() * len(band))]
        in_secret = game._table.curtain is not None
        answers = [self._impersonal[option] for option in meanings]
        looks = [look_of(option, question._asked, in_secret) for option in meanings.values()]
        index = self._pick(self._situation(question, answers, looks))
        self._previous = answers[index]
        return question.options[index]

    def _situation(self, question: Question, answers: list[str], looks: list[str]) -> Situation:
        prompt, things = topic(question)
        stage = min(int(_STAGES * self._decisions / self._policy.decisions), _STAGES - 1)
        self._decisions += 1
        cues = f"{prompt}|of {things}", f"{prompt}|{stage}", f"{prompt}|after {self._previous}"
        return Situation(*cues, prompt, answers, looks)

    def _pick(self, situation: Situation) -> int:
        return self._draw(self._policy.odds(situation))

    def _draw(self, odds: Sequence[float]) -> int:
        left = self._random() * sum(odds)
        for index, share in enumerate(odds):
            left -= share
            if left < 0:
                return index
        return len(odds) - 1

    def _take_seat(self, game: Game, player: str) -> None:
        """Recalls this seat's own answers, since the game may be resumed or undone."""
        seat = game.players.index(player)
        self._impersonal = Impersonal.seen_from(game.players[seat:] + game.players[:seat])
        own = [move[2] for move in game._moves if move[:2] == ("answer", player)]
        self._game, self._decisions, self._previous = game, len(own), ""
        if own:
            self._previous = self._impersonal[own[-1]] if isinstance(own[-1], str) else _A_NUMBER
