"""Numbers, lists of numbers and quoted texts, as people write them."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.syntax.built_in_words import NUMBERS
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tree import Word

_DIGITS = re.compile(r"-?[0-9]+(?:/-?[0-9]+)*")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.000")
_LONGEST = 20  # digits; the checker holds numbers to a far lower limit


def numerals(sentence: Sentence, start: int) -> Iterator[Word]:
    text, word = sentence.atoms[start][0], sentence.words[start]
    if len(text) > 1 and text[0] in '"\u201c':
        yield Word("TEXT", text, start, start + 1, text, value=text[1:-1])
    for cost, value in enumerate(_values(word)):
        for tag in ("NUMBER", "HOW_OFTEN"):
            yield Word(tag, word, start, start + 1, text, value=value, cost=cost)


def _values(word: str) -> Iterator[int | tuple[int, ...]]:
    digits = word.partition(".")[0].replace(",", "")
    if word in NUMBERS:
        yield NUMBERS.index(word)
    elif _DIGITS.fullmatch(digits):
        numbers = tuple(int(part[:_LONGEST]) for part in digits.split("/"))
        yield numbers if len(numbers) > 1 else numbers[0]
        if _THOUSANDS.fullmatch(word):  # as half the world writes 1,000
            yield numbers[0] * 1000
