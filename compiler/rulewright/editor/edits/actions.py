"""What a user can do to a card, a phrase, a value or a table."""

from __future__ import annotations

import re
from itertools import count

from rulewright.compose import sections
from rulewright.editor.edits.edit_targets import Item, placer
from rulewright.editor.page import forms
from rulewright.editor.refusals import Conflict, Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold, slug
from rulewright.model.pack import Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup, pairs_of
from rulewright.source.plain_yaml import Data, as_read, data_of

STARTING_RULES: dict[str, Data] = {"phrases": "do nothing", "terms": 1, "values": 1}
_LONGEST_STEM = 60


def set_field(workspace: Workspace, item: Item, keys: Keys, data: Data, was: Data) -> None:
    """`was` is the value that the page began from, so that no unseen change is overwritten."""
    values = {
        tuple(control["path"]): control["value"] for control in forms.controls(workspace, item)
    }
    if keys not in values:
        raise Refusal(f'"{item.id}" no longer has this field.')
    data = None if as_read(data) in ("", [], {}) else data
    if values[keys] == as_read(data):
        return
    if values[keys] != was:
        raise Conflict("This has been changed in another tab or on the disk.", theirs=values[keys])
    workspace.change(placer(workspace).set(item, keys, data), (*item, *keys), is_typing=True)


def add(workspace: Workspace, section: str, name: str) -> Item:
    kind = forms.kind_in(workspace.snapshot, section)
    if kind:
        item, data = Item(section, _free_id(workspace, name)), _new_card(workspace, kind, name)
    elif section in STARTING_RULES:
        item, data = _free_name(workspace, section, name), STARTING_RULES[section]
    else:
        raise Refusal(f'Nothing can be added to "{section}" here.')
    workspace.change(placer(workspace).add(item, data), item)
    return item


def copy(workspace: Workspace, original: Item, name: str) -> Item:
    data = data_of(forms.entry_of(workspace, original))
    assert isinstance(data, dict)
    place = placer(workspace)
    # A picture's path is from the file that names it, and no rulebook has the copy.
    left_out = ("examples", "basis", "note", "basis of", *["art"] * (not place.owns(original)))
    own = {key: value for key, value in data.items() if key not in (*left_out, "name")}
    if "basis" in data and not workspace.snapshot.is_variant:
        own["basis"] = "house"
    if original.is_card:
        item, own = Item(original.section, _free_id(workspace, name)), {"name": name, **own}
    else:
        item = _free_name(workspace, original.section, name)
    workspace.change(place.add(item, own, beside=original), item)
    return item


def rename(workspace: Workspace, item: Item, name: str) -> Item:
    """A card's id follows its name, unless it is inherited or something else mentions it."""
    forms.entry_of(workspace, item)
    place, renamed = placer(workspace), item
    if item.is_card:
        text = place.set(item, ("name",), name)
        if place.owns(item) and slug(name) != item.id and _mentions(workspace, item.id) == 1:
            renamed = Item(item.section, _free_id(workspace, name))
            text = place.rename(item, renamed.id, text)
    elif place.owns(item):
        renamed = _free_name(workspace, item.section, name)
        text = place.rename(item, renamed.id)
    else:
        raise Refusal("A variant cannot rename this, since the pack's rules use its name.")
    workspace.change(text, renamed)
    return renamed


def remove(workspace: Workspace, item: Item, row: str = "") -> None:
    entry = forms.entry_of(workspace, item)
    if row and lookup(entry, "rows", row) is None:
        raise Refusal(f'"{item.id}" has no row "{row}".')
    workspace.change(placer(workspace).remove(item, row), item)


def add_row(workspace: Workspace, item: Item, name: str) -> None:
    rows = pairs_of(lookup(forms.entry_of(workspace, item), "rows"))
    if item.section != "tables":
        raise Refusal("Only a table has rows.")
    if any(fold(key.text) == fold(name) for key, _ in rows):
        raise Refusal(f'There is a row "{name}" already.')
    workspace.change(placer(workspace).add_row(item, name), item)


def revert(workspace: Workspace, item: Item) -> None:
    workspace.change(placer(workspace).revert(item), item)


def add_example(workspace: Workspace, item: Item, example: Data) -> None:
    kept = data_of(lookup(forms.entry_of(workspace, item), "examples"))
    examples = [*(kept if isinstance(kept, list) else ()), example]
    workspace.change(placer(workspace).set(item, ("examples",), examples), item)


def _new_card(workspace: Workspace, kind: Sort, name: str) -> Data:
    """With the first of each choice, such as its pile, so that it comes into play."""
    card: dict[str, Data] = {"name": name}
    if kind.per_player:
        card["each player"] = 1
    for field in kind.fields.values():
        if field.choices and forms.default_of(workspace.snapshot, kind, field.name) is None:
            card[field.name] = field.choices[0]
    return card


def _free_id(workspace: Workspace, name: str) -> str:
    roots = [workspace.snapshot.document.root]
    if workspace.snapshot.is_variant:
        roots.append(workspace.inherited().root)
    taken = {
        key.text
        for root in roots
        for section in sections.card_sections(root)
        for key, _ in pairs_of(lookup(root, section))
    }
    stem = slug(name)[:_LONGEST_STEM].strip("-") or "card"
    ids = (stem + f"-{number}" * (number > 1) for number in count(1))
    return next(id for id in ids if id not in taken)


def _free_name(workspace: Workspace, section: str, name: str) -> Item:
    names = pairs_of(lookup(workspace.snapshot.document.root, section))
    if any(fold(key.text) == fold(name) for key, _ in names):
        raise Refusal(f'"{name}" is there already. Choose another name.')
    return Item(section, name)


def _mentions(workspace: Workspace, id: str) -> int:
    word = re.compile(rf"(?<![\w-]){re.escape(id)}(?![\w-])")
    return sum(len(word.findall(text)) for text in workspace.snapshot.compilation.sources.values())
