"""The changes that take one file to the newest format."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rulewright.compose.document import Part
from rulewright.diagnostics import Diagnostic, Span
from rulewright.formats import NEWEST_FORMAT
from rulewright.source.edits import CannotEdit, Keys, YamlText
from rulewright.source.nodes import Node, Scalar, items_of, lookup, pairs_of
from rulewright.source.respelling import respelled


def with_fixes(file: YamlText, warnings: Iterable[Diagnostic]) -> YamlText:
    """One fix for each line, since the next may depend on it. Raises CannotEdit."""
    paths = {(span.line, span.column): keys for span, keys in _keys(file.root, ())}
    replacements: dict[int, tuple[Span, str]] = {}
    settings: dict[Keys, str | int | bool] = {}
    for warning in warnings:
        if edit := warning.edit:
            under = paths.get((edit.under.line, edit.under.column))
            if under is None:
                raise CannotEdit(
                    f'"{edit.key}" must be set by hand at {file.file}:{edit.under.line}'
                )
            settings[*under, edit.key] = edit.value
        elif warning.replacement is not None:
            replacements.setdefault(warning.line, (warning.span, warning.replacement))
    file = respelled(file, dict(replacements.values()))
    for keys, value in settings.items():
        file = file.put(keys, value)
    return file


def headings(part: Part) -> Iterator[tuple[Span, str]]:
    """The new `format`, and the edition that each bare name under `extends` has meant."""
    pins = {parent.edition.name: str(parent.edition) for parent in part.parents if parent.edition}
    for root in part.roots or (part.root,):
        if part.formats[root.span.file] == NEWEST_FORMAT:
            continue
        if isinstance(format := lookup(root, "format"), Scalar):
            yield format.span_at(0, len(format.text)), str(NEWEST_FORMAT)
        for name in items_of(lookup(root, "extends")):
            if isinstance(name, Scalar) and name.text in pins:
                yield name.span_at(0, len(name.text)), pins[name.text]


def _keys(node: Node, path: Keys, seen: set[int] | None = None) -> Iterator[tuple[Span, Keys]]:
    """A key that an alias repeats has the path that it is written at."""
    seen = set() if seen is None else seen
    for key, value in pairs_of(node):
        if id(key) not in seen:
            seen.add(id(key))
            yield key.span, (*path, key.text)
            yield from _keys(value, (*path, key.text), seen)
