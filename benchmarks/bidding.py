"""Solves games/prizes.yaml, and tells how best play fares against bidding what each prize is worth.

Each round is a small matrix game, whose entries are the chances of winning the rest. Where several
mixtures are as good against best play, this takes the one that the simplex method comes to.
"""

from itertools import combinations, product

import numpy as np

_TINY = 1e-9


def best_play_against_matching(cards=7):
    """Its share of wins."""
    reach = cards * (cards + 1) // 2
    leads = np.arange(-reach, reach + 1)
    hands, value = [()], (np.sign(leads)[None, None, None] + 1) / 2  # by prizes, own, other, lead
    share = value[0]  # by prizes, own, lead: the other's hand is then like the prizes
    for size in range(1, cards + 1):
        fewer, hands = hands, list(combinations(range(1, cards + 1), size))
        rests = np.array([[fewer.index(h[:n] + h[n + 1 :]) for n in range(size)] for h in hands])
        bids = np.array(hands)
        outcomes = np.sign(bids[:, None, :, None] - bids[None, :, None, :])
        values = np.zeros((*[len(hands)] * 3, len(leads)))
        shares = np.zeros(values.shape[1:])
        for (number, prizes), turned in product(enumerate(hands), range(size)):
            rest = rests[number, turned]
            open_leads = np.flatnonzero(abs(leads) <= reach - sum(prizes))
            after = open_leads[:, None, None] + prizes[turned] * outcomes[:, :, None]
            own, other = rests[:, None, None, :, None], rests[None, :, None, None, :]
            worths, mixtures = _solved(value[rest][own, other, after])
            values[number][..., open_leads] += worths / size
            met = share[rest][rests[:, None], after[:, number, :, :, turned]]
            shares[number][:, open_leads] += (mixtures[:, number] * met).sum(-1) / size
        value, share = values, shares
    if abs(value[0, 0, 0, reach] - 0.5) > 1e-6:
        raise ArithmeticError("a game that is the same for both must be even")
    return share[0, 0, reach]


def _solved(games):
    """The value of each matrix game, and the mixture of rows that makes sure of it."""
    *shape, size, _ = games.shape
    games = games.reshape(-1, size, size)
    tables = np.zeros((len(games), size + 1, 2 * size + 1))
    tables[:, :-1, :size], tables[:, :-1, size:-1] = games + 1, np.eye(size)
    tables[:, :-1, -1], tables[:, -1, :size] = 1, -1
    waiting = np.arange(len(games))
    while len(waiting := waiting[tables[waiting, -1, :-1].min(1) < -_TINY]):
        table, each = tables[waiting], np.arange(len(waiting))
        column = table[each, :, (table[:, -1, :-1] < -_TINY).argmax(1)]
        rooms = np.where(column > _TINY, table[:, :, -1] / np.maximum(column, _TINY), np.inf)
        row = rooms.argmin(1)
        pivot = table[each, row] / column[each, row, None]
        table -= column[:, :, None] * pivot[:, None]
        table[each, row] = pivot
        tables[waiting] = table
    totals = tables[:, -1, -1]
    mixtures = tables[:, -1, size:-1] / totals[:, None]
    return (1 / totals - 1).reshape(shape), mixtures.reshape(*shape, size)
