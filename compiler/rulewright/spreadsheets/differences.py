"""What the rows of a spreadsheet say that the pack does not."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.diagnostics import Diagnostic, nearest
from rulewright.english import series, slug
from rulewright.source.nodes import Mapping, Node, Scalar, mapping_of, same, text_at
from rulewright.spreadsheets import cells
from rulewright.spreadsheets.card_rows import Card, Table
from rulewright.spreadsheets.cells import NOWHERE
from rulewright.spreadsheets.rows import Row

_TAKEN_AWAY = Scalar("", NOWHERE, None)
_PUBLISHED = ("rulebook", "secondary")


@dataclass(frozen=True)
class Edit:
    """A new card, or the keys of an old one that differ."""

    id: str
    kind: str
    row: Row
    values: dict[str, Node]  # by heading


@dataclass
class Differences:
    added: list[Edit] = field(default_factory=list)
    changed: list[Edit] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)  # the ids of cards without a row


def compare(table: Table, rows: Iterable[Row], found: list[Diagnostic]) -> Differences:
    comparison = _Comparison(table, found)
    for row in rows:
        comparison.take(row)
    comparison.result.missing = [id for id in table.cards if id not in comparison.seen]
    return comparison.result


class _Comparison:
    def __init__(self, table: Table, found: list[Diagnostic]) -> None:
        self.table, self.found = table, found
        self.result = Differences()
        self.seen: dict[str, Row] = {}
        self.named: dict[str, list[str]] = {}
        for card in table.cards.values():
            self.named.setdefault(slug(card.texts["name"]), []).append(card.id)

    def take(self, row: Row) -> None:
        damaged = {h: damage for h in row.header if (damage := row.cell(h).damage)}
        for heading, damage in damaged.items():
            self.found.append(row.mistake(heading, "damaged-cell", damage.message, damage.hint))
        id = None if damaged.keys() & {"id", "kind"} else self._id(row)
        kind = id and self._kind(row, self.table.cards.get(id))
        if not id or not kind:
            return
        old = self.table.cards.get(id)
        values = {}
        for heading in self.table.columns.all:
            if heading in row.header and heading not in damaged:
                value = self._value(row, kind, heading, old)
                if value is not None:
                    values[heading] = value
        if old is None:
            self._add(Edit(id, kind, row, values))
        elif values:
            self.result.changed.append(Edit(id, kind, row, values))

    def _add(self, edit: Edit) -> None:
        self.result.added.append(edit)
        basis = edit.row.text("basis").lower()
        if basis in _PUBLISHED:  # easily left over from the row that it was copied from
            message = f'the new card "{edit.id}" has the basis "{basis}"'
            hint = "if the card is your own, empty this cell"
            self.found.append(edit.row.mistake("basis", "claimed-basis", message, hint, "warning"))

    def _id(self, row: Row) -> str | None:
        written = row.text("id")
        id = written if written in self.table.cards else slug(written or row.text("name"))
        namesakes = [] if written else self.named.get(id, [])
        if len(namesakes) > 1:
            message = f'several cards are called "{row.text("name")}"'
            hint = f"give its id: {series(namesakes, 'or')}, or a new one for a new card"
            self.found.append(row.mistake("id", "missing-key", message, hint))
            return None
        id = namesakes[0] if namesakes else id
        filled = [heading for heading in row.header if row.cell(heading).text]
        if id not in self.table.cards and len(filled) == 1:
            message = "this row has one cell filled in, so it is taken for a remark and left out"
            hint = "a new card needs a kind and a name"
            self.found.append(row.mistake(filled[0], "left-out", message, hint, "warning"))
        elif not id:
            hint = "give it a name, or an id in letters and digits"
            self.found.append(row.mistake("id", "missing-key", "this row names no card", hint))
        elif (first := self.seen.setdefault(id, row)) is not row:
            sheet = f' of sheet "{first.sheet.name}"' if first.sheet is not row.sheet else ""
            message = f'"{id}" is in row {first.number}{sheet} too'
            hint = "give one of them another id, or remove it"
            self.found.append(row.mistake("id", "duplicate-key", message, hint))
        else:
            return id
        return None

    def _kind(self, row: Row, old: Card | None) -> str | None:
        columns, written = self.table.columns, row.text("kind")
        kinds = list(columns.kinds)
        if written:
            kind = columns.kind(written)
        else:
            kind = old.kind if old else columns.kind(row.sheet.name)
            kind = kind or (kinds[0] if len(kinds) == 1 else None)
        if kind is None:
            match = nearest(written, kinds)
            hint = f'did you mean "{match}"?' if match else f"write {series(kinds, 'or')}"
            message = (
                f'there is no kind of card "{written}"' if written else "a new card needs a kind"
            )
            self.found.append(row.mistake("kind", "wrong-value", message, hint))
        elif old and kind != old.kind:
            message = f'"{old.id}" is of the kind "{old.kind}", and a card keeps its kind'
            hint = "give this row a new id"
            self.found.append(row.mistake("kind", "wrong-value", message, hint))
            return None
        return kind

    def _value(self, row: Row, kind: str, heading: str, old: Card | None) -> Node | None:
        """What the variant must say under a heading, if anything."""
        column, text = self.table.columns.column(kind, heading), row.cell(heading).text
        before = old.texts.get(heading, "") if old else ""
        if text == before or cells.says_the_same(column, text, before):
            return None
        was = old.values.get(heading) if old else None
        if not text:
            return None if was is None or heading == "basis" else _TAKEN_AWAY
        try:
            value = cells.read(column, text)
        except cells.UnreadableCell as fault:
            damage = fault.damage
            self.found.append(row.mistake(heading, fault.code, damage.message, damage.hint))
            return None
        return None if cells.write(column, value) == before else _difference(was, value)


def _difference(old: Node | None, new: Node) -> Node | None:
    """A variant's keys merge with the old ones, so those that are gone have to be taken away."""
    if not (isinstance(old, Mapping) and isinstance(new, Mapping)):
        return None if same(old, new) else new
    changes = {key: _difference(old.entries.get(key), node) for key, node in new.entries.items()}
    changes |= {key: _TAKEN_AWAY for key in old.entries if key not in new.entries}
    keys = old.keys | new.keys
    pairs = [(keys.get(k) or text_at(k, NOWHERE), node) for k, node in changes.items() if node]
    return mapping_of(pairs, NOWHERE) if pairs else None
