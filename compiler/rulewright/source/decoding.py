"""Text as people really save it, made into the one form that the readers expect."""

from __future__ import annotations

import codecs
import re
import unicodedata
from contextlib import suppress

_MARKS = (  # UTF-32 first: its little-endian mark begins with that of UTF-16
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LINE_END = re.compile(r"\r\r\n|\r\n?")  # the first is a Windows file converted twice
_ODD_SPACE = re.compile("[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_STRAIGHT = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, made `tidy`.

    It never fails: a byte that means nothing becomes U+FFFD.
    """
    return tidy(_characters(data))


def as_saved(text: str, old: bytes) -> bytes:
    """New text for a file, with its own line ends and encoding, and its unchanged lines' bytes."""
    ending = b"\r\n" if b"\r\n" in old.replace(b"\0", b"") else b"\n"
    mark = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8)
    kept = dict(zip(decode(old).split("\n"), old[len(mark) :].splitlines(), strict=False))
    lines = text.split("\n")
    # Text in another code page is read amiss, and only its own bytes keep it right for its author.
    is_utf8 = old.decode(errors="ignore").encode() == old
    with suppress(UnicodeEncodeError):
        encoding = "utf-8" if is_utf8 else "cp1252"
        data = mark + ending.join(kept.get(line) or line.encode(encoding) for line in lines)
        if decode(data) == text and b"\0" not in old:
            return data
    return ending.join(line.encode() for line in lines)


def tidy(text: str) -> str:
    """Text with Unix line ends, composed accents, ordinary spaces and no invisible marks."""
    text = _LINE_END.sub("\n", text).rstrip("\x1a")
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _ODD_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def straighten(text: str) -> str:
    """Text with straight quotes for curly ones. Apply it to values, once they are split."""
    return text if text.isascii() else text.translate(_STRAIGHT)


def _characters(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    # Without a mark, UTF-16 shows by the zero half of each Latin letter.
    start = data[:2000]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if abs(even - odd) > len(start) // 4:
        return data.decode("utf-16-le" if odd > even else "utf-16-be", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return "".join(map(_line, data.splitlines(keepends=True)))


def _line(line: bytes) -> str:
    """Line by line, since a file that two editors have saved may hold both encodings."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
