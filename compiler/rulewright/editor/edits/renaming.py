"""Renaming, with all that uses the name.

The model tells which rules use it, and tells afterwards whether they still mean what they did.
"""

from __future__ import annotations

import re
from dataclasses import replace
from functools import cached_property

from rulewright.compose import sections
from rulewright.editor.edits import meanings, nouns
from rulewright.editor.edits.edit_targets import Placer, placer
from rulewright.editor.edits.following import Following
from rulewright.editor.edits.free_names import free_id, free_name
from rulewright.editor.edits.in_variant import MAY_GO_STALE
from rulewright.editor.forms import entries
from rulewright.editor.items import Item
from rulewright.editor.page import wordings
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Texts, Workspace
from rulewright.english import slug
from rulewright.model.routines import Formula, Routine
from rulewright.model.walk import walk
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup
from rulewright.source.plain_yaml import Data, as_read, data_of


def rename(
    workspace: Workspace, item: Item, name: str, member: Keys = ()
) -> tuple[Item, list[str]]:
    """Gives the item, and the names of the others that have followed it."""
    if lookup(entries.whole_entry(workspace, item), *member) is None:
        raise Refusal(f'"{member[-1]}" is no longer there.')
    start = workspace.snapshot
    is_inherited = start.is_variant and lookup(workspace.inherited().root, *item, *member)
    if is_inherited and not item.is_card:
        raise Refusal("A variant cannot rename this, since the pack's rules use its name.")
    if item.section in nouns.SECTIONS:
        texts, followers = nouns.rename(workspace, item, member, name)
        renamed = item if member else Item(item.section, name)
        workspace.change(texts, renamed)
        return renamed, _others(workspace.snapshot, followers, renamed)
    if member or not (item.is_card or item.section in sections.MAIN_KEY):
        raise Refusal("This cannot be renamed.")
    renamed = item if item.is_card else free_name(workspace, item.section, name, own=item.id)
    place, changed = _Renaming(workspace, start, item, name).followed()
    # A card's id follows too, unless it is inherited or something else mentions it.
    sources = start.compilation.sources | dict(place.texts)
    if item.is_card and place.owns(item) and slug(name) != item.id and _uses(sources, item.id) == 1:
        renamed = Item(item.section, free_id(workspace, name))
        place.rename(item, renamed.id)
    workspace.change(place.texts, renamed)
    wordings.follow(workspace, item, renamed)
    return renamed, _others(start, list(changed), item)


def _others(snapshot: Snapshot, changed: list[Keys], item: Item) -> list[str]:
    others = (other for keys in changed if (other := Item.holding(keys)[0]) != item)
    return list(dict.fromkeys(other.name_in(snapshot.document.root) for other in others))


def as_typed(workspace: Workspace, card: Item, name: Data) -> Texts:
    """Each keystroke starts again from the name before the typing, so no half of one sticks."""
    start = workspace.before_edits_to((*card, "name"))
    if not _is_mentioned(workspace, start, card):
        place = placer(workspace)
        place.set(card, ("name",), name)
        return place.texts
    renaming = _Renaming(workspace, start, card, name)
    try:
        place = renaming.followed()[0]
    except Refusal:
        place = renaming.placed({})  # the mistakes show until the name can be followed again
    now = workspace.snapshot.compilation.sources
    earlier = {file: text for file, text in start.compilation.sources.items() if now[file] != text}
    return earlier | dict(place.texts)


def _is_mentioned(workspace: Workspace, start: Snapshot, card: Item) -> bool:
    if card not in start.mentioned:
        start.mentioned[card] = _Renaming(workspace, start, card, "Some Other Name").is_mentioned
    return start.mentioned[card]


class _Renaming:
    def __init__(self, workspace: Workspace, start: Snapshot, item: Item, name: Data) -> None:
        self._workspace, self._start, self._item, self._name = workspace, start, item, name
        self._root = root = start.document.root
        self._old = item.name_in(root) if item.is_card else item.id
        self._new = str(as_read(name) or item.id.replace("-", " ").title())
        self._following = Following(root, item, self._old, self._new, lambda k: k in self._users)

    @property
    def is_mentioned(self) -> bool:
        """Most cards are named in no line but those of their own heading, which is quick to see."""
        name = self._old.lower()
        heading = re.compile(rf"^ *(name: )?{re.escape(name)}:?$", re.MULTILINE)
        texts = (text.lower() for text in self._start.compilation.sources.values())
        is_there = any(name[:-1] in heading.sub("", text) for text in texts if name[:-1] in text)
        return is_there and bool(self._following.changes(self._new))

    def followed(self) -> tuple[Placer, dict[Keys, Data]]:
        """Where rules cannot say a card's new name, or it would mean another, they say its id."""
        troubles = []
        for in_rules in (self._new, *[self._item.id] * self._item.is_card):
            changes = self._following.changes(in_rules)
            place = self.placed(changes)
            troubles.append(self._trouble(self._workspace.supposing(place.texts)))
            if not troubles[-1]:
                return place, changes
        raise Refusal(f"The rules cannot follow that name: {troubles[0]}.")

    def placed(self, changes: dict[Keys, Data]) -> Placer:
        place = placer(self._workspace, self._start)
        for keys, data in changes.items():
            item, field = Item.holding(keys)
            place.set(item, field, data)
            # It plays as it did, so all that describes it still holds.
            for key in MAY_GO_STALE if item.id and field[0] not in MAY_GO_STALE else ():
                if not any(changed[:3] == (*item, key) for changed in changes):
                    place.restate(item, (key,), data_of(lookup(self._root, *item, key)), [field])
        if self._item.is_card:
            place.set(self._item, ("name",), self._name)
        else:
            place.rename(self._item, self._new)
        return place

    @cached_property
    def _users(self) -> set[Keys]:
        """The fields whose rules refer to it, and those that would be mistakes without it."""
        return set(meanings.errors(self._workspace.supposing(self.placed({}).texts))) | {
            self._start.keys_at(rule.span)
            for rule in walk(replace(self._start.checked.pack, look=None))
            if isinstance(rule, Routine | Formula)
            and self._item.id in map(meanings.referent, walk(rule))
        }

    def _trouble(self, after: Snapshot) -> str:
        """Mistakes pass only where the page can mend them, and other parameters are the cause."""
        before, errors = meanings.errors(self._start), meanings.errors(after)
        renamed = self._item if self._item.is_card else Item(self._item.section, self._new)
        has_other_parameters = re.findall("{.*?}", self._old) != re.findall("{.*?}", self._new)
        for keys, message in errors.items():
            item = Item.holding(keys)[0] if keys else renamed
            is_mendable = has_other_parameters and entries.can_open(after, item)
            was_there = keys in before or (item == renamed and (*self._item, *keys[2:]) in before)
            if not is_mendable and not was_there:
                return f"in {item.name_in(self._root)}, {message}"
        if before or errors or has_other_parameters:
            return ""
        is_alike = meanings.are_alike(self._start, after, {self._item.id: renamed.id})
        return "" if is_alike else "a rule would come to mean something else"


def _uses(sources: Texts, id: str) -> int:
    word = re.compile(rf"(?<![\w-]){re.escape(id)}(?![\w-])")
    return sum(len(word.findall(text)) for text in sources.values())
