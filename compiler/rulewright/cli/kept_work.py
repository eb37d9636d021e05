"""Work that is kept from one run to the next, in the user's cache folder.

It is one sealed file for each pack. A file that is damaged, or is another release's, is ignored.
"""

from __future__ import annotations

import marshal
import os
import sys
from collections.abc import Iterator, MutableMapping
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path

from rulewright.source.files import write_atomically

_MOST_PACKS = 8
_SEAL = 32  # bytes
_MADE_WITH = ("rulewright", "typst", "lark", "lucide", "PIL", "fontpkg_source_sans_3")


class KeptWork(MutableMapping[bytes, bytes]):
    """Nothing is read until it is asked for, and what a run does not ask for is dropped."""

    def __init__(self, reference: str) -> None:
        self._name = sha256(os.fsencode(os.path.abspath(reference))).hexdigest()[:32]
        self._in_use: dict[bytes, bytes] = {}

    def __getitem__(self, key: bytes) -> bytes:
        if key not in self._in_use:
            self._in_use[key] = self._earlier[key]
        return self._in_use[key]

    def __setitem__(self, key: bytes, value: bytes) -> None:
        self._in_use[key] = value

    def __delitem__(self, key: bytes) -> None:
        del self._in_use[key]

    def __iter__(self) -> Iterator[bytes]:
        return iter(self._in_use)

    def __len__(self) -> int:
        return len(self._in_use)

    def save(self) -> None:
        if not self._in_use or self._in_use.items() <= self._earlier.items():
            return
        body = marshal.dumps(self._in_use)
        with suppress(OSError):  # without a cache it only takes longer next time
            write_atomically(self._path, sha256(self._release + body).digest() + body)
            for old in sorted(self._path.parent.glob("*.kept"), key=os.path.getmtime)[
                :-_MOST_PACKS
            ]:
                old.unlink()

    @cached_property
    def _path(self) -> Path:
        from platformdirs import user_cache_path

        chosen = os.environ.get("RULEWRIGHT_CACHE")
        folder = Path(chosen) if chosen else user_cache_path("rulewright", appauthor=False)
        return folder / "printing" / f"{self._name}.kept"

    @cached_property
    def _earlier(self) -> dict[bytes, bytes]:
        with suppress(OSError):
            data = self._path.read_bytes() if self._path.is_file() else b""
            if data[:_SEAL] == sha256(self._release + data[_SEAL:]).digest():
                return dict(marshal.loads(data[_SEAL:]))
        return {}

    @cached_property
    def _release(self) -> bytes:
        """The dates of the code that does the work, which any install or edit changes."""
        ours, *others = (
            Path(str((spec := find_spec(name)) and spec.origin)) for name in _MADE_WITH
        )
        files = [
            os.path.join(folder, name)
            for folder, _, names in os.walk(ours.parent)
            if not folder.endswith("__pycache__")
            for name in names
        ]
        dates = [(file, os.stat(file).st_mtime_ns) for file in (*sorted(files), *map(str, others))]
        return ascii((sys.version, dates)).encode()
