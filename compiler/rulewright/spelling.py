"""Which known name a slip of the hand was meant to be. A wrong guess is worse than none."""

from __future__ import annotations

import re
import unicodedata
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

_ALIKE = "qwertyuiop asdfghjkl zxcvbnm szckq iy mn"  # neighbours on a keyboard, and in sound
_VOWELS = "aeiou"
_LETTERS_FOR_EACH_SLIP = 8  # beyond the first
_MOST_SLIPS = 2
_LONGEST = 200
_NEIGHBOURS = 8

_Names = list[tuple[str, str]]  # each as it is compared, and as it is written


class Speller:
    """Some names, indexed once, so that many mistakes do not each search all of them."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = sorted(names)
        self._found: dict[str, str | None] = {}
        self._from_both_ends: dict[tuple[str, int], tuple[_Names, _Names]] = {}

    def nearest(self, word: str) -> str | None:
        if word not in self._found:
            bare = _bare(word)
            close = min(self._close(bare), default=None) if 0 < len(bare) <= _LONGEST else None
            self._found[word] = close[-1] if close else self._by_outline.get(_outline(bare))
        return self._found[word]

    def _close(self, word: str) -> Iterator[tuple[int, bool, str]]:
        letters = set(word)
        for length in range(len(word) - _MOST_SLIPS, len(word) + _MOST_SLIPS + 1):
            allowed = min(_MOST_SLIPS, 1 + min(length, len(word)) // _LETTERS_FOR_EACH_SLIP)
            for initial in set(word[:2]):
                for bare, name in self._worth_comparing(word, (initial, length)):
                    if len(letters.symmetric_difference(bare)) > 2 * allowed:
                        continue
                    if (slips := _slips(word, bare, allowed)) <= allowed:
                        yield slips, sorted(bare) != sorted(word), name  # a swap is the likeliest

    def _worth_comparing(self, word: str, shape: tuple[str, int]) -> _Names:
        """Of very many, those that begin or end most like the word: a slip spoils only one end."""
        names = self._by_shape.get(shape, [])
        if len(names) <= 4 * _NEIGHBOURS:
            return names
        if shape not in self._from_both_ends:
            backwards = sorted(names, key=lambda pair: pair[0][::-1])
            self._from_both_ends[shape] = (sorted(names), backwards)
        forwards, backwards = self._from_both_ends[shape]
        places = (
            (forwards, bisect(forwards, word, key=lambda pair: pair[0])),
            (backwards, bisect(backwards, word[::-1], key=lambda pair: pair[0][::-1])),
        )
        near = (pairs[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS] for pairs, at in places)
        return [pair for pairs in near for pair in pairs]

    @cached_property
    def _by_shape(self) -> dict[tuple[str, int], _Names]:
        """By length and first letter, and in a long name by second letter too."""
        shapes = defaultdict(list)
        for name in self.names:
            bare = _bare(name)
            for initial in set(bare[: 2 if len(bare) > 5 else 1]):
                shapes[initial, len(bare)].append((bare, name))
        return shapes

    @cached_property
    def _by_outline(self) -> dict[str, str]:
        return {_outline(_bare(name)): name for name in reversed(self.names)}


def _outline(name: str) -> str:
    """Without what is easily forgotten: the end of `levy-a` or `mine.yaml`, or a small word."""
    return re.sub(r"[- ][a-z]$|\.[a-z]+$| [a-z]{1,3}(?= )", "", name)


def _bare(name: str) -> str:
    text = name.casefold()
    if not text.isascii():
        parts = unicodedata.normalize("NFKD", text)
        text = "".join(part for part in parts if not unicodedata.combining(part))
    return text[:-3] + "ys" if text.endswith("ies") and len(text) > 4 else text


def _slips(word: str, name: str, most: int) -> int:
    """Letters swapped, added, dropped or mistyped. More than `most` if there are more."""
    shortest = min(len(word), len(name))

    def count(a: int, b: int, left: int) -> int:
        while a < len(word) and b < len(name) and word[a] == name[b]:
            a, b = a + 1, b + 1
        if a == len(word) and b == len(name):
            return 0
        if not left:
            return 1
        ours, theirs = word[a : a + 2], name[b : b + 2]
        steps = [(2, 2)] if len(ours) == 2 and ours == theirs[::-1] else []
        # Short words that begin differently, or differ by just any letter, are different words.
        if shortest > 5 or (a and shortest > 1):
            steps += [(1, 0), (0, 1)]
            if ours and theirs and _is_mistyped(ours[0], theirs[0], shortest):
                steps.append((1, 1))
        return 1 + min((count(a + i, b + j, left - 1) for i, j in steps), default=left)

    return count(0, 0, most)


def _is_mistyped(typed: str, meant: str, length: int) -> bool:
    if length > 5 or (length == 5 and typed in _VOWELS and meant in _VOWELS):
        return True
    return length > 3 and (typed + meant in _ALIKE or meant + typed in _ALIKE)
