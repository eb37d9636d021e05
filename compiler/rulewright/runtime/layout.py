"""What a generated module declares: the contents of the box, and the rules that go with them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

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


@dataclass(frozen=True)
class Counter:
    """A resource or a marker."""

    name: str
    holder: str = "player"
    plural: str = ""  # resources only
    start: Any = 0
    limit: int | None = None
    seen_by: str = "everyone"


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
class Identity:
    """What a save knows the rules by from one release to the next."""

    source: str  # a hash of the pack as it is written
    format: int  # the oldest among the user's own files
    editions: Mapping[str, int] = field(default_factory=dict)  # of the shipped packs in it
    in_release_1: str = ""  # the fingerprint that it had then, if it was shipped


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

    @cached_property
    def cards(self) -> Mapping[str, Entry]:
        sorts = (sort for sort in self.sorts if sort.category == "card")
        return {entry.id: entry for sort in sorts for entry in sort.entries}
