"""Cards, rows and kinds of piece, with the fields that their pack declares."""

from __future__ import annotations

from rulewright.backends.schema.formats import Schema, reference
from rulewright.backends.schema.names import one_of, one_or_list, suggesting
from rulewright.english import series
from rulewright.model.pack import Field, Pack, Sort
from rulewright.model.types import Type

_PLAIN: dict[str, Schema] = {
    "number": reference("whole-amount"),
    "truth": {"type": "boolean"},
    "text": reference("text"),
}
_PART_KEYS = ("min players", "basis", "note", "basis of", "module", "without")


def entry(pack: Pack, sort: Sort, common: Schema) -> Schema:
    """`common`, the keys that any such entry takes, with the sort's fields and no others."""
    fields = {name: _field(pack, field) for name, field in sort.fields.items()}
    return common | {"properties": common["properties"] | fields, "additionalProperties": False}


def _field(pack: Pack, field: Field) -> Schema:
    if field.type is None or field.role in ("effect", "lasting effect"):
        return reference("effect")
    if field.role == "parts":
        return {"type": "array", "items": _part(pack, pack.sorts[field.type.sorts[0]])}
    if field.choices:
        return one_of(field.choices, series(field.choices, "or"))
    return _value(pack, field.type)


def _value(pack: Pack, wanted: Type) -> Schema:
    if wanted.base == "number" and wanted.many:
        return reference("value")
    if wanted.base in _PLAIN:
        return _PLAIN[wanted.base]
    sorts = [pack.sorts[name] for name in wanted.sorts if name in pack.sorts]
    name = suggesting(member.name for sort in sorts for member in sort.entries)
    return one_or_list(name) if wanted.many else name


def _part(pack: Pack, sort: Sort) -> Schema:
    """Its fields as keys, or the value of its first field alone."""
    fields = {
        name: _field(pack, field) if field.role != "parts" else {"type": "array"}
        for name, field in sort.fields.items()
    }
    common = {key: reference(key.replace(" ", "-")) for key in _PART_KEYS}
    common["name"] = reference("text")
    return {
        "if": {"type": "object"},
        "then": {"properties": common | fields, "additionalProperties": False},
        "else": {"anyOf": [{"type": "null"}, next(iter(fields.values()), {})]},
    }


def changeable(schema: Schema) -> Schema:
    """As a variant writes it: only the keys that change, with an empty value to take one away."""
    loose = {key: value for key, value in schema.items() if key != "required"}
    if "properties" in schema:
        loose["properties"] = {
            name: {"anyOf": [value, {"type": "null"}]}
            for name, value in schema["properties"].items()
        }
    for key in ("then", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            loose[key] = changeable(schema[key])
    return loose
