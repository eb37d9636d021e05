"""Finished text, cut into the sentences and labels that are translated one at a time."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise

from rulewright.backends.wording import Run
from rulewright.translation.patterns import SIGN

Runs = tuple[Run, ...]

_ABBREVIATIONS = "".join(
    rf"(?<!\b{word}\.)" for word in (r"e\.g", r"i\.e", "vs", "Dr", "Mr", "Mrs", "Ms", "No", "St")
)
_SENTENCE_END = rf"(?:(?<=[.!?]){_ABBREVIATIONS}|(?<=[.!?][\"\u201d)]))"
_BETWEEN_SENTENCES = rf"{_SENTENCE_END} +(?=[^a-z ])|\s*[\n\u00b7]\s*|^\s+|\s+$"
_GAPS = re.compile(_BETWEEN_SENTENCES)
_GAPS_IN_A_HEADING = re.compile(rf":\s*$|{_BETWEEN_SENTENCES}")
_COMMAS = re.compile(r", |\.$")
_JOINS_A_LIST = re.compile(r"[\s,;()]+|\d+\u00d7 ")
_IS_PROSE = re.compile(r"[.!?:](?:\s|$)")
_WORDLESS = re.compile(r"[\W\d_]*[A-Z]{0,3}[\W\d_]*")  # `3+`, `II`, and a line to write on


def pieces(runs: Sequence[Run], is_a_list: bool = False) -> Iterator[Runs]:
    """All of it, in order. No piece changes its emphasis, so none needs markup for that.

    A field's value `is_a_list`, whose members come apart too.
    """
    runs = [run if run.text else replace(run, text=SIGN) for run in runs if run.text or run.icon]
    for (is_strong, _), alike in groupby(runs, lambda run: (run.strong, run.italic)):
        stretch = tuple(alike)
        gaps = _GAPS_IN_A_HEADING if is_strong else _GAPS
        if is_a_list and not _IS_PROSE.search(words_of(stretch)):
            for _, member in groupby(stretch, lambda run: bool(_JOINS_A_LIST.fullmatch(run.text))):
                yield from _cut(tuple(member), gaps)
        else:
            yield from _cut(stretch, gaps)


def at_commas(piece: Runs) -> Iterator[Runs]:
    return _cut(piece, _COMMAS)


def has_words(piece: Runs) -> bool:
    return not _WORDLESS.fullmatch(words_of(piece))


def words_of(runs: Sequence[Run]) -> str:
    return "".join(run.text for run in runs)


def _cut(runs: Runs, gaps: re.Pattern[str]) -> Iterator[Runs]:
    text = words_of(runs)
    starts = list(accumulate((len(run.text) for run in runs), initial=0))
    cuts = sorted({0, len(text), *(at for gap in gaps.finditer(text) for at in gap.span())})
    for start, end in pairwise(cuts):
        within = range(bisect_right(starts, start) - 1, bisect_right(starts, end - 1))
        yield tuple(
            replace(
                runs[n],
                text=text[max(start, starts[n]) : min(end, starts[n + 1])],
                icon=runs[n].icon * (starts[n] >= start),
            )
            for n in within
        )
