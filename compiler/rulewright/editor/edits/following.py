"""The text of a pack's rules, examples and wordings, with one name changed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

from rulewright.compose import sections
from rulewright.editor.edits import spellings
from rulewright.editor.items import Item
from rulewright.english import fold, slug
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of
from rulewright.source.plain_yaml import Data, data_of

_WORDINGS = ("text", "says", "reminder")
_PROSE = ("name", "about", "note", "flavour", "basis of", "art")
_RULES_OF_AN_EXAMPLE = ("setup", "do", "check")
_LISTS_OF_NAMES = {"given", "expect", "answers", "sheet", "reference", "hide"}


@dataclass
class Following:
    root: Mapping
    item: Item
    old: str
    new: str
    is_user: Callable[[Keys], bool]  # whether a field's rule refers to the item

    def changes(self, in_rules: str) -> dict[Keys, Data]:
        """The fields that change. `in_rules` is what rules are to call it: its new name, or id."""
        table = self._table(in_rules)
        old = {keys: data_of(node) for keys, node in leaves(self.root, ())}
        new = {keys: _mapped(data, partial(self._text, keys, table)) for keys, data in old.items()}
        return {keys: data for keys, data in new.items() if data != old[keys]}

    def _text(self, keys: Keys, table: spellings.Table, text: str, inner: Keys) -> str:
        field = (*Item.holding(keys)[1], *inner) or ("",)
        if field[0] in _PROSE or not any(word in fold(text) for word in self._telling_words):
            return text
        if field[0] in _WORDINGS:
            return self._in_wording(keys, text)
        if field[0] == "examples" or keys[0] == "print":
            if not _LISTS_OF_NAMES.isdisjoint(field):
                return self._in_list(text, keeps_ids=keys[0] == "print")
            if field[-1] not in _RULES_OF_AN_EXAMPLE:
                return text
        respelt = spellings.respelt(text, table)
        return respelt if respelt != text and self.is_user(keys) else text

    def _in_wording(self, keys: Keys, text: str) -> str:
        placeholder = f"{{{self.old}}}"
        if self.item.section == "values" and placeholder in text and self.is_user(keys):
            return text.replace(placeholder, f"{{{self.new}}}")
        if not self.item.is_card or not self._is_unique:
            return text

        def is_a_name(start: int) -> bool:
            """A capital shows it, unless a sentence starts there."""
            before = text[:start].rstrip(" ")[-1:]
            return text[start].isupper() and (before.isalnum() or before == ",")

        return spellings.respelt(text, self._table(self.new), is_a_name)

    def _in_list(self, text: str, keeps_ids: bool) -> str:
        """A name that several share is left to its author."""
        if text == self.old and not self.item.is_card:
            return self.new
        old, new = (spellings.forms(self.item, name)[0] for name in (self.old, self.new))

        def renamed(name: re.Match[str]) -> str:
            is_id = keeps_ids and self.item.is_card and name[0] == self.item.id
            return new if slug(name[0]) == slug(old) and self._is_unique and not is_id else name[0]

        return re.sub(r"[^,\s][^,]*", renamed, text)

    def _table(self, name: str) -> spellings.Table:
        """The other names are in it to be passed over, since a longer one may hold this one."""
        old = spellings.forms(self.item, self.old)
        new = [name] * len(old) if name == self.item.id else spellings.forms(self.item, name)
        pairs = reversed(list(zip(map(spellings.words_of, old), new, strict=True)))
        return {**dict.fromkeys(self._other_names), **dict(pairs)}

    @cached_property
    def _telling_words(self) -> set[str]:
        """Most texts have none of them, which is quick to see."""
        forms = spellings.forms(self.item, self.old)
        return {
            max(spellings.words_of(slug(form).replace("-", " ")), key=len, default="")[:3]
            for form in forms
        }

    @property
    def _is_unique(self) -> bool:
        return spellings.words_of(self.old) not in self._other_names

    @cached_property
    def _other_names(self) -> set[spellings.Words]:
        return names_in(self.root, but=self.item)


def names_in(root: Mapping, but: Item) -> set[spellings.Words]:
    """Each spelling of each name that a pack declares."""
    names: set[spellings.Words] = set()
    for section, entries in pairs_of(root):
        for id, entry in pairs_of(entries) if section.text not in sections.SETTINGS else ():
            item = Item(section.text, id.text)
            members = pairs_of(lookup(entry, sections.MEMBERS.get(item.section, "")))
            own = item.name_in(root) if item.is_card else item.id
            for name in (own, *(key.text for key, _ in members)) if item != but else ():
                names.update(map(spellings.words_of, spellings.forms(item, name)))
    return names


def leaves(node: Node, keys: Keys) -> Iterator[tuple[Keys, Node]]:
    if isinstance(node, Mapping):
        for key, inner in node.entries.items():
            yield from leaves(inner, (*keys, key))
    elif len(keys) > 1:
        yield keys, node


def _mapped(data: Data, change: Callable[[str, Keys], str], keys: Keys = ()) -> Data:
    if isinstance(data, list):
        return [_mapped(item, change, keys) for item in data]
    if isinstance(data, dict):
        return {key: _mapped(inner, change, (*keys, key)) for key, inner in data.items()}
    return change(data, keys) if isinstance(data, str) else data
