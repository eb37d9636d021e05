"""What `new pack --from` and `import` share: their options, and reading and writing."""

from __future__ import annotations

import codecs
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright import limits
from rulewright.cli import common, faults, outputs
from rulewright.diagnostics import ContentError, has_errors
from rulewright.english import series

if TYPE_CHECKING:
    from rulewright.pipeline import Compilation
    from rulewright.spreadsheets.grid import Source
    from rulewright.spreadsheets.importing import Imported

_MOST_OFFERED = 8

A_SPREADSHEET = click.Path(exists=True, dir_okay=False, path_type=Path)


def _encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str:
    try:
        "".encode(name or "utf-8")
        return codecs.lookup(name).name if name else ""
    except (LookupError, ValueError):
        raise click.BadParameter(f'"{name}" is no encoding. Try windows-1250.') from None


encoding_option = click.option(
    "--encoding",
    metavar="NAME",
    callback=_encoding,
    help="That of a CSV file which is not Unicode, such as windows-1250.",
)
declare_option = click.option(
    "--declare",
    metavar="A,B",
    default="",
    callback=lambda context, parameter, text: tuple(common.split_list(text)),
    help="Nouns of your rules that players gain and pay. They become resources.",
)


def source_of(file: Path, encoding: str) -> Source:
    from rulewright.spreadsheets.grid import Source

    with file.open("rb") as stream:
        return Source(
            stream.read(limits.MAX_SPREADSHEET_BYTES + 1), str(file), encoding, file.parent
        )


def report(imported: Imported) -> None:
    """Raises ContentError if it has errors."""
    if has_errors(imported.diagnostics):
        raise ContentError(imported.diagnostics)
    faults.report_diagnostics(imported.diagnostics)


def summarise(imported: Imported) -> None:
    for sentence in imported.summary:
        common.tell(sentence)
    if names := [noun.name for noun in imported.nouns[:_MOST_OFFERED]]:
        common.tell(
            f"The rules count {series(names)}, which the pack does not have. For those that"
            f" players gain and pay, run this again with --declare {','.join(names)}"
        )


def update(base: Compilation, imported: Imported) -> None:
    """Writes an import into the pack that it was made from."""
    from rulewright.cli import schema_files

    report(imported)
    schema, files = schema_files.beside(base.files[0]), dict(imported.files)
    if schema.is_file() and not schema_files.is_taken(schema):
        files[schema] = schema_files.text(imported.compilation)
    outputs.rewrite(files, base.sources)
    summarise(imported)
