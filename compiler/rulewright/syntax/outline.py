"""Cuts an effect into lines and sentences, and nests them by their indents and colons."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Span
from rulewright.limits import DEEPEST_BLOCK
from rulewright.source.nodes import Scalar
from rulewright.syntax.sentence import MARGIN, Sentence, atoms_of
from rulewright.syntax.vocabulary import Vocabulary

_LINE = re.compile(rf"^{MARGIN.pattern}(.*)$", re.MULTILINE)
_STOPS = (".", ";", "!", ":", "\u2022")
_OUTCOME = re.compile(r"if (so|not|(you|they) (do|did|can't|cannot|don't|do not)( so| pay)?) , \S")
_ROLL_AND_ITS_SEQUEL = re.compile(
    r"(everyone|everybody|each player|all players) rolls? (a|the) die (, )?\| (the|whoever) "
)


class Line(NamedTuple):
    """Sentences that stand together. If the last ends in a colon, `body` is what it opens.

    An option has no sentences: its body is what follows its dash.
    """

    sentences: tuple[Sentence, ...]
    span: Span
    body: tuple[Line, ...] = ()
    option: str = ""  # of an option: the words of its first line
    inline: bool = False  # its body follows the colon on the same line
    broken: bool = False  # a mistake in its shape has been reported

    @property
    def opens(self) -> bool:
        return bool(self.option) or (bool(self.sentences) and self.sentences[-1].words[-1] == ":")


class _Row(NamedTuple):
    indent: int
    line: Line


class Outliner:
    def __init__(self, text: Scalar, vocabulary: Vocabulary, diagnostics: list[Diagnostic]) -> None:
        self._text = text
        self._vocabulary = vocabulary
        self._diagnostics = diagnostics

    def lines(self) -> tuple[Line, ...]:
        rows = []
        for match in _LINE.finditer(self._text.text):
            if not (atoms := atoms_of(self._text.text, *match.span(3))):
                continue
            indent, whole = len(match[1]), Sentence(self._text, atoms)
            if match[2]:
                words = " ".join(whole.words).removesuffix(" .")
                rows.append(_Row(indent, Line((), whole.span, option=words or "option")))
                indent += len(match[2])
            rows += (_Row(indent, self._line(part)) for part in self._headed_alike(whole))
        rows.reverse()
        lines: tuple[Line, ...] = ()
        while rows:
            if lines:
                self._complain("this line is indented less than the first", rows[-1].line.span)
            lines += self._block(rows, 0)
        return lines

    def _headed_alike(self, whole: Sentence) -> list[Sentence]:
        """`1-3: A. 4-6: B.` are two lines, and B is not inside the first."""
        stops = self._stops(whole) if whole.words.count(":") > 1 else []
        pairs = zip([-1, *stops], stops, strict=False)
        starts = [start + 1 for start, stop in pairs if whole.words[stop] == ":"]
        later = [at for at in starts[1:] if whole.words[at - 1] != ":"]
        begins = [re.sub("[0-9].*", "0", word) for word in whole.words] if later else []
        cuts = [at for at in later if begins[at] == begins[starts[0]]]
        return [Sentence(self._text, whole.atoms[a:b]) for a, b in pairwise([0, *cuts, None])]

    def _line(self, whole: Sentence) -> Line:
        stops = self._stops(whole)
        if not stops:
            return Line(tuple(_at_a_turn(whole)), whole.span)
        runs: list[list[Sentence]] = [[]]  # a colon ends one, and the next is its body
        for start, stop in zip([-1, *stops], [*stops, len(whole.words)], strict=True):
            opens = whole.words[stop : stop + 1] == [":"]
            if atoms := whole.atoms[start + 1 : stop + opens]:
                runs[-1] += _at_a_turn(Sentence(self._text, atoms))
            if opens:
                runs.append([])
        if len(runs) > DEEPEST_BLOCK:
            return self._too_deep(whole.span)
        line = None
        for run in filter(None, reversed(runs)):
            line = Line(tuple(run), run[0].span, (line,) if line else (), inline=bool(line))
        return line or Line((whole,), whole.span)

    def _stops(self, whole: Sentence) -> Sequence[int]:
        """Where sentences end: not inside a name such as "St. Paul", brackets, or 2.5."""
        words, stops, depth, name_end = whole.words, [], 0, 0
        if not any(stop in words for stop in _STOPS):
            return ()
        for index, word in enumerate(words):
            name_end = max([name_end, *(end for end, _ in self._vocabulary.matches(words, index))])
            depth += (word in "({") - (word in ")}")
            after = whole.atoms[index].end()
            is_in_a_number = self._text.text[after - 2 : after + 1].replace(word, "").isdigit()
            is_in_a_number &= self._text.text[after : after + 1].isdigit()
            is_short_for = (
                word == "." and words[index - 1] in ("max", "min") and index + 1 < len(words)
            )
            if (
                word in _STOPS
                and index >= name_end
                and depth <= 0
                and not (is_in_a_number or is_short_for)
            ):
                stops.append(index)
        return stops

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
        if line.inline:  # `you: choose:` and then its options
            inner = self._with_body(_Row(row.indent, line.body[0]), rows, depth + 1)
            return line._replace(body=(inner,))
        if line.opens and not line.option:
            _indent_options(rows, row.indent)
        if not rows or rows[-1].indent <= row.indent:
            if line.opens:
                self._complain("nothing is indented below this colon", line.span)
            return line._replace(broken=True) if line.opens else line
        if depth >= DEEPEST_BLOCK:
            while rows and rows[-1].indent > row.indent:
                rows.pop()
            return self._too_deep(line.span)
        return line._replace(body=self._block(rows, depth + 1))

    def _too_deep(self, span: Span) -> Line:
        message = f"blocks lie more than the limit of {DEEPEST_BLOCK} deep here"
        hint = "make the inner part a phrase"
        self._diagnostics.append(Diagnostic("effect-too-large", message, span, hint))
        return Line((), span, broken=True)

    def _complain(self, message: str, span: Span) -> None:
        self._diagnostics.append(misindented(message, span))


def _at_a_turn(sentence: Sentence) -> Iterator[Sentence]:
    """`..., and if you do, ...` begins a new sentence, as does the `otherwise` of an `if`."""
    words = sentence.words
    for at in range(1, len(words)):
        is_an_else = words[at] == "otherwise" and words[0] in ("if", "on")
        is_after_a_roll = words[at - 1] == "and" and _ROLL_AND_ITS_SEQUEL.match(
            " ".join([*words[: at - 1], "|", *words[at:]])
        )
        if (
            is_an_else
            or is_after_a_roll
            or (words[at] == "if" and _OUTCOME.match(" ".join(words[at:])))
        ):
            end = at - (words[at - 1] in ("and", "but", "or"))
            end -= end > 0 and words[end - 1] == ","
            if 0 < end < at:
                yield Sentence(sentence.source, sentence.atoms[:end])
                yield from _at_a_turn(Sentence(sentence.source, sentence.atoms[at:]))
                return
    yield sentence


def misindented(message: str, span: Span) -> Diagnostic:
    hint = "a line that ends in a colon opens a block, whose lines are all indented alike"
    return Diagnostic("indentation", message, span, hint)


def _indent_options(rows: list[_Row], indent: int) -> None:
    """As in a YAML list, options may stand straight below the line that opens them."""
    if not rows or rows[-1].indent != indent:
        return
    for index in reversed(range(len(rows))):
        row = rows[index]
        if row.indent < indent or (row.indent == indent and not row.line.option):
            break
        rows[index] = row._replace(indent=row.indent + 1)
