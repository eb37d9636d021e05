"""A sentence in which all players pass at once. Nothing changes hands until all have chosen."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from rulewright.runtime import log, verbs
from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.sentences import Sentence
from rulewright.runtime.table import Table
from rulewright.runtime.things import Handler, Thing


class _Payment(NamedTuple):
    payer: Thing
    amount: int
    resource: str
    receiver: Thing


class _Parcel(NamedTuple):
    giver: Thing
    places: dict[Thing, Thing]  # where each piece goes
    pieces: list[Thing]  # what the rule calls `them`
    verb: str
    underneath: bool


class Passing(Sentence):
    """Its actions are payments and moves, which it only notes until it concludes."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._payments: list[_Payment] = []
        self._parcels: list[_Parcel] = []
        self._promised: set[Thing] = set()
        self._afterwards: list[Handler] = []

    def is_free(self, piece: Thing) -> bool:
        return piece not in self._promised

    def afterwards(self, rest: Handler) -> None:
        """What a player does next waits until everything has arrived."""
        self._afterwards.append(rest)

    def conclude(self) -> Asking[None]:
        self._pay()
        self._deliver()
        for rest in self._afterwards:
            yield from perform(rest)
        yield from super().conclude()

    def _transfer(
        self, handler: Handler, player: Thing, amount: int, *further: Any
    ) -> Asking[tuple[Any, int]]:
        resource, receiver, *into_debt = further
        held = getattr(player, resource) - sum(
            one.amount for one in self._payments if one.payer is player and one.resource == resource
        )
        paid = verbs.bounded(amount) if any(into_debt) else max(min(amount, held), 0)
        if paid:
            self._payments.append(_Payment(player, paid, resource, receiver))
        yield from ()
        return amount - paid, paid

    def _shift(
        self, handler: Handler, player: Thing, pieces: list[Thing], *further: Any
    ) -> list[Thing]:
        destination, verb, *underneath = further
        places = {
            piece: place
            for piece in filter(self.is_free, pieces)
            if (place := verbs.place_for(self._table, player, piece, destination, verb))
        }
        self._promised.update(places)
        self._parcels.append(_Parcel(player, places, list(places), verb, any(underneath)))
        return self._parcels[-1].pieces

    def _pay(self) -> None:
        """All pay before any receives, or a limit would cut off what is only passing through."""
        table = self._table
        for payer, amount, resource, _ in self._payments:
            setattr(payer, resource, getattr(payer, resource) - amount)
        for payer, amount, resource, receiver in self._payments:
            counter = table.counters[resource]
            table.log.append((log.transferred, payer, "pay", amount, counter, receiver))
            verbs.receive(table, receiver, amount, resource)

    def _deliver(self) -> None:
        table, staying = self._table, self._without_room()
        for verb, actions in self._done.items():
            self._done[verb] = [action for action in actions if action[1] not in staying]
        for giver, places, pieces, verb, underneath in self._parcels:
            pieces[:] = [piece for piece in pieces if piece not in staying]
            sources = [piece.place for piece in pieces]
            for piece in table.pacing(pieces):
                table.relocate(piece, places[piece])
                if underneath:
                    verbs.to_the_bottom(places[piece])
            if pieces:
                table.remember(3 * len(pieces))
                goals = [places[piece] for piece in pieces]
                table.log.append((log.moved, giver, verb, pieces[:], sources, goals, False))

    def _without_room(self) -> set[Thing]:
        """What leaves a place makes room there. The last to come to a full place stay put."""
        going = {piece: place for parcel in self._parcels for piece, place in parcel.places.items()}
        promised = set(going)
        while turned_away := list(self._overflow(going)):
            for piece in turned_away:
                del going[piece]
        return promised - set(going)

    def _overflow(self, going: dict[Thing, Thing]) -> Iterator[Thing]:
        arrivals = Counter[Thing]()
        arrivals.subtract(piece.place for piece in going)
        takings = Counter[tuple[Thing, str]]()
        takings.subtract((one.owner, one.sort) for one in going if verbs.taker(one, going[one]))
        for piece, place in self._table.pacing(going.items()):
            arrivals[place] += 1
            player = verbs.taker(piece, place)
            takings[player, piece.sort] += 1
            if arrivals[place] > self._table.room(place) or (
                player
                and takings[player, piece.sort] > verbs.allowance(self._table, player, piece.sort)
            ):
                yield piece
