"""Playing the numbered games of a playtest. A game depends on its number and on nothing else."""

from __future__ import annotations

import pickle
import time
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from rulewright.playtest.bots import seat_bot
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games.forcing import swapped_in
from rulewright.playtest.games.ledger import Ledger
from rulewright.playtest.games.one_game import Bot, Side, Trial, play_out, scores, varied_figures
from rulewright.playtest.results.measures import GAMES, Measure, What, whole_win
from rulewright.playtest.results.tally import Outcome, Tally
from rulewright.runtime import Game, RuleError, Rules, UnknownRule, log

_TRIES_TO_FORCE = 5
_SEED_BITS = 48


@dataclass(frozen=True)
class Job:
    sides: tuple[Side, ...]
    bots: tuple[str, ...]
    policy: Policy


def play_batch(packed_job: bytes, numbers: Iterable[int]) -> list[Tally]:
    """What a worker runs. It returns a tally for each side."""
    job = _unpacked(packed_job)
    tallies = [Tally() for _ in job.sides]
    for number in numbers:
        outcomes = [Match(job, side, number).play() for side in job.sides]
        for tally, outcome, twin in zip(tallies, outcomes, reversed(outcomes), strict=True):
            tally.record(number, outcome, twin.counts)
    return tallies


@lru_cache(maxsize=1)
def _unpacked(packed_job: bytes) -> Job:
    job: Job = pickle.loads(packed_job)  # made by this program, in the process that sent it
    return job


class Match:
    """One numbered game of one side."""

    def __init__(self, job: Job, side: Side, number: int) -> None:
        self._job = job
        self._side = side
        self._number = number
        self._outcome = Outcome()
        self._game: Game | None = None

    def play(self) -> Outcome:
        rules = self._side.rules
        started = time.perf_counter()
        try:
            if self._side.trials:
                self._play_card(rules, self._side.trial(self._number))
            else:
                self._play_whole_game(rules)
        except UnknownRule:
            self._outcome.counts.clear()
        except Exception as failure:
            fault = f"rulewright itself went wrong ({type(failure).__name__}: {failure})"
            self._outcome.failure = str(failure) if isinstance(failure, RuleError) else fault
            self._outcome.counts.clear()
        self._outcome.seconds = time.perf_counter() - started
        return self._outcome

    def log(self) -> list[str]:
        """The game that was played, up to its end or to the last answer before it failed."""
        return (
            log.read(self._game._table.log, self._game._seat(self._side.players[0]))
            if self._game
            else []
        )

    def _seed(self, attempt: int = 0) -> int:
        return int(Random(f"{self._side.seed}/{self._number}/{attempt}").random() * 2**_SEED_BITS)

    def _play_whole_game(self, rules: Rules) -> None:
        wanted = self._side.force
        for attempt in range(_TRIES_TO_FORCE):
            seed = self._seed(attempt)
            game, ledger = self._deal_and_play(rules, seed)
            if not ledger.came_up.issuperset(wanted):
                changed = swapped_in(rules, wanted, ledger.came_up, f"{seed}/force")
                game, ledger = self._deal_and_play(changed, seed)
            if ledger.came_up.issuperset(wanted):
                break
        self._outcome.counts.update(ledger.counts)
        self._count_result(game, ledger.came_up, ledger.users)

    def _deal_and_play(self, rules: Rules, seed: int) -> tuple[Game, Ledger]:
        self._outcome = Outcome()
        game = self._game = rules.new_game(self._side.players, seed, self._side.modules)
        ledger = Ledger(game._table)
        game.start()
        play_out(game, self._bots(seed), self._outcome.choices.note)
        ledger.close()
        return game, ledger

    def _play_card(self, rules: Rules, trial: Trial | None) -> None:
        """What the card did is told by ending the same table with it and without it."""
        if trial is None:
            return
        side, seed, counts = self._side, self._seed(), self._outcome.counts
        given = varied_figures(side, trial, seed)
        without = self._game = rules.new_game(side.players, seed, trial.modules, given)
        play_out(without, self._bots(seed))
        game = self._game = rules.new_game(side.players, seed, trial.modules, given)
        game.play(trial.card, part=trial.part)
        play_out(game, self._bots(seed), self._outcome.choices.note)

        user = side.players[0]
        counts[Measure(What.PLAYS, trial.card, trial.part)] = 1
        for player in side.players:
            what = What.GAVE_USER if player == user else What.GAVE_OTHERS
            usual = _numbers(without, player)
            for figure, value in _numbers(game, player).items():
                counts[Measure(what, trial.card, trial.part, figure)] += value - usual[figure]
        self._count_result(game, {trial.card}, {trial.card: {user}})

    def _bots(self, seed: int) -> dict[str, Bot]:
        seats = zip(self._side.players, self._job.bots, strict=True)
        return {name: seat_bot(bot, self._job.policy, f"{seed}/{name}") for name, bot in seats}

    def _count_result(self, game: Game, came_up: set[str], users: dict[str, set[str]]) -> None:
        outcome, counts, players = self._outcome, self._outcome.counts, game.players
        outcome.scores = scores(game)
        counts[GAMES] = 1
        counts[Measure(What.DECISIONS)] = outcome.choices.decisions
        counts[Measure(What.SCORES)] = total = sum(outcome.scores)
        counts[Measure(What.SCORE_GAP)] = max(outcome.scores) - min(outcome.scores)
        for attribute, marker in game._layout.counters.items():
            if (
                marker.holder == "game"
                and type(value := getattr(game._table.shared, attribute)) is int
            ):
                counts[Measure(What.MARKER, thing=marker.name)] = value
        counts.update(Measure(What.CAME_UP, card) for card in came_up)
        winners = game.winners
        for seat, (player, score) in enumerate(zip(players, outcome.scores, strict=True), 1):
            won = whole_win(len(players)) // len(winners) if player in winners else 0
            counts[Measure(What.SEAT_WINS, seat=seat)] = won
            counts[Measure(What.SEAT_SCORE, seat=seat)] = score
            for figure, value in _numbers(game, player).items():
                counts[Measure(What.FIGURE, thing=figure)] += value
            for card in (card for card in users if player in users[card]):
                counts[Measure(What.USERS, card)] += 1
                counts[Measure(What.SEAT_USES, card, seat=seat)] += 1
                counts[Measure(What.USER_WINS, card)] += won
                counts[Measure(What.USER_LEAD, card)] += score * len(players) - total


def _numbers(game: Game, player: str) -> dict[str, int]:
    return {name: value for name, value in game.figures(player).items() if type(value) is int}
