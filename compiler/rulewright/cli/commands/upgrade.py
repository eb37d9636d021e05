"""`rulewright upgrade`."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import unified_diff

import click

from rulewright.cli import common
from rulewright.compose.files.pack_paths import label_of, real_path
from rulewright.diagnostics import ContentError
from rulewright.english import series
from rulewright.formats import NEWEST_FORMAT
from rulewright.source.decoding import as_saved, decode
from rulewright.source.files import write_together
from rulewright.upgrading import CannotUpgrade, Rewrite, upgrade

_COLOURS = {"-": "red", "+": "green"}


@click.command("upgrade")
@common.pack_argument
@click.option("--check", "only_check", is_flag=True, help="Show the changes, and write nothing.")
@common.json_option
def command(reference: str, only_check: bool, as_json: bool) -> None:
    """Rewrite a pack or a variant, and the files of yours that it extends, in the newest format.

    Comments stay, and so does play: a rule that the new format would read in another way is
    spelt out. If that cannot be done, no file changes.

    \b
    Example:
      rulewright upgrade our-rules.yaml --check
    """
    compilation = common.compilation_of(reference)
    pack, document = compilation.require(), compilation.document
    if document and document.origin and document.origin.edition:
        raise click.UsageError(
            f"{document.origin.shipped_as} comes with rulewright, and is never changed. "
            "Name a pack or a variant of your own."
        )
    try:
        plan = upgrade(compilation)
    except CannotUpgrade as problem:
        raise common.Failure(f"No file is changed: {problem}.") from None
    except ContentError:
        common.tell(f"No file is changed. For format {NEWEST_FORMAT}, first mend these by hand:\n")
        raise
    for main in plan.left:
        common.tell(f"{label_of(main)} is left as it is: by itself it has mistakes.", fg="yellow")
    files = [label_of(rewrite.path) for rewrite in plan.rewrites]
    if not only_check:
        _write(plan.rewrites)
    if as_json:
        common.say_json({"files": files, "written": bool(files) and not only_check})
    else:
        for rewrite in plan.rewrites:
            _show(rewrite)
    if not files:
        common.tell(f"{pack.id} is in format {NEWEST_FORMAT} already.")
    elif only_check:
        common.tell(f"Without --check, this rewrites {series(files)}.")
    else:
        common.tell(f"Rewrote {series(files)} in format {NEWEST_FORMAT}.", fg="green")


def _write(rewrites: Sequence[Rewrite]) -> None:
    files = {}
    for rewrite in rewrites:
        old = rewrite.path.read_bytes()
        if decode(old) != rewrite.before:
            raise common.Failure(f"{label_of(rewrite.path)} has changed meanwhile. Try again.")
        files[real_path(rewrite.path)] = as_saved(rewrite.after, old)
    write_together(files)


def _show(rewrite: Rewrite) -> None:
    label = label_of(rewrite.path)
    before, after = rewrite.before.split("\n"), rewrite.after.split("\n")
    for line in unified_diff(before, after, label, label, n=0, lineterm=""):
        common.say(line, fg=_COLOURS.get(line[:1]))
