"""Steps through the LALR tables of grammar.lark, and tells what they accept at each point.

Lark takes longer to make the tables than a whole pack takes to check, so they are stored.
"""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from rulewright.language.builder import Builder

GRAMMAR = Path(__file__).with_name("grammar.lark")
STORED = GRAMMAR.with_name("tables.json")

_BUILDER = Builder()


class _Reduction(NamedTuple):
    origin: str
    length: int
    children: list[int | None]  # which of its symbols the builder gets; None for an absent [part]
    method: str  # of the builder
    passes_one_on: bool  # a ?rule, which is its child when it has only one


class _Tables(NamedTuple):
    goals: dict[str, list[int]]  # the first state and the last
    rules: list[_Reduction]
    rows: list[dict[str, int]]  # by state and symbol: the next state, or ~ the rule to reduce by


class _Repeats(list[Any]):
    """What a `*`, a `+` or a _rule matched: its parent takes these as its own children."""


@cache
def _tables() -> _Tables:
    grammar = GRAMMAR.read_text(encoding="utf-8")
    try:
        stored = json.loads(STORED.read_bytes())
    except (OSError, ValueError):
        stored = {}
    if stored.get("grammar") != grammar:
        from rulewright.language.generation import generate

        stored = generate(grammar)
    return _Tables(stored["goals"], [_Reduction(*rule) for rule in stored["rules"]], stored["rows"])


class Parse:
    """One line being parsed."""

    def __init__(self, start: str) -> None:
        goals, self._rules, self._rows = _tables()
        first, self._last = goals[start]
        self._states = [first]
        self._values: list[Any] = []

    def accepts(self, token: str) -> bool:
        # An LALR row also lists tokens that fail after a reduction, so follow the reductions.
        rows, states = self._rows, self._states[:]
        while (step := rows[states[-1]].get(token)) is not None:
            if step >= 0:
                return True
            rule = self._rules[~step]
            del states[len(states) - rule.length :]
            states.append(rows[states[-1]][rule.origin])
            if token == "$END" and states[-1] == self._last:
                return True
        return False

    def expected(self) -> list[str]:
        row = self._rows[self._states[-1]]
        return sorted(token for token in row if token.isupper() and self.accepts(token))

    def feed(self, token: str, value: Any) -> None:
        while (step := self._rows[self._states[-1]][token]) < 0:
            self._reduce(self._rules[~step])
        self._states.append(step)
        self._values.append(value)

    def finish(self) -> Any:
        while self._states[-1] != self._last:
            self._reduce(self._rules[~self._rows[self._states[-1]]["$END"]])
        return self._values[-1]

    def _reduce(self, rule: _Reduction) -> None:
        only_climbs = rule.passes_one_on and rule.length == 1 and rule.children == [0]
        if only_climbs and type(self._values[-1]) is not _Repeats:  # most steps, so it pays
            self._states[-1] = self._rows[self._states[-2]][rule.origin]
            return
        base = len(self._values) - rule.length
        children = _Repeats()
        for index in rule.children:
            child = None if index is None else self._values[base + index]
            if type(child) is _Repeats:
                children += child
            else:
                children.append(child)
        if rule.passes_one_on and len(children) == 1:
            value = children[0]
        elif rule.origin.startswith("_"):
            value = children
        else:
            value = getattr(_BUILDER, rule.method)(*children)
        self._values[base:] = [value]
        del self._states[base + 1 :]
        self._states.append(self._rows[self._states[-1]][rule.origin])
