"""What a save knows its rules by, in a way that no change to the compiler alters."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Any

from rulewright.compose import sections
from rulewright.formats import NEWEST_FORMAT
from rulewright.shipped import release_1_hashes
from rulewright.source.decoding import straighten
from rulewright.source.nodes import Node, Scalar, Sequence, lookup, pairs_of, text_of

_PROSE_AT_THE_TOP = frozenset({"format", "pack", "name", "about", "print"})
# A name is no prose: rules find a card by it.
_PROSE_OF_AN_ENTRY = frozenset(
    {"about", "art", "basis", "basis of", "examples", "flavour", "note", "reminder", "says", "text"}
)


@dataclass(frozen=True)
class Identity:
    """Worked out when it is asked for, since most compilations never lead to a game."""

    root: Node
    formats: Mapping[str, int]  # by file
    editions: Mapping[str, int]  # by the name of each shipped pack or variant in it
    format: int  # the oldest among the user's own files

    @cached_property
    def source(self) -> str:
        """A hash of the composed source without its prose. It is part of the save format."""
        kinds = sections.card_sections(self.root)
        rules = [
            self._section(key.text, node, kinds.get(key.text))
            for key, node in pairs_of(self.root)
            if key.text not in _PROSE_AT_THE_TOP
            if key.text != sections.STRATEGIES or key.text in kinds
        ]
        return sha256(json.dumps(rules).encode()).hexdigest()[:32]

    @property
    def in_release_1(self) -> str:
        """The hash that release 1 gave these rules, if they are ones that it shipped."""
        return release_1_hashes().get(self.source, "")

    def _section(self, name: str, section: Node, kind: Node | None) -> Any:
        if name in (*sections.HEADING, *sections.SETTINGS):
            return [name, self._whole(section)]
        members = sections.MEMBERS.get(name)
        entries = [[id.text, self._entry(node, kind, members)] for id, node in pairs_of(section)]
        return [name, entries]

    def _entry(self, entry: Node, sort: Node | None, members: str | None = None) -> Any:
        said: list[Any] = [_unknowns(entry)]
        for key, node in pairs_of(entry):
            if key.text == members:
                said.append([[name.text, self._entry(one, entry)] for name, one in pairs_of(node)])
            elif key.text not in _PROSE_OF_AN_ENTRY or lookup(sort, "fields", key.text):
                said.append([key.text, self._whole(node)])
        return said

    def _whole(self, node: Node) -> Any:
        if isinstance(node, Sequence):
            return [self._whole(item) for item in node.items]
        if not isinstance(node, Scalar):
            return {key.text: self._whole(value) for key, value in pairs_of(node)}
        if not isinstance(node.value, str):
            return node.value
        # The same words can be another rule in another format.
        return f"{self.formats.get(node.span.file, NEWEST_FORMAT)} {straighten(node.value.strip())}"


def _unknowns(entry: Node) -> list[str]:
    """The one basis that play goes by."""
    bases = [("", entry), *((key.text, node) for key, node in pairs_of(lookup(entry, "basis of")))]
    return [field for field, node in bases if text_of(lookup(node, "basis")) == "unknown"]
