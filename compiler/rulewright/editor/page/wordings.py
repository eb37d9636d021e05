"""A designer's own wording stays when its rule changes, and is marked until they have looked."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.editor.items import Item
from rulewright.editor.state.memos import Memo
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup
from rulewright.source.plain_yaml import Data, data_of


def watch(
    workspace: Workspace, before: Snapshot, item: Item, path: Keys, rules: list[Keys]
) -> None:
    """Notes the rules that a wording was written for, unless that is noted already."""
    place = (*item, *path)
    wording, memo = _value(before, place), workspace.memos.about("wording").get(place, {})
    if wording and not _is_outdated(before, place, memo):
        places = [place, *((*item, *rule) for rule in rules)]
        workspace.memos.put("wording", place, {keys: _value(before, keys) for keys in places})


def approve(workspace: Workspace, item: Item, path: Keys) -> None:
    workspace.memos.put("wording", (*item, *path), {})


def follow(workspace: Workspace, item: Item, renamed: Item) -> None:
    for place, memo in workspace.memos.about("wording").items():
        if place[:2] == item:
            moved = {(*renamed, *keys[2:]): data for keys, data in memo.items()}
            workspace.memos.put("wording", (*renamed, *place[2:]), moved)


def outdated(workspace: Workspace) -> Iterator[tuple[Item, Keys]]:
    for place, memo in workspace.memos.about("wording").items():
        if _is_outdated(workspace.snapshot, place, memo):
            yield Item.holding(place)


def forget_the_settled(workspace: Workspace) -> None:
    """Those of a removed entry stay, in case it is put back."""
    snapshot, removed = workspace.snapshot, workspace.memos.about("removed")
    workspace.memos.keep_only(
        "wording", lambda place, memo: place[:2] in removed or _is_outdated(snapshot, place, memo)
    )


def _is_outdated(snapshot: Snapshot, place: Keys, memo: Memo) -> bool:
    is_as_written = {keys: _value(snapshot, keys) == data for keys, data in memo.items()}
    return is_as_written.get(place, False) and not all(is_as_written.values())


def _value(snapshot: Snapshot, keys: Keys) -> Data:
    return data_of(lookup(snapshot.document.root, *keys))
