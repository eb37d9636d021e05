"""Which card each row is: one that the pack has, a copy of another row, or a new one."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

from rulewright.diagnostics import Diagnostic, nearest
from rulewright.english import fold, series, slug
from rulewright.source.decoding import tidy
from rulewright.spreadsheets import cells
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.grid import Cell
from rulewright.spreadsheets.own.pictures import stem_of
from rulewright.spreadsheets.reading.rows import ART_AS_NAMED, Row
from rulewright.spreadsheets.record import Record, Texts

_LONGEST_ID = 60
_MOST_COMPARED = 50  # of the cards that share a name


@dataclass
class Listed:
    row: Row
    kind: str = ""
    id: str = ""

    @property
    def texts(self) -> Texts:
        return {heading: cell.text for heading, cell in self.row.cells.items() if cell.text}


def identified(
    table: Table, record: Record, rows: Iterable[Row], found: list[Diagnostic]
) -> list[Listed]:
    """Without the rows that have a mistake in their id or their kind."""
    sound = []
    for row in rows:
        damaged = {heading: cell.damage for heading, cell in row.cells.items() if cell.damage}
        found += (
            row.mistake(h, "damaged-cell", one.message, one.hint) for h, one in damaged.items()
        )
        sound += [] if damaged.keys() & {"id", "kind"} else [Listed(row)]
    listed = _with_copies_counted(sound, record)
    naming = _Naming(table, record, found)
    naming.name(listed)
    for one in listed:
        one.kind = one.id and _kind(table, one, found)
    return [one for one in listed if one.kind]


def _with_copies_counted(listed: list[Listed], record: Record) -> list[Listed]:
    """Rows that differ in nothing but their count are one card."""
    alike: dict[Hashable, list[Listed]] = defaultdict(list)
    for one in listed:
        is_countable = not one.row.text("count") or _copies(one.row) is not None
        alike[
            (one.row.header.kind, _signature(one.texts, "count")) if is_countable else id(one)
        ].append(one)
    counts_rows = len(alike) < len(listed)
    for first, *others in alike.values():
        has_a_column = "count" in first.row.header.columns
        if others:
            copies = (_copies(one.row) for one in (first, *others))
            first.row.cells["count"] = Cell(str(sum(1 if n is None else n for n in copies)))
        elif not has_a_column and (counts_rows or record.counts_rows):
            first.row.cells["count"] = Cell("1")
    record.counts_rows = counts_rows
    return [first for first, *_ in alike.values()]


def _copies(row: Row) -> int | None:
    return cells.whole_number(row.text("count"))


def _signature(texts: Texts, *apart: str) -> Hashable:
    return frozenset((h, " ".join(text.split())) for h, text in texts.items() if h not in apart)


def _name_key(name: str) -> str:
    """`Spring-clean` is Spring Clean, but `Beg+` is not Beg, nor `Sword -1` `Sword 1`."""
    return re.sub(r"[ _'.,]|(?<=\w)-", "", fold(name))


class _Naming:
    def __init__(self, table: Table, record: Record, found: list[Diagnostic]) -> None:
        self._table, self._record, self._found = table, record, found
        self._taken: dict[str, Row] = {}
        self._known = {id: card.texts for id, card in table.cards.items()} | record.cards
        self._numbers: dict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def name(self, listed: Sequence[Listed]) -> None:
        for one in listed:
            if written := one.row.text("id"):
                self._by_id(one, written if written in self._known else _as_an_id(written))
        waiting = [one for one in listed if not one.row.text("id")]
        recorded = self._record.cards
        unnamed = len(waiting)
        waiting = self._matched(
            waiting, recorded, lambda texts: (_signature(texts, "count", "art"),)
        )
        is_the_same_list = len(waiting) < unnamed
        waiting = self._matched(
            waiting, self._known, lambda texts: _name_key(texts.get("name", ""))
        )
        now = {id: card.texts for id, card in self._table.cards.items()}
        waiting = self._matched(waiting, now, lambda texts: _name_key(texts.get("name", "")))
        waiting = self._matched(waiting, recorded, lambda texts: _signature(texts, "name", "count"))
        if is_the_same_list:
            waiting = self._matched(waiting, recorded, lambda texts: "name" not in texts)
        for one in waiting:
            self._as_new(one)

    def _by_id(self, one: Listed, id: str) -> None:
        row = one.row
        if not id:
            hint = "give it a name, or an id in letters and digits"
            self._found.append(row.mistake("id", "missing-key", "this row names no card", hint))
        elif (first := self._taken.setdefault(id, row)) is not row:
            sheet = f' of sheet "{first.sheet.name}"' if first.sheet is not row.sheet else ""
            message = f'"{id}" is in row {first.number}{sheet} too'
            hint = "give one of them another id, or remove it"
            self._found.append(row.mistake("id", "duplicate-key", message, hint))
        else:
            one.id = id

    def _matched(
        self, waiting: list[Listed], cards: dict[str, Texts], key: Callable[[Texts], Hashable]
    ) -> list[Listed]:
        """Gives each the likest of the free cards that have its key, and returns the others."""
        free: dict[Hashable, dict[str, Texts]] = defaultdict(dict)
        for id, texts in cards.items():
            if id not in self._taken and (shared := key(texts)):
                free[shared][id] = texts
        others = []
        for one in waiting:
            texts = one.texts
            fitting = (id for id in free.get(key(texts), ()) if self._is_of_its_kind(id, one.row))
            ids = list(islice(fitting, _MOST_COMPARED))
            if len(ids) > 1 and "id" in one.row.header.columns and not one.row.header.is_theirs:
                message = f'several cards are called "{one.row.text("name")}"'
                hint = f"give its id: {series(ids, 'or')}, or a new one for a new card"
                self._found.append(one.row.mistake("id", "missing-key", message, hint))
            elif ids:
                best = max(ids, key=lambda id: len(cards[id].items() & texts.items()))
                del free[key(texts)][best]
                self._by_id(one, best)
            else:
                others.append(one)
        return others

    def _is_of_its_kind(self, id: str, row: Row) -> bool:
        """Two sheets of a designer's may each have a card of one name."""
        card, kind = self._table.cards.get(id), row.header.kind
        return card is None or not row.header.is_theirs or kind in ("", card.kind)

    def _as_new(self, one: Listed) -> None:
        row, name = one.row, one.row.text("name")
        if not row.header.is_theirs and (not name or _name_key(slug(name)) == _name_key(name)):
            self._by_id(one, _as_an_id(name))
            return
        if not name and "name" in row.header.columns and not row.cell("name").damage:
            message, hint = "this card has no name, so it is given one", "fill in its own"
            self._found.append(row.mistake("name", "missing-key", message, hint, "warning"))
        stem = _id_from(name) or _id_from(_known_by(row)) or "card"
        id = stem if stem != "card" else "card-1"
        while id in self._taken or id in self._known:
            id = f"{stem}-{next(self._numbers[stem])}"
        self._by_id(one, id)


def _known_by(row: Row) -> str:
    """What tells a card with no name from the others."""
    if art := row.text(ART_AS_NAMED):
        return stem_of(art)
    if any(map(row.text, row.header.rules)):
        return ""
    values = (row.text(heading) for heading in row.cells if heading != "count")
    return " ".join(islice((value for value in values if 0 < len(value) < 16), 3))


def _id_from(name: str) -> str:
    spelt = re.sub(r"(?<!\w)[-\u2212](?=[0-9])", " minus ", name).replace("+", " plus ")
    return _as_an_id(spelt)[:_LONGEST_ID].strip("-")


def _as_an_id(text: str) -> str:
    """`slug` takes Korean syllables apart, and reading a file puts them together again."""
    return tidy(slug(text))


def _kind(table: Table, one: Listed, found: list[Diagnostic]) -> str:
    row, old, written = one.row, table.cards.get(one.id), one.row.text("kind")
    kinds = list(table.columns.plurals)
    kind = table.columns.kind(written) if written else old.kind if old else row.header.kind
    if not kind:
        match = nearest(written, kinds)
        hint = f'did you mean "{match}"?' if match else f"write {series(kinds, 'or')}"
        message = f'there is no kind of card "{written}"' if written else "a new card needs a kind"
        found.append(row.mistake("kind", "wrong-value", message, hint))
    elif old and kind != old.kind:
        message = f'"{old.id}" is of the kind "{old.kind}", and a card keeps its kind'
        found.append(row.mistake("kind", "wrong-value", message, "give this row a new id"))
        return ""
    return kind or ""
