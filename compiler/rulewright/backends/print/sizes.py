"""Sizes of cards and of paper, in millimetres."""

from __future__ import annotations

import re
from typing import NamedTuple


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> Size:
        return Size(self.height, self.width)

    def grown(self, margin: float) -> Size:
        return Size(self.width + 2 * margin, self.height + 2 * margin)

    def __str__(self) -> str:
        return f"{self.width:g} x {self.height:g} mm"


MM_PER_INCH = 25.4
PPI = 300  # of the images that are written, and of pictures in print
PAPERS = {"a4": Size(210, 297), "letter": Size(215.9, 279.4)}
CARD_SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 89),
    "euro": Size(59, 92),
    "mini-euro": Size(44, 68),
    "mini-us": Size(41, 63),
    "tarot": Size(70, 120),
    "square": Size(70, 70),
}
SHORTEST_SIDE = 25
LONGEST_SIDE = 600

_NUMBER = r"(\d{1,6}(?:\.\d{1,6})?)"
_MEASURED = re.compile(rf"{_NUMBER}(?:mm|in)?[x\u00d7]{_NUMBER}(mm|in)?")


def card_size(text: str) -> Size:
    """The size that a name or `WIDTHxHEIGHT` stands for. The ValueError says what is wrong."""
    words = text.lower().split()
    if named := CARD_SIZES.get("-".join(words)):
        return named
    match = _MEASURED.fullmatch("".join(words))
    if match is None:
        raise ValueError(
            f'"{text}" is not a card size; use {", ".join(CARD_SIZES)},'
            " or measurements such as 63x88 (mm) or 2.5x3.5in"
        )
    unit = MM_PER_INCH if match[3] == "in" else 1
    size = Size(round(float(match[1]) * unit, 3), round(float(match[2]) * unit, 3))
    if min(size) < SHORTEST_SIDE or max(size) > LONGEST_SIDE:
        raise ValueError(
            f"a card cannot be {size}; each side is from {SHORTEST_SIDE} to {LONGEST_SIDE} mm"
        )
    return size
