"""Things as they were earlier in the game, for wording the log. The table is left as it is."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from typing import Any

from rulewright.runtime.things import Thing


class Past:
    """Only a thing that can hold others, or has markers, is ever named by its owner or place."""

    def __init__(self) -> None:
        self._places: dict[Thing, Thing] = {}

    def take_back(self, pieces: Sequence[Thing], sources: Sequence[Thing]) -> None:
        for piece, source in zip(pieces, sources, strict=True):
            if piece.traits.distinct or piece.traits.part_fields:
                self._places[piece] = source

    def of(self, facts: Sequence[Any]) -> Sequence[Any]:
        if not self._places:
            return facts
        return [
            self._thing(fact)
            if isinstance(fact, Thing)
            else self.of(fact)
            if type(fact) is list
            else fact
            for fact in facts
        ]

    def _thing(self, thing: Thing) -> Thing:
        lay_in = self._places.get(thing, thing.place)
        place = self._thing(lay_in) if lay_in else lay_in
        if place is thing.place:
            return thing
        earlier = copy(thing)
        earlier.place = place
        earlier.owner = thing.colour if thing.colour and thing.home is not lay_in else place.owner
        return earlier
