"""Which expressions are open at their end, so that the words after them would seem to be theirs.

A clause is read as belonging to the nearest noun or number before it. Whatever belongs further
back is set off from an open expression, by a comma or by brackets.
"""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.wording.writing.speaker import Speaker
from rulewright.model import expressions as ex
from rulewright.model.walk import expressions_in

_CLAUSES = ("with", "whose", "that", "where")
_COMMON_NOUNS = ex.Players | ex.Every | ex.Owned | ex.Contents | ex.InSupply | ex.Copies


def is_loose(speaker: Speaker, node: object) -> bool:
    """Whether it has a relative clause, a list, a sum or a rate."""
    return any(
        _is_clause(part) or _is_list(part) or isinstance(part, ex.Operation | ex.Per)
        for part in _parts(speaker, node)
    )


def has_clause_or_list(speaker: Speaker, node: object) -> bool:
    return any(_is_clause(part) or _is_list(part) for part in _parts(speaker, node))


def has_list(speaker: Speaker, node: object) -> bool:
    return any(map(_is_list, _parts(speaker, node)))


def _is_clause(part: ex.Expression) -> bool:
    if isinstance(part, ex.Operation):
        return part.operator == "except"
    return isinstance(part, ex.Best) or (isinstance(part, ex.Filter) and part.style in _CLAUSES)


def _is_list(part: ex.Expression) -> bool:
    return isinstance(part, ex.Logic) or (isinstance(part, ex.Union) and len(part.parts) > 1)


def has_common_noun(speaker: Speaker, node: object) -> bool:
    """Whether it has a noun that a relative clause could describe, as a name cannot be."""
    return any(isinstance(part, _COMMON_NOUNS) for part in _parts(speaker, node))


def _parts(speaker: Speaker, node: object) -> Iterator[ex.Expression]:
    for part in expressions_in(node):
        meant = speaker.resolve(part)
        yield from (part,) if meant is part else _parts(speaker, meant)
