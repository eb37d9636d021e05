"""`rulewright export`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright.cli import common, faults, outputs
from rulewright.diagnostics import ContentError
from rulewright.spreadsheets.card_rows import Table
from rulewright.spreadsheets.delimited import write_delimited


@click.command("export")
@common.pack_argument
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The spreadsheet to write: .xlsx or .csv.",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(reference: str, out: Path, force: bool) -> None:
    """Write the cards to a spreadsheet, one a row. Edit it, and bring it back with "import".

    \b
    Example:
      rulewright export andromeda --out cards.xlsx
    """
    ending = out.suffix.lower()
    if ending not in (".xlsx", ".csv"):
        raise click.UsageError(f"{out} must end in .xlsx or .csv.")
    compilation = common.compilation_of(reference)
    if compilation.pack is None or compilation.document is None:
        raise ContentError(compilation.diagnostics)
    faults.report_diagnostics(compilation.diagnostics)
    outputs.expect_free(out, force)
    table = Table(compilation.pack, compilation.document)
    if ending == ".xlsx":
        from rulewright.spreadsheets.writing.workbook_writer import write_workbook

        outputs.write({out: write_workbook(table, str(out))})
    else:
        outputs.write({out: write_delimited(table)})
    common.tell(f"Wrote {common.counted(len(table.cards), 'card')} to {out}.", fg="green")
