"""What each call of the page does, by its name."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.backends.print.sizes import PAPERS
from rulewright.editor.page import changes, readings, views
from rulewright.editor.page.completions import Assistant
from rulewright.editor.page.views import Json
from rulewright.editor.server.changing import CHANGING
from rulewright.editor.server.requests import Asked
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.editor.tools import icons, playtesting, printing, testing
from rulewright.editor.tools.playing import Seating
from rulewright.editor.tools.trying import arranging, story
from rulewright.editor.tools.trying.trial import Table
from rulewright.insight.typed_rules import nouns_to_declare, typed_rules
from rulewright.playtest.plan import Plan
from rulewright.source.nodes import lookup, pairs_of


def _typed(snapshot: Snapshot, asked: Asked) -> Json:
    assert snapshot.sound_pack
    nouns = nouns_to_declare(snapshot.compilation)
    return {
        "nouns": [{"name": noun.name, "cards": len(noun.cards)} for noun in nouns],
        "ready": sum(not rule.reason for rule in typed_rules(snapshot.compilation)),
    }


def _assist(snapshot: Snapshot, asked: Asked) -> Json:
    item, text, checked = asked.item, asked.get("text", str), snapshot.checked
    definitions = {"phrases": checked.symbols.phrases, "terms": checked.symbols.terms}
    definition = definitions.get(item.section, {}).get(item.id)
    names = [slot.name for slot in definition.slots] if definition else []
    names += [key.text for key, _ in pairs_of(lookup(snapshot.document.root, *item, "values"))]
    assistant = Assistant(text, checked.vocabulary, names)
    caret = min(asked.get("caret", int, -1), len(text))
    is_formula = asked.get("formula", bool, item.section == "terms")
    completions = assistant.completions(caret, is_formula) if caret >= 0 else []
    return {"marks": list(assistant.marks()), "completions": completions}


def arranging_job(workspace: Workspace, asked: Asked) -> Callable[[], Json]:
    """The slow part is handed back, to be done while editing goes on."""
    snapshot, earlier, trial = workspace.snapshot, workspace.earlier, asked.trial

    def job() -> Json:
        is_changed = asked.item in snapshot.document.changed
        cards = earlier.pack.cards if is_changed and earlier.pack else ()
        found = arranging.arrange(
            snapshot.for_trials, trial, [c for c in cards if c.id == trial.card]
        )
        return {"players": found.players, "given": found.given, "setup": found.setup}

    return job


def _readings(workspace: Workspace, asked: Asked) -> Json:
    way = asked.item.way_to(asked.keys("path"))
    return {"readings": readings.explained(workspace, way, asked.get("start", int))}


def _printable(workspace: Workspace, asked: Asked) -> Json:
    is_comparable = workspace.snapshot.compilation.pack and workspace.earlier.pack
    return {"changed": len(changes.cards_to_print(workspace)) if is_comparable else 0}


def print_job(workspace: Workspace, asked: Asked) -> tuple[Callable[[], bytes], str]:
    """The slow part, and the type of the file that it makes."""
    pack = workspace.snapshot.sound_pack
    what = printing.KINDS[asked.one_of("what", printing.KINDS)]
    which = asked.one_of("which", ("all", "changed", "one"))
    only = frozenset([asked.item.id]) if which == "one" else None
    if which == "changed":
        only = changes.cards_to_print(workspace)
    paper, backs = asked.one_of("paper", PAPERS), asked.get("backs", bool, False)
    format = asked.one_of("format", printing.MEDIA_TYPES, "pdf")
    job = partial(printing.printed, pack, what, only, paper, backs, format)
    return job, printing.MEDIA_TYPES[format]


def playtest_choices(workspace: Workspace, asked: Asked) -> Json:
    return playtesting.choices(workspace.snapshot.compilation.pack)


def playtest_request(workspace: Workspace, asked: Asked) -> playtesting.Request:
    pack, top = workspace.snapshot.sound_pack, workspace.snapshot.document.origin
    assert top
    compare = asked.get("compare", bool, False)
    against = playtesting.as_original(workspace.earlier.sound_pack, top) if compare else None
    force, vary, numbers = (asked.get(key, str, "") for key in ("force", "vary", "numbers"))
    modules = None if asked.data("modules") is None else list(map(str, asked.get("modules", list)))
    plan = Plan(
        games=asked.get("games", int),
        players=asked.get("players", int) or None,
        modules=modules,
        bots=asked.get("bots", str).split(","),
        force=[force] if force else [],
    )
    keys = "games", "players", "bots", "compare", "force", "modules", "vary", "numbers"
    controls = {key: asked.data(key) for key in keys}
    ranges = [f"{vary}={numbers}"] if vary else []
    return playtesting.Request(pack, top, against, plan, ranges, controls)


def seats(workspace: Workspace, asked: Asked) -> Json:
    pack = workspace.snapshot.sound_pack
    modules = [{"id": m.id, "name": m.name, "usual": m.default} for m in pack.modules.values()]
    return {"counts": pack.players, "modules": modules}


def play_request(workspace: Workspace, asked: Asked) -> Seating:
    people, modules = ([str(one) for one in asked.get(key, list)] for key in ("people", "modules"))
    snapshot = workspace.snapshot
    return Seating(snapshot.sound_pack, snapshot.document, people, asked.get("seats", int), modules)


# These change the workspace or need it to keep still, so they run one at a time.
IN_TURN: dict[str, Callable[[Workspace, Asked], Json]] = {
    "status": lambda workspace, asked: {},
    "overview": lambda workspace, asked: {"overview": views.overview(workspace)},
    "entry": lambda workspace, asked: {"entry": views.entry(workspace, asked.item)},
    "changes": lambda workspace, asked: changes.changes(workspace),
    "readings": _readings,
    "printable": _printable,
    "conflict": lambda workspace, asked: views.conflict(workspace),
    **CHANGING,
}

READING: dict[str, Callable[[Snapshot, Asked], Any]] = {
    "assist": _assist,
    "phrasebook": lambda snapshot, asked: views.phrasebook(snapshot),
    "typed": _typed,
    "icons": lambda snapshot, asked: icons.matching(asked.get("text", str)),
    "try": lambda snapshot, asked: story.view(Table(snapshot.for_trials, asked.trial)),
    "examples": lambda snapshot, asked: testing.examples(snapshot, asked.item),
    "failures": lambda snapshot, asked: testing.failures(snapshot),
}
