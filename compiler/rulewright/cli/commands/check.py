"""`rulewright check`."""

from __future__ import annotations

import click

from rulewright.cli import common, faults, watching
from rulewright.diagnostics import ContentError
from rulewright.report import as_json as diagnostic_as_json


@click.command("check")
@common.pack_argument
@common.json_option
@watching.watch_option
def command(reference: str, as_json: bool, watch: bool) -> None:
    """Report every mistake in a pack or a variant, each with its place and a fix.

    \b
    Example:
      rulewright check my-variant.yaml --watch
    """
    watching.run(lambda: _check(reference, as_json), watch)


def _check(reference: str, as_json: bool) -> None:
    compilation = common.compilation_of(reference)
    pack, warnings = compilation.pack, compilation.diagnostics
    if pack is None:
        raise ContentError(compilation.diagnostics)
    faults.report_diagnostics(warnings)
    cards = common.counted(sum(1 for _ in pack.cards), "card")
    but = f", {faults.tally(warnings)}" if warnings else ""
    common.tell(f"{pack.id}: {cards}, no errors{but}.", fg="green")
    top = compilation.document.origin if compilation.document else None
    for part in top.family[1:] if top and not top.edition else ():
        if part.edition and part.edition.is_frozen and not part.parents:
            name = part.edition.name
            common.tell(
                f"It extends {part.edition}, and there is a newer edition. "
                f"To see what differs: rulewright diff {part.edition} {name}"
            )
    if as_json:
        common.say_json({"diagnostics": [diagnostic_as_json(warning) for warning in warnings]})
