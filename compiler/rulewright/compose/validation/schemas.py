"""The JSON Schemas of the file formats, ready for use."""

from __future__ import annotations

import json
from functools import cache, lru_cache
from typing import Any

from rulewright.compose.sections import MEMBERS, STRATEGIES, holds_cards
from rulewright.shipped import SCHEMAS

Schema = dict[str, Any]

WAYS_TO_PLAY = f"{STRATEGIES}, and not cards"  # asks for the schema of that section


def pack_file_schema() -> Schema:
    return _linked("pack.schema.json", "")


def variant_schema() -> Schema:
    return _linked("variant.schema.json", "")


@lru_cache(maxsize=256)
def section_schema(section: str) -> Schema:
    file = pack_file_schema()
    name = {STRATEGIES: "", WAYS_TO_PLAY: STRATEGIES}.get(section, section)
    schema: Schema = file["properties"].get(name, file["additionalProperties"])
    return schema


@lru_cache(maxsize=256)
def entry_schema(section: str, effects: tuple[str, ...]) -> Schema:
    """The schema of a section's entries, given which of their declared fields are effects."""
    entry: Schema = section_schema(section)["additionalProperties"]
    if holds_cards(section):
        return _with_effects(entry, effects)
    if section in MEMBERS:
        members = entry["properties"][MEMBERS[section]]
        member = _with_effects(members["additionalProperties"], effects)
        members = members | {"additionalProperties": member}
        return entry | {"properties": entry["properties"] | {MEMBERS[section]: members}}
    return entry


def _with_effects(entry: Schema, effects: tuple[str, ...]) -> Schema:
    effect = _linked("pack.schema.json", "/$defs/effect")
    return entry | {"properties": dict.fromkeys(effects, effect) | entry["properties"]}


@cache
def _linked(file: str, pointer: str) -> Schema:
    """Part of a schema with each `$ref` replaced by its target, which validates twice as fast."""
    part = _read(file)
    for step in pointer.split("/")[1:]:
        part = part[step]
    schema: Schema = _link(part, file)
    return schema


def _link(part: Any, file: str) -> Any:
    if isinstance(part, list):
        return [_link(item, file) for item in part]
    if not isinstance(part, dict):
        return part
    linked = {key: _link(part[key], file) for key in part if not key.startswith("$")}
    if "$ref" in part:
        other, _, pointer = part["$ref"].partition("#")
        return _linked(other or file, pointer) | linked
    return linked


@cache
def _read(file: str) -> Any:
    return json.loads((SCHEMAS / file).read_text(encoding="utf-8"))
