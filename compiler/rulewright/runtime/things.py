"""Players, pieces, cards, places and rows: all are things, and any thing can hold others."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, cast

if TYPE_CHECKING:
    from rulewright.runtime.layout import Sort

Handler = Callable[..., Any]


class _Nothing(int):
    """`nobody` and `nothing`. It reads as 0, as false and as empty, and so does all that it has.

    No rule can therefore fail for want of a thing: it finds nothing, and does nothing.
    """

    def __getattr__(self, name: str) -> _Nothing:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __setattr__(self, name: str, value: object) -> None:
        pass

    def __getitem__(self, key: object) -> _Nothing:
        return self

    def __iter__(self) -> Iterator[Any]:
        return iter(())

    def __len__(self) -> int:
        return 0


NOTHING = cast("Thing", _Nothing())


class Thing:
    """A pack's fields, markers and resources are further attributes, named by the compiler."""

    __slots__ = (
        "__dict__",
        "colour",
        "contents",
        "home",
        "id",
        "kind",
        "name",
        "owner",
        "place",
        "sort",
        "traits",
    )

    def __init__(self, id: str, name: str, traits: Sort, kind: Kind | None = None) -> None:
        self.id = id
        self.name = name
        self.traits = traits
        self.sort = traits.name
        self.kind: Kind = kind or self  # type: ignore[assignment]
        self.contents: list[Thing] = []
        self.place: Thing = NOTHING
        self.owner: Thing = NOTHING  # who has it now
        self.colour: Thing = NOTHING  # whose it is for good
        self.home: Thing = NOTHING  # its supply

    def __repr__(self) -> str:
        return f"<{self.sort} {self.id}>"

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...


class Kind(Thing):
    """What the copies of a card or piece share. A row or a place is its own kind."""

    __slots__ = ("coloured", "copies", "effects", "guards", "plural")

    coloured: bool  # every copy is in a player's colour, so each player has a supply of it
    copies: list[Thing]
    effects: Mapping[str, Handler]
    guards: Mapping[str, Handler]
    plural: str


class Player(Kind):
    __slots__ = ("belongings", "bid", "positions", "supplies")

    belongings: dict[str, list[Thing]]  # by sort
    bid: int
    positions: dict[Thing, int]  # by track
    supplies: dict[Thing, Thing]  # by kind, for pieces in this player's colour


def lies_in(thing: Thing, place: Thing) -> bool:
    while thing:
        if thing is place:
            return True
        thing = thing.place
    return False


def shows(place: Thing, viewer: Thing) -> bool:
    """Whether `viewer` may see what lies in a place."""
    while place:
        seen_by = place.traits.seen_by
        if seen_by == "nobody" or (seen_by == "owner" and place.owner is not viewer):
            return False
        place = place.place
    return True
