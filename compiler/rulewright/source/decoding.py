"""Text as people really save it, made into the one form that the readers expect."""

from __future__ import annotations

import codecs
import json
import logging
import re
import unicodedata
from contextlib import suppress

from bs4 import UnicodeDammit

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns of every empty file

# Excel for the Mac writes the last, in which every byte means something.
_OLDER_ENCODINGS = ("windows-1252", "mac-roman")
_LINE_END = re.compile(r"\r\r\n|\r\n?")  # the first is a Windows file converted twice
_ODD_SPACE = re.compile("[\x85\xa0\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u2060\ufeff]")
_STRAIGHT = str.maketrans("\u2018\u2019\u201a\u201c\u201d\u201e", "'''\"\"\"")


def decoded(data: bytes, encoding: str = "") -> tuple[str, str]:
    """The `tidy` text of a file, and the encoding taken: the one given, if that can be it."""
    wanted = [encoding] if encoding else []
    found = UnicodeDammit(data, [*wanted, json.detect_encoding(data), *_OLDER_ENCODINGS])
    return tidy(found.unicode_markup or ""), found.original_encoding or "utf-8"


def decode(data: bytes) -> str:
    return decoded(data)[0]


def as_saved(text: str, old: bytes) -> bytes:
    """New text for a file, with its own line ends and encoding, and its unchanged lines' bytes."""
    ending = b"\r\n" if b"\r\n" in old.replace(b"\0", b"") else b"\n"
    mark = codecs.BOM_UTF8 * old.startswith(codecs.BOM_UTF8)
    before, encoding = decoded(old)
    kept = dict(zip(before.split("\n"), old[len(mark) :].splitlines(), strict=False))
    lines = text.split("\n")
    # Text in another code page is read amiss, and only its own bytes keep it right for its author.
    with suppress(UnicodeEncodeError):
        encoding = encoding.removesuffix("-sig")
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
