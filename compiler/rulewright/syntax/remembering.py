"""The readings of a sentence, kept from one compilation to the next.

They depend on the pack only through the names that were looked up, so they hold as long as those
look-ups give the same. After an edit to a term, the editor checks each card without parsing it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulewright.syntax.parser import Goal
from rulewright.syntax.readings import Reading, Search
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tags import Words, lattice
from rulewright.syntax.vocabulary import Meaning, Vocabulary

_MOST_KEPT = 5000  # sentences

_Match = tuple[int, Sequence[Meaning]]


class _Lookup(NamedTuple):
    words: Sequence[str]
    start: int
    found: list[_Match]


class _Watched(Vocabulary):
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.lookups: list[_Lookup] = []

    def matches(self, words: Sequence[str], start: int) -> Iterator[_Match]:
        self.lookups.append(_Lookup(words, start, [*self._vocabulary.matches(words, start)]))
        return iter(self.lookups[-1].found)


@lru_cache(maxsize=_MOST_KEPT)
def _kept(*_question: object) -> list[tuple[list[_Lookup], list[Reading]]]:
    """Room for the last answer."""
    return []


def readings(sentence: Sentence, goal: Goal, words: Words) -> list[Reading]:
    kept = _kept(sentence.text, goal, tuple(words.names), words.layer, words.likely)
    for lookups, found in kept:
        if all([*words.vocabulary.matches(one.words, one.start)] == one.found for one in lookups):
            return found
    watched = _Watched(words.vocabulary)
    found = Search(lattice(sentence, words._replace(vocabulary=watched)), goal).readings()
    kept[:] = [(watched.lookups, found)]
    return found
