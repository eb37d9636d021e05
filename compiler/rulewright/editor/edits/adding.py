"""New entries, each with what it needs in order to work."""

from __future__ import annotations

from typing import Any

from rulewright.check.readings.stand_ins import without_ending
from rulewright.compose import sections
from rulewright.compose.validation.schemas import section_schema
from rulewright.editor.edits.edit_targets import Placer, placer
from rulewright.editor.edits.free_names import free_id, free_name
from rulewright.editor.forms import captions, choices, entries
from rulewright.editor.forms.captions import Caption
from rulewright.editor.forms.schema_forms import default_of
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import fold, plural, slug
from rulewright.model.pack import Sort
from rulewright.source.edits import Keys
from rulewright.source.nodes import items_of, lookup, text_of
from rulewright.source.plain_yaml import Data, data_of

_COUNTED = ("resources", "pieces", "kinds", "parts")  # declared in the singular


def add(workspace: Workspace, section: str, name: str, start: int = 0) -> Item:
    """`start` is the number of one of the section's starts."""
    place = placer(workspace)
    if kind := entries.kind_in(workspace.snapshot, section):
        item = Item(section, free_id(workspace, name))
        place.add(item, _new_card(workspace, kind, name))
    elif section in sections.DECLARATIONS and 0 <= start < len(captions.section(section).starts):
        item = _declared(workspace, place, section, name, captions.section(section).starts[start])
    else:
        raise Refusal(f'Nothing can be added to "{section}" here.')
    workspace.change(place.texts, item)
    return item


def declare(workspace: Workspace, keys: Keys, data: Data) -> None:
    """What a hint has offered: an entry, or a setting. A list is added to."""
    if len(keys) < 2 or keys[0] in (*sections.HEADING, *sections.INHERITED):
        raise Refusal("That cannot be declared.")
    (item, inner), place = Item.holding(keys), placer(workspace)
    old = data_of(lookup(workspace.snapshot.document.root, *keys))
    if item.id and not inner:
        place.add(free_name(workspace, *item), data)
    elif old and isinstance(data, list):
        place.set(item, inner, [*(old if isinstance(old, list) else [old]), *data])
    else:
        place.set(item, inner, data)
    workspace.change(place.texts, item)


def deal(workspace: Workspace) -> None:
    """Gives the cards that lie in the supply a deck, hands and a discard pile."""
    kinds = choices.sorts_of(workspace.snapshot.checked.pack, "card")
    names = [kind.name for kind in kinds if not kind.starts_in]
    start, place = captions.section("kinds").starts[0], placer(workspace)
    _add_places(workspace, place, start["places"], names)
    for name in names:
        for key, value in start["is"].items():
            place.set(Item("kinds", name), (key,), value)
    workspace.change(place.texts, ())


def add_member(workspace: Workspace, item: Item, under: Keys, name: str) -> None:
    """A row, a field, a kind of piece or the like."""
    found = (one for one in entries.controls(workspace, item) if one["path"] == under)
    members = next((one for one in found if one["kind"] == "members"), None)
    if members is None:
        raise Refusal("Nothing can be added here.")
    if under in (("fields",), ("kinds",)):
        name = _as_a_word(name)
    if any(fold(other) == fold(name) for other in members["names"]):
        raise Refusal(f'There is a {members["one"]} "{name}" already.')
    if under == ("spaces",) and not name.removeprefix("-").isdecimal():
        raise Refusal("A space goes by its number.")
    place, (home, keys) = placer(workspace), Item.holding(item.way_to(under))
    if (
        item.section == "kinds"
        and under == ("fields",)
        and not members["names"]
        and name != "effect"
    ):
        place.add_member(home, (*keys, "effect"), "effect")  # which it has had without saying
    place.add_member(home, (*keys, name), members.get("first", ""))
    workspace.change(place.texts, item)


def _declared(workspace: Workspace, place: Placer, section: str, name: str, start: Caption) -> Item:
    schema = section_schema(section)
    data: Any = {}
    if schema["propertyNames"].get("title") == "an id":
        name, data = slug(name) or captions.section(section).one, {"name": name}
    elif section not in sections.MAIN_KEY:
        name = _as_a_word(name)
    if (
        section in _COUNTED
        and not name.endswith(("as", "os"))
        and plural(without_ending(name)) == name
    ):
        name = without_ending(name)
    item = free_name(workspace, section, name)
    if section == "kinds" and not sections.holds_cards(plural(name)):
        raise Refusal(f'"{plural(name)}" means something else in a pack. Choose another name.')
    data |= _named(start.get("is", {}), name)
    if "holding" in start:
        data["holds"] = choices.listed(start["holding"], workspace.snapshot.checked.pack, None)
    is_short = list(data) == [sections.MAIN_KEY.get(section)]
    place.add(item, next(iter(data.values())) if is_short else data)
    _add_places(workspace, place, _named(start.get("places", {}), name), [name])
    return item


def _add_places(workspace: Workspace, place: Placer, places: Caption, held: list[str]) -> None:
    for name, data in places.items():
        item = Item("places", name)
        if old := lookup(workspace.snapshot.document.root, *item):
            holds = [text_of(node) for node in items_of(lookup(old, "holds"))]
            place.set(item, ("holds",), list(dict.fromkeys([*holds, *held])))
        else:
            place.add(item, {"holds": list(held), **data})


def _named(start: Caption, name: str) -> dict[str, Any]:
    def filled(text: Any) -> Any:
        return text.replace("{name}", name) if isinstance(text, str) else text

    return {filled(key): filled(value) for key, value in start.items()}


def _as_a_word(name: str) -> str:
    """It will stand in the midst of sentences."""
    return name.lower() if name.istitle() or name == name.capitalize() else name


def _new_card(workspace: Workspace, kind: Sort, name: str) -> Data:
    """With the first of each choice, such as its pile, so that it comes into play."""
    card: dict[str, Data] = {"name": name}
    if kind.per_player:
        card["each player"] = 1
    for field in kind.fields.values():
        if field.choices and default_of(workspace.snapshot, kind, field.name) is None:
            card[field.name] = field.choices[0]
    return card
