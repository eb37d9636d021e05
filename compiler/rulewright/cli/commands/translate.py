"""`rulewright translate`."""

from __future__ import annotations

from pathlib import Path

import click

from rulewright import limits
from rulewright.cli import common, faults, languages, outputs
from rulewright.english import series


@click.command("translate")
@common.pack_argument
@click.option("--language", required=True, metavar="CODE", help="Such as de, fr or pt_BR.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    required=True,
    metavar="FILE.po",
    help="The catalogue to write, or to bring up to date.",
)
def command(reference: str, language: str, out: Path) -> None:
    """Write a pack's sentences to a gettext catalogue, for you to translate.

    Run it again when the rules have changed. Every translation in the file is kept.

    \b
    Example:
      rulewright translate starter --language fr --out fr.po
    """
    from rulewright.translation.extracting import messages_of
    from rulewright.translation.updating import updated

    locale = languages.locale_of(language)
    if out.suffix.lower() != ".po":
        raise click.UsageError("The name after --out must end in .po.")
    if out.exists() and not out.is_file():
        raise click.UsageError(f"{out} is not an ordinary file.")
    compilation = common.compilation_of(reference)
    pack = compilation.require()
    faults.report_diagnostics(compilation.diagnostics)
    old = languages.read(out, is_an_input=False) if out.exists() else None
    if old and old.po.locale and old.language != locale.language:
        raise click.UsageError(f"{out} is in {old.po.locale.english_name}. Choose another name.")
    inherited = languages.of_the_pack(compilation, locale, but=out)
    update = updated(messages_of(pack), pack.id, locale, old, inherited)
    if len(update.text.encode()) > limits.MAX_FILE_BYTES:
        limit = f"{limits.MAX_FILE_BYTES / 1e6:g} MB"
        raise common.Failure(f"The catalogue would be larger than the limit of {limit}.")
    outputs.write({out: update.text})
    states = {
        "translated": update.translated,
        "marked fuzzy for you to check": update.fuzzy,
        "empty": update.total - update.translated - update.fuzzy,
    }
    tally = series([f"{number:,} {state}" for state, number in states.items() if number])
    common.tell(f"Wrote {common.counted(update.total, 'message')} to {out}: {tally}.")
    if update.unused:
        kept = common.counted(update.unused, "translation")
        common.tell(f"At its end: {kept} that the rules no longer use.")
