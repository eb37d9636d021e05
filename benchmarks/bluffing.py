"""Exact figures for a game in which two players each hold one secret, and answer in the open.

A way of playing is a plan: for each secret and each of a seat's answers, the chance that the seat
does its part to get there. The first seat's gain is then `first @ gains @ second`, and best play
is a linear programme (Koller, Megiddo and von Stengel, 1994).
"""

from itertools import product

import numpy as np
from scipy import sparse
from scipy.optimize import linprog

SEATS = ("Ann", "Ben")
_SEEDS = 1000  # enough to come upon every deal


class Tree:
    """Every deal is as likely as any other.

    `secret(seat)` tells what a seat holds, and `gain(game)` what the first seat has won.
    Runs of answers that have the same `ending(answers)` must gain the same in each deal.
    """

    def __init__(self, rules, secret, gain, ending):
        self._rules, self._seeds = rules, {}
        for seed in range(_SEEDS):
            (game := rules.new_game(SEATS, seed)).start()
            self._seeds[tuple(map(secret, game._table.seats))] = seed
        self._secrets = sorted({first for first, _ in self._seeds})
        self._turns = [], []  # by seat: the answers so far, the step that led here, and the next
        self._steps = [1, 1]  # by seat: how many answers it has anywhere, after one for the start
        ends = list(self._walk((), (0, 0)))
        samples = {ending(answers): answers for answers, _ in ends}
        payoffs = {
            key: {deal: gain(self._game(deal, answers)) for deal in self._seeds}
            for key, answers in samples.items()
        }
        self._gains = sparse.dok_array(tuple(steps * len(self._secrets) for steps in self._steps))
        for answers, steps in ends:
            for deal, won in payoffs[ending(answers)].items():
                self._gains[tuple(map(self._index, steps, deal))] += won / len(self._seeds)
        self._gains = self._gains.tocsr()

    def plans(self, odds):
        """Of a player in each seat, whose `odds(game, question)` are of each option."""
        found = [np.zeros(size) for size in self._gains.shape]
        for seat, secret in product((0, 1), self._secrets):
            plan, deal = found[seat], next(one for one in self._seeds if one[seat] == secret)
            plan[self._index(0, secret)] = 1
            for answers, before, steps in self._turns[seat]:
                if reach := plan[self._index(before, secret)]:
                    game = self._game(deal, answers)
                    chances = np.array(odds(game, game.questions[0]), float)
                    after = [self._index(step, secret) for step in steps]
                    plan[after] = reach * chances / chances.sum()
        return found

    def first_seat(self, plans):
        return plans[0] @ self._gains @ plans[1]

    def gain(self, ours, theirs):
        """A game, over both seats."""
        return (self.first_seat((ours[0], theirs[1])) - self.first_seat((theirs[0], ours[1]))) / 2

    def best_reply(self, theirs):
        """What it gains a game, over both seats."""
        gains = (_most(self._seen_by(seat) @ theirs[1 - seat], self._laws(seat)) for seat in (0, 1))
        return sum(gains) / 2

    def value(self):
        """To the first seat, with best play."""
        return self._safely(0)

    def best_play(self, theirs):
        """The least and the most that a player whom nobody can beat gains, over both seats."""
        value, ends = self.value(), [0.0, 0.0]
        for seat, (end, sign) in product((0, 1), enumerate((-1, 1))):
            worths = sign * self._seen_by(seat) @ theirs[1 - seat]
            ends[end] += sign * self._safely(seat, worths, -value if seat else value) / 2
        return ends

    def _safely(self, seat, worths=None, floor=None):
        """The most that a seat can be sure of; or the most `worths`, while sure of the `floor`."""
        (own, wanted), (other, granted) = self._laws(seat), self._laws(1 - seat)
        sure = np.concatenate((np.zeros(own.shape[1]), granted))
        limits, rooms = sparse.hstack((-self._seen_by(seat).T, other.T)), np.zeros(other.shape[1])
        if worths is not None:
            limits, rooms = sparse.vstack((limits, -sure[None])), np.append(rooms, 1e-9 - floor)
        return _most(
            sure if worths is None else np.concatenate((worths, 0 * granted)),
            (sparse.hstack((own, sparse.csr_array((len(wanted), len(granted))))), wanted),
            A_ub=limits,
            b_ub=rooms,
            bounds=[(0, None)] * own.shape[1] + [(None, None)] * len(granted),
        )

    def _seen_by(self, seat):
        return -self._gains.T if seat else self._gains

    def _laws(self, seat):
        """Of any plan: it starts for certain, and each turn shares out its own chance."""
        turns = self._turns[seat]
        laws = sparse.lil_array((len(turns) + 1, self._steps[seat]))
        laws[0, 0] = 1
        for row, (_, before, steps) in enumerate(turns, 1):
            laws[row, before], laws[row, list(steps)] = -1, 1
        for_each = sparse.kron(laws, sparse.eye_array(len(self._secrets)), "csr")
        return for_each, (np.arange(for_each.shape[0]) < len(self._secrets)).astype(float)

    def _index(self, step, secret):
        return step * len(self._secrets) + self._secrets.index(secret)

    def _walk(self, answers, last):
        """Gives each whole run of answers, with each seat's last step."""
        game = self._game(next(iter(self._seeds)), answers)
        if game.over:
            yield answers, last
            return
        (question,) = game.questions
        seat = SEATS.index(question.player)
        steps = range(self._steps[seat], self._steps[seat] + len(question.options))
        self._steps[seat] = steps.stop
        self._turns[seat].append((answers, last[seat], steps))
        for step, option in zip(steps, question.options, strict=True):
            now = (last[0], step) if seat else (step, last[1])
            yield from self._walk((*answers, (question.player, option)), now)

    def _game(self, deal, answers):
        (game := self._rules.new_game(SEATS, self._seeds[deal])).start()
        for player, option in answers:
            game.answer(player, option)
        return game


def _most(worths, laws, **limits):
    result = linprog(-worths, A_eq=laws[0], b_eq=laws[1], **limits)
    if not result.success:
        raise ArithmeticError(result.message)
    return -result.fun
