"""Rounds, turns and their like: whose each is, and what waits for one to begin or end."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.things import NOTHING, Handler, Thing

if TYPE_CHECKING:
    from rulewright.runtime.table import Table

# A period's name; the card that a player must keep; or a period, and whose next one ends it.
Lifetime = str | Thing | tuple[str, Thing]
# At its opening, what lasts for a period comes into force, and so covers what its start sets off.
Moment = Literal["opening", "start", "end"]


@dataclass(eq=False)
class Appointment:
    moment: Moment
    run: Handler
    until: Lifetime  # without one, it is kept once
    whose: Thing | None
    earliest: int  # the number of the first period that counts


@dataclass
class Period:
    number: int = 0
    ended: bool = False  # and the next has not begun
    owner: Thing = NOTHING  # if a rule has said
    appointments: list[Appointment] = field(default_factory=list)
    spent: set[object] = field(default_factory=set)  # what can happen only once in it


class Periods:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.by_name: dict[str, Period] = defaultdict(Period)

    def begin(self, name: str, player: Thing, guessed: bool = False) -> Asking[None]:
        """If the player is only `guessed`, the period's end belongs to whoever ends it."""
        table, period = self._table, self.by_name[name]
        period.number += 1
        period.ended, period.owner = False, NOTHING if guessed else player
        period.spent.clear()
        table.hooks.expire((name, NOTHING))
        for seat in table.seats:  # the turn of a player who is out passes with the next one's
            if seat is player or (seat not in table.players and table.next_player(seat) is player):
                table.hooks.expire((name, seat))
        yield from self.settle(name, "opening", player)
        yield from self.settle(name, "start", player)

    def end(self, name: str, player: Thing) -> Asking[None]:
        period = self.by_name[name]
        period.number += period.ended  # this one was never begun
        period.ended = False
        yield from self.settle(name, "end", period.owner or player)
        period.ended, period.owner = True, NOTHING
        period.spent.clear()
        self._table.hooks.expire(name)

    def settle(self, name: str, moment: Moment, owner: Thing) -> Asking[None]:
        """Resolves what is due. What that puts off waits for the next."""
        period = self.by_name[name]
        due = [
            one
            for one in period.appointments
            if one.moment == moment and one.earliest <= period.number
            if one.whose is None or one.whose is owner
        ]
        kept = {one for one in due if not one.until}
        period.appointments = [one for one in period.appointments if one not in kept]
        for one in due:
            if not one.until or one in period.appointments:
                self._table.tick()
                yield from perform(one.run)

    def expire(self, lifetime: Lifetime) -> None:
        for period in self.by_name.values():
            period.appointments = [one for one in period.appointments if one.until != lifetime]
