"""Finds the pictures that a spreadsheet names, and brings them into the pack's folder."""

from __future__ import annotations

import io
import os
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice, takewhile
from operator import eq
from pathlib import Path, PureWindowsPath

from rulewright import limits
from rulewright.compose.files.pack_paths import PACK_FILE, real_path

_PRINTABLE = (".png", ".jpg", ".jpeg", ".svg")
_OTHERS = (".gif", ".bmp", ".webp", ".tif", ".tiff", ".psd", ".heic")
_FOLDER = "art"
_LARGEST_DRAWING = 4_000_000  # pixels
_DEEPEST, _MOST_FOLDERS = 3, 500  # since a spreadsheet may lie in a home folder


def names_a_picture(text: str) -> bool:
    return text.lower().partition("?")[0].endswith(_PRINTABLE + _OTHERS)


def stem_of(written: str) -> str:
    return PureWindowsPath(written.partition("?")[0]).stem


class Pictures:
    """Only the spreadsheet's folder and the pack's are looked in, whatever path a cell gives."""

    def __init__(self, home: Path, beside_the_sheet: Path | None, hashes: dict[str, str]) -> None:
        self.files: dict[Path, bytes] = {}  # to be written
        self._home, self._hashes = real_path(home), hashes
        folders = (beside_the_sheet, home)
        self._folders = list(dict.fromkeys(real_path(one) for one in folders if one))
        self._indexes: dict[Path, dict[str, list[Path]]] = {}
        self._found: dict[str, str] = {}

    def find(self, written: str) -> str:
        """Its path from the pack's folder. Nothing if no one picture has that name."""
        if written not in self._found:
            parts = PureWindowsPath(written.partition("?")[0].lower()).parts
            places = ((folder, self._best(folder, parts)) for folder in self._folders if parts)
            self._found[written] = next(
                (self._brought(at, path) for at, path in places if path), ""
            )
        return self._found[written]

    def is_a_drawing(self, name: str) -> bool:
        """One on a clear ground has no margin to spare, so it is not to be cropped."""
        from PIL import Image

        path = self._home / name
        file = io.BytesIO(self.files[path]) if path in self.files else path
        with suppress(OSError, ValueError, Image.DecompressionBombError), Image.open(file) as image:
            if image.width * image.height <= _LARGEST_DRAWING and image.has_transparency_data:
                return image.convert("RGBA").getchannel("A").getpixel((0, 0)) == 0
        return name.lower().endswith(".svg")

    def _best(self, folder: Path, parts: tuple[str, ...]) -> Path | None:
        def fit(path: Path) -> tuple[int, int]:
            """The most folders in common, and then the nearest."""
            own = [part.lower() for part in path.relative_to(folder).parts[:-1]]
            return -sum(takewhile(bool, map(eq, own[::-1], parts[-2::-1]))), len(own)

        if folder not in self._indexes:
            index = self._indexes.setdefault(folder, defaultdict(list))
            for path in _pictures_in(folder):
                index[path.name.lower()].append(path)
                index[path.stem.lower()].append(path)
        first, second, *_ = *sorted(self._indexes[folder].get(parts[-1], []), key=fit), None, None
        return None if first and second and fit(first) == fit(second) else first

    def _brought(self, folder: Path, path: Path) -> str:
        if path.is_relative_to(self._home):
            return path.relative_to(self._home).as_posix()
        name = Path(
            _FOLDER, *(p for p in path.relative_to(folder).parts if p != _FOLDER)
        ).as_posix()
        copy, data = self._home / name, path.read_bytes()
        if not real_path(copy).is_relative_to(self._home):
            return ""
        there = sha256(copy.read_bytes()).hexdigest() if copy.is_file() else None
        new = sha256(data).hexdigest()
        if there != new and there in (None, self._hashes.get(name)):  # else it has been worked on
            self.files[copy], self._hashes[name] = data, new
        return name


def _pictures_in(folder: Path) -> Iterator[Path]:
    level = [folder] if folder.is_dir() else []
    for _ in range(_DEEPEST + 1):
        below: list[Path] = []
        for entry in (entry for one in islice(level, _MOST_FOLDERS) for entry in _entries(one)):
            path = Path(entry.path)
            if entry.is_dir(follow_symlinks=False):
                below += [] if os.path.lexists(path / PACK_FILE) else [path]
            elif entry.is_file(follow_symlinks=False) and path.suffix.lower() in _PRINTABLE:
                yield from [path] * (entry.stat().st_size <= limits.MAX_ASSET_BYTES)
        level = below


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return sorted((one for one in entries if one.name[0] != "."), key=lambda one: one.name)
    except OSError:
        return []
