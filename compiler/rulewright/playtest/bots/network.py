"""The network: three bags of features, one hidden layer, and a score for each option.

The features of a position are summed, and the layer turns the sum into a query and a value. An
option's score is the query times the sum of the option's own features.

The first two biases are not learnt: they follow the data, so that each unit's input averages zero.
Left to learn them, four units in five fell silent for good.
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

    @property
    def learnt(self) -> tuple[Floats, ...]:
        return self.hidden, self.out, self.out_bias


SHAPES = ((SEEN,), (SEEN, HIDDEN), (HIDDEN,), (SEEN + HIDDEN, QUERY + 1), (QUERY + 1,))


def fresh_layers(random: np.random.Generator) -> Layers:
    spreads = (0.0, (2 / SEEN) ** 0.5, 0.0, 0.3 / (SEEN + HIDDEN) ** 0.5, 0.3)
    layers = Layers(
        *(
            spread * random.standard_normal(shape, np.float32)
            for spread, shape in zip(spreads, SHAPES, strict=True)
        )
    )
    layers.out[:, -1] = layers.out_bias[-1] = 0
    return layers


class Pass(NamedTuple):
    both: Floats  # what the two layers hold
    out: Floats
    inputs: tuple[Floats, Floats]  # to each layer


def forward(layers: Layers, near: Floats, far: Floats) -> Pass:
    both = np.empty((len(near), SEEN + HIDDEN), near.dtype)
    first = np.concatenate((near, far), axis=1) + layers.first_bias
    second = np.maximum(first, 0, out=both[:, :SEEN]) @ layers.hidden + layers.hidden_bias
    np.maximum(second, 0, out=both[:, SEEN:])
    return Pass(both, both @ layers.out + layers.out_bias, (first, second))


def backward(layers: Layers, both: Floats, to_out: Floats) -> tuple[tuple[Floats, ...], Floats]:
    """The slopes of the `learnt` layers, and of the summed features, if the biases keep up."""
    to_both = to_out @ layers.out.T
    to_second = to_both[:, SEEN:] * (both[:, SEEN:] > 0)
    to_second -= to_second.mean(0)
    to_first = to_both[:, :SEEN] + to_second @ layers.hidden.T
    to_first *= both[:, :SEEN] > 0
    to_first -= to_first.mean(0)
    return (both[:, :SEEN].T @ to_second, both.T @ to_out, to_out.sum(0)), to_first


def centre(layers: Layers, inputs: tuple[Floats, Floats], share: float) -> None:
    for bias, seen in zip((layers.first_bias, layers.hidden_bias), inputs, strict=True):
        bias -= share * seen.mean(0)
