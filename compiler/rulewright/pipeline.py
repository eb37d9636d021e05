"""From a reference to a checked pack: read, compose, validate, check."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import filterfalse
from pathlib import Path

from rulewright.collector import collector_paused
from rulewright.compose.composition import compose
from rulewright.compose.document import Document, Part
from rulewright.compose.files.extends_chain import Gatherer
from rulewright.compose.files.pack_paths import NoSuchPack, shipped_files
from rulewright.compose.files.slips import still_to_tell
from rulewright.diagnostics import ContentError, Diagnostic, Span, has_errors
from rulewright.english import ARTICLES, fold, plural, third_person
from rulewright.formats import NEWEST_FORMAT, OLD_READINGS
from rulewright.model.pack import Pack
from rulewright.source.nodes import lookup, text_of

__all__ = [
    "Compilation",
    "NoSuchPack",
    "compile_on_editions",
    "compile_pack",
    "compile_text",
    "compile_variant",
]

Checker = Callable[[Document], tuple[Pack | None, list[Diagnostic]]]
Composer = Callable[[Part, list[Diagnostic]], Document]

_UNREADABLE = ("broken-yaml", "yaml-tag", "over-limit")


@dataclass(frozen=True)
class Compilation:
    pack: Pack | None  # None if there are errors
    diagnostics: tuple[Diagnostic, ...]  # in the order of the files, and of their lines
    sources: dict[str, str]  # the text of each file, by the name that spans give it
    document: Document | None  # None if a file cannot be read at all
    files: tuple[Path, ...]
    hosts: Mapping[str, str] = field(default_factory=dict)  # the file of each bundled part

    def require(self) -> Pack:
        if self.pack is None:
            raise ContentError(self.diagnostics)
        return self.pack


@collector_paused()
def compile_pack(
    reference: str | Path,
    overlay: Mapping[Path, str] | None = None,
    checker: Checker | None = None,
    composer: Composer = compose,
) -> Compilation:
    """Compile a shipped name, a pack's folder or a variant file. Raises NoSuchPack.

    `overlay` is unsaved text by path, which is read in place of the file, if there is one.
    `checker` stands in for `check`: a `Rechecker` remembers its work from one call to the next.
    A `Recomposer` does the same as the `composer`.
    """
    gatherer = Gatherer(overlay or {})
    return _compile(gatherer.from_reference(str(reference)), gatherer, checker, composer)


@collector_paused()
def compile_text(text: str, name: str = "pack.yaml") -> Compilation:
    """Compile a pack or a variant that is all in one text. It reads no file that is not shipped."""
    gatherer = Gatherer({})
    return _compile(gatherer.from_text(text, name), gatherer)


@collector_paused()
def compile_on_editions(top: Part, editions: Mapping[str, int]) -> Pack | None:
    """Compile what has been read already, on other editions of the shipped packs in it."""
    gatherer = Gatherer({})
    return _compile(gatherer.on_editions(top, editions), gatherer).pack


@collector_paused()
def compile_variant(text: str, base: Part) -> Compilation:
    """Compile a variant on what has been read already, whatever its `extends` says."""
    gatherer, label = Gatherer({}), "(variant)"
    file = gatherer.texts.parse(gatherer.texts.add(label, text), label)
    gatherer.diagnostics += file.diagnostics
    name, formats = text_of(lookup(file.root, "variant")), {label: NEWEST_FORMAT}
    top = Part(name, file.root, (label,), (base,), formats=formats) if file.root else None
    return _compile(top, gatherer)


def _compile(
    top: Part | None,
    gatherer: Gatherer,
    checker: Checker | None = None,
    composer: Composer = compose,
) -> Compilation:
    compilation = _compile_with_every_warning(top, gatherer, checker, composer)
    frozen = [part for part in top.family if part.edition and part.edition.is_frozen] if top else []
    if not frozen:
        return compilation
    home = {file: part for part in frozen for file in part.files}

    def is_past_mending(one: Diagnostic) -> bool:
        """A warning in an earlier edition, unless the user's own files bring it about."""
        if one.severity == "error" or one.file not in home:
            return False
        if one.code in OLD_READINGS or top in frozen:
            return True
        own = (_warnings_of(part.shipped_as) for part in frozen)
        return any((one.code, one.message, one.line, one.column) in warned for warned in own)

    kept = tuple(filterfalse(is_past_mending, compilation.diagnostics))
    return replace(compilation, diagnostics=kept)


@cache
def _warnings_of(edition: str) -> frozenset[tuple[str, str, int, int]]:
    gatherer = Gatherer({})
    top = gatherer.from_reference(str(shipped_files()[edition]))
    found = _compile_with_every_warning(top, gatherer, None).diagnostics
    return frozenset((one.code, one.message, one.line, one.column) for one in found)


def _compile_with_every_warning(
    top: Part | None, gatherer: Gatherer, checker: Checker | None, composer: Composer = compose
) -> Compilation:
    from rulewright.check import check
    from rulewright.check.stale_words import without_stale_words

    diagnostics = gatherer.diagnostics
    sources = gatherer.texts.by_label
    sources |= {label: sources[host] for label, host in gatherer.hosts.items()}
    pack = document = None
    if top is not None:
        document = composer(top, diagnostics)
        pack, found = (checker or check)(document)
        pack = pack and without_stale_words(pack, document, diagnostics)
        unreadable = {(d.file, d.line) for d in diagnostics if d.code in _UNREADABLE}
        diagnostics += (
            _blaming_removal(diagnostic, document.removed)
            for diagnostic in found
            if (diagnostic.file, diagnostic.line) not in unreadable
        )
        diagnostics += still_to_tell(gatherer.texts.slips, document.formats, diagnostics)
    ordered = _in_order((_in_host(d, gatherer.hosts) for d in diagnostics), sources)
    files = tuple(gatherer.texts.paths)
    if pack and document:
        pack = None if has_errors(ordered) else replace(pack, identity=document.identity)
    return Compilation(pack, ordered, sources, document, files, gatherer.hosts)


def _blaming_removal(diagnostic: Diagnostic, removed: Mapping[str, Span]) -> Diagnostic:
    """Where a rule needs what a variant has removed, show the removal too."""
    if not removed or diagnostic.severity != "error":
        return diagnostic
    quoted = {fold(word) for word in re.findall(r'"([^"]+)"', diagnostic.message)}
    for name, span in removed.items():
        head = fold(name.partition("{")[0].replace("-", " "))
        words = [word for word in head.split() if word not in ARTICLES] or [head]
        spellings = {fold(name), head, plural(head), words[0], third_person(words[0] or "-")}
        if not quoted.isdisjoint(spellings):
            hint = f'a variant removes "{name}", which this still needs: keep it, or change this'
            related = (*diagnostic.related, span)
            return replace(diagnostic, hint=hint, related=related, replacement=None)
    return diagnostic


def _in_host(diagnostic: Diagnostic, hosts: Mapping[str, str]) -> Diagnostic:
    """A mistake in a bundled part is shown in the file that holds it."""
    if not hosts:
        return diagnostic

    def placed(span: Span) -> Span:
        return replace(span, file=hosts.get(span.file, span.file))

    span, *related = map(placed, (diagnostic.span, *diagnostic.related))
    edit = diagnostic.edit and replace(diagnostic.edit, under=placed(diagnostic.edit.under))
    return replace(diagnostic, span=span, related=tuple(related), edit=edit)


def _in_order(diagnostics: Iterable[Diagnostic], files: Iterable[str]) -> tuple[Diagnostic, ...]:
    rank = {file: position for position, file in enumerate(files)}
    distinct = dict.fromkeys(diagnostics)
    return tuple(sorted(distinct, key=lambda d: (rank.get(d.file, -1), d.file, d.line, d.column)))
