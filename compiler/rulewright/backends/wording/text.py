"""Rule text as structure, so that every format can set it without parsing it."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Run:
    text: str
    icon: str = ""  # the resource, sort or kind of piece that the text names
    strong: bool = False
    italic: bool = False


@dataclass(frozen=True)
class Line:
    """A paragraph, or an item of a list."""

    runs: tuple[Run, ...]
    depth: int = 0
    bullet: bool = False


Text = tuple[Line, ...]


def plain(text: Text) -> str:
    return "\n".join(
        "  " * line.depth + "- " * line.bullet + "".join(run.text for run in line.runs)
        for line in text
    )
