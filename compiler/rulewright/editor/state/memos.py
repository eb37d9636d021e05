"""What the editor remembers of a pack that its YAML has no place for. It outlives a save."""

from __future__ import annotations

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from rulewright.editor.state.hidden_files import HiddenFile
from rulewright.source.edits import Keys
from rulewright.source.plain_yaml import Data

# removed: what a variant had changed of something that it now removes.
# wording: a designer's own words, with the rules that they were written for.
Topic = Literal["removed", "wording"]
Memo = dict[Keys, Data]  # some values, by their keys


class Memos:
    def __init__(self, beside: Path) -> None:
        self._file = HiddenFile(beside, "memos")
        self._memos: dict[tuple[str, Keys], Memo] = {}

    def about(self, topic: Topic) -> dict[Keys, Memo]:
        return {keys: memo for (one, keys), memo in self._current().items() if one == topic}

    def put(self, topic: Topic, keys: Keys, memo: Memo) -> None:
        """An empty one is forgotten."""
        self._write(self._current() | {(topic, keys): memo})

    def keep_only(self, topic: Topic, is_needed: Callable[[Keys, Memo], bool]) -> None:
        memos = self._current().items()
        self._write({at: memo for at, memo in memos if at[0] != topic or is_needed(at[1], memo)})

    def _current(self) -> dict[tuple[str, Keys], Memo]:
        if self._file.has_changed:
            try:
                self._memos = {
                    (at[0], at[1:]): {_keys(inner): data for inner, data in memo.items()}
                    for name, memo in self._file.read().items()
                    if len(at := _keys(name)) > 2
                }
            except (ValueError, TypeError, AttributeError):
                self._memos = {}
        return self._memos

    def _write(self, memos: dict[tuple[str, Keys], Memo]) -> None:
        memos = {at: memo for at, memo in memos.items() if memo}
        if memos != self._memos:
            self._memos = memos
            named = {
                json.dumps([topic, *keys]): {json.dumps(at): data for at, data in memo.items()}
                for (topic, keys), memo in memos.items()
            }
            with suppress(OSError):  # the drafts lie beside it, and tell of such a fault
                self._file.write(named)


def _keys(name: str) -> Keys:
    return tuple(map(str, json.loads(name)))
