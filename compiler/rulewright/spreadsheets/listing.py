"""A spreadsheet as cards, with all that the pack must declare to hold them."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.check import vocabulary_of
from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.english import fold
from rulewright.insight.typed_rules import noun_called
from rulewright.source.nodes import lookup
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.grid import Source, refusal
from rulewright.spreadsheets.identities import identified
from rulewright.spreadsheets.own.artwork import Artwork
from rulewright.spreadsheets.own.declarations import Declarations, Settings
from rulewright.spreadsheets.own.first_look import first_look
from rulewright.spreadsheets.own.pictures import Pictures
from rulewright.spreadsheets.reading.card_lists import card_lists
from rulewright.spreadsheets.reading.headers import Header, Ownership, header_of
from rulewright.spreadsheets.reading.rows import Row, rows_of
from rulewright.spreadsheets.record import Record


class Listing:
    """Teaches the table each new kind and field. Raises ContentError if there are no cards."""

    def __init__(
        self,
        source: Source,
        table: Table,
        document: Document,
        ownership: Ownership,
        record: Record,
        pictures: Pictures,
    ) -> None:
        self.found: list[Diagnostic] = []
        self.headers: list[Header] = []
        self._table, self._document = table, document
        self._declarations = Declarations(table, document.root, self.found)
        self._artwork = Artwork(pictures, document.root, self.found)
        rows = self._rows(source, ownership, record)
        # An export has the pack's own cards, so the last import has no bearing on it.
        self.is_an_export = any(header.is_an_export for header in self.headers)
        self.record = Record() if self.is_an_export else record
        self.cards = identified(table, self.record, rows, self.found)
        self._declarations.fields([(one.kind, one.row) for one in self.cards], ownership.is_own)
        for header in self.headers:
            self._remember(header)

    def _rows(self, source: Source, ownership: Ownership, record: Record) -> list[Row]:
        lists = [
            one for one in card_lists(source, self._table, ownership.is_own, self.found) if one.rows
        ]
        if not lists and not ownership.has_cards:
            message, hint = "there are no cards below the headings", "add a row for each card"
            raise refusal(source.file, "no-cards", message, hint)
        is_alone = len({cards.sheet.name for cards in lists}) == 1
        rows = []
        for cards in lists:
            remembered = record.columns.get(cards.sheet.name, {})
            header = header_of(cards, self._table.columns, ownership, remembered, self.found)
            header.kind = self._declarations.kind_of(header, is_alone, ownership.is_source)
            self.headers.append(header)
            own = rows_of(header, self.found) if header.columns else []
            if header.is_theirs and not header.is_an_export:
                self._artwork.take(header, own)
            rows += own
        return rows

    def _remember(self, header: Header) -> None:
        labels, known = header.cards.labels, (*self._table.columns.all, "id")
        meant = {labels[at]: heading for heading, at in header.columns.items() if heading in known}
        self.record.columns.setdefault(header.cards.sheet.name, {}).update(meant)

    def settings(self, resources: Sequence[str]) -> Settings:
        """With these further resources."""
        declarations, columns = self._declarations, self._table.columns
        rules = [one.row.text(heading) for one in self.cards for heading in one.row.header.rules]
        if declarations.new_kinds:
            taken = [*map(fold, vocabulary_of(self._document).words), *columns.plurals]
            declarations.everyday_resources(rules, taken)
        settings = dict(declarations.settings)
        for kind in declarations.new_kinds:
            rows = [one.row for one in self.cards if one.kind == kind]
            shown = (c for h, c in columns.of_kind[kind].items() if h not in columns.common)
            look = first_look(list(shown), rows, self._artwork) if rows else {}
            settings |= {("print", "kinds", kind, key): data for key, data in look.items()}
        for noun in (noun_called(word, rules) for word in resources):
            if lookup(self._document.root, "resources", noun.name) is None:
                settings["resources", noun.name] = noun.data
        return settings | self._artwork.settings
