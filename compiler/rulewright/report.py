"""Diagnostics as people read them, and as JSON."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

from rulewright.diagnostics import Diagnostic, Span

_WIDEST_LINE = 160
_CONTEXT = 60


def render(diagnostics: Iterable[Diagnostic], sources: Mapping[str, str]) -> str:
    """Each diagnostic with its line and its fix, and an empty line between them."""
    lines: dict[str, list[str]] = {}

    def excerpt(span: Span, label: str) -> list[str]:
        if span.file not in lines:
            lines[span.file] = sources[span.file].split("\n") if sources.get(span.file) else []
        return _excerpt(lines[span.file], span, label)

    blocks = []
    for diagnostic in diagnostics:
        block = [str(diagnostic), *excerpt(diagnostic.span, diagnostic.hint)]
        for span in diagnostic.related:
            block += [f"{span.file}:{span.line}:{span.column}: see also", *excerpt(span, "")]
        blocks.append("\n".join(map(_printable, block)))
    return "\n\n".join(blocks)


def as_json(diagnostic: Diagnostic) -> dict[str, Any]:
    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": diagnostic.message,
        **_place(diagnostic.span),
        "hint": diagnostic.hint,
        "replacement": diagnostic.replacement,
        "related": [_place(span) for span in diagnostic.related],
        **({"readings": list(diagnostic.readings)} if diagnostic.code == "ambiguous" else {}),
    }


def _place(span: Span) -> dict[str, Any]:
    return {"file": span.file, "line": span.line, "column": span.column, "length": span.length}


def _excerpt(lines: list[str], span: Span, label: str) -> list[str]:
    if not 0 < span.line <= len(lines):
        return [f"      = {hint}" for hint in label.splitlines()]
    text, start = lines[span.line - 1].rstrip(), max(0, span.column - 1)
    if len(text) > _WIDEST_LINE:
        cut = max(0, start - _CONTEXT)
        before, after = "..." * (cut > 0), "..." * (cut + _WIDEST_LINE < len(text))
        text, start = before + text[cut : cut + _WIDEST_LINE] + after, start - cut + len(before)
    number = f"{span.line:>5}"
    margin = " " * len(number) + " | "
    indent = " " * _width(text[:start].ljust(min(start, _WIDEST_LINE)))
    carets = "^" * max(1, _width(text[start : start + span.length]))
    first, *rest = label.splitlines() or [""]
    return [
        f"{number} | {text}".rstrip(),
        f"{margin}{indent}{carets} {first}".rstrip(),
        *(margin + hint for hint in rest),
    ]


def _width(text: str) -> int:
    """Columns on a terminal."""
    return sum(
        0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1
        for c in text
    )


def _printable(line: str) -> str:
    """A stranger's file must not steer the terminal."""
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in line)
