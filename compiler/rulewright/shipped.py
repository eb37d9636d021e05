"""Where the shipped packs and schemas are: in the package, or at the root of a checkout."""

from __future__ import annotations

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE if (_PACKAGE / "schemas").is_dir() else _PACKAGE.parent.parent

CONTENT = _ROOT / "content"
SCHEMAS = _ROOT / "schemas"


def shipped_packs() -> dict[str, Path]:
    """Each shipped pack's folder, by name."""
    return {path.parent.name: path.parent for path in sorted(CONTENT.glob("*/pack.yaml"))}


def shipped_variants() -> dict[str, Path]:
    """Each shipped variant's file, by name."""
    return {path.stem: path for path in sorted(CONTENT.glob("variants/*.yaml"))}
