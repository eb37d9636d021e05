"""Edits that are written in a pack's own entries."""

from __future__ import annotations

from rulewright.compose import sections
from rulewright.editor.edits.editing import (
    Editing,
    pruned,
    set_within,
)
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.memos import Memo
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of
from rulewright.source.plain_yaml import Data


class InPack(Editing):
    def owns(self, item: Item) -> bool:
        return True

    def written(self, item: Item) -> Node | None:
        return lookup(self._text(item.keys).root, *item.keys)

    def set(self, item: Item, keys: Keys, data: Data) -> None:
        text = self._text((*item.keys, *keys))
        if data is None and keys[0] in sections.INHERITED and text.has(keys):
            if keys != ("note",):
                raise Refusal(f'"{keys[0]}" is set at the top of {text.file}, for all that it has.')
            data = ""
        self._keep(set_within(text, item.keys, item.section, keys, data))

    def set_each(self, key: str, values: dict[Item, Data]) -> None:
        """One key of many cards, at a cost that does not grow with their square."""
        by_file: dict[str, dict[Keys, Data]] = {}
        for item, data in values.items():
            by_file.setdefault(self.file_of(item.keys), {})[*item, key] = data
        for file, edits in by_file.items():
            self._keep(self._file(file).put_each(edits))

    def restate(self, item: Item, keys: Keys, data: Data, despite: list[Keys]) -> None:
        """Nothing that a pack says of its own entries goes stale."""

    def add(self, item: Item, data: Data, beside: Item | None = None) -> None:
        root = self._start.document.root
        files = [key.span.file for key, _ in pairs_of(lookup(root, item.section))]
        texts = map(self._file, dict.fromkeys([*reversed(files), root.span.file]))
        # What a file says at its top would hold for the new entry too.
        text = self._text(beside) if beside else min(texts, key=_inherited_keys)
        if text.has(("basis",)) and not beside:
            main = sections.MAIN_KEY.get(item.section, "")
            entry = data if isinstance(data, dict) else {main: data}
            data = {**entry, "basis": "house"}
        self._keep(text.put(item, data))

    def add_member(self, item: Item, member: Keys, data: Data) -> None:
        self.set(item, member, data)

    def remove(self, item: Item, member: Keys = ()) -> Memo:
        way = (*item.keys, *member)
        self._keep(pruned(self._text(way), way, len(item.keys) if member else 0))
        return {}

    def remove_cards(self, section: str) -> None:
        origin = self._start.document.origin
        for file in origin.files if origin else ():
            self._keep(self._file(file).remove((section,)))

    def rename(self, item: Item, id: str) -> None:
        self._keep(self._text(item).rename(item, id))

    def _text(self, keys: Keys) -> YamlText:
        return self._file(self.file_of(keys))

    def file_of(self, keys: Keys) -> str:
        """The one that has the entry, or else the section, or else the pack's heading."""
        root = self._start.document.root
        section = lookup(root, keys[0])
        key = section.keys.get(keys[1]) if isinstance(section, Mapping) and keys[1:] else None
        return (key or root.keys.get(keys[0]) or root).span.file


def _inherited_keys(text: YamlText) -> int:
    return sum(text.has((key,)) for key in ("module", "without"))
