"""A trained policy at work on the tokens of one set of rules."""

from __future__ import annotations

from functools import lru_cache
from threading import Lock
from weakref import WeakKeyDictionary

import numpy as np

from rulewright.playtest.bots.network import NEAR, SEEN, Floats
from rulewright.playtest.bots.policy import Bag, Policy
from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.eyes import Sighting
from rulewright.playtest.bots.seeing.tokens import WIDTH, Lexicon, Tokens

_TOKEN = np.dtype(np.int32)


class Reader:
    """`network.forward` for one position, in as few calls of NumPy as will do.

    No bias is added: max(x + b, 0) is max(x, -b) + b, and that last b goes into the next layer's.
    """

    def __init__(self, policy: Policy, lexicon: Lexicon) -> None:
        self._near, self._far, self._options = map(_Sums, policy.bags.values(), lexicon)
        layers = policy.layers
        biases = layers.first_bias, layers.hidden_bias + layers.first_bias @ layers.hidden
        out_bias = layers.out_bias + np.concatenate(biases) @ layers.out
        self._hidden, self._floors = layers.hidden, [-bias for bias in biases]
        self._to_query = np.vstack((layers.out, out_bias))[:, :-1].copy()
        self._both = np.ones(len(self._to_query), np.float32)  # with a last 1, for the bias
        self._parts = (
            self._both[:NEAR],
            self._both[NEAR:SEEN],
            self._both[:SEEN],
            self._both[SEEN:-1],
        )
        self._last_far = b""
        self._lock = Lock()

    def scores(self, sighting: Sighting) -> list[float]:
        near, far, first, second = self._parts
        with self._lock:
            self._near.add_up(sighting.near, near)
            if sighting.far != self._last_far:
                self._far.add_up(sighting.far, far)
                self._last_far = sighting.far
            np.maximum(first, self._floors[0], out=first)
            np.maximum(first.dot(self._hidden), self._floors[1], out=second)
            query = self._both.dot(self._to_query)
            scores: list[float] = self._options.each(sighting.options).dot(query).tolist()
        return scores


class _Sums:
    """For each token, the sum of its features' weights. A feature never learnt has none."""

    def __init__(self, bag: Bag, tokens: Tokens) -> None:
        self._bag, self._tokens = bag, tokens
        self._count = 0
        self._sums = np.zeros((256, bag.weights.shape[1]), np.float32)

    def each(self, packed: bytes) -> Floats:
        if self._count < len(self._tokens.facts):
            self._catch_up()
        return self._sums.take(np.frombuffer(packed, _TOKEN), 0)

    def add_up(self, packed: bytes, total: Floats) -> None:
        _ones(len(packed) // WIDTH).dot(self.each(packed), total)

    def _catch_up(self) -> None:
        rows, weights = self._bag.rows, self._bag.weights
        for features in self._tokens.features(self._count):
            if self._count == len(self._sums):
                self._sums = np.concatenate((self._sums, np.zeros_like(self._sums)))
            known = [rows[feature] for feature in features if feature in rows]
            self._sums[self._count] = weights.take(known, 0).sum(0)
            self._count += 1


@lru_cache(maxsize=512)
def _ones(count: int) -> Floats:
    return np.ones(count, np.float32)


_READERS: WeakKeyDictionary[Policy, WeakKeyDictionary[Box, Reader]] = WeakKeyDictionary()


def reader_for(policy: Policy, box: Box) -> Reader:
    readers = _READERS.setdefault(policy, WeakKeyDictionary())
    return readers.get(box) or readers.setdefault(box, Reader(policy, box.lexicon))
