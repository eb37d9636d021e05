"""`--watch`: running a command again whenever a file that it read is saved."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import faults
from rulewright.cli.terminal import tell

if TYPE_CHECKING:
    from rulewright.pipeline import Compilation

Stamps = dict[Path, tuple[int, int]]

_SETTLING_MILLISECONDS = 100
_RECHECK_MILLISECONDS = 500

watch_option = click.option("--watch", is_flag=True, help="Run again whenever a file is saved.")


def run(action: Callable[[], object], watch: bool) -> None:
    """Runs `action` once, or with `watch` until Ctrl-C. It compiles through cli/common.py."""
    if not watch:
        action()
        return
    meta = click.get_current_context().meta
    if meta.get(faults.WANTS_JSON):
        raise click.UsageError("--json writes one document, so it cannot go with --watch.")
    files: set[Path] = set()
    while True:
        compilations = meta[faults.COMPILATIONS] = []
        began, before = time.time_ns(), _stamps(files)
        status = faults.attempt(action)
        if status in (faults.INTERRUPTED, faults.PIPE_CLOSED) or not (files or compilations):
            raise click.exceptions.Exit(status)
        files.update(path for compilation in compilations for path in _inputs(compilation))
        # A file saved during the run must count as changed.
        now = time.time_ns()
        settled = {p: s for p, s in _stamps(files).items() if not began <= s[0] <= now}
        try:
            tell("Watching for changes. Ctrl-C stops.", dim=True)
            _wait(files, {**settled, **before})
        except KeyboardInterrupt:
            tell()
            return
        tell(f"\n--- {time.strftime('%H:%M:%S')} ---", dim=True)


def _inputs(compilation: Compilation) -> Iterable[Path]:
    yield from (Path(file).absolute() for file in compilation.files)
    for card in compilation.pack.cards if compilation.pack else ():
        if card.art:
            picture, span = card.art
            yield Path(span.file).absolute().parent / picture


def _stamps(files: set[Path]) -> Stamps:
    """The files as they are now, with any YAML beside them: it may be new to the pack."""
    beside = {path for folder in _folders(files) for path in folder.glob("[!.]*.y*ml")}
    stamps = {}
    for path in files | beside:
        with suppress(OSError):
            status = path.stat()
            stamps[path] = (status.st_mtime_ns, status.st_size)
    return stamps


def _folders(files: set[Path]) -> set[Path]:
    return {folder for folder in {path.parent for path in files} if folder.is_dir()}


def _wait(files: set[Path], stamps: Stamps) -> None:
    from watchfiles import watch

    for _ in watch(
        *_folders(files),
        recursive=False,
        step=_SETTLING_MILLISECONDS,
        rust_timeout=_RECHECK_MILLISECONDS,
        yield_on_timeout=True,
    ):
        if _stamps(files) != stamps:
            return
