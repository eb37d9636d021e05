"""`rulewright import`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright import limits
from rulewright.cli import common, faults, outputs
from rulewright.compose.files.pack_paths import PACK_FILE, YAML_ENDINGS
from rulewright.diagnostics import ContentError, has_errors
from rulewright.english import series
from rulewright.spreadsheets.differences import Differences
from rulewright.spreadsheets.importing import import_cards

_MOST_NAMED = 12


@click.command("import")
@common.pack_argument
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="VARIANT",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The YAML file to write.",
)
@click.option("--remove-missing", is_flag=True, help="Remove the cards that have no row.")
@click.option("--force", is_flag=True, help="Replace VARIANT if it exists.")
def command(reference: str, file: Path, out: Path, remove_missing: bool, force: bool) -> None:
    """Make a variant from what differs between a spreadsheet (XLSX or CSV) and the PACK.

    \b
    Example:
      rulewright import andromeda cards.xlsx --out our-cards.yaml
    """
    if out.suffix.lower() not in YAML_ENDINGS or out.name == PACK_FILE:
        raise click.UsageError(f"A variant cannot be called {out.name}. Try our-cards.yaml.")
    base = common.compilation_of(reference)
    base.require()
    outputs.expect_free(out, force, also_read=[file])
    with file.open("rb") as stream:
        data = stream.read(limits.MAX_SPREADSHEET_BYTES + 1)
    imported = import_cards(base, data, str(file), out, remove_missing)
    if has_errors(imported.diagnostics):
        raise ContentError(imported.diagnostics)
    faults.report_diagnostics(imported.diagnostics)
    outputs.write({out: imported.text})
    _summarise(imported.differences, remove_missing)
    common.tell(f"Wrote {out}.", fg="green")


def _summarise(differences: Differences, remove_missing: bool) -> None:
    groups = {
        "Changed": [f"{edit.id} ({', '.join(edit.values)})" for edit in differences.changed],
        "Added": [edit.id for edit in differences.added],
        "Removed": differences.missing if remove_missing else [],
    }
    for verb, cards in groups.items():
        if cards:
            common.tell(f"{verb} {_some(cards)}.")
    if not any(groups.values()):
        common.tell("No card differs from the pack's.")
    if differences.missing and not remove_missing:
        kept = f"Kept, though without a row: {_some(differences.missing)}."
        common.tell(f"{kept} To remove such cards, add --remove-missing.", fg="yellow")


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return series([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names)
