"""Content as the JSON that the Typst templates read.

Typst's scripting is slow beside its typesetting, so whatever can be worked out here is.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable
from itertools import groupby
from operator import attrgetter
from typing import Any

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.content import Face, Grid, Group, Item, Runs, Style, Token
from rulewright.backends.print.look import Look
from rulewright.backends.wording.text import Line, Run
from rulewright.diagnostics import Span

_NO_BREAK = "\u00a0"
_NUMBER_BEFORE = re.compile(r"(?<=[\d\u00d7]) $")

# Lines break at spaces, after dashes, and anywhere in the scripts that use no spaces.
_BREAKS = (
    " \n\t\u00ad\u200b\u2013\u2014\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
    "\u2e80-\ud7af\uf900-\ufaff\uff00-\uffef-"
)
_WORD = re.compile(f"[^{_BREAKS}]+-?")
_WORDS_MEASURED = 20  # the longest in each column of a table

Piece = str | dict[str, Any]


class Encoder:
    """`store` puts a picture where Typst can read it, and gives its name there."""

    def __init__(self, look: Look, store: Callable[[Picture], str]) -> None:
        self._look = look
        self._store = store
        self._icons: dict[str, str] = {"": ""}
        self.styles: dict[Style, int] = {}  # those met so far; the JSON has their numbers

    def encode(self, data: object) -> str:
        return json.dumps(data, default=self._plain, separators=(",", ":"), check_circular=False)

    def _plain(self, value: object) -> object:
        match value:
            case Line():
                return {
                    "runs": self._pieces(value.runs),
                    "depth": value.depth,
                    "bullet": value.bullet,
                }
            case Picture():
                return self._store(value)
            case Style():
                return self.styles.setdefault(value, len(self.styles))
            case Span():
                return None
            case Token():
                return vars(value) | {"caption": self._pieces(value.caption)}
            case Grid():
                return self._grid(value)
            case Group():
                names = (_WORD.findall(item.title) for item in value.items if item.row)
                words = sorted({word for name in names for word in name}, key=lambda w: (len(w), w))
                return vars(value) | {"words": words[-_WORDS_MEASURED:]}
            case Item():
                return vars(value) | _extent(value) | {"notes": None, "keywords": None}
            case Face():
                return vars(value) | _extent(value)
        return vars(value)

    def _grid(self, grid: Grid) -> dict[str, object]:
        rows = [[*map(self._pieces, row)] for row in grid.rows]
        words = []
        for heading, cells in zip(grid.header, zip(*rows, strict=True), strict=True):
            text = " ".join(map(_letters, cells))
            found = dict.fromkeys(_WORD.findall(f"{heading} {text}"))
            words.append(sorted(found, key=len)[-_WORDS_MEASURED:])
        return {"header": grid.header, "rows": rows, "words": words}

    def _pieces(self, runs: Runs) -> list[Piece]:
        """Plain text, `{strong}`, `{icon}`, and `{italic}` round any of those."""
        pieces: list[Piece] = []
        for italic, alike in groupby(runs, attrgetter("italic")):
            upright = self._upright(alike)
            pieces += [{"italic": upright}] if italic else upright
        return pieces

    def _upright(self, runs: Iterable[Run]) -> list[Piece]:
        """An icon is tied to its number and its word."""
        pieces: list[Piece] = []
        pending = ""
        for run in runs:
            words = run.text
            if icon := self._icon(run.icon):
                pieces += [_NUMBER_BEFORE.sub(_NO_BREAK, pending), {"icon": icon}]
                pending = _NO_BREAK * bool(words)
            if run.strong:
                pieces += [pending, {"strong": words}]
                pending = ""
            else:
                pending += words
        return [piece for piece in (*pieces, pending) if piece]

    def _icon(self, name: str) -> str:
        if name not in self._icons:
            icon, ground = self._look.icon(name), self._look.background
            picture = icon.on(ground, colours.text_on(ground)) if icon else None
            self._icons[name] = self._store(picture) if picture else ""
        return self._icons[name]


def _letters(pieces: list[Piece]) -> str:
    """An icon counts as the letter M."""
    inner = (p if isinstance(p, str) else p.get("strong") or p.get("italic", "M") for p in pieces)
    return "".join(one if isinstance(one, str) else _letters(one) for one in inner)


def _extent(thing: Face | Item) -> dict[str, object]:
    """Enough about its text for a template to tell what needs measuring."""
    lines, prose = thing.lines(), thing.prose()
    words = _WORD.findall(prose)
    return {
        "words": " ".join(words),
        "longest": max(map(len, words), default=0),
        "bulk": len(prose.encode()),  # wide scripts take more bytes
        "paragraphs": len(lines) + prose.count("\n"),
        "depth": max((line.depth + line.bullet for line in lines), default=0),
    }
