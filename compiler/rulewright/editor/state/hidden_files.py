"""What the editor keeps beside a pack. Every editor that has the pack open shares it."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from rulewright.limits import MAX_PACK_BYTES
from rulewright.source.files import write_atomically

Stamp = tuple[int, int, int] | None


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class HiddenFile:
    """A JSON object, which is there only while it has keys."""

    def __init__(self, beside: Path, ending: str) -> None:
        self.path = beside.with_name(f".{beside.name}.{ending}")
        self._stamp: Stamp = None

    @property
    def has_changed(self) -> bool:
        """Whether another program has written it since this one read or wrote it."""
        return self._stamp != stamp_of(self.path)

    def read(self) -> dict[str, Any]:
        """It may be damaged or a stranger's, so nothing in it can be taken on trust."""
        path, self._stamp = self.path, stamp_of(self.path)
        with suppress(OSError, ValueError, RecursionError):
            if (
                path.is_file()
                and not path.is_symlink()
                and path.stat().st_size <= 3 * MAX_PACK_BYTES
            ):
                data = json.loads(path.read_bytes())
                return data if isinstance(data, dict) else {}
        return {}

    def write(self, data: dict[str, Any]) -> None:
        if data:
            write_atomically(self.path, json.dumps(data))
        else:
            self.path.unlink(missing_ok=True)
        self._stamp = stamp_of(self.path)
