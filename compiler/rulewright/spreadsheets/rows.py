"""Finds the cards in a spreadsheet: the header of each sheet, and the rows below it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright import limits
from rulewright.diagnostics import Diagnostic, Severity, nearest
from rulewright.english import series
from rulewright.spreadsheets.columns import Columns
from rulewright.spreadsheets.delimited import read_delimited
from rulewright.spreadsheets.grid import Cell, Sheet, refusal

_ZIP = b"PK"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
_EMPTY = Cell("")


@dataclass(frozen=True)
class Row:
    sheet: Sheet
    number: int
    header: dict[str, int]  # the column of each heading

    def cell(self, heading: str) -> Cell:
        return self.sheet.rows[self.number].get(self.header.get(heading, 0), _EMPTY)

    def text(self, heading: str) -> str:
        return " ".join(self.cell(heading).text.split())

    def mistake(
        self, heading: str, code: str, message: str, hint: str, severity: Severity = "error"
    ) -> Diagnostic:
        """In the cell under a heading, or else in the one that names the card."""
        heading = next(name for name in (heading, "id", "name") if name in self.header)
        place = self.sheet.place(self.number, self.header[heading])
        return place.mistake(code, message, hint, heading, severity)


def read_rows(data: bytes, file: str, columns: Columns, found: list[Diagnostic]) -> list[Row]:
    """Raises ContentError if the file cannot be read, or no sheet has a header."""
    headers = [(sheet, _header_row(sheet, columns)) for sheet in _sheets(data, file, columns)]
    if not any(top for _, top in headers):
        hint = 'put a row above the cards with "id" and the headings of the other columns'
        raise refusal(file, "no-header", "no row of headings was found", hint)
    rows: list[Row] = []
    for sheet, top in headers:
        if top:
            rows += _rows_below(sheet, top, columns, found)
        elif len(sheet.rows) > 1:
            first = next(iter(sheet.rows))
            hint = 'if it holds cards, give it a row of headings, with "id"'
            place = sheet.place(first, min(sheet.rows[first]))
            found.append(place.mistake("left-out", "this sheet is left out", hint, "", "warning"))
    return rows


def _sheets(data: bytes, file: str, columns: Columns) -> list[Sheet]:
    """Goes by what a file holds, since people rename files to change their format."""
    if len(data) > limits.MAX_SPREADSHEET_BYTES:
        size = limits.MAX_SPREADSHEET_BYTES // 1_000_000
        message = f"this file is larger than the limit of {size} MB"
        raise refusal(file, "over-limit", message, "copy the cards alone into a new one")
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        message = "this workbook has a password, or is in the old .xls format"
        raise refusal(file, "unreadable-file", message, "save it as .xlsx, without a password")
    if data.startswith(_ZIP) and not data[2:3].isalnum():
        from rulewright.spreadsheets.workbook_reader import read_workbook

        return read_workbook(data, file)
    return [read_delimited(data, file, columns.heading)]


def _header_row(sheet: Sheet, columns: Columns) -> int | None:
    for number, cells in sheet.rows.items():
        headings = {columns.heading(cell.text) for cell in cells.values()} - {None}
        if not headings.isdisjoint(("id", "name")) and (len(headings) > 1 or headings == {"id"}):
            return number
    return None


def _header(sheet: Sheet, top: int, columns: Columns, found: list[Diagnostic]) -> dict[str, int]:
    header: dict[str, int] = {}
    present = {columns.heading(cell.text) for cell in sheet.rows[top].values()}
    absent = [heading for heading in columns.headings if heading not in present]
    for column, cell in sorted(sheet.rows[top].items()):
        place, written = sheet.place(top, column), " ".join(cell.text.split())[:80]
        heading = columns.heading(written)
        if heading in header:
            message = f'there are two columns "{heading}"'
            found.append(place.mistake("duplicate-key", message, "rename or remove one"))
        elif heading:
            header[heading] = column
        elif match := nearest(written, absent):
            hint = f'did you mean "{match}"? For a column of your own, choose another heading'
            found.append(place.mistake("unknown-key", f'no card has "{written}"', hint))
        else:
            message = f'no card has "{written}", so this column is left out'
            hint = f"the headings are {series(columns.headings)}"
            found.append(place.mistake("left-out", message, hint, "", "warning"))
    return header


def _rows_below(sheet: Sheet, top: int, columns: Columns, found: list[Diagnostic]) -> Iterator[Row]:
    header = _header(sheet, top, columns, found)
    headed = set(sheet.rows[top])
    for number, cells in sheet.rows.items():
        if number <= top or cells == sheet.rows[top]:
            continue
        for column in sorted(cells.keys() - headed):
            found.append(_under_no_heading(sheet, number, column, column > max(sheet.rows[top])))
            headed.add(column)
        if not cells.keys().isdisjoint(header.values()):
            yield Row(sheet, number, header)


def _under_no_heading(sheet: Sheet, row: int, column: int, is_past_the_end: bool) -> Diagnostic:
    place = sheet.place(row, column)
    if is_past_the_end and not sheet.name:  # most likely, each cell before it is one place off
        hint = 'put text with a comma or a semicolon in "quotes", or give the column a heading'
        return place.mistake("no-header", "this row has more cells than the header", hint)
    message = "this column has no heading, so it is left out"
    return place.mistake("left-out", message, "give it one if it is a field", "", "warning")
