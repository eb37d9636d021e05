"""The one way in which commands write what they make. Only `rewrite` replaces what they read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import click

from rulewright.cli import faults
from rulewright.compose.files.named_files import named_files
from rulewright.compose.files.pack_paths import label_of, real_path
from rulewright.source.decoding import as_saved, decode
from rulewright.source.files import write_together


class Taken(click.UsageError):
    """The name of an output belongs to a file that must stay."""


def write(files: Mapping[Path, bytes | str]) -> None:
    """Writes all of the files, or none."""
    spare_inputs(files)
    for path in files:
        if _identity(path) and not path.exists():  # so no command has seen that it is taken
            raise Taken(f"{path} leads to {real_path(path)}, which exists already.")
    write_together(files)


def rewrite(files: Mapping[Path, bytes | str], before: Mapping[str, str]) -> None:
    """For a command whose job is to change a pack. `before` is the text that it read, by label."""
    saved: dict[Path, bytes | str] = {}
    for path, new in files.items():
        if isinstance(new, str) and label_of(path) in before:
            old = path.read_bytes()
            if decode(old) != before[label_of(path)]:
                raise click.ClickException(f"{label_of(path)} has changed meanwhile. Try again.")
            saved[real_path(path)] = as_saved(new, old)
        else:
            saved[path] = new
    write_together(saved)


def remove(made_earlier: Iterable[Path]) -> int:
    """Spares any that the pack has since taken into use. Gives how many went."""
    removed = 0
    for path in made_earlier:
        with suppress(Taken, OSError):
            spare_inputs([path])
            path.unlink()
            removed += 1
    return removed


def expect_free(out: Path, force: bool, also_read: Iterable[Path] = ()) -> None:
    """For a file that the user may go on to edit, so that one already there needs --force."""
    spare_inputs([out], also_read)
    if _identity(out) and not force:
        raise Taken(f"{out} exists. Choose another name, or add --force to replace it.")


def spare_inputs(outputs: Iterable[Path], also_read: Iterable[Path] = ()) -> None:
    """Refuses any that is a file of a pack that this command has compiled, under whatever name."""
    existing = {identity: path for path in outputs if (identity := _identity(path))}
    for path in (*also_read, *_pack_files()) if existing else ():
        if (identity := _identity(path)) in existing:
            out, source = existing[identity], label_of(path)
            subject = str(out) if str(out) == source else f"{out} is {source}, which"
            raise Taken(
                f"{subject} is one of the files that this is made from. Choose another name."
            )


def _pack_files() -> Iterator[Path]:
    for compilation in faults.compilations():
        yield from compilation.files
        if compilation.document and compilation.document.origin:
            yield from named_files(compilation.document.origin)


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = real_path(path).stat()  # "new/../old" is "old", once "new" is made
    except (OSError, ValueError):
        return None
    return status.st_dev, status.st_ino
