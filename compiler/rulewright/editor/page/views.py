"""What the page shows, as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, replace
from typing import Any

from rulewright.compose import sections
from rulewright.compose.files.pack_paths import label_of
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.forms import captions, entries, remarks
from rulewright.editor.forms.choices import sorts_of
from rulewright.editor.forms.controls import Control
from rulewright.editor.items import ABOUT, GAME, ROOT, Item
from rulewright.editor.page import changes, previews, steps, understanding
from rulewright.editor.page.problems import Problem, problems_of
from rulewright.editor.state import merging
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.insight.gaps import gaps
from rulewright.insight.pack_words import words
from rulewright.insight.patterns import patterns
from rulewright.limits import MAX_ASSET_BYTES, MAX_SPREADSHEET_BYTES
from rulewright.source.edits import CannotEdit
from rulewright.source.nodes import items_of, lookup, pairs_of, text_of

Json = dict[str, Any]


def status(workspace: Workspace) -> Json:
    diagnostics = workspace.snapshot.compilation.diagnostics
    main = workspace.opening.main
    return {
        "revision": workspace.revision,
        "unsaved": bool(workspace.drafts.by_path),
        "exists": main.exists(),
        "undo": bool(workspace.history.done),
        "redo": bool(workspace.history.undone),
        "errors": sum(diagnostic.severity == "error" for diagnostic in diagnostics),
        "overtaken": [label_of(path) for path in workspace.drafts.overtaken()],
        "fault": workspace.drafts.fault,
    }


def overview(workspace: Workspace) -> Json:
    snapshot, opening = workspace.snapshot, workspace.opening
    place = opening.main.parent if opening.is_folder else opening.main
    view = {
        "file": place.name,
        "path": str(place),
        "limits": {"picture": MAX_ASSET_BYTES, "spreadsheet": MAX_SPREADSHEET_BYTES},
        "problems": [asdict(problem) for problem in problems_of(workspace)],
    }
    if snapshot.compilation.document is None:
        return view | {"name": place.name, "groups": []}
    pack = snapshot.checked.pack
    return view | {
        "name": pack.name,
        "variant": snapshot.is_variant,
        "players": pack.players,
        "groups": list(_groups(workspace)),
    }


def _groups(workspace: Workspace) -> Iterator[Json]:
    snapshot, earlier = workspace.snapshot, workspace.earlier.document
    pack, root = snapshot.checked.pack, snapshot.document.root
    widest = _gaps(snapshot)
    unusual = {c.id for c in pack.cards if not remarks.is_in_the_usual_game(pack, c.presence)}
    for section, said in _sections(snapshot):
        ids = [key.text for key, _ in pairs_of(lookup(root, section))]
        is_single = section in (ABOUT.section, *sections.SETTINGS)
        items = [
            {
                "id": item.id,
                "name": item.name_in(root),
                "text": " ".join(text_of(node) for _, node in pairs_of(item.node_in(root))),
                "change": changes.mark(snapshot, earlier, item),
                "gap": widest.get(item, ""),
                "usual": not item.is_card or item.id not in unusual,
            }
            for item in (Item(section, id) for id in ([""] if is_single else ids))
        ]
        yield {
            **{key: getattr(said, key) for key in ("title", "one", "shelf", "about", "naming")},
            "starts": [start.get("label", "") for start in said.starts],
            "section": section,
            "cards": sections.holds_cards(section),
            "addable": not is_single,
            "items": items,
        }


def _sections(snapshot: Snapshot) -> Iterator[tuple[str, captions.Section]]:
    for kind in sorts_of(snapshot.checked.pack, "card"):
        yield kind.plural, captions.Section(kind.plural, kind.name, captions.section("kinds").shelf)
    yield from captions.by_section().items()


def _gaps(snapshot: Snapshot) -> dict[Item, str]:
    pack, widest = snapshot.checked.pack, dict[Item, str]()
    for gap in gaps(pack):
        for item in changes.homes(pack, gap.kind, gap.id):
            widest.setdefault(item, str(gap.basis))
    typed = (card for card in pack.cards if card.text and not card.effects)
    return {Item(pack.sorts[card.sort].plural, card.id): "prints only" for card in typed} | widest


def entry(workspace: Workspace, item: Item, is_typing: bool = False) -> Json:
    """All that a keystroke can change: the form, its mistakes and the preview."""
    snapshot = workspace.snapshot
    pack, controls = snapshot.checked.pack, entries.controls(workspace, item)
    problems = problems_of(workspace)
    obstacle = previews.obstacle(snapshot, item, problems)
    preview, misprints = (None, []) if obstacle else previews.preview(snapshot, item, is_typing)
    if previews.is_sure(snapshot, item, problems):
        understanding.tell(pack, item, controls)
    if not is_typing:  # it takes a look at the whole pack
        remarks.tell_why_it_only_prints(snapshot, item, controls)
    kind = entries.kind_in(snapshot, item.section)
    is_own = not snapshot.is_variant or placer(workspace).owns(item)
    is_guided = not snapshot.is_variant and (item in (ABOUT, GAME) or not steps.is_playable(pack))
    return {
        "item": item,
        "name": item.name_in(snapshot.document.root),
        "one": kind.name if kind else captions.section(item.section).one,
        "card": kind is not None,
        "own": is_own,
        "revertible": not is_own and bool(changes.mark(snapshot, workspace.earlier.document, item)),
        "controls": controls,
        "rows": next((one["names"] for one in controls if one["path"] == ("rows",)), []),
        "problems": [asdict(one) for one in _shown(item, controls, [*problems, *misprints])],
        "preview": preview,
        "obstacle": asdict(obstacle) if obstacle and obstacle.item != item else None,
        "examples": len(items_of(lookup(entries.entry_of(workspace, item), "examples"))),
        "steps": [step._asdict() for step in steps.steps(pack)] if is_guided else [],
    }


def _shown(item: Item, controls: list[Control], problems: list[Problem]) -> Iterator[Problem]:
    """Its own, and those of another's field that its form has too."""
    borrowed = {one["path"] for one in controls if one["path"][0] == ROOT}
    for problem in problems:
        if problem.item == item:
            yield problem
        elif problem.item and (path := (ROOT, *problem.item.keys, *problem.path)) in borrowed:
            yield replace(problem, item=item, path=path)


def phrasebook(snapshot: Snapshot) -> list[Json]:
    pack = snapshot.checked.pack
    sentences = [(one.group, one.form, one.example) for one in patterns(pack)]
    sentences += [(one.group, one.word, one.example) for one in words(pack)]
    return [dict(zip(("group", "form", "example"), one, strict=True)) for one in sentences]


def conflict(workspace: Workspace) -> Json:
    """Where the unsaved changes and those on the disk disagree."""
    clashes: list[Json] = []
    for path, on_disk in workspace.drafts.overtaken().items():
        try:
            _, found = merging.merged(workspace.drafts.by_path[path], on_disk, label_of(path))
        except CannotEdit as reason:
            return {"clashes": [], "obstacle": str(reason)}
        clashes += [{"path": keys, "mine": mine, "theirs": other} for keys, mine, other in found]
    return {"clashes": clashes, "obstacle": ""}
