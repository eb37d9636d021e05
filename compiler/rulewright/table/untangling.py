"""Draws a network flat, with each distance as near as can be to the number of steps between."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse.csgraph import shortest_path

Points = NDArray[np.float64]

_TRIES = 12
_PASSES = 150
_NEAREST = 0.9  # of a step, or two places would overlap


def untangled(count: int, links: Sequence[tuple[int, int]]) -> list[tuple[float, float]]:
    """Stress majorization from several starts, of which the fewest crossings win."""
    ends = np.array(sorted({(min(link), max(link)) for link in links}))
    joined = np.zeros((count, count))
    joined[ends[:, 0], ends[:, 1]] = 1
    steps = shortest_path(joined, directed=False)
    steps[np.isinf(steps)] = steps[np.isfinite(steps)].max() + 1
    chance = np.random.default_rng(0)
    tries = [_relaxed(chance.normal(size=(count, 2)), steps) for _ in range(_TRIES)]
    points, _ = min(tries, key=lambda one: (_crossings(one[0], ends), one[1]))
    points = _spread(points)
    points -= points.mean(axis=0)
    points = points @ np.linalg.svd(points, full_matrices=False)[2].T  # its longer side across
    return [(round(float(x), 2), round(float(y), 2)) for x, y in points - points.min(axis=0)]


def _relaxed(points: Points, steps: Points) -> tuple[Points, float]:
    weights = np.divide(1, steps**2, out=np.zeros_like(steps), where=steps > 0)
    inverse = np.linalg.pinv(np.diag(weights.sum(axis=1)) - weights)
    for _ in range(_PASSES):
        apart = np.linalg.norm(points[:, None] - points, axis=2)
        pull = weights * steps / np.maximum(apart, 1e-9)
        points = inverse @ (np.diag(pull.sum(axis=1)) - pull) @ points
    return points, float((weights * (apart - steps) ** 2).sum())


def _spread(points: Points) -> Points:
    for _ in range(_PASSES):
        offsets = points[:, None] - points
        apart = np.maximum(np.linalg.norm(offsets, axis=2, keepdims=True), 1e-9)
        points = points + (offsets / apart * np.maximum(_NEAREST - apart, 0)).sum(axis=1) / 4
    return points


def _crossings(points: Points, ends: NDArray[np.int_]) -> int:
    start, along = points[ends[:, 0]], points[ends[:, 1]] - points[ends[:, 0]]

    def side(end: int) -> Points:
        offset = points[ends[:, end]][None] - start[:, None]
        cross: Points = along[:, None, 0] * offset[..., 1] - along[:, None, 1] * offset[..., 0]
        return cross

    straddles = side(0) * side(1) < -1e-9
    return int((straddles & straddles.T).sum())
