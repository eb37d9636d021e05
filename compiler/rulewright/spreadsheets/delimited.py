"""CSV, and its relations with semicolons or tabs."""

from __future__ import annotations

import codecs
import csv
import io
import re
from collections.abc import Callable, Iterator
from itertools import islice
from operator import itemgetter

from rulewright import limits
from rulewright.diagnostics import ContentError, Diagnostic
from rulewright.source.decoding import decoded
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.grid import Sheet, Source, refusal, shows_an_error

_DELIMITERS = ",;\t|"
_ROWS_ABOVE_A_HEADER = 100
_END = "\x03"  # stands alone in a last row, unless a quote that is never closed swallows it
_A_TELLING_SIGN = re.compile(r"[^\x00-\x7f\u2010-\u2026]")
_ERRORS = (  # in English, German, French and Spanish, and LibreOffice's own
    r"\#(?:NAME\?|NOM\s?\?|\xbfNOMBRE\?|N/A|NV|N/D|(?:\xa1?REF|BEZUG|VALUE|WERT|VALEUR|\xa1VALOR"
    r"|\xa1?DIV/0|NUM|ZAHL|NULL|SPILL|CALC|ERROR)!)|Err:[57][0-9][0-9]"
)
_ERROR = re.compile(_ERRORS)
_MONTH = (
    r"(?i:(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sept?(?:ember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?)"
)

# What a spreadsheet would not keep as text: a formula, an error, a date or a time, a fraction,
# an odd number, a truth in capitals.
_WOULD_CHANGE = re.compile(
    r"""'* (?! (?:0|-?[1-9][0-9]{0,14})\Z )
        (?: [=+@\t\uff1d\uff0b\uff0d\uff20-] .*
          | ERRORS
          | (?:[0-9]+\ )? [0-9]{1,4} (?:\ ?[/:-]\ ? [0-9]{1,4}){1,2} (?:\ [0-9:]+)?
          | [0-9]{1,2} (?::[0-9]{2}){0,2} \ ? (?i:[ap]m?)
          | (?:[0-9]{1,4} [ ./-]{0,2})? MONTH (?:[ ,./-]{0,2} [0-9]{1,4}){1,2}
          | [0-9]{1,4} [ ./-]{0,2} MONTH
          | [($\u20ac\xa3]? [.,]? [0-9] [0-9.,]* (?:[eE][+-]?[0-9]+)? \ ?[)%\u20ac]?
          | True | TRUE | False | FALSE
        )""".replace("ERRORS", _ERRORS).replace("MONTH", _MONTH),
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


def read_delimited(
    source: Source, is_heading: Callable[[str], object], found: list[Diagnostic]
) -> Sheet:
    file = source.file
    text, encoding = decoded(source.data, source.encoding)
    if "\0\0" in text or _END in text:
        message = "this is neither a CSV file nor an XLSX workbook"
        raise refusal(file, "unreadable-file", message, "save it again as .xlsx or .csv")
    if source.encoding and codecs.lookup(source.encoding) != codecs.lookup(encoding):
        message = f"this file is not in the encoding {source.encoding}"
        raise refusal(file, "unreadable-file", message, "give another, or leave out --encoding")
    csv.field_size_limit(max(csv.field_size_limit(), limits.MAX_SPREADSHEET_BYTES))

    def fit(delimiter: str) -> tuple[int, int]:
        """The most headings in a row, and the most rows that are cut into equally many cells."""
        rows = [row[:1000] for row in islice(_rows(text, delimiter), _ROWS_ABOVE_A_HEADER)]
        headings, header = max(
            ((sum(bool(is_heading(cell)) for cell in row), row) for row in rows), key=itemgetter(0)
        )
        width = len(header) if headings else max(map(len, rows[:3]))
        return headings, sum(len(row) == width > 1 for row in rows)

    sheet = Sheet(file, "")
    cells_left = limits.MAX_SPREADSHEET_CELLS
    for number, row in enumerate(_rows(text, max(_DELIMITERS, key=fit)), 1):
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
                damage = shows_an_error(cell.strip()) if _ERROR.fullmatch(cell.strip()) else None
                sheet.put(number, column, _unguarded(cell), damage)
                sheet.widths[number] = len(row)
    if not source.encoding and not encoding.startswith("utf"):
        found += islice(_not_unicode(sheet, encoding), 1)
    return sheet


def _not_unicode(sheet: Sheet, encoding: str) -> Iterator[Diagnostic]:
    """Shows a word as it was read, since only its author can tell whether that is right."""
    hint = (
        'if that is wrong, save it as "CSV UTF-8", or give its encoding: --encoding windows-1250'
        " for Central European languages, windows-1251 for Cyrillic"
    )
    words = (
        (row, column, word)
        for row, cells in sheet.rows.items()
        for column, cell in cells.items()
        for word in (cell.curled or cell.text).split()
        if not word.isascii()
    )
    # Curly quotes and dashes are the same in most encodings, so letters tell more.
    first = sorted(islice(words, 100), key=lambda one: not _A_TELLING_SIGN.search(one[2]))
    for row, column, word in first or [(1, 1, "")]:
        message = f"this file is not Unicode, and is read as {encoding.title()}"
        message += f', which gives "{word[:40]}"' * bool(word)
        yield sheet.place(row, column).warning("guessed-encoding", message, hint)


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
