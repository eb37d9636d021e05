"""Reading a game's log for what became of each card: who used it, and what it gave or cost."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.playtest.results.measures import Measure, What
from rulewright.runtime import layout, log
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing, shows


class _Play(NamedTuple):
    player: Thing
    card: Thing
    part: str
    gifts: Counter[Measure]


class Ledger:
    """Opened on a fresh table, and closed when the game is over."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._cards = [
            card
            for sort in table.layout.sorts
            if sort.category == "card"
            for card in table.every[sort.name]
        ]
        self._open: list[_Play] = []
        self.came_up = {card.kind.id for card in self._cards if _in_sight(card.place)}
        self.users: defaultdict[str, set[str]] = defaultdict(set)
        self.counts: Counter[Measure] = Counter()

    def close(self) -> None:
        for word, *facts in self._table.log:
            if word is log.moved:
                self._moved(*facts[2:5])
            elif word is log.played:
                self._played(*facts)
            elif not self._open:
                continue
            elif word is log.resolved:
                self._resolved(facts[1])
            elif word is log.transferred:
                self._transferred(*facts)
            elif word is log.circled:
                self._give(facts[0], facts[-1], f"steps on {facts[1].name}")
            elif word is log.stepped:
                player, track, start, end = facts
                self._give(player, end - start, f"steps on {track.name}")
        for card in self._cards:
            if card.owner and _in_sight(card.place):
                self.users[card.kind.id].add(card.owner.name)
        self.came_up.update(self.users)

    def _played(self, player: Thing, card: Thing, part: str) -> None:
        if card.traits.category == "card":
            self._open.append(_Play(player, card, part, Counter()))
            self.counts[Measure(What.PLAYS, card.kind.id, part)] += 1
            self.users[card.kind.id].update([player.name] if player else [])

    def _resolved(self, card: Thing) -> None:
        if self._open[-1].card is card:
            self.counts.update(self._open.pop().gifts)

    def _transferred(
        self, player: Thing, verb: str, amount: int, resource: layout.Counter, other: Thing
    ) -> None:
        gained = amount if verb == "gain" else -amount
        self._give(player, gained, resource.plural)
        self._give(other, -gained, resource.plural)

    def _moved(
        self, pieces: Sequence[Thing], sources: Sequence[Thing], places: Sequence[Thing]
    ) -> None:
        for piece, source, place in zip(pieces, sources, places, strict=True):
            if piece.traits.category == "card" and _in_sight(place):
                self.came_up.add(piece.kind.id)
            if self._open and piece is not self._open[-1].card:  # a card is not its own gift
                self._give(_holder(piece, source), -1, piece.traits.plural)
                self._give(_holder(piece, place), 1, piece.traits.plural)

    def _give(self, player: Thing, amount: int, thing: str) -> None:
        """A card that plays another is credited with what that one does, too."""
        for play in self._open if player else ():
            what = What.GAVE_USER if player is play.player else What.GAVE_OTHERS
            play.gifts[Measure(what, play.card.kind.id, play.part, thing)] += amount


def _in_sight(place: Thing) -> bool:
    return shows(place, place.owner)


def _holder(piece: Thing, place: Thing) -> Thing:
    if place.traits.category == "reserve":
        return NOTHING
    return piece.colour or place.owner
