"""Where an edit is written: in a pack's own entry, or under a variant's add, change or remove."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_entry
from rulewright.compose.files.pack_paths import label_of
from rulewright.compose.variants.card_modules import NO_MODULE, shared_module
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of, text_at
from rulewright.source.plain_yaml import Data, as_read, data_of

# A variant must say these again for them to hold after its change.
_MAY_GO_STALE = ("basis", "note", "text", "says", "examples")


class Item(NamedTuple):
    """A card, phrase, value, table or the like."""

    section: str
    id: str

    @property
    def is_card(self) -> bool:
        return sections.holds_cards(self.section)


def placer(workspace: Workspace) -> InPack | InVariant:
    return InVariant(workspace) if workspace.snapshot.is_variant else InPack(workspace)


class InPack:
    """Each method that edits gives the new text of one file."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._root = workspace.snapshot.document.root

    def owns(self, item: Item) -> bool:
        return True

    def written(self, item: Item) -> Node | None:
        return lookup(self._text(item).root, *item)

    def set(self, item: Item, keys: Keys, data: Data) -> YamlText:
        text = self._text(item)
        if data is None and not text.has((*item, *keys)) and text.has(keys):
            if keys != ("note",):
                raise Refusal(f'"{keys[0]}" is set at the top of {text.file}, for all that it has.')
            data = ""
        return _set_within(text, item, item.section, keys, data)

    def add(self, item: Item, data: Data, beside: Item | None = None) -> YamlText:
        files = [key.span.file for key, _ in pairs_of(lookup(self._root, item.section))]
        texts = map(
            self._workspace.text_of, dict.fromkeys([*reversed(files), self._root.span.file])
        )
        # What a file says at its top would hold for the new entry too.
        text = self._text(beside) if beside else min(texts, key=_inherited_keys)
        if text.has(("basis",)) and not beside:
            main = sections.MAIN_KEY.get(item.section, "")
            entry = data if isinstance(data, dict) else {main: data}
            data = {**entry, "basis": "house"}
        return text.put(item, data)

    def add_row(self, item: Item, row: str) -> YamlText:
        return self._text(item).put((*item, "rows", row), {})

    def remove(self, item: Item, row: str = "") -> YamlText:
        return self._text(item).remove((*item, "rows", row) if row else item)

    def rename(self, item: Item, id: str, text: YamlText | None = None) -> YamlText:
        return (text or self._text(item)).rename(item, id)

    def revert(self, item: Item) -> YamlText:
        raise Refusal("Only a variant has an original to go back to.")

    def _text(self, item: Item) -> YamlText:
        section = lookup(self._root, item.section)
        assert isinstance(section, Mapping)
        return self._workspace.text_of(section.keys[item.id].span.file)


class InVariant:
    """The same, as a variant says it."""

    def __init__(self, workspace: Workspace) -> None:
        self._text = workspace.text_of(label_of(workspace.opening.main))
        self._inherited = workspace.inherited().root

    def owns(self, item: Item) -> bool:
        """Whether this variant adds it. `add` also names an old table, to give it rows."""
        is_old_table = item.section == "tables" and lookup(self._inherited, *item) is not None
        return self._text.has(("add", *item)) and not is_old_table

    def written(self, item: Item) -> Node | None:
        return lookup(self._text.root, *self._home(item))

    def set(self, item: Item, keys: Keys, data: Data) -> YamlText:
        text, home = self._text, self._home(item)
        if keys == ("module",) and data is None and shared_module(self._inherited, item.section):
            data = NO_MODULE
        if keys[0] == "rows" and text.has(("add", *item, *keys[:2])):
            home = ("add", *item)
        if home[0] == "add":
            return _set_within(text, home, item.section, keys, data)
        old = data_of(lookup(self._inherited, *item, *keys))
        if repr(old) == repr(as_read(data)) and (data is None or keys[0] not in _MAY_GO_STALE):
            if _is_short(text, home, item.section):
                is_main = keys == (sections.MAIN_KEY[item.section],)
                return _pruned(text, home, 0) if is_main else text
            return _pruned(text, self._spelt((*home, *keys)), 0)
        if keys == (sections.MAIN_KEY.get(item.section),) and not text.has(home):
            return text.put(home, "" if data is None else data)
        return _set_within(text, home, item.section, keys, data, blanking=True)

    def add(self, item: Item, data: Data, beside: Item | None = None) -> YamlText:
        return self._text.put(("add", *item), data)

    def add_row(self, item: Item, row: str) -> YamlText:
        return self._text.put(("add", *item, "rows", row), {})

    def remove(self, item: Item, row: str = "") -> YamlText:
        inner = ("rows", row) if row else ()
        is_added = self._text.has(("add", *item, *inner)) if row else self.owns(item)
        text = _pruned(self._text, (*self._changed_at(item), *inner), 0)
        if not row or is_added:
            kept = 3 if row and self.owns(item) else 0
            text = _pruned(text, ("add", *item, *inner), kept)
        if is_added:
            return text
        names: Data = [{item.id: [row]}] if row else [item.id]
        removals = text.get(("remove",))
        if isinstance(removals, dict):
            old = removals.get(item.section)
            return text.put(("remove", item.section), [*_listed(old), *_listed(names)])
        entry: Data = item.id if item.is_card else {item.section: names}
        return text.put(("remove",), [*_listed(removals), entry])

    def rename(self, item: Item, id: str, text: YamlText | None = None) -> YamlText:
        return (text or self._text).rename(("add", *item), id)

    def revert(self, item: Item) -> YamlText:
        """Drops all that the variant says of something that it inherits."""
        text = _pruned(_pruned(self._text, self._changed_at(item), 0), ("add", *item), 0)
        kept = _no_longer_removing(text.get(("remove",)), item)
        return text.put(("remove",), kept) if kept else text.remove(("remove",))

    def _home(self, item: Item) -> Keys:
        changed = self._changed_at(item)
        return ("add", *item) if self.owns(item) and not self._text.has(changed) else changed

    def _changed_at(self, item: Item) -> Keys:
        by_id = item.is_card and item.id not in (*sections.BUILT_IN, *self._inherited.entries)
        places = [("change", item.id)] * by_id + [("change", *item), tuple(item)]
        return next((p for p in map(self._spelt, places) if self._text.has(p)), places[0])

    def _spelt(self, keys: Keys) -> Keys:
        """As the variant spells them, since case and accents do not matter there."""
        spelt: list[str] = []
        for name in keys:
            holder = lookup(self._text.root, *spelt)
            if isinstance(holder, Mapping) and name not in holder.entries:
                name = next((key for key in holder.entries if fold(key) == fold(name)), name)
            spelt.append(name)
        return tuple(spelt)


def _set_within(
    text: YamlText, home: Keys, section: str, keys: Keys, data: Data, blanking: bool = False
) -> YamlText:
    """With `blanking`, nothing is written as an empty value, which overrules what is inherited."""
    main = sections.MAIN_KEY.get(section)
    if keys == (main,) and data is None:
        data = ""
    if main and _is_short(text, home, section):
        if keys == (main,):
            return text.put(home, data)
        rule = text.get(home)
        text = text.put(home, None).put(home, {main: rule})
    if data is None and not blanking:
        return _pruned(text, (*home, *keys), len(home) + 2 * (keys[0] == "rows"))
    return text.put((*home, *keys), data)


def _is_short(text: YamlText, home: Keys, section: str) -> bool:
    """Whether the entry is written as its rule alone."""
    node = lookup(text.root, *home)
    if node is None or section not in sections.MAIN_KEY:
        return False
    spelt_out = long_entry(section, text_at(home[-1], node.span), node)
    return lookup(spelt_out, sections.MAIN_KEY[section]) is node


def _pruned(text: YamlText, keys: Keys, kept: int) -> YamlText:
    """Without a key, nor those above it that hold nothing else, down to the first `kept`."""
    if not text.has(keys):
        return text
    while len(keys) > kept + 1 and len(list(pairs_of(lookup(text.root, *keys[:-1])))) == 1:
        keys = keys[:-1]
    return text.remove(keys)


def _inherited_keys(text: YamlText) -> int:
    return sum(text.has((key,)) for key in ("module", "without"))


def _listed(data: Data) -> list[Data]:
    return data if isinstance(data, list) else [] if data is None else [data]


def _no_longer_removing(removals: Data, item: Item) -> Data:
    if isinstance(removals, dict):
        kept = {
            name: _no_longer_removing(names, item) if name == item.section else names
            for name, names in removals.items()
            if name != item.id
        }
        return {name: names for name, names in kept.items() if names}
    return [
        kept_one
        for one in _listed(removals)
        if one != item.id
        if (kept_one := _no_longer_removing(one, item) if isinstance(one, dict) else one)
    ]
