"""`rulewright build`."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from rulewright.cli import common, watching
from rulewright.diagnostics import ContentError, Diagnostic
from rulewright.english import series
from rulewright.model.pack import Pack
from rulewright.source.files import write_together

_HANDLERS = "handlers.py"
_SIGNATURE = b"from rulewright.runtime"  # every generated module has it, with its RULES


@click.command("build")
@click.argument("references", metavar="PACK...", nargs=-1, required=True)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="generated",
    show_default=True,
    metavar="DIR",
    help="Each pack gets a folder of its own name in here.",
)
@click.option("--force", is_flag=True, help="Replace files that an earlier build did not write.")
@watching.watch_option
def command(references: tuple[str, ...], out: Path, force: bool, watch: bool) -> None:
    """Write a pack's Python handlers, its rule sheet (Markdown and PDF) and its JSON Schema.

    If anything fails, what was built before stays as it is.

    \b
    Example:
      rulewright build andromeda orleans --out generated
    """
    watching.run(lambda: _build(references, out, force), watch)


def _build(references: Sequence[str], out: Path, force: bool) -> None:
    built = {out / pack.id: _outputs(pack) for pack in _packs(references)}
    if not force:
        for folder, files in built.items():
            _refuse_to_overwrite(folder, files)
    write_together(
        {folder / name: data for folder, files in built.items() for name, data in files.items()}
    )
    for folder, files in built.items():
        common.tell(f"Wrote {series(list(files))} in {folder}")


def _packs(references: Sequence[str]) -> list[Pack]:
    packs: dict[str, Pack] = {}
    mistakes: list[Diagnostic] = []
    for reference in dict.fromkeys(references):
        try:
            pack = common.checked_pack(reference)
        except ContentError as error:
            mistakes += error.diagnostics
            continue
        if packs.setdefault(pack.id, pack) is not pack:
            raise click.UsageError(f'Two of these are called "{pack.id}", and need one folder.')
    if mistakes:
        raise ContentError(dict.fromkeys(mistakes))
    return list(packs.values())


def _outputs(pack: Pack) -> dict[str, bytes]:
    from rulewright.backends.print import sheet_markdown, sheet_pdf
    from rulewright.backends.schema import pack_schema
    from rulewright.loading import handlers_source

    schema = json.dumps(pack_schema(pack), indent=2, ensure_ascii=False) + "\n"
    return {
        _HANDLERS: handlers_source(pack).encode(),  # first, as it marks the folder as a build's
        "sheet.md": sheet_markdown(pack).encode(),
        "sheet.pdf": sheet_pdf(pack),
        "schema.json": schema.encode(),
    }


def _refuse_to_overwrite(folder: Path, files: Mapping[str, bytes]) -> None:
    # Handlers are looked at last: a build running beside this one writes them first.
    in_the_way = [name for name in files if (folder / name).exists()]
    if in_the_way and not _is_generated(folder / _HANDLERS):
        raise click.UsageError(
            f"{folder} has {series(in_the_way)}, which rulewright did not build. "
            "Choose another --out, or replace them with --force."
        )


def _is_generated(handlers: Path) -> bool:
    code = handlers.read_bytes() if handlers.is_file() else b""
    return _SIGNATURE in code and b"\nRULES" in code
