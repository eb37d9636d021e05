"""Reads the values that are written straight into YAML: fields, counts and named values."""

from __future__ import annotations

import re
from dataclasses import replace

from rulewright.check import yaml_values
from rulewright.check.mistakes import describe, mistake, unknown
from rulewright.check.symbols import Symbols
from rulewright.english import fold, series
from rulewright.model.expressions import ByPlayers, Constant, Expression, Named, Union
from rulewright.model.types import NUMBER, NUMBERS, TEXT, TRUTH, Type
from rulewright.source.nodes import Mapping, Node, Scalar
from rulewright.syntax.vocabulary import Meaning

_NUMBER_LIST = re.compile(r"-?[0-9]{1,9}(\s*/\s*-?[0-9]{1,9})*")


def number(symbols: Symbols, node: Node) -> Constant | ByPlayers:
    if isinstance(node, Mapping):
        numbers = [(count, yaml_values.number(node, str(count))) for count in symbols.players]
        if any(value is None for _, value in numbers):
            counts = series([str(count) for count in symbols.players])
            message = f"give a whole number for each number of players: {counts}"
            raise mistake("wrong-value", message, node.span)
        return ByPlayers(NUMBER, tuple((count, value or 0) for count, value in numbers))
    if isinstance(node, Scalar) and type(node.value) is int:
        return Constant(NUMBER, node.value)
    raise mistake("wrong-value", "this must be a whole number", node.span)


def numbers(node: Node) -> Constant:
    written = "/".join(i.text if isinstance(i, Scalar) else "?" for i in yaml_values.items(node))
    if not _NUMBER_LIST.fullmatch(written.strip()):
        raise mistake("wrong-value", "this must be a list of numbers", node.span, "write 12/8/4")
    return Constant(NUMBERS, tuple(int(part) for part in written.split("/")))


def named_value(symbols: Symbols, name: str, node: Node) -> Expression:
    single = isinstance(node, Mapping) or (isinstance(node, Scalar) and "/" not in node.text)
    return replace(number(symbols, node) if single else numbers(node), name=name)


def value(symbols: Symbols, node: Node, type: Type, choices: tuple[str, ...] = ()) -> Expression:
    if type.base == "number":
        return numbers(node) if type.many else number(symbols, node)
    if type.many:
        return Union(
            type, tuple(value(symbols, i, type.one) for i in yaml_values.items(node)), "and"
        )
    if not isinstance(node, Scalar):
        raise mistake("wrong-value", f"this must be one value: {describe(type)}", node.span)
    if type.base == "truth":
        truth = {"yes": True, "no": False}.get(fold(node.text), node.value)
        if not isinstance(truth, bool):
            raise mistake("wrong-value", "this must be true or false", node.span)
        return Constant(TRUTH, truth)
    if type.base == "text":
        match = next((choice for choice in choices if fold(choice) == fold(node.text)), None)
        if choices and match is None:
            raise unknown("choice", node.text, node.span, choices)
        return Constant(TEXT, match or node.text)
    if fold(node.text) in ("nobody", "nothing"):
        return Constant(type, None)
    return _reference(symbols, node, type)


def holder(symbols: Symbols, node: Scalar) -> Named:
    """The row or shared place that a row lies in."""
    return _reference(symbols, node, Type("thing", symbols.in_category("row", "place")))


def named(symbols: Symbols, meaning: Meaning) -> Named | None:
    """The one thing or kind that a word names, if it names one."""
    sort = symbols.sorts.get(meaning.sort or meaning.name)
    if sort is None or meaning.category not in ("row", "track", "card", "kind", "place", "sort"):
        return None
    if meaning.category == "place" and sort.per_player:
        return None
    if meaning.category == "sort" and (
        sort.category != "piece" or yaml_values.mapping(symbols.nodes[sort.name], "kinds").entries
    ):
        return None
    of_kind = sort.category in ("card", "piece")
    return Named(Type("kind" if of_kind else "thing", (sort.name,)), sort.name, meaning.name)


def _reference(symbols: Symbols, node: Scalar, type: Type) -> Named:
    def fitting(meanings: tuple[Meaning, ...]) -> Named | None:
        found = (named(symbols, meaning) for meaning in meanings)
        return next(
            (n for n in found if n and n.type.base == type.base and n.sort in type.sorts), None
        )

    for spelling in (node.text, f"{node.text} track"):
        if found := fitting(tuple(symbols.vocabulary.meanings(spelling))):
            return found
    words = symbols.vocabulary.words
    known = symbols.speller((type, len(words)), (word for word in words if fitting(words[word])))
    raise unknown(series(type.sorts[:3], "or") or "thing", node.text, node.span, known)
