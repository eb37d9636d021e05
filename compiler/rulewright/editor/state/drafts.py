"""Unsaved text. It is copied to a hidden file, so that it outlives the server."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from rulewright.compose.files.pack_paths import YAML_ENDINGS, real_path
from rulewright.editor.refusals import Conflict, Outrun
from rulewright.editor.state.hidden_files import HiddenFile
from rulewright.editor.state.opening import Opening, text_on_disk
from rulewright.source.decoding import as_saved, tidy
from rulewright.source.files import write_together
from rulewright.spreadsheets.record import record_beside


@dataclass(frozen=True)
class Draft:
    text: str
    base: str  # the file as it was when the draft began


class Drafts:
    def __init__(self, opening: Opening) -> None:
        self._opening = opening
        self._copy = HiddenFile(opening.main, "unsaved")
        self.by_path = dict(self._recovered())
        self.fault = ""  # why the hidden copy is not up to date

    @property
    def overlay(self) -> dict[Path, str]:
        return self.overlay_with({})

    def overlay_with(self, drafts: Mapping[Path, Draft]) -> dict[Path, str]:
        """What would be compiled if these were written."""
        texts = self._unwritten | {path: draft.text for path, draft in drafts.items()}
        gone = {path for path, draft in drafts.items() if not draft.text and not draft.base}
        gone.add(record_beside(self._opening.main))
        return {path: text for path, text in texts.items() if path not in gone}

    @property
    def _unwritten(self) -> dict[Path, str]:
        main, blank = self._opening.main, self._opening.blank
        unborn = {main: blank} if blank is not None and not main.exists() else {}
        return unborn | {path: draft.text for path, draft in self.by_path.items()}

    def catch_up(self) -> bool:
        """Takes in what another editor has done to the copy, and tells whether it had."""
        if not self._copy.has_changed:
            return False
        theirs = dict(self._recovered())
        self.by_path = theirs | self.by_path if self.fault else theirs
        return True

    def write(self, drafts: Mapping[Path, Draft]) -> None:
        if self._copy.has_changed:
            raise Outrun
        every = self.by_path | dict(drafts)
        self.by_path = {path: draft for path, draft in every.items() if draft.text != draft.base}
        self._keep_copy()

    def overtaken(self) -> dict[Path, str]:
        """The files that have changed on the disk under a draft, with their text now."""
        return {
            path: text
            for path, draft in self.by_path.items()
            if (text := text_on_disk(path)) not in (None, draft.base, draft.text)
        }

    def save(self) -> None:
        if self.overtaken():
            raise Conflict("A file has changed on the disk since you began to edit it.", disk=True)
        texts = self._unwritten
        write_together({path: _as_saved(path, text) for path, text in texts.items() if text})
        for path in (path for path, text in texts.items() if not text):  # its making was undone
            path.unlink(missing_ok=True)
        self.by_path.clear()
        self._keep_copy()

    def _keep_copy(self) -> None:
        folder = self._copy.path.parent
        drafts = {
            path.relative_to(folder).as_posix(): [draft.text, draft.base]
            for path, draft in self.by_path.items()
        }
        try:
            self._copy.write(drafts)
            self.fault = ""
        except OSError as error:
            self.fault = f"Unsaved changes cannot be kept in {folder}: {error.strerror}."

    def _recovered(self) -> Iterator[tuple[Path, Draft]]:
        for name, texts in self._copy.read().items():
            path = self._opening.main.parent / name
            with suppress(OSError, ValueError):
                match texts:
                    case [str(text), str(base)] if self.is_own(path) and text != text_on_disk(path):
                        yield path, Draft(tidy(text), base)

    def is_own(self, path: Path) -> bool:
        """Even a file that has since been moved or deleted, whose draft is then all there is."""
        main = self._opening.main
        if real_path(path) != path or not path.is_relative_to(main.parent):
            return False
        is_hidden = any(part.startswith(".") for part in path.relative_to(main.parent).parts)
        is_part = self._opening.is_folder and path.suffix.lower() in YAML_ENDINGS and not is_hidden
        return path in (main, record_beside(main)) or is_part


def _as_saved(path: Path, text: str) -> bytes:
    return as_saved(text, path.read_bytes() if path.is_file() else b"")
