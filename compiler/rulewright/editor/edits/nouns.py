"""Renaming what a pack declares, such as a resource, a place or a field, with all that uses it.

The keys are renamed first. Whatever is then a mistake has used the old name, and is respelt.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from rulewright.compose import sections
from rulewright.editor.edits import meanings, spellings
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.edits.following import leaves, names_in
from rulewright.editor.forms import entries
from rulewright.editor.items import LOOK, Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.english import fold, plural
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup, pairs_of, text_of
from rulewright.source.plain_yaml import Data, data_of

SECTIONS = ("resources", "pieces", "places", "tracks", "markers", "tables", "parts", "kinds")
_WORDINGS = ("text", "says", "reminder")
_NAMED_BY_KEYS = (
    ("print", "icons"),
    ("print", "kinds"),
    ("defaults", "spellings"),
    ("defaults", "shortfall"),
)
_NOT_NAMES = ("icons", "icon", "colour", "background", "pattern", "size", "fonts", "corners")
_MOST_ROUNDS = 4  # one mistake may hide another

Forms = tuple[str, str]  # a singular and its plural


def rename(workspace: Workspace, item: Item, member: Keys, name: str) -> tuple[Texts, list[Keys]]:
    """Gives the texts, and the way to each field that has followed."""
    home, root = (*item, *member), workspace.snapshot.document.root
    taken = (key.text for key, _ in pairs_of(lookup(root, *home[:-1])) if key.text != home[-1])
    if fold(name) in map(fold, taken):
        raise Refusal(f'"{name}" is there already. Choose another name.')
    old, new = _forms(root, home), (name, plural(name))
    if home[:-1] == ("tables",):
        new = (text_of(lookup(root, *home, "row")) or name.removesuffix("s"), name)
    return _Renaming(workspace, home, old, new, name).followed(said=("plural", None))


def respell(workspace: Workspace, item: Item, keys: Keys, word: str | None) -> Texts:
    """For a new `plural`, or a table's new `row`."""
    home = (*item, *keys[:-1])
    old = _forms(workspace.snapshot.document.root, home)
    if keys[-1] == "row":
        new = (word or item.id.removesuffix("s"), old[1])
    else:
        new = (old[0], word or plural(old[0]))
    return _Renaming(workspace, home, old, new, home[-1]).followed(said=(keys[-1], word))[0]


def _forms(root: Mapping, home: Keys) -> Forms:
    name = home[-1]
    if home[:-1] == ("tables",):
        return text_of(lookup(root, *home, "row")) or name.removesuffix("s"), name
    usual = sections.card_section(root, name) if home[:-1] == ("kinds",) else plural(name)
    return name, text_of(lookup(root, *home, "plural")) or usual


@dataclass
class _Renaming:
    workspace: Workspace
    home: Keys  # the way to its declaration
    old: Forms
    new: Forms
    key: str  # what that will be under

    def followed(self, said: tuple[str, Data]) -> tuple[Texts, list[Keys]]:
        """`said` is a key of the declaration that changes with it, and its value."""
        workspace, start = self.workspace, self.workspace.snapshot
        if self.home[:-1] == ("kinds",) and self.new[1] != self.old[1]:
            self._expect_a_free_section(self.new[1])
        place, (item, member) = placer(workspace), Item.holding(self.home)
        if lookup(start.document.root, *self.home, said[0]) or said[1]:
            place.set(item, (*member, said[0]), said[1])
        place.rename_keys(self._key)
        bare = workspace.supposing(place.texts)
        users, trouble = set(meanings.errors(bare)), ""
        for _ in range(_MOST_ROUNDS):
            changes, following = self._changes(bare, users), placer(workspace, bare)
            for keys, data in changes.items():
                following.set(*Item.holding(keys), data)
            texts = {**place.texts, **following.texts}
            trouble, suspects = self._trouble(workspace.supposing(texts))
            if not trouble:
                return texts, list(changes)
            if suspects <= users:
                break
            users |= suspects
        raise Refusal(f"The rules cannot follow that name: {trouble}.")

    def _trouble(self, after: Snapshot) -> tuple[str, set[Keys]]:
        """If there is any, with the fields that may still have the old name."""
        start, errors = self.workspace.snapshot, meanings.errors(after)
        before = set(map(self._moved, meanings.errors(start)))
        for keys in (keys for keys in errors if keys not in before):
            where = f"in {Item.holding(keys)[0].name_in(after.document.root)}, " if keys else ""
            return where + errors[keys], set(errors)
        if before or meanings.are_alike(start, after, dict(zip(self.old, self.new, strict=True))):
            return "", set()
        # The language has a word such as `card` too, so it is no mistake.
        rules = {after.keys_at(rule.span) for rule in meanings.rules_of(after.checked.pack)}
        return "a rule would come to mean something else", rules

    def _expect_a_free_section(self, name: str) -> None:
        if not sections.holds_cards(name) or entries.kind_in(self.workspace.snapshot, name):
            raise Refusal(f'"{name}" means something else in this pack. Choose another name.')

    def _word(self, text: str) -> str | None:
        return next(
            (new for old, new in zip(self.old, self.new, strict=True) if fold(old) == fold(text)),
            None,
        )

    def _key(self, keys: Keys) -> str | None:
        if keys == self.home:
            return self.key
        if keys[:-1] in _NAMED_BY_KEYS:
            return self._word(keys[-1])
        if self.home[:-1] == ("kinds",):
            return (
                self.new[1] if keys[-1:] == (self.old[1],) and keys[:-1] in ((), ("add",)) else None
            )
        return self.key if keys[-1] == self.home[-1] and self._has_the_field(keys[:-1]) else None

    def _has_the_field(self, keys: Keys) -> bool:
        """Whether they lead to a card or a member, whose keys are the names of fields."""
        if self.home[2:3] != ("fields",):
            return False
        keys = keys[:-1] if keys[-1:] in (("basis of",), ("text",)) else keys
        if self.home[0] != "kinds":
            return keys[:-1] == (*self.home[:2], sections.MEMBERS.get(self.home[0]))
        return keys[:-1] == (_forms(self.workspace.snapshot.document.root, self.home[:2])[1],)

    def _moved(self, keys: Keys) -> Keys:
        return tuple(self._key(keys[: at + 1]) or key for at, key in enumerate(keys))

    def _changes(self, bare: Snapshot, users: set[Keys]) -> dict[Keys, Data]:
        root = bare.document.root
        own = {
            words: new
            for words, new in zip(
                map(spellings.words_of, self.old[::-1]), self.new[::-1], strict=True
            )
        }
        table = {**dict.fromkeys(names_in(root, Item("", ""))), **own}
        changes = {}
        for keys, node in leaves(root, ()):
            if not bare.is_own(node.span):
                continue
            old, inner = data_of(node), Item.holding(keys)[1]
            if keys[0] == LOOK.section:
                new = old if set(keys) & set(_NOT_NAMES) else self._in_names(old)
            elif inner == ("holds",):
                new = self._in_names(old)
            elif inner == ("examples",):
                new = self._in_examples(old, table)
            elif keys in users or inner[:1] in [(key,) for key in _WORDINGS]:
                new = self._in_rules(old, table)
            else:
                continue
            if new != old:
                changes[keys] = new
        return changes

    def _in_names(self, data: Data) -> Data:
        if isinstance(data, list):
            return list(map(self._in_names, data))
        return self._word(data) or data if isinstance(data, str) else data

    def _in_rules(self, data: Data, table: spellings.Table) -> Data:
        if isinstance(data, list):
            return [self._in_rules(one, table) for one in data]
        return spellings.respelt(data, table) if isinstance(data, str) else data

    def _in_examples(self, data: Data, table: spellings.Table, key: str = "") -> Data:
        """A resource is a figure too, and so a key."""
        inner = partial(self._in_examples, table=table)
        if isinstance(data, list):
            return [inner(one, key=key) for one in data]
        if isinstance(data, dict):
            is_a_figure = self.home[0] == "resources" and key not in ("", "then")
            return {(is_a_figure and self._word(k)) or k: inner(v, key=k) for k, v in data.items()}
        if key in ("setup", "do", "check"):
            return self._in_rules(data, table)
        return data if key in ("name", "play", "by") else self._in_names(data)
