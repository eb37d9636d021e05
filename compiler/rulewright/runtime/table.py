"""The state of one game, which every handler takes first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from rulewright.limits import STEPS_BETWEEN_QUESTIONS, STEPS_IN_A_GAME
from rulewright.runtime.errors import Runaway
from rulewright.runtime.hooks import Hooks
from rulewright.runtime.layout import Layout, Sort
from rulewright.runtime.things import NOTHING, Kind, Thing, shows

if TYPE_CHECKING:
    from rulewright.runtime.secrecy import Curtain

# A line of the log is a function of runtime.log and its arguments, worded only when it is read.
LogEntry = tuple[Any, ...]

OUT_OF_GAME = Sort("out of the game", "reserve", seen_by="nobody")
SHARED = Sort("game", "game")


class Table:
    """Shared places, rows, tracks and kinds are further attributes, named by the compiler."""

    def __init__(self, layout: Layout, modules: frozenset[str], seed: int) -> None:
        self.layout = layout
        self.counters = layout.counters
        self.modules = modules
        self.random = Random(seed).random  # the one method that Python promises not to change
        self.seats: list[Thing] = []
        self.players: list[Thing] = []  # in turn order, without those who dropped out
        self.every: dict[str, list[Thing]] = {sort.name: [] for sort in layout.sorts}
        self.kinds: dict[str, list[Thing]] = {sort.name: [] for sort in layout.sorts}
        self.shared: Thing = Kind("game", "the game", SHARED)  # holds the game's own markers
        self.out_of_game: Thing = Kind("out", "out of the game", OUT_OF_GAME)
        self.supply: Thing = Kind("supply", "the supply", SHARED)  # stands for a piece's own home
        self.log: list[LogEntry] = []
        self.hooks = Hooks(self)
        self.curtain: Curtain | None = None
        self.watched = False  # someone reads views, so a curtain must record what was in sight
        self.whole_game = False
        self.left_out: set[Thing] = set()  # cards whose unknown rules have been announced
        self._in_force: set[Thing] = set()
        self.winners: list[Thing] = []
        self.over = False
        self.steps = 0
        self.step_limit = STEPS_BETWEEN_QUESTIONS

    if TYPE_CHECKING:

        def __getattr__(self, name: str) -> Any: ...

    def turn_order(self, start: Thing) -> list[Thing]:
        players = self.players
        if start not in players:
            start = self.next_player(start)
        if not start:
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
        piece.place.contents.remove(piece)
        place.contents.append(piece)
        piece.place = place
        owner = place.owner
        if piece.colour and place.traits.category != "reserve":
            owner = piece.colour
        if owner is not piece.owner:
            self._hand_over(piece, owner)
        elif piece.traits.lasting and (piece in self._in_force) != self._shown(piece):
            self._renew_powers(piece)

    def _shown(self, card: Thing) -> bool:
        return bool(card.owner) and shows(card.place, NOTHING)

    def _renew_powers(self, card: Thing) -> None:
        """A card's lasting effects hold while a player has it face up."""
        self.hooks.expire(card)
        self._in_force.discard(card)
        if self._shown(card):
            self._in_force.add(card)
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

    def tick(self) -> None:
        """Counts one pass of something that might never end."""
        self.steps += 1
        if self.steps > self.step_limit:
            if self.steps > STEPS_IN_A_GAME:
                raise Runaway(f"the game passed its limit of {STEPS_IN_A_GAME:,} steps")
            raise Runaway(f"it took {STEPS_BETWEEN_QUESTIONS:,} steps without asking anything")

    def renew_budget(self) -> None:
        limit = self.steps + STEPS_BETWEEN_QUESTIONS
        self.step_limit = limit if limit < STEPS_IN_A_GAME else STEPS_IN_A_GAME


UNLIMITED = 1_000_000
