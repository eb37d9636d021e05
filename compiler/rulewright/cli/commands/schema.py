"""`rulewright schema`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright.cli import common, faults, outputs, watching


@click.command("schema")
@common.pack_argument
@watching.watch_option
def command(reference: str, watch: bool) -> None:
    """Write the JSON Schema with which a text editor completes and checks a pack's files.

    It goes beside your own pack or variant, or into this folder for a shipped one. Run it again
    when the editor should know of a new kind of card, field or card.

    \b
    Example:
      rulewright schema orleans
    """
    watching.run(lambda: _write(reference), watch)


def _write(reference: str) -> None:
    from rulewright.cli import schema_files
    from rulewright.compose.files.pack_paths import label_of

    compilation = common.compilation_of(reference)
    text = schema_files.text(compilation)
    faults.report_diagnostics(compilation.diagnostics)
    assert compilation.document and compilation.document.origin
    shipped = compilation.document.origin.shipped_as
    out = schema_files.beside(
        Path(f"{shipped}.yaml" if shipped else label_of(compilation.files[0]))
    )
    if schema_files.is_taken(out):
        raise click.UsageError(f"{out} is already there, and rulewright did not write it.")
    outputs.write({out: text})
    common.tell(f"Wrote {out}. A YAML file beside it uses it if it starts with this line:")
    common.say(schema_files.comment(out).rstrip())
