"""A spreadsheet as a checked variant, whose mistakes are reported by cell."""

from __future__ import annotations

import os
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from rulewright.compose.document import Document
from rulewright.compose.files.pack_paths import PACK_FILE, label_of, real_path
from rulewright.compose.sections import BUILT_IN
from rulewright.diagnostics import Diagnostic, Span
from rulewright.english import slug
from rulewright.formats import NEWEST_FORMAT
from rulewright.pipeline import Compilation, compile_pack
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    lookup,
    mapping_of,
    pairs_of,
    text_at,
)
from rulewright.source.reader import read_yaml
from rulewright.source.writer import write_yaml
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.cells import NOWHERE
from rulewright.spreadsheets.differences import Differences, Edit, compare
from rulewright.spreadsheets.rows import read_rows


@dataclass(frozen=True)
class Imported:
    text: str  # the variant
    differences: Differences
    diagnostics: tuple[Diagnostic, ...]


def import_cards(
    base: Compilation, data: bytes, file: str, target: Path, remove_missing: bool = False
) -> Imported:
    """The variant of a pack that would stand at `target`. Raises ContentError if unreadable."""
    pack, document = base.require(), base.document
    assert document is not None
    table, target = Table(pack, document), real_path(target)
    found: list[Diagnostic] = []
    differences = compare(table, read_rows(data, file, table.columns, found), found)
    variant = _Variant(table, differences)
    heading = {
        "format": Scalar(str(NEWEST_FORMAT), NOWHERE, NEWEST_FORMAT),
        "variant": text_at(slug(target.stem)[:80].strip("-") or "imported", NOWHERE),
        "extends": text_at(_reference(base, document, target), NOWHERE),
    }
    # A row with a mistake may name a card that seems to be missing.
    removing = remove_missing and not any(d.severity == "error" for d in found)
    text = write_yaml(_mapping(heading | variant.sections(removing)))
    checked = compile_pack(target, {target: text})
    new = (d for d in checked.diagnostics if d not in base.diagnostics)
    found += variant.by_cell(new, text, label_of(target), file)
    found.sort(key=lambda d: (d.file != file, d.file, d.line, d.column))
    return Imported(text, differences, tuple(found))


def _reference(base: Compilation, document: Document, target: Path) -> str:
    shipped = document.origin.shipped_as if document.origin else ""
    if shipped and not (target.parent / shipped / PACK_FILE).exists():
        return shipped
    main = base.files[0]
    path = main.parent if main.name == PACK_FILE else main
    try:
        return Path(os.path.relpath(path, target.parent)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()


def _mapping(entries: dict[str, Node] | dict[str, Mapping]) -> Mapping:
    return mapping_of(((text_at(key, NOWHERE), node) for key, node in entries.items()), NOWHERE)


@dataclass(frozen=True)
class _Origin:
    """The cell that the variant's text comes from, from this line on."""

    line: int
    edit: Edit
    heading: str
    node: Node | None


class _Variant:
    def __init__(self, table: Table, differences: Differences) -> None:
        self.table, self.missing = table, differences.missing
        self.edits: dict[tuple[str, ...], Edit] = {}
        for edit in differences.changed:
            is_a_section = edit.id in BUILT_IN or edit.id in table.sections.values()
            within = (table.sections[edit.kind],) if is_a_section else ()
            self.edits["change", *within, edit.id] = edit
        for edit in differences.added:
            self.edits["add", table.sections[edit.kind], edit.id] = edit

    def sections(self, remove_missing: bool) -> dict[str, Node]:
        root = Mapping({}, NOWHERE)
        for path, edit in self.edits.items():
            holder = root
            for name in path:
                holder.keys.setdefault(name, text_at(name, NOWHERE))
                below = holder.entries.setdefault(name, Mapping({}, NOWHERE))
                assert isinstance(below, Mapping)
                holder = below
            for heading, value in edit.values.items():
                key = self.table.columns.all[heading].key
                holder.keys[key], holder.entries[key] = text_at(key, NOWHERE), value
        if remove_missing and self.missing:
            ids = tuple(text_at(id, NOWHERE) for id in self.missing)
            root.entries["remove"] = Sequence(ids, NOWHERE)
        return root.entries

    def by_cell(
        self, diagnostics: Iterable[Diagnostic], text: str, variant: str, file: str
    ) -> Iterable[Diagnostic]:
        """The variant is not written if it has errors, so nothing may point into it."""
        origins: list[_Origin] | None = None
        for diagnostic in diagnostics:
            related = tuple(span for span in diagnostic.related if span.file != variant)
            if diagnostic.file != variant:
                yield replace(diagnostic, related=related)
                continue
            if origins is None:
                origins = self._origins(read_yaml(text, variant).root)
            passed = bisect_right(origins, diagnostic.line, key=lambda origin: origin.line)
            if passed:
                yield replace(_in_cell(diagnostic, origins[passed - 1]), related=related)
            else:
                yield replace(diagnostic, span=Span(file, 1, 1), related=related, replacement=None)

    def _origins(self, root: Node | None) -> list[_Origin]:
        origins = []
        for path, edit in self.edits.items():
            holder = lookup(root, *path[:-1])
            if isinstance(holder, Mapping) and path[-1] in holder.keys:
                origins.append(_Origin(holder.keys[path[-1]].span.line, edit, "id", None))
                pairs = zip(edit.values, pairs_of(holder.entries[path[-1]]), strict=False)
                origins += (_Origin(key.span.line, edit, h, node) for h, (key, node) in pairs)
        return sorted(origins, key=lambda origin: origin.line)


def _in_cell(diagnostic: Diagnostic, origin: _Origin) -> Diagnostic:
    hint = diagnostic.hint
    if isinstance(origin.node, Scalar):
        hint = _underlined(origin.node, diagnostic.span, hint)
    row, message = origin.edit.row, diagnostic.message
    return row.mistake(origin.heading, diagnostic.code, message, hint, diagnostic.severity)


def _underlined(node: Scalar, span: Span, hint: str) -> str:
    """The line of the cell that has the mistake, and the hint below it."""
    anchors = node.anchors or ((0, node.span.line, node.span.column),)
    before = [a for a in anchors if a[1] == span.line and a[2] <= span.column]
    if not before:
        return hint
    offset = before[-1][0] + span.column - before[-1][2]
    start = node.text.rfind("\n", 0, offset) + 1
    start = max(start, offset - 80)
    line = node.text[start:].partition("\n")[0][:160]
    carets = "^" * max(1, min(span.length, len(line) - offset + start))
    return f"{line}\n{' ' * (offset - start)}{carets} {hint}".rstrip()
