"""Getting a card into a game that it missed, without knowing how the game deals its cards.

It changes places, in the box, with a card like it that did come up. The same seed then deals
it where it dealt the other.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from rulewright.runtime import Rules
from rulewright.runtime.layout import Entry


def swapped_in(rules: Rules, wanted: Sequence[str], came_up: Collection[str], seed: str) -> Rules:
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
