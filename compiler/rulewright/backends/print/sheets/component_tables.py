"""A pack's components, values, rows and tracks as tables that fit a column."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from rulewright.backends.print import basis_marks
from rulewright.backends.print.basis_marks import Claim
from rulewright.backends.print.content import Grid, Item, Passage, Runs
from rulewright.backends.print.field_text import BLANK, Fields, capital, joined, label, on_one_line
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sheets.items import item_for, sentence
from rulewright.backends.print.sheets.like_cards import in_runs, number_in, ranges, together
from rulewright.backends.wording.text import Line, Run
from rulewright.diagnostics import Span
from rulewright.english import series
from rulewright.model.expressions import ByPlayers, Constant, Expression, Named
from rulewright.model.pack import Entry, Field, Sort

_WIDEST = 46  # characters in the longest words of a table's columns, and the gaps between
_FEWEST_IN_A_RUN = 3

Cell = Runs | Expression | None


class _Row(NamedTuple):
    name: Run
    cells: Sequence[Cell]
    claims: list[Claim]


class Tables:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._pack = printing.pack
        self._fields = Fields(printing)
        self._sources = basis_marks.Sources(printing.pack)

    def components(self) -> list[Item]:
        """What there is in common, and what each player starts with."""
        rows = [
            _Row(_name(r.plural, r.name), [None, r.start], self._sources.of(r.provenance))
            for r in self._pack.resources.values()
            if self._words(r.start) != (Run("0"),)
        ]
        pieces = (s.entries for s in self._pack.sorts.values() if s.category == "piece")
        for piece in self._shown(piece for entries in pieces for piece in entries):
            counts = [piece.count, piece.each_player]
            cells = [None if self._words(count) == (Run("0"),) else count for count in counts]
            name = _name(piece.plural or piece.name, piece.id)
            rows.append(_Row(name, cells, self._sources.of_entry(piece)))
        return self._table("Components", self._printing.span, ["", "Common", "Each player"], rows)

    def values(self) -> list[Item]:
        rows = [
            _Row(_name(name), [self._words(value.value, True)], self._sources.of(value.provenance))
            for name, value in self._pack.values.items()
            if self._printing.selection.wants(name)
        ]
        return self._table("Prizes and numbers", self._printing.span, ["", "Value"], rows)

    def entries(self, sort: Sort, entries: Sequence[Entry]) -> list[Item]:
        """A column that only repeats what the rows are called is left out."""
        fields = [
            field
            for field in self._fields.printed(sort)
            if not all(self._is_in_name(entry, field) for entry in entries)
        ]
        rows = [
            _Row(
                _name(entry.name, entry.id),
                [*(self._cell(entry, field) for field in fields), self._aside(entry, sort)],
                self._sources.of_entry(entry),
            )
            for entry in entries
        ]
        if sort.category == "card":
            rows = _in_runs(rows)
        header = [capital(sort.name), *map(label, fields), ""]
        # Cards are already under their plural, as a chapter.
        title = f"list of {sort.plural}" if sort.category == "card" else sort.plural
        tables = self._table(capital(title), sort.provenance.span, header, rows)
        if homes := self._named_for_homes(sort, entries):
            told = sentence(f"one each in {series(homes)}")
            tables = [replace(table, passages=told) if table.run_in else table for table in tables]
        if sort.capacity and isinstance(sort.capacity.value, Constant | ByPlayers):
            (number,) = self._words(sort.capacity.value, explained=True)
            most = f"{'Each' if len(rows) > 1 else 'It'} holds at most {number.text}."
            return [_followed_by(table, most) for table in tables]
        return tables

    def track(self, track: Entry) -> list[Item]:
        """Its marked spaces, with neighbours that are alike on one row."""
        title = capital(track.name) + " track" * (not track.name.endswith("track"))
        claims = self._sources.of_entry(track)
        ends = [self._words(track.values.get(end)) for end in ("from", "to")]
        length = f"spaces {ends[0][0].text} to {ends[1][0].text}" if all(ends) else ""
        length += ", in a circle" * ("circular" in track.values)
        if not track.parts:
            item = item_for(title, track.provenance.span, claims)
            return [replace(item, passages=sentence(length), run_in=True)] if length else []
        position, *fields = self._fields.printed(self._pack.sorts[track.parts[0].sort])
        rows = []
        for cells, alike in groupby(
            self._shown(track.parts), lambda space: [self._cell(space, field) for field in fields]
        ):
            positions = ranges([self._fields.words(space, position.name) for space in alike])
            rows.append(_Row(Run(positions), cells, claims))
        table = self._table(title, track.provenance.span, ["Space", *map(label, fields)], rows)
        return [replace(item, tags=length) for item in table]

    def _table(self, title: str, span: Span, header: list[str], rows: list[_Row]) -> list[Item]:
        if not rows:
            return []
        shared = [claim for claim in rows[0].claims if all(claim in row.claims for row in rows)]
        claims, lines = list(shared), []
        for row in rows:
            own = [claim for claim in row.claims if claim not in shared]
            if not self._printing.leaves_room and Claim("unknown", "") in own:
                continue
            claims += [claim._replace(part=row.name.text) for claim in own]
            marks = [Run(f" [{mark}]", strong=True) for mark in basis_marks.marks(own)]
            lines.append([(row.name, *marks), *map(self._words, row.cells)])
        item = replace(item_for(title, span, claims), marks=basis_marks.marks(shared))
        used = [column for column in range(len(header)) if any(line[column] for line in lines)]
        if len(used) == 1:
            is_bare = all(len(line[0]) == 1 for line in lines)
            listed = (Run(together(row.name.text for row in rows)),)
            if len(rows) > 2 and all(re.search(r"\d\.\d", row.name.text) for row in rows):
                listed = (Run(f"{len(rows)} in all"),)
            names = Line((*(listed if is_bare else joined(line[0] for line in lines)), Run(".")))
            return [replace(item, passages=(Passage((names,)),), run_in=True)]
        grid = Grid(
            tuple(header[column] + self._key(rows, column) for column in used),
            tuple(tuple(line[column] for column in used) for line in lines),
        )
        if _least_width(grid) <= _WIDEST:
            return [replace(item, grid=grid)]
        return [replace(item, facts=tuple(as_line(grid.header, row) for row in grid.rows))]

    def _cell(self, entry: Entry, field: Field) -> Cell:
        if "effect" in field.role:
            return on_one_line(self._printing.wording.effect(entry, field.name))
        value = entry.values.get(field.name)
        words = self._fields.value(entry, field)
        if words == (Run(BLANK),):  # its column is its room
            return (Run(BLANK[:5]),)
        return value if isinstance(value, ByPlayers) else words

    def _aside(self, entry: Entry, sort: Sort) -> Runs:
        copies = self._fields.copies(entry) if sort.category == "card" else ""
        players = self._fields.players(entry.presence)
        said = ", ".join(filter(None, [copies, players and f"{players} players"]))
        return (Run(said),) if said else ()

    def _named_for_homes(self, sort: Sort, entries: Sequence[Entry]) -> list[str]:
        """The places that rows lie in, if each is only `Lisbon quay` in Lisbon."""
        homes = [self._fields.entry(e.inside).name for e in entries if isinstance(e.inside, Named)]
        is_so = [f"{home} {sort.name}" for home in homes] == [entry.name for entry in entries]
        is_alike = len({(entry.provenance.basis, entry.presence) for entry in entries}) == 1
        return homes if is_so and is_alike and len(homes) > 1 else []

    def _is_in_name(self, entry: Entry, field: Field) -> bool:
        runs = () if "effect" in field.role else self._fields.value(entry, field)
        return bool(runs) and all(
            run.text in entry.name if run.icon and not field.choices else run.text == ", "
            for run in runs
        )

    def _words(self, cell: Cell, explained: bool = False) -> Runs:
        """Numbers that depend on the players stand bare, since their column's heading explains."""
        players = self._printing.selection.players
        if isinstance(cell, ByPlayers) and players is None and not explained:
            return (Run("/".join(str(number) for _, number in cell.numbers)),)
        if isinstance(cell, Expression):
            return (Run(self._printing.wording.value(cell, players)),)
        return cell or ()

    def _key(self, rows: list[_Row], column: int) -> str:
        for row in rows if column and self._printing.selection.players is None else ():
            if isinstance(cell := row.cells[column - 1], ByPlayers):
                counts = "/".join(str(players) for players, _ in cell.numbers)
                return f"\n({counts} players)"
        return ""

    def _shown(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if self._printing.selection.shows(entry.presence)]


def _in_runs(rows: list[_Row]) -> list[_Row]:
    """Cards that are alike but for the number that they are named by, as one row."""

    def shared(row: _Row, other: str | None = None) -> tuple[tuple[Cell, ...], tuple[Claim, ...]]:
        own = (Run(number_in(row.name.text)),)
        cells = (((Run(other or "\0"),) if cell == own else cell) for cell in row.cells)
        return tuple(cells), tuple(row.claims)

    def is_numbered(row: _Row) -> Hashable:
        needs_room = any(claim.basis == "unknown" for claim in row.claims)
        if needs_room or not number_in(row.name.text):
            return None
        return re.sub(r"\d+", "", row.name.text), shared(row)

    merged = []
    for _, run in in_runs(rows, (_FEWEST_IN_A_RUN, is_numbered)):
        names = [row.name.text for row in run]
        if len(run) > 1:
            cells, _ = shared(run[0], ranges([number_in(name) for name in names]))
            run = [_Row(Run(together(names)), cells, run[0].claims)]
        merged += run
    return merged


def _followed_by(table: Item, words: str) -> Item:
    if not table.run_in:
        return replace(table, passages=table.passages + sentence(words))
    (names,) = table.passages[0].text
    return replace(table, passages=(Passage((Line((*names.runs, Run(f" {words}"))),)),))


def _name(name: str, icon: str = "") -> Run:
    return Run(capital(name), icon=icon)


def _least_width(grid: Grid) -> int:
    columns = zip(*grid.rows, strict=True)
    texts = (
        " ".join([heading, *(run.text for cell in cells for run in cell)])
        for heading, cells in zip(grid.header, columns, strict=True)
    )
    return sum(max(map(len, text.replace("-", " ").split()), default=0) + 3 for text in texts)


def as_line(header: Sequence[str], row: Sequence[Runs]) -> Line:
    cells = zip(header[1:], row[1:], strict=True)
    named = (
        cell if heading in ("", "Effect") else (Run(f"{' '.join(heading.lower().split())} "), *cell)
        for heading, cell in cells
        if cell
    )
    said = joined(named, "; ")
    return Line((*(replace(run, strong=True) for run in row[0]), Run(": "), *said))
