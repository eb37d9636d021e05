"""A stretch of a rule that is parsed by itself, and where its words stand in the file."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.source.nodes import Scalar, text_at
from rulewright.syntax.built_in_words import built_in_words
from rulewright.syntax.vocabulary import ATOM

Edit = tuple[int, int, str]  # the words from one number up to another, and what takes their place
MARGIN = re.compile(r"([ \t]*)([-*\u2022\u2013\u2014][ \t]+)?")  # an indent, and an option's dash


def atoms_of(text: str, start: int = 0, end: int | None = None) -> list[re.Match[str]]:
    """Words, numbers and signs, up to a comment."""
    atoms = []
    for atom in ATOM.finditer(text, start, len(text) if end is None else end):
        if atom[0] == "#":
            break
        atoms.append(atom)
    return atoms


class Sentence:
    def __init__(self, source: Scalar, atoms: Sequence[re.Match[str]]) -> None:
        self.source = source
        self.atoms = atoms
        self.words = [fold(atom[0]) or atom[0] for atom in atoms]  # a lone accent folds to nothing
        self.text = self.between(0, len(atoms))

    @classmethod
    def whole(cls, source: Scalar) -> Sentence:
        atoms = atoms_of(source.text)
        return cls(source, atoms[:-1] if len(atoms) > 1 and atoms[-1][0] == "." else atoms)

    @cached_property
    def span(self) -> Span:
        return self.span_of(0, len(self.atoms))

    @property
    def stop(self) -> str:
        """The sign that follows it."""
        return self.source.text[self.atoms[-1].end() :].lstrip()[:1]

    @cached_property
    def is_prose(self) -> bool:
        """Whether its line begins with a capital."""
        text, start = self.source.text, self.atoms[0].start() if self.atoms else 0
        line = text[text.rfind("\n", 0, start) + 1 :]
        return line[len(MARGIN.match(line)[0]) :][:1].isupper()  # type: ignore[index]

    def up_to(self, last: Sentence) -> Sentence:
        """This and a later one on its line, as one."""
        return Sentence(
            self.source, atoms_of(self.source.text, self.atoms[0].start(), last.atoms[-1].end())
        )

    def span_of(self, start: int, end: int) -> Span:
        if not self.atoms:
            return self.source.span_at(0)
        offset = self.atoms[start].start()
        return self.source.span_at(offset, self.atoms[end - 1].end() - offset)

    def between(self, start: int, end: int) -> str:
        if start >= end:
            return ""
        return self.source.text[self.atoms[start].start() : self.atoms[end - 1].end()]

    def from_word(self, start: int) -> str:
        """The folded text of the rule, from after the word before this one to the rule's end."""
        offset = self.atoms[start - 1].end() if start else self.atoms[0].start()
        return fold(self.source.text[offset:])

    def edited(self, edits: Sequence[Edit]) -> str:
        """The text with other words in places. The rest keeps its own spelling and spacing."""
        pieces, done = [], 0
        for start, end, words in sorted(edits, key=lambda edit: edit[:2]):
            pieces += [self.between(done, start), words]
            done = max(done, end)
        pieces.append(self.between(done, len(self.atoms)))
        is_led = len(pieces) > 2 and not pieces[0] and pieces[1].strip("(")
        first = pieces[2].partition(" ")[0].lower() if is_led else ""
        if first in built_in_words().words or first in ("player", "players"):
            pieces[2] = pieces[2][0].lower() + pieces[2][1:]  # it no longer begins the sentence
        text = " ".join(filter(None, pieces))
        text = _LOOSE_SIGN.sub(lambda found: found[1] or "", text.replace("\n", " "))
        return text[:1].upper() + text[1:] if self.text[:1].isupper() else text

    def line(self) -> tuple[Span, Callable[[str], str]]:
        """The line that it stands in, and that line with other words in its place."""
        text, start, end = self.source.text, self.atoms[0].start(), self.atoms[-1].end()
        first = text.rfind("\n", 0, start) + 1
        first += len(MARGIN.match(text, first)[0])  # type: ignore[index]
        rest = atoms_of(text, end, (text + "\n").index("\n", end))
        last = rest[-1].end() if rest else end
        span = self.source.span_at(first, last - first)
        return span, lambda words: text[first:start] + words + text[end:last]

    def reworded(self, text: str) -> Sentence:
        """Other words in the same place."""
        return Sentence.whole(text_at(text, self.span))


_LOOSE_SIGN = re.compile(r'(["\u201c][^"\u201d]*["\u201d])|(?<=\() | (?=[),:]|[\'\u2019]s\b)')
