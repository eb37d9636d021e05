"""A spreadsheet as a new pack, as changes to a pack, or as a variant. Nothing here writes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from rulewright.check import vocabulary_of
from rulewright.compose.files.pack_paths import PACK_FILE, label_of, real_path
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.english import fold
from rulewright.insight.typed_rules import (
    Noun,
    fit_to_play,
    noun_called,
    nouns_to_declare,
    only_printed,
)
from rulewright.pipeline import Compilation, compile_pack
from rulewright.source.edits import CannotEdit
from rulewright.spreadsheets import summary
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.differences import Differences, compare
from rulewright.spreadsheets.grid import Source, refusal
from rulewright.spreadsheets.identities import Listed, identified
from rulewright.spreadsheets.own.artwork import Artwork
from rulewright.spreadsheets.own.declarations import Declarations, Settings
from rulewright.spreadsheets.own.first_look import first_look
from rulewright.spreadsheets.own.pictures import Pictures
from rulewright.spreadsheets.reading.card_lists import card_lists
from rulewright.spreadsheets.reading.headers import Header, Ownership, header_of
from rulewright.spreadsheets.reading.rows import Row, rows_of
from rulewright.spreadsheets.record import Record, read_record, record_beside
from rulewright.spreadsheets.rules import write_rules
from rulewright.spreadsheets.writing.as_a_variant import as_a_variant
from rulewright.spreadsheets.writing.by_cell import by_cell
from rulewright.spreadsheets.writing.changes import Changes, Written
from rulewright.spreadsheets.writing.in_place import in_place
from rulewright.spreadsheets.writing.new_heading import new_heading


@dataclass(frozen=True)
class Choices:
    remove_missing: bool = False
    force: bool = False  # the spreadsheet wins where the pack has changed too
    declare: tuple[str, ...] = ()  # new resources


@dataclass(frozen=True)
class Imported:
    """Its files are to be written only if it has no errors."""

    files: dict[Path, str | bytes]  # YAML as text
    diagnostics: tuple[Diagnostic, ...]
    compilation: Compilation  # of the result
    summary: list[str] = field(default_factory=list)
    nouns: tuple[Noun, ...] = ()


_AS_USUAL = Choices()


def new_pack(folder: Path, source: Source, choices: Choices = _AS_USUAL) -> Imported:
    """Each of the three raises ContentError if the spreadsheet cannot be read."""
    main = real_path(folder) / PACK_FILE
    return import_into(compile_pack(main, {main: new_heading(main.parent.name)}), source, choices)


def import_into(base: Compilation, source: Source, choices: Choices = _AS_USUAL) -> Imported:
    """Changes a pack's own files, as `base` has them."""
    job = _Import(base, source, choices, base.files[0], is_in_place=True)
    try:
        imported = job.run(partial(in_place, base))
    except CannotEdit as fault:
        raise refusal(source.file, "cannot-import", str(fault), "") from None
    imported.files[record_beside(base.files[0])] = job.record.as_json()
    return imported


def import_cards(
    base: Compilation, source: Source, target: Path, choices: Choices = _AS_USUAL
) -> Imported:
    """The variant of a pack that would stand at `target`."""
    job = _Import(base, source, choices, real_path(target), is_in_place=False)
    return job.run(lambda changes: as_a_variant(base, real_path(target), job.is_unmarked, changes))


class _Import:
    def __init__(
        self, base: Compilation, source: Source, choices: Choices, main: Path, is_in_place: bool
    ) -> None:
        pack, document = base.require(), base.document
        assert document is not None
        self._base, self._source, self._choices, self._main = base, source, choices, main
        self._document, self._table = document, Table(pack, document)
        self._found: list[Diagnostic] = []
        last = read_record(record_beside(base.files[0])) if base.files[0].exists() else None
        self.record = last or Record()
        is_source = is_in_place or last is not None
        is_own = is_source or not any(card.provenance.basis for card in pack.cards)
        self._ownership = Ownership(is_own, is_source, bool(self._table.cards))
        self._pictures = Pictures(main.parent, source.folder, self.record.pictures)
        self._declarations = Declarations(self._table, document.root, self._found)
        self._artwork = Artwork(self._pictures, document.root, self._found)
        self._declared: list[str] = []
        self.is_unmarked = is_source

    def run(self, write: Callable[[Changes], Written]) -> Imported:
        table, found = self._table, self._found
        listed = identified(table, self.record, self._rows(), found)
        self._declarations.fields([(one.kind, one.row) for one in listed], self._ownership.is_own)
        differences = compare(table, self.record, listed, self._choices.force, found)
        # A row with a mistake may name a card that seems to be missing.
        is_removing = self._choices.remove_missing and not has_errors(found)
        gone = differences.missing if is_removing else []
        removed = {id: table.columns.plurals[table.cards[id].kind] for id in gone}
        changes = Changes(table.columns, self._settings(listed, differences), differences, removed)
        for edit in differences.edits:
            if edit.rules:
                write_rules(edit, table.columns, is_playable=False)
        written, checked = self._checked(write(changes))
        if self._skip_short_deals(changes, checked):
            written, checked = self._checked(write(changes))
        if checked.pack and self._make_playable(differences, checked):
            written, checked = self._checked(write(changes))
        found += by_cell(self._news(checked), written, self._source.file)
        file = self._source.file
        found.sort(key=lambda d: (d.file != file, d.file, d.line, d.column))
        files: dict[Path, str | bytes] = {**written.texts, **self._pictures.files}
        if checked.pack is None or has_errors(found):
            return Imported(files, tuple(found), checked)
        printed = list(dict.fromkeys(card.id for card, _ in only_printed(checked.pack)))
        self._remember(differences, printed, removed)
        nouns = tuple(nouns_to_declare(checked)) if printed else ()
        told = summary.sentences(changes, checked.pack, printed, self._declared)
        return Imported(files, tuple(found), checked, list(told), nouns)

    def _rows(self) -> list[Row]:
        ownership, found = self._ownership, self._found
        lists = card_lists(self._source, self._table, ownership.is_own, found)
        if not ownership.has_cards and not any(cards.rows for cards in lists):
            message, hint = "there are no cards below the headings", "add a row for each card"
            raise refusal(self._source.file, "no-cards", message, hint)
        is_alone = len({cards.sheet.name for cards in lists}) == 1
        rows = []
        for cards in (cards for cards in lists if cards.rows):
            remembered = self.record.columns.setdefault(cards.sheet.name, {})
            header = header_of(cards, self._table.columns, ownership, remembered, found)
            header.kind = self._declarations.kind_of(header, is_alone, ownership.is_source)
            self.is_unmarked |= ownership.is_own and "id" not in header.columns
            own = rows_of(header, found) if header.columns else []
            if header.is_theirs:
                self._artwork.take(header, own)
            rows += own
        return rows

    def _settings(self, listed: list[Listed], differences: Differences) -> Settings:
        declarations, columns = self._declarations, self._table.columns
        headers: dict[int, Header] = {id(one.row.header): one.row.header for one in listed}
        for header in headers.values():
            labels, known = header.cards.labels, (*columns.all, "id")
            meant = {
                labels[at]: heading for heading, at in header.columns.items() if heading in known
            }
            self.record.columns[header.cards.sheet.name] |= meant
        rules = [text for edit in differences.added for text in edit.rules.values()]
        if declarations.new_kinds:
            taken = [*map(fold, vocabulary_of(self._document).words), *columns.plurals]
            self._declared += declarations.everyday_resources(rules, taken)
        settings = declarations.settings
        for kind in declarations.new_kinds:
            rows = [one.row for one in listed if one.kind == kind]
            shown = (c for h, c in columns.of_kind[kind].items() if h not in columns.common)
            look = first_look(list(shown), rows, self._artwork) if rows else {}
            settings |= {("print", "kinds", kind, key): data for key, data in look.items()}
        texts = [text for edit in differences.edits for text in edit.rules.values()]
        for noun in (noun_called(word, texts) for word in self._choices.declare):
            if noun.name not in (*self._base.require().resources, *self._declared):
                self._declared.append(noun.name)
                settings["resources", noun.name] = noun.data
        return settings | self._artwork.settings

    def _checked(self, written: Written) -> tuple[Written, Compilation]:
        base = self._base
        unsaved = {path: base.sources[label_of(path)] for path in base.files}
        return written, compile_pack(self._main, unsaved | written.texts)

    def _skip_short_deals(self, changes: Changes, checked: Compilation) -> bool:
        """A designer's variant with a few cards of their own is still to be printed."""
        short = [one for one in checked.diagnostics if one.code == "short-pile"]
        if not self.is_unmarked or self._main in self._base.files or not short:
            return False
        steps = sorted(self._base.require().setup, key=lambda step: step.provenance.span)
        for problem in short:
            above = [step for step in steps if step.provenance.span <= problem.span]
            for step in (step for step in above[-1:] if step.routine.span.file == problem.file):
                changes.settings["setup", step.id] = "do nothing"
                message = f'{problem.message}, so the variant skips "{step.id}"'
                hint = "add cards, and import again"
                self._found.append(replace(problem, message=message, hint=hint, severity="warning"))
        return True

    def _make_playable(self, differences: Differences, checked: Compilation) -> bool:
        waiting = {edit.id: edit for edit in differences.edits if any(edit.rules.values())}
        sound = fit_to_play(checked, waiting)
        for id in sound:
            write_rules(waiting[id], self._table.columns, is_playable=True)
        return bool(sound)

    def _news(self, checked: Compilation) -> Iterator[Diagnostic]:
        """Lines move, so a warning is known by its words."""
        known = Counter((d.file, d.code, d.message) for d in self._base.diagnostics)
        for one in checked.diagnostics:
            known[one.file, one.code, one.message] -= 1
            if known[one.file, one.code, one.message] < 0:
                yield one

    def _remember(self, differences: Differences, printed: list[str], gone: dict[str, str]) -> None:
        """A rule that the designer has taken out of play is not tried again."""
        tried = {*self.record.only_printed, *(edit.id for edit in differences.edits if edit.rules)}
        self.record.only_printed = [id for id in printed if id in tried]
        for id in gone:
            self.record.cards.pop(id, None)
