"""An XLSX workbook as sheets of text."""

from __future__ import annotations

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from rulewright import limits
from rulewright.diagnostics import ContentError
from rulewright.spreadsheets.delimited import too_many_cells
from rulewright.spreadsheets.grid import Damage, Sheet, became_a_date, refusal, shows_an_error
from rulewright.spreadsheets.reading.number_formats import shown

_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >/]")
_ESCAPE = re.compile("_x(00[01][0-9A-Fa-f]|005[Ff])_")
_NO_RESULT = Damage(
    "this is a formula whose result was not saved",
    "open the file in a spreadsheet program and save it, or put an apostrophe before the text",
)


def read_workbook(data: bytes, file: str) -> list[Sheet]:
    try:
        _expect_a_small_workbook(data, file)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of features that openpyxl would not save again
            return _Reader(data, file).sheets()
    except (ContentError, MemoryError):
        raise
    except Exception as error:  # on a damaged file, zipfile and openpyxl raise nearly anything
        message = "this workbook is damaged, or is not XLSX"
        hint = "open it in a spreadsheet program, and save it as .xlsx or .csv"
        raise refusal(file, "unreadable-file", message, hint) from error


def _expect_a_small_workbook(data: bytes, file: str) -> None:
    """zipfile stops at the size that a part claims, but only if it unpacks a little at a time."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_WORKBOOK_BYTES:
            size = limits.MAX_UNPACKED_WORKBOOK_BYTES // 1_000_000
            message = f"this workbook unpacks to more than the limit of {size} MB"
            raise refusal(file, "over-limit", message, "copy the cards alone into a new one")
        if "xl/workbook.xml" in archive.namelist():
            with archive.open("xl/workbook.xml") as stream:
                _expect_no_strict_format(stream.read(1 << 12), file)
        elements = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(part.filename)
            with archive.open(part) as stream:
                while chunk := stream.read(1 << 16):  # a part larger than it claims fails here
                    elements += chunk.count(b"<") - chunk.count(b"</")
        if elements > limits.MAX_SPREADSHEET_CELLS:  # openpyxl holds a whole row in memory
            raise too_many_cells(file)


def _expect_no_strict_format(start: bytes, file: str) -> None:
    if b"purl.oclc.org/ooxml/spreadsheetml" in start:
        message = "this workbook is saved as Strict Open XML, which is not read"
        raise refusal(file, "unreadable-file", message, 'save it as "Excel Workbook", or as .csv')


class _Reader:
    def __init__(self, data: bytes, file: str) -> None:
        self.data, self.file = data, file
        self.cells_left = limits.MAX_SPREADSHEET_CELLS

    def sheets(self) -> list[Sheet]:
        pages = self._open(results=True).worksheets
        return [self._sheet(page) for page in pages]

    def _open(self, results: bool) -> Any:
        stream = io.BytesIO(self.data)
        return openpyxl.load_workbook(stream, read_only=True, data_only=results, keep_links=False)

    def _sheet(self, page: Any) -> Sheet:
        sheet = Sheet(self.file, page.title, is_hidden=page.sheet_state != "visible")
        if sheet.is_hidden:
            return sheet
        empty_results = set()
        for cell in self._cells(page):
            if cell.value is not None:
                sheet.put(cell.row, cell.column, *_contents(cell))
            elif cell.data_type == "str":
                empty_results.add((cell.row, cell.column))
        # Only the full reader offers merged cells, and it makes an object for each one of them.
        with page._get_source() as source:
            markup = source.read()
        if _FORMULA.search(markup):
            for cell in self._cells(self._open(results=False)[page.title]):
                has_result = cell.column in sheet.rows.get(cell.row, ())
                is_empty = (cell.row, cell.column) in empty_results
                if cell.data_type == "f" and not has_result and not is_empty:
                    sheet.put(cell.row, cell.column, "", _NO_RESULT)
        for area in _MERGED.findall(markup):
            self._fill_down(sheet, area.decode())
        sheet.rows = dict(sorted(sheet.rows.items()))
        return sheet

    def _cells(self, page: Any) -> Iterator[Any]:
        page.reset_dimensions()  # some programs claim one cell, and others a million rows
        for row in page.iter_rows():
            self._spend(len(row) + 1)
            yield from (cell for cell in row if hasattr(cell, "row"))

    def _fill_down(self, sheet: Sheet, area: str) -> None:
        """A cell that is merged over several cards speaks for each of them."""
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(area))
        first = sheet.rows.get(top, {}).get(left)
        if first:
            self._spend(abs(bottom - top))
            for row in filter(sheet.rows.__contains__, range(top + 1, bottom + 1)):
                sheet.rows[row].setdefault(left, first)

    def _spend(self, cells: int) -> None:
        self.cells_left -= cells
        if self.cells_left < 0:
            raise too_many_cells(self.file)


def _contents(cell: Any) -> tuple[str, Damage | None, str]:
    """What it shows, what is wrong with it, and the number behind it."""
    value = cell.value
    if cell.data_type == "e":
        return str(value), shows_an_error(str(value)), ""
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        date = str(value).removesuffix(" 00:00:00")
        return date, became_a_date(date), ""
    if isinstance(value, bool):
        return str(value).lower(), None, ""
    if isinstance(value, int | float):
        return shown(value, cell.number_format), None, f"{value:.15g}"
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), str(value)), None, ""
