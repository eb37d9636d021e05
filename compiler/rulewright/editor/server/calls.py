"""What each call of the page does, by its name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from werkzeug.exceptions import BadRequest

from rulewright.backends.print.sizes import PAPERS
from rulewright.editor.edits import actions
from rulewright.editor.edits.edit_targets import Item
from rulewright.editor.page import views
from rulewright.editor.page.completions import Assistant
from rulewright.editor.page.views import Json
from rulewright.editor.server.requests import Asked
from rulewright.editor.state.workspace import Snapshot, Workspace
from rulewright.editor.tools import printing
from rulewright.editor.tools.playtesting import Request
from rulewright.editor.tools.trying import Table, Trial
from rulewright.insight.changes import differences
from rulewright.playtest.plan import Plan
from rulewright.source.nodes import lookup, pairs_of


def _set(workspace: Workspace, asked: Asked) -> Json:
    item, path = asked.item, asked.keys("path")
    actions.set_field(workspace, item, path, asked.data("value"), asked.data("was"))
    return {"entry": views.entry(workspace, item)}


def _add(workspace: Workspace, asked: Asked) -> Json:
    return {"item": actions.add(workspace, asked.get("section", str), asked.name)}


def _copy(workspace: Workspace, asked: Asked) -> Json:
    return {"item": actions.copy(workspace, asked.item, asked.name)}


def _rename(workspace: Workspace, asked: Asked) -> Json:
    return {"item": actions.rename(workspace, _as_seen(workspace, asked), asked.name)}


def _remove(workspace: Workspace, asked: Asked) -> Json:
    actions.remove(workspace, _as_seen(workspace, asked), asked.get("row", str, ""))
    return {}


def _add_row(workspace: Workspace, asked: Asked) -> Json:
    actions.add_row(workspace, asked.item, asked.name)
    return {}


def _revert(workspace: Workspace, asked: Asked) -> Json:
    actions.revert(workspace, _as_seen(workspace, asked))
    return {}


def _keep(workspace: Workspace, asked: Asked) -> Json:
    example = Table(workspace.snapshot, _trial(asked)).example(asked.get("name", str, ""))
    actions.add_example(workspace, _as_seen(workspace, asked), example)
    return {}


def _travel(workspace: Workspace, asked: Asked, backwards: bool) -> Json:
    workspace.expect_revision(asked.get("revision", int))
    return {"item": workspace.travel(backwards)[:2] or None}


def _save(workspace: Workspace, asked: Asked) -> Json:
    workspace.save()
    return {}


def _settle(workspace: Workspace, asked: Asked) -> Json:
    workspace.expect_revision(asked.get("revision", int))
    workspace.settle(merge=asked.get("merge", bool))
    return {}


def _as_seen(workspace: Workspace, asked: Asked) -> Item:
    """The item of a call that would sweep away a change that the page has not shown yet."""
    workspace.expect_revision(asked.get("revision", int))
    return asked.item


def _assist(snapshot: Snapshot, asked: Asked) -> Json:
    item, text, checked = asked.item, asked.get("text", str), snapshot.checked
    definitions = {"phrases": checked.symbols.phrases, "terms": checked.symbols.terms}
    definition = definitions.get(item.section, {}).get(item.id)
    names = [slot.name for slot in definition.slots] if definition else []
    names += [key.text for key, _ in pairs_of(lookup(snapshot.document.root, *item, "values"))]
    assistant = Assistant(text, checked.vocabulary, names)
    caret = min(asked.get("caret", int, -1), len(text))
    is_formula = item.section == "terms"
    completions = assistant.completions(caret, is_formula) if caret >= 0 else []
    return {"marks": list(assistant.marks()), "completions": completions}


def _trial(asked: Asked) -> Trial:
    answers = asked.get("answers", list, [])
    if not all(type(answer) in (int, str) for answer in answers):
        raise BadRequest("An answer is a number or an id.")
    return Trial(
        asked.item.id,
        asked.get("part", str, ""),
        asked.get("players", int, 0),
        asked.get("by", str, ""),
        asked.get("seed", int, 1),
        asked.get("given", dict, {}),
        answers,
        asked.get("played", bool, False),
        asked.get("finished", bool, False),
    )


def print_job(workspace: Workspace, asked: Asked) -> Callable[[], bytes]:
    """The slow part is handed back, to be done while editing goes on."""
    pack = workspace.snapshot.sound_pack
    what = printing.KINDS[asked.one_of("what", printing.KINDS)]
    which = asked.one_of("which", ("all", "changed", "one"))
    only = frozenset([asked.item.id]) if which == "one" else None
    if which == "changed":
        only = differences(workspace.earlier_pack(), pack).reworded
    paper, backs = asked.one_of("paper", PAPERS), asked.get("backs", bool, False)
    return partial(printing.pdf, pack, what, only, paper, backs)


def playtest_request(workspace: Workspace, asked: Asked) -> Request:
    pack = workspace.snapshot.sound_pack
    against = workspace.earlier_pack() if asked.get("compare", bool, False) else None
    bots = (asked.one_of("bots", ("learner", "random")),)
    plan = Plan(games=asked.get("games", int), players=asked.get("players", int), bots=bots)
    return Request(pack, against, plan)


# These change the workspace or need it to keep still, so they run one at a time.
IN_TURN: dict[str, Callable[[Workspace, Asked], Json]] = {
    "status": lambda workspace, asked: {},
    "overview": lambda workspace, asked: {"overview": views.overview(workspace)},
    "entry": lambda workspace, asked: {"entry": views.entry(workspace, asked.item)},
    "changes": lambda workspace, asked: {"changes": views.changes(workspace)},
    "conflict": lambda workspace, asked: views.conflict(workspace),
    "set": _set,
    "add": _add,
    "copy": _copy,
    "rename": _rename,
    "remove": _remove,
    "add-row": _add_row,
    "revert": _revert,
    "keep": _keep,
    "undo": partial(_travel, backwards=True),
    "redo": partial(_travel, backwards=False),
    "save": _save,
    "settle": _settle,
}

READING: dict[str, Callable[[Snapshot, Asked], Any]] = {
    "assist": _assist,
    "phrasebook": lambda snapshot, asked: views.phrasebook(snapshot),
    "try": lambda snapshot, asked: Table(snapshot, _trial(asked)).view(),
}
