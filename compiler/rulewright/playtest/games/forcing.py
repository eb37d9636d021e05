"""Getting a card played, without knowing how the game deals its cards or what they are for."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from rulewright.playtest.games.decisions import card_meant
from rulewright.playtest.games.one_game import Bot
from rulewright.runtime import Game, Question, Rules
from rulewright.runtime.layout import Entry

_MOST_NUDGES = 12  # a card that can be picked again and again must not hold up the game


class Keen:
    """A bot that picks one card, or a space on it, wherever it can, until the card is used."""

    def __init__(self, bot: Bot, card: str, used: Collection[str]) -> None:
        self._bot = bot
        self._card = card
        self._used = used
        self.nudges = 0

    def choose(self, game: Game, question: Question) -> str | int:
        answer, meanings = self._bot.choose(game, question), question._meanings
        if self._card in self._used or self.nudges >= _MOST_NUDGES or isinstance(meanings, range):
            return answer
        wanted = [id for id, one in meanings.items() if card_meant(one).kind.id == self._card]
        if not wanted or answer in wanted:
            return answer
        self.nudges += 1
        return wanted[0]


def swapped_in(rules: Rules, wanted: Sequence[str], came_up: Collection[str], seed: str) -> Rules:
    """Each wanted card that a game missed changes places, in the box, with one that came up.

    The same seed then deals it where it dealt the other.
    """
    random = Random(seed).random
    sorts = []
    for sort in rules._layout.sorts:
        cards = list(sort.entries)
        for index, card in enumerate(sort.entries if sort.category == "card" else ()):
            if card.id in wanted and card.id not in came_up:
                others = [
                    place
                    for place, other in enumerate(cards)
                    if other.id in came_up and other.id not in wanted
                ]
                alike = [place for place in others if _alike(card, cards[place])] or others
                if alike:
                    place = alike[int(random() * len(alike))]
                    cards[index], cards[place] = cards[place], card
        sorts.append(replace(sort, entries=cards))
    return Rules(replace(rules._layout, sorts=sorts))


def _alike(card: Entry, other: Entry) -> bool:
    """Whether setup is likely to treat both the same: as many copies, and in the same pile."""
    return (card.count, card.each_player) == (other.count, other.each_player) and all(
        other.fields.get(name) == value
        for name, value in card.fields.items()
        if isinstance(value, str | bool)
    )
