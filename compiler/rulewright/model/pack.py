"""A checked pack: its declarations, cards and rules, with variants already applied."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Literal, Protocol

from rulewright.diagnostics import Span
from rulewright.model.examples import Example
from rulewright.model.expressions import Expression
from rulewright.model.records import record
from rulewright.model.routines import Formula, Routine
from rulewright.model.statements import Shortfall, Ties
from rulewright.model.strategies import Strategy
from rulewright.model.types import Type
from rulewright.source.nodes import Mapping as MappingNode

Basis = Literal["rulebook", "secondary", "ruling", "stand-in", "unknown", "house"]
SeenBy = Literal["everyone", "owner", "nobody"]

_LONGEST_TITLE = 8  # words

# Each player has these places, in a pack whose rules set things aside.
ASIDE: dict[SeenBy, str] = {
    "everyone": "set-aside area",
    "owner": "face-down area",
    "nobody": "unseen area",
}
LANDING = "on landing"  # the effect of a track's space for a move that ends there


@record
class Provenance:
    """Where a rule comes from. A designer's own game may leave the basis unsaid."""

    span: Span
    basis: Basis | None = None
    note: str = ""
    variant: str = ""  # the variant that added or changed it
    fields: tuple[tuple[str, Basis, str], ...] = ()  # (field, basis, note) where one has its own


@record
class Presence:
    """Which tables something is on."""

    module: str = ""
    without: tuple[str, ...] = ()
    min_players: int = 0

    def holds(self, modules: frozenset[str], players: int) -> bool:
        wanted = not self.module or self.module in modules
        return wanted and modules.isdisjoint(self.without) and players >= self.min_players


@record
class Module:
    id: str
    name: str
    about: str
    default: bool
    needs: tuple[str, ...]
    excludes: tuple[str, ...]
    provenance: Provenance


@record
class Resource:
    name: str
    plural: str
    start: Expression
    limit: int | None
    seen_by: SeenBy
    provenance: Provenance


@record
class Marker:
    name: str
    type: Type
    holder: str  # "game", "player" or another sort
    start: Expression | None
    seen_by: SeenBy
    provenance: Provenance


@record
class Field:
    name: str
    role: Literal["value", "parts", "effect", "lasting effect"]
    type: Type | None = None  # of a value, or of parts
    choices: tuple[str, ...] = ()
    label: str = ""  # what print calls it, if not its name


@record
class Entry:
    """A card, a kind of piece, a row, a place, a track, or a part of one of those."""

    id: str
    sort: str
    name: str
    plural: str
    provenance: Provenance
    presence: Presence
    values: Mapping[str, Expression]  # by field: a Constant, ByPlayers, Named, or Union of Named
    effects: Mapping[str, Routine]  # by field; an unknown effect is absent
    parts: tuple[Entry, ...] = ()  # a card's spaces, a track's marked spaces
    count: Expression | None = None  # neutral copies of a card or piece
    each_player: Expression | None = None  # copies in each player's colour
    inside: Expression | None = None  # the place or row that a row lies in
    named_values: Mapping[str, Expression] | None = None
    text: Mapping[str, str] | None = None  # the designer's wording, by effect, values filled in
    flavour: str = ""
    art: tuple[str, Span] | None = None  # a path, relative to the span's file
    examples: tuple[Example, ...] = ()
    reminder: str = ""  # printed after its effects, values filled in


@record
class Sort:
    """A family of things. Each place is a sort of its own, with one entry."""

    name: str
    plural: str
    category: Literal["player", "card", "piece", "row", "place", "track", "part"]
    provenance: Provenance
    fields: Mapping[str, Field]
    entries: tuple[Entry, ...] = ()
    holds: tuple[str, ...] = ()  # the sorts that can lie directly in one of these
    capacity: Formula | None = None
    per_player: bool = False  # a place that each player has, or pieces all in players' colours
    seen_by: SeenBy = "everyone"
    pile: bool = False
    refills_from: str = ""
    starts_in: str = ""
    goes_to: str = ""  # where a gained one goes; otherwise it lies in front of its player
    returns_to: str = ""  # where a paid or lost one goes; otherwise the supply
    lasts_when_discarded: bool = True  # its lasting effects hold in a discard pile too


def discard_piles(sorts: Mapping[str, Sort], sort: Sort) -> tuple[str, ...]:
    """Where its cards lie discarded, and yet face up and a player's."""
    names = dict.fromkeys((sort.returns_to, *(one.refills_from for one in sorts.values())))
    places = (sorts[name] for name in names if name in sorts)
    return tuple(
        place.name
        for place in places
        if sort.name in place.holds and place.seen_by == "everyone"
        if place.per_player or sort.per_player
    )


def sorts_inside(sorts: Mapping[str, Sort], holders: Iterable[str]) -> set[str]:
    """The sorts that can lie in these, at any depth."""
    found: set[str] = set()
    pending = [name for name in holders if name in sorts]
    while pending:
        fresh = set(sorts[pending.pop()].holds) - found
        found |= fresh
        pending += fresh
    return found


@record
class Slot:
    """A parameter in the head of a phrase or term: `for {count} rounds`."""

    preposition: str
    name: str
    type: Type
    unit: str = ""
    from_supply: bool = False


@record
class Phrase:
    id: str  # its head as written
    verb: str
    slots: tuple[Slot, ...]
    routine: Routine
    result: Type | None
    says: str  # the designer's wording, with {slot} placeholders
    provenance: Provenance
    presence: Presence
    examples: tuple[Example, ...] = ()
    reminder: str = ""
    text: str = ""  # the designer's explanation of it, values filled in


def is_a_title(says: str) -> bool:
    """A phrase's short `says` is a name to look up. A long one explains itself where it is used."""
    return len(says.split()) <= _LONGEST_TITLE


@record
class Term:
    id: str  # its head as written
    word: str
    form: Literal["noun", "attribute", "adjective", "relation"]
    slots: tuple[Slot, ...]
    formula: Formula
    says: str
    provenance: Provenance
    presence: Presence
    examples: tuple[Example, ...] = ()


@record
class Rule:
    """A standing rule, or a step of setup."""

    id: str
    name: str
    routine: Routine
    says: str
    provenance: Provenance
    presence: Presence
    examples: tuple[Example, ...] = ()
    reminder: str = ""


@record
class Value:
    name: str
    value: Expression
    provenance: Provenance


@record
class Figure:
    name: str
    formula: Formula
    secret: bool
    # What `given` changes: a resource, marker or position, or the pieces that are counted.
    # None if the figure can only be read.
    target: Formula | None = None
    fills: Formula | None = None  # the places that given pieces go to


@record
class Defaults:
    ties: Ties | None
    round_up: bool | None
    zero_places: bool | None
    currency: str
    shortfalls: Mapping[str, Shortfall]  # by resource or sort of piece


@record
class WholeGame:
    play: Routine | None
    scoring: Routine | None
    score: Formula | None
    winners: Formula | None


class Identity(Protocol):
    """What a save knows the rules by, besides the hash of this model."""

    @property
    def source(self) -> str: ...
    @property
    def editions(self) -> Mapping[str, int]: ...
    @property
    def format(self) -> int: ...
    @property
    def in_release_1(self) -> str: ...


@record
class Pack:
    id: str  # the variant's own name, or else the pack's
    base: str  # the pack's
    name: str
    about: str
    players: tuple[int, ...]
    periods: tuple[str, ...]
    modules: Mapping[str, Module]
    values: Mapping[str, Value]
    resources: Mapping[str, Resource]
    markers: Mapping[str, Marker]
    sorts: Mapping[str, Sort]
    terms: Mapping[str, Term]
    phrases: Mapping[str, Phrase]
    rules: tuple[Rule, ...]
    setup: tuple[Rule, ...]
    figures: tuple[Figure, ...]
    defaults: Defaults
    game: WholeGame
    look: MappingNode | None  # the `print:` section, valid by the schema, with its positions
    identity: Identity | None = None
    implied: frozenset[str] = frozenset()  # places and markers that no rule can name
    strategies: tuple[Strategy, ...] = ()

    @property
    def as_declared(self) -> Pack:
        sorts = {name: one for name, one in self.sorts.items() if name not in self.implied}
        markers = {name: one for name, one in self.markers.items() if name not in self.implied}
        return replace(self, sorts=sorts, markers=markers) if self.implied else self

    def can_differ(self, sort: Sort) -> bool:
        """Whether copies of one kind can come to differ."""
        return bool(sort.holds) or any(one.holder == sort.name for one in self.markers.values())

    def modules_for(self, *presences: Presence) -> list[str]:
        """The usual modules, changed just enough to have these things on the table."""
        modules = self.modules
        wanted = self.with_needs(presence.module for presence in presences if presence.module)
        barred = {name for presence in presences for name in presence.without}
        barred.update(name for kept in wanted for name in modules[kept].excludes)
        barred.update(name for name in modules if not wanted.isdisjoint(modules[name].excludes))
        return [
            name
            for name, module in modules.items()
            if name in wanted or (module.default and barred.isdisjoint(self.with_needs([name])))
        ]

    def with_needs(self, modules: Iterable[str]) -> set[str]:
        found: set[str] = set()
        waiting = list(modules)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += self.modules[name].needs
        return found

    @property
    def examples(self) -> Iterator[Example]:
        entries = (entry for sort in self.sorts.values() for entry in sort.entries)
        for owners in (entries, self.phrases.values(), self.terms.values(), self.rules, self.setup):
            for owner in owners:
                yield from owner.examples

    @property
    def cards(self) -> Iterator[Entry]:
        for sort in self.sorts.values():
            if sort.category == "card":
                yield from sort.entries

    @property
    def routines(self) -> Iterator[Routine]:
        """Every effect in the pack, those of examples aside."""
        for sort in self.sorts.values():
            for entry in sort.entries:
                for owner in (entry, *entry.parts):
                    yield from owner.effects.values()
        yield from (phrase.routine for phrase in self.phrases.values())
        yield from (rule.routine for rule in (*self.rules, *self.setup))
        yield from filter(None, (self.game.play, self.game.scoring))
