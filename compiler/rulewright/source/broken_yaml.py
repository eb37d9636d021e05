"""Broken YAML, explained in a designer's words, and patched so that reading can go on."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

import yaml

from rulewright.diagnostics import Diagnostic, Span
from rulewright.source.events import events_of

UNREADABLE_TAG = "!unreadable"  # marks a value that has been cut out

_ENTRY = re.compile(
    r"""\s*(?:-\s+)*(?P<key>"[^"]*"|'[^']*'|[^\s"'\[{#](?:(?!:\s).)*):[ \t]+(?P<value>[^\s#].*)"""
)
_TIGHT_COLON = re.compile(r"\s*(?:- )?[\w ]+(:)\S")
_READ_TO = 2000  # characters of a line: the patterns above are slow on a huge one
_CLOSERS = {"[": "]", "{": "}"}


@dataclass(frozen=True)
class Mistake:
    diagnostic: Diagnostic
    patched: list[str] | None = None  # the file's lines without it, if the rest can be trusted


def block_hint(key: str) -> str:
    return f'write "{key}: |" and put the rule on the lines below it, indented'


def explain(error: yaml.MarkedYAMLError, file: str, lines: Sequence[str]) -> Mistake:
    problem = error.problem or ""
    marks = [mark for mark in (error.problem_mark, error.context_mark) if mark is not None]
    places = [(min(mark.line, len(lines) - 1), mark.column) for mark in marks] or [(0, 0)]
    line, column = places[0]
    indent = _indent(lines[line])
    if "\t" in lines[line][:indent] or (lines[line][column : column + 1] == "\t"):
        span = Span(file, line + 1, lines[line].index("\t") + 1)
        return _mistake("YAML does not allow a tab here", span, "use spaces instead of tabs")
    # A bracket or a quote is at fault where it opens, however much later YAML notices.
    opened = "flow" in (error.context or "") or "quoted" in (error.context or "")
    for suspect in (places[-1][0] if opened else line, *_unclosed_quote_above(lines, line)):
        entry = _ENTRY.match(lines[suspect], 0, _READ_TO)
        if entry and not _parses(f"key: {entry['value']}"):
            return _broken_value(entry, file, lines, suspect, places[0])
    if opened or "expected ':'" in problem:
        line, column = places[-1]
    return _broken_layout(problem, opened, file, lines, line, column)


def _broken_value(
    entry: re.Match[str], file: str, lines: Sequence[str], line: int, noticed: tuple[int, int]
) -> Mistake:
    key, value, start = entry["key"], entry["value"].rstrip(), entry.start("value")
    span = Span(file, line + 1, start + 1, len(value))
    stop = _end_of_block(lines, line, entry.start("key"))
    first = value[0]
    quoted = "'" + value.replace("'", "''") + "'"
    replacement = None
    if first in "\"'" and value.count(first) % 2 and not value[1:].endswith(first):
        message, hint = "this quote is never closed", f"end the text with {first}"
    elif first in _CLOSERS and _is_open("".join(lines[line:stop])[start:], first):
        message, hint = f'this "{first}" is never closed', f'add the "{_CLOSERS[first]}"'
    elif first in "|>":
        message, hint = f'nothing may follow "{first}" on its line', block_hint(key)
    elif first == "[" or (first == "{" and ":" in value):
        if line <= noticed[0] < stop:
            span = Span(file, noticed[0] + 1, noticed[1] + 1)
        message = "YAML cannot read what is between these brackets"
        hint = "put commas between the items, and quotes around any that holds : , ? { or ["
        if comment := re.search(r" #\S.*[}\]]$", value):
            span = Span(file, line + 1, start + comment.start() + 2)
            message = '"#" starts a comment, which hides the rest of this line'
            hint = "put the text that holds it in quotes"
    elif first in "\"'{@`%*&!,]}" or value[:2] in ("- ", "? ", "-", "?"):
        message = f"YAML gives the {first} at the start of this text a meaning of its own"
        hint, replacement = f"put the whole text in quotes: {quoted}", quoted
    else:
        colon = re.search(r":(\s|$)", value)
        span = Span(file, line + 1, start + 1 + (colon.start() if colon else 0))
        message = 'YAML reads this ":" as the start of another key'
        hint = f"{block_hint(key)}; other text can go in quotes"
    cut = [lines[line][:start] + UNREADABLE_TAG, *[""] * (stop - line - 1)]
    diagnostic = Diagnostic("broken-yaml", message, span, hint, replacement=replacement)
    return Mistake(diagnostic, [*lines[:line], *cut, *lines[stop:]])


def _broken_layout(
    problem: str, opened: bool, file: str, lines: Sequence[str], line: int, column: int
) -> Mistake:
    text = lines[line].strip()
    whole = Span(file, line + 1, _indent(lines[line]) + 1, len(text) or 1)
    if text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return _mistake("this line is left from a merge", whole, "keep one side, and remove it")
    if text.startswith("```"):
        return _mistake("this line is Markdown, and not YAML", whole, "remove it")
    if text.startswith("{") and re.search(r"}[^:,]*:(\s|$)", text[:_READ_TO]):
        return _mistake('a key that starts with "{" needs quotes', whole, "put the key in quotes")
    if opened:
        hint = "close it, or put the whole text in quotes"
        span = Span(file, line + 1, column + 1)
        return _mistake("YAML cannot find the end of what opens here", span, hint)
    above = _line_above(lines, line)
    if "mapping values" in problem and above is not None:
        tight = _TIGHT_COLON.match(lines[above], 0, _READ_TO)
        if tight:
            return _tight_colon(Span(file, above + 1, tight.start(1) + 1))
        if _indent(lines[above]) < _indent(lines[line]) and not _ENTRY.match(
            lines[above], 0, _READ_TO
        ):
            span = Span(file, above + 1, _indent(lines[above]) + 1, len(lines[above].strip()))
            hint = 'end it with ":"; or, if these lines are a rule, put "|" after its key'
            return _mistake("lines are indented under this one, but it is not a key", span, hint)
        hint = 'line it up with the keys beside it; or, if this is a rule, put "|" after its key'
        return _mistake("YAML reads this line as part of the text above it", whole, hint)
    if "expected ':'" in problem:
        tight = _TIGHT_COLON.match(lines[line], 0, _READ_TO)
        if tight:
            return _tight_colon(Span(file, line + 1, tight.start(1) + 1))
        hint = 'write it as "key: value"; or, if it is part of a rule, indent it under a "|"'
        return _mistake('this line has no ":" after a key', whole, hint)
    if column <= _indent(lines[line]) and "expected" in problem:
        hint = "indent it exactly as far as the other lines of its list, mapping or rule"
        return _mistake("this line does not line up with the lines above it", whole, hint)
    span = Span(file, line + 1, min(column, len(lines[line])) + 1)
    return _mistake("YAML cannot read this", span, "if it is text, put it in quotes")


def _tight_colon(span: Span) -> Mistake:
    message = 'the ":" after a key needs a space after it'
    return Mistake(Diagnostic("broken-yaml", message, span, "add a space", replacement=": "))


def _mistake(message: str, span: Span, hint: str) -> Mistake:
    return Mistake(Diagnostic("broken-yaml", message, span, hint))


def _parses(text: str) -> bool:
    try:
        # The first events settle it, and a long line of brackets is slow to read to its end.
        for _ in zip(range(1000), events_of(text), strict=False):
            pass
    except yaml.YAMLError:
        return False
    return True


def _is_open(text: str, bracket: str) -> bool:
    return text.count(bracket) > text.count(_CLOSERS[bracket])


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _line_above(lines: Sequence[str], line: int) -> int | None:
    above = range(line - 1, -1, -1)
    return next((n for n in above if lines[n].strip()[:1] not in ("", "#")), None)


def _end_of_block(lines: Sequence[str], line: int, indent: int) -> int:
    """The first line that no longer belongs to the key at this line and indent."""
    for below in range(line + 1, len(lines)):
        first = lines[below].strip()[:1]
        if first not in ("", "#", "]", "}") and _indent(lines[below]) <= indent:
            return below
    return len(lines)


def _unclosed_quote_above(lines: Sequence[str], line: int) -> list[int]:
    """An open quote runs on to the next one, and YAML only stumbles after that."""
    for quote in "\"'":
        if quote in lines[line]:
            above = next((n for n in range(line - 1, -1, -1) if quote in lines[n]), None)
            if above is None or lines[above].count(quote) != 1:
                continue
            entry = _ENTRY.match(lines[above], 0, _READ_TO)
            if entry and entry["value"].startswith(quote):
                return [above]
    return []
