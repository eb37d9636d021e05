"""Replacing some of the text of YAML scalars, each of which is then written again properly."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from collections.abc import Mapping as ByKey
from dataclasses import dataclass
from itertools import accumulate

import yaml

from rulewright.diagnostics import Span
from rulewright.source import plain_yaml
from rulewright.source.decoding import straighten
from rulewright.source.edits import CannotEdit, YamlText
from rulewright.source.events import events_of
from rulewright.source.nodes import Node, Scalar, Sequence

_PROPERTIES = re.compile(r"(?:&\S+\s+(?:#.*\s+)*)?")
_MARGIN = re.compile(r"[ -]*")
_COMMENT = re.compile(r" +#.*")


@dataclass(frozen=True)
class _Extent:
    """The characters that a scalar takes up, without its anchor."""

    start: int
    end: int
    style: str
    in_brackets: bool


def respelled(file: YamlText, replacements: ByKey[Span, str]) -> YamlText:
    """Each span is a stretch of a scalar's text, and none overlap. Raises CannotEdit."""
    text = file.text
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    extents = list(_extents(text, starts))
    beginnings = [extent.start for extent in extents]

    def extent_at(span: Span) -> _Extent:
        return extents[bisect_right(beginnings, starts[span.line - 1] + span.column - 1) - 1]

    scalars = {extent_at(scalar.span): scalar for scalar in _values(file.root) if scalar.text}
    wanted: dict[_Extent, list[Span]] = defaultdict(list)
    for span in sorted(replacements, key=lambda span: (span.line, span.column)):
        if extent_at(span) not in scalars:
            raise CannotEdit(f"{file.file}:{span.line} must be changed in a text editor")
        wanted[extent_at(span)].append(span)
    pieces: list[str] = []
    done = 0
    for extent, spans in wanted.items():
        changes = {span: replacements[span] for span in spans}
        for start, end, new in _splices(text, starts, extent, scalars[extent], changes):
            pieces += (text[done:start], new)
            done = end
    return YamlText.read("".join([*pieces, text[done:]]), file.file)


def _splices(
    text: str, starts: list[int], extent: _Extent, scalar: Scalar, changes: dict[Span, str]
) -> Iterator[tuple[int, int, str]]:
    if extent.style == "|":  # nothing in a block needs quoting
        margin = "\n" + " " * (scalar.span.column - 1)
        for span, new in changes.items():
            last = scalar.span_at(_offset(scalar, span) + span.length - 1)  # on a later line too
            start, end = (starts[one.line - 1] + one.column - 1 for one in (span, last))
            yield start, end + 1, new.replace("\n", margin)
        return
    value = scalar.text
    for span, new in reversed(changes.items()):
        offset = _offset(scalar, span)
        value = value[:offset] + new + value[offset + span.length :]
    yield _written_again(text, extent, plain_yaml.as_read(value))


def _written_again(text: str, extent: _Extent, value: plain_yaml.Data) -> tuple[int, int, str]:
    """In its old style where that can hold it, and with its comment."""
    if extent.in_brackets and (not extent.style or "\n" in str(value)):
        return extent.start, extent.end, plain_yaml.inline(value)
    margin = _MARGIN.match(text, text.rfind("\n", 0, extent.start) + 1, extent.start)
    first, *rest = plain_yaml.value_lines(value, len(margin[0]) if margin else 0, extent.style)
    if extent.style == ">":
        comment = _COMMENT.search(text[extent.start : extent.end].partition("\n")[0])
        end = extent.end
    else:
        comment = _COMMENT.match(text, extent.end)
        end = comment.end() if comment else extent.end
    return extent.start, end, "\n".join([first + (comment[0] if comment else ""), *rest])


def _offset(scalar: Scalar, span: Span) -> int:
    """The reverse of `Scalar.span_at`."""
    anchors = scalar.anchors or ((0, scalar.span.line, scalar.span.column),)
    passed = [anchor for anchor in anchors if anchor[1:] <= (span.line, span.column)]
    if not passed:  # it begins at the opening quote
        return 0
    offset, _, column = passed[-1]
    return offset + span.column - column


def _values(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.items if isinstance(node, Sequence) else node.entries.values():
            yield from _values(child)


def _extents(text: str, starts: list[int]) -> Iterator[_Extent]:
    try:
        events = list(events_of(text))
    except yaml.YAMLError:  # the reader takes curly quotes for straight ones
        events = list(events_of(straighten(text)))
    brackets = [False]
    for event in events:
        if isinstance(event, yaml.CollectionStartEvent):
            brackets.append(bool(event.flow_style))
        elif isinstance(event, yaml.CollectionEndEvent):
            brackets.pop()
        elif isinstance(event, yaml.ScalarEvent) and event.start_mark and event.end_mark:
            start, end = (starts[m.line] + m.column for m in (event.start_mark, event.end_mark))
            anchor = _PROPERTIES.match(text, start, end)
            start = anchor.end() if anchor else start
            end = start + len(text[start:end].rstrip())
            yield _Extent(start, end, event.style or "", brackets[-1])
