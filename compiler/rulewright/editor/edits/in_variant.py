"""Edits that are written under a variant's add, change or remove."""

from __future__ import annotations

from rulewright.compose import sections
from rulewright.compose.files.pack_paths import label_of
from rulewright.compose.variants.card_modules import NO_MODULE, shared_module
from rulewright.editor.edits.editing import (
    EXTENSIBLE,
    Editing,
    is_short,
    leads_to_a_member,
    pruned,
    set_within,
)
from rulewright.editor.edits.removals import with_removal, without_removal
from rulewright.editor.items import ABOUT, Item
from rulewright.editor.state.memos import Memo
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of
from rulewright.source.plain_yaml import Data, as_read, data_of

# A variant must say these again for them to hold after its change.
MAY_GO_STALE = ("basis", "note", "text", "says", "reminder", "examples")


class InVariant(Editing):
    def __init__(self, workspace: Workspace, start: Snapshot) -> None:
        super().__init__(workspace, start)
        self._label = label_of(workspace.opening.main)
        self._keep(self._file(self._label))
        self._inherited = workspace.inherited().root

    @property
    def _text(self) -> YamlText:
        return self._files[self._label]

    def owns(self, item: Item) -> bool:
        """Whether this variant adds it. `add` also names an old table, to give it rows."""
        is_old = item.section in EXTENSIBLE and lookup(self._inherited, *item) is not None
        return self._text.has(("add", *item)) and not is_old

    def file_of(self, keys: Keys) -> str:
        return self._label

    def written(self, item: Item) -> Node | None:
        return lookup(self._text.root, *self._home(item))

    def says(self, item: Item, keys: Keys) -> bool:
        """Whether the variant itself gives this field."""
        home = self._home(item)
        if is_short(self._text, home, item.section):
            return keys == (sections.MAIN_KEY[item.section],)
        return self._text.has(self._spelt((*home, *keys)))

    def set(self, item: Item, keys: Keys, data: Data) -> None:
        if item == ABOUT:
            self._set_heading(keys, data)
            return
        text, home = self._text, self._home(item)
        if keys == ("module",) and data is None and shared_module(self._inherited, item.section):
            data = NO_MODULE
        if leads_to_a_member(item.section, keys) and text.has(("add", *item, *keys[:2])):
            home = ("add", *item)
        if home[0] == "add":
            self._keep(set_within(text, home, item.section, keys, data))
        elif self._is_inherited(item, keys, data) and (data is None or keys[0] not in MAY_GO_STALE):
            self._unsay(item, keys)
        elif keys == (sections.MAIN_KEY.get(item.section),) and not text.has(home):
            self._keep(text.put(home, "" if data is None else data))
        else:
            old = data_of(lookup(self._inherited, *item.keys, *keys))
            if isinstance(old, dict) and isinstance(data, dict):  # which would be merged
                data = dict.fromkeys(old) | data
            self._keep(set_within(text, home, item.section, keys, data, blanking=True))

    def set_each(self, key: str, values: dict[Item, Data]) -> None:
        added = {item: data for item, data in values.items() if self._home(item)[0] == "add"}
        self._keep(self._text.put_each({("add", *item, key): data for item, data in added.items()}))
        for item in (item for item in values if item not in added):
            self.set(item, (key,), values[item])

    def _set_heading(self, keys: Keys, data: Data) -> None:
        """A variant has a name of its own, and changes the rest."""
        way = keys if keys[0] in ("name", "about") else ("change", *keys)
        is_unsaid = data is None or self._is_inherited(ABOUT, keys, data)
        self._keep(pruned(self._text, way, 0) if is_unsaid else self._text.put(way, data))

    def restate(self, item: Item, keys: Keys, data: Data, despite: list[Keys]) -> None:
        """Keeps an inherited description in force for as long as any of those fields is changed."""
        if self.owns(item) or data is None:
            return
        if any(self.says(item, field) for field in despite):
            self.set(item, keys, data)
        elif self._is_inherited(item, keys, data):
            self._unsay(item, keys)

    def add(self, item: Item, data: Data, beside: Item | None = None) -> None:
        self._keep(self._text.put(("add", *item), data))

    def add_member(self, item: Item, member: Keys, data: Data) -> None:
        if leads_to_a_member(item.section, member):
            self._keep(self._text.put(("add", *item, *member), data))
        else:
            self.set(item, member, data)

    def add_cards(self, section: str, cards: dict[str, Data]) -> None:
        self._keep(self._text.extend(("add", section), cards))

    def remove_cards(self, section: str) -> None:
        for card, _ in pairs_of(lookup(self._inherited, section)):
            if lookup(self._start.document.root, section, card.text):
                self.remove(Item(section, card.text))
        self._keep(pruned(self._text, ("add", section), 0))

    def remove(self, item: Item, inner: Keys = ()) -> Memo:
        """Gives what the variant had said of it, which cannot stand beside its removal."""
        if inner and not leads_to_a_member(item.section, inner):
            self.set(item, inner, None)
            return {}
        text = self._text
        is_added = text.has(("add", *item, *inner)) if inner else self.owns(item)
        places = [self._spelt((*self._changed_at(item), *inner)), ("add", *item, *inner)]
        said = {keys: text.get(keys) for keys in places if text.has(keys)}
        text = pruned(text, places[0], 0)
        text = pruned(text, places[1], 3 if inner and self.owns(item) else 0)
        if not is_added:
            text = text.put(("remove",), with_removal(text.get(("remove",)), item, inner))
        self._keep(text)
        return {} if is_added else said

    def put_back(self, item: Item, member: Keys, said: Memo) -> None:
        self._stop_removing(item, member)
        for keys, data in said.items():
            self._keep(self._text.put(keys, data))

    def rename(self, item: Item, id: str) -> None:
        changed = self._changed_at(item)  # a file may add something, and then change it
        self._keep(self._text.rename(("add", *item), id))
        if self._text.has(changed):
            self._keep(self._text.rename(changed, id))

    def revert(self, item: Item) -> None:
        """Drops all that the variant says of something that it inherits."""
        if item == ABOUT:
            for key in ("name", "about", "players", "periods"):
                self._set_heading((key,), None)
            return
        self._keep(pruned(pruned(self._text, self._changed_at(item), 0), ("add", *item.keys), 0))
        self._stop_removing(item, ())

    def _stop_removing(self, item: Item, member: Keys) -> None:
        text = self._text
        kept = without_removal(text.get(("remove",)), item, member)
        self._keep(text.put(("remove",), kept) if kept else text.remove(("remove",)))

    def _is_inherited(self, item: Item, keys: Keys, data: Data) -> bool:
        return repr(data_of(lookup(self._inherited, *item.keys, *keys))) == repr(as_read(data))

    def _unsay(self, item: Item, keys: Keys) -> None:
        home = self._home(item)
        if self.says(item, keys):
            is_bare = is_short(self._text, home, item.section)
            self._keep(pruned(self._text, home if is_bare else self._spelt((*home, *keys)), 0))

    def _home(self, item: Item) -> Keys:
        changed = self._changed_at(item)
        return ("add", *item) if self.owns(item) and not self._text.has(changed) else changed

    def _changed_at(self, item: Item) -> Keys:
        by_id = item.is_card and item.id not in (*sections.BUILT_IN, *self._inherited.entries)
        places = [("change", item.id)] * by_id + [("change", *item.keys), item.keys]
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
