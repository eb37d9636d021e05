"""A quick yes for sound data, so that only a file with a mistake waits for `jsonschema`.

Importing and running that library was a quarter of a cold `check`. It remains the judge: this
passes nothing that it would refuse, and leaves to it any schema with a keyword not listed here.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from rulewright.compose.validation.schemas import Schema


class Merged(str):
    """Text that YAML has joined from several lines, which the format `rule` refuses."""

    def __repr__(self) -> str:
        return f"merged {str(self)!r}"


def passes(data: Any, schema: Schema) -> bool:
    try:
        return _holds(data, schema)
    except KeyError:
        return False


def _holds(data: Any, schema: Schema | bool) -> bool:
    if isinstance(schema, bool):
        return schema
    tests = _TESTS[type(data)]
    for keyword, wanted in schema.items():
        test = tests[keyword]
        if test is not None and not test(data, wanted, schema):
            return False
    return True


def _of_type(*names: str) -> _Test:
    own = frozenset(names)
    return lambda _, wanted, __: (
        wanted in own if type(wanted) is str else not own.isdisjoint(wanted)
    )


def _if(data: Any, condition: Schema, schema: Schema) -> bool:
    return _holds(data, schema.get("then" if _holds(data, condition) else "else", True))


def _properties(data: dict[str, Any], known: Schema, _: Schema) -> bool:
    return all(_holds(data[name], known[name]) for name in data.keys() & known.keys())


def _further_properties(data: dict[str, Any], wanted: Schema, schema: Schema) -> bool:
    known = schema.get("properties", ())
    return all(_holds(value, wanted) for name, value in data.items() if name not in known)


def _each(data: list[Any] | dict[str, Any], wanted: Schema, _: Schema) -> bool:
    return all(_holds(member, wanted) for member in data)


def _at_least(data: Any, length: int, _: Schema) -> bool:
    return len(data) >= length


def _at_most(data: Any, length: int, _: Schema) -> bool:
    return len(data) <= length


_Test = Callable[[Any, Any, Schema], bool]  # of the data, the keyword's value and its schema

_ANYTHING: dict[str, _Test | None] = {
    **dict.fromkeys(("title", "description", "examples", "default", "then", "else")),
    "if": _if,
    "not": lambda data, schema, _: not _holds(data, schema),
    "enum": lambda data, choices, _: data in choices and type(data) is not bool,
}
_TEXT: dict[str, _Test] = {
    "type": _of_type("string"),
    "maxLength": _at_most,
    "pattern": lambda text, pattern, _: re.search(pattern, text) is not None,
    "format": lambda text, name, _: name != "rule" or type(text) is not Merged,
}
_NUMBER: dict[str, _Test] = {
    "type": _of_type("integer", "number"),
    "minimum": lambda number, least, _: bool(number >= least),
    "maximum": lambda number, most, _: bool(number <= most),
}
_LIST: dict[str, _Test] = {
    "type": _of_type("array"),
    "items": _each,
    "minItems": _at_least,
    "maxItems": _at_most,
}
_MAPPING: dict[str, _Test] = {
    "type": _of_type("object"),
    "properties": _properties,
    "additionalProperties": _further_properties,
    "propertyNames": _each,
    "required": lambda data, names, _: all(name in data for name in names),
    "minProperties": _at_least,
    "maxProperties": _at_most,
}
_SILENT = dict.fromkeys((*_TEXT, *_NUMBER, *_LIST, *_MAPPING))  # each is about one type alone
_TESTS: dict[type, dict[str, _Test | None]] = {
    kind: {**_SILENT, **_ANYTHING, **own}
    for kind, own in {
        str: _TEXT,
        Merged: _TEXT,
        int: _NUMBER,
        float: {**_NUMBER, "type": _of_type("number")},
        bool: {"type": _of_type("boolean")},
        type(None): {"type": _of_type("null")},
        list: _LIST,
        dict: _MAPPING,
    }.items()
}
