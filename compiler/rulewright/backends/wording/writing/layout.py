"""Passages set as paragraphs and lists, or as one line."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.wording.text import Line, Text
from rulewright.backends.wording.writing.marks import capital, runs, unmarked
from rulewright.backends.wording.writing.sentences import Passage, Sentence


def lines(passage: Passage) -> Text:
    return tuple(Line(runs(text), depth, bullet) for text, depth, bullet in _lay_out(passage, 0))


def _lay_out(passage: Passage, depth: int) -> Iterator[tuple[str, int, bool]]:
    for paragraph in _paragraphs(passage):
        said = (capital(s.spoken()) + (":" if s.body or s.options else ".") for s in paragraph)
        yield " ".join(said), depth, False
        yield from _lay_out(paragraph[-1].body, depth + 1)
        for option in paragraph[-1].options:
            for number, (text, inner, bullet) in enumerate(_lay_out(option, depth + 1)):
                yield (text, depth, True) if number == 0 else (text, inner, bullet)


def _paragraphs(passage: Passage) -> list[Passage]:
    found: list[Passage] = []
    closed = False
    for sentence in passage:
        headed = not found or found[-1][-1].body or found[-1][-1].options
        if headed or (not sentence.bond and (closed or sentence.opens)):
            found.append([])
        found[-1].append(sentence)
        closed = sentence.closes or (closed and bool(sentence.bond))
    return found


def one_line(passage: Passage) -> str:
    """A passage without its layout or its last full stop."""
    return unmarked(" ".join(capital(_inline(sentence)) + "." for sentence in passage))[:-1]


def _inline(sentence: Sentence) -> str:
    if sentence.options:
        choices = (", then ".join(map(_inline, option)) for option in sentence.options)
        return f"{sentence.spoken()}: {'; or '.join(choices)}"
    if sentence.body:
        return f"{sentence.spoken()}: {'; '.join(map(_inline, sentence.body))}"
    return sentence.spoken()
