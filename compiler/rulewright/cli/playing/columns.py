"""Setting short items on the lines of a terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence

_GLUE = "\N{NO-BREAK SPACE}"  # keeps an item on one line
_MARGIN = 16
_GUTTER = "   "
_HEAD_WIDTH = 6


def row(label: str, items: Sequence[str], width: int) -> list[str]:
    """`label: a, b, c`, wrapped with a hanging indent. Nothing, if there are no items."""
    margin = _MARGIN if label else 0
    short = (width - margin) // 2
    lines = textwrap.wrap(
        ", ".join(item.replace(" ", _GLUE) if len(item) < short else item for item in items),
        max(width, margin + 10),
        initial_indent=f"{label}: ".ljust(margin) if label else "",
        subsequent_indent=" " * margin,
        break_on_hyphens=False,
    )
    return [line.replace(_GLUE, " ") for line in lines]


def grid(heads: Sequence[str], rows: Mapping[str, Sequence[str]], width: int) -> list[str]:
    """A table of short cells, folded into as many blocks side by side as there is room for."""
    if not rows:
        return []
    heads = [head[:_HEAD_WIDTH] for head in heads]
    widths = [max(map(len, column)) for column in zip(heads, *rows.values(), strict=True)]

    def block(labels: Sequence[str], height: int) -> list[str]:
        margin = max(map(len, labels))
        lines = [
            " ".join([label.ljust(margin), *map(str.rjust, cells, widths)])
            for label, cells in [("", heads), *((label, rows[label]) for label in labels)]
        ]
        return lines + [""] * (height - len(labels))

    labels = list(rows)
    lines: list[str] = []
    for height in range(min(len(labels), 5), len(labels) + 1):
        blocks = [block(labels[n : n + height], height) for n in range(0, len(labels), height)]
        lines = [_GUTTER.join(parts).rstrip() for parts in zip(*blocks, strict=True)]
        if max(map(len, lines)) <= width:
            break
    return lines
