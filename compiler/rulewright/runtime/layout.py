"""What a generated module declares: the contents of the box, and the rules that go with them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, SupportsIndex

from rulewright.runtime import pickling
from rulewright.runtime.things import Handler

Count = int | Mapping[int, int]  # a mapping gives a number for each count of players


@dataclass(frozen=True)
class Ref:
    """A field's value that is a row, a place or a kind: its attribute on the table."""

    attribute: str


@dataclass(frozen=True)
class When:
    module: str = ""
    without: tuple[str, ...] = ()
    min_players: int = 0

    def holds(self, modules: frozenset[str], players: int) -> bool:
        wanted = not self.module or self.module in modules
        return wanted and modules.isdisjoint(self.without) and players >= self.min_players


ALWAYS = When()


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    attribute: str = ""  # how handlers reach it on the table, or on a player
    plural: str = ""
    count: Count = 0
    each_player: Count = 0
    when: When = ALWAYS
    inside: Ref | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    parts: Mapping[str, Sequence[Entry]] = field(default_factory=dict)  # by sort
    effects: Mapping[str, Handler] = field(default_factory=dict)
    guards: Mapping[str, Handler] = field(default_factory=dict)
    text: str = ""  # of a card, as it prints


@dataclass(frozen=True, slots=True)
class Sort:
    name: str
    category: str
    plural: str = ""
    entries: Sequence[Entry] = ()
    blank: Mapping[str, Any] = field(default_factory=dict)  # what an entry leaves unsaid
    part_fields: Mapping[str, str] = field(default_factory=dict)  # attribute, by sort of part
    lasting: tuple[str, ...] = ()  # the effects that hold while a player has the card
    holds: tuple[str, ...] = ()
    capacity: int | Handler | None = None
    per_player: bool = False
    distinct: bool = False  # its copies can come to differ, so a choice tells them apart
    seen_by: str = "everyone"
    pile: bool = False
    refills_from: str = ""  # this and the next three are attributes of places
    starts_in: str = ""
    goes_to: str = ""
    returns_to: str = ""
    dormant_in: tuple[str, ...] = ()  # the sorts of place in which its lasting effects do not hold
    steady_capacity: bool = False  # its formula gives the same all game long
    spellings: Mapping[str, str] = field(default_factory=dict)  # of fields, by attribute


@dataclass(frozen=True)
class Counter:
    """A resource or a marker."""

    name: str
    holder: str = "player"
    plural: str = ""  # resources only
    start: Any = 0
    limit: int | None = None
    seen_by: str = "everyone"
    sorts: tuple[str, ...] = ()  # of what a marker can name
    of_kinds: bool = False
    can_owe: bool = False  # some rule can take it below 0


@dataclass(frozen=True)
class Module:
    default: bool = False
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Figure:
    """`counter`, `track` or `pieces` says how `given` sets it; with none, it can only be read."""

    read: Handler
    shape: str = "number"  # or "flag", "text", "name", "names"
    counter: str = ""
    track: str = ""
    pieces: Handler | None = None
    fills: Handler | None = None
    sorts: tuple[str, ...] = ()
    of_kinds: bool = False
    secret: bool = False


@dataclass(frozen=True)
class Preference:
    """One line of a strategy. It names things, a number, or options by their ids."""

    avoids: bool = False
    things: Handler | None = None
    number: Handler | None = None
    options: tuple[str, ...] = ()
    test: Handler | None = None


@dataclass(frozen=True)
class Strategy:
    preferences: Sequence[Preference]
    at_random: bool = False


@dataclass(frozen=True)
class Identity:
    """What a save knows the rules by from one release to the next."""

    source: str  # a hash of the pack as it is written
    format: int  # the oldest among the user's own files
    editions: Mapping[str, int] = field(default_factory=dict)  # of the shipped packs in it
    in_release_1: str = ""  # the fingerprint that it had then, if it was shipped


class Cause(NamedTuple):
    """What a function is the rule of."""

    name: str  # the id of a card or a row, or else the rule's own name
    is_whole: bool  # not a phrase, which only serves another rule


@dataclass(frozen=True)
class Layout:
    name: str
    fingerprint: str
    players: tuple[int, ...]
    sorts: Sequence[Sort]
    modules: Mapping[str, Module] = field(default_factory=dict)
    counters: Mapping[str, Counter] = field(default_factory=dict)  # by attribute
    figures: Mapping[str, Figure] = field(default_factory=dict)
    setup: Sequence[tuple[Handler, When]] = ()  # standing rules first
    play: Handler | None = None
    scoring: Handler | None = None
    score: Handler | None = None
    winners: Handler | None = None
    sources: Mapping[str, str] = field(default_factory=dict)  # each function's rule and YAML line
    scripts: Mapping[str, Handler] = field(default_factory=dict)  # of examples, by their place
    identity: Identity | None = None  # handlers built by release 1 have none
    strategies: Mapping[str, Strategy] = field(default_factory=dict)
    partings: tuple[str, ...] = ()  # the questions that ask what to give up, if a strategy cares

    @cached_property
    def cards(self) -> Mapping[str, Entry]:
        sorts = (sort for sort in self.sorts if sort.category == "card")
        return {entry.id: entry for sort in sorts for entry in sort.entries}

    @cached_property
    def sorts_by_name(self) -> Mapping[str, Sort]:
        return {sort.name: sort for sort in self.sorts}

    @cached_property
    def causes(self) -> Mapping[str, Cause]:
        """By the name of each function."""
        titles = {name: rule.rpartition(" (")[0].strip('"') for name, rule in self.sources.items()}
        causes = {name: Cause(title, False) for name, title in titles.items()}
        for handler, _ in self.setup:
            causes[handler.__name__] = Cause(titles[handler.__name__], True)
        for entry in (entry for sort in self.sorts for entry in sort.entries):
            for handler in entry.effects.values():
                causes[handler.__name__] = Cause(entry.id, True)
            for part in (part for parts in entry.parts.values() for part in parts):
                for handler in part.effects.values():
                    causes[handler.__name__] = Cause(entry.id, False)
        return causes

    @cached_property
    def deals_powers(self) -> bool:
        """Whether a card with a lasting effect starts where a player has it."""
        own = {e.attribute for s in self.sorts if s.per_player for e in s.entries}
        return any(
            not entry.effects.keys().isdisjoint(sort.lasting)
            for sort in self.sorts
            for entry in sort.entries
            if sort.starts_in and (sort.starts_in in own or entry.each_player)
        )

    @cached_property
    def stencils(self) -> dict[tuple[int, frozenset[str]], Any]:
        """By players and modules: how often that table has been unboxed, or else its stencil."""
        return {}

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "stencils"}

    def namespace(self) -> dict[str, Any]:
        """The names in the module of its handlers."""
        handler = next(self._handlers(), None)
        return handler.__globals__ if handler else {}

    def _handlers(self) -> Iterator[Handler]:
        yield from (figure.read for figure in self.figures.values())
        yield from (handler for handler, _ in self.setup)
        yield from filter(None, (self.play, self.scoring, self.score, self.winners))
        for sort in self.sorts:
            yield from filter(callable, [sort.capacity])
            for entry in sort.entries:
                for one in (entry, *(part for parts in entry.parts.values() for part in parts)):
                    yield from one.effects.values()

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        return pickling.recipe(self) or super().__reduce_ex__(protocol)
