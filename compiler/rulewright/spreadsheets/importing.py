"""A spreadsheet as a new pack, as changes to a pack, or as a variant. Nothing here writes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from rulewright.compose.files.pack_paths import PACK_FILE, label_of, real_path
from rulewright.diagnostics import Diagnostic, has_errors
from rulewright.insight.typed_rules import (
    Noun,
    fit_to_play,
    nouns_to_declare,
    only_printed,
)
from rulewright.pipeline import Compilation, compile_pack
from rulewright.source.edits import CannotEdit
from rulewright.spreadsheets import summary
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.differences import Differences, compare
from rulewright.spreadsheets.grid import Source, refusal
from rulewright.spreadsheets.listing import Listing
from rulewright.spreadsheets.own.pictures import Pictures
from rulewright.spreadsheets.reading.headers import Ownership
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


def import_into(
    base: Compilation, source: Source, choices: Choices = _AS_USUAL, record: bytes | None = None
) -> Imported:
    """Changes a pack's own files, as `base` has them. `record` stands in for the saved one."""
    job = _Import(base, source, choices, base.files[0], record)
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
    job = _Import(base, source, choices, real_path(target))
    return job.run(lambda changes: as_a_variant(base, real_path(target), job.is_unmarked, changes))


class _Import:
    def __init__(
        self,
        base: Compilation,
        source: Source,
        choices: Choices,
        main: Path,
        record: bytes | None = None,
    ) -> None:
        """`main` is the first file of the result."""
        pack, document = base.require(), base.document
        assert document is not None
        self._base, self._source, self._choices, self._main = base, source, choices, main
        self._table, self._is_in_place = Table(pack, document), main == base.files[0]
        last = read_record(record_beside(base.files[0]), record)
        self.record = last or Record()
        is_source = self._is_in_place or last is not None
        is_own = is_source or not any(card.provenance.basis for card in pack.cards)
        ownership = Ownership(is_own, is_source, bool(self._table.cards))
        self._pictures = Pictures(main.parent, source.folder, self.record.pictures)
        self._listing = Listing(
            source, self._table, document, ownership, self.record, self._pictures
        )
        self._found = self._listing.found
        is_own_list = is_own and all("id" not in one.columns for one in self._listing.headers)
        self.is_unmarked = is_source or is_own_list
        if self._listing.is_an_export and last and self._is_in_place and not choices.force:
            message = "this is an export, which would undo whatever was done in the pack since"
            hint = "add --force to take all its cells, or --out to make a variant of it"
            raise refusal(source.file, "cannot-import", message, hint)

    def run(self, write: Callable[[Changes], Written]) -> Imported:
        changes, found, file = self._changes(), self._found, self._source.file
        written, checked = self._checked(write(changes))
        if self._skip_short_deals(changes, checked):
            written, checked = self._checked(write(changes))
        if checked.pack and self._make_playable(changes.differences, checked):
            written, checked = self._checked(write(changes))
        found += by_cell(self._news(checked), written, file)
        found.sort(key=lambda d: (d.file != file, d.file, d.line, d.column))
        files: dict[Path, str | bytes] = {**written.texts, **self._pictures.files}
        if checked.pack is None or has_errors(found):
            return Imported(files, tuple(found), checked)
        printed = list(dict.fromkeys(card.id for card, _ in only_printed(checked.pack)))
        self._remember(changes.differences, printed, changes.removed)
        nouns = tuple(nouns_to_declare(checked)) if printed else ()
        told = summary.sentences(changes, checked.pack, printed)
        return Imported(files, tuple(found), checked, list(told), nouns)

    def _changes(self) -> Changes:
        """With every rule that is yet to be tried as a text."""
        table, listing, choices = self._table, self._listing, self._choices
        differences = compare(table, listing.record, listing.cards, choices.force, self._found)
        # A row with a mistake may name a card that seems to be missing.
        is_removing = choices.remove_missing and not has_errors(self._found)
        gone = differences.missing if is_removing else []
        removed = {id: table.columns.plurals[table.cards[id].kind] for id in gone}
        for edit in differences.edits:
            if edit.rules:
                write_rules(edit, table.columns, is_playable=False)
        return Changes(table.columns, listing.settings(choices.declare), differences, removed)

    def _checked(self, written: Written) -> tuple[Written, Compilation]:
        base = self._base
        unsaved = {path: base.sources[label_of(path)] for path in base.files}
        return written, compile_pack(self._main, unsaved | written.texts)

    def _skip_short_deals(self, changes: Changes, checked: Compilation) -> bool:
        """A designer's variant with a few cards of their own is still to be printed."""
        short = [one for one in checked.diagnostics if one.code == "short-pile"]
        if not self.is_unmarked or self._is_in_place or not short:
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
