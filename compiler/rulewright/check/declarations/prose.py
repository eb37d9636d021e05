"""A designer's own words: `text`, `says` and `reminder`, with their values filled in."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping

from rulewright.check import yaml_values
from rulewright.check.mistakes import mistake, unknown
from rulewright.check.symbols import Symbols
from rulewright.model import expressions as e
from rulewright.source import nodes
from rulewright.source.decoding import straighten

PLACEHOLDER = re.compile(r"\{([^{}]+)\}")


def filled(
    symbols: Symbols,
    text: nodes.Scalar,
    own_values: Mapping[str, e.Expression] | None = None,
    kept: Collection[str] = (),
) -> str:
    """Each `{name}` gives way to its value, unless it is one of those `kept`."""
    known = {name: value.value for name, value in symbols.values.items()} | {**(own_values or {})}

    def value(match: re.Match[str]) -> str:
        name = straighten(match[1].strip())
        is_doubled = match.string[match.start() - 1 : match.start()] == "{"
        if is_doubled or not name[:1].isalpha() or straighten(match[1]) in kept:
            return match[0]
        if name not in known:
            raise unknown("value", name, text.span_at(match.start(1), len(match[1])), known)
        return "/".join(map(str, numbers(known[name])))

    return PLACEHOLDER.sub(value, text.curled or text.text).strip()


def flavour(node: nodes.Mapping) -> str:
    """A line of story is often a quotation, so curly quotes around it are part of it."""
    text = yaml_values.scalar(node, "flavour")
    return text.quoted[:1] + (text.curled or text.text).strip() + text.quoted[1:] if text else ""


def says(symbols: Symbols, node: nodes.Mapping, parameters: Collection[str] = ()) -> str:
    """Braces that hold a parameter, or that name no value, stay as they are."""
    text = yaml_values.scalar(node, "says")
    if text is None:
        return ""
    return filled(symbols, text, kept={*names_of_no_value(symbols, text), *parameters})


def names_of_no_value(symbols: Symbols, text: nodes.Scalar) -> set[str]:
    return set(PLACEHOLDER.findall(text.text)) - symbols.values.keys()


def under(
    symbols: Symbols,
    node: nodes.Mapping,
    key: str,
    own_values: Mapping[str, e.Expression] | None = None,
) -> str:
    with symbols.recovering():
        if text := yaml_values.scalar(node, key):
            return filled(symbols, text, own_values)
        if isinstance(other := node.entries.get(key), nodes.Mapping | nodes.Sequence):
            raise mistake("wrong-value", f'"{key}" must be text', other.span, "put it in quotes")
    return ""


def numbers(value: e.Expression) -> tuple[int, ...]:
    if isinstance(value, e.ByPlayers):
        return tuple(number for _, number in value.numbers)
    if isinstance(value, e.Constant) and isinstance(value.value, int | tuple):
        return value.value if isinstance(value.value, tuple) else (value.value,)
    return ()
