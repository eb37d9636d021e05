"""YAML as the compiler sees it: text, lists and mappings that remember where they were written."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright.diagnostics import Span


@dataclass(frozen=True)
class Scalar:
    text: str
    span: Span
    value: str | int | bool | None  # only `true` and `false` are booleans; `3.0` is 3
    # (offset in text, line, column) wherever the text stops following the file one for one
    anchors: tuple[tuple[int, int, int], ...] = ()

    def span_at(self, offset: int, length: int = 1) -> Span:
        """Where a stretch of the text stands in its file."""
        start, line, column = 0, self.span.line, self.span.column
        for anchor in self.anchors:
            if anchor[0] > offset:
                break
            start, line, column = anchor
        return Span(self.span.file, line, column + offset - start, length)


@dataclass(frozen=True)
class Sequence:
    items: tuple[Node, ...]
    span: Span


@dataclass(frozen=True)
class Mapping:
    entries: dict[str, Node]
    span: Span
    keys: dict[str, Scalar] = field(default_factory=dict)  # each entry's key as it was written


Node = Scalar | Sequence | Mapping
