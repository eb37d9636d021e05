"""`rulewright new`."""

from __future__ import annotations

import os
import re
from pathlib import Path

import click

from rulewright.cli import common, outputs
from rulewright.compose.files.pack_paths import PACK_FILE, YAML_ENDINGS, real_path, yaml_files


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
def new_pack(folder: Path) -> None:
    """Write a small whole game into DIR, to turn into your own.

    \b
    Example:
      rulewright new pack my-game
    """
    from rulewright.cli import scaffolds, schema_files
    from rulewright.pipeline import compile_pack

    files = scaffolds.pack_files(real_path(folder).name)
    existing = (folder / name for name in files if os.path.lexists(folder / name))
    # Any YAML file in a pack's folder is read as a part of the pack.
    if taken := next(existing, None) or next(yaml_files(folder), None):
        raise click.UsageError(f"{taken} is already there. Choose a new or an empty folder.")
    texts = {folder / name: text for name, text in files.items()}
    outputs.write(schema_files.added_to(texts, compile_pack(folder / PACK_FILE, texts)))
    common.tell(f"Wrote {' and '.join(str(folder / name) for name in files)}.", fg="green")
    _suggest(*(f"{verb} {_quoted(folder)}" for verb in ("play", "edit", "test")))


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
