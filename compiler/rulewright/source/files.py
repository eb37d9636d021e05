"""Writing files so that a fault leaves the old one or the new one, whole."""

from __future__ import annotations

import errno
import os
import stat
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT_ENDING = ".rulewright-draft"
_ABANDONED_AFTER_SECONDS = 3600
_RENAME_ATTEMPTS = 5


def write_atomically(path: Path | str, data: bytes | str) -> None:
    """Write one file, making its folder if need be. Text is UTF-8, with line ends as given.

    Raises an OSError whose `filename` is `path`.
    """
    write_together({Path(path): data})


def write_together(files: Mapping[Path, bytes | str]) -> None:
    """Write several files. None is replaced until all are safely on the disk.

    A link is replaced and never followed, so a link in a stranger's folder leads nowhere.
    """
    drafts = {path: path.parent / f".{os.urandom(8).hex()}{_DRAFT_ENDING}" for path in files}
    try:
        for path, data in files.items():
            with _blaming(path):
                _write_draft(drafts[path], path, data.encode() if isinstance(data, str) else data)
        for path, draft in drafts.items():
            with _blaming(path):
                _rename(draft, path)
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
    for folder in {path.parent for path in files}:
        _sweep(folder)


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Name the file that the user asked for, and not the draft that they never see."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from error


def _write_draft(draft: Path, target: Path, data: bytes) -> None:
    mode = _mode_to_keep(target)
    draft.parent.mkdir(parents=True, exist_ok=True)
    with draft.open("xb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    if mode is not None:
        with suppress(OSError):  # some file systems have no permissions
            draft.chmod(mode)


def _mode_to_keep(target: Path) -> int | None:
    """The permissions of the file to be replaced. A rename would replace anything, so check."""
    try:
        mode = target.stat().st_mode
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(mode):
        raise OSError(errno.EISDIR, "It is a folder")
    if not stat.S_ISREG(mode):
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if not mode & stat.S_IWUSR:
        raise OSError(errno.EACCES, "The file is read-only")
    return stat.S_IMODE(mode)


def _rename(draft: Path, target: Path) -> None:
    for attempt in range(1, _RENAME_ATTEMPTS):
        try:
            os.replace(draft, target)
        except PermissionError:  # Windows refuses while another process has the file open
            time.sleep(0.02 * attempt)
        else:
            return
    os.replace(draft, target)


def _sweep(folder: Path) -> None:
    """Remove the drafts of killed runs. A recent one may belong to a run still going."""
    for draft in folder.glob(f".*{_DRAFT_ENDING}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER_SECONDS:
                draft.unlink()
