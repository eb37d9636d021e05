"""Reading what a page asks for, without trusting its shape."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Any, TypeVar

from werkzeug.exceptions import BadRequest

from rulewright.limits import MAX_NUMBER

Wanted = TypeVar("Wanted")

_DEEPEST = 6


class Body:
    def __init__(self, body: bytes) -> None:
        try:
            fields = json.loads(body or b"{}")
        except (ValueError, RecursionError):
            raise BadRequest("The request is not JSON.") from None
        if not isinstance(fields, dict) or not _is_data(fields, _DEEPEST):
            raise BadRequest("The request is not in the shape that the page sends.")
        self._fields: dict[str, Any] = fields

    def get(self, key: str, type_: type[Wanted], default: Wanted | None = None) -> Wanted:
        value = self._fields.get(key, default)
        if type(value) is not type_:
            raise BadRequest(f'The request needs "{key}".')
        return value

    def one_of(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        if self.get(key, str, default) not in choices:
            raise BadRequest(f'The request\'s "{key}" is not one of its choices.')
        return self.get(key, str, default)


def _is_data(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_data(one, depth - 1) for one in inner)
    return abs(value) <= MAX_NUMBER if isinstance(value, int) else not isinstance(value, float)
