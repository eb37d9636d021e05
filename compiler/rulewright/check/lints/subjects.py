"""A new card that speaks only to whoever plays it, among cards that are for every player."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rulewright.compose.document import Document
from rulewright.diagnostics import Diagnostic
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.pack import Pack, Sort
from rulewright.model.routines import Routine
from rulewright.model.walk import find

_SAYS_WHO = re.compile(r"\s*(only you|you alone|whoever)\b", re.IGNORECASE)
_FEWEST_TO_TELL = 5


def orders_to_one(pack: Pack, document: Document) -> Iterator[Diagnostic]:
    for sort in pack.sorts.values() if document.variants else ():
        effects = ((entry, entry.effects.get("effect")) for entry in sort.entries)
        added = [
            (entry, one) for entry, one in effects if one and one.prose and entry.provenance.variant
        ]
        if sort.category != "card" or not added or not _is_for_everyone(sort):
            continue
        for entry, effect in added:
            if _is_an_order(effect):
                message = f"this is taken to be only for the player who plays {entry.name}"
                hint = f"most {sort.plural} begin `Each player`; if one is meant, begin `You alone`"
                yield Diagnostic("assumed", message, effect.span, hint, "warning")


def _is_for_everyone(sort: Sort) -> bool:
    own = (entry.effects.get("effect") for entry in sort.entries if not entry.provenance.variant)
    firsts = [effect.body[0] for effect in own if effect and effect.body]
    loops = sum(isinstance(one, m.ForEach) and one.variable.role == "subject" for one in firsts)
    return len(firsts) >= _FEWEST_TO_TELL and 2 * loops > len(firsts)


def _is_an_order(effect: Routine) -> bool:
    is_direct = bool(effect.body) and isinstance(
        effect.body[0], m.Acted | m.Purchase | m.If | m.Group
    )
    return is_direct and not _SAYS_WHO.match(effect.prose) and not any(find(effect.body, e.Players))
