"""One printing of a pack: its look, its words, and what is on this table."""

from __future__ import annotations

from collections.abc import Mapping, MutableMapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal

from rulewright.backends.print.language import Language
from rulewright.backends.print.look import Look
from rulewright.backends.print.look_reader import read_look
from rulewright.backends.print.sizes import Size
from rulewright.backends.print.stand_ins import without_stand_ins
from rulewright.backends.wording import Wording
from rulewright.diagnostics import ContentError, Diagnostic, Span, has_errors
from rulewright.english import fold
from rulewright.model.expressions import ByPlayers, Constant, Expression
from rulewright.model.pack import Entry, Pack, Presence, Sort


@dataclass(frozen=True)
class Selection:
    """What to print. None leaves nothing out."""

    modules: frozenset[str] | None = None
    players: int | None = None
    only: frozenset[str] | None = None  # the ids of cards, phrases, terms, tables and so on
    removed: tuple[str, ...] = ()  # the titles of what a variant takes out of the box
    copies: int = 1
    size: Size | None = None  # of every card, whatever the pack says
    expansions: tuple[str, ...] = ()  # the modules that `only` has everything of
    stand_ins: Literal["show", "blank", "hide"] = "show"
    saves_ink: bool = False

    def shows(self, presence: Presence) -> bool:
        if self.players is not None and self.players < presence.min_players:
            return False
        return self.modules is None or presence.holds(self.modules, presence.min_players)

    def wants(self, *ids: str) -> bool:
        return self.only is None or not self.only.isdisjoint(ids)


@dataclass
class Printing:
    pack: Pack
    selection: Selection = field(default_factory=Selection)
    sources: Mapping[str, str] = field(default_factory=dict)  # the pack's text, by file
    kept: MutableMapping[bytes, bytes] = field(default_factory=dict)  # from an earlier run
    stamps: Mapping[str, bytes] = field(default_factory=dict)  # by id: all that a card is made from
    language: Language = field(default_factory=Language)

    def __post_init__(self) -> None:
        self.problems: list[Diagnostic] = []
        if self.selection.stand_ins != "show":
            self.pack = without_stand_ins(self.pack)
        self.look: Look = read_look(self.pack, self.problems, self.selection.size)
        if self.selection.saves_ink:
            self.look = self.look.saving_ink()
        self.wording = Wording(self.pack)

    def of(self, **changes: Any) -> Printing:
        """The same printing, of another selection."""
        other = copy(self)
        other.selection = replace(self.selection, **changes)
        return other

    @cached_property
    def hidden(self) -> frozenset[str]:
        return frozenset(map(fold, [*(name.text for name in self.look.hide), *self.pack.implied]))

    @property
    def leaves_room(self) -> bool:
        """Whether what is not known is printed as room to write it in."""
        return self.selection.stand_ins != "hide"

    def hides(self, sort: Sort) -> bool:
        is_known = (entry.provenance.basis != "unknown" for entry in sort.entries)
        if not (self.leaves_room or sort.category == "card" or any(is_known)):
            return True
        return not self.hidden.isdisjoint([fold(sort.name), fold(sort.plural)])

    @property
    def span(self) -> Span:
        """The place to blame for a fault that belongs to no one entry."""
        pack = self.pack
        spans = (sort.provenance.span for sort in pack.sorts.values() if sort.provenance.span.file)
        return pack.look.span if pack.look else next(spans, Span("pack.yaml", 1, 1))

    def count(self, entry: Entry) -> int:
        """How many copies this table needs, or else the largest table."""
        tables = [self.selection.players] if self.selection.players else self.pack.players
        return max(
            _number(entry.count, players) + players * _number(entry.each_player, players)
            for players in tables
        )

    def stop_if_faulty(self) -> None:
        if has_errors(self.problems):
            unique = dict.fromkeys(self.problems)
            raise ContentError(sorted(unique, key=lambda problem: problem.span))


def _number(count: Expression | None, players: int) -> int:
    if isinstance(count, ByPlayers):
        return dict(count.numbers).get(players, 0)
    return count.value if isinstance(count, Constant) and isinstance(count.value, int) else 0
