"""What a pack's spreadsheet said when it was last imported.

With it, the next import can tell a change in the spreadsheet from work done in the pack.
"""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright import limits
from rulewright.compose.files.pack_paths import PACK_FILE, label_of
from rulewright.spreadsheets.grid import refusal

_ABOUT = "What the spreadsheet said when rulewright last imported it. Keep it, and do not edit it."
_LARGEST = 4 * limits.MAX_PACK_BYTES

Texts = dict[str, str]


@dataclass
class Record:
    columns: dict[str, Texts] = field(default_factory=dict)  # by sheet: each heading's meaning
    cards: dict[str, Texts] = field(default_factory=dict)  # by id: each cell, by its heading
    only_printed: list[str] = field(default_factory=list)  # ids
    pictures: Texts = field(default_factory=dict)  # the hash of each that was copied
    counts_rows: bool = False  # it had a row for each copy

    def as_json(self) -> bytes:
        return json.dumps({"about": _ABOUT} | vars(self), indent=1, ensure_ascii=False).encode()


def record_beside(main: Path) -> Path:
    """Where it lies, for a pack whose first file this is."""
    return main.with_name(
        "imported.json" if main.name == PACK_FILE else f"{main.stem}.imported.json"
    )


def read_record(path: Path, unsaved: bytes | None = None) -> Record | None:
    """Raises ContentError if it is there and damaged."""
    if unsaved is None and path.is_file():
        with path.open("rb") as file:
            unsaved = file.read(_LARGEST)
    if not unsaved:
        return None
    try:
        data = json.loads(unsaved)
        return Record(
            {sheet: _texts(one) for sheet, one in data["columns"].items()},
            {id: _texts(one) for id, one in data["cards"].items()},
            [str(id) for id in data["only_printed"]],
            _texts(data["pictures"]),
            bool(data["counts_rows"]),
        )
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "this record of the last import is damaged"
        hint = "put back an earlier copy of it, or make a new pack from the spreadsheet"
        raise refusal(label_of(path), "unreadable-file", message, hint) from None


def _texts(data: Any) -> Texts:
    return {key: "" + text for key, text in data.items()}
