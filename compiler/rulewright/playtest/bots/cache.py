"""Where a policy comes from: it is shipped, or kept in the user's cache folder, or trained now."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from rulewright.playtest.bots import kinship
from rulewright.playtest.bots.policy import FORMAT, DamagedPolicy, Policy
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.progress import Progress, unreported
from rulewright.shipped import BOTS
from rulewright.source.files import write_atomically

TASK = "Training the bot"

_COURSE = 400_000  # decisions
_SHIPPED_SEEDS = 2
_MOST_KEPT = 50  # every edit of a pack leaves one behind


def trained_policy(sides: Sequence[Side], progress: Progress = unreported, seed: int = 0) -> Policy:
    """The one policy for these sides, whatever their order. Each seed is trained apart.

    If anything stops the training, what was learnt is kept, and the next call goes on from it.
    """
    wanted = _Wanted(sides, seed)
    policy = wanted.so_far()
    return policy if policy and wanted.is_met_by(policy) else wanted.trained(policy, progress)


def is_ready(sides: Sequence[Side], seed: int = 0) -> bool:
    """Whether `trained_policy` would need no training."""
    wanted = _Wanted(sides, seed)
    policy = wanted.so_far()
    return policy is not None and wanted.is_met_by(policy)


def folder() -> Path:
    chosen = os.environ.get("RULEWRIGHT_CACHE")
    return (Path(chosen) if chosen else user_cache_path("rulewright", appauthor=False)) / "bots"


def read(path: Path, key: str) -> Policy | None:
    try:
        return _decoded(path.read_bytes(), key)
    except (OSError, DamagedPolicy):
        return None


_decoded = lru_cache(maxsize=4)(Policy.from_bytes)


class _Wanted:
    def __init__(self, sides: Sequence[Side], seed: int) -> None:
        distinct = dict(sorted({_identity(side): side for side in sides}.items()))
        self._sides, self._seed = list(distinct.values()), seed
        layouts = [side.rules._layout for side in self._sides]
        self._base = kinship.shipped_base(layouts)
        file = BOTS / f"{self._base}-{seed % _SHIPPED_SEEDS}.bot"
        self._shipped = read(file, "") if self._base else None
        self._as_shipped = (
            self._shipped is not None
            and seed in range(_SHIPPED_SEEDS)
            and all(kinship.is_shipped(layout, self._base) for layout in layouts)
        )
        asked = os.environ.get("RULEWRIGHT_TRAINING", "")
        self._decisions = int(asked) if asked.isdecimal() else _COURSE
        origin = self._shipped and self._shipped.experience
        about = FORMAT, seed, self._decisions, origin, list(distinct)
        self._key = sha256(repr(about).encode("utf-8", "replace")).hexdigest()
        self._path = folder() / f"{self._key[:32]}.bot"

    def so_far(self) -> Policy | None:
        return self._shipped if self._as_shipped else read(self._path, self._key)

    def is_met_by(self, policy: Policy) -> bool:
        return self._as_shipped or policy.decisions >= self._decisions

    def trained(self, so_far: Policy | None, progress: Progress) -> Policy:
        from rulewright.playtest.bots.learning.training import Course, Training

        course, start = Course(self._sides, self._seed, self._decisions), Policy.new(self._seed)
        if base := self._shipped:
            changed = kinship.changes([side.rules._layout for side in self._sides], self._base)
            course = replace(course, goes_on=True, changed=changed)
            start = replace(base, experience=replace(base.experience, decisions=0))
        start = so_far or start
        progress(TASK, start.decisions, course.decisions)
        training = Training(course, start)
        try:
            for done in training.lessons():
                if done < course.decisions:
                    progress(TASK, done, course.decisions)
        finally:
            data = training.policy().to_bytes(self._key)
            with suppress(OSError):  # without a cache it only takes longer next time
                _keep(self._path, data)
        progress(TASK, course.decisions, course.decisions)
        return _decoded(data, self._key)  # as rounded in the file, so the next run plays alike


def _identity(side: Side) -> str:
    return repr((side.rules._layout.fingerprint, len(side.players), side.modules, side.trials))


def _keep(path: Path, data: bytes) -> None:
    write_atomically(path, data)
    for old in sorted(path.parent.glob("*.bot"), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()
