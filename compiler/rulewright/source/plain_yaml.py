"""Plain data as the YAML that a person would write for it."""

from __future__ import annotations

import json
import re
import textwrap
from typing import TypeAlias

import yaml

from rulewright.source.decoding import straighten, tidy
from rulewright.source.events import events_of
from rulewright.source.nodes import Mapping, Node, Scalar
from rulewright.source.scalars import NumberTooLargeError, plain_value

Data: TypeAlias = "bool | int | str | list[Data] | dict[str, Data] | None"

_NOT_TEXT = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_STEP = 2
_WIDTH = 100
_WIDEST_FLOW = 80


def data_of(node: Node | None) -> Data:
    if node is None:
        return None
    if isinstance(node, Scalar):
        return node.value.rstrip() if isinstance(node.value, str) else node.value
    if isinstance(node, Mapping):
        return {key: data_of(value) for key, value in node.entries.items()}
    return [data_of(item) for item in node.items]


def as_read(data: Data) -> Data:
    """Data as it will be once it has been written and read again."""
    if isinstance(data, list):
        return [as_read(item) for item in data]
    if isinstance(data, dict):
        return {_clean(key): as_read(value) for key, value in data.items()}
    if isinstance(data, str):
        text = _clean(data)
        return int(text) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", text) else text
    return data


def inline(data: Data, in_brackets: bool = True) -> str:
    if isinstance(data, list):
        return f"[{', '.join(inline(item) for item in data)}]"
    if isinstance(data, dict):
        pairs = (f"{key_text(key, True)}: {inline(value)}" for key, value in data.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(data, str) and _needs_no_quotes(data, in_brackets):
        return data
    return json.dumps(data, ensure_ascii=False)


def key_text(key: str, in_brackets: bool = False) -> str:
    return key if re.fullmatch(r"-?[0-9]{1,9}", key) else inline(key, in_brackets)


def value_lines(data: Data, indent: int, style: str = "", step: int = _STEP) -> list[str]:
    """What follows the colon of a key at `indent`: on its own line, and then `step` further in.

    `style` is how the value began before, as one of `| > " ' [ {`, and is kept where it can be.
    """
    margin = " " * (indent + step)
    if isinstance(data, str):
        return _text_lines(data, margin, style, step)
    if not isinstance(data, list | dict):
        return ["" if data is None else inline(data)]
    if not data or (style in ("[", "{") and "\\n" not in inline(data)) or _fits_a_line(data):
        return [inline(data)]
    if isinstance(data, list):
        return ["", *(line for item in data for line in item_lines(item, len(margin)))]
    return ["", *(line for pair in data.items() for line in entry_lines(*pair, len(margin)))]


def entry_lines(key: str, data: Data, indent: int) -> list[str]:
    first, *rest = value_lines(data, indent)
    return [f"{' ' * indent}{key_text(key)}: {first}".rstrip(), *rest]


def item_lines(data: Data, indent: int, as_flow: bool = False) -> list[str]:
    dash = " " * indent + "- "
    if as_flow or not isinstance(data, dict) or not data or _fits_a_line(data):
        return [dash + inline(data, in_brackets=False)]
    first, *rest = (line for pair in data.items() for line in entry_lines(*pair, len(dash)))
    return [dash + first.lstrip(), *rest]


def _text_lines(text: str, margin: str, style: str, step: int) -> list[str]:
    if text and style == ">" and text == " ".join(text.split()):
        width = max(_WIDTH - len(margin), _WIDTH // 2)
        wrapped = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        return [">-", *(margin + line for line in wrapped)]
    if text and ("\n" in text or style == "|"):
        header = f"|{step}" if text.lstrip("\n")[0].isspace() else "|"
        return [header, *(margin + line if line else "" for line in text.split("\n"))]
    if style == "'":
        return ["'" + text.replace("'", "''") + "'"]
    return [json.dumps(text, ensure_ascii=False) if style == '"' else inline(text, False)]


def _fits_a_line(data: list[Data] | dict[str, Data]) -> bool:
    """Short lists of plain values, and short rows of numbers, read best in brackets."""
    if isinstance(data, dict):
        is_flat = all(type(value) is int for value in data.values())
    else:
        is_flat = not any(isinstance(item, list | dict) for item in data)
    return is_flat and len(inline(data)) <= _WIDEST_FLOW


def _clean(text: str) -> str:
    return straighten(tidy(_NOT_TEXT.sub(" ", text.replace("\r\n", "\n")))).rstrip()


def _needs_no_quotes(text: str, in_brackets: bool) -> bool:
    if text == "<<" or re.search(r"[\n\t]|^[-?:,\[\]{}]|:$", text):
        return False
    if in_brackets and re.search(r"[,\[\]{}:?]", text):
        return False
    try:
        events = events_of(f"key: {text}")
        scalars = [event.value for event in events if isinstance(event, yaml.ScalarEvent)]
        return scalars == ["key", text] and plain_value(text) == text
    except (yaml.YAMLError, NumberTooLargeError):
        return False
