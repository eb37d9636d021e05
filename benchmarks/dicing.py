"""Solves games/pig.yaml, and tells how best play fares against holding at 20."""

import numpy as np

GOAL = 50
_SWEEPS = 200  # twice as many change only the seventh digit


def best_play_against_holding(at=20):
    """Its share of wins, over both seats. Each table is by own points, the other's, and stakes."""
    own, other, stakes = np.indices((GOAL, GOAL, GOAL + 6))
    has_won = own + stakes >= GOAL

    def choices(mine, theirs):
        """What rolling and holding are worth, given each player's chances when it is their turn."""
        handed_over = 1 - theirs[:, :, 0].T
        rolled = handed_over[:, :, None] + sum(np.roll(mine, -pips, 2) for pips in range(2, 7))
        return rolled / 6, handed_over[np.minimum(own + stakes, GOAL - 1), other]

    best = ours = rule = np.zeros(own.shape)
    for _ in range(_SWEEPS):
        roll, hold = choices(best, best)
        holds = (hold > roll) & (stakes > 0)
        best, ours, rule = (
            np.where(has_won, 1, np.where(stops, *choices(mine, theirs)[::-1]))
            for stops, mine, theirs in (
                (holds, best, best),
                (holds, ours, rule),
                (stakes >= at, rule, ours),
            )
        )
    return (ours[0, 0, 0] + 1 - rule[0, 0, 0]) / 2
