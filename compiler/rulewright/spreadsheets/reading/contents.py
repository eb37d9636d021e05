"""What a column seems to hold, by its heading and its cells."""

from __future__ import annotations

import re
from functools import cached_property
from statistics import fmean

from rulewright.diagnostics import nearest
from rulewright.spreadsheets import cells, headings
from rulewright.spreadsheets.own.pictures import names_a_picture
from rulewright.spreadsheets.reading.card_lists import CardList

_LABELS = (*headings.CATEGORIES, *headings.SMALL_PRINT, *headings.BY_CORNER["top left"])
_NEVER_A_NAME = ("suit", "colour", "color", "deck", "pile", "rank", "value", "set")
_WORTH_RESPELLING = 8  # letters. A shorter heading is as likely another word as a slip
_LONG_HEADINGS = [
    heading
    for usual in headings.ROLES.values()
    for heading in usual
    if " " not in heading and len(heading) >= _WORTH_RESPELLING
]
_MOST_COPIES = 200  # in a column that is only guessed to hold counts


class Contents:
    def __init__(self, cards: CardList, column: int, written: str) -> None:
        self.column, self.written, self.texts = column, written, cards.texts(column)
        self.plain = headings.plain(written)
        self._cards = cards

    @cached_property
    def respelt(self) -> str:
        if headings.role_of(self.plain) or len(self.plain) < _WORTH_RESPELLING:
            return self.plain
        return nearest(self.plain, _LONG_HEADINGS) or self.plain

    def could_be(self, role: str) -> bool:
        """For a column whose heading says that it is."""
        if role == "name" or not self.texts:
            return True
        if role == "count":
            return any(map(str.isdigit, "".join(self.texts)))
        if role == "art":
            return self.has_pictures or not self._is_prose
        return not all(cells.whole_number(text) is not None for text in self.texts)

    @property
    def why_left_out(self) -> str:
        if reason := headings.why_left_out(self.written):
            return reason
        if headings.role_of(self.plain) == "art" and self._is_prose and not self.has_pictures:
            return "notes for an artist"
        are_links = all(re.match(r"https?://\S+$", text) for text in self.texts)
        return "addresses on the web" if are_links else ""

    @cached_property
    def has_pictures(self) -> bool:
        return sum(map(names_a_picture, self.texts)) * 2 > len(self.texts)

    @cached_property
    def has_rules(self) -> bool:
        if self.plain in _LABELS or self.has_pictures or not self.could_be("effect"):
            return False
        is_called_so = headings.role_of(self.plain.rstrip("0123456789")) == "effect"
        return (
            is_called_so
            or self._is_prose
            or (self.plain in headings.MAYBE_RULES and self._words >= 2)
        )

    @property
    def tells_a_story(self) -> bool:
        """A description with numbers in it is likelier a rule."""
        with_numbers = sum(any(map(str.isdigit, text)) for text in self.texts)
        return self.plain in headings.DESCRIPTIONS and with_numbers * 4 < len(self.texts)

    @property
    def has_names(self) -> bool:
        are_many = len(set(self.texts)) >= 0.7 * self._cards.different_rows
        return are_many and self.could_name and not headings.is_usual(self.plain)

    @property
    def could_name(self) -> bool:
        if len(self.texts) < len(self._cards.rows) or self.plain in _NEVER_A_NAME:
            return False
        letters = fmean(sum(map(str.isalpha, text)) for text in self.texts)
        return letters > 2.5 and not (self.has_pictures or self.has_rules)

    @property
    def has_counts(self) -> bool:
        """Serial numbers are all different, and counts seldom are."""
        numbers = [n for text in self.texts if (n := cells.whole_number(text)) is not None]
        are_small = len(numbers) * 2 > len(self.texts) and max(map(abs, numbers)) <= _MOST_COPIES
        is_likely = self.plain in ("amount", "amt", "cards") or len(set(numbers)) < len(numbers)
        return self.plain in headings.MAYBE_COUNTS and are_small and is_likely

    @cached_property
    def _words(self) -> float:
        return fmean(len(text.split()) for text in self.texts or [""])

    @property
    def _is_prose(self) -> bool:
        has_sentences = any(text.endswith(".") for text in self.texts)
        return self._words >= (2 if has_sentences else 3.5)
