"""Where the shipped packs and schemas are: in the package, or at the root of a checkout."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
EDITIONS = CONTENT / "editions"
SCHEMAS = _ROOT / "schemas"


def shipped_packs() -> dict[str, Path]:
    """Each shipped pack's folder, by name."""
    return {path.parent.name: path.parent for path in sorted(CONTENT.glob("*/pack.yaml"))}


def shipped_variants() -> dict[str, Path]:
    """Each shipped variant's file, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob("variants/*.yaml"))}


@cache
def release_1_hashes() -> dict[str, str]:
    """What release 1's saves call each pack and variant that it shipped, by its source's hash."""
    table = json.loads((EDITIONS / "1" / "hashes.json").read_bytes())
    return {hashes["source"]: hashes["rules"] for hashes in table.values()}
