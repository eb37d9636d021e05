"""Reading what the page asks for, without trusting its shape."""

from __future__ import annotations

import json
from collections.abc import Collection
from typing import Any, TypeVar

from werkzeug.exceptions import BadRequest

from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.limits import MAX_NUMBER
from rulewright.source.edits import Keys
from rulewright.source.plain_yaml import Data, as_read

Wanted = TypeVar("Wanted")

_DEEPEST = 6
_LONGEST_NAME = 200


class Asked:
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

    def data(self, key: str) -> Data:
        data: Data = self._fields.get(key)
        return data

    def one_of(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        if self.get(key, str, default) not in choices:
            raise BadRequest(f'The request\'s "{key}" is not one of its choices.')
        return self.get(key, str, default)

    def keys(self, key: str) -> Keys:
        keys = tuple(self.get(key, list))
        if not keys or not all(isinstance(one, str) for one in keys):
            raise BadRequest(f'The request needs names as "{key}".')
        return keys

    @property
    def item(self) -> Item:
        keys = self.keys("item")
        if len(keys) != len(Item._fields):
            raise BadRequest('The request needs a section and an id as "item".')
        return Item(*keys)

    @property
    def name(self) -> str:
        name = " ".join(str(as_read(self.get("name", str))).split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise Refusal(f"Give it a name of up to {_LONGEST_NAME} characters.")
        return name


def _is_data(value: Any, depth: int) -> bool:
    if isinstance(value, dict | list):
        inner = value.values() if isinstance(value, dict) else value
        return depth > 0 and all(_is_data(one, depth - 1) for one in inner)
    return abs(value) <= MAX_NUMBER if isinstance(value, int) else not isinstance(value, float)
