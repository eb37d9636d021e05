"""The marks that other card programs put in a cell, which would print as they stand."""

from __future__ import annotations

import html
import re

# CardMaker writes a quote as \q and a comma as \c, and nanDECK a line break as \13\.
_ESCAPES = {"\\n": "\n", "\\13\\": "\n", "\\q": '"', "\\c": ","}
_ESCAPE = re.compile(r"\\n|\\13\\|\\[qc]")
_BREAK = re.compile(r"<(?:br|hr) ?/?>|</(?:p|div|li)>(?=\s*<)", re.IGNORECASE)
_TAG = re.compile(
    r"</?(?:b|i|u|p|em|strong|span|div|font|small|center|ul|ol|li)(?: [^<>]*)?>", re.I
)
_BOLD = re.compile(r"\*\*([^*\n]+)\*\*")


def without_markup(text: str) -> str:
    text = _BOLD.sub(r"\1", _ESCAPE.sub(lambda found: _ESCAPES[found[0]], text))
    if "</" in text or _BREAK.search(text):
        lines = _TAG.sub("", re.sub("(?i)<li>", "\n- ", _BREAK.sub("\n", text))).split("\n")
        text = html.unescape("\n".join(filter(str.strip, lines)))
    return text
