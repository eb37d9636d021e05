"""`rulewright bundle`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright.cli import common, faults, outputs
from rulewright.compose import bundle
from rulewright.compose.files.bundles import files_left_out
from rulewright.compose.files.pack_paths import PACK_FILE
from rulewright.diagnostics import ContentError
from rulewright.english import series


@click.command("bundle")
@common.pack_argument
@click.option(
    "--out",
    required=True,
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The YAML file to write.",
)
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def command(reference: str, out: Path, force: bool) -> None:
    """Put a variant, and the files of yours that it extends, into one file to send to a friend.

    \b
    Example:
      rulewright bundle our-rules.yaml --out for-ben.yaml
    """
    compilation = common.compilation_of(reference)
    document = compilation.document
    if compilation.pack is None or document is None:
        raise ContentError(compilation.diagnostics)
    faults.report_diagnostics(compilation.diagnostics)
    outputs.expect_free(out, force)
    main = compilation.files[0]
    if main.name == PACK_FILE and out.resolve().is_relative_to(main.parent):
        raise click.UsageError(f"{out} would become part of the pack. Choose another folder.")
    outputs.write({out: bundle(document)})
    common.tell(f"Wrote {out}.", fg="green")
    left_out = files_left_out(document)
    if left_out:
        common.tell(f"To print it, put these beside it too: {series(left_out)}.", fg="yellow")
