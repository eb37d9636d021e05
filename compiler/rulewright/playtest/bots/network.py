"""The network: three bags of features, one hidden layer, and a score for each option.

The features of a position are summed, and the layer turns the sum into a query and a value. An
option's score is the query times the sum of the option's own features.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

NEAR, FAR, QUERY, HIDDEN = 96, 32, 32, 96
BAGS = {"near": NEAR, "far": FAR, "options": QUERY}
SEEN = NEAR + FAR


class Layers(NamedTuple):
    first_bias: Floats
    hidden: Floats
    hidden_bias: Floats
    out: Floats  # from both layers to the query, and in its last column to the value
    out_bias: Floats


SHAPES = ((SEEN,), (SEEN, HIDDEN), (HIDDEN,), (SEEN + HIDDEN, QUERY + 1), (QUERY + 1,))


def fresh_layers(random: np.random.Generator) -> Layers:
    spreads = (0.3, (2 / SEEN) ** 0.5, 0.0, 0.3 / (SEEN + HIDDEN) ** 0.5, 0.3)
    layers = Layers(
        *(
            spread * random.standard_normal(shape, np.float32)
            for spread, shape in zip(spreads, SHAPES, strict=True)
        )
    )
    layers.out[:, -1] = layers.out_bias[-1] = 0
    return layers


def forward(layers: Layers, near: Floats, far: Floats) -> tuple[Floats, Floats]:
    """What both layers hold, and the query with the value after it."""
    first = np.concatenate((near, far), axis=-1)
    first += layers.first_bias
    np.maximum(first, 0, out=first)
    second = first @ layers.hidden
    second += layers.hidden_bias
    np.maximum(second, 0, out=second)
    both = np.concatenate((first, second), axis=-1)
    out = both @ layers.out
    out += layers.out_bias
    return both, out


def backward(layers: Layers, both: Floats, to_out: Floats) -> tuple[Layers, Floats]:
    """The slopes of the layers, and of the summed features, from those of the outputs."""
    to_both = to_out @ layers.out.T
    to_second = to_both[:, SEEN:] * (both[:, SEEN:] > 0)
    to_first = to_both[:, :SEEN] + to_second @ layers.hidden.T
    to_first *= both[:, :SEEN] > 0
    slopes = Layers(
        to_first.sum(0),
        both[:, :SEEN].T @ to_second,
        to_second.sum(0),
        both.T @ to_out,
        to_out.sum(0),
    )
    return slopes, to_first
