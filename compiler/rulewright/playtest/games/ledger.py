"""Reading a game's log for what became of each card: who used it, and what it gave or cost."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rulewright.playtest.results.measures import Measure, What
from rulewright.runtime import layout, log
from rulewright.runtime.table import Table
from rulewright.runtime.things import NOTHING, Thing, shows

Gifts = Counter[tuple[Thing, str]]  # by player, and by what they were given


class _Play(NamedTuple):
    player: Thing
    card: Thing
    part: str
    gifts: Gifts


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
        self.held = {card.sort for card in self._cards if card.owner}  # kinds of card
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
            self.users[card.kind.id].update([player.name] if player else [])

    def _resolved(self, card: Thing) -> None:
        if self._open[-1].card is card:
            count_play(self.counts, self._table.seats, *self._open.pop())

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
            if piece.traits.category == "card":
                if _in_sight(place):
                    self.came_up.add(piece.kind.id)
                if place.owner:
                    self.held.add(piece.sort)
            if self._open and piece is not self._open[-1].card:  # a card is not its own gift
                self._give(_holder(piece, source), -1, piece.traits.plural)
                self._give(_holder(piece, place), 1, piece.traits.plural)

    def _give(self, player: Thing, amount: int, thing: str) -> None:
        """A card that plays another is credited with what that one does, too."""
        for play in self._open if player else ():
            play.gifts[player, thing] += amount


def count_play(
    counts: Counter[Measure],
    seats: Sequence[Thing],
    user: Thing,
    card: Thing,
    part: str,
    gifts: Gifts,
) -> None:
    id = card.kind.id
    counts[Measure(What.PLAYS, id, part)] += 1
    for (player, thing), amount in gifts.items():
        what = What.GAVE_USER if player is user else What.GAVE_OTHERS
        counts[Measure(what, id, part, thing)] += amount
    if card.traits.per_player or card.traits.goes_to:  # no event, so the rest is not needed
        return
    for player in {player for (player, _), amount in gifts.items() if amount}:
        what = What.TOUCHED_USER if player is user else What.TOUCHED_OTHERS
        counts[Measure(what, thing=card.sort)] += 1
    for thing in {thing for _, thing in gifts}:
        amounts = [gifts[player, thing] for player in seats]
        counts[Measure(What.GAVE_EACH, id, part, thing)] += sum(amounts)
        counts[Measure(What.GAVE_MOST, id, part, thing)] += max(amounts)
        counts[Measure(What.GAVE_LEAST, id, part, thing)] += min(amounts)


def _in_sight(place: Thing) -> bool:
    return shows(place, place.owner)


def _holder(piece: Thing, place: Thing) -> Thing:
    if place.traits.category == "reserve":
        return NOTHING
    return piece.colour or place.owner
