"""The bot that has learnt: it leans towards the answers that paid off in training."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from math import exp
from random import Random

from rulewright.playtest.tables import topic
from rulewright.runtime import Game, Question

STAGES = 4  # of a game, from its opening to its end
_EXACT_NUMBERS = 8  # larger amounts are told apart only roughly
_BANDS = ("few", "some", "many")
_NO_WEIGHTS: dict[str, float] = {}


@dataclass
class Policy:
    """For each cue, how much it speaks for each answer. With no weights, play is random."""

    weights: dict[str, dict[str, float]] = field(default_factory=dict)
    decisions: float = 1.0  # that one seat makes in a usual game

    def odds(self, cues: Sequence[str], answers: Sequence[str]) -> list[float]:
        general, staged, following = [self.weights.get(cue, _NO_WEIGHTS).get for cue in cues]
        return [exp(general(one, 0) + staged(one, 0) + following(one, 0)) for one in answers]


class Learner:
    def __init__(self, policy: Policy, seed: int | str) -> None:
        self._policy = policy
        self._random = Random(seed).random
        self._game: Game | None = None
        self._decisions = 0
        self._previous = ""

    def choose(self, game: Game, question: Question) -> str | int:
        if game is not self._game:
            self._take_seat(game, question.player)
        options, (prompt, things) = question.options, topic(question)
        stage = min(int(STAGES * self._decisions / self._policy.decisions), STAGES - 1)
        cues = (f"{prompt}\nof {things}", f"{prompt}\n{stage}", f"{prompt}\nafter {self._previous}")
        self._decisions += 1
        if isinstance(options, range):
            bands = _bands(options)
            self._previous = "a number"
            band = list(bands.values())[self._pick(cues, list(bands))]
            return band[int(self._random() * len(band))]
        answers = [self._impersonal(option) for option in options]
        index = self._pick(cues, answers)
        self._previous = answers[index]
        return options[index]

    def _pick(self, cues: Sequence[str], answers: Sequence[str]) -> int:
        return self._draw(self._policy.odds(cues, answers))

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
        self._impersonal = _Impersonal.seen_from(
            game.players[seat:] + game.players[:seat]
        ).__getitem__
        own = [move[2] for move in game._moves if move[:2] == ("answer", player)]
        self._game, self._decisions, self._previous = game, len(own), ""
        if own:
            self._previous = self._impersonal(own[-1]) if isinstance(own[-1], str) else "a number"


class _Impersonal(dict[str, str]):
    """Option ids with each player's name replaced by how far to the left that player sits."""

    def __init__(self, players: tuple[str, ...]) -> None:
        self._players = players

    @staticmethod
    @lru_cache(maxsize=32)
    def seen_from(players: tuple[str, ...]) -> _Impersonal:
        return _Impersonal(players)

    def __missing__(self, option: str) -> str:
        answer = option
        for distance, name in enumerate(self._players):
            if option == name or option.startswith(f"{name}/"):
                answer = f"+{distance}{answer.removeprefix(name)}"
            answer = answer.replace(f"@{name}/", f"@+{distance}/")
        self[option] = answer
        return answer


def _bands(numbers: range) -> dict[str, range]:
    """The lowest numbers one by one, then the rest in thirds, and the highest on its own."""
    lower = numbers[:-1]
    bands = {str(number): range(number, number + 1) for number in lower[:_EXACT_NUMBERS]}
    rest = lower[_EXACT_NUMBERS:]
    for index, name in enumerate(_BANDS):
        if band := rest[len(rest) * index // len(_BANDS) : len(rest) * (index + 1) // len(_BANDS)]:
            bands[name] = band
    return {**bands, "most": numbers[-1:]}
