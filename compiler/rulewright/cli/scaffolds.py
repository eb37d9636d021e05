"""The text of a new pack and of a new variant. Nothing here touches the user's files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.compose.document import Document
from rulewright.compose.sections import card_sections, effect_fields
from rulewright.diagnostics import Span
from rulewright.english import slug
from rulewright.source import nodes
from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, lookup, pairs_of, text_of
from rulewright.source.writer import write_yaml
from rulewright.spreadsheets.writing.new_heading import naming

_NOWHERE = Span("", 1, 1)
_NOT_COPIED = (
    *("name", "examples", "text", "reminder", "flavour", "art"),
    *("basis", "basis of", "note"),
)


@dataclass(frozen=True)
class _Card:
    section: str
    id: str
    source: Mapping
    part: str  # the field of its first effect

    @property
    def effect(self) -> Node:
        return self.source.entries[self.part]


def pack_files(title: str) -> dict[str, str]:
    """A small whole game, by file name."""
    heading = naming(title)
    return {name: _render(name, heading=heading) for name in ("pack.yaml", "cards.yaml")}


def variant_text(title: str, extends: str, base: Document) -> str:
    """A variant that changes nothing, whose comments show how to with the pack's own cards."""
    cards = sorted(_cards(base.root), key=_difficulty)
    change, add, remove = dict(_a_number(base.root)), "", ""
    if cards:
        card = cards[0]
        change = {card.id: _mapping({card.part: card.effect}), **change}
        add = _yaml(add=_mapping({card.section: _copy_of(card, {one.id for one in cards})}))
        if other := next((one for one in cards[1:] if one.section == card.section), None):
            remove = _yaml(remove=Sequence((_text(other.id),), _NOWHERE))
    return _render(
        "variant.yaml",
        heading=_yaml(variant=slug(title) or "house-rules", extends=extends),
        change=_yaml(change=_mapping(change)) if change else "",
        add=add,
        kinds="\n".join(_kinds(base.root)),
        remove=remove,
    )


def _cards(root: Mapping) -> Iterator[_Card]:
    """Those that have an effect."""
    for section, kind in card_sections(root).items():
        for id, source in pairs_of(lookup(root, section)):
            part = next((name for name in effect_fields(kind) if text_of(lookup(source, name))), "")
            if part and isinstance(source, Mapping):
                yield _Card(section, id.text, source, part)


def _kinds(root: Mapping) -> Iterator[str]:
    for section, kind in card_sections(root).items():
        fields = [name.text for name, _ in pairs_of(lookup(kind, "fields"))] or ["effect"]
        yield " ".join(f"# - {section}: {', '.join(fields)}".split())


def _difficulty(card: _Card) -> tuple[bool, bool, bool, int]:
    """The easiest card to learn from is one short line, with one number to change."""
    text = text_of(card.effect).strip()
    numbers = re.findall(r"[\d/]+", text)
    return "\n" in text, len(numbers) != 1, "text" in card.source.entries, len(text)


def _a_number(root: Mapping) -> Iterator[tuple[str, Node]]:
    """The first value or term that is a plain number, under its section."""
    for section in ("values", "terms"):
        for name, entry in pairs_of(lookup(root, section)):
            value = lookup(entry, "is")
            if isinstance(value, Scalar) and type(value.value) is int and value.value > 0:
                yield section, _mapping({name.text: value})
                return


def _copy_of(card: _Card, taken: set[str]) -> Mapping:
    name = "My New Card"
    while slug(name) in taken:
        name += " Too"
    fields = {key: node for key, node in card.source.entries.items() if key not in _NOT_COPIED}
    return _mapping({slug(name): _mapping({"name": _text(name), **fields})})


def _text(text: str) -> Scalar:
    return nodes.text_at(text, _NOWHERE)


def _mapping(entries: dict[str, Node]) -> Mapping:
    return nodes.mapping_of(((_text(key), node) for key, node in entries.items()), _NOWHERE)


def _yaml(**entries: Node | str) -> str:
    written = {key: _text(it) if isinstance(it, str) else it for key, it in entries.items()}
    return write_yaml(_mapping(written)).rstrip("\n")


def _render(file: str, **values: str) -> str:
    environment = Environment(
        loader=PackageLoader("rulewright.cli"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["commented"] = lambda text: "#" + "\n#".join(text.splitlines())
    return environment.get_template(f"{file}.jinja").render(values)
