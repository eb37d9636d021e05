"""The formats of packs and variants. One checker reads them all; this is all that differs.

Each file has a format of its own. Where format 1 keeps an old reading, `check` warns with the code
`old-reading`, and offers the spelling that means the same in the newest format.
"""

from __future__ import annotations

from enum import Enum

NEWEST_FORMAT = 2
OLD_READINGS = ("old-reading", "ambiguous")  # the codes of the warnings that `upgrade` acts on


class Switch(Enum):
    """What format 1 does that surprises people, and that format 2 therefore does not."""

    DISCARD_FROM_ANYWHERE = "a bare `discard a card` takes any card that the player has"
    SEQUEL_IN_THE_LOOP = "after `each player ...`, a `, then` with a new subject is done by each"
    THEY_IS_THE_SUBJECT = "`they` and `other` ignore a player who was just named"
    HOOK_FOR_EACH_PIECE = "a hook on several pieces, such as `draw cards`, fires for each one"
    PASSING_IN_TURN = "players who give to a neighbour do so one after another"
    POWER_WHEN_DISCARDED = "a card's lasting effect holds in its player's discard pile"
    CARD_WITHOUT_MODULE = "a new card with no `module` is always in the game"
    CONDITION_ON_THE_LINE = "an `if` after `A, then B` is about both"
    TAKING_FROM_ONE_HEAP = "pieces taken `from another player` may come from several"
    GIVING_TO_SEVERAL = "pieces given `to another player` may go to several"
    THE_IS_THE_FIRST = "of several that fit `the ... that ...`, an action takes the first"
    CARDS_ANYWHERE = "cards whose place nobody named are all that the player has, in hand or not"
    CARDS_FROM_THE_SUPPLY = "a card is gained from the supply, though none is ever there"
    PART_OF_A_PRICE = "in `may discard 2 cards, then ...`, one card is enough"
    RATE_OF_WHAT_IS_LEFT = "after `pay any number of gems`, `per gem` counts those that are left"
    ONE_OF_THE_PLAYERS = "`one of the other players` may be another one each time, or all of them"
    ADJECTIVE_OF_THE_FIRST = "in `an empty A or B`, only the A is empty"
    FIRST_READING = "a sentence with several meanings has the first of them"
