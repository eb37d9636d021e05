"""Mistakes in what an import has written, moved to the cells that they come from."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from rulewright.compose.files.pack_paths import label_of
from rulewright.diagnostics import Diagnostic, Span
from rulewright.source.nodes import Mapping, Node, Scalar, lookup, pairs_of
from rulewright.source.reader import read_yaml
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.differences import Edit
from rulewright.spreadsheets.writing.changes import Written


@dataclass(frozen=True)
class _Origin:
    """The cell that a file's text comes from, from this line on."""

    line: int
    edit: Edit | None = None
    heading: str = "id"
    node: Node | None = None


def by_cell(diagnostics: Iterable[Diagnostic], written: Written, file: str) -> Iterator[Diagnostic]:
    """Nothing is written if there are errors, so none may point into the new text."""
    paths = {label_of(path): path for path in written.texts}

    @cache
    def origins(label: str) -> list[_Origin]:
        root = read_yaml(written.texts[paths[label]], label).root
        found = _origins(root, written.places.get(paths[label], {}))
        return sorted(found, key=lambda origin: (origin.line, origin.edit is not None))

    for diagnostic in diagnostics:
        related = tuple(span for span in diagnostic.related if span.file not in paths)
        if diagnostic.file not in paths:
            yield replace(diagnostic, related=related)
            continue
        known = origins(diagnostic.file)
        passed = bisect_right(known, diagnostic.line, key=lambda origin: origin.line)
        if passed and (edit := known[passed - 1].edit):
            yield replace(_in_cell(diagnostic, edit, known[passed - 1]), related=related)
        else:
            message = f"in {diagnostic.file} as this would leave it, {diagnostic.message}"
            span = Span(file, 1, 1)
            yield Diagnostic(diagnostic.code, message, span, diagnostic.hint, diagnostic.severity)


def _origins(root: Node | None, places: dict[tuple[str, ...], Edit]) -> Iterator[_Origin]:
    holders = {keys[:depth] for keys in places for depth in range(len(keys))}
    for keys in holders:  # whatever else the file has comes from no cell
        yield from (_Origin(key.span.line) for key, _ in pairs_of(lookup(root, *keys)))
    for keys, edit in places.items():
        holder = lookup(root, *keys[:-1])
        if isinstance(holder, Mapping) and keys[-1] in holder.keys:
            yield _Origin(holder.keys[keys[-1]].span.line, edit)
            for key, node in pairs_of(holder.entries[keys[-1]]):
                heading = Column(key.text, "text").heading
                is_typed = heading == "text" and edit.rules
                heading = next(iter(edit.rules)) if is_typed else heading
                yield _Origin(key.span.line, edit, heading, node)


def _in_cell(diagnostic: Diagnostic, edit: Edit, origin: _Origin) -> Diagnostic:
    hint, message = diagnostic.hint, diagnostic.message
    if isinstance(origin.node, Scalar):
        hint = _underlined(origin.node, diagnostic.span, hint)
    return edit.row.mistake(origin.heading, diagnostic.code, message, hint, diagnostic.severity)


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
