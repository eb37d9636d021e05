"""What a user can do to the whole of a card, a phrase, a value or a table."""

from __future__ import annotations

import os
from pathlib import Path

from rulewright.compose.files.pack_paths import real_path
from rulewright.editor.edits.edit_targets import InVariant, placer
from rulewright.editor.edits.free_names import free_id, free_name
from rulewright.editor.items import Item
from rulewright.editor.page import forms, wordings
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold
from rulewright.model.pack import Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import Scalar, lookup, pairs_of
from rulewright.source.plain_yaml import Data, data_of

STARTING_RULES: dict[str, Data] = {"phrases": "do nothing", "terms": 1, "values": 1}
_NOT_COPIED = ("name", "art", "examples", "basis", "note", "basis of")  # no rulebook has the copy


def add(workspace: Workspace, section: str, name: str) -> Item:
    kind = forms.kind_in(workspace.snapshot, section)
    if kind:
        item, data = Item(section, free_id(workspace, name)), _new_card(workspace, kind, name)
    elif section in STARTING_RULES:
        item, data = free_name(workspace, section, name), STARTING_RULES[section]
    else:
        raise Refusal(f'Nothing can be added to "{section}" here.')
    place = placer(workspace)
    place.add(item, data)
    workspace.change(place.texts, item)
    return item


def copy(workspace: Workspace, original: Item, name: str) -> Item:
    entry, place = forms.whole_entry(workspace, original), placer(workspace)
    own = {key.text: data_of(node) for key, node in pairs_of(entry) if key.text not in _NOT_COPIED}
    if isinstance(art := lookup(entry, "art"), Scalar):
        own |= {"art": art.text} if place.owns(original) else _inherited_art(workspace, art)
    if lookup(entry, "basis") and not workspace.snapshot.is_variant:
        own["basis"] = "house"
    if original.is_card:
        item, own = Item(original.section, free_id(workspace, name)), {"name": name, **own}
    else:
        item = free_name(workspace, original.section, name)
    place.add(item, own, beside=original)
    workspace.change(place.texts, item)
    return item


def remove(workspace: Workspace, item: Item, row: str = "") -> None:
    entry, place = forms.whole_entry(workspace, item), placer(workspace)
    if row and lookup(entry, "rows", row) is None:
        raise Refusal(f'"{item.id}" has no row "{row}".')
    said = place.remove(item, row)
    workspace.change(place.texts, item)
    workspace.memos.put("removed", _keys(item, row), said)


def add_row(workspace: Workspace, item: Item, name: str) -> None:
    rows, place = pairs_of(lookup(forms.entry_of(workspace, item), "rows")), placer(workspace)
    if item.section != "tables":
        raise Refusal("Only a table has rows.")
    if any(fold(key.text) == fold(name) for key, _ in rows):
        raise Refusal(f'There is a row "{name}" already.')
    place.add_row(item, name)
    workspace.change(place.texts, item)


def revert(workspace: Workspace, item: Item, row: str = "") -> None:
    """Puts back what is removed, as it last was. Anything else goes back to its original."""
    place, keys = placer(workspace), _keys(item, row)
    if not isinstance(place, InVariant):
        raise Refusal("Only a variant has an original to go back to.")
    if lookup(workspace.snapshot.document.root, *keys) is None:
        place.put_back(item, row, workspace.memos.about("removed").get(keys, {}))
    elif not row:
        place.revert(item)
    workspace.change(place.texts, item)


def add_example(workspace: Workspace, item: Item, example: Data) -> None:
    _set_examples(workspace, item, [*_examples(workspace, item), example])


def remove_example(workspace: Workspace, item: Item, number: int) -> None:
    examples = _examples(workspace, item)
    if not 0 <= number < len(examples):
        raise Refusal("That example is no longer there.")
    _set_examples(workspace, item, examples[:number] + examples[number + 1 :])


def save(workspace: Workspace) -> None:
    workspace.save()
    if document := workspace.snapshot.compilation.document:
        workspace.memos.keep_only("removed", lambda keys, _: lookup(document.root, *keys) is None)
        wordings.forget_the_settled(workspace)


def _keys(item: Item, row: str) -> Keys:
    return (*item, "rows", row) if row else item.keys


def _examples(workspace: Workspace, item: Item) -> list[Data]:
    kept = data_of(lookup(forms.whole_entry(workspace, item), "examples"))
    return kept if isinstance(kept, list) else []


def _set_examples(workspace: Workspace, item: Item, examples: list[Data]) -> None:
    place = placer(workspace)
    place.set(item, ("examples",), examples or None)
    workspace.change(place.texts, item)


def _inherited_art(workspace: Workspace, art: Scalar) -> dict[str, Data]:
    """A picture's path is from the file that names it, which reaches only its own folder."""
    folder = workspace.opening.main.parent
    picture = real_path(Path(art.span.file).parent / art.text.replace("\\", os.sep))
    return {"art": picture.relative_to(folder).as_posix()} if picture.is_relative_to(folder) else {}


def _new_card(workspace: Workspace, kind: Sort, name: str) -> Data:
    """With the first of each choice, such as its pile, so that it comes into play."""
    card: dict[str, Data] = {"name": name}
    if kind.per_player:
        card["each player"] = 1
    for field in kind.fields.values():
        if field.choices and forms.default_of(workspace.snapshot, kind, field.name) is None:
            card[field.name] = field.choices[0]
    return card
