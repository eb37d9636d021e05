"""What a user can do to the whole of a card, a phrase, a value or a table."""

from __future__ import annotations

import os
from pathlib import Path

from rulewright.compose import sections
from rulewright.compose.files.pack_paths import real_path
from rulewright.editor.edits.edit_targets import Placer, placer
from rulewright.editor.edits.free_names import free_id, free_name
from rulewright.editor.edits.in_variant import InVariant
from rulewright.editor.forms import captions, entries
from rulewright.editor.items import LOOK, Item
from rulewright.editor.page import wordings
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold
from rulewright.source.edits import Keys
from rulewright.source.nodes import Scalar, items_of, lookup, pairs_of, text_of
from rulewright.source.plain_yaml import Data, data_of

_NOT_COPIED = ("name", "art", "examples", "basis", "note", "basis of")  # no rulebook has the copy


def copy(workspace: Workspace, original: Item, name: str) -> Item:
    entry, place = entries.whole_entry(workspace, original), placer(workspace)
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


def remove(workspace: Workspace, item: Item, member: Keys = ()) -> None:
    """With a `member`, only that row, field or the like."""
    (entries.entry_of if member else entries.whole_entry)(workspace, item)
    way, place = item.way_to(member) if member else item.keys, placer(workspace)
    if member and lookup(workspace.snapshot.document.root, *way) is None:
        raise Refusal(f'"{member[-1]}" is no longer there.')
    if member[:1] == ("fields",):
        _remove_values(workspace, place, item, member[1])
    elif item.section == "kinds" and not member:
        _remove_kind(workspace, place, item)
    said = place.remove(*Item.holding(way))
    workspace.change(place.texts, item)
    workspace.memos.put("removed", way, said)


def _remove_values(workspace: Workspace, place: Placer, item: Item, field: str) -> None:
    """Without their field, they would be mistakes that no form shows."""
    root, sort = workspace.snapshot.document.root, entries.sort_of(workspace.snapshot, item)
    if item.section == "kinds" and sort:
        cards = (id.text for id, card in pairs_of(lookup(root, sort.plural)) if lookup(card, field))
        place.set_each(field, {Item(sort.plural, id): None for id in cards})
        for key, spot in pairs_of(lookup(root, *LOOK.keys, "kinds", item.id)):
            shown = [text_of(one) for one in items_of(spot)]
            if (
                field in shown
                and captions.key(key.text, captions.section("kinds").look).get("choices")
                == "fields"
            ):
                others: list[Data] = [name for name in shown if name != field]
                place.set(LOOK, ("kinds", item.id, key.text), others or None)
    members = sections.MEMBERS.get(item.section, "")
    for name, member in pairs_of(lookup(root, *item, members)):
        if lookup(member, field):
            place.set(item, (members, name.text, field), None)


def _remove_kind(workspace: Workspace, place: Placer, item: Item) -> None:
    """Its cards go with it, and no place holds it any more."""
    root, sort = workspace.snapshot.document.root, entries.sort_of(workspace.snapshot, item)
    if sort is None:
        return
    names = (fold(sort.name), fold(sort.plural))
    place.remove_cards(sort.plural)
    for name, _ in pairs_of(lookup(root, *LOOK.keys, "kinds")):
        if fold(name.text) in names:
            place.set(LOOK, ("kinds", name.text), None)
    for name, holder in pairs_of(lookup(root, "places")):
        holds = data_of(lookup(holder, "holds"))
        if (
            isinstance(holds, list)
            and (kept := [h for h in holds if fold(str(h)) not in names]) != holds
        ):
            place.set(Item("places", name.text), ("holds",), kept or None)


def revert(workspace: Workspace, item: Item, member: Keys = ()) -> None:
    """Puts back what is removed, as it last was. Anything else goes back to its original."""
    place, keys = placer(workspace), (*item.keys, *member)
    if not isinstance(place, InVariant):
        raise Refusal("Only a variant has an original to go back to.")
    if lookup(workspace.snapshot.document.root, *keys) is None:
        place.put_back(item, member, workspace.memos.about("removed").get(keys, {}))
    elif not member:
        place.revert(item)
    workspace.change(place.texts, item)


def drop(workspace: Workspace, item: Item, keys: Keys) -> None:
    """A key that means nothing, and so has no control."""
    entries.entry_of(workspace, item)
    place = placer(workspace)
    place.set(item, keys, None)
    workspace.change(place.texts, item)


def add_example(workspace: Workspace, item: Item, example: Data) -> None:
    """The figures that its trial was supplied with are declared, so that it runs anywhere."""
    place = placer(workspace)
    for name, (_, formula) in workspace.snapshot.supplied_figures.items():
        if name in _keys_in(example):
            place.add(Item("figures", name), formula)
    place.set(item, ("examples",), [*_examples(workspace, item), example])
    workspace.change(place.texts, item)


def _keys_in(data: Data) -> set[str]:
    inner = data.values() if isinstance(data, dict) else data if isinstance(data, list) else ()
    return set(data if isinstance(data, dict) else ()).union(*map(_keys_in, inner))


def remove_example(workspace: Workspace, item: Item, number: int) -> None:
    examples = _examples(workspace, item)
    if not 0 <= number < len(examples):
        raise Refusal("That example is no longer there.")
    place = placer(workspace)
    place.set(item, ("examples",), examples[:number] + examples[number + 1 :] or None)
    workspace.change(place.texts, item)


def save(workspace: Workspace) -> None:
    workspace.save()
    if document := workspace.snapshot.compilation.document:
        workspace.memos.keep_only("removed", lambda keys, _: lookup(document.root, *keys) is None)
        wordings.forget_the_settled(workspace)


def _examples(workspace: Workspace, item: Item) -> list[Data]:
    kept = data_of(lookup(entries.whole_entry(workspace, item), "examples"))
    return kept if isinstance(kept, list) else []


def _inherited_art(workspace: Workspace, art: Scalar) -> dict[str, Data]:
    """A picture's path is from the file that names it, which reaches only its own folder."""
    folder = workspace.opening.main.parent
    picture = real_path(Path(art.span.file).parent / art.text.replace("\\", os.sep))
    return {"art": picture.relative_to(folder).as_posix()} if picture.is_relative_to(folder) else {}
