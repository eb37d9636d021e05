"""Nodes back to YAML text, which reads as the same nodes."""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from rulewright.source.nodes import Mapping, Node, Scalar, Sequence, pairs_of

# The reader takes curly quotes around a value for YAML's own.
_NOT_TEXT_WITHOUT_QUOTES = re.compile(
    r"|~|null|true|false|[+-]?[0-9]+(\.0+)?|<<|[\u2018-\u201e].*", re.IGNORECASE
)
_NEVER_WRAP = 2**30
_WIDEST_FLOW = 70


def write_yaml(root: Node) -> str:
    events = [
        yaml.StreamStartEvent(),
        yaml.DocumentStartEvent(),
        *_events(root, is_top=True),
        yaml.DocumentEndEvent(),
        yaml.StreamEndEvent(),
    ]
    text: str = yaml.emit(events, Dumper=_Emitter, width=_NEVER_WRAP, allow_unicode=True)
    return text


class _Emitter(yaml.Dumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list under its key, as people do."""
        super().increase_indent(flow, False)


def _events(node: Node, is_top: bool = False) -> Iterator[yaml.Event]:
    if isinstance(node, Scalar):
        yield _scalar(node)
    elif isinstance(node, Sequence):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=_fits_a_line(node.items))
        for item in node.items:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        is_flow = not is_top and _is_a_row_of_numbers(node)
        yield yaml.MappingStartEvent(None, None, True, flow_style=is_flow)
        for key, value in pairs_of(node):
            yield _scalar(key)
            yield from _events(value)
        yield yaml.MappingEndEvent()


def _scalar(node: Scalar) -> yaml.ScalarEvent:
    text = node.text
    needs_quotes = isinstance(node.value, str) and _NOT_TEXT_WITHOUT_QUOTES.fullmatch(text)
    # `|` and `"` are the styles that keep line breaks without spreading a line over several.
    style = "|" if "\n" in text else '"' if needs_quotes else None
    return yaml.ScalarEvent(None, None, (True, True), text, style=style)


def _fits_a_line(items: tuple[Node, ...]) -> bool:
    texts = [item.text for item in items if isinstance(item, Scalar) and item.text]
    return len(texts) == len(items) and sum(map(len, texts)) <= _WIDEST_FLOW


def _is_a_row_of_numbers(node: Mapping) -> bool:
    values = tuple(node.entries.values())
    numbers = all(isinstance(value, Scalar) and type(value.value) is int for value in values)
    return numbers and _fits_a_line((*node.keys.values(), *values))
