"""The tables at which a pupil plays itself, and the lessons that come of them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

import numpy as np

from rulewright.limits import DECISIONS_IN_A_PLAYTEST_GAME
from rulewright.playtest.bots.learning.pupil import Lesson, Pupil
from rulewright.playtest.bots.learning.rewards import Result, Rewards, growth
from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.eyes import Eyes, Sighting
from rulewright.playtest.bots.seeing.options import answers_to
from rulewright.playtest.bots.seeing.tokens import Lexicon
from rulewright.playtest.games.one_game import Side, varied_figures
from rulewright.runtime import Game, Question, RuleError, log
from rulewright.runtime.errors import Runaway
from rulewright.runtime.layout import Layout

_TABLES = 32
_FIRST_SEED = 1 << 64  # above the seed of any game in a playtest
_MOST_IDLE = 100  # games in a row that have nothing to decide
_IDLENESS_OF_A_FAILURE = 20  # which may have taken seconds
_FAULTS = (RuleError, Runaway, RecursionError, ValueError)  # a playtest reports those games itself


class NothingToLearn(Exception):
    """No game can be played, or none has a decision in it."""


class _Trail:
    """One seat's decisions that are not yet in a lesson."""

    def __init__(self) -> None:
        self.steps: list[tuple[Sighting, int, float]] = []
        self.levels: list[tuple[float, float]] = []
        self.values: list[float] = []
        self.decisions = 0
        self.score = self.growth = 0.0  # when it was last asked


class _Table:
    def __init__(self, game: Game, box: Box) -> None:
        self.game = game
        self.eyes = Eyes(game, box)
        self.trails = {name: _Trail() for name in game.players}
        self.scores = self.growths = 0.0  # of all seats together

    def question(self) -> Question | None:
        """The next that has a choice in it. None if the game is over, or has run too long."""
        game = self.game
        while len(game._moves) < DECISIONS_IN_A_PLAYTEST_GAME and not game.over:
            if not game.questions:
                game.finish()
            elif len((question := game.questions[0]).options) > 1:
                return question
            else:
                game.answer(question.player, question.options[0])
        return None

    def measure(self, name: str) -> _Trail:
        trail, seat, score = self.trails[name], self.game._seats[name], self.game._layout.score
        now, grown = int(score(self.game._table, seat)) if score else 0, growth(seat)
        self.scores += now - trail.score
        self.growths += grown - trail.growth
        trail.score, trail.growth = now, grown
        return trail

    def level(self, trail: _Trail, rivalry: float) -> tuple[float, float]:
        share = rivalry / max(len(self.trails) - 1, 1)
        return (
            trail.score - share * (self.scores - trail.score),
            trail.growth - share * (self.growths - trail.growth),
        )


class _Dealer:
    def __init__(self, side: Side, lexicon: Lexicon) -> None:
        self.side, self._rules = side, side.rules
        self._box = Box(self._rules._layout, lexicon)

    def deal(self, seed: int, number: int) -> _Table | None:
        side, new_game = self.side, self._rules.new_game
        if not side.trials:
            table = _Table(new_game(side.players, seed, side.modules), self._box)
            table.game.start()
        elif trial := side.trial(number):
            given = varied_figures(side, trial, seed)
            table = _Table(new_game(side.players, seed, trial.modules, given), self._box)
            table.game.play(trial.card, part=trial.part)
        else:
            return None
        return table


class Practice:
    """The sides take turns. A game goes on from one lesson to the next."""

    def __init__(
        self, sides: Sequence[Side], lexicon: Lexicon, rewards: Rewards, seed: str
    ) -> None:
        self._rewards = rewards
        self._random = Random(seed)
        self._deals = self._dealt([_Dealer(side, lexicon) for side in sides])
        self._idle = 0
        self._waiting: list[tuple[_Table, Question, Sighting]] = []
        self._finished: list[_Trail] = []
        self.ended: list[Game] = []  # in the last lesson
        self._longest = 0
        self.has_secrets = any(_hides_belongings(side.rules._layout) for side in sides)

    def lesson(self, pupil: Pupil, decisions: int) -> Lesson:
        """Raises NothingToLearn."""
        self.ended = []
        while len(self._waiting) < _TABLES:
            self._wait_at(self._partly_played())
        for _ in range(max(decisions // _TABLES, 1)):
            waiting, self._waiting = self._waiting, []
            answers = pupil.answer([sighting for _, _, sighting in waiting])
            for (table, question, sighting), chosen, log_chance, value in zip(
                waiting, *answers, strict=True
            ):
                trail = table.trails[question.player]
                trail.steps.append((sighting, chosen, log_chance))
                trail.levels.append(table.level(trail, self._rewards.rivalry))
                trail.values.append(value)
                trail.decisions += 1
                self._wait_at(table, answers_to(question)[chosen])
        self._rewards.take_stock()
        return self._gathered()

    def _wait_at(self, table: _Table, answer: str | int | None = None) -> None:
        """Goes on to that table's next decision, or else to a new table's first."""
        while True:
            last_asked = None
            try:
                if answer is not None:
                    last_asked = table.game.questions[0].player
                    table.game.answer(last_asked, answer)
                if question := table.question():
                    sighting = table.eyes.look(question)
                    self.has_secrets |= bool(table.eyes.table.curtain or table.game._sealed)
                    if not (table.eyes.table.curtain and question.player == last_asked):
                        table.measure(question.player)  # a secret step is measured as one
                    self._waiting.append((table, question, sighting))
                    self._idle = 0
                    return
                self._close(table)
            except _FAULTS:
                self._idle += _IDLENESS_OF_A_FAILURE
            table, answer = next(self._deals), None

    def _close(self, table: _Table) -> None:
        """In a game that does not end, everyone has lost."""
        game, seats = table.game, len(table.trails)
        trails = {name: table.measure(name) for name in game.players}
        winners = game.winners
        for name, trail in trails.items():
            won = (name in winners) / len(winners) - 1 / seats if winners else 0.0
            trail.levels.append(table.level(trail, self._rewards.rivalry))
            trail.values.append(self._rewards.per_win * won if game.over else -1 / seats)
            self._finished.append(trail)
            self._rewards.results.append(Result(won, *table.level(trail, 1), trail.decisions))
        self.ended.append(game)
        self.has_secrets = self.has_secrets or _had_a_peek(game)

    def _partly_played(self) -> _Table:
        """So that the first games do not all keep step. Playing one out tells how long they are."""
        if len(self._waiting) < _TABLES // 4:
            self._at_random(trial := next(self._deals), DECISIONS_IN_A_PLAYTEST_GAME // 4)
            self._longest = len(trial.game._moves)
            try:
                self._close(trial)
            except _FAULTS:
                self._idle += _IDLENESS_OF_A_FAILURE
            self._finished.clear()
            self.ended.clear()
        self._at_random(table := next(self._deals), self._random.randrange(self._longest + 1))
        return table

    def _at_random(self, table: _Table, most: int) -> None:
        try:
            for _ in range(most):
                if not (question := table.question()):
                    break
                self._idle = 0
                table.trails[question.player].decisions += 1
                table.game.answer(question.player, self._random.choice(answers_to(question)))
            for name in table.trails:
                table.measure(name)
        except _FAULTS:
            self._idle += _IDLENESS_OF_A_FAILURE

    def _dealt(self, dealers: Sequence[_Dealer]) -> Iterator[_Table]:
        most_idle = _MOST_IDLE * max(1, *(len(dealer.side.trials) for dealer in dealers))
        for number in count():
            self._idle += 1
            if self._idle > most_idle:
                raise NothingToLearn
            round, turn = divmod(number, len(dealers))
            seed, table = _FIRST_SEED + self._random.getrandbits(48), None
            try:
                table = dealers[turn].deal(seed, round)
            except _FAULTS:
                self._idle += _IDLENESS_OF_A_FAILURE
            if table:
                yield table

    def _gathered(self) -> Lesson:
        """A seat's last decision waits for the next lesson, unless its game has ended."""
        steps, advantages, values = [], [], []
        going_on = [trail for table, _, _ in self._waiting for trail in table.trails.values()]
        for trail in (*self._finished, *going_on):
            found = self._rewards.advantages(trail.levels, trail.values)
            advantages += found
            steps += trail.steps[: len(found)]
            values += trail.values[: len(found)]
            del trail.steps[: len(found)], trail.levels[: len(found)], trail.values[: len(found)]
        self._finished = []
        gains = np.array(advantages, np.float32)
        return Lesson(
            [sighting for sighting, _, _ in steps],
            np.array([chosen for _, chosen, _ in steps], np.int32),
            np.array([log_chance for _, _, log_chance in steps], np.float32),
            gains,
            gains + np.array(values, np.float32),
        )


def _hides_belongings(layout: Layout) -> bool:
    """A pile that nobody sees is only chance, but a hidden marker may hold what one has chosen."""
    hands = (sort.seen_by == "owner" for sort in layout.sorts)
    return any(hands) or any(one.seen_by != "everyone" for one in layout.counters.values())


def _had_a_peek(game: Game) -> bool:
    shown = (line for line in game._table.log if line[0] is log.shown)
    return any(len(witnesses) < len(game.players) for *_, witnesses in shown)
