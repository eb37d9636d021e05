"""A spreadsheet as it was read, whatever its format: cells that remember where they were."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from rulewright.diagnostics import ContentError, Diagnostic, Severity, Span
from rulewright.source.decoding import straighten, tidy

_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]")


@dataclass(frozen=True)
class Source:
    data: bytes
    file: str  # as messages name it
    encoding: str = ""  # of a CSV file, if the user knows it
    folder: Path | None = None  # where its pictures may lie


@dataclass(frozen=True, slots=True)
class Place:
    file: str
    sheet: str  # a CSV file has none
    row: int
    column: int

    @property
    def span(self) -> Span:
        return Span(self.file, self.row, self.column)

    def __str__(self) -> str:
        sheet = f'sheet "{self.sheet}", ' if self.sheet else ""
        return f"{sheet}row {self.row}, column {letters(self.column)}"

    def mistake(
        self, code: str, message: str, hint: str, heading: str = "", severity: Severity = "error"
    ) -> Diagnostic:
        cell = f"cell {letters(self.column)}{self.row}" + (f", {heading}" if heading else "")
        return Diagnostic(code, f"{self} ({cell}): {message}", self.span, hint, severity)

    def warning(self, code: str, message: str, hint: str) -> Diagnostic:
        return self.mistake(code, message, hint, "", "warning")


@dataclass(frozen=True, slots=True)
class Damage:
    """What a spreadsheet program has made of a cell, so that its text is lost."""

    message: str
    hint: str


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    damage: Damage | None = None
    curled: str = ""  # as typed, if that has curly quotes
    number: str = ""  # what a workbook holds, if it shows it in another way


@dataclass
class Sheet:
    file: str
    name: str
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)  # only what is filled in
    widths: dict[int, int] = field(default_factory=dict)  # of each row of a CSV file
    is_hidden: bool = False

    def put(
        self, row: int, column: int, text: str, damage: Damage | None = None, number: str = ""
    ) -> None:
        # Word and PowerPoint break a line with a vertical tab.
        typed = tidy(text.replace("\v", "\n")).rstrip()
        text = straighten(typed)
        if stray := _NOT_TEXT.search(text):
            message = f"there is a character here that is not text (U+{ord(stray[0]):04X})"
            damage = Damage(message, "type the text again")
        if text or damage:
            self.rows.setdefault(row, {})[column] = Cell(
                text, damage, typed * (typed != text), number
            )

    def place(self, row: int, column: int) -> Place:
        return Place(self.file, self.name, row, column)


def became_a_date(shown: str) -> Damage:
    return Damage(
        f"the spreadsheet has turned this into a date or a time, {shown}",
        "format the cell as text and type it again, or put an apostrophe first: '12/8/4",
    )


def shows_an_error(shown: str) -> Damage:
    hint = "correct its formula; before text that starts with =, + or -, put an apostrophe"
    return Damage(f"the spreadsheet shows the error {shown} here", hint)


def letters(column: int) -> str:
    """1 is A, and 27 is AA."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def refusal(file: str, code: str, message: str, hint: str) -> ContentError:
    return ContentError([Diagnostic(code, message, Span(file, 1, 1), hint)])
