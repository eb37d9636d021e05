"""Finds the lists of cards in a spreadsheet: each row of headings, and the cards below it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from rulewright import limits
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold
from rulewright.spreadsheets import headings
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.columns import Columns
from rulewright.spreadsheets.delimited import read_delimited
from rulewright.spreadsheets.grid import Cell, Sheet, Source, refusal

_ZIP = b"PK"
_OLD_OR_LOCKED_WORKBOOK = b"\xd0\xcf\x11\xe0"
_ROWS_ABOVE_A_HEADER = 100
_MOST_COLUMNS = 1000
_A_NUMBER = re.compile(r"[-+$\u20ac\xa3]?[0-9][0-9., ]*%?")
_A_TOTAL = re.compile(
    r"((\w+ ){0,2}(sub-?)?totals?( cards| count| qty| in deck)?|sum|summe|gesamt|average)[\W\d]*"
)
_A_LABEL = re.compile(r"(#|//|--|==|\*\*).*|.*:")

Cells = dict[int, Cell]


@dataclass
class CardList:
    sheet: Sheet
    top: int  # the row of its headings
    rows: list[int] = field(default_factory=list)

    @property
    def written(self) -> dict[int, str]:
        """The heading of each column."""
        cells = sorted(self.sheet.rows[self.top].items())
        return {column: " ".join(cell.text.split())[:80] for column, cell in cells}

    @property
    def labels(self) -> dict[int, str]:
        """Each column's heading, made different from any that is written alike."""
        seen: Counter[str] = Counter()
        labels = {}
        for column, written in self.written.items():
            labels[column] = written + "'" * seen[written]
            seen[written] += 1
        return labels

    @cached_property
    def different_rows(self) -> int:
        return len(
            {tuple(cell.text for cell in self.sheet.rows[row].values()) for row in self.rows}
        )

    def texts(self, column: int) -> list[str]:
        """Those that are filled in."""
        cells = (self.sheet.rows[row].get(column) for row in self.rows)
        return [cell.text.strip() for cell in cells if cell]


def card_lists(
    source: Source, table: Table, is_own: bool, found: list[Diagnostic]
) -> list[CardList]:
    """Raises ContentError if the file cannot be read, or no sheet has a header."""
    columns = table.columns
    sheets = _sheets(source, columns, found)
    tops = (_header_row(sheet, columns, is_own) for sheet in sheets)
    firsts = [CardList(sheet, top) for sheet, top in zip(sheets, tops, strict=True) if top]
    if not firsts:
        hint = 'put a row above the cards with "name" and the headings of the other columns'
        raise refusal(source.file, "no-header", "no row of headings was found", hint)
    wanted = [one for one in firsts if _holds_cards(one, columns)] or firsts[:1]
    for sheet in sheets:
        if not any(one.sheet is sheet for one in wanted):
            found += _sheet_left_out(sheet)
    known = {fold(name) for card in table.cards.values() for name in (card.id, card.texts["name"])}
    lists = [part for first in wanted for part in _parted(first, columns, found)]
    for one in lists:
        _keep_only_cards(one, known, is_own, found)
    return lists


def _sheets(source: Source, columns: Columns, found: list[Diagnostic]) -> list[Sheet]:
    """Goes by what a file holds, since people rename files to change their format."""
    data, file = source.data, source.file
    if len(data) > limits.MAX_SPREADSHEET_BYTES:
        size = limits.MAX_SPREADSHEET_BYTES // 1_000_000
        message = f"this file is larger than the limit of {size} MB"
        raise refusal(file, "over-limit", message, "copy the cards alone into a new one")
    if data.startswith(_OLD_OR_LOCKED_WORKBOOK):
        message = "this workbook has a password, or is in the old .xls format"
        raise refusal(file, "unreadable-file", message, "save it as .xlsx, without a password")
    if data.startswith(_ZIP) and not data[2:3].isalnum():
        from rulewright.spreadsheets.reading.workbook_reader import read_workbook

        return read_workbook(data, file)

    def is_heading(written: str) -> bool:
        return bool(_meaning(written, columns)) or headings.is_usual(written)

    return [read_delimited(source, is_heading, found)]


def _meaning(written: str, columns: Columns) -> str | None:
    return columns.heading(written[:200]) or headings.role_of(written)


def _meanings(cells: Cells, columns: Columns) -> set[str]:
    found = (_meaning(cell.text, columns) for cell in islice(cells.values(), _MOST_COLUMNS))
    return set(filter(None, found))


def _header_row(sheet: Sheet, columns: Columns, is_own: bool) -> int | None:
    """The first with several known headings. Failing that, the first that is as wide as a card."""
    first = dict(islice(sheet.rows.items(), _ROWS_ABOVE_A_HEADER))
    widths = sorted(map(len, first.values()))
    usual = min(widths[len(widths) // 2], 3) if widths else 0
    wide = next((number for number, cells in first.items() if len(cells) >= usual), None)
    for number, cells in sheet.rows.items():
        meanings = _meanings(cells, columns)
        names_cards = not meanings.isdisjoint(("id", "name"))
        if meanings == {"id"} or (len(meanings) > 1 and (names_cards or number == wide)):
            return number
        if meanings and is_own and number == wide and len(cells) == widths[-1] > 2:
            return number
    for number, cells in first.items():
        if wide and number >= wide and "name" in _meanings(cells, columns):
            return number
    if wide is None or not is_own:
        return None
    return None if any(_A_NUMBER.fullmatch(cell.text) for cell in first[wide].values()) else wide


def _holds_cards(first: CardList, columns: Columns) -> bool:
    """A list of people has names and notes too."""
    name, cells = first.sheet.name, first.sheet.rows[first.top]
    meanings = _meanings(cells, columns)
    if columns.kind(name) or {"id", "kind"} <= meanings:
        return True
    if headings.NO_CARDS.search(headings.plain(name)):
        return False
    has_a_field = any(headings.is_usual(cell.text) for cell in cells.values())
    return has_a_field or bool(meanings - {"name", "note"})


def _sheet_left_out(sheet: Sheet) -> Iterator[Diagnostic]:
    # An exported workbook keeps its lists to pick from on a hidden sheet.
    if sheet.is_hidden and sheet.name != "Lists":
        hint = "unhide it if it holds cards"
        yield sheet.place(1, 1).warning("left-out", "this sheet is hidden, and is left out", hint)
    for row, cells in islice(sheet.rows.items(), 1):
        hint = 'if it holds cards, give it a row of headings, with "name" and "count"'
        if headings.NO_CARDS.search(headings.plain(sheet.name)):
            hint = "if it holds cards, call it after them"
        yield sheet.place(row, min(cells)).warning("left-out", "this sheet is left out", hint)


def _parted(current: CardList, columns: Columns, found: list[Diagnostic]) -> Iterator[CardList]:
    """Other headings lower down begin another list."""
    sheet, top = current.sheet, current.top
    if above := [number for number in sheet.rows if number < top]:
        rows = "this row is" if len(above) == 1 else f"rows {above[0]} to {above[-1]} are"
        place = sheet.place(above[0], min(sheet.rows[above[0]]))
        hint = "nothing needs doing if that is a title"
        found.append(place.warning("left-out", f"{rows} above the headings, and left out", hint))
    written = {column: fold(text) for column, text in current.written.items()}
    for number, cells in sheet.rows.items():
        if number <= top:
            continue
        texts = {column: fold(cell.text) for column, cell in cells.items()}
        if len(texts) >= min(2, len(written)) and texts.items() <= written.items():
            message = "this row repeats the headings, and is left out"
            found.append(sheet.place(number, min(cells)).warning("left-out", message, ""))
        elif _is_another_header(cells, written.values(), columns):
            yield current
            current, written = CardList(sheet, number), texts
        else:
            current.rows.append(number)
    yield current


def _is_another_header(cells: Cells, earlier: Collection[str], columns: Columns) -> bool:
    texts = [cell.text for cell in cells.values() if len(cell.text) < 40]
    if not any(fold(text) in ("id", "name", "card name", "title") for text in texts):
        return False
    known = (fold(t) in earlier or _meaning(t, columns) or headings.is_usual(t) for t in texts)
    return sum(map(bool, known)) > max(1, len(cells) / 2)


def _keep_only_cards(
    cards: CardList, known: Collection[str], is_own: bool, found: list[Diagnostic]
) -> None:
    sheet, written = cards.sheet, cards.written
    full = [sheet.rows[number] for number in cards.rows if len(sheet.rows[number]) > 1]
    roles = {column: headings.role_of(text) for column, text in written.items()}
    speaking = [column for column, role in roles.items() if role in ("name", "art", "effect")]
    naming = [column for column in speaking if roles[column] == "name"] or speaking or [*written]
    needed = [
        column
        for column in written
        if column not in speaking and roles[column] != "flavour" and len(written) > 2
        if len(full) > 1 and all(column in cells for cells in full)
    ]

    def why_no_card(cells: Cells) -> tuple[str, str] | None:
        (column, first), *others = cells.items()
        text = fold(first.text)
        if text in known or first.damage:
            return None
        words = [fold(cell.text) for cell in cells.values() if not _A_NUMBER.fullmatch(cell.text)]
        has_a_rule = any(roles.get(at) == "effect" for at in cells) and len(words) > 1
        has_a_rule |= any(len(text.split()) > 2 for text in words[1:])
        if words and _A_TOTAL.fullmatch(words[0]) and words[0] not in known and not has_a_rule:
            return "this row is taken for a total, and left out", "a card of that name needs a rule"
        if others or len(written) == 1:
            return None
        is_a_card = is_own and column in naming and not needed and not _A_LABEL.fullmatch(text)
        message = "this row has one cell filled in, so it is taken for a remark and left out"
        return None if is_a_card else (message, "if it is a card, fill in another of its cells")

    kept = []
    for number in cards.rows:
        if reason := why_no_card(cells := sheet.rows[number]):
            found.append(sheet.place(number, min(cells)).warning("left-out", *reason))
        else:
            kept.append(number)
    cards.rows = kept
    if not kept and sheet.name:
        message = "there are no cards below these headings"
        found.append(sheet.place(cards.top, min(written)).warning("left-out", message, ""))
