"""The idioms of idioms.txt: by their spellings, or as patterns if they have blanks."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import filterfalse, product
from pathlib import Path

from rulewright.syntax.built_in_words import NUMBERS, built_in_words, spelt_out
from rulewright.syntax.vocabulary import Meaning, Vocabulary

TABLE = Path(__file__).with_suffix(".txt")
_BLANK = re.compile(r"\{(\w+)\}")
_EDGE = "^"  # of the sentence
_PEOPLE = ("opponents", "rivals", "neighbours", "neighbors")  # which are no {asset}
_MOST_WORDS = {"number": 1, "figure": 1, "word": 1, "things": 7, "rest": 12}  # others: 3


def _lines(with_blanks: bool) -> Iterator[tuple[str, str]]:
    for line in TABLE.read_text(encoding="utf-8").splitlines():
        spellings, _, plainer = line.partition("#")[0].rpartition(" =")
        if spellings and (not with_blanks or _is_a_pattern(spellings)):
            found = (one for one in spelt_out(spellings) if _is_a_pattern(one) == with_blanks)
            yield from ((spelling, plainer.strip()) for spelling in found)


def _is_a_pattern(spelling: str) -> bool:
    return "{" in spelling or _EDGE in spelling


@cache
def idioms() -> Vocabulary:
    words = Vocabulary()
    for spelling, plainer in _lines(with_blanks=False):
        meaning = Meaning("idiom", plainer, last_resort=spelling.endswith("?"))
        words.add_as_spelt(spelling.rstrip("?"), meaning)
    return words


@cache
def _patterns() -> list[tuple[list[str], set[str], str]]:
    split = ((spelling.split(), plainer) for spelling, plainer in _lines(with_blanks=True))
    return [(parts, set(filterfalse(_is_a_pattern, parts)), plainer) for parts, plainer in split]


def with_blanks(words: Sequence[str]) -> Iterator[tuple[int, int, Meaning]]:
    """Where each begins and ends, and what it stands for. All are last resorts."""
    said = set(words)
    fitting = (one for one in _patterns() if one[1] <= said)
    for (parts, _, plainer), start in product(fitting, range(len(words))):
        for end, blanks in _filled(parts, words, start):
            text = _BLANK.sub(lambda blank, known=blanks: known.get(blank[1], ""), plainer)  # type: ignore[misc]
            yield start, end, Meaning("idiom", " ".join(text.split()), last_resort=True)


def _filled(
    parts: Sequence[str], words: Sequence[str], at: int
) -> Iterator[tuple[int, dict[str, str]]]:
    if not parts:
        yield at, {}
    elif parts[0] == _EDGE:
        if at in (0, len(words)):
            yield from _filled(parts[1:], words, at)
    elif not (blank := _BLANK.fullmatch(parts[0])):
        if words[at : at + 1] == [parts[0]]:
            yield from _filled(parts[1:], words, at + 1)
    else:
        name = blank[1]
        for end in range(at + 1, min(at + _MOST_WORDS.get(name, 3), len(words)) + 1):
            last = words[end - 1]
            is_a_number = last.isdigit() or last in NUMBERS
            fits = name in ("things", "rest") or is_a_number == (name in ("number", "figure"))
            if name == "name" and end > at + 1:  # which ends before a verb
                fits &= all(one.form != "third" for one in built_in_words().meanings(last))
            if name == "asset":
                fits &= last not in _PEOPLE
            if not last[-1].isalnum() or not fits:
                break
            text = " ".join(words[at:end])
            own = {name: text, f"one_{name}": re.sub("ies$", "y", text).removesuffix("s")}
            yield from ((last, own | more) for last, more in _filled(parts[1:], words, end))
