"""What is counted in each game. Every result is one of these counts divided by another."""

from __future__ import annotations

from enum import StrEnum, auto
from math import lcm
from typing import NamedTuple


class What(StrEnum):
    GAMES = auto()
    DECISIONS = auto()
    SCORES = auto()  # of all players together
    SCORE_GAP = auto()  # from the highest to the lowest
    FIGURE = auto()  # at the end, of all players together
    MARKER = auto()  # one of the game's own, at the end
    SEAT_WINS = auto()
    SEAT_SCORE = auto()
    CAME_UP = auto()
    USERS = auto()  # who resolved a card, or had it at the end
    SEAT_USES = auto()
    USER_WINS = auto()
    USER_LEAD = auto()  # over the table's mean score, times the number of players
    PLAYS = auto()
    GAVE_USER = auto()
    GAVE_OTHERS = auto()  # all together


class Measure(NamedTuple):
    what: What
    card: str = ""
    part: str = ""  # which of the card's effects
    thing: str = ""  # a figure, a marker, or what was given
    seat: int = 0  # from 1

    @property
    def per(self) -> Measure:
        """The count that this one is divided by."""
        if self.what in (What.USER_WINS, What.USER_LEAD):
            return Measure(What.USERS, self.card)
        if self.what in (What.GAVE_USER, What.GAVE_OTHERS):
            return Measure(What.PLAYS, self.card, self.part)
        return GAMES

    def unit(self, players: int) -> int:
        """The count that stands for 1. Counts are whole, so that their order never matters."""
        if self.what in (What.SEAT_WINS, What.USER_WINS):
            return whole_win(players)
        if self.what in (What.SCORES, What.FIGURE, What.USER_LEAD):
            return players
        return max(players - 1, 1) if self.what is What.GAVE_OTHERS else 1


GAMES = Measure(What.GAMES)


def whole_win(players: int) -> int:
    """Any number of tied winners can split this evenly."""
    return lcm(*range(1, players + 1))
