"""Which cards the next games are played without. It rests only on the games before them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Sequence

from rulewright.model.pack import Entry, Pack
from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import Measure, What
from rulewright.playtest.results.strength import can_be_weighed, worths_of
from rulewright.playtest.results.tally import Tally

_PAIRS_A_GAME = 1, 3  # in a long game, and in a short one
_DECISIONS_IN_A_LONG_GAME = 300
_SUSPECTS = 5
_SETTLED = 6.0, 60  # so many errors from the typical, in so many pairs


def pairing_for(
    pack: Pack, cards: Sequence[Entry], tally: Tally, players: int, wanted: Collection[str]
) -> dict[str, float]:
    """For each card, the share of its uses to pair in the games to come.

    Pairs are dear. Most go to the `wanted` cards, to those that the pairs so far cast suspicion on,
    and to their kinds, against which they are judged.
    """
    cards = [card for card in cards if can_be_weighed(card)]
    worths = worths_of(pack, tally, players, wanted)
    unsettled = [
        card
        for card in cards
        if (worth := worths.get(card.id))
        if worth.surprise < _SETTLED[0] or worth.pairs < _SETTLED[1]
    ]
    suspects = sorted(unsettled, key=lambda card: -worths[card.id].surprise)[:_SUSPECTS]
    asked_for = [card for card in cards if card.id in wanted]
    kinds = {card.sort for card in asked_for or suspects}
    groups = [
        (3 if asked_for else 0, asked_for),
        (1 if asked_for else 3, suspects),
        (3 if asked_for else 1, [card for card in cards if card.sort in kinds]),
        (1 if asked_for else 2, cards),
    ]
    length = statistics.mean(tally, Measure(What.DECISIONS), players)
    fewest, most = _PAIRS_A_GAME
    budget = min(max(_DECISIONS_IN_A_LONG_GAME / (length or 1), fewest), most)
    quotas: defaultdict[str, float] = defaultdict(float)
    for weight, group in groups:
        for card in group:
            quotas[card.id] += budget * weight / len(group) / sum(w for w, g in groups if g)
    games = max(tally.games, 1)
    return {
        card: min(quota * games / (tally.of(Measure(What.OCCASIONS, card)).total + 1), 1.0)
        for card, quota in quotas.items()
    }
