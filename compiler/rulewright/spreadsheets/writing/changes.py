"""All that an import changes, and where it has been written."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, mapping_of, text_at
from rulewright.source.plain_yaml import Data
from rulewright.spreadsheets.cells import NOWHERE
from rulewright.spreadsheets.columns import Columns
from rulewright.spreadsheets.differences import Differences, Edit
from rulewright.spreadsheets.own.declarations import Settings

_FIRST, _LAST = ("name", "count"), ("text", "flavour", "art")


@dataclass(frozen=True)
class Changes:
    columns: Columns
    settings: Settings
    differences: Differences
    removed: dict[str, str]  # the section of each id

    def section(self, edit: Edit) -> str:
        return self.columns.plurals[edit.kind]

    def entry(self, edit: Edit) -> Mapping:
        """A card's keys, in the order in which it is read."""

        def rank(heading: str) -> tuple[bool, bool, bool]:
            return (
                heading not in _FIRST,
                heading in _LAST,
                self.columns.all[heading].shape == "effect",
            )

        headings = sorted(edit.values, key=rank)
        return mapping({self.columns.all[one].key: edit.values[one] for one in headings})


@dataclass(frozen=True)
class Written:
    texts: dict[Path, str] = field(default_factory=dict)
    places: dict[Path, dict[Keys, Edit]] = field(default_factory=dict)  # of each edit, by file


def mapping(entries: dict[str, Node] | dict[str, Mapping]) -> Mapping:
    return mapping_of(((text_at(key, NOWHERE), node) for key, node in entries.items()), NOWHERE)


def put(root: Mapping, keys: Keys, node: Node) -> None:
    for name in keys[:-1]:
        root.keys.setdefault(name, text_at(name, NOWHERE))
        below = root.entries.setdefault(name, mapping({}))
        assert isinstance(below, Mapping)
        root = below
    root.keys[keys[-1]], root.entries[keys[-1]] = text_at(keys[-1], NOWHERE), node


def node_of(data: Data) -> Node:
    if isinstance(data, dict):
        return mapping({key: node_of(value) for key, value in data.items()})
    if isinstance(data, list):
        return Sequence(tuple(map(node_of, data)), NOWHERE)
    return (
        text_at(data, NOWHERE)
        if isinstance(data, str)
        else Scalar(str(data).lower(), NOWHERE, data)
    )
