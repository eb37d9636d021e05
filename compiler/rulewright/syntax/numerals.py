"""Numbers, lists of numbers and quoted texts, as people write them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from rulewright.syntax.built_in_words import NUMBERS
from rulewright.syntax.sentence import Sentence
from rulewright.syntax.tree import Word
from rulewright.syntax.vocabulary import Meaning

_RARE = 10**6  # a whole step: see tags.py

_DIGITS = re.compile(r"-?[0-9]+(?:/-?[0-9]+)*")
_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.000")
_RANGE = re.compile(r"([0-9]{1,2}) ?(?:-|\u2013|to) ?([0-9]{1,2})")
_BETWEEN = re.compile(r"between ([0-9]+) and ([0-9]+)$")
_RATIO = re.compile(r"(\w+)(?: (?::|to|for) |-(?:to|for)-)(\w+)")
_LONGEST = 20  # digits; the checker holds numbers to a far lower limit


def numerals(sentence: Sentence, start: int) -> Iterator[Word]:
    text, word = sentence.atoms[start][0], sentence.words[start]
    if len(text) > 1 and text[0] in '"\u201c':
        yield Word("TEXT", text, start, start + 1, text, value=text[1:-1])
    for cost, value in enumerate(_values(word)):
        for tag in ("NUMBER", "HOW_OFTEN"):
            yield Word(tag, word, start, start + 1, text, value=value, cost=cost)
    for end in range(start + 1, min(start + 3, len(sentence.words)) + 1):
        said = " ".join(sentence.words[start:end])
        for tag, value in _pairs(said):
            yield Word(tag, said, start, end, sentence.between(start, end), value=value, cost=_RARE)


def _pairs(said: str) -> Iterator[tuple[str, int | tuple[int, ...]]]:
    """`+2`, `1-3` and `2:1`."""
    if said[:2] == "+ " and said[2:].isdigit():
        yield "NUMBER", int(said[2:][:_LONGEST])
    if (ends := _RANGE.fullmatch(said)) and int(ends[1]) < int(ends[2]):
        yield "NUMBER", tuple(range(int(ends[1]), int(ends[2]) + 1))
    if ratio := _RATIO.fullmatch(said):
        sides = [value for side in ratio.groups() for value in _values(side)]
        if len(sides) == 2 and isinstance(sides[0], int) and isinstance(sides[1], int):
            yield "RATIO", (sides[0], sides[1])


def is_a_range(word: Word) -> bool:
    return bool(_RANGE.fullmatch(word.name))


def is_a_sign(word: str) -> bool:
    return word == "+" or (word[:1] == "-" and word[1:].isdigit())


def idioms(words: Sequence[str], start: int) -> Iterator[tuple[int, Sequence[Meaning]]]:
    """The idioms that hold a number: `$3`, and the `more` of `1 more card`."""
    word, following = words[start], "".join(words[start + 1 : start + 2])
    if word == "$" and following.isdigit():
        yield start + 2, [Meaning("idiom", f"{following} currency")]
    if word in ("space", "step", "position") and following.isdigit():
        yield start + 1, [Meaning("idiom", "", last_resort=True)]
    if not start and following == "," and (word.isdigit() or _RANGE.fullmatch(word)):
        yield 1, [Meaning("idiom", f"if the roll is {word}", last_resort=True)]
    if word == "once" and start and following in ("", "and", ","):
        yield start + 1, [Meaning("idiom", "", last_resort=True)]
    if word in ("more", "less", "fewer") and "treat" in words and following != "than":
        yield start + 1, [Meaning("idiom", f"{word} than usual", last_resort=True)]
        return
    if word in ("less", "fewer") and start and following != "than" and words[start - 1].isdigit():
        yield start + 1, [Meaning("idiom", f"{word} than that many", last_resort=True)]
    if word.isdigit() and start and words[start - 1] == "each" and following in ("", ","):
        yield start + 1, [Meaning("idiom", f"{word} rolled", last_resort=True)]
    near = words[max(start - 3, 0) : start]
    if word == "left" and (
        {"every", "each", "per"} & {*near} or not any(any(_values(one)) for one in near)
    ):
        yield start + 1, [Meaning("idiom", "", last_resort=True)]  # `1 card left` is exactly 1
    if found := _BETWEEN.match(" ".join(words[start : start + 4])):
        yield start + 4, [Meaning("idiom", f"{found[1]}-{found[2]}")]
    if word == "more" and start and following != "than" and any(_values(words[start - 1])):
        yield start + 1, [Meaning("idiom", "")]


def _values(word: str) -> Iterator[int | tuple[int, ...]]:
    digits = word.partition(".")[0].replace(",", "")
    if word in NUMBERS:
        yield NUMBERS.index(word)
    elif _DIGITS.fullmatch(digits):
        numbers = tuple(int(part[:_LONGEST]) for part in digits.split("/"))
        yield numbers if len(numbers) > 1 else numbers[0]
        if _THOUSANDS.fullmatch(word):  # as half the world writes 1,000
            yield numbers[0] * 1000
