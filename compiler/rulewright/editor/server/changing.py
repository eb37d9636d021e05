"""The calls that change the pack."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rulewright.editor.edits import actions, adding, fields, playable, renaming
from rulewright.editor.items import Item
from rulewright.editor.page import views, wordings
from rulewright.editor.page.views import Json
from rulewright.editor.server.requests import Asked
from rulewright.editor.state.workspace import Workspace
from rulewright.editor.tools import importing, uploads
from rulewright.editor.tools.trying.trial import Table
from rulewright.spreadsheets.grid import Source
from rulewright.spreadsheets.importing import Choices


def _set(workspace: Workspace, asked: Asked) -> Json:
    item, path = asked.item, asked.keys("path")
    declined = fields.set_field(workspace, item, path, asked.data("value"), asked.data("was"))
    return {"entry": views.entry(workspace, item, is_typing=True), "declined": declined}


def _choose(workspace: Workspace, asked: Asked) -> Json:
    mine, theirs, keep = asked.data("value"), asked.data("theirs"), asked.get("keep", bool)
    fields.choose(workspace, asked.item, asked.keys("path"), mine, theirs, keep)
    return {}


def _approve(workspace: Workspace, asked: Asked) -> Json:
    wordings.approve(workspace, _as_seen(workspace, asked), asked.keys("path"))
    return {}


def _add(workspace: Workspace, asked: Asked) -> Json:
    item = adding.add(workspace, asked.get("section", str), asked.name, asked.get("start", int, 0))
    return {} if asked.get("stay", bool, False) else {"item": item}


def _declare(workspace: Workspace, asked: Asked) -> Json:
    keys = asked.keys("keys")
    adding.declare(workspace, keys, asked.data("value"))
    return {"item": keys} if keys[0] == "phrases" else {}  # which does nothing until it is written


def _deal(workspace: Workspace, asked: Asked) -> Json:
    adding.deal(workspace)
    return {}


def _drop(workspace: Workspace, asked: Asked) -> Json:
    actions.drop(workspace, _as_seen(workspace, asked), asked.keys("path"))
    return {}


def _move_words(workspace: Workspace, asked: Asked) -> Json:
    playable.move(workspace, _as_seen(workspace, asked), asked.keys("from"), asked.keys("to"))
    return {}


def _play_all(workspace: Workspace, asked: Asked) -> Json:
    return {"cards": playable.play_all(workspace, asked.get("nouns", list))}


def take_spreadsheet(data: bytes, workspace: Workspace, asked: Asked) -> Json:
    source = Source(data, asked.get("file", str), asked.get("encoding", str, ""))
    choices = Choices(asked.get("remove-missing", bool, False), asked.get("force", bool, False))
    before = {card.id for card in workspace.snapshot.sound_pack.cards}
    report, pack = importing.take(workspace, source, choices), workspace.snapshot.checked.pack
    new = (Item(pack.sorts[c.sort].plural, c.id) for c in pack.cards if c.id not in before)
    return report | {"item": next(new, None), "status": views.status(workspace)}


def _illustrate(workspace: Workspace, asked: Asked) -> Json:
    return {"cards": uploads.illustrate(workspace, list(asked.keys("names")))}


def _copy(workspace: Workspace, asked: Asked) -> Json:
    return {"item": actions.copy(workspace, asked.item, asked.name)}


def _rename(workspace: Workspace, asked: Asked) -> Json:
    item, followers = renaming.rename(
        workspace, _as_seen(workspace, asked), asked.name, asked.member
    )
    return {"item": item, "followers": followers}


def _remove(workspace: Workspace, asked: Asked) -> Json:
    actions.remove(workspace, _as_seen(workspace, asked), asked.member)
    return {}


def _add_row(workspace: Workspace, asked: Asked) -> Json:
    adding.add_member(workspace, asked.item, asked.under, asked.name)
    return {}


def _revert(workspace: Workspace, asked: Asked) -> Json:
    actions.revert(workspace, _as_seen(workspace, asked), asked.member)
    return {}


def _keep(workspace: Workspace, asked: Asked) -> Json:
    example = Table(workspace.snapshot.for_trials, asked.trial).example(asked.get("name", str, ""))
    actions.add_example(workspace, _as_seen(workspace, asked), example)
    return {}


def _remove_example(workspace: Workspace, asked: Asked) -> Json:
    actions.remove_example(workspace, _as_seen(workspace, asked), asked.get("number", int))
    return {}


def _travel(workspace: Workspace, asked: Asked, backwards: bool) -> Json:
    workspace.expect_revision(asked.get("revision", int))
    return {"item": workspace.travel(backwards)[:2] or None}


def _save(workspace: Workspace, asked: Asked) -> Json:
    actions.save(workspace)
    return {}


def _settle(workspace: Workspace, asked: Asked) -> Json:
    workspace.expect_revision(asked.get("revision", int))
    workspace.settle(merge=asked.get("merge", bool))
    return {}


def _as_seen(workspace: Workspace, asked: Asked) -> Item:
    """The item of a call that would sweep away a change that the page has not shown yet."""
    workspace.expect_revision(asked.get("revision", int))
    return asked.item


CHANGING: dict[str, Callable[[Workspace, Asked], Json]] = {
    "set": _set,
    "choose": _choose,
    "approve": _approve,
    "add": _add,
    "declare": _declare,
    "deal": _deal,
    "drop": _drop,
    "move-words": _move_words,
    "play-all": _play_all,
    "illustrate": _illustrate,
    "copy": _copy,
    "rename": _rename,
    "remove": _remove,
    "add-row": _add_row,
    "revert": _revert,
    "keep": _keep,
    "remove-example": _remove_example,
    "undo": partial(_travel, backwards=True),
    "redo": partial(_travel, backwards=False),
    "save": _save,
    "settle": _settle,
}
