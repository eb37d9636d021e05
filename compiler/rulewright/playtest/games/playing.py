"""Playing the numbered games of a playtest. A game depends on its number and on nothing else."""

from __future__ import annotations

import pickle
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from rulewright.playtest.bots import seat_bot, watch_from_the_start
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games.forcing import Keen, swapped_in
from rulewright.playtest.games.ledger import Gifts, Ledger, count_play
from rulewright.playtest.games.one_game import (
    Bot,
    Side,
    SteadyBot,
    Trial,
    play_out,
    scores,
    varied_figures,
)
from rulewright.playtest.games.switches import Recalling, Switch, switchable
from rulewright.playtest.results.measures import GAMES, Measure, What, whole_win
from rulewright.playtest.results.tally import Outcome, Tally
from rulewright.runtime import Game, RuleError, Rules, UnknownRule, log

_TRIES_TO_FORCE = 5
_TRIES_TO_URGE = 2
_SEED_BITS = 48
_SPARE_DECISIONS = 200  # a game without a card gets these, and three times what it took with it


class Urged(NamedTuple):
    """A changed card that would seldom be played if it were left to itself."""

    card: str
    dealt: bool  # into the game
    picked: bool  # by one player, until it has been used


@dataclass(frozen=True)
class Lineup:
    side: Side
    bots: tuple[str, ...]
    pairing: Mapping[str, float] = field(default_factory=dict)  # by card: the share of its uses


@dataclass(frozen=True)
class Job:
    lineups: tuple[Lineup, ...]  # one, or two that are compared
    policy: Policy
    urged: tuple[Urged, ...] = ()  # each in its turn
    rotating: bool = False  # the bots move round a seat each game, and are counted as the seats


def play_batch(packed_job: bytes, numbers: Iterable[int]) -> tuple[list[Tally], float]:
    """What a worker runs. It returns a tally for each lineup, and the seconds that it all took."""
    job, started = _unpacked(packed_job), time.perf_counter()
    tallies = [Tally() for _ in job.lineups]
    for number in numbers:
        outcomes = [Match(job, lineup, number).play() for lineup in job.lineups]
        for tally, outcome, twin in zip(tallies, outcomes, reversed(outcomes), strict=True):
            tally.record(number, outcome, twin.counts)
    return tallies, time.perf_counter() - started


@lru_cache(maxsize=1)
def _unpacked(packed_job: bytes) -> Job:
    job: Job = pickle.loads(packed_job)  # made by this program, in the process that sent it
    return job


class _Played(NamedTuple):
    rules: Rules
    seed: int
    game: Game
    ledger: Ledger
    switch: Switch
    bots: Mapping[str, Recalling]


class Match:
    """One numbered game of one lineup."""

    def __init__(self, job: Job, lineup: Lineup, number: int) -> None:
        self._job = job
        self._lineup = lineup
        self._side = side = lineup.side
        self._number = number
        self._outcome = Outcome()
        self._game: Game | None = None
        shift = number % len(side.players) * job.rotating
        self._players = side.players[shift:] + side.players[:shift]  # in the order of the bots
        self._urged = job.urged[number % len(job.urged)] if job.urged else Urged("", False, False)

    def play(self) -> Outcome:
        try:
            if self._side.trials:
                self._play_card(self._side.trial(self._number))
            else:
                self._play_whole_game()
        except UnknownRule:
            self._outcome.counts.clear()
        except Exception as failure:
            fault = f"rulewright itself went wrong ({type(failure).__name__}: {failure})"
            self._outcome.failure = str(failure) if isinstance(failure, RuleError) else fault
            self._outcome.counts.clear()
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

    def _play_whole_game(self) -> None:
        rules = switchable(self._side.rules)
        wanted = [*self._side.force]
        if self._urged.dealt and self._urged.card in rules._layout.cards:
            wanted.append(self._urged.card)
        for attempt in range(_TRIES_TO_FORCE if self._side.force else _TRIES_TO_URGE):
            seed = self._seed(attempt)
            played = self._deal_and_play(rules, seed)
            if not played.ledger.came_up.issuperset(wanted):
                changed = swapped_in(rules, wanted, played.ledger.came_up, f"{seed}/force")
                played = self._deal_and_play(changed, seed)
            if played.ledger.came_up.issuperset(wanted):
                break
        counts, ledger = self._outcome.counts, played.ledger
        counts.update(ledger.counts)
        picked = (card.sort for card in self._outcome.choices.cards_picked())
        counts.update(Measure(What.CHOSEN, thing=kind) for kind in ledger.held.union(picked))
        counts.update(Measure(What.USED, card) for card in played.switch.used)
        counts.update(Measure(What.OCCASIONS, use.card) for use in played.switch.uses)
        self._count_result(played.game, ledger.came_up, ledger.users)
        self._play_pairs(played)

    def _deal_and_play(self, rules: Rules, seed: int) -> _Played:
        self._outcome, switch, started = Outcome(), Switch(), time.perf_counter()
        try:
            game = self._game = switch.new_game(rules, self._side.players, seed, self._side.modules)
            ledger = Ledger(game._table)
            bots = {name: Recalling(bot, switch) for name, bot in self._bots(seed).items()}
            self._start(game)
            play_out(game, seated := self._urging(bots, switch), self._outcome.choices.note)
        finally:
            self._outcome.seconds = time.perf_counter() - started
        ledger.close()
        if any(isinstance(bot, Keen) and bot.nudges for bot in seated.values()):
            self._outcome.counts[Measure(What.NUDGED, self._urged.card)] = 1
        return _Played(rules, seed, game, ledger, switch, bots)

    def _play_pairs(self, played: _Played) -> None:
        """Each use is picked by a coin of its own, so how the game went has no say in which."""
        coins = cache(lambda card: Random(f"{played.seed}/pair/{card}").random)
        for index, (card, player) in enumerate(played.switch.uses):
            share = self._lineup.pairing.get(card)
            if share and coins(card)() < share:
                with suppress(RuleError):  # the game cannot do without the card
                    self._count_pair(card, player, played.game, self._without(played, index))

    def _without(self, played: _Played, use: int) -> Game:
        switch, side = Switch(off=use), self._side
        game = switch.new_game(played.rules, side.players, played.seed, side.modules)
        bots = {
            name: Recalling(bot, switch, played.bots[name].answers)
            for name, bot in self._bots(played.seed).items()
        }
        self._start(game)
        most = 3 * self._outcome.choices.decisions + _SPARE_DECISIONS
        play_out(game, self._urging(bots, switch), most=most)
        return game

    def _start(self, game: Game) -> None:
        # A bot that came later would replay the game, and the switch would count its cards twice.
        watch_from_the_start(game, self._lineup.bots)
        game.start()

    def _count_pair(self, card: str, user: str, game: Game, without: Game) -> None:
        counts, seat = self._outcome.counts, game.players.index(user)
        gains = [a - b for a, b in zip(scores(game), scores(without), strict=True)]
        lead = gains[seat] * len(gains) - sum(gains) if len(gains) > 1 else gains[seat]
        counts[Measure(What.PAIRS, card)] += 1
        counts[Measure(What.CAUSED_WINS, card)] += _won(game, user) - _won(without, user)
        counts[Measure(What.CAUSED_LEAD, card)] += lead
        counts[Measure(What.CAUSED_SCORES, card)] += sum(gains)

    def _play_card(self, trial: Trial | None) -> None:
        """What the card did is told by ending the same table with it and without it."""
        if trial is None:
            return
        side, seed = self._side, self._seed()
        given = varied_figures(side, trial, seed)
        without = self._game = side.rules.new_game(side.players, seed, trial.modules, given)
        play_out(without, self._bots(seed))
        started = time.perf_counter()
        game = self._game = side.rules.new_game(side.players, seed, trial.modules, given)
        game.play(trial.card, part=trial.part)
        play_out(game, self._bots(seed), self._outcome.choices.note)
        self._outcome.seconds = time.perf_counter() - started

        seats, gifts = list(game._seats.values()), Gifts()
        for seat in seats:
            usual = _numbers(without, seat.name)
            for figure, value in _numbers(game, seat.name).items():
                gifts[seat, figure] = value - usual[figure]
        card = game._card(trial.card, seats[0], trial.part)
        count_play(self._outcome.counts, seats, seats[0], card, trial.part, gifts)
        self._outcome.counts[Measure(What.USED, trial.card)] = 1
        self._count_result(game, {trial.card}, {trial.card: {seats[0].name}})

    def _bots(self, seed: int) -> dict[str, SteadyBot]:
        seats = zip(self._players, self._lineup.bots, strict=True)
        return {name: seat_bot(bot, self._job.policy, f"{seed}/{name}") for name, bot in seats}

    def _urging(self, bots: Mapping[str, Bot], switch: Switch) -> Mapping[str, Bot]:
        if not self._urged.picked:
            return bots
        keen = self._players[self._number // len(self._job.urged) % len(self._players)]
        return {**bots, keen: Keen(bots[keen], self._urged.card, switch.used)}

    def _count_result(self, game: Game, came_up: set[str], users: dict[str, set[str]]) -> None:
        outcome, counts, players = self._outcome, self._outcome.counts, self._players
        outcome.scores = scores(game)
        counts[GAMES] = 1
        counts[Measure(What.DECISIONS)] = outcome.choices.decisions
        counts[Measure(What.CHOICES)] = outcome.choices.real
        counts[Measure(What.SCORES)] = total = sum(outcome.scores)
        counts[Measure(What.SCORE_GAP)] = max(outcome.scores) - min(outcome.scores)
        for attribute, marker in game._layout.counters.items():
            if (
                marker.holder == "game"
                and type(value := getattr(game._table.shared, attribute)) is int
            ):
                counts[Measure(What.MARKER, thing=marker.name)] = value
        counts.update(Measure(What.CAME_UP, card) for card in came_up)
        for seat, player in enumerate(players, 1):
            score, won = outcome.scores[game.players.index(player)], _won(game, player)
            lead = score * len(players) - total
            counts[Measure(What.SEAT_WINS, seat=seat)] = won
            counts[Measure(What.SEAT_SCORE, seat=seat)] = score
            counts[Measure(What.WINNERS_LEAD)] += won * lead
            for figure, value in _numbers(game, player).items():
                counts[Measure(What.FIGURE, thing=figure)] += value
            for card in (card for card in users if player in users[card]):
                counts[Measure(What.USERS, card)] += 1
                counts[Measure(What.SEAT_USES, card, seat=seat)] += 1
                counts[Measure(What.USER_WINS, card)] += won
                counts[Measure(What.USER_LEAD, card)] += lead


def _won(game: Game, player: str) -> int:
    winners = game.winners
    return whole_win(len(game.players)) // len(winners) if player in winners else 0


def _numbers(game: Game, player: str) -> dict[str, int]:
    return {name: value for name, value in game.figures(player).items() if type(value) is int}
