"""Help in the box for a rule: which words are what, and what could be typed next."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from typing import NamedTuple

from rulewright.diagnostics import Span
from rulewright.english import fold, gerund, third_person
from rulewright.limits import WORDS_IN_A_LINE
from rulewright.source.nodes import text_at
from rulewright.syntax.built_in_words import NUMBERS, built_in_words
from rulewright.syntax.parser import Goal
from rulewright.syntax.readings import Search
from rulewright.syntax.sentence import Sentence, atoms_of
from rulewright.syntax.tags import LOCAL, Words, lattice, tags_of
from rulewright.syntax.vocabulary import ATOM, Meaning, Vocabulary

_MOST_COMPLETIONS = 40
_LONGEST_NAME = 4  # in words, of one that is half typed
_NEWEST_LAYER = 10**6  # so that the words of every variant count
_GIVEN_NAME = re.compile(
    r"\b(?:as|let) +(?:(?:the|an?) +)?([^\W\d][\w -]*?)"
    r"(?= +(?:be|where|if|unless|to|at)\b| *[,:#\n])",
    re.IGNORECASE,
)
_LEADING = re.compile(r"[ \t]*(-[ \t]+)?")
_ABOUT = {"keyword": "", "built-in": "", "general": "", "sort": "", "local": "name"}
_COMMONEST = ("gain", "pay", "each", "draw", "if", "you", "choose")  # to begin a sentence with
_FIRST = ("local", "resource", "sort", "phrase", "kind")


class Mark(NamedTuple):
    start: int
    end: int
    style: str


class Completion(NamedTuple):
    start: int  # it replaces the text from here to the caret
    text: str
    about: str


class Assistant:
    """`names` are those that the rule starts with: its parameters, or its card's values."""

    def __init__(self, text: str, vocabulary: Vocabulary, names: Iterable[str]) -> None:
        self._text = text
        self._vocabulary = vocabulary
        self._names = Vocabulary()
        for name in (*names, *_GIVEN_NAME.findall(text + "\n")):
            self._names.add(name, LOCAL)
        self._known = (self._names, vocabulary, built_in_words())

    def marks(self) -> Iterator[Mark]:
        for line in re.finditer(".+", self._text):
            atoms = list(ATOM.finditer(self._text, line.start(), line.end()))
            words = [fold(atom[0]) for atom in atoms]
            index = 0
            while index < len(atoms):
                if words[index] == "#":
                    yield Mark(atoms[index].start(), line.end(), "comment")
                    break
                end, style = self._reading(words, index)
                if style:
                    yield Mark(atoms[index].start(), atoms[end - 1].end(), style)
                index = end

    def completions(self, caret: int, is_formula: bool) -> list[Completion]:
        """What the grammar allows at the caret, of all that begins as the last words typed do."""
        line = 0 if is_formula else self._text.rfind("\n", 0, caret) + 1
        leading = _LEADING.match(self._text, line, caret)
        start = leading.end() if leading else line
        atoms = list(ATOM.finditer(self._text, start, caret))
        if any(atom[0] == "#" for atom in atoms):
            return []
        starts = [atom.start() for atom in atoms[-_LONGEST_NAME:]]
        if not atoms or atoms[-1].end() < caret:
            starts.append(caret)
        goal: Goal = "formula" if is_formula else "sentence"
        found = [one for at in starts for one in self._beginning_at(start, at, caret, goal)]
        return found[:_MOST_COMPLETIONS]

    def _reading(self, words: Sequence[str], index: int) -> tuple[int, str]:
        word = words[index]
        if re.fullmatch(r"[-/0-9]*[0-9]", word) or word in NUMBERS:
            return index + 1, "number"
        if len(word) > 1 and word[0] in '"\u201c':
            return index + 1, "quote"
        matches = [match for known in self._known for match in known.matches(words, index)]
        if not matches:
            return index + 1, ""
        end, meanings = max(matches, key=lambda match: match[0])
        if any(meaning.category == "keyword" for meaning in meanings):
            return end, "keyword"
        if any(_is_a_verb(meaning) for meaning in meanings):
            return end, "verb"
        return end, "keyword" if meanings[0].category == "built-in" else "name"

    def _beginning_at(self, line: int, start: int, caret: int, goal: Goal) -> list[Completion]:
        written = self._text[start:caret]
        typed = fold(written) + " " * written.endswith(" ")
        spellings = [
            (spelling, meanings)
            for known in self._known
            for spelling, meanings in known.words.items()
            if fold(spelling).startswith(typed)
        ]
        if not spellings:
            return []
        atoms = atoms_of(self._text, line, start)[-WORDS_IN_A_LINE:]
        stops = (number for number, atom in enumerate(atoms, 1) if atom[0] in ".;:")
        before = Sentence(text_at(self._text, Span("", 1, 1)), atoms[max(stops, default=0) :])
        words = Words(self._vocabulary, self._names.words, _NEWEST_LAYER)
        search = Search(lattice(before, words), goal)
        expected = search.expected() if search.reached == len(before.words) else set()
        fitting, offered = [], set()
        for spelling, meanings in sorted(spellings, key=_is_further):
            meaning = next((one for one in meanings if expected & {*tags_of(one)}), None)
            if not meaning or not _is_worth_offering(spelling, meaning, before.words):
                continue
            sense = (meaning.category, meaning.name, meaning.sort, meaning.plural, meaning.form)
            is_further = _is_further((spelling, (meaning,)))
            is_begun = bool(typed[-1:].strip())
            if not is_further or fold(spelling) == typed or (is_begun and sense not in offered):
                offered.add(sense)
                usual = _rank(spelling, meaning, before.words)
                rank = (fold(spelling) != typed, is_further, *usual)
                fitting.append((rank, Completion(start, spelling, _about(meaning))))
        return [completion for _, completion in sorted(fitting, key=itemgetter(0))]


def _is_a_verb(meaning: Meaning) -> bool:
    return "VERB" in tags_of(meaning)


def _is_further(entry: tuple[str, Sequence[Meaning]]) -> bool:
    """`earn` for `gain`, or `VP` for `point`. One is offered only once it has been begun."""
    spelling, meanings = entry
    return all(
        one.is_alias
        or (one.category == "built-in" and not one.plural and spelling not in _forms(one.name))
        for one in meanings
    )


def _forms(name: str) -> tuple[str, ...]:
    return name, third_person(name), gerund(name)


def _rank(spelling: str, meaning: Meaning, before: Sequence[str]) -> tuple[bool, ...]:
    """The likeliest first: actions and things to count, well inflected, and the pack's own."""
    is_own = meaning.category in _FIRST
    is_commonest = not before and spelling in _COMMONEST
    is_usual = is_own or _is_a_verb(meaning)
    return (
        not is_commonest,
        not is_usual,
        meaning.category == "card",
        not _in_step(spelling, meaning, before),
        not is_own,
    )


def _is_worth_offering(spelling: str, meaning: Meaning, before: Sequence[str]) -> bool:
    """Each word has several spellings, and most of them would only crowd the list."""
    if meaning.category == "card":
        return spelling == meaning.name
    if _is_a_verb(meaning) and spelling.split()[0].endswith("ing"):
        return "instead" in before or gerund(meaning.name).split()[0] != spelling.split()[0]
    return sum(letter.isalpha() for letter in spelling) > 1 and not spelling.endswith(":")


def _in_step(spelling: str, meaning: Meaning, before: Sequence[str]) -> bool:
    """Whether its ending agrees with the words before it."""
    if _is_a_verb(meaning):
        is_third = spelling.split()[0] == third_person(meaning.name).split()[0]
        return is_third == (
            bool(before) and before[-1] not in ("you", "they", "may", "then", "not")
        )
    is_one = bool(before) and before[-1] in ("1", "a", "an", "one", "each", "per")
    return meaning.plural != is_one


def _about(meaning: Meaning) -> str:
    if _is_a_verb(meaning) and meaning.category == "built-in":
        return "action"
    return _ABOUT.get(meaning.category, meaning.sort or meaning.category)
