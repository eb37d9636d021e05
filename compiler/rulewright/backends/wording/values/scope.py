"""Which expressions are open at their end, so that the words after them would seem to be theirs.

A clause is read as belonging to the nearest noun or number before it. Whatever belongs further
back is set off from an open expression, by a comma or by brackets.
"""

from __future__ import annotations

from typing import Literal

from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model.walk import walk

_Ending = Literal["noun", "clause", "list", "sum"]

_ENDINGS: dict[type, _Ending] = {
    **dict.fromkeys((ex.Players, ex.Every, ex.Owned, ex.Contents, ex.InSupply, ex.Copies), "noun"),
    ex.Best: "clause",
    ex.Logic: "list",
    ex.Per: "sum",
}


def is_loose(speaker: Speaker, node: object) -> bool:
    """Whether it has a relative clause, a list, a sum or a rate."""
    return _has(speaker, node, "clause", "list", "sum")


def has_clause_or_list(speaker: Speaker, node: object) -> bool:
    return _has(speaker, node, "clause", "list")


def has_list(speaker: Speaker, node: object) -> bool:
    return _has(speaker, node, "list")


def has_common_noun(speaker: Speaker, node: object) -> bool:
    """Whether it has a noun that a relative clause could describe, as a name cannot be."""
    return _has(speaker, node, "noun")


def _has(speaker: Speaker, node: object, *wanted: _Ending) -> bool:
    for part in walk(node):
        meant = speaker.aliases.get(part.variable) if isinstance(part, ex.Local) else None
        if _ending(part) in wanted or (meant and _has(speaker, meant, *wanted)):
            return True
    return False


def _ending(part: object) -> _Ending | None:
    if isinstance(part, ex.Filter):
        return "clause" if part.style in ("with", "whose", "that", "where") else None
    if isinstance(part, ex.Operation):
        return "clause" if part.operator == "except" else "sum"
    if isinstance(part, ex.Union):
        return "list" if len(part.parts) > 1 else None
    return _ENDINGS.get(type(part))
