"""What paper says of where a rule comes from, so that nothing invented passes as the real thing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright.backends.print.content import Note
from rulewright.english import series
from rulewright.model.expressions import ByPlayers, Constant
from rulewright.model.pack import Basis, Entry, Pack, Provenance
from rulewright.model.walk import walk

NAMES: dict[Basis, str] = {
    "stand-in": "Stand-in",
    "unknown": "Not known",
    "house": "House rule",
    "ruling": "Ruling",
}
MEANINGS: dict[Basis, str] = {
    "stand-in": "Invented so that the game runs. It is not the publisher's.",
    "unknown": "The rule exists, but is not in this pack. Write it in from your own copy.",
    "house": "Added or changed by the variant named.",
}
SECONDARY, NOTED = "\u2020", "\u00a7"
DETAILS = "details"  # not a field: a fine point, which is for the sheet alone
_MOST_NAMED = 3


class Claim(NamedTuple):
    """A basis, for a whole entry or for the part of it named."""

    basis: Basis
    note: str
    part: str = ""
    variant: str = ""


def claims(provenance: Provenance) -> Iterator[Claim]:
    if provenance.basis:
        yield Claim(provenance.basis, provenance.note, "", provenance.variant)
    for field, basis, note in provenance.fields:
        yield Claim(basis, note, field, provenance.variant)


class Sources:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self._doubtful = {
            name: value.provenance
            for name, value in pack.values.items()
            if value.provenance.basis in NAMES
        }

    def of(self, provenance: Provenance, rules: object = ()) -> list[Claim]:
        """An entry's own claims, and those of the named values that its rules print."""
        found = list(claims(provenance))
        for node in walk(rules) if self._doubtful else ():
            if isinstance(node, Constant | ByPlayers) and node.name in self._doubtful:
                found += [
                    claim._replace(part=DETAILS if claim.basis == "ruling" else node.name)
                    for claim in claims(self._doubtful[node.name])
                ]
        return list(dict.fromkeys(found))

    def of_entry(self, entry: Entry) -> list[Claim]:
        found = self.of(entry.provenance, (*entry.effects.values(), *entry.values.values()))
        sort = self._pack.sorts[entry.sort]
        if entry.provenance.basis is None and sort.category in ("piece", "row"):
            found += claims(sort.provenance)
        for part in entry.parts:
            said = {claim.basis for claim in found}
            name = self._pack.sorts[part.sort].plural
            found += [c._replace(part=name) for c in claims(part.provenance) if c.basis not in said]
        return found


def basis_of(entry: Entry, field: str) -> Basis | None:
    own = (basis for name, basis, _ in entry.provenance.fields if name == field)
    return next(own, entry.provenance.basis)


def is_unknown(entry: Entry, field: str) -> bool:
    return basis_of(entry, field) == "unknown"


def marks(found: Iterable[Claim]) -> tuple[str, ...]:
    """`Stand-in: spaces`, `House rule: gentle-taxes`."""
    details: dict[Basis, dict[str, None]] = {}
    for claim in found:
        if claim.basis in MEANINGS:
            detail = claim.variant if claim.basis == "house" else claim.part
            details.setdefault(claim.basis, {})[detail] = None
    return tuple(
        NAMES[basis] if "" in named else f"{NAMES[basis]}: {series(list(named))}"
        for basis, named in details.items()
    )


def notes(found: Iterable[Claim]) -> tuple[Note, ...]:
    """Each note once, with the parts that it is about unless it covers the whole or very many."""
    parts: dict[tuple[Basis, str], dict[str, None]] = {}
    for claim in found:
        if claim.note and claim.basis in NAMES:
            parts.setdefault((claim.basis, " ".join(claim.note.split())), {})[claim.part] = None
    return tuple(
        Note(basis, note)
        if "" in named or DETAILS in named or len(named) > _MOST_NAMED
        else Note(basis, note, series(list(named)))
        for (basis, note), named in parts.items()
    )
