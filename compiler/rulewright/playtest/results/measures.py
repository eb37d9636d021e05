"""What is counted in each game. Every result is one of these counts divided by another."""

from __future__ import annotations

from enum import StrEnum, auto
from math import lcm
from typing import NamedTuple


class What(StrEnum):
    GAMES = auto()
    DECISIONS = auto()
    CHOICES = auto()  # decisions with more than one option
    SCORES = auto()  # of all players together
    SCORE_GAP = auto()  # from the highest to the lowest
    WINNERS_LEAD = auto()  # their shares of the win, times their leads as in USER_LEAD
    FIGURE = auto()  # at the end, of all players together
    MARKER = auto()  # one of the game's own, at the end
    SEAT_WINS = auto()
    SEAT_SCORE = auto()
    CAME_UP = auto()
    USED = auto()  # by anyone
    NUDGED = auto()  # a player was made to pick it
    USERS = auto()  # who resolved a card, or had it at the end
    SEAT_USES = auto()
    USER_WINS = auto()
    USER_LEAD = auto()  # over the table's mean score, times the number of players
    PLAYS = auto()
    GAVE_USER = auto()
    GAVE_OTHERS = auto()  # all together
    GAVE_EACH = auto()  # likewise, with the user
    GAVE_MOST = auto()  # to any one player
    GAVE_LEAST = auto()
    # Of a kind of card, which is the `thing`. They tell events from the cards that players use.
    CHOSEN = auto()  # a player picked or had one
    TOUCHED_USER = auto()
    TOUCHED_OTHERS = auto()
    # A pair is a game, and the same again with one use of a card switched off.
    OCCASIONS = auto()  # uses that could be switched off
    PAIRS = auto()
    CAUSED_WINS = auto()
    CAUSED_LEAD = auto()  # of its user over each of the others, added up
    CAUSED_SCORES = auto()  # of all players together


OF_EVENTS = (What.GAVE_EACH, What.GAVE_LEAST, What.GAVE_MOST)
GIFTS = (What.GAVE_USER, What.GAVE_OTHERS, *OF_EVENTS)
CAUSED = (What.CAUSED_WINS, What.CAUSED_LEAD, What.CAUSED_SCORES)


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
        if self.what in GIFTS:
            return Measure(What.PLAYS, self.card, self.part)
        if self.what in CAUSED:
            return Measure(What.PAIRS, self.card)
        return GAMES

    def unit(self, players: int) -> int:
        """The count that stands for 1. Counts are whole, so that their order never matters."""
        match self.what:
            case What.SEAT_WINS | What.USER_WINS | What.CAUSED_WINS:
                return whole_win(players)
            case What.WINNERS_LEAD:
                return whole_win(players) * players
            case What.SCORES | What.FIGURE | What.USER_LEAD | What.GAVE_EACH | What.CAUSED_SCORES:
                return players
            case What.GAVE_OTHERS | What.CAUSED_LEAD | What.TOUCHED_OTHERS:
                return max(players - 1, 1)
            case _:
                return 1


GAMES = Measure(What.GAMES)


def whole_win(players: int) -> int:
    """Any number of tied winners can split this evenly."""
    return lcm(*range(1, players + 1))
