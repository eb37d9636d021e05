"""`rulewright new`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

import click

from rulewright.cli import common, outputs, spreadsheet_files
from rulewright.compose.files.pack_paths import PACK_FILE, YAML_ENDINGS, real_path, yaml_files
from rulewright.english import series


@click.group("new")
def command() -> None:
    """Start a pack or a variant.

    \b
    Example:
      rulewright new pack my-game
      rulewright new variant our-rules.yaml --extends orleans
    """


@command.command("pack")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "spreadsheet",
    metavar="FILE",
    type=spreadsheet_files.A_SPREADSHEET,
    help="Your own list of cards, as XLSX or CSV. The pack has those, and nothing else.",
)
@spreadsheet_files.declare_option
@spreadsheet_files.encoding_option
def new_pack(
    folder: Path, spreadsheet: Path | None, declare: tuple[str, ...], encoding: str
) -> None:
    """Write a small whole game into DIR, to turn into your own; or a pack of your own cards.

    Run it again after you have edited the spreadsheet, and work done in the pack is kept.

    \b
    Example:
      rulewright new pack my-game
      rulewright new pack my-cards --from cards.xlsx
    """
    from rulewright.cli import scaffolds, schema_files
    from rulewright.pipeline import compile_pack

    if spreadsheet:
        _from_a_spreadsheet(folder, spreadsheet, declare, encoding)
        return
    if declare or encoding:
        raise click.UsageError("--declare and --encoding go with --from FILE.")
    texts = {
        folder / name: text for name, text in scaffolds.pack_files(real_path(folder).name).items()
    }
    _expect_no_pack(folder, texts)
    outputs.write(schema_files.added_to(texts, compile_pack(folder / PACK_FILE, texts)))
    common.tell(f"Wrote {series([str(path) for path in texts])}.", fg="green")
    _suggest(*(f"{verb} {_quoted(folder)}" for verb in ("play", "edit", "test")))


def _from_a_spreadsheet(folder: Path, file: Path, declare: tuple[str, ...], encoding: str) -> None:
    from rulewright.cli import schema_files
    from rulewright.spreadsheets import importing
    from rulewright.spreadsheets.record import record_beside

    source, main = spreadsheet_files.source_of(file, encoding), real_path(folder) / PACK_FILE
    choices = importing.Choices(declare=declare)
    if main.is_file() and record_beside(main).is_file():
        base = common.compilation_of(folder)
        spreadsheet_files.update(base, importing.import_into(base, source, choices))
        common.tell(f"{folder} is up to date.", fg="green")
        return
    _expect_no_pack(folder, [folder / PACK_FILE, record_beside(folder / PACK_FILE)])
    imported = importing.new_pack(folder, source, choices)
    spreadsheet_files.report(imported)
    texts = {path: text for path, text in imported.files.items() if isinstance(text, str)}
    headed = schema_files.added_to({main: texts[main]} | texts, imported.compilation)
    outputs.write({**imported.files, **headed})
    spreadsheet_files.summarise(imported)
    common.tell(f"Wrote {series([str(folder / path.name) for path in texts])}.", fg="green")
    name = _quoted(folder)
    _suggest(f"print {name} --out cards.pdf", f"gaps {name}", f"edit {name}")


def _expect_no_pack(folder: Path, wanted: Iterable[Path]) -> None:
    # Any YAML file in a pack's folder is read as a part of the pack.
    if taken := next(filter(os.path.lexists, wanted), None) or next(yaml_files(folder), None):
        raise click.UsageError(f"{taken} is already there. Choose a new or an empty folder.")


@command.command("variant")
@click.argument("file", metavar="FILE", type=click.Path(dir_okay=False, path_type=Path))
@click.option(
    "--extends", "reference", required=True, metavar="PACK", help="The game that it changes."
)
def new_variant(file: Path, reference: str) -> None:
    """Write a file for house rules, with comments that show how to fill it in.

    \b
    Example:
      rulewright new variant our-rules.yaml --extends orleans
    """
    from rulewright.cli import scaffolds, schema_files

    if not file.name.lower().endswith(YAML_ENDINGS):
        raise click.UsageError(f"A variant is a YAML file. Call it {file}.yaml.")
    if os.path.lexists(file):
        raise click.UsageError(f"{file} is already there. Choose another name.")
    base = common.compilation_of(reference)
    base.require()
    assert base.document and base.document.origin
    for path in base.files:
        if path.name == PACK_FILE and real_path(file).is_relative_to(path.parent):
            raise click.UsageError(f"{file} would become part of the pack. Choose another folder.")
    extends = base.document.origin.shipped_as or _path_from(file, base.files[0])
    text = scaffolds.variant_text(file.stem, extends, base.document)
    outputs.write(schema_files.added_to({file: text}, base))
    common.tell(f"Wrote {file}. Open it in a text editor, and change a rule.", fg="green")
    _suggest(f"check {_quoted(file)}", f"diff {_quoted(reference)} {_quoted(file)}")


def _path_from(variant: Path, main: Path) -> str:
    """How a variant names a pack or a file, so that the two can be moved together."""
    target = main.parent if main.name == PACK_FILE else main
    try:
        return Path(os.path.relpath(target, real_path(variant).parent)).as_posix()
    except ValueError:  # on another Windows drive
        return target.as_posix()


def _quoted(argument: Path | str) -> str:
    """Double quotes, which every shell takes."""
    text = str(argument)
    return text if re.fullmatch(r"[\w./\\:-]+", text) else f'"{text}"'


def _suggest(*commands: str) -> None:
    common.tell("\n".join(["Next:", *(f"  rulewright {line}" for line in commands)]))
