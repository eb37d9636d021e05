"""Where the shipped packs and schemas are: in the package, or at the root of a checkout.

content/ has the newest edition of each pack and variant. content/editions/N/ is a copy of it as
release N shipped it, and is never edited.
"""

from __future__ import annotations

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
EDITIONS = CONTENT / "editions"
BOTS = CONTENT / "bots"
SCHEMAS = _ROOT / "schemas"
NEWEST_EDITION = 2


@dataclass(frozen=True)
class Edition:
    """A shipped pack or variant, as one release has it."""

    name: str
    number: int

    @property
    def is_frozen(self) -> bool:
        return self.number < NEWEST_EDITION

    @property
    def pinned(self) -> str:
        return f"{self.name}@{self.number}"

    def __str__(self) -> str:
        """The shortest PACK that means it."""
        return self.pinned if self.is_frozen else self.name


def bare_edition(format: int) -> int:
    """The edition that a shipped name without `@` means, under `extends` in a file of a format."""
    return 1 if format == 1 else NEWEST_EDITION


def shipped_packs(edition: int = NEWEST_EDITION) -> dict[str, Path]:
    """Each shipped pack's folder, by name."""
    return {path.parent.name: path.parent for path in sorted(_home(edition).glob("*/pack.yaml"))}


def shipped_variants(edition: int = NEWEST_EDITION) -> dict[str, Path]:
    """Each shipped variant's file, by name."""
    return {path.stem: path for path in sorted(_home(edition).glob("variants/*.yaml"))}


def _home(edition: int) -> Path:
    return CONTENT if edition == NEWEST_EDITION else EDITIONS / str(edition)


@cache
def release_1_hashes() -> dict[str, str]:
    """What release 1's saves call each pack and variant that it shipped, by its source's hash."""
    table = json.loads((_home(1) / "hashes.json").read_bytes())
    return {hashes["source"]: hashes["rules"] for hashes in table.values()}
