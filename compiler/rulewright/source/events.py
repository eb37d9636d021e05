"""The one place where PyYAML's parser is chosen."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

import yaml

# How `json.dumps` writes an emoji. The parser in C refuses it, and the one in Python does not.
SURROGATE_PAIR = re.compile(r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")


def events_of(text: str) -> Iterator[Any]:
    """Raises yaml.YAMLError."""
    if yaml.__with_libyaml__ and not SURROGATE_PAIR.search(text):
        return iter(yaml.parse(text, yaml.CBaseLoader))
    return _parsed_in_python(text)


def _parsed_in_python(text: str) -> Iterator[Any]:
    """Ten times slower, and made to give what the parser in C would."""
    parser: Any = yaml.BaseLoader(text)
    while True:
        try:
            event = parser.get_event()
        except (ValueError, OverflowError):  # an escape past the end of Unicode
            raise _bad_escape(parser.get_mark()) from None
        if event is None:
            return
        if isinstance(event, yaml.ScalarEvent) and event.style == '"':
            try:
                event.value = event.value.encode("utf-16", "surrogatepass").decode("utf-16")
            except UnicodeDecodeError:
                raise _bad_escape(event.start_mark) from None
        yield event


def _bad_escape(mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem="found an invalid escape", problem_mark=mark)
