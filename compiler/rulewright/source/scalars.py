"""One YAML scalar: its value, and where each part of its text stands in the file."""

from __future__ import annotations

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from rulewright.diagnostics import Span
from rulewright.limits import MAX_NUMBER
from rulewright.source.decoding import straighten, tidy
from rulewright.source.events import SURROGATE_PAIR
from rulewright.source.nodes import Scalar

Anchors = tuple[tuple[int, int, int], ...]

_WORDS = {"": None, "~": None, "null": None} | {
    spelling: truth
    for truth in (True, False)
    for spelling in (str(truth), str(truth).lower(), str(truth).upper())
}
_WHOLE_NUMBER = re.compile(r"([+-]?)([0-9]+)(?:\.0+)?")
_USUAL_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")
_CURLY_PAIR = re.compile("[\u201c\u201e][^\u201c\u201d]*[\u201c\u201d]|\u2018[^\u2018]*\u2019")
_PROPERTIES = re.compile(r"(?:[&!]\S*\s*)*")
_MARGIN = 80  # of PyYAML, ruamel.yaml, js-yaml and Prettier
_ESCAPE_WIDTHS = {"x": 4, "u": 6, "U": 10}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


class NumberTooLargeError(Exception):
    pass


def read_scalar(event: Any, file: str, lines: Sequence[str]) -> Scalar:
    """The scalar of one of PyYAML's events."""
    text: str = event.value
    start, end = event.start_mark, event.end_mark
    line, column = start.line, start.column
    if event.style or line != end.line or end.column - column != len(text):
        return _styled(event, file, lines)
    span = Span(file, line + 1, column + 1, len(text) or 1)
    if not text.isascii():
        if _CURLY_PAIR.fullmatch(text):  # quotes that a word processor has curled
            inner, anchors = straighten(text[1:-1]), ((0, line + 1, column + 2),)
            return Scalar(inner, span, inner, anchors, curled=text[1:-1], quoted=text[0] + text[-1])
        return Scalar(straighten(text), span, plain_value(straighten(text)), curled=text)
    return Scalar(text, span, plain_value(text))


def plain_value(text: str) -> str | int | bool | None:
    """What text without quotes stands for."""
    if text in _WORDS:
        return _WORDS[text]
    number = _WHOLE_NUMBER.fullmatch(text) if text[-1].isdigit() else None
    if number is None:
        return text
    digits = number[2].lstrip("0") or "0"
    if len(digits) > len(str(MAX_NUMBER)) or int(digits) > MAX_NUMBER:
        raise NumberTooLargeError
    return int(number[1] + digits)


def _styled(event: Any, file: str, lines: Sequence[str]) -> Scalar:
    """A scalar in quotes, in a block, over several lines, or after an `&anchor`."""
    text: str = event.value
    style: str = event.style or ""
    line, column = _past_properties(lines, event.start_mark.line, event.start_mark.column, text)
    last_line = event.end_mark.line
    if style == "|":
        anchors = _block_anchors(text, lines, line + 1)
    elif style == ">":
        anchors = _followed_anchors(text, lines, line + 1, 0, style)
    else:
        anchors = _followed_anchors(text, lines, line, column + len(style), style)
    merged = style != "|" and _joins_short_lines(text, lines, anchors, style)
    if style in ("|", ">") and anchors:
        _, first_line, first_column = next(
            (anchor for anchor in anchors if text[anchor[0] : anchor[0] + 1] != "\n"), anchors[0]
        )
        line, column = first_line - 1, first_column - 1
    stop = event.end_mark.column if last_line == line else len(lines[line].rstrip())
    span = Span(file, line + 1, column + 1, max(1, stop - column))
    if style == '"':  # escapes can spell what a file cannot hold
        text = _CONTROL.sub(" ", tidy(text))
    curled, text = "" if text.isascii() else text, straighten(text)
    # Programs that write YAML often quote their numbers.
    is_bare = not style or (style in "'\"" and _USUAL_NUMBER.fullmatch(text))
    return Scalar(
        text, span, plain_value(text) if is_bare else text, anchors, merged, curled=curled
    )


def _joins_short_lines(text: str, lines: Sequence[str], anchors: Anchors, style: str) -> bool:
    """Programs wrap long text where the next word would pass the margin. People break it sooner."""
    for (start, above, _), (offset, line, _) in pairwise(anchors):
        before = lines[line - 2].rstrip()
        if line == above or not before or (style == '"' and before.endswith("\\")):
            continue
        is_indented = style == ">" and "\n" in text[start:offset]
        if not is_indented and len(before) + 1 + len(lines[line - 1].split()[0]) < _MARGIN:
            return True
    return False


def _past_properties(lines: Sequence[str], line: int, column: int, text: str) -> tuple[int, int]:
    properties = _PROPERTIES.match(lines[line], column)
    column = properties.end() if properties else column
    while text and line + 1 < len(lines) and lines[line][column : column + 1] in ("", "#"):
        line += 1
        column = len(lines[line]) - len(lines[line].lstrip())
    return line, column


def _block_anchors(text: str, lines: Sequence[str], first: int) -> Anchors:
    """Each line of a `|` block is the end of one line of the file."""
    anchors = []
    offset = 0
    for number, content in enumerate(text.rstrip("\n").split("\n") if text.strip() else (), first):
        anchors.append((offset, number + 1, len(lines[number]) - len(content) + 1))
        offset += len(content) + 1
    return tuple(anchors)


def _followed_anchors(
    text: str, lines: Sequence[str], line: int, column: int, style: str
) -> Anchors:
    """Follow the file beside the text, past escapes and joined lines."""
    if line < len(lines) and style != ">" and lines[line].startswith(text, column):
        return ((0, line + 1, column + 1),)
    anchors: list[tuple[int, int, int]] = []
    expected = None
    offset = 0
    while offset < len(text) and line < len(lines):
        source = lines[line]
        written = source[column : column + 1]
        escaped = style == '"' and written == "\\"
        if not written or (escaped and column + 1 == len(source)):
            line, column = line + 1, 0
        elif written in " \t":
            offset += text[offset] == written and bool(anchors)
            column += 1
        elif text[offset] in " \t\n" and not escaped:
            offset += 1
        else:
            if expected != (line, column - offset):
                expected = (line, column - offset)
                anchors.append((offset, line + 1, column + 1))
            if escaped:
                pair = SURROGATE_PAIR.match(source, column)
                column += len(pair[0]) if pair else _ESCAPE_WIDTHS.get(source[column + 1], 2)
            else:
                column += 2 if written == style == "'" else 1
            offset += 1
    return tuple(anchors)
