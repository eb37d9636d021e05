"""Tokens, and the features that each stands for.

A token is one fact, such as "7 coins" or "this card in my hand". Its features are what it has in
common with other facts: "at least 5 coins", "a red card in my hand". Weights belong to features,
whose names come from the pack's ids, so they outlive a change to the rules.
"""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Iterator
from struct import Struct
from threading import Lock
from typing import Any, NamedTuple

from rulewright.runtime.layout import Entry, Ref

Features = Iterable[str]
Fact = tuple[Any, ...]  # a function that gives its features, and then that function's arguments

WIDTH = 4  # bytes. Tokens travel packed, since joining bytes is far quicker than joining lists

_STEPS = (
    *(1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 21, 25, 30, 35, 40, 50, 60, 70, 80, 90, 100),
    *(120, 150, 200, 300, 500, 1000, 2000, 5000, 10_000, 30_000, 100_000),
)
_LARGEST_EXACT = 60
_pack = Struct("=i").pack


class Tokens(dict[Fact, bytes]):
    """Numbers each fact when it first comes up."""

    def __init__(self) -> None:
        self.facts: list[Fact] = []
        self._lock = Lock()

    def __missing__(self, fact: Fact) -> bytes:
        with self._lock:
            self.facts.append(fact)
            token = self[fact] = _pack(len(self.facts) - 1)
        return token

    def features(self, start: int) -> Iterator[Features]:
        """Of each token from this number on."""
        return (describe(*arguments) for describe, *arguments in self.facts[start:])


class Lexicon(NamedTuple):
    near: Tokens  # the question, one's own things, and what is new
    far: Tokens  # the rest of the table
    options: Tokens

    @staticmethod
    def empty() -> Lexicon:
        return Lexicon(Tokens(), Tokens(), Tokens())


class Printed:
    """What is printed on a kind of thing."""

    __slots__ = ("fields", "id", "numbers", "sort")

    def __init__(self, sort: str, entry: Entry) -> None:
        self.sort, self.id, self.fields = sort, entry.id, entry.fields
        self.numbers = {name: n for name, n in entry.fields.items() if type(n) is int}

    def features(self, prefix: str) -> Iterator[str]:
        yield f"{prefix}|{self.sort} {self.id}"
        for name, value in self.fields.items():
            for one in value if isinstance(value, list) else [value]:
                if isinstance(one, Ref | int | str):
                    yield from valued(f"{prefix}|{name}", getattr(one, "attribute", one))


def plain(*names: str) -> Features:
    return names


def valued(name: str, value: Any) -> Iterator[str]:
    """A number is given as all the steps that it has reached, so near numbers look alike."""
    if type(value) is not int or abs(value) <= _LARGEST_EXACT:
        yield f"{name}={value}"
    if type(value) is int:
        sign = ">" if value > 0 else "<-"
        yield from (f"{name}{sign}{step}" for step in _STEPS if step <= abs(value))


def rounded(number: int) -> int:
    """As far as its features tell, so that large numbers share their tokens."""
    if -_LARGEST_EXACT <= number <= _LARGEST_EXACT:
        return number
    step = max(_LARGEST_EXACT + 1, _STEPS[bisect(_STEPS, abs(number)) - 1])
    return step if number > 0 else -step
