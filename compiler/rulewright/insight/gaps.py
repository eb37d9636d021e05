"""Where a pack's rules are not simply the rulebook's: rulings, stand-ins and unknowns.

A designer's own game has gaps of another sort: rules that are printed, and not yet played.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final, Literal

from rulewright.diagnostics import Span
from rulewright.insight.contents import Item, items
from rulewright.insight.typed_rules import typed_rules
from rulewright.model.pack import Basis, Entry, Pack, Provenance
from rulewright.pipeline import Compilation

BASES: tuple[Basis, ...] = ("unknown", "stand-in", "ruling")
NOT_PLAYABLE: Final = "not playable"
NOW_UNDERSTOOD = "this is understood now, and only needs to be the card's effect"


@dataclass(frozen=True)
class Gap:
    id: str
    kind: str
    field: str  # empty if it is the whole entry
    basis: Basis | Literal["not playable"]
    note: str
    span: Span
    text: str = ""  # of a rule that is only printed
    hint: str = ""


def gaps(pack: Pack) -> list[Gap]:
    """The widest first, and otherwise in the pack's order."""
    found = [gap for item in items(pack) for gap in _gaps_in(pack, item)]
    return sorted(found, key=lambda gap: BASES.index(gap.basis))


def unplayable(compilation: Compilation) -> list[Gap]:
    return [
        Gap(
            rule.id,
            rule.kind,
            "" if rule.field == "effect" else rule.field,
            NOT_PLAYABLE,
            rule.reason or NOW_UNDERSTOOD,
            rule.span,
            rule.text,
            rule.hint if rule.reason else "change `text` to `effect`, or import the sheet again",
        )
        for rule in typed_rules(compilation)
    ]


def _gaps_in(pack: Pack, item: Item) -> Iterator[Gap]:
    claims = list(_claims(item.provenance))
    if isinstance(entry := item.declaration, Entry):
        said = {(basis, note) for _, basis, note in claims}
        claims += [
            (field or part.sort, basis, note)
            for part in entry.parts
            for field, basis, note in _claims(part.provenance)
            if (basis, note) not in said
        ]
        if not item.is_card and pack.sorts[entry.sort].category != "track":
            # A row need not repeat what its table says of every row.
            covered = {claim[1:] for claim in _claims(pack.sorts[entry.sort].provenance)}
            claims = [claim for claim in claims if claim[1:] not in covered]
    for field, basis, note in dict.fromkeys(claims):
        yield Gap(item.id, item.kind, field, basis, note, item.provenance.span)


def _claims(provenance: Provenance) -> Iterator[tuple[str, Basis, str]]:
    for field, basis, note in (("", provenance.basis, provenance.note), *provenance.fields):
        if basis is not None and basis in BASES:
            yield field, basis, " ".join(note.split())
