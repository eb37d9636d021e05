"""Cards as an XLSX workbook that is pleasant to edit."""

from __future__ import annotations

import io
import re
from collections.abc import Sequence
from copy import copy
from math import ceil

from openpyxl import Workbook
from openpyxl.cell import Cell
from openpyxl.comments import Comment
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from rulewright import limits
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.grid import letters, refusal

_SPARE_ROWS = 500  # below the cards, with lists to pick from too
_NARROWEST, _WIDEST, _EFFECT_WIDTH = 10, 44, 72
_LINE_HEIGHT, _TALLEST_ROW = 14.5, 409
_WHOLE_NUMBER = re.compile("0|-?[1-9][0-9]{0,9}")
_ESCAPE = re.compile("_(?=x[0-9A-Fa-f]{4}_)")
_ADVICE = {
    "id": "Says which card a row is. For a new card, add a row and leave its id empty.",
    "effect": "One statement a line. Start a new line with Alt+Enter, or Ctrl+Enter.",
    "values": "Named numbers that the effect uses, such as: amount: 3, prizes: 12/8/4",
    "text": "Your own wording. Leave it empty to have it written from the effect.",
    "basis": "Where the rule comes from. A card whose rule you change becomes house.",
}


def write_workbook(table: Table, file: str) -> bytes:
    book = Workbook()
    book.properties.title, book.properties.creator = table.name, "rulewright"
    for style in _styles():
        book.add_named_style(style)
    sheet = book.worksheets[0]
    sheet.title = "Cards"
    rows = [table.row(card) for card in table.cards.values()]
    _expect_cells_to_fit(table, rows, file)
    widths = [_width(table, heading) for heading in table.headings]
    _write_header(sheet, table, widths)
    for number, (card, row) in enumerate(zip(table.cards.values(), rows, strict=True), 2):
        columns = table.columns.of_kind[card.kind]
        for index, (heading, text) in enumerate(zip(table.headings, row, strict=True), 1):
            cell = sheet[f"{letters(index)}{number}"]
            column = columns.get(heading)
            if column and column.shape == "number" and _WHOLE_NUMBER.fullmatch(text):
                cell.style, cell.value = "Card number", int(text)
            else:
                _set_text(cell, text, "Card text" if heading in card.texts else "No such field")
        sheet.row_dimensions[number].height = _height(row, widths)
    _add_lists(book, sheet, table)
    sheet.freeze_panes = "B2"
    sheet.auto_filter.ref = f"A1:{letters(len(widths))}{len(rows) + 1}"
    sheet.print_title_rows = "1:1"
    sheet.page_setup.orientation = "landscape"
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def _styles() -> list[NamedStyle]:
    def style(name: str, format: str, fill: str = "", colour: str = "000000") -> NamedStyle:
        line = Side("thin", "D0D4DA")
        return NamedStyle(
            name,
            font=Font("Calibri", 11, bold=name == "Card heading", color=colour),
            fill=PatternFill("solid", fgColor=fill) if fill else PatternFill(),
            border=Border(left=line, right=line, top=line, bottom=line),
            alignment=Alignment(horizontal="left", vertical="top", wrap_text=True),
            number_format=format,
        )

    # In a cell formatted as text (@), 12/8/4 does not become a date.
    return [
        style("Card heading", "@", fill="1F3A5F", colour="FFFFFF"),
        style("Card text", "@"),
        style("Card number", "0"),
        style("No such field", "@", fill="EEF0F3"),
    ]


def _set_text(cell: Cell, text: str, style: str) -> None:
    cell.style = style
    if text:
        cell.value = _ESCAPE.sub("_x005F_", text)
        cell.data_type = "s"  # openpyxl takes text that starts with = for a formula
        if text[0] in "=+-@'":
            cell.quotePrefix = True  # so that it stays text when it is edited


def _expect_cells_to_fit(table: Table, rows: Sequence[Sequence[str]], file: str) -> None:
    for row in rows:
        for heading, text in zip(table.headings, row, strict=True):
            if len(_ESCAPE.sub("_x005F_", text)) > limits.MAX_CELL_CHARACTERS:
                limit = f"{limits.MAX_CELL_CHARACTERS:,} characters"
                message = f'the {heading} of "{row[0]}" is longer than the limit of {limit}'
                raise refusal(file, "over-limit", message, "shorten it, or export to .csv")


def _write_header(sheet: Worksheet, table: Table, widths: Sequence[int]) -> None:
    for index, (heading, width) in enumerate(zip(table.headings, widths, strict=True), 1):
        cell = sheet[f"{letters(index)}1"]
        _set_text(cell, heading, "Card heading")
        if heading in _ADVICE:
            cell.comment = Comment(_ADVICE[heading], "rulewright", height=80, width=260)
        column = sheet.column_dimensions[letters(index)]
        column.width = width
        column.number_format, column.alignment = "@", copy(cell.alignment)  # for new rows
    sheet.row_dimensions[1].height = _LINE_HEIGHT * 1.4


def _width(table: Table, heading: str) -> int:
    texts = (card.texts.get(heading, "") for card in table.cards.values())
    longest = max((len(line) for text in texts for line in text.split("\n")), default=0)
    column = table.columns.all.get(heading)
    if column and column.shape == "effect":
        return min(max(longest + 2, _WIDEST), _EFFECT_WIDTH)
    return min(max(longest + 2, len(heading) + 5, _NARROWEST), _WIDEST)


def _height(row: Sequence[str], widths: Sequence[int]) -> float:
    """Spreadsheet programs do not all fit a row to its text when they open a file."""
    lines = max(
        sum(ceil(len(line) / width) or 1 for line in text.split("\n"))
        for text, width in zip(row, widths, strict=True)
    )
    return min(lines * _LINE_HEIGHT + 4, _TALLEST_ROW)


def _add_lists(book: Workbook, sheet: Worksheet, table: Table) -> None:
    """On a hidden sheet, since a list that is written out is cut at 255 characters."""
    lists = book.create_sheet("Lists")
    lists.sheet_state = "hidden"
    for index, heading in enumerate(table.headings, 1):
        choices = _choices(table, heading)
        column = letters(index)
        for row, choice in enumerate(choices, 1):
            _set_text(lists[f"{column}{row}"], choice, "Card text")
        if choices:
            source = f"Lists!${column}$1:${column}${len(choices)}"
            validation = DataValidation("list", source, allow_blank=True)
            validation.add(f"{column}2:{column}{len(table.cards) + 1 + _SPARE_ROWS}")
            sheet.add_data_validation(validation)


def _choices(table: Table, heading: str) -> list[str]:
    if heading == "kind":
        return list(table.columns.plurals)
    columns = (kind[heading] for kind in table.columns.of_kind.values() if heading in kind)
    return list(dict.fromkeys(choice for column in columns for choice in column.choices))
