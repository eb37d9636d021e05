"""The form for an entry, made from the fields that its pack declares.

A control has a `kind`, which static/controls.js draws, and the `path` of its value in the entry.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, get_args

from rulewright.compose import sections
from rulewright.editor.edits.edit_targets import Item, placer
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Snapshot, Workspace
from rulewright.model.pack import Basis, Field, Sort
from rulewright.source.nodes import Mapping, lookup, pairs_of
from rulewright.source.plain_yaml import Data, data_of

Control = dict[str, Any]

# The sections besides those of cards, each with its title and the name for one entry.
SECTIONS = {
    "phrases": ("Phrases", "phrase"),
    "terms": ("Terms", "term"),
    "values": ("Values", "value"),
    "tables": ("Tables", "table"),
    "rules": ("Standing rules", "rule"),
    "setup": ("Setup", "step of setup"),
}
_LASTING = 'It holds while a player has the card. Begin with "when", "after" or "instead of".'
_OWN_WORDING = "Leave it empty, and the wording follows the rule."


def kind_in(snapshot: Snapshot, section: str) -> Sort | None:
    """The sort of the cards in a section, if it holds cards."""
    sorts = snapshot.checked.pack.sorts.values()
    return next((s for s in sorts if s.category == "card" and s.plural == section), None)


def default_of(snapshot: Snapshot, sort: Sort, field: str) -> Data:
    return data_of(
        lookup(snapshot.checked.symbols.nodes.get(sort.name), "fields", field, "default")
    )


def entry_of(workspace: Workspace, item: Item) -> Mapping:
    snapshot = workspace.snapshot
    entry = lookup(snapshot.document.root, *item)
    is_editable = item.section in SECTIONS or kind_in(snapshot, item.section)
    if not is_editable or not isinstance(entry, Mapping):
        raise Refusal(f'There is no "{item.id}" any more.')
    if item in snapshot.document.broken:  # validation has dropped the very values to be mended
        written = placer(workspace).written(item)
        if isinstance(written, Mapping):
            return Mapping(written.entries | entry.entries, entry.span, written.keys | entry.keys)
        if written is not None and item.section in sections.MAIN_KEY:
            main = {sections.MAIN_KEY[item.section]: written}
            return Mapping(main | entry.entries, entry.span, entry.keys)
    return entry


def controls(workspace: Workspace, item: Item) -> list[Control]:
    snapshot, entry = workspace.snapshot, entry_of(workspace, item)
    if kind := kind_in(snapshot, item.section):
        own = _card(snapshot, kind, entry)
    elif item.section == "tables":
        own = _cells(snapshot, item, entry)
    else:
        own = _definition(item)
    return [
        control | {"value": data_of(lookup(entry, *control["path"]))}
        for control in (*own, *_source())
    ]


def _control(kind: str, label: str, *path: str, **details: Any) -> Control:
    return {"kind": kind, "label": label[:1].upper() + label[1:], "path": path, **details}


def _card(snapshot: Snapshot, kind: Sort, entry: Mapping) -> Iterator[Control]:
    yield _control("line", "Name", "name")
    effects = [field for field in kind.fields.values() if field.role.endswith("effect")]
    others = [field for field in kind.fields.values() if field not in effects]
    yield from (_field(snapshot, kind, field) for field in effects)
    for name, _ in pairs_of(lookup(entry, "values")):
        yield _control("amount", name.text, "values", name.text)
    yield from (_field(snapshot, kind, field) for field in others)
    if "each player" in entry.entries or kind.per_player:
        yield _control("amount", "Copies for each player", "each player")
    if "count" in entry.entries or not kind.per_player:
        yield _control("amount", "Copies", "count", default=1)
    if modules := list(snapshot.checked.pack.modules):
        yield _control("choice", "Module", "module", choices=modules, blank="Always in the game")
    yield _control("paragraph", "Flavour", "flavour", group="Wording")
    text = entry.entries.get("text")
    if isinstance(text, Mapping) or (text is None and len(effects) > 1):
        for field in effects:
            label = f"Your own wording: {field.label or field.name}"
            yield _control("paragraph", label, "text", field.name, group="Wording")
    else:
        yield _control("paragraph", "Your own wording", "text", group="Wording", help=_OWN_WORDING)


def _definition(item: Item) -> Iterator[Control]:
    main = sections.MAIN_KEY[item.section]
    if item.section == "values":
        yield _control("amount", "Value", main, help="A number, or a list such as 12/8/4.")
        return
    if item.section in ("rules", "setup"):
        yield _control("line", "Name", "name")
    is_formula = item.section == "terms"
    yield _control("formula" if is_formula else "effect", "Meaning" if is_formula else "Rule", main)
    yield _control("paragraph", "Your own wording", "says", group="Wording", help=_OWN_WORDING)


def _cells(snapshot: Snapshot, item: Item, entry: Mapping) -> Iterator[Control]:
    sorts = snapshot.checked.pack.sorts.values()
    sort = next((s for s in sorts if s.category == "row" and s.plural == item.id), None)
    columns = [_field(snapshot, sort, field) for field in sort.fields.values()] if sort else []
    for row, _ in pairs_of(lookup(entry, "rows")):
        for column in columns:
            yield column | {"path": ("rows", row.text, *column["path"]), "row": row.text}


def _source() -> Iterator[Control]:
    group = "Where it comes from"
    yield _control("choice", "Basis", "basis", choices=get_args(Basis), group=group)
    yield _control("paragraph", "Note", "note", group=group)


def _field(snapshot: Snapshot, sort: Sort, field: Field) -> Control:
    sorts = snapshot.checked.pack.sorts
    details: dict[str, Any] = {"default": default_of(snapshot, sort, field.name)}
    if field.type is None:
        kind = "effect"
        if field.role == "lasting effect":
            details["help"] = _LASTING
    elif field.role == "parts":
        part = sorts[field.type.sorts[0]]
        columns = [_field(snapshot, part, one) for one in part.fields.values()]
        columns.append(_control("number", "Fewest players", "min players"))
        kind, details = "parts", {"columns": columns, "one": part.name}
    elif field.choices:
        kind, details["choices"] = "choice", field.choices
    elif field.type.base in ("thing", "kind"):
        kind = "list" if field.type.many else "choice"
        details["choices"] = [
            entry.id if sorts[name].category == "card" else entry.name
            for name in field.type.sorts
            for entry in sorts[name].entries
        ]
    elif field.type.base == "number":
        kind = "number" if field.type.many else "amount"
    else:
        kind = "flag" if field.type.base == "truth" else "line"
    return _control(kind, field.label or field.name, field.name, **details)
