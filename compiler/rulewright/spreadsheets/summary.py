"""What an import did, in sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rulewright.english import series
from rulewright.model.expressions import Constant
from rulewright.model.pack import Pack
from rulewright.spreadsheets.columns import Column
from rulewright.spreadsheets.writing.changes import Changes

_MOST_NAMED = 12


def sentences(changes: Changes, pack: Pack, only_printed: Sequence[str]) -> Iterator[str]:
    differences = changes.differences
    fields = {keys[3]: keys[1] for keys in changes.settings if keys[::2][:2] == ("kinds", "fields")}
    groups = {
        "Changed": [f"{edit.id} ({', '.join(edit.values)})" for edit in differences.changed],
        "Added": [edit.id for edit in differences.added],
        "Removed": list(changes.removed),
    }
    yield from (f"{verb} {some(cards)}." for verb, cards in groups.items() if cards)
    if not any(groups.values()):
        yield "No card differs from the pack's."
    if differences.missing and not changes.removed:
        kept = f"Kept, though without a row: {some(differences.missing)}."
        yield f"{kept} To remove such cards, add --remove-missing."
    shapes = {
        name: changes.columns.column(kind, _heading(name)).shape for name, kind in fields.items()
    }
    if typed := [f"{name} ({shape})" for name, shape in shapes.items() if name != "effect"]:
        yield f"Fields: {series(typed)}."
    if declared := [keys[1] for keys in changes.settings if keys[0] == "resources"]:
        yield f"Resources: {series(declared)}."
    if any(edit.row.header.rules or edit.row.header.is_theirs for edit in differences.edits):
        yield from _playable(changes, pack, only_printed)


def _heading(field: str) -> str:
    return Column(field, "text").heading


def _playable(changes: Changes, pack: Pack, only_printed: Sequence[str]) -> Iterator[str]:
    cards, printed = list(pack.cards), set(only_printed)
    counts = [card.count.value for card in cards if isinstance(card.count, Constant)]
    copies = sum(count for count in counts if isinstance(count, int))
    total = f"The pack has {len(cards):,} card{'s' * (len(cards) != 1)}"
    yield total + (
        f", {copies:,} with their copies." if len(counts) == len(cards) != copies else "."
    )
    playable = sum(bool(card.effects) and card.id not in printed for card in cards)
    if playable or printed:
        yield f"Playable: {playable:,}. Printed as typed, and not playable yet: {len(printed):,}."
    had_a_rule = (
        edit.id
        for edit in changes.differences.changed
        if edit.old and any(edit.old.texts.get(effect) for effect in edit.rules)
    )
    if lost := [id for id in had_a_rule if id in printed]:
        yield f"No longer playable, as now worded: {some(lost)}."


def some(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return series([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names)
