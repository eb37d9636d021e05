"""A save is JSON: which rules it is of, how the game was set up, and every call made since.

Release 1 wrote and reads only `rules` to tell the rules by. Later keys leave the format at 1.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rulewright.limits import LARGEST_SAVE
from rulewright.runtime.errors import BadSave
from rulewright.runtime.layout import Layout

FORMAT = 1

Move = tuple[Any, ...]  # a method of Game, then its arguments
_ARITIES = {"answer": 3, "play": 4, "start": 1, "finish": 1}
_OPENING = {"players": list, "seed": int, "modules": list, "given": dict}
_NEEDED = {"rules": str, **_OPENING, "moves": list}
_OPTIONAL = {"model": str, "source": str, "source format": int, "editions": dict, "position": str}
_LAID_OUT = "laid out as"  # the position that it began with, if it was given one


@dataclass(frozen=True)
class Opening:
    players: tuple[str, ...]
    seed: int
    modules: tuple[str, ...]
    given: dict[str, dict[str, Any]]
    position: dict[str, Any] | None = None


@dataclass(frozen=True)
class Save:
    pack: object
    hashes: frozenset[str]  # rules that have any of these are its rules
    editions: Mapping[str, int] | None  # None if the rules were compiled by release 1
    source_format: int | None
    position: str | None  # the digest that its replay must come to
    opening: dict[str, Any]  # the arguments of `new_game`
    moves: list[Move]

    def earlier_editions(self, layout: Layout) -> dict[str, int]:
        """Each shipped pack that the save has in an earlier edition than these rules do."""
        return {name: theirs for name, theirs, ours in self._editions(layout) if theirs < ours}

    def _editions(self, layout: Layout) -> Iterator[tuple[str, int, int]]:
        """Each shipped pack in the rules, with the save's edition of it and then their own."""
        for name, ours in layout.identity.editions.items() if layout.identity else ():
            yield name, 1 if self.editions is None else self.editions.get(name, ours), ours

    def is_of(self, layout: Layout) -> bool:
        return not self.hashes.isdisjoint(_hashes(layout).values())

    def may_be_of(self, layout: Layout) -> bool:
        """Whether no hash could tell, so that only the name is left to go by.

        Release 1's hash of a user's rules cannot be worked out again, and `upgrade` rewords them.
        """
        identity = layout.identity
        if identity is None or self.pack != layout.name or self.earlier_editions(layout):
            return False
        if self.editions is None:
            return not identity.in_release_1
        return self.source_format is not None and self.source_format < identity.format

    def why_not_of(self, layout: Layout) -> str:
        for name, theirs, ours in self._editions(layout):
            if theirs != ours and self.pack == layout.name:
                return f"this save was made with other rules: {name}@{theirs}, not {name}@{ours}"
        return (
            f"this save was made with other rules ({self.pack!r} as it was then), "
            f"not with {layout.name!r} as it is now"
        )


def write(layout: Layout, opening: Opening, moves: list[Move], position: str) -> str:
    head: dict[str, Any] = {"format": FORMAT, "pack": layout.name, **_hashes(layout)}
    if layout.identity:
        head["source format"] = layout.identity.format
        head["editions"] = dict(layout.identity.editions)
    if opening.position is not None:  # release 1 would play the moves on a fresh table
        head |= {"rules": layout.fingerprint, _LAID_OUT: opening.position}
    save = {**head, **vars(opening), "position": position, "moves": moves}
    return json.dumps(save, separators=(",", ":"))


def _hashes(layout: Layout) -> dict[str, str]:
    model, identity = layout.fingerprint, layout.identity
    if identity is None:
        return {"rules": model}
    return {"rules": identity.in_release_1 or model, "model": model, "source": identity.source}


def cut_short(text: str, moves: int) -> str:
    """The save as it was after its first moves, for which there is no digest."""
    save = {key: value for key, value in json.loads(text).items() if key != "position"}
    return json.dumps({**save, "moves": save["moves"][:moves]})


def read(text: str) -> Save:
    save = _document(text)
    for key, shape in (_NEEDED | _OPTIONAL).items():
        if (key in save or key in _NEEDED) and type(save.get(key)) is not shape:
            raise BadSave(f"this save is damaged: its {key!r} is missing or malformed")
    if not all(type(edition) is int for edition in save.get("editions", {}).values()):
        raise BadSave("this save is damaged: its 'editions' is malformed")
    for number, move in enumerate(save["moves"], 1):
        if not (isinstance(move, list) and move and _ARITIES.get(str(move[0])) == len(move)):
            raise BadSave(f"this save is damaged: move {number} is malformed")
    return Save(
        pack=save.get("pack"),
        hashes=frozenset(save[key] for key in ("rules", "model", "source") if key in save),
        editions=save.get("editions", {}) if "source" in save else None,
        source_format=save.get("source format"),
        position=save.get("position"),
        opening={key: save[key] for key in _OPENING} | {"position": save.get(_LAID_OUT)},
        moves=[tuple(move) for move in save["moves"]],
    )


def _document(text: str) -> dict[str, Any]:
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
    return save


def described(move: Move) -> str:
    method, *arguments = move
    if method == "answer":
        return f"{arguments[0]!r} answers {arguments[1]!r}"
    if method == "play":
        return f"{arguments[1]!r} plays {arguments[0]!r}"
    return f"the {method} of the game"
