"""A variant's `change`, `add` and `remove`, narrowed to what one pack has."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from rulewright.backends.schema import entries
from rulewright.backends.schema.entries import changeable
from rulewright.backends.schema.formats import Schema, reference
from rulewright.backends.schema.names import one_of
from rulewright.backends.schema.sections import MEMBERS, declared, kinds_of_card, with_members
from rulewright.model.pack import Pack, Sort

_SETTINGS = ("defaults", "game", "print")
_STRATEGIES = "strategies"


def narrow_variant(pack: Pack, definitions: dict[str, Schema], removed: Collection[str]) -> None:
    keys = definitions["variant"]["properties"]
    keys["extends"]["examples"] = [pack.base]
    built_in, kinds = [*declared(pack), *_SETTINGS], [sort.plural for sort in kinds_of_card(pack)]
    sections = [*built_in, *kinds]
    _narrow_change(pack, definitions)
    if _STRATEGIES not in kinds:
        built_in.append(_STRATEGIES)
        sections.append(_STRATEGIES)
    additions = {name: {"$ref": f"#/$defs/file/properties/{name}"} for name in built_in}
    keys["add"] |= {
        "properties": additions | {name: definitions["file"]["properties"][name] for name in kinds},
        # A new kind of card brings a new section.
        "if": {"not": {"required": ["kinds"]}},
        "then": {"propertyNames": one_of(sections, f"a section of {pack.name}")},
    }
    keys["remove"] |= _removals(pack, definitions, sections, removed)


def _narrow_change(pack: Pack, definitions: dict[str, Schema]) -> None:
    keys, sections = definitions["variant"]["properties"], definitions["file"]["properties"]
    for name in _SETTINGS:
        loose = changeable(sections[name])
        keys[name] = {"anyOf": [loose, {"type": "object"}]} if "$ref" in loose else loose
    for name, names in declared(pack).items():
        entry = {"$ref": f"#/$defs/variant/properties/{name}/additionalProperties"}
        keys[name] = changeable(sections[name]) | {
            "properties": dict.fromkeys(names, entry),
            "propertyNames": one_of(names, f"in {name}"),
        }
    for (name, key), sort in with_members(pack).items():
        members = _changed_members(pack, sort, definitions)
        keys[name]["properties"][key] = keys[name]["properties"][key] | {"properties": members}
    change = keys["change"]
    cards: dict[str, Schema] = {}
    for number, sort in enumerate(kinds_of_card(pack), start=1):
        definitions[f"changed-card-{number}"] = changeable(definitions[f"card-{number}"])
        changed = reference(f"changed-card-{number}")
        named = {card.id: changed | {"description": card.name} for card in sort.entries}
        change["properties"][sort.plural] = sections[sort.plural] | {
            "properties": named,
            "propertyNames": one_of(named, f"one of the {sort.plural}"),
            "additionalProperties": changed,
        }
        cards |= named
    for name in (*declared(pack), *_SETTINGS):  # these may also stand beside `change`
        change["properties"][name] = {"$ref": f"#/$defs/variant/properties/{name}"}
    cards |= {name: {} for name in (_STRATEGIES, *(one.name for one in pack.strategies))}
    change["properties"] = cards | change["properties"]
    change["propertyNames"] = one_of(change["properties"], f"a card or a section of {pack.name}")


def _changed_members(pack: Pack, sort: Sort, definitions: dict[str, Schema]) -> Schema:
    _, key, common = MEMBERS[sort.category]
    member = changeable(entries.entry(pack, sort, definitions[common]))
    names = one_of((entry.name for entry in sort.entries), f"one of the {sort.plural}")
    return {key: {"propertyNames": names, "additionalProperties": member}}


def _removals(
    pack: Pack, definitions: dict[str, Schema], sections: list[str], removed: Collection[str]
) -> Schema:
    def listing(label: str, names: Iterable[str], what: str, deeper: Schema) -> Schema:
        """A name, a mapping from names to what goes from within each, or a list of those."""
        definitions[label] = one_of([*names, *removed], what)
        name = {"anyOf": [reference(label), {"type": ["object", "array", "null"]}]}
        definitions[f"{label}-item"] = name | {"propertyNames": reference(label)} | deeper
        item = reference(f"{label}-item")
        return {"allOf": [item], "items": item}

    members: dict[str, Schema] = {name: {} for name in sections}
    for number, ((section, key), sort) in enumerate(with_members(pack).items(), start=1):
        names = (entry.name for entry in sort.entries)
        # A declaration's own keys can go too.
        keys = definitions["file"]["properties"][section]["additionalProperties"]["properties"]
        members[section][key] = listing(
            f"removable-member-{number}", [*names, *keys], f"one of the {sort.plural}", {}
        )
    cards = {sort.plural: [card.id for card in sort.entries] for sort in kinds_of_card(pack)}
    by_section = {
        name: listing(f"removable-{number}", names, f"in {name}", {"properties": members[name]})
        for number, (name, names) in enumerate((declared(pack) | cards).items(), start=1)
    }
    ids = [card.id for card in pack.cards]
    holders = one_of([*sections, *ids], f"a card or a section of {pack.name}")
    deeper = {"propertyNames": holders, "properties": by_section}
    return listing("removable-card", ids, f"a card of {pack.name}", deeper)
