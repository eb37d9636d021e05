"""Reading the items, keys and names in what the page asks for."""

from __future__ import annotations

from werkzeug.exceptions import BadRequest

from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.tools.trying.trial import Trial
from rulewright.source.edits import Keys
from rulewright.source.plain_yaml import Data, as_read
from rulewright.web.requests import Body

_LONGEST_NAME = 200


class Asked(Body):
    def data(self, key: str) -> Data:
        data: Data = self._fields.get(key)
        return data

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
    def under(self) -> Keys:
        """The way through the item to its rows, fields or the like."""
        return self.keys("under") if "under" in self._fields else ("rows",)

    @property
    def member(self) -> Keys:
        row = self.get("row", str, "")
        return (*self.under, row) if row else ()

    @property
    def name(self) -> str:
        name = " ".join(str(as_read(self.get("name", str))).split())
        if not 0 < len(name) <= _LONGEST_NAME:
            raise Refusal(f"Give it a name of up to {_LONGEST_NAME} characters.")
        return name

    @property
    def trial(self) -> Trial:
        answers = self.get("answers", list, [])
        if not all(type(answer) in (int, str) for answer in answers):
            raise BadRequest("An answer is a number or an id.")
        return Trial(
            self.item.id,
            self.get("part", str, ""),
            self.get("players", int, 0),
            self.get("by", str, ""),
            self.get("seed", int, 1),
            self.get("given", dict, {}),
            self.get("setup", str, ""),
            answers,
            self.get("played", bool, False),
            self.get("finished", bool, False),
        )
