"""The state of one game, which every handler takes first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from rulewright.runtime.budget import Budget
from rulewright.runtime.hooks import Hooks
from rulewright.runtime.layout import Layout, Sort
from rulewright.runtime.things import NOTHING, Kind, Thing, shows

if TYPE_CHECKING:
    from rulewright.runtime.secrecy import Curtain, Onlooker

OUT_OF_GAME = Sort("out of the game", "reserve", seen_by="nobody")
SHARED = Sort("game", "game")


class Table(Budget):
    """Shared places, rows, tracks and kinds are further attributes, named by the compiler."""

    def __init__(self, layout: Layout, modules: frozenset[str], seed: int) -> None:
        super().__init__()
        self.layout = layout
        self.counters = layout.counters
        self.modules = modules
        self.random = Random(seed).random  # the one method that Python promises not to change
        self.seats: list[Thing] = []
        self.players: list[Thing] = []  # in turn order, without those who dropped out
        self.dropped_out: list[Thing] = []
        self.every: dict[str, list[Thing]] = {sort.name: [] for sort in layout.sorts}
        self.kinds: dict[str, list[Thing]] = {sort.name: [] for sort in layout.sorts}
        self.shared: Thing = Kind("game", "the game", SHARED)  # holds the game's own markers
        self.out_of_game: Thing = Kind("out", "out of the game", OUT_OF_GAME)
        self.supply: Thing = Kind("supply", "the supply", SHARED)  # stands for a piece's own home
        self._dealt_to: list[Thing] = []  # the face-down piles that start with something in them
        self.hooks = Hooks(self)
        self.curtain: Curtain | None = None
        # Once someone reads views: what a player sees, which a curtain must then record.
        self.watched: Callable[[Thing], dict[str, Any]] | None = None
        self.on_move: Callable[[Thing, Thing], None] | None = None  # told before each
        self._onlooker: Onlooker | None = None
        self.whole_game = False
        self.left_out: set[Thing] = set()  # cards whose unknown rules have been announced
        self._in_force: dict[Thing, None] = {}
        self.winners: list[Thing] = []
        self.over = False

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def turn_order(self, start: Thing) -> list[Thing]:
        players = self.players
        if start not in players and not (start := self.next_player(start)):
            return players[:]
        index = players.index(start)
        return players[index:] + players[:index]

    def seated(self, players: Sequence[Thing]) -> list[Thing]:
        """Some players as a choice offers them: in turn order from the first, whoever chooses."""
        return [seat for seat in self.seats if seat in players]

    def next_player(self, player: Thing, direction: int = 1) -> Thing:
        """The neighbour in turn order, even of a player who has dropped out."""
        if not player:
            return player
        index, count = self.seats.index(player), len(self.seats)
        for step in range(1, count + 1):
            neighbour = self.seats[(index + step * direction) % count]
            if neighbour in self.players:
                return neighbour
        return NOTHING

    def still_playing(self, players: list[Thing]) -> Iterator[Thing]:
        return (player for player in players if player in self.players)

    def place_for(self, player: Thing, attribute: str) -> Thing:
        """A shared place, or the player's own."""
        place: Thing = self.__dict__.get(attribute) or getattr(player, attribute)
        return place

    def room(self, place: Thing) -> int:
        capacity = place.traits.capacity
        if capacity is None:
            return UNLIMITED
        if not isinstance(capacity, int):
            capacity = capacity(self, place.owner, place)
        return max(capacity - len(place.contents), 0)

    def relocate(self, piece: Thing, place: Thing) -> None:
        """Moves a piece without a word: no hook, no log, and no test for room."""
        if self.on_move:
            self.on_move(piece, place)
        source = piece.place.contents
        if source[-1] is piece:  # the top of a pile, however tall
            source.pop()
        else:
            source.remove(piece)
        place.contents.append(piece)
        piece.place = place
        owner = place.owner
        if piece.colour and place.traits.category != "reserve":
            owner = piece.colour
        if owner is not piece.owner:
            self._hand_over(piece, owner)
        elif piece.traits.lasting and (piece in self._in_force) != self.is_in_play(piece):
            self._renew_powers(piece)

    def is_in_play(self, card: Thing) -> bool:
        discarded = card.place.sort in card.traits.dormant_in
        return bool(card.owner) and not discarded and shows(card.place, NOTHING)

    def cards_in_force(self) -> Iterable[Thing]:
        """Those in play that have a lasting effect."""
        return (
            card
            for card in self._in_force
            if not card.kind.effects.keys().isdisjoint(card.traits.lasting)
        )

    def _renew_powers(self, card: Thing) -> None:
        """A card's lasting effects hold while a player has it face up, and has not discarded it."""
        self.hooks.expire(card)
        self._in_force.pop(card, None)
        if self.is_in_play(card):
            self._in_force[card] = None
            self.pace()
            for part in card.traits.lasting:
                if part in card.kind.effects:
                    card.kind.effects[part](self, card.owner, card)

    def _hand_over(self, thing: Thing, owner: Thing) -> None:
        if thing.owner:
            thing.owner.belongings[thing.sort].remove(thing)
        thing.owner = owner
        if owner:
            owner.belongings[thing.sort].append(thing)
        if thing.traits.lasting:
            self._renew_powers(thing)
        for content in thing.contents:
            if not content.colour:
                self._hand_over(content, owner)


UNLIMITED = 1_000_000
