"""Splits a long function along its rule's own parts: options, their tests, cases and loops."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from rulewright.backends.python.text import folded

Line = tuple[int, str]  # its depth, and its code

_LONG = 45  # lines of a body, once folded
_WORTH_A_NAME = 7
_MOST = 0.8  # a larger share of its function would only move the trouble


@dataclass(frozen=True)
class Part:
    """Some lines that could be a function: they leave by their end, and change no outer name."""

    name: str
    start: int
    end: int
    reads: Mapping[str, str]  # the outer names, with their types
    asks: bool
    test: str = ""  # if it is only the test of an `if`


@dataclass(frozen=True)
class Split:
    lines: Sequence[Line]
    parts: Sequence[Part]
    new_name: Callable[[Part], str]

    def body(self, start: int, end: int, taken: list[tuple[str, str, list[Line]]]) -> list[Line]:
        """Adds to `taken` the name, header and body of each function that it takes out."""
        body: list[Line] = []
        for part in self._chosen(start, end):
            name, depth = self.new_name(part), self.lines[part.start][0]
            typed = (f"{one}: {shape}" for one, shape in part.reads.items())
            signature = f"def {name}({', '.join(('table: Table', *typed))})"
            call = f"{name}({', '.join(('table', *part.reads))})"
            if part.test:
                inner, result, line = [(0, f"return {part.test}")], "bool", f"if {call}:"
            else:
                inner = [(d - depth, code) for d, code in self.body(part.start, part.end, taken)]
                result, line = (
                    ("Asking[None]", f"yield from {call}") if part.asks else ("None", call)
                )
            taken.append((name, f"{signature} -> {result}:", inner))
            body += [*self.lines[start : part.start], (depth, line)]
            start = part.end
        return [*body, *self.lines[start:end]]

    def _chosen(self, start: int, end: int) -> Iterator[Part]:
        """The outermost that are worth it, in order."""
        if not self.parts or (whole := self._length(start, end)) <= _LONG:
            return
        for part in sorted(self.parts, key=lambda one: (one.start, -one.end)):
            is_within = start <= part.start and part.end <= end
            if is_within and _WORTH_A_NAME <= self._length(part.start, part.end) <= whole * _MOST:
                start = part.end
                yield part

    def _length(self, start: int, end: int) -> int:
        return sum(1 for depth, code in self.lines[start:end] for _ in folded(code, depth + 1))
