"""The form for an entry, made from the fields that its pack declares."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, get_args

from rulewright.compose import sections
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.items import LOOK, Item
from rulewright.editor.page import look_form, remarks
from rulewright.editor.page.controls import Control, control
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold
from rulewright.model.pack import Basis, Field, Presence, Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup, pairs_of, text_of
from rulewright.source.plain_yaml import Data, data_of

# The sections besides those of cards, each with its title and the name for one entry.
SECTIONS = {
    "phrases": ("Phrases", "phrase"),
    "terms": ("Terms", "term"),
    "values": ("Values", "value"),
    "tables": ("Tables", "table"),
    "rules": ("Standing rules", "rule"),
    "setup": ("Setup", "step of setup"),
    LOOK.section: ("Look", "look"),
}
_LASTING = 'It holds while a player has the card. Begin with "when", "after" or "instead of".'
_OWN_WORDING = "Leave it empty, and the wording follows the rule."


def kind_in(snapshot: Snapshot, section: str) -> Sort | None:
    """The sort of the cards in a section, if it holds cards."""
    sorts = snapshot.checked.pack.sorts.values()
    return next((s for s in sorts if s.category == "card" and s.plural == section), None)


def default_of(snapshot: Snapshot, sort: Sort, field: str) -> Data:
    ways = (("kinds", sort.name), ("parts", sort.name), ("tables", sort.plural))
    declarations = (lookup(snapshot.document.root, *way, "fields", field) for way in ways)
    return data_of(lookup(next(filter(None, declarations), None), "default"))


def can_open(snapshot: Snapshot, item: Item) -> bool:
    is_known = item.section in SECTIONS or kind_in(snapshot, item.section) is not None
    return item == LOOK or (is_known and bool(item.id) and item.section != LOOK.section)


def whole_entry(workspace: Workspace, item: Item) -> Mapping:
    """One that can be copied, renamed or removed."""
    if not item.id:
        raise Refusal("This is a part of every pack.")
    return entry_of(workspace, item)


def entry_of(workspace: Workspace, item: Item) -> Mapping:
    snapshot = workspace.snapshot
    root = snapshot.document.root
    entry = lookup(root, *item.keys) or (None if item.id else Mapping({}, root.span))
    if not can_open(snapshot, item) or not isinstance(entry, Mapping):
        raise Refusal(f'There is no "{item.id}" any more.')
    broken = snapshot.document.broken
    if any(place[: len(item.keys)] == item.keys for place in broken):
        # Validation has dropped the very values that are to be mended.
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
        own = _card(snapshot, kind, item, entry)
    elif item.section == "tables":
        own = _cells(snapshot, item, entry)
    elif item == LOOK:
        own = look_form.controls(workspace.opening.main.parent, entry)
    else:
        own = _definition(item)
    found = [
        one | {"value": data_of(lookup(entry, *one["path"]))}
        for one in (*own, *(_source() if item.id else ()))
    ]
    if snapshot.is_variant and item in snapshot.document.changed:
        remarks.tell_what_is_set_aside(workspace, item, found)
    remarks.tell_what_is_repeated(snapshot, item, entry, found)
    return found


def _card(snapshot: Snapshot, kind: Sort, item: Item, entry: Mapping) -> Iterator[Control]:
    yield control("line", "Name", "name")
    effects = [field for field in kind.fields.values() if field.role.endswith("effect")]
    others = [field for field in kind.fields.values() if field not in effects]
    yield from (_field(snapshot, kind, field) for field in effects)
    for name, _ in pairs_of(lookup(entry, "values")):
        yield control("amount", name.text, "values", name.text, needs_key=True)
    yield from (_field(snapshot, kind, field) for field in others)
    if "each player" in entry.entries or kind.per_player:
        yield control(
            "amount", "Copies for each player", "each player", needs_key=not kind.per_player
        )
    if "count" in entry.entries or not kind.per_player:
        yield control("amount", "Copies", "count", default=1, needs_key=kind.per_player)
    pack = snapshot.checked.pack
    if modules := list(pack.modules):
        presence = next((card.presence for card in kind.entries if card.id == item.id), Presence())
        when = remarks.when_in_the_game(pack, presence)
        yield control("choice", "Module", "module", choices=modules, blank="None", help=when)
    yield control("paragraph", "Flavour", "flavour", group="Wording")
    yield from _own_texts(entry, effects)
    if "reminder" not in kind.fields:
        rules: list[Keys] = [(field.name,) for field in effects]
        yield control("paragraph", "Reminder", "reminder", group="Wording", words=rules)


def _own_texts(entry: Mapping, effects: list[Field]) -> Iterator[Control]:
    text = entry.entries.get("text")
    is_split = isinstance(text, Mapping) or (text is None and len(effects) > 1)
    main = [field for field in effects if field.name == "effect"] or effects[:1]
    for field in effects if is_split else main or [Field("effect", "effect")]:
        path = ("text", field.name) if is_split else ("text",)
        # A {placeholder} follows its value, and a number that is typed into the text does not.
        wording, values = fold(text_of(lookup(entry, *path))), pairs_of(lookup(entry, "values"))
        typed = [
            ("values", name.text) for name, _ in values if fold(f"{{{name.text}}}") not in wording
        ]
        label = "Your own wording" + f": {field.label or field.name}" * is_split
        needs_key = is_split != (len(effects) > 1)
        yield _wording(label, path, [(field.name,), *typed]) | {"needs_key": needs_key}


def _wording(label: str, path: Keys, words: list[Keys]) -> Control:
    return control("paragraph", label, *path, group="Wording", help=_OWN_WORDING, words=words)


def _definition(item: Item) -> Iterator[Control]:
    main = sections.MAIN_KEY[item.section]
    if item.section == "values":
        yield control("amount", "Value", main, help="A number, or a list such as 12/8/4.")
        return
    if item.section in ("rules", "setup"):
        yield control("line", "Name", "name")
    is_formula = item.section == "terms"
    yield control("formula" if is_formula else "effect", "Meaning" if is_formula else "Rule", main)
    yield _wording("Your own wording", ("says",), [(main,)])
    if item.section == "phrases":
        yield control("paragraph", "On the sheet", "text", group="Wording", words=[(main,)])
    if not is_formula:
        yield control("paragraph", "Reminder", "reminder", group="Wording", words=[(main,)])


def _cells(snapshot: Snapshot, item: Item, entry: Mapping) -> Iterator[Control]:
    sorts = snapshot.checked.pack.sorts.values()
    sort = next((s for s in sorts if s.category == "row" and s.plural == item.id), None)
    columns = [_field(snapshot, sort, field) for field in sort.fields.values()] if sort else []
    for row, _ in pairs_of(lookup(entry, "rows")):
        for column in columns:
            yield column | {"path": ("rows", row.text, *column["path"]), "row": row.text}


def _source() -> Iterator[Control]:
    group = "Where it comes from"
    yield control("choice", "Basis", "basis", choices=get_args(Basis), group=group)
    yield control("paragraph", "Note", "note", group=group)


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
        columns.append(control("number", "Fewest players", "min players"))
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
    return control(kind, field.label or field.name, field.name, **details)
