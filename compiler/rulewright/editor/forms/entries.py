"""The form for an entry."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rulewright.compose import sections
from rulewright.compose.validation.schemas import pack_file_schema, section_schema
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.forms import captions, remarks
from rulewright.editor.forms.controls import Control, control
from rulewright.editor.forms.schema_forms import Form
from rulewright.editor.items import ABOUT, GAME, LOOK, ROOT, TURN, Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold, plural
from rulewright.model.pack import Field, Presence, Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup, pairs_of, text_of
from rulewright.source.plain_yaml import data_of

_OWN_WORDING = "Leave it empty, and the wording follows the rule."
_AS_TYPED = "It prints just so, and does nothing in play until it is made playable."


def kind_in(snapshot: Snapshot, section: str) -> Sort | None:
    """The sort of the cards in a section, if it holds cards."""
    sorts = snapshot.checked.pack.sorts.values()
    return next((s for s in sorts if s.category == "card" and s.plural == section), None)


def sort_of(snapshot: Snapshot, item: Item) -> Sort | None:
    """The one whose fields the item's cards, rows, kinds or spaces have."""
    sorts = snapshot.checked.pack.sorts
    if item.section == "tables":
        return next((s for s in sorts.values() if (s.category, s.plural) == ("row", item.id)), None)
    if item.section in ("kinds", "pieces", "parts", "tracks"):
        return sorts.get("track space" if item.section == "tracks" else item.id)
    return kind_in(snapshot, item.section)


def can_open(snapshot: Snapshot, item: Item) -> bool:
    if item == ABOUT or item.section in sections.SETTINGS:
        return not item.id
    is_known = item.section in sections.DECLARATIONS or kind_in(snapshot, item.section)
    return bool(is_known and item.id)


def whole_entry(workspace: Workspace, item: Item) -> Mapping:
    """One that can be copied, renamed or removed."""
    if not item.id:
        raise Refusal("This is a part of every pack.")
    return entry_of(workspace, item)


def entry_of(workspace: Workspace, item: Item) -> Mapping:
    snapshot = workspace.snapshot
    root = snapshot.document.root
    entry = item.node_in(root) or (None if item.id else Mapping({}, root.span))
    if not can_open(snapshot, item) or not isinstance(entry, Mapping):
        raise Refusal(f'There is no "{item.id}" any more.')
    broken = snapshot.document.broken
    if item != ABOUT and any(place[: len(item.keys)] == item.keys for place in broken):
        # Validation has dropped the very values that are to be mended.
        written = placer(workspace).written(item)
        if isinstance(written, Mapping):
            return _with_the_dropped(entry, written)
        if written is not None and item.section in sections.MAIN_KEY:
            main = {sections.MAIN_KEY[item.section]: written}
            return Mapping(main | entry.entries, entry.span, entry.keys)
    return entry


def _with_the_dropped(entry: Mapping, written: Mapping) -> Mapping:
    entries = written.entries | entry.entries
    for name, inner in written.entries.items():
        if isinstance(inner, Mapping) and isinstance(kept := entries[name], Mapping):
            entries[name] = _with_the_dropped(kept, inner)
    return Mapping(entries, entry.span, written.keys | entry.keys)


def controls(workspace: Workspace, item: Item) -> list[Control]:
    snapshot, entry = workspace.snapshot, entry_of(workspace, item)
    form = Form(snapshot, item, entry, workspace.opening.main.parent, sort_of(snapshot, item))
    own = _card(form, form.sort) if item.is_card and form.sort else _declaration(form)
    found = [
        one | {"value": None if one["kind"] == "members" else data_of(form.node_at(one["path"]))}
        for one in own
    ]
    if snapshot.is_variant and item in snapshot.document.changed:
        remarks.tell_what_is_set_aside(workspace, item, found)
    remarks.tell_what_is_repeated(snapshot, item, entry, found)
    return found


def _declaration(form: Form) -> Iterator[Control]:
    item, said = form.item, captions.section(form.item.section)
    if item == ABOUT:
        heading = {key: pack_file_schema()["properties"][key] for key in sections.HEADING}
        yield from form.of_keys({"properties": heading}, said.keys)
        return
    if item == GAME and _has_room_for_a_turn(form):
        yield from form.of_key({"format": "rule"}, said.turn, (ROOT, *TURN, "does"))
    schema = section_schema(item.section)
    yield from form.of_keys(schema["additionalProperties"] if item.id else schema, said.keys)
    if said.icon:
        yield control("icon", "Icon", *_in_the_look(form, "icons", item.id))
    if said.look:
        look = section_schema(LOOK.section)["properties"]["kinds"]["additionalProperties"]
        grouped = replace(form, group="Look")
        yield from grouped.of_keys(look, said.look, _in_the_look(form, "kinds", item.id))


def _has_room_for_a_turn(form: Form) -> bool:
    """A game that has been put together from other phrases has no use for this one."""
    phrases = [key.text for key, _ in pairs_of(lookup(form.snapshot.document.root, "phrases"))]
    return TURN.id in phrases or not phrases or "play" not in form.entry.entries


def _in_the_look(form: Form, under: str, name: str) -> Keys:
    """The look may call it by its plural."""
    spellings = {fold(name), fold(text_of(lookup(form.entry, "plural")) or plural(name))}
    written = (key.text for key, _ in pairs_of(form.node_at((ROOT, *LOOK.keys, under))))
    return ROOT, *LOOK.keys, under, next((one for one in written if fold(one) in spellings), name)


def _card(form: Form, kind: Sort) -> Iterator[Control]:
    entry, pack = form.entry, form.pack
    effects = [field for field in kind.fields.values() if field.role.endswith("effect")]
    others = [field for field in kind.fields.values() if field not in effects]
    yield control("line", "Name", "name")
    texts = list(_own_texts(entry, effects))
    for text in texts:
        if is_as_typed(entry, text["path"], text["words"][0]):
            typed = {"label": "Rule, as typed", "group": None, "help": _AS_TYPED}
            yield text | typed | {"rule": text["words"][0], "needs_key": True}
    vacant = {text["words"][0]: text["path"] for text in texts if not form.node_at(text["path"])}
    for field in effects:  # a rule with a mistake can be put by as text, so that the pack prints
        yield form.of_field(kind, field) | {"text": vacant.get((field.name,))}
    for name, _ in pairs_of(lookup(entry, "values")):
        yield control("amount", name.text, "values", name.text, needs_key=True)
    yield from (form.of_field(kind, field) for field in others)
    if "each player" in entry.entries or kind.per_player:
        yield control(
            "amount", "Copies for each player", "each player", needs_key=not kind.per_player
        )
    if "count" in entry.entries or not kind.per_player:
        yield control("amount", "Copies", "count", default=1, needs_key=kind.per_player)
    if modules := list(pack.modules):
        cards = (card.presence for card in kind.entries if card.id == form.item.id)
        when = remarks.when_in_the_game(pack, next(cards, Presence()))
        yield control("choice", "Module", "module", choices=modules, blank="None", help=when)
    yield from (text for text in texts if not is_as_typed(entry, text["path"], text["words"][0]))
    if "reminder" not in kind.fields:
        rules: list[Keys] = [(field.name,) for field in effects]
        yield control("paragraph", "Reminder", "reminder", group="Wording", words=rules)
    keys, own = section_schema(form.item.section)["additionalProperties"], captions.of_cards()
    for key in own:
        yield from form.of_key(keys["properties"][key], captions.key(key, own), (key,))


def is_as_typed(card: Mapping, text: Keys, rule: Keys) -> bool:
    """Whether the card has words to print, and no rule to go with them."""
    return lookup(card, *text) is not None and lookup(card, *rule) is None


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
