"""`--watch`: running a command again whenever a file that it read is saved."""

from __future__ import annotations

import os
import stat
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

Stamps = dict[Path, tuple[int, int, int]]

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
    from rulewright.compose.files.named_files import named_files

    yield from (Path(file).absolute() for file in compilation.files)
    if compilation.document and compilation.document.origin:
        yield from named_files(compilation.document.origin)


def _stamps(files: set[Path]) -> Stamps:
    """The files as they are now, with any YAML that may be new to their pack."""
    from rulewright.compose.files.pack_paths import PACK_FILE, YAML_ENDINGS, yaml_files

    homes = {path.parent for path in files if path.suffix.lower() in YAML_ENDINGS}
    beside = {path for folder in homes for path in folder.glob("[!.]*.y*ml")}
    beside.update(*(yaml_files(path.parent) for path in files if path.name == PACK_FILE))
    stamps = {}
    for path in files | beside:
        with suppress(OSError, ValueError):
            status = path.stat()
            if not stat.S_ISDIR(status.st_mode):  # a picture that is moved in keeps its old date
                stamps[path] = (status.st_mtime_ns, status.st_size, status.st_ino)
    return stamps


def _folders(files: set[Path]) -> set[Path]:
    """Where a save is heard at once. Any other change is found at the next look."""
    return {folder for folder in {path.parent for path in files} if os.path.isdir(folder)}


def _wait(files: set[Path], stamps: Stamps) -> None:
    from watchfiles import watch

    for _ in watch(
        *_folders(files),
        recursive=False,
        ignore_permission_denied=True,
        step=_SETTLING_MILLISECONDS,
        rust_timeout=_RECHECK_MILLISECONDS,
        yield_on_timeout=True,
    ):
        if _stamps(files) != stamps:
            return
