"""CSV, and its relations with semicolons or tabs."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice

from rulewright import limits
from rulewright.diagnostics import ContentError
from rulewright.source.decoding import decode
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.grid import Sheet, refusal

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_A_HEADER = 100
_END = "\x03"  # stands alone in a last row, unless a quote that is never closed swallows it

# What a spreadsheet would not keep as text: a formula, a date, an odd number, a truth in capitals.
_WOULD_CHANGE = re.compile(
    r"""'* (?! (?:0|-?[1-9][0-9]{0,14})\Z )
        (?: [=+@\t\uff1d\uff0b\uff0d\uff20-] .*
          | [0-9]{1,4} (?:[/:-] [0-9]{1,4}){1,2}
          | [($\u20ac\xa3]? [.,]? [0-9] [0-9.,]* (?:[eE][+-]?[0-9]+)? [)%]?
          | True | TRUE | False | FALSE
        )""",
    re.VERBOSE | re.DOTALL,
)


def write_delimited(table: Table) -> bytes:
    text = io.StringIO()

    rows = [table.headings, *map(table.row, table.cards.values())]
    plain = csv.writer(text)
    # A program that also splits at semicolons and tabs must not find a formula inside a cell.
    quoting = csv.writer(text, quoting=csv.QUOTE_ALL)
    for row in rows:
        writer = quoting if any(";" in cell or "\t" in cell for cell in row) else plain
        writer.writerow("'" + cell if _WOULD_CHANGE.fullmatch(cell) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def read_delimited(data: bytes, file: str, is_heading: Callable[[str], object]) -> Sheet:
    text = decode(data)
    if "\0\0" in text or _END in text:
        message = "this is neither a CSV file nor an XLSX workbook"
        raise refusal(file, "unreadable-file", message, "save it again as .xlsx or .csv")
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_SPREADSHEET_BYTES))

    def headings_found(delimiter: str) -> int:
        rows = islice(_rows(text, delimiter), _ROWS_ABOVE_A_HEADER)
        return max(sum(bool(is_heading(cell)) for cell in row[:1000]) for row in rows)

    sheet = Sheet(file, "")
    cells_left = limits.MAX_SPREADSHEET_CELLS
    for number, row in enumerate(_rows(text, max(_DELIMITERS, key=headings_found)), 1):
        cells_left -= len(row) + 1
        if cells_left < 0:
            raise too_many_cells(file)
        if row and row[-1].endswith(f"\n{_END}"):
            hint = 'close it, and write a quote inside a cell twice: ""'
            place = sheet.place(number, len(row))
            message = "a quote opens here and is never closed"
            raise ContentError([place.mistake("unreadable-file", message, hint)])
        for column, cell in enumerate(row, 1):
            if cell and cell != _END:
                sheet.put(number, column, _unguarded(cell))
    return sheet


def too_many_cells(file: str) -> ContentError:
    message = f"this spreadsheet has more than the limit of {limits.MAX_SPREADSHEET_CELLS:,} cells"
    return refusal(file, "over-limit", message, "copy the cards alone into a new one")


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=delimiter, skipinitialspace=True)


def _unguarded(cell: str) -> str:
    bare = cell.strip()
    return bare[1:] if bare[:1] in ("'", "\u2018", "\u2019") and _is_guarded(bare[1:]) else cell


def _is_guarded(text: str) -> bool:
    return _WOULD_CHANGE.fullmatch(text) is not None
