"""What the rows of a spreadsheet say that the pack does not.

Where there is a record of the last import, only what the spreadsheet has changed since counts.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic
from rulewright.english import fold
from rulewright.source.nodes import Mapping, Node, Scalar, mapping_of, same, text_at
from rulewright.spreadsheets import cells
from rulewright.spreadsheets.card_rows import Card, Table
from rulewright.spreadsheets.cells import NOWHERE
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.grid import Cell
from rulewright.spreadsheets.identities import Listed
from rulewright.spreadsheets.reading.rows import Row
from rulewright.spreadsheets.record import Record, Texts

TAKEN_AWAY = Scalar("", NOWHERE, None)
_PUBLISHED = ("rulebook", "secondary")


@dataclass
class Edit:
    """A new card, or the keys of an old one that differ."""

    id: str
    kind: str
    row: Row
    old: Card | None
    values: dict[str, Node] = field(default_factory=dict)  # by heading
    rules: Texts = field(default_factory=dict)  # as typed, by effect: those still to be tried


@dataclass
class Differences:
    edits: list[Edit] = field(default_factory=list)  # of every row, whether or not it differs
    missing: list[str] = field(default_factory=list)  # the ids of cards without a row

    @property
    def added(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.old is None]

    @property
    def changed(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.old and edit.values]


def compare(
    table: Table, record: Record, listed: Iterable[Listed], force: bool, found: list[Diagnostic]
) -> Differences:
    """Brings the record up to date. With `force`, the spreadsheet wins where both have changed."""
    comparison = _Comparison(table, record, force, found)
    earlier = set(record.cards)
    edits: list[Edit] = []
    seen = set()
    for one in listed:
        seen.add(one.id)
        edits += filter(None, [comparison.edit(one)])
    from_the_sheet = (id for id in table.cards if not earlier or id in earlier)
    return Differences(edits, [id for id in from_the_sheet if id not in seen])


class _Comparison:
    def __init__(self, table: Table, record: Record, force: bool, found: list[Diagnostic]) -> None:
        self._table, self._record, self._force, self._found = table, record, force, found
        self._only_printed = set(record.only_printed)

    def edit(self, one: Listed) -> Edit | None:
        row, old, last = one.row, self._table.cards.get(one.id), self._record.cards.get(one.id)
        if old is None and last == one.texts and not self._force:
            message = f'"{one.id}" has been taken out of the pack, so this row is left out'
            hint = "delete the row too, or add --force to bring the card back"
            self._found.append(row.mistake("name", "left-out", message, hint, "warning"))
            return None
        edit, last = Edit(one.id, one.kind, row, old), last if old else None
        held = self._rules(edit, last)
        for heading, cell in row.cells.items():
            if heading in ("id", "kind", *row.header.rules) or cell.damage:
                continue
            is_as_before = last is not None and cell.text == last.get(heading, "")
            if is_as_before and heading not in self._table.columns.former:
                continue
            value = self._value(edit, heading) if heading in self._table.columns.all else None
            if value and self._was_worked_on(edit, heading, last):
                held += [] if is_as_before else self._conflict(edit, heading)
            elif value:
                edit.values[heading] = value
        said = {heading: cell.text for heading, cell in row.cells.items() if heading not in held}
        self._record.cards[one.id] = {h: text for h, text in ((last or {}) | said).items() if text}
        if old is None and (basis := row.text("basis").lower()) in _PUBLISHED:
            # It is easily left over from the row that this was copied from.
            message = f'the new card "{edit.id}" has the basis "{basis}"'
            hint = "if the card is your own, empty this cell"
            self._found.append(row.mistake("basis", "claimed-basis", message, hint, "warning"))
        return edit

    def _conflict(self, edit: Edit, *headings: str) -> list[str]:
        message = f'this has changed here, and on "{edit.id}" in the pack too, which keeps its own'
        hint = "make the two agree, or add --force to take the spreadsheet's"
        self._found.append(edit.row.mistake(headings[0], "changed-twice", message, hint, "warning"))
        return list(headings)

    def _was_worked_on(self, edit: Edit, heading: str, last: Texts | None) -> bool:
        if last is None or edit.old is None or self._force:
            return False
        if heading not in last:
            return edit.old.values.get(heading) is not None
        columns = self._table.columns
        column = columns.former.get(heading) or columns.column(edit.kind, heading)
        with suppress(cells.UnreadableCell):
            written = cells.write(column, cells.read(column, last[heading]))
            return not cells.says_the_same(column, written, edit.old.texts.get(heading, ""))
        return True

    def _value(self, edit: Edit, heading: str) -> Node | None:
        """What must be written under a heading, if anything."""
        column, old = self._table.columns.column(edit.kind, heading), edit.old
        cell = edit.row.cell(heading)
        text = cell.number if cell.number and column.shape in ("number", "flag") else cell.text
        before = old.texts.get(heading, "") if old else ""
        if text == before or cells.says_the_same(column, text, before):
            return None
        was = old.values.get(heading) if old else None
        if not text:
            return None if was is None or heading == "basis" else TAKEN_AWAY
        try:
            value = cells.read(column, _as_typed(cell, column) or text)
        except cells.UnreadableCell as fault:
            damage = fault.damage
            self._found.append(edit.row.mistake(heading, fault.code, damage.message, damage.hint))
            return None
        return None if cells.write(column, value) == before else difference(was, value)

    def _rules(self, edit: Edit, last: Texts | None) -> list[str]:
        """Gives the headings that are held back. A card's rules are taken all together."""
        row, old = edit.row, edit.old
        own = self._table.columns.of_kind[edit.kind]
        said = {h: row.cells[h] for h in row.header.rules if h in row.cells}
        said = {h: cell for h, cell in said.items() if not cell.damage and (h in own or cell.text)}
        typed = {heading: (cell.curled or cell.text).strip() for heading, cell in said.items()}
        if old is None:
            edit.rules = typed
            return []
        if last is None:
            is_news = not all(_prints(old, heading, cell.text) for heading, cell in said.items())
            edit.rules = typed if is_news else {}
            return []
        changed = [heading for heading, cell in said.items() if cell.text != last.get(heading, "")]
        is_untouched = all(_is_only(old, heading, last.get(heading, "")) for heading in said)
        if is_untouched:
            edit.rules = typed if changed or edit.id in self._only_printed else {}
        elif not all(_prints(old, heading, said[heading].text) for heading in changed):
            if not self._force:
                return self._conflict(edit, *changed)
            edit.rules = typed
        return []


def _as_typed(cell: Cell, column: Column) -> str:
    return cell.curled if column.key == "flavour" else ""


def _gist(text: str) -> str:
    return fold(text).rstrip(".")


def _prints(card: Card, effect: str, text: str) -> bool:
    versions = [_gist(one) for one in (card.wording(effect), card.texts.get(effect, "")) if one]
    return _gist(text) in (versions or [""])


def _is_only(card: Card, effect: str, text: str) -> bool:
    """Whether the card has this as its text or as its effect, and nothing as the other."""
    return _prints(card, effect, text) and not (card.wording(effect) and card.texts.get(effect))


def difference(old: Node | None, new: Node) -> Node | None:
    """A variant's keys merge with the old ones, so those that are gone have to be taken away."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return None if same(old, new) else new
    changes = {key: difference(old.entries.get(key), node) for key, node in new.entries.items()}
    changes |= {key: TAKEN_AWAY for key in old.entries if key not in new.entries}
    keys = old.keys | new.keys
    pairs = [(keys.get(k) or text_at(k, NOWHERE), node) for k, node in changes.items() if node]
    return mapping_of(pairs, NOWHERE) if pairs else None
