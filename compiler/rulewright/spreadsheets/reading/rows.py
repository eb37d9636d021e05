"""The rows of a list, each with its cells by heading."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.diagnostics import Diagnostic, Severity
from rulewright.english import series
from rulewright.spreadsheets import cells as values
from rulewright.spreadsheets.grid import Cell, Sheet
from rulewright.spreadsheets.own.pictures import names_a_picture
from rulewright.spreadsheets.reading.headers import Header
from rulewright.spreadsheets.reading.markup import without_markup

ART_AS_NAMED = "art, as named"  # no heading: it tells rows apart even if the picture is not found

_EMPTY = Cell("")
_FOR_NOTHING = ("-", "--", "\u2013", "\u2014", "n/a", "N/A")
_TIMES = re.compile(r"(?i)[x\xd7] ?([0-9]+)|([0-9]+) ?(?:[x\xd7]|copy|copies|cards?)")
_MOST_NAMED = 8


@dataclass(frozen=True)
class Row:
    header: Header
    number: int
    cells: dict[str, Cell]  # by heading. One that is absent says nothing; an empty one, "none"

    @property
    def sheet(self) -> Sheet:
        return self.header.cards.sheet

    def cell(self, heading: str) -> Cell:
        return self.cells.get(heading, _EMPTY)

    def text(self, heading: str) -> str:
        return " ".join(self.cell(heading).text.split())

    def mistake(
        self, heading: str, code: str, message: str, hint: str, severity: Severity = "error"
    ) -> Diagnostic:
        """In the cell under a heading, or else in the one that names the card."""
        columns = self.header.columns
        heading = next(name for name in (heading, "id", "name", *columns) if name in columns)
        place = self.sheet.place(self.number, columns[heading])
        return place.mistake(code, message, hint, heading, severity)


def rows_of(header: Header, found: list[Diagnostic]) -> list[Row]:
    sheet = header.cards.sheet
    found += _under_no_heading(header)
    rows, short, marked = [], [], []
    for number in header.cards.rows:
        filled, width = sheet.rows[number], sheet.widths.get(number)
        within = {h: at for h, at in header.columns.items() if width is None or at <= width}
        row = Row(header, number, {h: filled.get(at, _EMPTY) for h, at in within.items()})
        if header.is_theirs and _tidy(row):
            marked.append(row)
        if reason := _why_no_card(row):
            found.append(sheet.place(number, min(filled)).warning("left-out", reason, ""))
            continue
        rows.append(row)
        short += [row] * (len(within) < len(header.columns))
    for row in short[:1]:
        absent = series([f'"{header.written(h)}"' for h in header.columns if h not in row.cells])
        message = f"this row stops short, and says nothing of {absent}{_and_others(short)}"
        hint = "a card that is there keeps what it has. To take that away, add the commas"
        found.append(row.mistake("name", "short-row", message, hint, "warning"))
    for row in marked[:1]:
        message = "marks for line breaks are followed, and those for styles left out, in this row"
        found.append(
            row.mistake("effect", "left-out", message + _and_others(marked), "", "warning")
        )
    return rows


def _and_others(rows: list[Row]) -> str:
    numbers = [str(row.number) for row in rows[1:]]
    if len(numbers) > _MOST_NAMED:
        numbers[_MOST_NAMED:] = [f"{len(numbers) - _MOST_NAMED:,} more"]
    return f"; likewise row{'s' * (len(numbers) > 1)} {series(numbers)}" if numbers else ""


def _tidy(row: Row) -> bool:
    """Reads a designer's own habits. Gives whether there was markup."""
    had_markup = False
    for heading, cell in row.cells.items():
        typed = cell.curled or cell.text
        if typed.strip() in _FOR_NOTHING and heading not in ("name", "count"):
            row.cells[heading] = _EMPTY
        elif heading == "count" and (times := _TIMES.fullmatch(typed.strip())):
            row.cells[heading] = Cell(times[1] or times[2])
        elif heading != "art" and not names_a_picture(typed) and without_markup(typed) != typed:
            had_markup = True
            text, curled = without_markup(cell.text), without_markup(cell.curled)
            row.cells[heading] = replace(cell, text=text, curled=curled)
    if "effect" in row.header.rules and (wording := row.cells.pop("text", _EMPTY)).text:
        row.cells["effect"] = wording  # what an exported card says
    return had_markup


def _why_no_card(row: Row) -> str:
    filled = [cell for cell in row.cells.values() if cell.text or cell.damage]
    if not filled:
        return "this row has nothing but what is left out"
    is_named = row.text("id") or row.text("name") or row.cell("name").damage
    if is_named or "name" not in row.header.columns:
        return ""
    is_numbers = all(values.whole_number(cell.text) is not None for cell in filled)
    return "this row has numbers and no name, so it is taken for a total and left out" * is_numbers


def _under_no_heading(header: Header) -> Iterator[Diagnostic]:
    sheet = header.cards.sheet
    headed = set(sheet.rows[header.cards.top])
    last = sheet.widths.get(header.cards.top)
    for number in header.cards.rows:
        for column in sorted(sheet.rows[number].keys() - headed):
            headed.add(column)
            place = sheet.place(number, column)
            if last and column > last:  # most likely, each cell before it is one place off
                hint = (
                    'put text with a comma or a semicolon in "quotes", or give the column a heading'
                )
                yield place.mistake("no-header", "this row has more cells than the header", hint)
            else:
                message = "this column has no heading, so it is left out"
                yield place.warning("left-out", message, "give it one if it is a field")
