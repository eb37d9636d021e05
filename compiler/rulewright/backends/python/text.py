"""Python as text: literals, docstrings, precedence, and lines folded to fit."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from enum import IntEnum
from typing import Self

WIDTH = 100
INDENT = "    "


class Binding(IntEnum):
    """How tightly an expression holds together."""

    YIELD = 0
    OR = 1
    AND = 2
    NOT = 3
    COMPARISON = 4
    SUM = 5
    PRODUCT = 6
    ATOM = 7


class Code(str):
    binding: Binding
    boolean: bool  # it gives True or False, and not merely something that counts as one
    opposite: str  # its negation, where that has a form of its own

    def __new__(
        cls, text: str, binding: Binding = Binding.ATOM, boolean: bool = False, opposite: str = ""
    ) -> Self:
        code = super().__new__(cls, text)
        code.binding = binding
        code.boolean = boolean or binding in (Binding.NOT, Binding.COMPARISON)
        code.opposite = opposite
        return code

    def tight(self, binding: Binding = Binding.ATOM) -> str:
        return self if self.binding >= binding else f"({self})"


TRUE = Code("True", boolean=True)


def all_of(tests: Iterable[Code]) -> Code:
    left = list(dict.fromkeys(test for test in tests if test != TRUE))
    if len(left) < 2:
        return left[0] if left else TRUE
    text = " and ".join(test.tight(Binding.AND) for test in left)
    return Code(text, Binding.AND, all(test.boolean for test in left))


def any_of(tests: Iterable[Code]) -> Code:
    left = list(dict.fromkeys(tests))
    if TRUE in left or len(left) == 1:
        return TRUE if TRUE in left else left[0]
    text = " or ".join(test.tight(Binding.NOT) for test in left) or "False"
    return Code(text, Binding.OR, all(test.boolean for test in left))


def negated(test: Code) -> Code:
    if test.opposite:
        return Code(test.opposite, test.binding, opposite=test)
    if test.binding == Binding.NOT:
        return Code(test.removeprefix("not "))
    return Code(f"not {test.tight()}", Binding.NOT)


_OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "is": "is not", "in": "not in"}
_OPPOSITES |= {after: before for before, after in _OPPOSITES.items()}
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}


def compare(left: Code, operator: str, right: Code) -> Code:
    if left.isdigit() and not right.isdigit() and operator in _MIRRORED:
        left, operator, right = right, _MIRRORED[operator], left
    first, second = left.tight(Binding.SUM), right.tight(Binding.SUM)
    opposite = f"{first} {_OPPOSITES[operator]} {second}"
    return Code(f"{first} {operator} {second}", Binding.COMPARISON, opposite=opposite)


def predicate(function: str, *arguments: str) -> Code:
    """A call that gives True or False."""
    return Code(call(function, *arguments), boolean=True)


def literal(value: object) -> str:
    """The only way for a pack's text to enter the code."""
    if isinstance(value, tuple):
        return tuple_of([literal(item) for item in value])
    text = repr(value)
    return f'"{text[1:-1]}"' if text[0] == "'" and '"' not in text else text


def tuple_of(items: Sequence[str]) -> str:
    return f"({items[0]},)" if len(items) == 1 else f"({', '.join(items)})"


def call(function: str, *arguments: str, **keywords: str | None) -> Code:
    named = (f"{name}={value}" for name, value in keywords.items() if value)
    return Code(f"{function}({', '.join((*arguments, *named))})")


def escaped(text: str) -> str:
    return "".join(c if c == "'" else '\\"' if c == '"' else repr(c)[1:-1] for c in text)


def docstring(text: str) -> list[str]:
    lines = []
    for line in text.strip().split("\n"):
        margin = " " * (len(line) - len(line.lstrip(" -")))
        pieces = textwrap.wrap(line, WIDTH - 14, subsequent_indent=margin) or [""]
        lines += [re.sub(r'(?<!")\\"(?!\\"|$)', '"', escaped(piece)) for piece in pieces]
    if len(lines) == 1:
        return [f'"""{lines[0]}"""'] if lines[0] else []
    return [f'"""{lines[0]}', *lines[1:], '"""']


_TOKEN = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[()\[\]{}]|, | (?:for|if|or|and|\+) """)
_STATEMENT = re.compile(r"(?:(?:el)?if |while |return |\w+ = )")


def folded(line: str, depth: int) -> Iterator[str]:
    """Breaks a long line at its brackets, as a formatter would."""
    if len(line) + len(INDENT) * depth <= WIDTH or line.startswith("#"):
        yield INDENT * depth + line
        return
    pairs, breaks = _structure(line)
    pairs = [pair for pair in pairs if not line.startswith("] = ", pair[1])]
    opener = _STATEMENT.match(line)
    joined = any(word in (" or ", " and ", " + ") for _, word in breaks)
    if joined and not opener and not line.startswith(("for ", "def ", "yield ")):
        for part in _parts(line, depth):  # already inside brackets
            yield from folded(part, depth) if part != line else [INDENT * depth + part]
        return
    if opener and joined:
        body = line[opener.end() :].removesuffix(":")
        head, tail = f"{opener[0]}(", ")" + ":" * line.endswith(":")
    elif pairs:
        start, end = max(pairs, key=lambda pair: pair[1] - pair[0])
        head, body, tail = line[: start + 1], line[start + 1 : end], line[end:]
    else:
        yield INDENT * depth + line
        return
    yield INDENT * depth + head
    for part in _parts(body, depth + 1):
        yield from folded(part, depth + 1)
    yield INDENT * depth + tail


def _structure(line: str) -> tuple[list[tuple[int, int]], list[tuple[int, str]]]:
    """The outermost bracket pairs, and the places outside them where a line may break."""
    pairs, breaks, depth, start = [], [], 0, 0
    for token in _TOKEN.finditer(line):
        if token[0] in "([{":
            start = start if depth else token.start()
            depth += 1
        elif token[0] in ")]}":
            depth -= 1
            if not depth and token.start() > start + 1:
                pairs.append((start, token.start()))
        elif not depth and token[0][0] not in "\"'":
            breaks.append((token.start(), token[0]))
    return pairs, breaks


def _parts(body: str, depth: int) -> list[str]:
    if len(body) + len(INDENT) * depth <= WIDTH:
        return [body]
    breaks = _structure(body)[1]
    comprehension = any(word == " for " for _, word in breaks)
    for words in (
        ((" for ", " if "),) if comprehension else ((", ",), (" or ",), (" and ",), (" + ",))
    ):
        cuts = [place for place, word in breaks if word in words]
        if cuts:
            pieces = [body[a:b] for a, b in zip([0, *cuts], [*cuts, len(body)], strict=True)]
            if words == (", ",):
                return [piece.removeprefix(", ").removesuffix(",") + "," for piece in pieces]
            return [piece.strip() for piece in pieces]
    return [body]
