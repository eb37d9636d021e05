"""The bot that has learnt: it leans towards the answers that paid off in training."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from random import Random

from rulewright.playtest.bots.policy import Context, Policy
from rulewright.playtest.bots.senses import Impersonal, bands, looks_of
from rulewright.playtest.games.one_game import topic
from rulewright.runtime import Game, Question

_STAGES = 4  # of a game, from its opening to its end
_A_NUMBER = "a number"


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
        prompt, things = topic(question)
        stage = min(int(_STAGES * self._decisions / self._policy.decisions), _STAGES - 1)
        context = Context(prompt, things, stage, self._previous)
        self._decisions += 1
        meanings = question._meanings
        if isinstance(meanings, range):
            by_name = bands(meanings)
            band = list(by_name.values())[self._pick(context, list(by_name), [""] * len(by_name))]
            self._previous = _A_NUMBER
            return band[int(self._random() * len(band))]
        answers = list(map(self._impersonal.__getitem__, meanings))
        looks = looks_of(meanings.values(), question._asked, game._table.curtain is not None)
        index = self._pick(context, answers, looks)
        self._previous = answers[index]
        return question.options[index]

    def _pick(self, context: Context, answers: Sequence[str], looks: Sequence[str]) -> int:
        limits = list(accumulate(self._policy.odds(context, answers, looks)))
        return bisect(limits, self._random() * limits[-1], hi=len(limits) - 1)

    def _take_seat(self, game: Game, player: str) -> None:
        """Recalls this seat's own answers, since the game may be resumed or undone."""
        seat = game.players.index(player)
        self._impersonal = Impersonal.seen_from(game.players[seat:] + game.players[:seat])
        own = [move[2] for move in game._moves if move[:2] == ("answer", player)]
        self._game, self._decisions, self._previous = game, len(own), ""
        if own:
            self._previous = self._impersonal[own[-1]] if isinstance(own[-1], str) else _A_NUMBER
