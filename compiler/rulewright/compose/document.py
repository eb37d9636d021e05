"""A pack with its files and variants merged: what the checker reads."""

from __future__ import annotations

from dataclasses import dataclass, field

from rulewright.compose.identity import Identity
from rulewright.diagnostics import Severity, Span
from rulewright.formats import NEWEST_FORMAT
from rulewright.shipped import Edition
from rulewright.source.nodes import Mapping


@dataclass(frozen=True, eq=False)
class Part:
    """A pack with its files merged, or one variant: each as it is before variants apply."""

    name: str
    root: Mapping
    files: tuple[str, ...]
    parents: tuple[Part, ...] = ()  # what a variant extends; a pack has none
    edition: Edition | None = None  # if it is shipped
    formats: dict[str, int] = field(default_factory=dict)  # by file
    roots: tuple[Mapping, ...] = ()  # of a pack: its files as they were before merging

    @property
    def shipped_as(self) -> str:
        """The PACK that finds it in any installation."""
        return str(self.edition) if self.edition else ""

    @property
    def family(self) -> list[Part]:
        """Itself, and all that it extends."""
        found = [self]
        for part in found:
            found += [parent for parent in part.parents if parent not in found]
        return found


@dataclass(frozen=True)
class Change:
    """One that a variant makes to how an entry plays."""

    span: Span
    known_in: frozenset[str]  # the files that were written with it in view


@dataclass(frozen=True)
class Document:
    name: str  # the variant's own name, or else the pack's
    root: Mapping  # as one pack.yaml would read if it held everything
    layers: dict[str, int]  # by file: 0 for the pack's own, then one more than what it extends
    variants: dict[str, str]  # by file: the name of the variant that it holds
    changed: frozenset[tuple[str, str]] = frozenset()  # (section, id) that variants add or change
    # (section, id) of entries that failed validation. They stay in `root` without the faulty
    # keys, so that their names are still known and raise no further errors.
    broken: frozenset[tuple[str, str]] = frozenset()
    changed_by: dict[tuple[str, str], str] = field(default_factory=dict)  # the variant's name
    removed: dict[str, Span] = field(default_factory=dict)  # by name: where a variant removes it
    origin: Part | None = None  # what it was composed from
    formats: dict[str, int] = field(default_factory=dict)  # by file
    rule_changes: dict[tuple[str, str], list[Change]] = field(default_factory=dict)

    def format_at(self, span: Span) -> int:
        return self.formats.get(span.file, NEWEST_FORMAT)

    def severity_at(self, span: Span) -> Severity:
        """Of a mistake that format 1 has always let through."""
        return "warning" if self.format_at(span) == 1 else "error"

    @property
    def identity(self) -> Identity:
        family = self.origin.family if self.origin else []
        editions = {part.edition.name: part.edition.number for part in family if part.edition}
        own = [format for part in family if not part.edition for format in part.formats.values()]
        return Identity(self.root, self.formats, editions, min(own, default=NEWEST_FORMAT))
