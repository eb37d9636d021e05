"""One bag's weights while they are trained. Only the rows that a batch uses are touched."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from rulewright.playtest.bots.network import Floats
from rulewright.playtest.bots.policy import Bag
from rulewright.playtest.bots.seeing.tokens import WIDTH, Tokens

Whole = NDArray[np.int32]

_MEMORY = 0.99  # of a row's usual slope
_DOUBT = 0.3  # holds back the rows whose slopes are small beside the usual one
_FEWEST_USES = 3  # of a new feature, for it to be worth keeping


def unpacked(bags: Sequence[bytes]) -> tuple[Whole, Whole]:
    """All their tokens in a row, and where each bag starts, with the end of the last."""
    starts = np.zeros(len(bags) + 1, np.int32)
    np.cumsum(np.fromiter(map(len, bags), np.int32, len(bags)) // WIDTH, out=starts[1:])
    return np.frombuffer(b"".join(bags), np.int32), starts


def totals_of(bags: Sequence[bytes], sums: Floats) -> Floats:
    totals: Floats = _ones(*unpacked(bags), len(sums)) @ sums
    return totals


def _ones(columns: Whole, starts: Whole, width: int) -> csr_array:
    return csr_array((np.ones(len(columns), np.float32), columns, starts), (len(starts) - 1, width))


def _renumbered(numbers: Whole, count: int) -> tuple[Whole, Whole]:
    """The distinct numbers, and the place of each number among those."""
    places = np.zeros(count, np.int32)
    places[numbers] = 1
    distinct = np.flatnonzero(places).astype(np.int32)
    places[distinct] = np.arange(len(distinct))
    return distinct, places.take(numbers)


def _with_room(values: Floats, rows: int) -> Floats:
    if rows <= len(values):
        return values
    return np.concatenate((values, np.zeros((rows, *values.shape[1:]), np.float32)))


class GrowingBag:
    def __init__(self, bag: Bag, tokens: Tokens, random: np.random.Generator) -> None:
        self.spread = 0.0  # of a new feature's weights
        self._tokens, self._random = tokens, random
        self._rows, self._weights = dict(bag.rows), bag.weights.copy()
        self._inherited = len(bag.rows)
        self._squares = np.zeros(len(bag.rows), np.float32)
        self._uses = np.zeros(len(bag.rows), np.float32)
        self._steps = 0
        self._average: Floats | None = None
        self._features, self._starts = array("i"), array("i", [0])  # of each token
        self._sums = np.zeros((0, bag.weights.shape[1]), np.float32)
        self._made_of = self._matrix(0)

    def learnt(self) -> Bag:
        uses = self._uses  # an interruption may have left it short
        kept = {
            feature: row
            for feature, row in self._rows.items()
            if row < self._inherited or (row < len(uses) and uses[row] >= _FEWEST_USES)
        }
        weights = self._weights if self._average is None else _with_room(self._average, len(uses))
        return Bag(dict(zip(kept, range(len(kept)), strict=True)), weights[[*kept.values()]])

    def blend(self, share: float) -> None:
        """From the first call on, what it has `learnt` is a moving average of its weights."""
        self._average = average = self._averaged()
        average += share * (self._weights - average)

    def average_sums(self) -> Floats:
        """For each token, once a study has begun."""
        sums: Floats = self._made_of @ self._averaged()
        return sums

    def _averaged(self) -> Floats:
        average = self._weights.copy() if self._average is None else self._average
        return _with_room(average, len(self._weights))[: len(self._weights)]

    def each(self, tokens: Whole) -> Floats:
        """As the weights were at the last `settle`."""
        self._catch_up()
        return self._sums.take(tokens, 0)

    def totals(self, bags: Sequence[bytes]) -> Floats:
        self._catch_up()
        return totals_of(bags, self._sums)

    def settle(self) -> None:
        self._made_of = self._matrix(0)
        self._sums[: len(self._starts) - 1] = self._made_of @ self._weights

    def begin_study(self) -> None:
        self._made_of = self._matrix(0)

    def study(self, tokens: Whole, starts: Whole) -> tuple[Floats, Callable[[Floats, float], None]]:
        """Each bag's total, and a function that takes a step down the slopes of those totals."""
        distinct, places = _renumbered(tokens, self._made_of.shape[0])
        holds, made_of = _ones(places, starts, len(distinct)), self._made_of[distinct]
        rows, columns = _renumbered(made_of.indices, len(self._weights))
        made_of = _ones(columns, made_of.indptr, len(rows))
        weights = self._weights.take(rows, 0)

        def step(slopes: Floats, size: float) -> None:
            down = made_of.T @ (holds.T @ slopes)
            down *= size * self._scales(rows, np.einsum("ij,ij->i", down, down) / down.shape[1])
            self._weights[rows] = np.subtract(weights, down, out=down)

        return holds @ (made_of @ weights), step

    def _scales(self, rows: Whole, squares: Floats) -> Floats:
        """As RMSProp has them, with one for each row."""
        self._steps += 1
        self._uses[rows] += 1
        self._squares *= _MEMORY
        self._squares[rows] += (1 - _MEMORY) * squares
        usual = np.sqrt(self._squares[rows] / (1 - _MEMORY**self._steps))
        scales: Floats = 1 / (usual + _DOUBT * usual.mean() + 1e-12)
        return scales[:, None]

    def _catch_up(self) -> None:
        known, rows = len(self._starts) - 1, self._rows
        if known == len(self._tokens.facts):
            return
        had = len(rows)
        for features in self._tokens.features(known):
            self._features.extend([rows.setdefault(feature, len(rows)) for feature in features])
            self._starts.append(len(self._features))
        self._weights = _with_room(self._weights, len(rows))
        self._squares = _with_room(self._squares, len(rows))
        self._uses = _with_room(self._uses, len(rows))
        if self.spread:
            new = self._weights[had : len(rows)]
            new[:] = self.spread * self._random.standard_normal(new.shape, np.float32)
        self._sums = _with_room(self._sums, len(self._starts) - 1)
        self._sums[known : len(self._starts) - 1] = self._matrix(known) @ self._weights

    def _matrix(self, first: int) -> csr_array:
        """The features of each token from this one on."""
        starts = np.array(self._starts[first:], np.int32)
        features = np.array(self._features[starts[0] :], np.int32)
        return _ones(features, starts - starts[0], len(self._weights))
