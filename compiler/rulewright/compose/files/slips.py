"""Sound YAML that does not say what its author typed: text lost to `#` or `&`, and `5.000`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from rulewright.compose.sections import MEMBERS, SETTINGS
from rulewright.diagnostics import Diagnostic, Span
from rulewright.source.decoding import straighten
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, is_blank

Path = tuple[str, ...]

_PROSE = frozenset(
    {"name", "plural", "flavour", "text", "reminder", "says", "about", "note", "label"}
)
_RULES = frozenset({"effect", "does", "do", "setup", "is", "check"})  # `#` is a comment there too
_SUSPECT = (r"(?m) #(?:[^\s#]| [0-9]+$)", r"&\w", r"\.000", r",0[0-9]{2}")  # quicker one by one
_COMMENT = re.compile(r"\s(#(?:[^\s#].*| [0-9]+))$")
_ANCHOR = re.compile(r"(?:^|(?<=[\s\[{,]))&([\w-]+) *$")
_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}\.000")
_GROUP = re.compile(r"0[0-9]{2}")
_LOOKED_AT = 200  # characters before a value: a whole file may be one line


def slips_in(text: str, root: Node) -> tuple[Diagnostic, ...]:
    """As the newest format has them. Only a file with a suspect line is walked."""
    suspects, line, start = set(), 1, 0
    for offset in sorted(found.start() for sign in _SUSPECT for found in re.finditer(sign, text)):
        line += text.count("\n", start, start := offset)
        suspects.add(line)
    if not suspects:
        return ()
    lines, repeated = text.split("\n"), set(re.findall(r"\*([\w-]+)", text))
    found = (
        slip
        for path, value in _scalars(root, (), set())
        if value.span.line in suspects or _last_line(value) in suspects
        for slip in (
            _lost_to_a_comment(path, value, lines[_last_line(value) - 1]),
            _lost_to_an_anchor(value, lines[value.span.line - 1], repeated),
            _split_number(path, value, lines[value.span.line - 1]),
        )
    )
    return tuple(filter(None, found))


def still_to_tell(
    slips: Iterable[Diagnostic], formats: dict[str, int], told: Iterable[Diagnostic]
) -> list[Diagnostic]:
    """Those on lines with no error yet. Format 1 has always accepted them, and only warns."""
    faulty = {(one.file, one.line) for one in told if one.severity == "error"}
    return [
        replace(slip, severity="warning") if formats[slip.file] == 1 else slip
        for slip in slips
        if slip.file in formats and (slip.file, slip.line) not in faulty
    ]


def _scalars(node: Node, path: Path, seen: set[int]) -> Iterator[tuple[Path, Scalar]]:
    if id(node) in seen:  # an alias
        return
    seen.add(id(node))
    if isinstance(node, Mapping):
        for name, value in node.entries.items():
            yield from _scalars(value, (*path, name), seen)
    elif isinstance(node, Sequence):
        for item in node.items:
            yield from _scalars(item, path, seen)
    elif path and not node.unreadable:
        yield path, node


def _last_line(value: Scalar) -> int:
    return value.anchors[-1][1] if value.anchors else value.span.line


def _is_prose(path: Path) -> bool:
    return path[-1] in _PROSE or path[-2:-1] == ("text",)


def _may_be_blank(path: Path) -> bool:
    """A section, or an entry that is only a name. In a change, a blank takes a key away."""
    inner = path[1:] if path[0] == "add" else path
    if path[0] == "change" or (inner and inner[0] in SETTINGS):
        return len(path) == 1
    return len(inner) <= 2 or (len(inner) == 4 and inner[2] == MEMBERS.get(inner[0]))


def _lost_to_a_comment(path: Path, value: Scalar, line: str) -> Diagnostic | None:
    is_one_line = _last_line(value) == value.span.line
    start = value.span.column - 1 if is_one_line else 0
    if is_one_line and line[start + len(value.text) :][:_LOOKED_AT].lstrip()[:1] != "#":
        return None
    comment = _COMMENT.match(line.rstrip(), max(0, line.find(" #", start)))
    if comment is None:
        return None
    lost, kept = comment[1], line[start : comment.start()].strip()
    span = Span(value.span.file, _last_line(value), comment.start(1) + 1, len(lost))
    hint = 'put the whole text in quotes; or, if this is a comment, put a space after the "#"'
    if is_blank(value) and not value.text:
        if _may_be_blank(path) or lost[1] == " ":
            return None
        message = f'"#" starts a comment, so "{path[-1]}" is left empty'
        return Diagnostic("lost-text", message, span, hint, replacement=_quoted(lost))
    is_numbered = lost[1].isdigit() and isinstance(value.value, str) and path[-1] not in _RULES
    if not (is_numbered or _is_prose(path)) or not kept or lost in value.text:
        return None
    if not value.text.endswith(straighten(kept)):  # the comment follows a closing quote
        return None
    message = f'"#" starts a comment, so this text ends before "{lost}"'
    if not is_one_line:
        return Diagnostic("lost-text", message, span, hint, "warning")
    whole = line[start:].rstrip()
    span = replace(value.span, length=len(whole))
    return Diagnostic("lost-text", message, span, hint, "warning", replacement=_quoted(whole))


def _lost_to_an_anchor(value: Scalar, line: str, repeated: set[str]) -> Diagnostic | None:
    start = value.span.column - 1
    anchor = _ANCHOR.search(line, max(0, start - _LOOKED_AT), start)
    is_text = isinstance(value.value, str) and line.startswith(value.text[:1], start)
    if anchor is None or anchor[1] in repeated or not (is_text or is_blank(value)):
        return None
    span = Span(value.span.file, value.span.line, anchor.start() + 1, len(anchor[1]) + 1)
    message = f'YAML reads "&{anchor[1]}" as a label for this text, and leaves it out'
    return Diagnostic("lost-text", message, span, "put the whole text in quotes, or remove this")


def _split_number(path: Path, value: Scalar, line: str) -> Diagnostic | None:
    if type(value.value) is not int or _is_prose(path):
        return None
    start = value.span.column - 1
    if _THOUSANDS.fullmatch(value.text):
        large = value.text.replace(".", "")
        message = f'"{value.text}" is read as {value.value}, but it could mean {large}'
        return Diagnostic("unclear-number", message, value.span, f"write {value.value} or {large}")
    if _GROUP.fullmatch(value.text) and re.fullmatch("[0-9],", line[max(0, start - 2) : start]):
        message = f'the comma before "{value.text}" starts another item of the list'
        hint = "write a large number without commas, or put a space after this one"
        return Diagnostic("unclear-number", message, value.span, hint)
    return None


def _quoted(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
