"""Reads `fields:` and the names of types."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.check import yaml_values
from rulewright.check.mistakes import mistake, unknown
from rulewright.check.symbols import Symbols
from rulewright.diagnostics import Span
from rulewright.english import fold
from rulewright.model.pack import Field
from rulewright.model.types import NUMBER, NUMBERS, TEXT, TRUTH, Type
from rulewright.source import nodes
from rulewright.source.nodes import Mapping, Node, Scalar

COMMON_KEYS = (
    *("name", "plural", "count", "each player", "min players", "module", "without", "in"),
    *("basis", "note", "basis of", "values", "text", "flavour", "art", "examples"),
)

_PLAIN_TYPES = {"number": NUMBER, "numbers": NUMBERS, "flag": TRUTH, "text": TEXT}
_GENERAL = {"card": ("card",), "piece": ("piece",), "place": ("place", "row", "part", "card")}


def declare(symbols: Symbols, node: Mapping, default_effect: bool) -> dict[str, Field]:
    written = yaml_values.mapping(node, "fields")
    declared = {}
    for name, definition in written.entries.items():
        with symbols.recovering():
            declared[name] = _field(symbols, name, yaml_values.key_span(written, name), definition)
    if default_effect and not any(field.role.endswith("effect") for field in declared.values()):
        declared["effect"] = Field("effect", "effect")
    if "effect" in declared:
        symbols.vocabulary.add("effect", symbols.meaning("effect", "effect", node.span))
    return declared


def _field(symbols: Symbols, name: str, span: Span, definition: Node) -> Field:
    if name in COMMON_KEYS:
        message = f'every entry may have "{name}" already, so it cannot be a field'
        raise mistake("name-clash", message, span, "choose another name")
    symbols.claim(name, span, "field")
    label, written = "", definition
    if isinstance(definition, Mapping):
        label, written = (
            yaml_values.text(definition, "label"),
            definition.entries.get("is", definition),
        )
    if isinstance(written, nodes.Sequence):
        choices = tuple(item.text for item in written.items if isinstance(item, Scalar))
        for choice in choices:
            meaning = symbols.meaning("choice", choice, span, name)
            symbols.vocabulary.add(f"{name} {choice}", meaning)
            if len(choice) > 1 and choice[0].isalpha():
                symbols.vocabulary.add(choice, meaning)
        field = Field(name, "value", TEXT, choices, label)
    elif not isinstance(written, Scalar):
        raise mistake("bad-declaration", f'"{name}" needs a type', span, "write `is: number`")
    elif written.text in ("effect", "lasting effect"):
        symbols.vocabulary.add(name, symbols.meaning("effect", name, span))
        return Field(name, "effect" if written.text == "effect" else "lasting effect", label=label)
    else:
        type = value_type(symbols, written, fixed=True)
        parts = type.base == "thing" and symbols.sorts[type.sorts[0]].category == "part"
        field = Field(
            name, "parts" if parts else "value", type.several if parts else type, (), label
        )
    assert field.type
    expect_one_shape(symbols, name, field.type, span)
    symbols.vocabulary.add(
        name, symbols.meaning("field", name, span)._replace(plural=field.type.many)
    )
    return field


def expect_one_shape(symbols: Symbols, name: str, type: Type, span: Span) -> None:
    """A word that is a number on one sort and a town on another would read wrongly on a mix."""
    for sort in symbols.sorts.values():
        other = sort.fields[name].type if name in sort.fields and sort.name != "track" else None
        if other and (other.base, other.many) != (type.base, type.many):
            message = f'"{name}" is already a field of {sort.plural}, with another type'
            raise mistake("name-clash", message, span, "choose another name")


def value_type(symbols: Symbols, written: Scalar, fixed: bool) -> Type:
    """A `fixed` value is written in the pack, so it cannot be a player or one copy of a card."""
    text = fold(written.text)
    if text in _PLAIN_TYPES:
        return _PLAIN_TYPES[text]
    for prefix in ("kind of ", "kinds of "):
        if text.startswith(prefix):
            name = Scalar(text.removeprefix(prefix), written.span, None)
            return Type("kind", sorts_named(symbols, name, ("piece", "card")), "s" in prefix)
    sorts = sorts_meant(symbols, text)
    if not sorts:
        raise unknown("type", written.text, written.span, [*_PLAIN_TYPES, "effect", *symbols.sorts])
    many = any(m.plural and fold(m.name) != text for m in symbols.vocabulary.meanings(text))
    if fixed and symbols.sorts[sorts[0]].category in ("piece", "card"):
        return Type("kind", sorts, many)
    return Type("thing", sorts, many)


def sorts_meant(symbols: Symbols, name: str) -> tuple[str, ...]:
    for meaning in symbols.vocabulary.meanings(name):
        if meaning.category in ("sort", "place"):
            return (meaning.name,)
        if meaning.category == "general":
            return general(symbols, meaning.name)
    return ()


def general(symbols: Symbols, word: str) -> tuple[str, ...]:
    """The sorts that `card`, `piece` or `place` stands for."""
    sorts = symbols.in_category(*_GENERAL[word])
    return tuple(name for name in sorts if word != "place" or symbols.sorts[name].holds)


def sorts_named(symbols: Symbols, name: Scalar, categories: Sequence[str]) -> tuple[str, ...]:
    allowed = symbols.in_category(*categories)
    sorts = tuple(sort for sort in sorts_meant(symbols, name.text) if sort in allowed)
    if not sorts:
        what = "place" if categories == ("place",) else "sort of piece or card"
        raise unknown(what, name.text, name.span, allowed)
    return sorts
