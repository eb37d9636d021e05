"""The readings of an ambiguous sentence, each in the words of the rule that it would make."""

from __future__ import annotations

from typing import NamedTuple

from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.items import Item
from rulewright.editor.page import understanding
from rulewright.editor.page.problems import Offer, placed
from rulewright.editor.state.workspace import Workspace
from rulewright.source.edits import Keys
from rulewright.source.nodes import lookup, text_of

_MOST_EXPLAINED = 6


class Reading(NamedTuple):
    start: int
    length: int
    replacement: str
    meaning: str  # empty if another mistake is in the way


def explained(workspace: Workspace, way: Keys, start: int) -> list[Reading]:
    """Those of the sentence at `start`, in the field that `way` leads to."""
    snapshot = workspace.snapshot
    doubts = (placed(snapshot, one) for one in snapshot.compilation.diagnostics if one.readings)
    here = (one for one in doubts if (one.item, one.path, one.start) == (*Item.holding(way), start))
    offers = next((doubt.offers for doubt in here), ())[:_MOST_EXPLAINED]
    text = text_of(lookup(snapshot.document.root, *way))
    meanings = [_meaning(workspace, way, _taken(offer, text)) for offer in offers]
    found = []
    for offer, lines in zip(offers, meanings, strict=True):
        own = " ".join(line for line in lines if not all(line in other for other in meanings))
        # Brackets would be printed, so plain words take their place wherever they mean the same.
        plain = offer._replace(replacement=own)
        is_plainer = own and "(" in offer.replacement and "(" not in own
        is_alike = is_plainer and _meaning(workspace, way, _taken(plain, text)) == lines
        found.append(Reading(*(plain if is_alike else offer), own))
    return found


def _taken(offer: Offer, text: str) -> str:
    return text[: offer.start] + offer.replacement + text[offer.start + offer.length :]


def _meaning(workspace: Workspace, way: Keys, text: str) -> list[str]:
    place = placer(workspace)
    place.set(*Item.holding(way), text)
    after = workspace.supposing(place.texts)
    errors = (one for one in after.compilation.diagnostics if one.severity == "error")
    if any(after.keys_at(error.span) == way for error in errors):
        return []
    return [line for line, _, _ in understanding.understood(after.checked.pack, way)]
