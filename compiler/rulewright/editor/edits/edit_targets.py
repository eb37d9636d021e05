"""Where an edit is written: in a pack's own entry, or under a variant's add, change or remove."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_entry
from rulewright.compose.files.pack_paths import label_of
from rulewright.compose.variants.card_modules import NO_MODULE, shared_module
from rulewright.editor.edits.removals import with_removal, without_removal
from rulewright.editor.items import ABOUT, Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.memos import Memo
from rulewright.editor.state.snapshots import Snapshot, as_composed
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.english import fold
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of, text_at
from rulewright.source.plain_yaml import Data, as_read, data_of

# A variant must say these again for them to hold after its change.
MAY_GO_STALE = ("basis", "note", "text", "says", "reminder", "examples")
# The sections whose entries have members or fields, which a variant's `add` can reach into.
_EXTENSIBLE = (*sections.MEMBERS, "kinds", "parts")


def placer(workspace: Workspace, start: Snapshot | None = None) -> Placer:
    start = start or workspace.snapshot
    return InVariant(workspace, start) if start.is_variant else InPack(workspace, start)


class _Editing:
    """Edits gather here, one upon another, until the workspace is given their `texts`."""

    def __init__(self, workspace: Workspace, start: Snapshot) -> None:
        self._workspace = workspace
        self._start = start
        self._files: dict[str, YamlText] = {}

    @property
    def texts(self) -> Texts:
        return {file: text.text for file, text in self._files.items()}

    def _file(self, file: str) -> YamlText:
        self._workspace.own(file)
        return self._files.get(file) or YamlText.read(self._start.compilation.sources[file], file)

    def _keep(self, text: YamlText) -> None:
        self._files[text.file] = text

    def rename_keys(self, renamed: Callable[[Keys], str | None]) -> None:
        """`renamed` is asked about the way to each key in the files being edited, as in a pack."""
        origin, root = self._start.document.origin, self._start.document.root
        for file in origin.files if origin else ():
            found = (
                (keys, renamed(as_composed(keys, root))) for keys in _ways(self._file(file).root)
            )
            for keys, name in [(keys, name) for keys, name in found if name and name != keys[-1]]:
                self._keep(self._file(file).rename(keys, name))


class InPack(_Editing):
    def owns(self, item: Item) -> bool:
        return True

    def written(self, item: Item) -> Node | None:
        return lookup(self._text(item.keys).root, *item.keys)

    def set(self, item: Item, keys: Keys, data: Data) -> None:
        text = self._text((*item.keys, *keys))
        if data is None and keys[0] in sections.INHERITED and text.has(keys):
            if keys != ("note",):
                raise Refusal(f'"{keys[0]}" is set at the top of {text.file}, for all that it has.')
            data = ""
        self._keep(_set_within(text, item.keys, item.section, keys, data))

    def set_each(self, key: str, values: dict[Item, Data]) -> None:
        """One key of many cards, at a cost that does not grow with their square."""
        by_file: dict[str, dict[Keys, Data]] = {}
        for item, data in values.items():
            by_file.setdefault(self.file_of(item.keys), {})[*item, key] = data
        for file, edits in by_file.items():
            self._keep(self._file(file).put_each(edits))

    def restate(self, item: Item, keys: Keys, data: Data, despite: list[Keys]) -> None:
        """Nothing that a pack says of its own entries goes stale."""

    def add(self, item: Item, data: Data, beside: Item | None = None) -> None:
        root = self._start.document.root
        files = [key.span.file for key, _ in pairs_of(lookup(root, item.section))]
        texts = map(self._file, dict.fromkeys([*reversed(files), root.span.file]))
        # What a file says at its top would hold for the new entry too.
        text = self._text(beside) if beside else min(texts, key=_inherited_keys)
        if text.has(("basis",)) and not beside:
            main = sections.MAIN_KEY.get(item.section, "")
            entry = data if isinstance(data, dict) else {main: data}
            data = {**entry, "basis": "house"}
        self._keep(text.put(item, data))

    def add_member(self, item: Item, member: Keys, data: Data) -> None:
        self.set(item, member, data)

    def remove(self, item: Item, member: Keys = ()) -> Memo:
        way = (*item.keys, *member)
        self._keep(_pruned(self._text(way), way, len(item.keys) if member else 0))
        return {}

    def remove_cards(self, section: str) -> None:
        origin = self._start.document.origin
        for file in origin.files if origin else ():
            self._keep(self._file(file).remove((section,)))

    def rename(self, item: Item, id: str) -> None:
        self._keep(self._text(item).rename(item, id))

    def _text(self, keys: Keys) -> YamlText:
        return self._file(self.file_of(keys))

    def file_of(self, keys: Keys) -> str:
        """The one that has the entry, or else the section, or else the pack's heading."""
        root = self._start.document.root
        section = lookup(root, keys[0])
        key = section.keys.get(keys[1]) if isinstance(section, Mapping) and keys[1:] else None
        return (key or root.keys.get(keys[0]) or root).span.file


class InVariant(_Editing):
    """The same, as a variant says it."""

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
        is_old = item.section in _EXTENSIBLE and lookup(self._inherited, *item) is not None
        return self._text.has(("add", *item)) and not is_old

    def file_of(self, keys: Keys) -> str:
        return self._label

    def written(self, item: Item) -> Node | None:
        return lookup(self._text.root, *self._home(item))

    def says(self, item: Item, keys: Keys) -> bool:
        """Whether the variant itself gives this field."""
        home = self._home(item)
        if _is_short(self._text, home, item.section):
            return keys == (sections.MAIN_KEY[item.section],)
        return self._text.has(self._spelt((*home, *keys)))

    def set(self, item: Item, keys: Keys, data: Data) -> None:
        if item == ABOUT:
            self._set_heading(keys, data)
            return
        text, home = self._text, self._home(item)
        if keys == ("module",) and data is None and shared_module(self._inherited, item.section):
            data = NO_MODULE
        if _leads_to_a_member(item.section, keys) and text.has(("add", *item, *keys[:2])):
            home = ("add", *item)
        if home[0] == "add":
            self._keep(_set_within(text, home, item.section, keys, data))
        elif self._is_inherited(item, keys, data) and (data is None or keys[0] not in MAY_GO_STALE):
            self._unsay(item, keys)
        elif keys == (sections.MAIN_KEY.get(item.section),) and not text.has(home):
            self._keep(text.put(home, "" if data is None else data))
        else:
            old = data_of(lookup(self._inherited, *item.keys, *keys))
            if isinstance(old, dict) and isinstance(data, dict):  # which would be merged
                data = dict.fromkeys(old) | data
            self._keep(_set_within(text, home, item.section, keys, data, blanking=True))

    def set_each(self, key: str, values: dict[Item, Data]) -> None:
        added = {item: data for item, data in values.items() if self._home(item)[0] == "add"}
        self._keep(self._text.put_each({("add", *item, key): data for item, data in added.items()}))
        for item in (item for item in values if item not in added):
            self.set(item, (key,), values[item])

    def _set_heading(self, keys: Keys, data: Data) -> None:
        """A variant has a name of its own, and changes the rest."""
        way = keys if keys[0] in ("name", "about") else ("change", *keys)
        is_unsaid = data is None or self._is_inherited(ABOUT, keys, data)
        self._keep(_pruned(self._text, way, 0) if is_unsaid else self._text.put(way, data))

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
        if _leads_to_a_member(item.section, member):
            self._keep(self._text.put(("add", *item, *member), data))
        else:
            self.set(item, member, data)

    def add_cards(self, section: str, cards: dict[str, Data]) -> None:
        self._keep(self._text.extend(("add", section), cards))

    def remove_cards(self, section: str) -> None:
        for card, _ in pairs_of(lookup(self._inherited, section)):
            if lookup(self._start.document.root, section, card.text):
                self.remove(Item(section, card.text))
        self._keep(_pruned(self._text, ("add", section), 0))

    def remove(self, item: Item, inner: Keys = ()) -> Memo:
        """Gives what the variant had said of it, which cannot stand beside its removal."""
        if inner and not _leads_to_a_member(item.section, inner):
            self.set(item, inner, None)
            return {}
        text = self._text
        is_added = text.has(("add", *item, *inner)) if inner else self.owns(item)
        places = [self._spelt((*self._changed_at(item), *inner)), ("add", *item, *inner)]
        said = {keys: text.get(keys) for keys in places if text.has(keys)}
        text = _pruned(text, places[0], 0)
        text = _pruned(text, places[1], 3 if inner and self.owns(item) else 0)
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
        self._keep(_pruned(_pruned(self._text, self._changed_at(item), 0), ("add", *item.keys), 0))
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
            is_short = _is_short(self._text, home, item.section)
            self._keep(_pruned(self._text, home if is_short else self._spelt((*home, *keys)), 0))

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


Placer = InPack | InVariant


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
        return _pruned(text, (*home, *keys), len(home) + 2 * _leads_to_a_member(section, keys))
    return text.put((*home, *keys), data)


def _leads_to_a_member(section: str, keys: Keys) -> bool:
    holders = (sections.MEMBERS.get(section), "fields") if section in _EXTENSIBLE else ()
    return len(keys) > 1 and keys[0] in holders


def _ways(node: Node, at: Keys = ()) -> Iterator[Keys]:
    """To each key, after those below it."""
    for key, inner in pairs_of(node):
        yield from _ways(inner, (*at, key.text))
        yield (*at, key.text)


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
