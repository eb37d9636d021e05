"""`--language`: finding and reading the catalogues that it names."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import limits
from rulewright.cli import faults
from rulewright.diagnostics import ContentError, Diagnostic, Span

if TYPE_CHECKING:
    from babel import Locale

    from rulewright.backends.print.printing import Printing
    from rulewright.pipeline import Compilation
    from rulewright.translation.catalogues import Catalogue
    from rulewright.translation.translator import Translator

option = click.option(
    "--language",
    metavar="CODE",
    help="A language that the pack has a catalogue for, such as de; or a .po file.",
)


@contextmanager
def applied(language: str | None, compilation: Compilation, printing: Printing) -> Iterator[None]:
    """Afterwards, warns of what was left in English."""
    if (translator := translator_for(language, compilation)) is None:
        yield
        return
    from rulewright.translation.printed import Translated

    printing.language = Translated(translator)
    printing.stamps = {}  # they do not cover the catalogue, so no page is kept
    yield
    faults.report_diagnostics(translator.warnings())


def translator_for(language: str | None, compilation: Compilation) -> Translator | None:
    """None for English."""
    if language is None:
        return None
    from rulewright.translation.translator import Translator

    if language.lower().endswith(".po"):
        if not Path(language).is_file():
            raise click.UsageError(
                f'There is no file {language}. "rulewright translate" makes one.'
            )
        catalogues = [read(Path(language))]
    elif not (catalogues := of_the_pack(compilation, locale := locale_of(language))):
        if locale.language == "en":
            return None
        raise click.UsageError(
            f"{compilation.require().id} has no catalogue in {locale.english_name}. Start one with "
            f'"rulewright translate", and give its name: --language {locale}.po'
        )
    return Translator(compilation.require(), catalogues, Span(catalogues[0].label, 1, 1))


def locale_of(code: str) -> Locale:
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code.strip().replace("-", "_"))
    except (UnknownLocaleError, ValueError, TypeError):
        raise click.UsageError(
            f'"{code}" is not the code of a language, such as de, fr or pt_BR.'
        ) from None


def of_the_pack(
    compilation: Compilation, locale: Locale, but: Path | None = None
) -> list[Catalogue]:
    from rulewright.translation.finding import catalogue_paths

    assert compilation.document and compilation.document.origin
    paths = catalogue_paths(compilation.document.origin, locale)
    return [read(path) for path in paths if but is None or path != but.resolve()]


def read(path: Path, is_an_input: bool = True) -> Catalogue:
    """Messages show its lines. An input is also watched, and is never written over."""
    from rulewright.compose.files.pack_paths import label_of
    from rulewright.translation import po_files
    from rulewright.translation.catalogues import Catalogue

    label = label_of(path.resolve())
    if path.stat().st_size > limits.MAX_FILE_BYTES:
        message = f"this file is larger than the limit of {limits.MAX_FILE_BYTES / 1e6:g} MB"
        raise ContentError(
            [Diagnostic("over-limit", message, Span(label, 1, 1), "make it smaller")]
        )
    compilations = click.get_current_context().meta[faults.COMPILATIONS]
    last = compilations[-1] = replace(
        compilations[-1], files=(*compilations[-1].files, *[path.resolve()] * is_an_input)
    )
    last.sources[label] = text = po_files.text_of(path.read_bytes(), label)
    catalogue = Catalogue(text, label)
    faults.report_diagnostics(catalogue.warnings)
    return catalogue
