"""What each column of a list is: a key that cards have, a rule, a new field, or left out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import fmean

from rulewright.check.declarations.fields import COMMON_KEYS
from rulewright.diagnostics import Diagnostic, nearest
from rulewright.english import series
from rulewright.spreadsheets import cells, headings
from rulewright.spreadsheets.columns import Column, Columns
from rulewright.spreadsheets.own.pictures import names_a_picture
from rulewright.spreadsheets.reading.card_lists import CardList
from rulewright.syntax.built_in_words import RESERVED
from rulewright.syntax.vocabulary import key

_SAID = {
    "name": "the card's name",
    "count": "the number of copies",
    "effect": "the card's rule",
    "flavour": "flavour text",
    "art": "the card's picture",
}
_ONLY_IN_AN_EXPORT = ("module", "without", "values", "basis")
_COSTS = headings.BY_CORNER["top left"]
_NEVER_A_NAME = ("suit", "colour", "color", "deck", "pile", "rank", "value", "set")
_MOST_FIELDS = 60
_MOST_COPIES = 200  # in a column that is only guessed to hold counts


@dataclass(frozen=True)
class Ownership:
    """How far the spreadsheet is the source of the pack, and not a change to another's game."""

    is_own: bool  # the pack is the designer's
    is_source: bool  # the pack is made from it, so that no rule in it is a mistake
    has_cards: bool


@dataclass
class Header:
    cards: CardList
    columns: dict[str, int] = field(default_factory=dict)  # by heading
    rules: list[str] = field(default_factory=list)  # those that print as typed if they must
    fields: dict[str, Column] = field(default_factory=dict)  # new ones, whose shape may yet change
    is_theirs: bool = False  # the designer laid it out, and not `export`
    kind: str = ""  # of a card that does not say

    def written(self, heading: str) -> str:
        return " ".join(self.cards.sheet.rows[self.cards.top][self.columns[heading]].text.split())

    def texts(self, heading: str) -> list[str]:
        return self.cards.texts(self.columns[heading])


def header_of(
    cards: CardList,
    columns: Columns,
    ownership: Ownership,
    remembered: Mapping[str, str],
    found: list[Diagnostic],
) -> Header:
    """`remembered` has the heading that each written one was taken for last time."""
    return _Reading(cards, columns, ownership, found).header(remembered)


class _Reading:
    def __init__(
        self, cards: CardList, columns: Columns, ownership: Ownership, found: list[Diagnostic]
    ) -> None:
        self._cards, self._columns, self._ownership, self._found = cards, columns, ownership, found
        self._written = cards.written
        self._free = dict(self._written)  # those whose meaning is not settled yet
        self._texts = {column: cards.texts(column) for column in self._free}
        self._exact = {columns.heading(written) for written in self._free.values()}
        self._is_an_export = {"id", "kind", "name", "effect"} <= self._exact
        is_theirs = ownership.is_own or "id" not in self._exact
        self._header = Header(cards, is_theirs=is_theirs)

    def header(self, remembered: Mapping[str, str]) -> Header:
        for column, label in self._cards.labels.items():
            self._as_before(column, remembered.get(label))
        for column, written in list(self._free.items()):
            self._as_written(column, self._columns.heading(written))
        for role in headings.ROLES:
            self._by_usual_heading(role)
        if self._header.is_theirs:
            self._by_contents()
        for column, written in list(self._free.items()):
            self._the_rest(column, written)
        self._header.rules.sort(key=self._header.columns.__getitem__)
        return self._header

    def _take(self, column: int, heading: str, is_a_rule: bool = False) -> None:
        del self._free[column]
        self._header.columns[heading] = column
        self._header.rules += [heading] * is_a_rule

    def _guess(self, column: int, heading: str) -> None:
        message = f'"{self._written[column]}" is taken for {_SAID[heading]}'
        self._say(column, "guessed-heading", message, "")
        self._take(column, heading, heading == "effect")

    def _leave_out(self, column: int, message: str, hint: str) -> None:
        self._say(column, "left-out", message, hint)
        del self._free[column]

    def _say(self, column: int, code: str, message: str, hint: str) -> None:
        self._found.append(
            self._cards.sheet.place(self._cards.top, column).warning(code, message, hint)
        )

    def _refuse(self, column: int, code: str, message: str, hint: str) -> None:
        self._found.append(
            self._cards.sheet.place(self._cards.top, column).mistake(code, message, hint)
        )
        del self._free[column]

    def _takes_any_rule(self, heading: str) -> bool:
        """An `effect` that was written to compile is held to it."""
        is_an_effect = heading in self._columns.all and self._columns.all[heading].shape == "effect"
        is_meant_to_compile = self._is_an_export and self._ownership.has_cards
        return is_an_effect and self._ownership.is_source and not is_meant_to_compile

    def _as_before(self, column: int, heading: str | None) -> None:
        written = self._written[column]
        is_anothers = heading in self._exact and heading != self._columns.heading(written)
        if not heading or heading in self._header.columns or is_anothers:
            return
        if heading in self._columns.headings:
            self._take(column, heading, self._takes_any_rule(heading))
        else:
            message = f'the pack no longer has the field "{heading}", so this column is left out'
            self._leave_out(column, message, "declare it again if you want it")

    def _as_written(self, column: int, heading: str | None) -> None:
        if heading is None or (
            self._ownership.is_own and self._means_another_thing(column, heading)
        ):
            return
        if heading not in self._header.columns:
            self._take(column, heading, self._takes_any_rule(heading))
        elif not self._ownership.is_source:
            message = f'there are two columns "{heading}"'
            self._refuse(column, "duplicate-key", message, "rename or remove one")

    def _means_another_thing(self, column: int, heading: str) -> bool:
        """A designer's own heading may happen to be one of a card's keys."""
        texts, is_source = self._texts[column], self._ownership.is_source
        if heading == "kind":
            is_unknown = not all(map(self._columns.kind, set(texts)))
            return is_unknown and not (self._is_an_export and self._ownership.has_cards)
        if self._is_an_export and (self._ownership.has_cards or heading != "module"):
            return False
        if heading == "id":  # a serial number changes when rows are sorted
            return is_source and all(text.isdigit() for text in texts)
        if heading == "text":
            return is_source or self._exact.isdisjoint(("id", "effect"))
        return is_source and heading in _ONLY_IN_AN_EXPORT

    def _by_usual_heading(self, role: str) -> None:
        usual = headings.ROLES[role]
        spelt = {column: self._respelt(written) for column, written in self._free.items()}
        fitting = (c for c, heading in spelt.items() if heading in usual and self._fits(c, role))
        best = min(fitting, key=lambda column: usual.index(spelt[column]), default=None)
        is_wanted = self._header.is_theirs or role in ("name", "count", "effect")
        if best is not None and is_wanted and role not in self._header.columns:
            self._guess(best, role)

    def _respelt(self, written: str) -> str:
        heading = headings.plain(written)
        if headings.role_of(written) or len(heading) < 8 or not self._header.is_theirs:
            return heading
        long = [one for usual in headings.ROLES.values() for one in usual if " " not in one]
        return nearest(heading, [one for one in long if len(one) >= 8]) or heading

    def _fits(self, column: int, role: str) -> bool:
        numbers = [cells.whole_number(text) is not None for text in self._texts[column]]
        if role == "count":
            return not numbers or any(map(str.isdigit, "".join(self._texts[column][:20])))
        if role == "art" and numbers:
            return self._has_pictures(column) or not self._is_prose(column)
        return role == "name" or not numbers or not all(numbers)

    def _by_contents(self) -> None:
        taken = self._header.columns
        plain = {column: headings.plain(written) for column, written in self._free.items()}

        def first(heading: str, fits: list[int]) -> None:
            if heading not in taken and (free := [one for one in fits if one in self._free]):
                self._guess(free[0], heading)

        filled = [
            c for c in plain if self._texts[c] and not headings.why_left_out(self._written[c])
        ]
        own = [c for c in filled if plain[c] not in (*headings.BACKS, *headings.ICONS)]
        first("art", [column for column in own if self._has_pictures(column)])
        prose = [column for column in own if self._is_prose(column) and self._may_be_a_rule(column)]
        if "id" not in taken:
            # A list's first column mostly says what a card is called, however often it repeats.
            leading = [column for column in own[:1] if plain[column] not in _NEVER_A_NAME]
            first("name", [column for column in own if column not in prose and self._names(column)])
            first("name", [c for c in leading if c not in prose and self._has_words(c)])
        if "name" in taken:
            counts = (column for column in own if plain[column] in headings.MAYBE_COUNTS)
            first("count", [column for column in counts if self._counts(column)])
        if "effect" in taken:
            first("flavour", [column for column in own if plain[column] in headings.DESCRIPTIONS])
        if len(prose) == 1:
            first("effect", prose)
        left = [column for column in own if column in self._free]
        if len(left) == 1 and taken.keys() <= {"count"}:
            first("name", left)

    def _has_pictures(self, column: int) -> bool:
        texts = self._texts[column]
        return sum(map(names_a_picture, texts)) * 2 > len(texts)

    def _is_prose(self, column: int) -> bool:
        texts = self._texts.get(column) or [""]
        length = fmean(len(text.split()) for text in texts)
        return length >= 3.5 or (length >= 2 and any(text.endswith(".") for text in texts))

    def _may_be_a_rule(self, column: int) -> bool:
        heading = headings.plain(self._written[column])
        is_a_label = heading in (*headings.CATEGORIES, *headings.SMALL_PRINT, *_COSTS)
        is_art = headings.role_of(heading) == "art" or self._has_pictures(column)
        return not is_a_label and not is_art

    def _names(self, column: int) -> bool:
        texts = self._texts[column]
        rows = {tuple(c.text for c in self._cards.sheet.rows[n].values()) for n in self._cards.rows}
        are_many = len(set(texts)) >= 0.7 * len(rows)
        return are_many and self._has_words(column) and not headings.is_usual(self._written[column])

    def _has_words(self, column: int) -> bool:
        texts = self._texts[column]
        if len(texts) < len(self._cards.rows) or self._has_pictures(column):
            return False
        return fmean(sum(map(str.isalpha, text)) for text in texts) > 2.5

    def _counts(self, column: int) -> bool:
        """Serial numbers are all different, and counts seldom are."""
        numbers = [cells.whole_number(text) for text in self._texts[column]]
        are_small = all(number is not None and 0 <= number <= _MOST_COPIES for number in numbers)
        is_sure = headings.plain(self._written[column]) in ("amount", "amt", "cards")
        return are_small and (is_sure or len(set(numbers)) < len(numbers))

    def _the_rest(self, column: int, written: str) -> None:
        header, texts = self._header, self._texts[column]
        absent = [heading for heading in self._columns.headings if heading not in self._exact]
        is_usual = headings.is_usual(written) or headings.role_of(written)
        match = None if self._ownership.is_own or is_usual else nearest(written, absent)
        if match and match.count(" ") == written.count(" "):
            hint = f'did you mean "{match}"? For a column of your own, choose another heading'
            self._refuse(column, "unknown-key", f'no card has "{written}"', hint)
        elif not header.is_theirs:
            hint = f"the headings are {series(self._columns.headings)}"
            self._leave_out(column, f'no card has "{written}", so this column is left out', hint)
        elif not texts:
            self._leave_out(column, f'"{written}" is empty, so this column is left out', "")
        elif reason := headings.why_left_out(written) or self._why_not_printed(column):
            message = f'"{written}" is taken for {reason}, and left out'
            self._leave_out(column, message, "to have it on the cards, choose another heading")
        elif len(header.fields) >= _MOST_FIELDS:
            message = f"a list has at most {_MOST_FIELDS} fields, so this column is left out"
            self._leave_out(column, message, "")
        else:
            self._own_field(column, written)

    def _why_not_printed(self, column: int) -> str:
        is_a_link = (re.match(r"https?://\S+$", text) for text in self._texts[column])
        if headings.role_of(self._written[column]) == "art" and self._is_prose(column):
            return "notes for an artist"
        return "addresses on the web" if all(is_a_link) else ""

    def _own_field(self, column: int, written: str) -> None:
        name = headings.plain(written)[:60].strip()
        is_a_rule = self._may_be_a_rule(column) and (
            self._is_prose(column)
            or (headings.role_of(name.rstrip("0123456789")) == "effect" and self._fits(column, ""))
        )
        if not any(map(str.isalpha, name)):
            name = f"column {name}" if name else "number"
        if key(name) in RESERVED or name in (*COMMON_KEYS, "reminder", "a", "an", "the"):
            name += " column"
        new = Column(name, "effect" if is_a_rule else "text")
        number = 1
        while new.heading in self._header.columns or new.key == "effect":
            number += 1
            new = Column(f"{name} {number}", new.shape)
        self._header.fields[new.heading] = new
        self._take(column, new.heading, is_a_rule)
        if is_a_rule:
            message = f'"{written}" is taken for a further rule, printed under that heading'
            self._say(column, "guessed-heading", message, "")
