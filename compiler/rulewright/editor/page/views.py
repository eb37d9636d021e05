"""What the page shows, as JSON."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from rulewright.compose.files.pack_paths import label_of
from rulewright.editor.edits import actions
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.items import LOOK, Item
from rulewright.editor.page import changes, forms, previews, remarks
from rulewright.editor.page.problems import problems_of
from rulewright.editor.state import merging
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.insight.gaps import gaps
from rulewright.insight.pack_words import words
from rulewright.insight.patterns import patterns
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
    snapshot = workspace.snapshot
    pack, root = snapshot.checked.pack, snapshot.document.root
    kinds = {s.plural: (s.plural, s.name) for s in pack.sorts.values() if s.category == "card"}
    sections_by_kind = {one: section for section, (_, one) in (kinds | forms.SECTIONS).items()}
    widest: dict[tuple[str, str], str] = {}
    for gap in gaps(pack):
        sort = pack.sorts.get(gap.kind)
        in_table = sort is not None and sort.category == "row"
        place = (sections_by_kind.get(gap.kind, gap.kind), gap.id)
        widest.setdefault(("tables", sort.plural) if sort and in_table else place, gap.basis)
    earlier = workspace.earlier.document
    unusual = {c.id for c in pack.cards if not remarks.is_in_the_usual_game(pack, c.presence)}
    for section, (title, one) in (kinds | forms.SECTIONS).items():
        ids = (
            [LOOK.id]
            if section == LOOK.section
            else [k.text for k, _ in pairs_of(lookup(root, section))]
        )
        items = [
            {
                "id": item.id,
                "name": item.name_in(root),
                "text": " ".join(text_of(node) for _, node in pairs_of(lookup(root, *item.keys))),
                "change": changes.mark(snapshot, earlier, item),
                "gap": widest.get(item, ""),
                "usual": not item.is_card or item.id not in unusual,
            }
            for item in (Item(section, id) for id in ids)
        ]
        addable = section in kinds or section in actions.STARTING_RULES
        if items or addable:
            group = {"section": section, "title": title, "one": one, "cards": section in kinds}
            yield group | {"addable": addable, "items": items}


def entry(workspace: Workspace, item: Item) -> Json:
    """All that a keystroke can change: the form, its mistakes and the preview."""
    snapshot = workspace.snapshot
    controls = forms.controls(workspace, item)
    problems = problems_of(workspace)
    obstacle = previews.obstacle(snapshot, item, problems)
    preview, misprints = (None, []) if obstacle else previews.preview(snapshot, item)
    kind = forms.kind_in(snapshot, item.section)
    node = forms.entry_of(workspace, item)
    is_own = not snapshot.is_variant or placer(workspace).owns(item)
    return {
        "item": item,
        "name": item.name_in(snapshot.document.root),
        "one": kind.name if kind else forms.SECTIONS[item.section][1],
        "card": kind is not None,
        "own": is_own,
        "revertible": not is_own and bool(changes.mark(snapshot, workspace.earlier.document, item)),
        "controls": controls,
        "rows": [key.text for key, _ in pairs_of(lookup(node, "rows"))],
        "problems": [asdict(one) for one in (*problems, *misprints) if one.item == item],
        "preview": preview,
        "obstacle": asdict(obstacle) if obstacle and obstacle.item != item else None,
        "examples": len(items_of(lookup(node, "examples"))),
    }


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
