"""The format schemas, narrowed to one pack's sections, fields and names."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.schema import entries, formats
from rulewright.backends.schema.entries import changeable, one_or_list, suggesting
from rulewright.backends.schema.formats import Schema, reference
from rulewright.model.pack import Pack, Sort

# By category: the section that declares such a sort, its key for entries, and their common keys.
_MEMBERS = {"row": ("tables", "rows", "row"), "piece": ("pieces", "kinds", "kind-of-piece")}


def pack_schema(pack: Pack) -> Schema:
    """One schema for every file of the pack and every variant of it."""
    definitions = formats.definitions()
    _suggest_names(pack, definitions)
    file = definitions["file"]
    sections = {
        name: file["properties"][name]
        for name in definitions["variant"]["properties"]
        if name in _declared(pack) or name in ("defaults", "game", "print")
    }
    changes = {name: _changes_to(pack, name, section) for name, section in sections.items()}
    for sort in pack.sorts.values():
        if sort.category in _MEMBERS:
            _narrow_members(pack, sort, definitions)
    additions: dict[str, Schema] = {
        name: {"$ref": f"#/$defs/file/properties/{name}"} for name in sections
    }
    cards: dict[str, Schema] = {}
    for number, sort in enumerate(_kinds(pack), start=1):
        card = entries.entry(pack, sort, definitions["card"])
        definitions[f"card-{number}"], definitions[f"changed-card-{number}"] = (
            card,
            changeable(card),
        )
        section = definitions["cards"] | {"additionalProperties": reference(f"card-{number}")}
        file["properties"][sort.plural] = additions[sort.plural] = section
        changed = reference(f"changed-card-{number}")
        changes[sort.plural] = section | {"additionalProperties": changed}
        cards |= {entry.id: changed | {"description": entry.name} for entry in sort.entries}
    # Only a file that declares a kind of card can have a section that is new to this schema.
    file["if"] = {"not": {"required": ["kinds"]}}
    file["then"] = {"propertyNames": {"enum": list(file["properties"])}}
    _narrow_variant(pack, definitions["variant"], additions, changes, cards)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"a file or a variant of {pack.name}",
        "if": {"type": "object", "anyOf": [{"required": ["variant"]}, {"required": ["extends"]}]},
        "then": reference("variant"),
        "else": reference("file"),
        "$defs": definitions,
    }


def _kinds(pack: Pack) -> Iterator[Sort]:
    return (sort for sort in pack.sorts.values() if sort.category == "card")


def _declared(pack: Pack) -> dict[str, list[str]]:
    """The names in each section."""
    pack = pack.as_declared

    def sorts(category: str) -> list[Sort]:
        return [sort for sort in pack.sorts.values() if sort.category == category]

    return {
        "modules": list(pack.modules),
        "values": list(pack.values),
        "resources": list(pack.resources),
        "markers": list(pack.markers),
        "tracks": [track.name for sort in sorts("track") for track in sort.entries],
        "places": [sort.name for sort in sorts("place")],
        "pieces": [sort.name for sort in sorts("piece")],
        "tables": [sort.plural for sort in sorts("row")],
        "parts": [sort.name for sort in sorts("part")],
        "kinds": [sort.name for sort in sorts("card")],
        "terms": list(pack.terms),
        "phrases": list(pack.phrases),
        "rules": [rule.id for rule in pack.rules],
        "setup": [step.id for step in pack.setup],
        "figures": [figure.name for figure in pack.figures],
    }


def _suggest_names(pack: Pack, definitions: dict[str, Schema]) -> None:
    module = suggesting(pack.modules)
    _replace(definitions["module"], suggesting(dict.fromkeys([*pack.modules, "none"])))
    _replace(definitions["without"], one_or_list(module))
    figures = definitions["figures-by-player"]["additionalProperties"]
    names = [
        *(resource.plural for resource in pack.resources.values()),
        *_declared(pack)["figures"],
    ]
    figures["properties"] = dict.fromkeys(names, reference("figure"))
    definitions["figure"] = figures["additionalProperties"]
    definitions["card-id"] = suggesting(card.id for card in pack.cards)
    example = definitions["examples"]["items"]["properties"]
    _replace(example["modules"], one_or_list(module))
    for step in (example, example["then"]["items"]["properties"]):
        _replace(step["play"], reference("card-id"))


def _replace(schema: Schema, narrower: Schema) -> None:
    """Narrows a reference, keeping its description."""
    schema.pop("$ref", None)
    schema |= narrower


def _narrow_members(pack: Pack, sort: Sort, definitions: dict[str, Schema]) -> None:
    """Gives one table's rows, or one sort's kinds of piece, their fields."""
    section_name, key, common = _MEMBERS[sort.category]
    section = definitions["file"]["properties"][section_name]
    declaration = section["additionalProperties"]
    member = entries.entry(pack, sort, definitions[common])
    members = declaration["properties"][key] | {"additionalProperties": member}
    name = sort.plural if sort.category == "row" else sort.name
    section.setdefault("properties", {})[name] = {
        "$ref": f"#/$defs/file/properties/{section_name}/additionalProperties",
        "properties": {key: members},
    }


def _changes_to(pack: Pack, name: str, section: Schema) -> Schema:
    loose = changeable(section)
    if name not in _declared(pack):
        return {"anyOf": [loose, {"type": "object"}]} if "$ref" in section else loose
    entry = {"$ref": f"#/$defs/variant/properties/{name}/additionalProperties"}
    return loose | {"properties": dict.fromkeys(_declared(pack)[name], entry)}


def _narrow_variant(
    pack: Pack,
    variant: Schema,
    additions: dict[str, Schema],
    changes: dict[str, Schema],
    cards: dict[str, Schema],
) -> None:
    keys = variant["properties"]
    by_section = {}
    for name, section in changes.items():
        if name in keys:  # it may also stand beside `change`
            keys[name] = section
            section = {"$ref": f"#/$defs/variant/properties/{name}"}
        by_section[name] = section
    keys["change"]["properties"] = cards | by_section | keys["change"]["properties"]
    keys["add"]["properties"] = additions
    keys["extends"]["examples"] = [pack.base]
    removable = {
        name: one_or_list({"anyOf": [suggesting(names), {"type": "object"}]})
        for name, names in _declared(pack).items()
        if names
    }
    keys["remove"]["items"] = {"anyOf": [reference("card-id"), {"type": "object"}]}
    keys["remove"]["properties"] = removable
