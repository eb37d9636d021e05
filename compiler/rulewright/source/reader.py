"""YAML text to nodes.

Nodes are built here from the parser's events, one at a time. PyYAML's own composer recurses in C,
where deep nesting crashes before any limit is looked at, and its loaders give tags a meaning.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Any

import yaml

from rulewright import limits
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.source import broken_yaml
from rulewright.source.events import events_of
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, items_of, pairs_of
from rulewright.source.scalars import NumberTooLargeError, read_scalar

_MOST_PATCHES = 20
_REREAD_CHARACTERS = 2_000_000  # each patch reads the file again, so a large file gets fewer
_CHARACTERS_PER_NODE = 20
_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")
_CURLY_VALUE = re.compile(
    r"(?<=[:-] )(?:[\u201c\u201e]([^\"\\\u201c\u201d\u201e\n]*)[\u201c\u201d]"
    r"|\u2018([^'\u2018\u2019\n]*)\u2019)(?= *$| +#)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Reading:
    root: Node | None  # None if the file cannot be read; an empty file is an empty mapping
    diagnostics: tuple[Diagnostic, ...] = ()
    size: int = field(default=0, compare=False)  # in nodes, with aliases spelt out
    has_anchors: bool = False  # one part of the file may depend on another


def read_yaml(text: str, file: str, depth: int = 0) -> Reading:
    """Read text that `decoding.tidy` has been over. Part of a file lies at some `depth` in it."""
    stray = _NOT_TEXT.search(text) or _lone_surrogate(text)
    if stray:
        return Reading(None, (_not_text(text, stray.start(), file),))
    curly: dict[tuple[int, int], str] = {}
    if not text.isascii():
        curly = _curly_quotes(text)
        text = _CURLY_VALUE.sub(_with_straight_quotes, text)
    lines = [*text.split("\n"), ""]
    mistakes: list[Diagnostic] = []
    for _ in range(max(2, min(_MOST_PATCHES, _REREAD_CHARACTERS // (len(text) + 1)))):
        builder = _Builder(file, lines, depth, is_patched=bool(mistakes), curly=curly)
        try:
            root = builder.build()
            found = (*mistakes, *builder.diagnostics)
            return Reading(root, found, builder.size, builder.has_anchors)
        except ContentError as refusal:
            return Reading(None, (*mistakes, *refusal.diagnostics), builder.size)
        except yaml.MarkedYAMLError as error:
            if "nesting depth" in (error.problem or "") and error.problem_mark:
                # The parser looks far ahead, and its own limit can come before ours.
                span = Span(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
                return Reading(None, (*mistakes, _too_deep(span)), builder.size)
            mistake = broken_yaml.explain(error, file, lines)
        mistakes.append(mistake.diagnostic)
        if mistake.patched is None or mistake.patched == lines:
            break
        lines = mistake.patched
    return Reading(None, (*mistakes, *builder.diagnostics), builder.size)


def size_of_text(text: str) -> int:
    """In nodes. Long text counts for more, since an alias repeats all of it."""
    return 1 + len(text) // _CHARACTERS_PER_NODE


def _curly_quotes(text: str) -> dict[tuple[int, int], str]:
    """The pair around each value that has them, by its line and column from 0."""
    return {
        (number, found.start()): found[0][0] + found[0][-1]
        for number, line in enumerate(text.split("\n"))
        if not line.isascii()
        for found in _CURLY_VALUE.finditer(line)
    }


def _with_straight_quotes(curled: re.Match[str]) -> str:
    """Only where it matters to YAML, since these quotes may lie inside straight ones."""
    double, single = curled.groups()
    before = curled.string[max(0, curled.start() - 200) : curled.start()].rpartition("\n")[2]
    if '"' in before or "'" in before:
        return curled[0]
    return f"'{single}'" if double is None else f'"{double}"'


def _too_deep(span: Span) -> Diagnostic:
    message = f"lists and mappings are nested past the limit of {limits.MAX_YAML_DEPTH} deep"
    return Diagnostic("over-limit", message, span, "look for brackets that are never closed")


def _lone_surrogate(text: str) -> re.Match[str] | None:
    return None if text.isascii() else re.search("[\ud800-\udfff]", text)


def _not_text(text: str, offset: int, file: str) -> Diagnostic:
    span = Span(file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))
    message = f"there is a character here that is not text (U+{ord(text[offset]):04X})"
    return Diagnostic("unreadable-file", message, span, "remove it, or save the file as plain text")


@dataclass(slots=True)
class _Open:
    """A list or mapping whose end has not been reached."""

    event: Any
    size_before: int
    children: list[Node] = field(default_factory=list)
    height: int = 1


class _Builder:
    def __init__(
        self,
        file: str,
        lines: list[str],
        depth: int,
        is_patched: bool,
        curly: dict[tuple[int, int], str],
    ) -> None:
        self.curly = curly
        self.file = file
        self.lines = lines
        self.depth = depth
        self.has_merges = False
        self.is_patched = is_patched
        self.diagnostics: list[Diagnostic] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # with its size and height
        self.written = 0
        self.repeated = 0
        self.size = 0  # of everything so far, with aliases spelt out

    @property
    def has_anchors(self) -> bool:
        return bool(self.anchors) or self.has_merges

    def build(self) -> Node:
        stack = [_Open(None, 0)]
        for event in events_of("\n".join(self.lines[:-1])):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                stack[-1].children.append(self._scalar(event))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                self._check_depth(len(stack), event)
                stack.append(_Open(event, self.size))
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = stack.pop()
                stack[-1].children.append(self._collection(closed))
                stack[-1].height = max(stack[-1].height, closed.height + 1)
                continue
            elif kind is yaml.AliasEvent:
                node, height = self._alias(event)
                self._check_depth(len(stack) - 1 + height, event)
                stack[-1].children.append(node)
                stack[-1].height = max(stack[-1].height, height + 1)
            self.written += 1
            if self.written > limits.MAX_YAML_NODES:
                limit = f"{limits.MAX_YAML_NODES:,} keys and values"
                raise self._over_limit(f"this file has more than {limit}", event, "split it up")
        return self._only_document(stack[0].children)

    def _only_document(self, documents: list[Node]) -> Node:
        filled = [node for node in documents if not isinstance(node, Scalar) or node.text]
        if len(filled) > 1:
            message = 'a second document starts here, after a "---"'
            hint = 'remove the "---", or put this in a file of its own'
            raise ContentError([Diagnostic("broken-yaml", message, filled[1].span, hint)])
        return filled[0] if filled else Mapping({}, Span(self.file, 1, 1))

    def _scalar(self, event: Any) -> Node:
        try:
            node = self._tagged(event) if event.tag else read_scalar(event, self.file, self.lines)
        except NumberTooLargeError:
            message = f"this number is past the limit of {limits.MAX_NUMBER:,}"
            span = self._span(event, len(event.value))
            node = self._unreadable("over-limit", message, span, "if it is text, put it in quotes")
        if self.curly and isinstance(node, Scalar):
            start = event.start_mark.line, event.start_mark.column
            node = replace(node, quoted=self.curly[start]) if start in self.curly else node
        size = size_of_text(event.value)
        self.size += size
        if event.anchor:
            self.anchors[event.anchor] = (node, size, 0)
        return node

    def _collection(self, closed: _Open) -> Node:
        event, children = closed.event, closed.children
        span = self._span(event)
        node: Node
        if event.tag:
            node = self._tagged(event)
        elif type(event) is yaml.SequenceStartEvent:
            node = Sequence(tuple(children), span)
        else:
            node = self._mapping(children, span if event.flow_style else children[0].span)
        self.size += 1
        if event.anchor:
            self.anchors[event.anchor] = (node, self.size - closed.size_before, closed.height)
        return node

    def _mapping(self, children: list[Node], span: Span) -> Mapping:
        entries: dict[str, Node] = {}
        keys: dict[str, Scalar] = {}
        for key, value in zip(children[0::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                message = "a key must be plain text, and YAML reads this one as brackets"
                self._unreadable("broken-yaml", message, key.span, "put the key in quotes")
                continue
            if type(key.value) is int and "." in key.text:
                key = replace(key, text=str(key.value))
            name = key.text
            if name in keys:
                self.diagnostics.append(duplicate_key(key, keys[name]))
            elif not key.unreadable:
                entries[name], keys[name] = value, key
        shared = items_of(entries["<<"]) if "<<" in entries else ()
        if shared and all(isinstance(source, Mapping) for source in shared):
            self.has_merges = True
            del entries["<<"], keys["<<"]
            for source in shared:
                for key, value in pairs_of(source):
                    entries.setdefault(key.text, value)
                    keys.setdefault(key.text, key)
        return Mapping(entries, span, keys)

    def _alias(self, event: Any) -> tuple[Node, int]:
        if event.anchor not in self.anchors:  # which is also so for one that holds itself
            message = f'"*{event.anchor}" repeats "&{event.anchor}", which is not complete above it'
            span = self._span(event, len(event.anchor) + 1)
            return self._unreadable("broken-yaml", message, span, "put text in quotes"), 0
        node, size, height = self.anchors[event.anchor]
        self.size += size
        self.repeated += size
        if self.repeated > limits.MAX_ALIAS_NODES:
            message = f"aliases repeat more than {limits.MAX_ALIAS_NODES:,} keys and values"
            raise self._over_limit(message, event, "repeat less, or use a phrase")
        return node, height

    def _tagged(self, event: Any) -> Scalar:
        if self.is_patched and event.tag == broken_yaml.UNREADABLE_TAG:
            return Scalar("", self._span(event), None, unreadable=True)
        message = 'YAML reads a word that starts with "!" as a tag, and packs have no tags'
        hint = "remove it, or put the text in quotes"
        return self._unreadable("yaml-tag", message, self._span(event), hint)

    def _check_depth(self, depth: int, event: Any) -> None:
        if self.depth + depth > limits.MAX_YAML_DEPTH:
            raise ContentError([_too_deep(self._span(event))])

    def _unreadable(self, code: str, message: str, span: Span, hint: str) -> Scalar:
        self.diagnostics.append(Diagnostic(code, message, span, hint))
        return Scalar("", span, None, unreadable=True)

    def _over_limit(self, message: str, event: Any, hint: str) -> ContentError:
        message += ", which is the limit"
        return ContentError([Diagnostic("over-limit", message, self._span(event), hint)])

    def _span(self, event: Any, length: int = 1) -> Span:
        return Span(self.file, event.start_mark.line + 1, event.start_mark.column + 1, length)


def duplicate_key(key: Scalar, first: Scalar) -> Diagnostic:
    message = f'"{key.text}" is written twice'
    return Diagnostic(
        "duplicate-key", message, key.span, "rename or remove one", related=(first.span,)
    )
