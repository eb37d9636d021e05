"""How well a bot plays: one of them among random ones, against a table of random ones alone."""

from __future__ import annotations

from dataclasses import dataclass

from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import GAMES, Measure, What, whole_win
from rulewright.playtest.results.statistics import Estimate
from rulewright.playtest.results.tally import Tally

LOOKS = 60, 240, 960  # the games after which it is judged, until it is clear

_BY_LUCK = 0.01  # at each look
_ENOUGH_DECISIONS = 3_000  # with fewer, more games cost little and give a closer figure
_MOST_DECISIONS = 100_000


@dataclass(frozen=True)
class Skill:
    bot: str
    games: int
    wins: Estimate
    fair: float  # what a random bot wins in its place
    score: float
    random_score: float
    beats_chance: bool
    has_choices: bool  # if not, every player plays alike

    @property
    def is_enough(self) -> bool:
        """To say anything of balance."""
        return self.beats_chance or not self.has_choices


def skill_of(bot: str, among_random: Tally, all_random: Tally, players: int) -> Skill | None:
    """The bot is counted as the first seat."""
    games = among_random.of(GAMES).total
    if min(games, all_random.of(GAMES).total) < 2:
        return None
    won = Measure(What.SEAT_WINS, seat=1)
    wins = among_random.of(won).total / whole_win(players)
    fair = _winners(all_random, players) / players
    if fair * players == _winners(among_random, players) == 1:
        chance = statistics.chance_of_share(wins, games, fair)
    else:  # some games have no winner, so the fair share is an estimate too
        change, chance = statistics.difference(among_random, all_random, won, players)
        chance = chance if change.value > 0 else 1.0
    return Skill(
        bot,
        games,
        statistics.share(wins, games),
        fair,
        statistics.mean(among_random, Measure(What.SEAT_SCORE, seat=1), players),
        statistics.mean(all_random, Measure(What.SCORES), players),
        beats_chance=wins / games > fair and chance < _BY_LUCK,
        has_choices=bool(among_random.of(Measure(What.CHOICES)).total),
    )


def skill_of_chance(bot: str, tally: Tally, players: int) -> Skill | None:
    """Where all are random, each is one among random ones, and no further game is needed."""
    games = tally.of(GAMES).total
    if not games:
        return None
    fair = _winners(tally, players) / players
    score = statistics.mean(tally, Measure(What.SCORES), players)
    has_choices = bool(tally.of(Measure(What.CHOICES)).total)
    return Skill(bot, games, Estimate(fair, fair, fair), fair, score, score, False, has_choices)


def is_settled(skill: Skill | None, decisions: int) -> bool:
    if skill is None or not skill.has_choices or decisions >= _MOST_DECISIONS:
        return True
    return skill.beats_chance and decisions >= _ENOUGH_DECISIONS


def _winners(tally: Tally, players: int) -> float:
    """The share of games that someone won."""
    won = (tally.of(Measure(What.SEAT_WINS, seat=seat + 1)).total for seat in range(players))
    return sum(won) / whole_win(players) / tally.of(GAMES).total
