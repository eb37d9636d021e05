"""How an entry will print."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rulewright.backends.print import card_preview
from rulewright.backends.wording import Wording
from rulewright.backends.wording.text import Text, plain
from rulewright.diagnostics import ContentError
from rulewright.editor.edits.edit_targets import Item
from rulewright.editor.page.problems import Problem, placed
from rulewright.editor.state.workspace import Snapshot
from rulewright.insight.reach import Reach
from rulewright.model.pack import Pack


def preview(
    snapshot: Snapshot, item: Item, problems: Sequence[Problem]
) -> tuple[dict[str, Any] | None, list[Problem]]:
    """The preview, and any faults in printing. There is none where a mistake would falsify it."""
    if any(_bears_on(problem, item) for problem in problems):
        return None, []
    pack = snapshot.checked.pack
    if not item.is_card:
        lines = [
            ("".join(run.text for run in line.runs), line.depth, line.bullet)
            for line in _wording(pack, item)
        ]
        return {"lines": lines, "users": _users(pack, item)}, []
    card = next(card for card in pack.cards if card.id == item.id)
    try:
        picture = card_preview(pack, card)
    except ContentError as error:
        faults = [placed(snapshot, diagnostic) for diagnostic in error.diagnostics]
        return None, [replace(fault, item=item, path=(), start=None) for fault in faults]
    return {"svg": picture, "text": plain(Wording(pack).card(card))}, []


def _bears_on(problem: Problem, item: Item) -> bool:
    if problem.severity != "error" or problem.path[:1] == ("examples",):
        return False
    return problem.item is None or problem.item == item or not problem.item.is_card


def _wording(pack: Pack, item: Item) -> Text:
    wording = Wording(pack)
    if item.section == "phrases":
        return wording.phrase(pack.phrases[item.id])
    if item.section == "terms":
        return wording.term(pack.terms[item.id])
    rules = {"rules": pack.rules, "setup": pack.setup}.get(item.section, ())
    return next((wording.rule(rule) for rule in rules if rule.id == item.id), ())


def _users(pack: Pack, item: Item) -> list[dict[str, Any]]:
    """The cards that rely on a phrase, a term or a value."""
    if item.section not in ("phrases", "terms", "values"):
        return []
    reach, reliance = Reach(pack), (item.section.removesuffix("s"), item.id)
    return [
        {"item": Item(pack.sorts[card.sort].plural, card.id), "name": card.name}
        for card in pack.cards
        if reliance in reach.of(card)
    ]
