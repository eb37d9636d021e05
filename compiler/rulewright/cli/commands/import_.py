"""`rulewright import`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright.cli import common, outputs, spreadsheet_files
from rulewright.compose.files.pack_paths import PACK_FILE, YAML_ENDINGS
from rulewright.spreadsheets.importing import Choices, import_cards, import_into
from rulewright.spreadsheets.record import record_beside


@click.command("import")
@common.pack_argument
@click.argument("file", type=spreadsheet_files.A_SPREADSHEET)
@click.option(
    "--out",
    metavar="VARIANT",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The YAML file to write. Leave it out to change a pack that was made from a spreadsheet.",
)
@click.option("--remove-missing", is_flag=True, help="Remove the cards that have no row.")
@click.option(
    "--force",
    is_flag=True,
    help="Replace VARIANT if it exists. Without --out: where both have changed, take FILE's cell.",
)
@spreadsheet_files.declare_option
@spreadsheet_files.encoding_option
def command(
    reference: str,
    file: Path,
    out: Path | None,
    remove_missing: bool,
    force: bool,
    declare: tuple[str, ...],
    encoding: str,
) -> None:
    """Bring in what differs between a spreadsheet (XLSX or CSV) and the PACK.

    A pack that "new pack --from" made is brought up to date, and keeps the work done in it since.
    For any other, the differences become a variant.

    \b
    Example:
      rulewright import andromeda cards.xlsx --out our-cards.yaml
    """
    if out and (out.suffix.lower() not in YAML_ENDINGS or out.name == PACK_FILE):
        raise click.UsageError(f"A variant cannot be called {out.name}. Try our-cards.yaml.")
    base = common.compilation_of(reference)
    base.require()
    source = spreadsheet_files.source_of(file, encoding)
    if out is None:
        if not record_beside(base.files[0]).is_file():
            raise click.UsageError(
                f"{reference} was not made from a spreadsheet, so give --out VARIANT.yaml."
            )
        imported = import_into(base, source, Choices(remove_missing, force, declare))
        spreadsheet_files.update(base, imported)
        common.tell(f"{reference} is up to date.", fg="green")
        return
    outputs.expect_free(out, force, also_read=[file])
    imported = import_cards(base, source, out, Choices(remove_missing, declare=declare))
    spreadsheet_files.report(imported)
    outputs.write(imported.files)
    spreadsheet_files.summarise(imported)
    common.tell(f"Wrote {out}.", fg="green")
