"""What each column of a list is: a key that cards have, a rule, a new field, or left out."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from rulewright.check.declarations.fields import COMMON_KEYS
from rulewright.diagnostics import Diagnostic, Severity, nearest
from rulewright.english import ARTICLES, series
from rulewright.spreadsheets import headings
from rulewright.spreadsheets.columns import Column, Columns
from rulewright.spreadsheets.reading.card_lists import CardList
from rulewright.spreadsheets.reading.contents import Contents
from rulewright.syntax.built_in_words import RESERVED
from rulewright.syntax.vocabulary import key

_SAID = {
    "name": "the card's name",
    "count": "the number of copies",
    "effect": "the card's rule",
    "flavour": "flavour text",
    "art": "the card's picture",
}
_OF_AN_EXPORT = frozenset({"id", "kind", "name", "effect"})
_ONLY_IN_AN_EXPORT = ("without", "values", "basis")
_MOST_FIELDS = 60


@dataclass(frozen=True)
class Ownership:
    """How far the spreadsheet is the source of the pack, and not a change to another's game."""

    is_own: bool  # the pack is the designer's
    is_source: bool  # the pack is made from a spreadsheet, so that no rule in one is a mistake
    has_cards: bool


@dataclass
class Header:
    cards: CardList
    is_an_export: bool  # of this pack
    is_theirs: bool  # the designer laid it out, so that columns may be new fields
    columns: dict[str, int] = field(default_factory=dict)  # by heading
    rules: list[str] = field(default_factory=list)  # those that print as typed if they must
    fields: dict[str, Column] = field(default_factory=dict)  # new ones, whose shape may yet change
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
    """`remembered` has the heading that each column was taken for last time."""
    return _Reading(cards, columns, ownership, remembered, found).header()


class _Reading:
    def __init__(
        self,
        cards: CardList,
        columns: Columns,
        ownership: Ownership,
        remembered: Mapping[str, str],
        found: list[Diagnostic],
    ) -> None:
        self._cards, self._columns, self._ownership, self._found = cards, columns, ownership, found
        # Those whose meaning is not settled yet.
        self._free = {at: Contents(cards, at, written) for at, written in cards.written.items()}
        self._exact = {columns.heading(one.written) for one in self._free.values()}
        self._before = {at: remembered.get(label, "") for at, label in cards.labels.items()}
        is_an_export = self._exact >= _OF_AN_EXPORT and "id" not in self._before.values()
        is_an_export &= ownership.has_cards
        self._header = Header(cards, is_an_export, ownership.is_own or "id" not in self._exact)

    def header(self) -> Header:
        for one in [] if self._header.is_an_export else [*self._free.values()]:
            self._as_before(one, self._before[one.column])
        for one in [*self._free.values()]:
            self._as_written(one, self._columns.heading(one.written))
        for role in headings.ROLES:
            self._by_usual_heading(role)
        if self._header.is_theirs:
            self._by_contents()
        for one in [*self._free.values()]:
            self._the_rest(one)
        self._header.rules.sort(key=self._header.columns.__getitem__)
        return self._header

    def _take(self, one: Contents, heading: str, is_a_rule: bool) -> None:
        del self._free[one.column]
        self._header.columns[heading] = one.column
        self._header.rules += [heading] * is_a_rule

    def _guess(self, heading: str, fitting: Iterable[Contents]) -> None:
        free = (one for one in fitting if one.column in self._free)
        if heading not in self._header.columns and (one := next(free, None)):
            self._say(one, "guessed-heading", f'"{one.written}" is taken for {_SAID[heading]}')
            self._take(one, heading, heading == "effect")

    def _say(
        self, one: Contents, code: str, message: str, hint: str = "", severity: Severity = "warning"
    ) -> None:
        place = self._cards.sheet.place(self._cards.top, one.column)
        self._found.append(place.mistake(code, message, hint, "", severity))

    def _takes_any_rule(self, heading: str) -> bool:
        """An `effect` that was written to compile is held to it."""
        is_an_effect = heading in self._columns.all and self._columns.all[heading].shape == "effect"
        return is_an_effect and self._ownership.is_source and not self._header.is_an_export

    def _as_before(self, one: Contents, heading: str) -> None:
        is_anothers = heading in self._exact and heading != self._columns.heading(one.written)
        if not heading or heading in self._header.columns or is_anothers:
            return
        if heading in self._columns.headings:
            self._take(one, heading, self._takes_any_rule(heading))
            return
        message = f'the pack no longer has the field "{heading}", so this column is left out'
        self._say(one, "left-out", message, "declare it again if you want it")
        del self._free[one.column]

    def _as_written(self, one: Contents, heading: str | None) -> None:
        if heading is None or self._means_another_thing(one, heading):
            return
        if heading not in self._header.columns:
            self._take(one, heading, self._takes_any_rule(heading))
        elif not self._ownership.is_source:
            message = f'there are two columns "{heading}"'
            self._say(one, "duplicate-key", message, "rename or remove one", "error")
            del self._free[one.column]

    def _means_another_thing(self, one: Contents, heading: str) -> bool:
        """A designer's own heading may happen to be one of a card's keys."""
        is_source = self._ownership.is_source
        if self._header.is_an_export or not self._ownership.is_own:
            return False
        if heading == "kind":
            return not all(map(self._columns.kind, set(one.texts)))
        if heading == "module":
            return is_source and not self._columns.all[heading].choices
        if self._exact >= _OF_AN_EXPORT:  # of another pack
            return False
        if heading == "id":  # a serial number changes when rows are sorted
            return is_source and all(text.isdigit() for text in one.texts)
        if heading == "text":
            return is_source or self._exact.isdisjoint(("id", "effect"))
        is_unused = heading == "effect" and not one.texts
        return is_source and (is_unused or heading in _ONLY_IN_AN_EXPORT)

    def _by_usual_heading(self, role: str) -> None:
        usual, is_theirs = headings.ROLES[role], self._header.is_theirs
        if is_theirs or role in ("name", "count", "effect"):
            spelt = {one: one.respelt if is_theirs else one.plain for one in self._free.values()}
            fitting = (one for one in spelt if spelt[one] in usual and one.could_be(role))
            self._guess(
                role, sorted(fitting, key=lambda one: (not one.texts, usual.index(spelt[one])))
            )

    def _by_contents(self) -> None:
        taken, pictures = self._header.columns, (*headings.BACKS, *headings.ICONS)
        filled = (one for one in self._free.values() if one.texts and not one.why_left_out)
        own = [one for one in filled if one.plain not in pictures]
        self._guess("art", (one for one in own if one.has_pictures))
        if "id" not in taken:
            self._guess("name", (one for one in own if one.has_names))
            # A list's first column mostly says what a card is called, however often it repeats.
            self._guess("name", (one for one in own[:1] if one.could_name))
        if "name" in taken:
            self._guess("count", (one for one in own if one.has_counts))
        if "effect" in taken:
            self._guess("flavour", (one for one in own if one.tells_a_story))
        if len(rules := [one for one in own if one.has_rules]) == 1:
            self._guess("effect", rules)
        left = [one for one in own if one.column in self._free]
        if len(left) == 1 and taken.keys() <= {"count"}:
            self._guess("name", left)

    def _the_rest(self, one: Contents) -> None:
        header, written = self._header, one.written
        absent = [heading for heading in self._columns.headings if heading not in self._exact]
        is_usual = headings.is_usual(written) or headings.role_of(written)
        match = None if self._ownership.is_own or is_usual else nearest(written, absent)
        if match and match.count(" ") == written.count(" "):
            hint = f'did you mean "{match}"? For a column of your own, choose another heading'
            self._say(one, "unknown-key", f'no card has "{written}"', hint, "error")
        elif not header.is_theirs:
            hint = f"the headings are {series(self._columns.headings)}"
            self._say(one, "left-out", f'no card has "{written}", so this column is left out', hint)
        elif not one.texts:
            self._say(one, "left-out", f'"{written}" is empty, so this column is left out')
        elif one.why_left_out:
            message = f'"{written}" is taken for {one.why_left_out}, and left out'
            self._say(one, "left-out", message, "to have it on the cards, choose another heading")
        elif len(header.fields) >= _MOST_FIELDS:
            message = f"a list has at most {_MOST_FIELDS} fields, so this column is left out"
            self._say(one, "left-out", message)
        else:
            self._own_field(one)

    def _own_field(self, one: Contents) -> None:
        name = _field_name(one.plain)
        new, number = Column(name, "effect" if one.has_rules else "text"), 1
        while new.heading in self._header.columns or new.key == "effect":
            number += 1
            new = Column(f"{name} {number}", new.shape)
        self._header.fields[new.heading] = new
        self._take(one, new.heading, one.has_rules)
        if one.has_rules:
            message = f'"{one.written}" is taken for a further rule, printed under that heading'
            self._say(one, "guessed-heading", message)
        elif one.plain in headings.MAYBE_COUNTS and "count" not in self._header.columns:
            message = f'"{one.written}" is taken for a field, and not for the number of copies'
            self._say(one, "guessed-heading", message, 'if it counts them, call it "Count"')


def _field_name(heading: str) -> str:
    name = heading[:60].strip()
    if not any(map(str.isalpha, name)):
        return f"column {name}" if name else "number"
    is_taken = key(name) in RESERVED or name in (*COMMON_KEYS, "reminder", *ARTICLES)
    return f"{name} column" if is_taken else name
