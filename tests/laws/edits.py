"""A rule's spelling with one word deleted, or swapped for another that could stand there."""

import re
from typing import NamedTuple

from laws.near_misses import regrouped

_WORD = re.compile(r'"[^"]*"|\'s|[\w/]+|[()]')

_BRACKETS = re.compile(r"[()]")

_FILLERS = re.compile(r"\b(?:an?|the|also|then|of your choice|from the bank)\b")

# These say what would be understood without them. So they can be left out, but not swapped.
_UNDERSTOOD = re.compile(
    r"\b(?:you|your|they|their|1|exactly|all|(?<=during )this|(?:(?<=has )|(?<=have ))at least|"
    r"(?:(?<=then )|(?<=go by ))(?:most|highest))\b|\bto(?=:)"
)

_ALIKE = [
    "1|2|3|4|toll|purse",
    "1/3/6|2/4/5|3/1|4/2/1",
    "coin|fame",
    "coins|fame|wealth",
    "good|herring|pearl|salt|sailor|order|banner",
    "goods|herrings|food|sailors|orders|banners",
    "town|player|track",
    "towns|players",
    "Aston|Burton|Compton|Denton|market",
    "deck|archive",
    "hand|bag",
    "guild|school",
    "turn|round|game",
    "value|worth|fee|cost",
    "rare|busy|blocked|empty|full|tired|small|large",
    "gain|lose|pay|remove",
    "gains|loses|pays|removes",
    "take|discard|draw",
    "takes|discards|draws",
    "plus|minus|times",
    "and|or|except",
    "if|unless",
    "when|after",
    "until|while",
    "can|cannot",
    "least|most",
    "more|less",
    "highest|lowest|total",
    "first|last|sole",
    "top|bottom",
    "next|previous",
    "up|down",
    "counting|ignoring",
    "to|from|under",
    "in|except",
    "every|no",
    "secretly|repeatedly",
]
_SWAPS = {
    **{word: group.split("|") for group in reversed(_ALIKE) for word in group.split("|")},
    **dict.fromkeys(("you", "they"), ("the previous player",)),
    **dict.fromkeys(("your", "their"), ("the previous player's",)),
    "exactly": ("at most",),
    "fewest": ("most",),
    "fewer": ("more",),
    "each": ("no",),
}


class Edit(NamedTuple):
    before: str
    old: str
    new: str
    after: str

    @property
    def original(self):
        return self.before + self.old + self.after

    @property
    def edited(self):
        return self.before + self.new + (self.after if self.new else self.after.removeprefix(" "))

    def __str__(self):
        """`gain 2 [coins>fame]`, or `gain [2>] coins`."""
        return f"{self.before}[{self.old}>{self.new}]{self.after}"

    @classmethod
    def read(cls, text):
        return cls(*re.fullmatch(r"(.*)\[(.*)>(.*)\](.*)", text, re.DOTALL).groups())


def edits(rule, chance):
    """Each word deleted, and each swapped for one of its like. A bracket counts as a word."""
    fillers, understood = (_covered(words, rule) for words in (_FILLERS, _UNDERSTOOD))
    for word in _WORD.finditer(rule):
        before, after = rule[: word.start()], rule[word.end() :]
        if word.start() not in fillers | understood:
            yield Edit(before, word[0], "", after)
        if others := [other for other in _SWAPS.get(word[0], ()) if other != word[0]]:
            yield Edit(before, word[0], chance.choice(others), after)


def _covered(words, text):
    return {at for found in words.finditer(text) for at in range(*found.span())}


def rebracketings(rule):
    """The same words in the same order, bracketed so as to mean something else."""
    text = str(rule)
    for other in dict.fromkeys(map(str, regrouped(rule, None))):
        if other != text and _BRACKETS.sub("", other) == _BRACKETS.sub("", text):
            start = _shared(text, other)
            end = _shared(text[start:][::-1], other[start:][::-1])
            old, new = (one[start : len(one) - end] for one in (text, other))
            if not _is_one_list(old):
                yield Edit(text[:start], old, new, text[len(text) - end :])


def _shared(one, other):
    """How many characters they start with in common."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


def _is_one_list(words):
    """`(a and b) and c` is `a and (b and c)`."""
    links = set(re.findall(r"\b(?:and|or|plus|minus|times|divided|per|at|except|not)\b", words))
    return links in ({"and"}, {"or"}, {"plus"}, {"times"})
