"""Every word that a pack's rules may use, found by longest match."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.english import ARTICLES, fold, gerund, third_person
from rulewright.language import keywords

ATOM = re.compile(
    r"""["\u201c][^"\u201c\u201d]*["\u201d]  # a text
      | -?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?![\w-])  # 1,000
      | -?[0-9]+(?:\.0+|(?:/-?[0-9]+)*)(?![\w-])  # 3, 3.0 or 12/8/4
      | \w+(?:-\w+)*(?:['\u2019](?!s\b)\w+)*
      | ['\u2019]s\b
      | \S""",
    re.VERBOSE,
)


class Meaning(NamedTuple):
    token: str  # WORD, VERB, or a keyword's token
    category: str  # keyword, built-in, resource, sort, card, phrase, term ...
    name: str
    sort: str = ""  # of a card, row or kind; the field, of a choice
    plural: bool = False
    layer: int = 0  # 0 for the language and the pack; higher for what variants declare
    declared: Span | None = None  # where, if a variant does


class _Branch(dict[str, "_Branch"]):
    meanings: tuple[Meaning, ...] = ()


class Vocabulary:
    def __init__(self) -> None:
        self._root = _Branch()
        self.words: dict[str, tuple[Meaning, ...]] = {}  # by spelling

    @classmethod
    def of_the_language(cls) -> Vocabulary:
        vocabulary = cls()
        for token, table in keywords.KEYWORDS.items():
            for spelling, name in keywords.spellings(table):
                vocabulary.add(spelling, Meaning(token, "keyword", name))
        for spelling, name in keywords.spellings(keywords.NOUNS):
            vocabulary.add(spelling, Meaning("WORD", "built-in", name))
        for verb, _ in keywords.spellings(keywords.VERBS):
            vocabulary.add_verb(verb, Meaning("VERB", "built-in", verb))
        return vocabulary

    def add(self, spelling: str, meaning: Meaning) -> None:
        known = self.words.get(spelling, ())
        if meaning in known:
            return
        self.words[spelling] = (*known, meaning)
        for path in _paths(spelling):
            branch = self._root
            for word in path:
                branch = branch.setdefault(word, _Branch())
            if meaning not in branch.meanings:
                branch.meanings += (meaning,)

    def add_noun(self, singular: str, plural: str, meaning: Meaning) -> None:
        if fold(singular) != fold(plural):
            self.add(singular, meaning)
        self.add(plural, meaning._replace(plural=True))

    def add_verb(self, verb: str, meaning: Meaning) -> None:
        for form in (verb, third_person(verb), gerund(verb)):
            self.add(form, meaning)

    def matches(self, words: Sequence[str], start: int) -> Iterator[tuple[int, Sequence[Meaning]]]:
        """The end and the meanings of each name that begins at `start`, shortest first."""
        branch = self._root
        for end in range(start, len(words)):
            word = words[end]
            if word not in branch:
                if word not in ARTICLES or "the" not in branch:
                    return
                word = "the"
            branch = branch[word]
            if branch.meanings:
                yield end + 1, branch.meanings

    def meanings(self, name: str) -> Sequence[Meaning]:
        words = split(name)
        return dict(self.matches(words, 0)).get(len(words), ())


def split(name: str) -> list[str]:
    """The folded words of a name, without a leading article."""
    words = ATOM.findall(fold(name))
    return words[1:] if len(words) > 1 and words[0] in ARTICLES else words


def key(name: str) -> str:
    return " ".join(split(name))


def _paths(name: str) -> Iterator[list[str]]:
    """An article inside a name may be any article, or none. One at its end is part of it."""
    words = split(name)
    if not words or words[0] in ARTICLES:
        return
    inner = [index for index, word in enumerate(words[:-1]) if word in ARTICLES][:3]
    for choice in product(("the", ""), repeat=len(inner)):
        variant = dict(zip(inner, choice, strict=True))
        yield [word for word in (variant.get(i, word) for i, word in enumerate(words)) if word]
