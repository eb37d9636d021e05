"""What a learner has learnt, and its file: numbers and names, and nothing that runs."""

from __future__ import annotations

import io
import json
import zipfile
import zlib
from dataclasses import asdict, dataclass, field

import numpy as np

from rulewright.playtest.bots.network import BAGS, SHAPES, Floats, Layers, fresh_layers

FORMAT = 2  # raised whenever a policy would see, or have learnt, something else
_LEVELS = 127  # a feature's weights are kept as bytes, with a scale of their own
_LARGEST_FILE = 200_000_000  # unpacked


class DamagedPolicy(ValueError):
    pass


@dataclass
class Bag:
    rows: dict[str, int]  # by feature
    weights: Floats


@dataclass
class Experience:
    """What training has found out about the game."""

    decisions: int = 0  # that it has trained on, in these rules
    length: float = 1.0  # of a game, in one seat's decisions
    score_spread: float = 0.0
    score_bearing: float = 0.0  # on winning, from -1 to 1
    growth_spread: float = 0.0
    growth_bearing: float = 0.0
    is_open: bool = False  # no player ever knew what another did not, so no bluff can pay

    @property
    def depth(self) -> float:
        """From 0 for a short game to 1 for a long one, where a win says little of one decision."""
        return min(max((self.length - 30) / 70, 0.0), 1.0)


def _empty_bags() -> dict[str, Bag]:
    return {name: Bag({}, np.zeros((0, width), np.float32)) for name, width in BAGS.items()}


@dataclass(eq=False)
class Policy:
    """With no features, it plays at random."""

    layers: Layers = field(default_factory=lambda: fresh_layers(np.random.default_rng(0)))
    bags: dict[str, Bag] = field(default_factory=_empty_bags)
    experience: Experience = field(default_factory=Experience)

    @staticmethod
    def new(seed: int) -> Policy:
        return Policy(fresh_layers(np.random.default_rng(seed % 2**64)))

    @property
    def decisions(self) -> int:
        return self.experience.decisions

    def to_bytes(self, key: str = "") -> bytes:
        """The same policy always gives the same bytes. `key` says what it was trained for."""
        features = {name: list(bag.rows) for name, bag in self.bags.items()}
        about = {"format": FORMAT, "key": key, "experience": asdict(self.experience)}
        members = {"about.json": json.dumps({**about, "features": features}).encode()}
        for name, layer in self.layers._asdict().items():
            members[name] = layer.astype("<f2").tobytes()
        for name, bag in self.bags.items():
            scales = (np.abs(bag.weights).max(1, keepdims=True) / _LEVELS).astype("<f4")
            levels = np.rint(bag.weights / np.where(scales, scales, 1))
            members |= {name: levels.astype(np.int8).tobytes(), f"{name}.scales": scales.tobytes()}
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            for name, data in members.items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return file.getvalue()

    @staticmethod
    def from_bytes(data: bytes, key: str = "") -> Policy:
        """Raises DamagedPolicy, also for one of another format or key."""
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                if sum(member.file_size for member in archive.infolist()) > _LARGEST_FILE:
                    raise ValueError("it is too large")
                return _read(archive, key)
        except _FAULTS as fault:
            raise DamagedPolicy(str(fault)) from None


_FAULTS = (
    *(zipfile.BadZipFile, zlib.error, OSError, EOFError, RuntimeError),
    *(ValueError, LookupError, TypeError, AttributeError, OverflowError),
)


def _read(archive: zipfile.ZipFile, key: str) -> Policy:
    def numbers(name: str, form: str, *shape: int) -> Floats:
        found = np.frombuffer(archive.read(name), form).reshape(shape).astype(np.float32)
        if not np.isfinite(found).all():
            raise ValueError(f"{name} is not all numbers")
        return found

    about = json.loads(archive.read("about.json"))
    if (about["format"], about["key"]) != (FORMAT, key):
        raise ValueError("it was trained for something else")
    bags = {}
    for name, width in BAGS.items():
        rows = {str(feature): row for row, feature in enumerate(about["features"][name])}
        count = len(about["features"][name])
        weights = numbers(name, "i1", count, width) * numbers(f"{name}.scales", "<f4", count, 1)
        bags[name] = Bag(rows, weights)
    layers = (
        numbers(name, "<f2", *shape) for name, shape in zip(Layers._fields, SHAPES, strict=True)
    )
    blank = asdict(Experience())
    experience = {name: type(blank[name])(value) for name, value in about["experience"].items()}
    return Policy(Layers(*layers), bags, Experience(**experience))
