"""The file that `play` and `serve` write: the game's save, its bots, and the rules themselves."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from rulewright.compose.files.pack_paths import real_path
from rulewright.limits import LARGEST_SAVE, MAX_PACK_BYTES
from rulewright.runtime import BadSave
from rulewright.source.files import write_together

FORMAT = 1
ENDING = ".save"
LARGEST_FILE = LARGEST_SAVE + MAX_PACK_BYTES


@dataclass(frozen=True)
class Sitting:
    game: str  # as `Game.save` gives it
    bots: Mapping[str, str]  # the kind of bot, by the name of its seat
    content: str  # the pack with its variants, as one text


def encode(sitting: Sitting) -> bytes:
    document = {
        "format": FORMAT,
        "bots": sitting.bots,
        "game": sitting.game,
        "content": sitting.content,
    }
    return (json.dumps(document, indent=1) + "\n").encode()


def decode(data: bytes) -> Sitting:
    if len(data) > LARGEST_FILE:
        raise BadSave(f"it is larger than the limit of {LARGEST_FILE:,} bytes")
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise BadSave("it is damaged, or is not a saved game") from None
    if not isinstance(document, dict) or type(document.get("format")) is not int:
        raise BadSave("it is not a saved game")
    if document["format"] > FORMAT:
        raise BadSave("it was saved by a newer rulewright. Upgrade rulewright to open it")
    game, bots, content = (document.get(key) for key in ("game", "bots", "content"))
    if not (isinstance(game, str) and isinstance(bots, dict) and isinstance(content, str)):
        raise BadSave('it is damaged, or was not saved by "rulewright play"')
    return Sitting(game, bots, content)


class SaveFile:
    """Where a game is kept. It only ever replaces what it has itself read or written."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None

    def read(self) -> Sitting:
        self._known = self._on_disk()
        return decode(self._known)

    def write(self, sitting: Sitting) -> None:
        """If something else has the name, `path` moves on to a free one."""
        data = encode(sitting)
        wanted = self.path
        numbers = count(2)
        while self._is_taken():
            self.path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
            self._known = None
        if data != self._known or not self.path.exists():
            write_together({self.path: data})
            self._known = data

    def adopt(self) -> None:
        """The user has agreed that the file now there may be replaced."""
        self._known = self._on_disk()

    def _is_taken(self) -> bool:
        if not self.path.exists():
            return self.path.is_symlink() or real_path(self.path).exists()  # as "new/../old" does
        return self._known is None or self._on_disk() != self._known

    def _on_disk(self) -> bytes:
        with self.path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
