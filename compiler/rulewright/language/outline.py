"""Parses an effect line by line, so that each mistake is reported, and nests lines by indent."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Span
from rulewright.language.lexer import LineReader, Unreadable
from rulewright.language.syntax import Formula, Line, moved
from rulewright.language.vocabulary import Meaning, Vocabulary
from rulewright.limits import DEEPEST_BLOCK
from rulewright.source.nodes import Scalar

_LINE = re.compile(r"^([ \t]*)(-[ \t]+)?(.*)$", re.MULTILINE)


# By text, layer and the names in use: the column at which a line was first read, and its tree.
SeenLines = dict[tuple[str, int, tuple[str, ...]], tuple[int, Line]]


class _Row(NamedTuple):
    indent: int
    line: Line


class Reader:
    """Reads one effect or formula. `names` are the locals that it starts with."""

    def __init__(
        self,
        text: Scalar,
        vocabulary: Vocabulary,
        names: Iterable[str] = (),
        layer: int = 0,
        seen: SeenLines | None = None,
    ) -> None:
        self._seen = {} if seen is None else seen
        self.diagnostics: list[Diagnostic] = []
        self._text = text
        self._vocabulary = vocabulary
        self._layer = layer
        self._names = Vocabulary()
        for name in names:
            self._names.add(name, Meaning("WORD", "local", ""))

    def formula(self) -> Formula | None:
        """A formula may run over several lines."""
        try:
            formula: Formula = self.line_reader(0, len(self._text.text)).read("formula")
        except Unreadable as problem:
            self.diagnostics += problem.diagnostics
            return None
        return formula

    def effect(self) -> tuple[Line, ...]:
        """A line that cannot be read stays in the tree with the form "broken"."""
        rows = []
        for match in _LINE.finditer(self._text.text):
            if match[3].strip()[:1] in ("", "#"):
                continue
            indent = len(match[1])
            span = self._text.span_at(match.start(3), len(match[3].rstrip()))
            if match[2]:
                source = " ".join(self.line_reader(*match.span(3)).words)
                rows.append(_Row(indent, Line("option", span, opens=True, source=source)))
                indent += len(match[2])
            rows.append(_Row(indent, self._line_once(match, span)))
        rows.reverse()
        lines: tuple[Line, ...] = ()
        while rows:
            if lines:
                self._complain("this line is indented less than the first", rows[-1].line.span)
            lines += self._block(rows, 0)
        return lines

    def line_reader(self, start: int, end: int) -> LineReader:
        return LineReader(self._text, start, end, self._vocabulary, self._names, self._layer)

    def _line_once(self, match: re.Match[str], span: Span) -> Line:
        """Cards repeat their lines, and moving a tree costs a fraction of parsing it."""
        start, end = match.span(3)
        names = tuple(self._names.words)
        key = (match[3], self._layer, names)
        follows_the_file = self._text.span_at(end - 1) == Span(
            span.file, span.line, span.column + end - start - 1
        )
        if follows_the_file and key in self._seen:
            column, line = self._seen[key]
            return moved(line, span.file, span.line, span.column - column)
        line = self._line(self.line_reader(start, end), span)
        if follows_the_file and line.form != "broken" and len(self._names.words) == len(names):
            self._seen[key] = (span.column, line)
        return line

    def _line(self, reader: LineReader, span: Span) -> Line:
        try:
            line: Line = reader.read("line")
        except Unreadable as problem:
            self.diagnostics += problem.diagnostics
            return Line("broken", span)
        inner, depth = line, 0
        while inner.span and inner.body:
            inner, depth = inner.body[0], depth + 1
        if inner.span is None or depth > 2:
            hint = "write one statement a line, and indent a block below its colon"
            self.diagnostics.append(Diagnostic("syntax", "this line has a stray colon", span, hint))
            return Line("broken", span)
        return line

    def _block(self, rows: list[_Row], depth: int) -> tuple[Line, ...]:
        """Takes the lines of one block off `rows`, which holds the next line last."""
        indent = rows[-1].indent
        lines = []
        while rows and rows[-1].indent >= indent:
            row = rows.pop()
            if row.indent > indent:
                self._complain("this line does not line up with the one above", row.line.span)
            lines.append(self._with_body(row, rows, depth))
        return tuple(lines)

    def _with_body(self, row: _Row, rows: list[_Row], depth: int) -> Line:
        line = row.line
        if line.body and line.body[0].opens:  # `you: choose:` and then its options
            inner = self._with_body(_Row(row.indent, line.body[0]), rows, depth + 1)
            return line._replace(body=(inner,))
        if line.opens and not line.body and line.form != "option":
            _indent_options(rows, row.indent)
        below = bool(rows) and rows[-1].indent > row.indent
        if not below:
            if line.opens and not line.body:
                self._complain("nothing is indented below this colon", line.span)
                return Line("broken", line.span)
            return line
        if depth >= DEEPEST_BLOCK:
            message = f"blocks lie more than the limit of {DEEPEST_BLOCK} deep here"
            hint = "make the inner part a phrase"
            self.diagnostics.append(Diagnostic("effect-too-large", message, line.span, hint))
            while rows and rows[-1].indent > row.indent:
                rows.pop()
            return Line("broken", line.span)
        if line.form != "broken" and (line.body or not line.opens):
            message = "the lines below are indented, but this one does not end in a colon"
            self._complain(message, line.span)
            line = Line("broken", line.span)
        return line._replace(body=self._block(rows, depth + 1))

    def _complain(self, message: str, span: Span) -> None:
        hint = "a line that ends in a colon opens a block, whose lines are all indented alike"
        self.diagnostics.append(Diagnostic("indentation", message, span, hint))


def _indent_options(rows: list[_Row], indent: int) -> None:
    """As in a YAML list, options may stand straight below the line that opens them."""
    if not rows or rows[-1].indent != indent:
        return
    for index in reversed(range(len(rows))):
        row = rows[index]
        if row.indent < indent or (row.indent == indent and row.line.form != "option"):
            break
        rows[index] = row._replace(indent=row.indent + 1)
