"""A save is JSON: how the game was set up, and every call made since."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import Any

from rulewright.limits import LARGEST_SAVE
from rulewright.runtime.errors import BadSave

FORMAT = 1

Move = tuple[Any, ...]  # a method of Game, then its arguments
_ARITIES = {"answer": 3, "play": 4, "start": 1, "finish": 1}


@dataclass(frozen=True)
class Opening:
    players: tuple[str, ...]
    seed: int
    modules: tuple[str, ...]
    given: dict[str, dict[str, Any]]


def write(name: str, fingerprint: str, opening: Opening, moves: list[Move]) -> str:
    head = {"format": FORMAT, "pack": name, "rules": fingerprint}
    return json.dumps({**head, **vars(opening), "moves": moves}, separators=(",", ":"))


def read(text: str, name: str, fingerprint: str) -> tuple[dict[str, Any], list[Move]]:
    """The arguments of `new_game`, and the moves."""
    if not isinstance(text, str | bytes):
        raise BadSave("this is not a saved game: a save is the text that save() returns")
    if len(text) > LARGEST_SAVE:
        raise BadSave(f"this save is larger than the limit of {LARGEST_SAVE:,} characters")
    try:
        save = json.loads(text)
    except (ValueError, RecursionError):
        raise BadSave("this save is damaged: it is not whole JSON") from None
    if not isinstance(save, dict) or type(save.get("format")) is not int or save["format"] < 1:
        raise BadSave("this is not a saved game: it names no format")
    if save["format"] > FORMAT:
        raise BadSave(
            f"this save has format {save['format']}, from a newer rulewright; "
            f"this one reads format {FORMAT}. Upgrade rulewright to open it"
        )
    shapes = {"rules": str, "players": list, "seed": int, "modules": list, "given": dict}
    for key, shape in {**shapes, "moves": list}.items():
        if type(save.get(key)) is not shape:
            raise BadSave(f"this save is damaged: its {key!r} is missing or malformed")
    if save["rules"] != fingerprint:
        raise BadSave(
            f"this save was made with other rules ({save.get('pack')!r} as it was then), "
            f"not with {name!r} as it is now"
        )
    for number, move in enumerate(save["moves"], 1):
        if not (isinstance(move, list) and move and _ARITIES.get(str(move[0])) == len(move)):
            raise BadSave(f"this save is damaged: move {number} is malformed")
    opening = {key: save[key] for key in ("players", "seed", "modules", "given")}
    return opening, [tuple(move) for move in save["moves"]]
