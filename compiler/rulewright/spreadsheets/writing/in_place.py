"""An import's changes in the pack's own files, whose comments and layout stay."""

from __future__ import annotations

import json
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from textwrap import indent

from rulewright.compose.files.pack_paths import PACK_FILE, label_of
from rulewright.pipeline import Compilation
from rulewright.source.decoding import straighten
from rulewright.source.edits import CannotEdit, Keys, YamlText
from rulewright.source.nodes import Mapping, Node, Scalar, is_blank, lookup, pairs_of
from rulewright.source.plain_yaml import data_of
from rulewright.source.writer import write_yaml
from rulewright.spreadsheets.writing.changes import Changes, Written, mapping, node_of, put

_ORDER = ("periods", "resources", "kinds", "places", "figures", "print")
_ABOVE = {
    "periods": "What a rule can name, as in `until the end of this round`.",
    "resources": "The numbers that each player gains and pays. Add `start: 3` to begin with some.",
    "kinds": "The kinds of card. Each of your own columns is one of the `fields`.",
    "places": "Where cards lie, and who may look. Change these to suit your game.",
    "figures": "What `rulewright try` shows and examples compare, besides resources.",
    "print": "Which field goes where on a card. The manual's page on printing has every key.",
    "": "A card's `effect` is played and printed. A `text` alone is only printed:\n"
    "# `rulewright gaps` says why, and what would make it playable.",
}
_HELD_PLACE = "the text with curly quotes"


def in_place(base: Compilation, changes: Changes) -> Written:
    """Raises CannotEdit."""
    files = _Files(base)
    written = Written()
    by_file: dict[Path, dict[str, dict[str, Mapping | None]]] = defaultdict(
        lambda: defaultdict(dict)
    )
    for id, section in changes.removed.items():
        by_file[files.holding((section, id))][section][id] = None
    for edit in (*changes.differences.changed, *changes.differences.added):
        keys = (changes.section(edit), edit.id)
        path = files.holding(keys) if edit.old else files.named("cards.yaml")
        by_file[path][keys[0]][edit.id] = changes.entry(edit)
        written.places.setdefault(path, {})[keys] = edit
    files.settle(changes)
    for path, sections in by_file.items():
        for section, cards in sections.items():
            files.edit_cards(path, section, cards)
    written.texts.update(files.changed)
    return written


class _Files:
    def __init__(self, base: Compilation) -> None:
        self.changed: dict[Path, str] = {}
        self._main = base.files[0]
        self._before = {path: base.sources[label_of(path)] for path in base.files}
        self._roots = {path: self._read(path).root for path in base.files}

    def _text(self, path: Path) -> str:
        return self.changed.get(path, self._before.get(path, ""))

    def _read(self, path: Path) -> YamlText:
        text = self._text(path)
        if not any(line.strip() and line.lstrip()[0] != "#" for line in text.split("\n")):
            return YamlText(text, label_of(path), mapping({}))
        return YamlText.read(text, label_of(path))

    def named(self, name: str) -> Path:
        return self._main.with_name(name) if self._main.name == PACK_FILE else self._main

    def holding(self, keys: Keys) -> Path:
        """The file that has the most of the way to a key."""

        def depth(path: Path) -> int:
            return sum(bool(lookup(self._roots[path], *keys[: n + 1])) for n in range(len(keys)))

        return max(self._roots, key=depth)

    def settle(self, changes: Changes) -> None:
        new = mapping({})
        for keys, data in changes.settings.items():
            path = self.holding(keys)
            if keys[0] in self._roots[path].entries:
                self.changed[path] = self._read(path).put(keys, data).text
            else:
                put(new, keys, node_of(data))
        for name in sorted(new.entries, key=_ORDER.index):
            path = self.named("look.yaml") if name == "print" else self._main
            self._append(path, _ABOVE[name], write_yaml(mapping({name: new.entries[name]})))

    def _append(self, path: Path, comment: str, yaml: str) -> None:
        before = self._text(path).rstrip("\n")
        self.changed[path] = (
            f"{before}\n\n" * bool(before) + f"# {comment}\n" * bool(comment) + yaml
        )

    def edit_cards(self, path: Path, section: str, cards: dict[str, Mapping | None]) -> None:
        """Each card's lines are edited apart, so that the time follows the number of changes."""
        file = self._read(path)
        old = lookup(file.root, section)
        if not isinstance(old, Mapping) or not old.entries:
            self.changed[path] = file.remove((section,)).text if old else file.text
            comment = "" if self.changed[path].strip() else _ABOVE[""]
            self._append(path, comment, f"{section}:\n" + _blocks(cards, 2).lstrip("\n"))
            return
        try:
            self.changed[path] = _spliced(file, section, old, cards)
        except CannotEdit:  # it is in brackets, or has aliases
            for id, entry in cards.items():
                file = _edited(file, (section, id), entry)
            self.changed[path] = file.text


def _spliced(file: YamlText, section: str, old: Mapping, cards: dict[str, Mapping | None]) -> str:
    lines = file.text.split("\n")
    top = file.root.keys[section].span.line
    after = (key.span.line - 1 for key in file.root.keys.values() if key.span.line > top)
    starts = [*(key.span.line - 1 for key in old.keys.values()), min(after, default=len(lines))]
    margin = next(iter(old.keys.values())).span.column - 1
    if old.span != next(iter(old.keys.values())).span:
        raise CannotEdit
    parts = lines[: starts[0]]
    gap: list[str] = []
    for id, (start, stop) in zip(old.entries, pairwise(starts), strict=True):
        end = stop
        while (
            not lines[end - 1][: margin + 1].strip().lstrip("#")
            and lines[end - 1][margin:][:1] != " "
        ):
            end -= 1  # what follows a card belongs to the next
        own = lines[start:end]
        if id in cards and cards[id] is not None:
            part = YamlText.read("\n".join(own) + "\n", f"{file.file} ")
            own = _edited(part, (id,), cards[id]).text.rstrip("\n").split("\n")
        parts += [*gap, *own] if cards.get(id, own) is not None else filter(None, gap)
        gap = lines[end:stop]
    new = _blocks({id: entry for id, entry in cards.items() if id not in old.entries}, margin)
    return "\n".join([*parts, *new.splitlines(), *gap])


def _blocks(cards: dict[str, Mapping | None], margin: int) -> str:
    """Each after an empty line."""
    entries = (mapping({id: entry}) for id, entry in cards.items() if entry is not None)
    return "".join("\n" + indent(write_yaml(entry), " " * margin) for entry in entries)


def _edited(file: YamlText, keys: Keys, node: Node | None) -> YamlText:
    """A mapping merges with the one that is there, as in a variant."""
    if node is None or is_blank(node):
        return file.remove(keys)
    if isinstance(node, Mapping) and isinstance(lookup(file.root, *keys), Mapping):
        for key, value in sorted(pairs_of(node), key=lambda pair: is_blank(pair[1])):
            file = _edited(file, (*keys, key.text), value)
        return file
    if isinstance(node, Scalar) and straighten(node.text) != node.text:  # `put` straightens them
        curled = json.dumps(node.text.strip(), ensure_ascii=False)
        held = file.remove(keys).put(keys, _HELD_PLACE).text
        return YamlText.read(held.replace(_HELD_PLACE, curled, 1), file.file)
    return file.put(keys, data_of(node))
