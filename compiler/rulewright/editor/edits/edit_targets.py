"""Where an edit is written: in a pack's own entry, or under a variant's add, change or remove."""

from __future__ import annotations

from rulewright.compose import sections
from rulewright.compose.files.long_forms import long_entry
from rulewright.compose.files.pack_paths import label_of
from rulewright.compose.variants.card_modules import NO_MODULE, shared_module
from rulewright.editor.edits.removals import with_removal, without_removal
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.memos import Memo
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.english import fold
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import Mapping, Node, lookup, pairs_of, text_at
from rulewright.source.plain_yaml import Data, as_read, data_of

# A variant must say these again for them to hold after its change.
MAY_GO_STALE = ("basis", "note", "text", "says", "reminder", "examples")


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

    def add_row(self, item: Item, row: str) -> None:
        self._keep(self._text(item).put((*item, "rows", row), {}))

    def remove(self, item: Item, row: str = "") -> Memo:
        self._keep(self._text(item).remove((*item, "rows", row) if row else item))
        return {}

    def rename(self, item: Item, id: str) -> None:
        self._keep(self._text(item).rename(item, id))

    def _text(self, keys: Keys) -> YamlText:
        """The file that has the entry, or else the section, or else the pack's heading."""
        root = self._start.document.root
        section = lookup(root, keys[0])
        key = section.keys.get(keys[1]) if isinstance(section, Mapping) and keys[1:] else None
        return self._file((key or root.keys.get(keys[0]) or root).span.file)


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
        is_old_table = item.section == "tables" and lookup(self._inherited, *item) is not None
        return self._text.has(("add", *item)) and not is_old_table

    def written(self, item: Item) -> Node | None:
        return lookup(self._text.root, *self._home(item))

    def says(self, item: Item, keys: Keys) -> bool:
        """Whether the variant itself gives this field."""
        home = self._home(item)
        if _is_short(self._text, home, item.section):
            return keys == (sections.MAIN_KEY[item.section],)
        return self._text.has(self._spelt((*home, *keys)))

    def set(self, item: Item, keys: Keys, data: Data) -> None:
        text, home = self._text, self._home(item)
        if keys == ("module",) and data is None and shared_module(self._inherited, item.section):
            data = NO_MODULE
        if keys[0] == "rows" and text.has(("add", *item, *keys[:2])):
            home = ("add", *item)
        if home[0] == "add":
            self._keep(_set_within(text, home, item.section, keys, data))
        elif self._is_inherited(item, keys, data) and (data is None or keys[0] not in MAY_GO_STALE):
            self._unsay(item, keys)
        elif keys == (sections.MAIN_KEY.get(item.section),) and not text.has(home):
            self._keep(text.put(home, "" if data is None else data))
        else:
            self._keep(_set_within(text, home, item.section, keys, data, blanking=True))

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

    def add_row(self, item: Item, row: str) -> None:
        self._keep(self._text.put(("add", *item, "rows", row), {}))

    def remove(self, item: Item, row: str = "") -> Memo:
        """Gives what the variant had said of it, which cannot stand beside its removal."""
        text, inner = self._text, ("rows", row) if row else ()
        is_added = text.has(("add", *item, *inner)) if row else self.owns(item)
        places = [self._spelt((*self._changed_at(item), *inner)), ("add", *item, *inner)]
        said = {keys: text.get(keys) for keys in places if text.has(keys)}
        text = _pruned(text, places[0], 0)
        text = _pruned(text, places[1], 3 if row and self.owns(item) else 0)
        if not is_added:
            text = text.put(("remove",), with_removal(text.get(("remove",)), item, row))
        self._keep(text)
        return {} if is_added else said

    def put_back(self, item: Item, row: str, said: Memo) -> None:
        self._stop_removing(item, row)
        for keys, data in said.items():
            self._keep(self._text.put(keys, data))

    def rename(self, item: Item, id: str) -> None:
        changed = self._changed_at(item)  # a file may add something, and then change it
        self._keep(self._text.rename(("add", *item), id))
        if self._text.has(changed):
            self._keep(self._text.rename(changed, id))

    def revert(self, item: Item) -> None:
        """Drops all that the variant says of something that it inherits."""
        self._keep(_pruned(_pruned(self._text, self._changed_at(item), 0), ("add", *item.keys), 0))
        self._stop_removing(item, "")

    def _stop_removing(self, item: Item, row: str) -> None:
        text = self._text
        kept = without_removal(text.get(("remove",)), item, row)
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
