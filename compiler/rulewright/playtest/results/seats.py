"""Who won. A seat's edge may be one bot's habit, so it counts only if a second bot has it too."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import GAMES, Measure, What, whole_win
from rulewright.playtest.results.statistics import Estimate
from rulewright.playtest.results.tally import Tally


@dataclass(frozen=True)
class Wins:
    """How often a seat, or a card's users, won."""

    total: float  # ties are split
    tries: int
    rate: Estimate
    fair: float  # the rate to expect if the seat, or the card, made no difference
    chance: float  # of straying so far from that by luck
    clear: bool = False

    @property
    def edge(self) -> float:
        return self.rate.value - self.fair

    @property
    def over_fair(self) -> Estimate:
        return Estimate(self.edge, self.rate.low - self.fair, self.rate.high - self.fair)


@dataclass(frozen=True)
class SeatResult:
    number: int
    bot: str
    wins: Wins  # `clear` only once it is confirmed
    mean_score: float
    stands_out: bool = False  # with the first bot
    second: Wins | None = None


def wins_of(total: float, tries: int, fair: float) -> Wins:
    chance = statistics.chance_of_share(total, tries, fair)
    return Wins(total, tries, statistics.share(total, tries), fair, chance)


def seats_of(tally: Tally, bots: Sequence[str]) -> list[SeatResult]:
    players, games = len(bots), tally.of(GAMES).total
    numbers = range(1, players + 1)
    won = [tally.of(Measure(What.SEAT_WINS, seat=n)).total / whole_win(players) for n in numbers]
    fair = min(sum(won) / players / (games or 1), 1.0)  # not every game has a winner
    wins = [wins_of(total, games, fair) for total in won]
    clear = statistics.beyond_luck(dict(enumerate(one.chance for one in wins)))
    scores = [statistics.mean(tally, Measure(What.SEAT_SCORE, seat=n), players) for n in numbers]
    return [SeatResult(i + 1, bots[i], wins[i], scores[i], i in clear) for i in range(players)]


def confirmed(seats: Sequence[SeatResult], second: Tally) -> list[SeatResult]:
    checked = []
    for seat, again in zip(seats, seats_of(second, [one.bot for one in seats]), strict=True):
        holds = statistics.holds_again(seat.wins.edge, again.wins.edge, again.wins.chance)
        wins = replace(seat.wins, clear=seat.stands_out and holds)
        checked.append(replace(seat, wins=wins, second=again.wins if again.wins.tries else None))
    return checked


def unchecked(seats: Sequence[SeatResult]) -> list[SeatResult]:
    return [replace(seat, wins=replace(seat.wins, clear=seat.stands_out)) for seat in seats]


def contest(rotated: Tally, bots: Sequence[str]) -> list[SeatResult]:
    """For each kind of bot, best first: how one such player did."""
    seats, kinds = seats_of(rotated, bots), []
    for bot in dict.fromkeys(bots):
        own = [seat for seat in seats if seat.bot == bot]
        first, count = own[0], len(own)
        # In one game only one of them can win, so their wins are counted together and then shared.
        total = sum(seat.wins.total for seat in own)
        team = wins_of(total, first.wins.tries, min(first.wins.fair * count, 1.0))
        rate = Estimate(*(one / count for one in (team.rate.value, team.rate.low, team.rate.high)))
        wins = replace(team, total=total / count, rate=rate, fair=first.wins.fair)
        kinds.append(replace(first, wins=wins, mean_score=sum(s.mean_score for s in own) / count))
    clear = statistics.beyond_luck({one.bot: one.wins.chance for one in kinds})
    ranked = sorted(kinds, key=lambda one: -one.wins.total)
    return [replace(one, wins=replace(one.wins, clear=one.bot in clear)) for one in ranked]
