"""An import's changes as a variant, which leaves the pack alone."""

from __future__ import annotations

import os
from pathlib import Path

from rulewright.compose.document import Document
from rulewright.compose.files.pack_paths import PACK_FILE
from rulewright.compose.sections import BUILT_IN, DECLARATIONS
from rulewright.english import slug
from rulewright.formats import NEWEST_FORMAT
from rulewright.pipeline import Compilation
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup
from rulewright.source.writer import write_yaml
from rulewright.spreadsheets.differences import Edit
from rulewright.spreadsheets.writing.changes import Changes, Written, mapping, node_of, put


def as_a_variant(base: Compilation, target: Path, is_own: bool, changes: Changes) -> Written:
    """In a designer's own game, what they write is the rulebook, and no house rule."""
    document = base.document
    assert document is not None
    root = mapping(
        {
            "format": node_of(NEWEST_FORMAT),
            "variant": node_of(slug(target.stem)[:80].strip("-") or "imported"),
            "extends": node_of(_reference(base, document, target)),
        }
    )
    if is_own:
        put(root, ("basis",), node_of("rulebook"))
    places: dict[Keys, Edit] = {}
    for edit in changes.differences.changed:
        is_a_section = edit.id in BUILT_IN or edit.id in changes.columns.plurals.values()
        places["change", *[changes.section(edit)] * is_a_section, edit.id] = edit
    for keys, data in changes.settings.items():
        entry = keys[:4] if keys[2:3] == ("fields",) else keys[:2]
        is_new = keys[0] in DECLARATIONS and lookup(document.root, *entry) is None
        put(root, ("add" if is_new else "change", *keys), node_of(data))
    for edit in changes.differences.added:
        places["add", changes.section(edit), edit.id] = edit
    for keys, edit in places.items():
        put(root, keys, changes.entry(edit))
    if changes.removed:
        put(root, ("remove",), node_of([*changes.removed]))
    return Written({target: write_yaml(root)}, {target: places})


def _reference(base: Compilation, document: Document, target: Path) -> str:
    shipped = document.origin.shipped_as if document.origin else ""
    if shipped and not (target.parent / shipped / PACK_FILE).exists():
        return shipped
    main = base.files[0]
    path = main.parent if main.name == PACK_FILE else main
    try:
        return Path(os.path.relpath(path, target.parent)).as_posix()
    except ValueError:  # on another drive
        return path.as_posix()
