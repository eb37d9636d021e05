"""A spreadsheet that is dropped on the page, as one change that Undo takes back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from rulewright.compose import sections
from rulewright.diagnostics import ContentError, Diagnostic, has_errors
from rulewright.editor.edits.in_variant import InVariant
from rulewright.editor.items import Item
from rulewright.editor.page.hints import for_the_page
from rulewright.editor.state.snapshots import as_composed
from rulewright.editor.state.workspace import Workspace
from rulewright.source.edits import Keys, YamlText
from rulewright.source.nodes import lookup
from rulewright.source.plain_yaml import Data
from rulewright.spreadsheets.grid import Source
from rulewright.spreadsheets.importing import Choices, Imported, import_cards, import_into
from rulewright.spreadsheets.record import record_beside

_MOST_REMARKS = 100
# What the command line has a flag for, the page has a button for. Each goes by the flag's name.
_FLAGS = {
    "remove-missing": r" To remove such cards, add --remove-missing\.",
    "force": r"(, or )?add --force [^\n]*",
    "encoding": r"(, or give its encoding:|, or leave out) --encoding[^\n]*",
}


def take(workspace: Workspace, source: Source, choices: Choices) -> dict[str, Any]:
    """Nothing changes if it has mistakes."""
    assert workspace.snapshot.sound_pack
    source, revision = replace(source, file=PureWindowsPath(source.file).name), workspace.revision
    into = _into_the_variant if workspace.snapshot.is_variant else _into_the_pack
    try:
        imported = into(workspace, source, choices)
        summary, found = imported.summary, imported.diagnostics
    except ContentError as unreadable:
        summary, found = [], unreadable.diagnostics
    said = "\n".join([*summary, *(one.hint for one in found)])
    remarks = sorted(found, key=lambda one: one.severity != "error")
    return {
        "failed": has_errors(remarks),
        "changed": workspace.revision != revision,
        "summary": list(map(_without_flags, summary)),
        "remarks": list(map(_remark, remarks[:_MOST_REMARKS])),
        "unlisted": len(remarks[_MOST_REMARKS:]),
        "flags": [flag for flag in _FLAGS if f"--{flag}" in said],
    }


def _into_the_pack(workspace: Workspace, source: Source, choices: Choices) -> Imported:
    """With no folder to bring pictures from, its files are YAML and the record."""
    last = workspace.text_of(record_beside(workspace.opening.main)).encode()
    imported = import_into(workspace.snapshot.compilation, source, choices, last)
    if not has_errors(imported.diagnostics):
        files = imported.files.items()
        workspace.change_files({at: it if isinstance(it, str) else it.decode() for at, it in files})
    return imported


def _into_the_variant(workspace: Workspace, source: Source, choices: Choices) -> Imported:
    beside = workspace.opening.main.with_name(f"imported-{workspace.opening.main.name}")
    imported = import_cards(workspace.snapshot.compilation, source, beside, choices)
    if not has_errors(imported.diagnostics):
        _join(workspace, YamlText.read(str(imported.files[beside]), beside.name))
    return imported


def _remark(diagnostic: Diagnostic) -> dict[str, str]:
    hint = _without_flags(for_the_page(diagnostic)[0])
    return {"severity": diagnostic.severity, "message": diagnostic.message, "hint": hint}


def _without_flags(text: str) -> str:
    return re.sub("|".join(_FLAGS.values()), "", text)


def _join(workspace: Workspace, upon: YamlText) -> None:
    """Says in the open variant what another, which extends it, says."""
    root, place = workspace.snapshot.document.root, InVariant(workspace, workspace.snapshot)
    basis = {"basis": upon.get(("basis",))} if upon.has(("basis",)) else {}
    for section, entries in _pairs(upon.get(("add",))):
        if sections.holds_cards(section):
            cards = _pairs(entries)
            place.add_cards(section, {id: dict(_pairs(card)) | basis for id, card in cards})
            continue
        for name, entry in _pairs(entries):
            if lookup(root, section, name) is None:
                place.add(Item(section, name), entry)
            else:
                for field, data in _pairs(dict(_pairs(entry)).get("fields")):
                    place.add_member(Item(section, name), ("fields", field), data)
    for keys, data in _leaves(upon.get(("change",)) or {}, ("change",)):
        item, inner = Item.holding(as_composed(keys, root))
        place.set(item, inner or (sections.MAIN_KEY[item.section],), data)
    removed = upon.get(("remove",))
    for id in removed if isinstance(removed, list) else ():
        place.remove(Item.holding(as_composed(("change", str(id)), root))[0])
    workspace.change(place.texts, ())


def _pairs(data: Data) -> list[tuple[str, Data]]:
    return list(data.items()) if isinstance(data, dict) else []


def _leaves(data: Data, keys: Keys) -> Iterator[tuple[Keys, Data]]:
    if isinstance(data, dict):
        for key, inner in data.items():
            yield from _leaves(inner, (*keys, key))
    else:
        yield keys, data
