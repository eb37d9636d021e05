"""Where a pack keeps its catalogues."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from babel import Locale

from rulewright.compose.document import Part
from rulewright.compose.files.pack_paths import PACK_FILE
from rulewright.shipped import shipped_packs, shipped_variants


def catalogue_paths(top: Part, locale: Locale) -> list[Path]:
    """A variant's own come before those of what it extends, and `de_AT` before `de`."""
    codes = dict.fromkeys([str(locale), str(locale).replace("_", "-"), locale.language])
    paths = (path for part in top.family for code in codes for path in _homes(part, code))
    return [path for path in dict.fromkeys(path.resolve() for path in paths if path.is_file())]


def _homes(part: Part, code: str) -> Iterator[Path]:
    main = Path(part.files[0])
    if part.edition:  # an earlier edition shares most of its sentences with the newest
        packs = {name: folder / PACK_FILE for name, folder in shipped_packs().items()}
        main = (packs | shipped_variants()).get(part.edition.name, main)
    if main.name != PACK_FILE:
        yield main.with_name(f"{main.stem}.{code}.po")
    yield main.with_name(f"{code}.po")
