"""How things are named from one seat: a player is known by how far to the left they sit."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from rulewright.playtest.bots.seeing.box import Box
from rulewright.playtest.bots.seeing.tokens import Printed, rounded, valued
from rulewright.runtime.things import NOTHING, Thing, shows

ME = "+0"
_SEATS = [f"+{distance}" for distance in range(100)]


class Viewpoint:
    def __init__(self, box: Box, seats: Sequence[Thing], me: Thing) -> None:
        self.box, self.lexicon = box, box.lexicon
        self.me = me
        index = seats.index(me)
        self.seats = [*seats[index:], *seats[:index]]
        self.names = dict(zip(self.seats, _SEATS, strict=False))
        self.names[NOTHING] = ""

    def printed(self, thing: Thing) -> Printed | None:
        of_its_sort = self.box.printed.get(thing.sort)
        return of_its_sort.get(thing.kind.id) if of_its_sort else None

    def name(self, thing: Thing) -> str:
        """Of a thing that is in sight."""
        whose = self.names[thing.owner]
        if thing.owner is thing:
            return whose
        return f"{whose}/{thing.kind.id}" if whose else thing.kind.id

    def value(self, held: Any) -> int | str:
        """A marker's, or one that a prompt names."""
        if type(held) is int:
            return rounded(held)
        if isinstance(held, Thing):
            return self.name(held) if shows(held.place, self.me) else "unseen"
        if isinstance(held, list | tuple):
            return f"{len(held)} things"
        return "none" if held is NOTHING else str(held)


def alike(name: str) -> Sequence[str]:
    """What is learnt of one other player also goes for the rest."""
    if name[:1] != "+" or name.startswith(ME):
        return (name,)
    return name, "other" + name.lstrip("+0123456789")


def figure(whose: str, name: str, value: int | str) -> Iterator[str]:
    for one in alike(whose):
        yield from valued(f"{one}|{name}", value)


def named(label: str, value: int | str, printed: Printed | None) -> Iterator[str]:
    """Something that a marker, a prompt or the log points to."""
    yield from valued(label, value)
    if printed:
        yield from printed.features(label)
