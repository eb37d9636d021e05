"""Words by their spellings, kept so that every name which begins at one place is found at once."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.english import ARTICLES, fold, gerund, third_person
from rulewright.spelling import Speller

ATOM = re.compile(
    r"""["\u201c][^"\u201c\u201d]*["\u201d]  # a text
      | -?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![\w-])  # 1,000
      | -?[0-9]+(?:\.0+|(?:/-?[0-9]+)*)(?![\w-])  # 3, 3.0 or 12/8/4
      | \w+(?:-\w+)*(?:['\u2019](?!s\b)\w+)*
      | ['\u2019]s\b
      | \S""",
    re.VERBOSE,
)
SILENCE = "~"


class Meaning(NamedTuple):
    category: str  # keyword, built-in, resource, sort, card, phrase, term ...
    name: str
    sort: str = ""  # of a card, row or kind; the field, of a choice
    plural: bool = False
    layer: int = 0  # 0 for the language and the pack; higher for what variants declare
    declared: Span | None = None  # where, if a variant does
    tag: str = ""  # of a built-in word. A pack's word has those of its category
    form: str = ""  # of a verb, unless it is the plain one: third, gerund, past
    links: tuple[str, ...] = ()  # which of `on`, `in`, `of` and `with` a verb can take
    last_resort: bool = False
    gives_way: bool = False  # to a pack's phrase with this spelling, even where that does not fit
    is_alias: bool = False  # a further spelling, which lists of words leave out


class _Branch(dict[str, "_Branch"]):
    meanings: tuple[Meaning, ...] = ()


class Vocabulary:
    def __init__(self) -> None:
        self._root = _Branch()
        self.words: dict[str, tuple[Meaning, ...]] = {}  # by spelling
        self._by_word: tuple[dict[str, list[str]], Speller] | None = None  # made for a mistake

    def add(self, name: str, meaning: Meaning) -> None:
        self._add(name, _paths(name), meaning)

    def add_as_spelt(self, spelling: str, meaning: Meaning) -> None:
        """For words that are already folded and spaced, and whose articles matter."""
        self._add(spelling, [spelling.split()] if spelling != SILENCE else [], meaning)

    def add_noun(self, singular: str, plural: str, meaning: Meaning) -> None:
        if fold(singular) != fold(plural):
            self.add(singular, meaning)
        self.add(plural, meaning._replace(plural=True))

    def add_verb(self, verb: str, meaning: Meaning) -> None:
        self.add(verb, meaning)
        self.add(third_person(verb), meaning._replace(form="third"))
        self.add(gerund(verb), meaning._replace(form="gerund"))

    def _add(
        self, spelling: str, paths: Iterator[list[str]] | list[list[str]], meaning: Meaning
    ) -> None:
        known = self.words.get(spelling, ())
        if meaning in known:
            return
        self.words[spelling], self._by_word = (*known, meaning), None
        for path in paths:
            branch = self._root
            for word in path:
                branch = branch.setdefault(word, _Branch())
            if meaning not in branch.meanings:
                branch.meanings += (meaning,)

    def matches(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Sequence[Meaning]]]:
        """The end and the meanings of each name that begins at `start`, shortest first."""
        branches = [self._root]
        for end in range(start, len(words)):
            ways = (words[end], _ANY_ARTICLE) if words[end] in ARTICLES else (words[end],)
            branches = [branch[way] for branch in branches for way in ways if way in branch]
            if not branches:
                return
            if meanings := sum((branch.meanings for branch in branches), ()):
                yield end + 1, meanings

    def with_a_word_like(self, word: str) -> tuple[str, list[str]]:
        """The word itself if a name has it, or else one that it may be a slip for; and
        those names.
        """
        if self._by_word is None:
            names = defaultdict(list)
            for name in self.words:
                for part in fold(name).split():
                    names[part].append(name)
            self._by_word = dict(names), Speller(names)
        by_word, speller = self._by_word
        meant = word if word in by_word else speller.nearest(word) or ""
        return meant, by_word.get(meant, [])

    def meanings(self, name: str) -> Sequence[Meaning]:
        words = split(name)
        return dict(self.matches(words, 0)).get(len(words), ())


def split(name: str) -> list[str]:
    """The folded words of a name, without a leading article."""
    words = ATOM.findall(fold(name))
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def key(name: str) -> str:
    return " ".join(split(name))


_ANY_ARTICLE = "a|an|the"


def _paths(name: str) -> Iterator[list[str]]:
    """An article inside a name may be any article, or none. One at its end is part of it."""
    words = split(name)
    if not words or words[0] in ARTICLES:
        return
    articles = ARTICLES - {"a"} if " A " in name and not name.istitle() else ARTICLES  # track A
    inner = [index for index, word in enumerate(words[:-1]) if word in articles][:3]
    for choice in product((_ANY_ARTICLE, ""), repeat=len(inner)):
        variant = dict(zip(inner, choice, strict=True))
        yield [word for word in (variant.get(i, word) for i, word in enumerate(words)) if word]
