"""Laying out one game of a playtest, and letting bots play it to its end."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, Protocol

from rulewright.limits import DECISIONS_IN_A_PLAYTEST_GAME
from rulewright.runtime import Game, Question, RuleError, Rules, figures
from rulewright.runtime.things import Thing, shows

_SMALL_AMOUNT = 6  # a varied table adds up to this much to a figure, or up to twice its start


class Bot(Protocol):
    def choose(self, game: Game, question: Question) -> str | int: ...


class SteadyBot(Bot, Protocol):
    def skip(self) -> None:
        """Goes on as if it had made a decision."""


class Trial(NamedTuple):
    """One effect of one card, and the modules that put it on the table."""

    card: str
    part: str
    modules: tuple[str, ...]


@dataclass(frozen=True)
class Side:
    """All that a worker needs to lay out the games of one pack."""

    source: str  # of the pack's handlers
    players: tuple[str, ...]
    modules: tuple[str, ...]
    seed: int = 0
    force: tuple[str, ...] = ()
    trials: tuple[Trial | None, ...] = ()  # played in turn in place of whole games; None: no card

    @property
    def rules(self) -> Rules:
        return _rules_in(self.source)

    def trial(self, number: int) -> Trial | None:
        return self.trials[(number - 1) % len(self.trials)]


@lru_cache(maxsize=4)
def _rules_in(source: str) -> Rules:
    namespace: dict[str, Any] = {"__name__": "rulewright_handlers"}
    exec(compile(source, "<handlers>", "exec"), namespace)
    rules: Rules = namespace["RULES"]
    return rules


def varied_figures(side: Side, trial: Trial, seed: int) -> dict[str, dict[str, int]]:
    """A position in mid-game: every number that can be set, at random, as far as pieces allow."""
    rules = side.rules
    fresh = rules.new_game(side.players, seed, trial.modules)
    settable = [
        name
        for name, figure in rules._layout.figures.items()
        if figure.shape == "number" and (figure.counter or figure.track or figure.pieces)
    ]
    given: dict[str, dict[str, int]] = {player: {} for player in side.players}
    for player in side.players:
        start = fresh.figures(player)
        for name in settable:
            # Chance of its own, so that a variant with a further figure leaves the others alike.
            share = Random(f"{seed}/{player}/{name}").random()
            most = max(2 * int(start[name]), int(start[name]) + _SMALL_AMOUNT)
            value = int(share * (most + 1))
            try:
                figures.give(fresh._table, {player: {name: value}})
            except ValueError:  # there is no room for so many: keep what there was room for
                value = int(fresh.figures(player)[name])
            if value != start[name]:
                given[player][name] = value
    return given


def topic(question: Question) -> tuple[str, str]:
    """A question's fixed text, and the things that it is about, as far as its player sees them."""
    if isinstance(question._prompt, str):
        return question._prompt, ""
    text, named = question._prompt
    seen = [
        thing.name
        for thing in named.values()
        if isinstance(thing, Thing)
        and thing.sort != "player"
        and shows(thing.place, question._asked)
    ]
    return text, ", ".join(seen)


def play_out(
    game: Game,
    bots: Mapping[str, Bot],
    watch: Callable[[Question, str | int], None] | None = None,
    most: int = DECISIONS_IN_A_PLAYTEST_GAME,
) -> None:
    """Answers every question, and ends the game if its rules do not. Raises RuleError."""
    for _ in range(most):
        if not game.questions and not game.over:
            game.finish()
        if not game.questions:
            return
        question = game.questions[0]
        answer = bots[question.player].choose(game, question)
        if watch:
            watch(question, answer)
        game.answer(question.player, answer)
    if not game.over:
        raise RuleError(f"the game had not ended after {most:,} decisions")


def scores(game: Game) -> list[int]:
    """By seat. All are 0 in a pack that keeps no score."""
    return [game._score(seat) for seat in game._seats.values()]
