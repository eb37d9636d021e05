"""The shipped fonts and a pack's own, and which characters they can print."""

from __future__ import annotations

import io
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from rulewright.backends.print.assets.pack_files import read_beside
from rulewright.diagnostics import ContentError, Diagnostic, Span

BASE_FAMILY = "Source Sans 3"
SHIPPED = {
    BASE_FAMILY: "fontpkg_source_sans_3",
    "Vollkorn": "fontpkg_vollkorn",
    "Cinzel": "fontpkg_cinzel",
    "Exo 2": "fontpkg_exo_2",
}

# The base family, which backs every other, has all of these: most jobs need open no font.
_LATIN_1 = (*range(0x20, 0x7F), *range(0xA0, 0x100))
COMMON = frozenset([*map(chr, _LATIN_1), *"\u2013\u2014\u2018\u2019\u201c\u201d\u2020\u2026\u2212"])


@dataclass(frozen=True)
class Font:
    family: str
    files: tuple[bytes, ...] = field(repr=False)
    folder: Path | None = None  # of a shipped one, which holds nothing else


@cache
def shipped_font(family: str) -> Font:
    folder = Path(str(files(SHIPPED[family]) / "files"))
    return Font(family, tuple(face.read_bytes() for face in sorted(folder.iterdir())), folder)


def read_font(name: str, span: Span) -> Font:
    """A font from the pack's folder. Raises ContentError."""
    data = read_beside(name, span, "the font")
    try:
        return Font(_describe(data)[0], (data,))
    except Exception:  # fontTools reports a damaged table with whatever exception it meets
        message = f'the font "{name}" is damaged, or is not a TrueType or OpenType font'
        hint = "use a .ttf or .otf file"
        raise ContentError([Diagnostic("bad-font", message, span, hint)]) from None


def unprintable(text: str, fonts: Iterable[Font]) -> list[str]:
    """The characters that would print as crossed boxes, in order of appearance."""
    if COMMON.issuperset(text):
        return []
    known = [_describe(data)[1] for font in fonts for data in font.files]
    return [
        character
        for character in dict.fromkeys(unicodedata.normalize("NFC", text))
        if not _is_invisible(character) and not any(ord(character) in each for each in known)
    ]


def _is_invisible(character: str) -> bool:
    """Line ends, joiners, direction marks and variation selectors are never drawn."""
    selector = "\ufe00" <= character <= "\ufe0f"
    return selector or character in "\n\t" or unicodedata.category(character) == "Cf"


@lru_cache(maxsize=32)
def _describe(data: bytes) -> tuple[str, frozenset[int]]:
    """A font file's family, and the characters in it."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    if data[:4] not in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf"):  # Typst reads no web fonts
        raise ValueError("not a font")
    font = TTFont(io.BytesIO(data), lazy=True, fontNumber=0)
    return str(font["name"].getBestFamilyName()), frozenset(font.getBestCmap())
