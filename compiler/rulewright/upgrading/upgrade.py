"""Spelling out each old reading, and then naming the newest format. Nothing here writes a file.

A pack and each variant on it are upgraded in turn, each as a PACK of its own, since a variant may
hide rules that others still play by.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

from rulewright.compose.document import Part
from rulewright.compose.files.pack_paths import PACK_FILE, label_of
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.formats import NEWEST_FORMAT, OLD_READINGS
from rulewright.limits import WORDS_IN_A_LINE
from rulewright.model.pack import Pack
from rulewright.pipeline import Compilation, compile_pack
from rulewright.source.edits import CannotEdit, YamlText
from rulewright.source.respelling import respelled
from rulewright.upgrading.fixes import headings, with_fixes
from rulewright.upgrading.likeness import difference


class CannotUpgrade(Exception):
    """For a reason that no one line is to blame for."""


@dataclass(frozen=True)
class Rewrite:
    path: Path
    before: str
    after: str


@dataclass(frozen=True)
class Upgrade:
    rewrites: list[Rewrite]  # in an order in which writing only the first few does no harm
    left: list[Path]  # main files with mistakes that only a variant on top of them mends


def upgrade(top: Compilation) -> Upgrade:
    """Raises ContentError and CannotUpgrade."""
    top.require()
    texts: dict[Path, str] = {}
    left = []
    for main in _mains(top):
        original = top if main == top.files[0] else compile_pack(main)
        if original.pack is None:
            left.append(main)
            continue
        try:
            result = _with_figures_of(original.require(), main, _upgraded(main, texts), texts)
        except CannotEdit as problem:
            raise CannotUpgrade(str(problem)) from None
        except ContentError as error:
            raise ContentError(_as_written(error.diagnostics, top, texts)) from None
        if texts and (culprit := difference(original.require(), result.require())):
            raise CannotUpgrade(f"{culprit} would play differently in format {NEWEST_FORMAT}")
    return Upgrade([Rewrite(p, top.sources[label_of(p)], text) for p, text in texts.items()], left)


def _mains(top: Compilation) -> list[Path]:
    """The main file of each of the user's packs and variants, each after those that it extends."""
    assert top.document
    paths, layers = {label_of(path): path for path in top.files}, top.document.layers
    labels = [part.files[0] for part in _parts(top)]
    return [paths[label] for label in sorted(labels, key=layers.__getitem__) if label in paths]


def _upgraded(main: Path, texts: dict[Path, str]) -> Compilation:
    """Adds the new text of a pack's files, or a variant's, to `texts`."""
    for _ in range(WORDS_IN_A_LINE):
        compilation = _sound(compile_pack(main, texts))
        own = compilation.files if main.name == PACK_FILE else (main,)
        paths = {label_of(path): path for path in own}
        warnings = [
            one for one in compilation.diagnostics if one.code in OLD_READINGS and one.file in paths
        ]
        by_file: dict[str, list[Diagnostic]] = defaultdict(list)
        for warning in warnings:
            if warning.edit or warning.replacement is not None:
                by_file[warning.edit.under.file if warning.edit else warning.file].append(warning)
        fixed = {
            paths[label]: text
            for label in filter(by_file.__contains__, paths)
            if (text := with_fixes(_read(compilation, label), by_file[label]).text)
            != compilation.sources[label]
        }
        if not fixed:
            break
        texts |= fixed
    if warnings:
        raise ContentError(replace(warning, severity="error") for warning in warnings)
    for label, changes in reversed(_headings(compilation, paths).items()):
        text = respelled(_read(compilation, label), changes).text
        texts.pop(paths[label], None)  # the file that names the format is written last
        texts[paths[label]] = text
    return _sound(compile_pack(main, texts))


def _with_figures_of(
    before: Pack, main: Path, upgraded: Compilation, texts: dict[Path, str]
) -> Compilation:
    """Format 1 gives a figure a second name, its former plural, which saves and programs use."""
    kept = {figure.name for figure in upgraded.require().figures}
    names = {one.formula: one.name for one in before.figures if one.name in kept}
    lost = [figure for figure in before.figures if figure.name not in kept]
    if not lost:
        return upgraded
    file = _read(upgraded, label_of(main))
    home = ("add", "figures") if file.has(("extends",)) else ("figures",)
    for figure in lost:
        file = file.put((*home, figure.name), names.get(figure.formula, figure.name))
    texts[main] = file.text
    return _sound(compile_pack(main, texts))


def _headings(compilation: Compilation, paths: dict[str, Path]) -> dict[str, dict[Span, str]]:
    by_file: dict[str, dict[Span, str]] = defaultdict(dict)
    for part in _parts(compilation):
        for span, text in headings(part):
            if (label := compilation.hosts.get(span.file, span.file)) in paths:
                by_file[label][span] = text
    return by_file


def _parts(compilation: Compilation) -> Iterator[Part]:
    assert compilation.document and compilation.document.origin
    return (part for part in compilation.document.origin.family if not part.edition)


def _read(compilation: Compilation, label: str) -> YamlText:
    return YamlText.read(compilation.sources[label], label)


def _sound(compilation: Compilation) -> Compilation:
    if compilation.pack is None:
        raise ContentError(one for one in compilation.diagnostics if one.severity == "error")
    return compilation


def _as_written(
    mistakes: Iterable[Diagnostic], top: Compilation, texts: dict[Path, str]
) -> Iterator[Diagnostic]:
    """Mistakes in rewritten text, at their places in the files that the user has."""
    rewritten = {label_of(path): text for path, text in texts.items()}
    lines = cache(lambda file: _lines_before(top.sources[file], rewritten[file]))

    def placed(span: Span) -> Span:
        if span.file not in rewritten or span.line not in lines(span.file):
            return span
        line, changed = lines(span.file)[span.line]
        if changed is None:
            return replace(span, line=line)
        return Span(span.file, line, changed.find(changed.strip()) + 1, len(changed.strip()))

    for mistake in mistakes:
        span, *related = map(placed, (mistake.span, *mistake.related))
        yield replace(mistake, span=span, related=tuple(related), replacement=None, edit=None)


def _lines_before(before: str, after: str) -> dict[int, tuple[int, str | None]]:
    """By each line's number now: its number before, and its text before if that has changed."""
    old, found = before.split("\n"), {}
    matcher = SequenceMatcher(None, after.split("\n"), old)
    for tag, start, stop, first, last in matcher.get_opcodes():
        for line in range(start + 1, stop + 1):
            number = max(1, min(first + line - start, last))
            found[line] = number, None if tag == "equal" else old[number - 1]
    return found
