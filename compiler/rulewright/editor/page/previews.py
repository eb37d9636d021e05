"""How an entry will print."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright.backends.print import card_preview
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import Text, plain
from rulewright.diagnostics import ContentError
from rulewright.editor.items import LOOK, ROOT, Item
from rulewright.editor.page.problems import Problem, placed
from rulewright.editor.page.understanding import as_lines
from rulewright.editor.state.snapshots import Snapshot
from rulewright.insight.pack_words import words
from rulewright.insight.reach import Reach
from rulewright.model.pack import Entry, Pack, Rule
from rulewright.model.routines import Routine
from rulewright.model.walk import statements_in
from rulewright.source.nodes import Node, Scalar, lookup

_DEFINITIONS = ("phrases", "terms", "values")
_USED_BY_NO_ENTRY = ("setup", "rules", "game", "figures")


def obstacle(snapshot: Snapshot, item: Item, problems: Sequence[Problem]) -> Problem | None:
    """A mistake that would falsify the item's preview."""
    errors = [one for one in problems if one.severity == "error" and one.path[:1] != ("examples",)]
    if own := next((error for error in errors if error.item == item), None):
        return own
    if general := next(filter(_may_spoil_any, errors), None):
        return general
    if not errors or _is_whole(snapshot, item):
        return None
    return next(filter(_is_in_a_definition, errors), errors[0])


def preview(
    snapshot: Snapshot, item: Item, is_typing: bool
) -> tuple[dict[str, Any] | None, list[Problem]]:
    """The preview, or else the faults in printing it."""
    pack = snapshot.checked.pack
    card = _card_of(pack, item)
    if card is None:
        lines, uses = as_lines(_wording(pack, item)), _uses(pack, item)
        users = None if is_typing else _users(pack, item)  # typing in it does not change them
        return {"lines": lines, "uses": uses, "users": users}, []
    try:
        picture = card_preview(pack, card)
    except ContentError as error:
        return None, [_shown_on(item, placed(snapshot, one)) for one in error.diagnostics]
    return {"svg": picture, "text": plain(Wording(pack).card(card))}, []


def _shown_on(item: Item, fault: Problem) -> Problem:
    if fault.item == item and (item == LOOK or fault.path == ("art",)):
        return fault
    if fault.item == LOOK:
        return replace(fault, item=item, path=(ROOT, *LOOK.keys, *fault.path))
    return replace(fault, item=item, path=(), start=None)


def is_sure(snapshot: Snapshot, item: Item, problems: Sequence[Problem]) -> bool:
    """Whether no sentence of its rules is missing from the model."""
    errors = (one for one in problems if one.severity == "error")
    return not any(map(_is_in_a_definition, errors)) and not obstacle(snapshot, item, problems)


def _is_in_a_definition(error: Problem) -> bool:
    return error.item is not None and error.item.section in _DEFINITIONS


def _may_spoil_any(error: Problem) -> bool:
    if error.item is None:
        return error.code != "no-match"
    is_in_a_row = error.item.section == "tables" and error.path[:1] == ("rows",)
    is_contained = error.item.is_card or error.item.section in _USED_BY_NO_ENTRY or is_in_a_row
    return not is_contained and not _is_in_a_definition(error)


def _is_whole(snapshot: Snapshot, item: Item) -> bool:
    """The model lacks, without a word, each line that needs something which has a mistake."""
    pack, entry = snapshot.checked.pack, item.node_in(snapshot.document.root)
    if card := _card_of(pack, item):
        kind = pack.sorts[card.sort]
        written = lookup(snapshot.document.root, kind.plural, card.id)
        names = [name for name, field in kind.fields.items() if field.role.endswith("effect")]
        parts = (rule.body for part in card.parts for rule in part.effects.values())
        return all(parts) and all(_covers(card.effects.get(n), lookup(written, n)) for n in names)
    if item.section in ("phrases", "terms") and item.id not in (*pack.phrases, *pack.terms):
        return False
    rule = pack.phrases.get(item.id) if item.section == "phrases" else _rule_of(pack, item)
    return _covers(rule.routine if rule else None, lookup(entry, "does"))


def _covers(routine: Routine | None, written: Node | None) -> bool:
    if not isinstance(written, Scalar):
        return True
    present = {statement.span.line for statement in statements_in(routine)}
    lines = re.finditer(r"^[ \t]*([^#\s].*)(?<!:)$", written.text, re.MULTILINE)  # but the headings
    return all(written.span_at(line.start(1)).line in present for line in lines)


def _card_of(pack: Pack, item: Item) -> Entry | None:
    """The look, or a kind, is shown on its first card."""
    if item.is_card:
        return next((card for card in pack.cards if card.id == item.id), None)
    cards = pack.cards if item == LOOK or item.section == "kinds" else ()
    return next((card for card in cards if item == LOOK or card.sort == item.id), None)


def _rule_of(pack: Pack, item: Item) -> Rule | None:
    rules = {"rules": pack.rules, "setup": pack.setup}.get(item.section, ())
    return next((rule for rule in rules if rule.id == item.id), None)


def _wording(pack: Pack, item: Item) -> Text:
    wording = Wording(pack)
    if item.section == "phrases":
        return wording.phrase(pack.phrases[item.id])
    if item.section == "terms":
        return wording.term(pack.terms[item.id])
    rule = _rule_of(pack, item)
    return wording.rule(rule) if rule else ()


def _uses(pack: Pack, item: Item) -> list[str]:
    """A rule that names it, to show how one does."""
    if not item.id or item.section in _USED_BY_NO_ENTRY:
        return []
    named = pack.resources.get(item.id) or pack.sorts.get(item.id)
    names = (item.id, f"{item.id} track", named.plural if named else "")
    return [word.example for word in words(pack) if word.word in names][:1]


def _users(pack: Pack, item: Item) -> list[dict[str, Any]]:
    """The cards that rely on a phrase, a term or a value."""
    if item.section not in _DEFINITIONS:
        return []
    reach, reliance = Reach(pack), (item.section.removesuffix("s"), item.id)
    return [
        {"item": Item(pack.sorts[card.sort].plural, card.id), "name": card.name}
        for card in pack.cards
        if reliance in reach.of(card)
    ]
