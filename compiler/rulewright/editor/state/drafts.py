"""Unsaved text. It is copied to a hidden file, so that it outlives the server."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rulewright.compose.files.pack_paths import yaml_files
from rulewright.editor.refusals import Conflict
from rulewright.editor.state.opening import Opening, text_on_disk
from rulewright.limits import MAX_PACK_BYTES
from rulewright.source.decoding import tidy
from rulewright.source.files import write_atomically, write_together


@dataclass(frozen=True)
class Draft:
    text: str
    base: str  # the file as it was when the draft began


class Drafts:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._copy = opening.main.with_name(f".{opening.main.name}.unsaved")
        self.by_path = dict(self._recovered())
        self.fault = ""  # why the hidden copy is not up to date

    @property
    def overlay(self) -> dict[Path, str]:
        main, blank = self._opening.main, self._opening.blank
        unborn = {main: blank} if blank is not None and not main.exists() else {}
        return unborn | {path: draft.text for path, draft in self.by_path.items()}

    def on_disk(self, path: Path) -> str | None:
        text = text_on_disk(path)
        return self._opening.blank if text is None else text

    def write(self, path: Path, text: str, base: str) -> None:
        if text == base:
            self.by_path.pop(path, None)
        else:
            self.by_path[path] = Draft(text, base)
        self._keep_copy()

    def overtaken(self) -> dict[Path, str]:
        """The files that have changed on the disk under a draft, with their text now."""
        return {
            path: text
            for path, draft in self.by_path.items()
            if (text := self.on_disk(path)) not in (None, draft.base, draft.text)
        }

    def save(self) -> None:
        if self.overtaken():
            raise Conflict("A file has changed on the disk since you began to edit it.", disk=True)
        write_together({path: _as_saved(path, text) for path, text in self.overlay.items()})
        self.by_path.clear()
        self._keep_copy()

    def _keep_copy(self) -> None:
        folder = self._copy.parent
        drafts = {
            path.relative_to(folder).as_posix(): [draft.text, draft.base]
            for path, draft in self.by_path.items()
        }
        try:
            if drafts:
                write_atomically(self._copy, json.dumps(drafts))
            else:
                self._copy.unlink(missing_ok=True)
            self.fault = ""
        except OSError as error:
            self.fault = f"Unsaved changes cannot be kept in {folder}: {error.strerror}."

    def _recovered(self) -> Iterator[tuple[Path, Draft]]:
        """The copy may be damaged or a stranger's, so only the pack's own files are believed."""
        main, copy = self._opening.main, self._copy
        with suppress(OSError, ValueError, RecursionError):
            if copy.is_symlink() or not copy.is_file() or copy.stat().st_size > MAX_PACK_BYTES * 3:
                return
            drafts = json.loads(copy.read_bytes())
            own = {main, *(yaml_files(main.parent) if self._opening.is_folder else ())}
            for name, texts in drafts.items() if isinstance(drafts, dict) else ():
                path = main.parent / name
                match texts:
                    case [str(text), str(base)] if path in own and not path.is_symlink():
                        if text != self.on_disk(path):
                            yield path, Draft(tidy(text), base)


def _as_saved(path: Path, text: str) -> bytes:
    """With the file's own line ends, and each unchanged line just as it was before tidying."""
    old = path.read_bytes() if path.is_file() else b""
    ending = "\r\n" if b"\r\n" in old.replace(b"\0", b"") else "\n"
    try:
        written = "" if b"\0" in old else old.decode("utf-8")
    except UnicodeDecodeError:
        written = ""
    mark = "\ufeff" * written.startswith("\ufeff")
    lines = {tidy(line): line for line in written[len(mark) :].replace("\r", "").split("\n")}
    return (mark + ending.join(lines.get(line, line) for line in text.split("\n"))).encode()
