"""The files that one compilation reads, within the limits on size."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from rulewright import limits
from rulewright.compose.files.one_file import File, read_file
from rulewright.compose.files.pack_paths import label_of, real_path
from rulewright.diagnostics import ContentError, Diagnostic, Span
from rulewright.source.decoding import decode, tidy


class Texts:
    def __init__(self, overlay: Mapping[Path, str]) -> None:
        self.unsaved = {real_path(Path(path)): text for path, text in overlay.items()}
        self.by_label: dict[str, str] = {}
        self.paths: dict[Path, None] = {}
        self.slips: list[Diagnostic] = []
        self._total = 0
        self._nodes = 0

    def read(self, path: Path) -> tuple[str, str]:
        """A file's text and its label. Raises ContentError."""
        label = label_of(path)
        self.paths[path] = None
        if label not in self.by_label:
            unsaved = self.unsaved.get(path)
            self.add(label, _contents(path, label) if unsaved is None else unsaved)
        return self.by_label[label], label

    def add(self, label: str, contents: str | bytes) -> str:
        self._total += len(contents)
        if len(contents) > limits.MAX_FILE_BYTES:
            raise _too_large(label, "this file is", f"{limits.MAX_FILE_BYTES / 1e6:g} MB")
        if self._total > limits.MAX_PACK_BYTES:
            limit = f"{limits.MAX_PACK_BYTES / 1e6:g} MB"
            raise _too_large(label, "with this file the pack is", limit)
        self.by_label[label] = decode(contents) if isinstance(contents, bytes) else tidy(contents)
        return self.by_label[label]

    def parse(self, text: str, label: str) -> File:
        file = read_file(text, label)
        self.slips += file.slips
        self._nodes += file.size
        if self._nodes > limits.MAX_PACK_NODES and file.root is not None:
            limit = f"{limits.MAX_PACK_NODES:,} keys and values"
            raise _too_large(label, "with this file the pack is", limit)
        return file

    @property
    def is_full(self) -> bool:
        return self._total > limits.MAX_PACK_BYTES or self._nodes > limits.MAX_PACK_NODES

    def forget(self, path: Path) -> None:
        """The file has turned out to be no part of the pack."""
        del self.by_label[label_of(path)]
        del self.paths[path]


def _contents(path: Path, label: str) -> bytes:
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe would never end
            raise OSError(0, "it is not an ordinary file")
        with path.open("rb") as file:
            return file.read(limits.MAX_FILE_BYTES + 1)
    except OSError as error:
        message = f"this file cannot be read: {(error.strerror or str(error)).lower()}"
        hint = "check that it is there, and that you may open it"
        diagnostic = Diagnostic("unreadable-file", message, Span(label, 1, 1), hint)
        raise ContentError([diagnostic]) from error


def _too_large(label: str, subject: str, limit: str) -> ContentError:
    message = f"{subject} larger than the limit of {limit}"
    return ContentError([Diagnostic("over-limit", message, Span(label, 1, 1), "make it smaller")])
