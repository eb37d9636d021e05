"""Trained policies, kept in the user's cache folder. One that cannot be used is trained again."""

from __future__ import annotations

import ast
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.bots.training import train
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.progress import Progress
from rulewright.source.files import write_atomically

_MOST_KEPT = 100  # every edit of a pack leaves one behind


def trained_policy(sides: Sequence[Side], progress: Progress, seed: int = 0) -> Policy:
    """The one policy for these sides, whatever their order."""
    distinct = dict(sorted({_identity(side): side for side in sides}.items()))
    key = _digest("\n".join([_method(), *distinct]))
    path = folder() / f"{key[:32]}.bot"
    policy = _read(path, key)
    if policy is None:
        policy = train(list(distinct.values()), progress)
        with suppress(OSError):  # without a cache it only takes longer next time
            _write(path, key, policy)
    return policy


def folder() -> Path:
    chosen = os.environ.get("RULEWRIGHT_CACHE")
    return (Path(chosen) if chosen else user_cache_path("rulewright", appauthor=False)) / "bots"


def _identity(side: Side) -> str:
    """What training depends on. The fingerprint leaves out wording, but prompts are cues."""
    prompts = [
        argument.value
        for node in ast.walk(ast.parse(side.source))
        if isinstance(node, ast.YieldFrom)
        for argument in ast.walk(node)
        if isinstance(argument, ast.Constant)
    ]
    fingerprint = side.rules._layout.fingerprint
    return repr((fingerprint, len(side.players), side.modules, side.trials, prompts))


def _method() -> str:
    """The code that learns, so that a policy from another version is never taken for this one's."""
    modules = sorted(Path(__file__).parent.glob("*.py"))
    return "".join(module.read_text(encoding="utf-8") for module in modules)


def _read(path: Path, key: str) -> Policy | None:
    try:
        seal, _, body = path.read_text(encoding="utf-8").partition("\n")
        return Policy(*json.loads(body)) if seal == _digest(key + body) else None
    except (OSError, ValueError):
        return None


def _write(path: Path, key: str, policy: Policy) -> None:
    body = json.dumps([policy.weights, policy.decisions], separators=(",", ":"))
    write_atomically(path, f"{_digest(key + body)}\n{body}")
    for old in sorted(path.parent.glob("*.bot"), key=os.path.getmtime)[:-_MOST_KEPT]:
        old.unlink()


def _digest(text: str) -> str:
    return sha256(text.encode("utf-8", "replace")).hexdigest()
