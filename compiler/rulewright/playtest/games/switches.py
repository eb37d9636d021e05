"""Switching one use of a card off, so that the same game can be played without it.

Both games are alike up to that use, so whatever differs afterwards is what the card caused. A card
that a player holds stays off for that player. A card with no rule has its numbers set to 0.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextvars import ContextVar
from dataclasses import replace
from functools import lru_cache, wraps
from typing import Any, NamedTuple

from rulewright.playtest.games.one_game import SteadyBot
from rulewright.runtime import Game, Question, Rules
from rulewright.runtime.layout import Entry
from rulewright.runtime.table import Table
from rulewright.runtime.things import Handler, Thing


class Use(NamedTuple):
    card: str
    player: str


class Switch:
    """Lists the uses of cards in one game, and switches off the one at the index `off`."""

    def __init__(self, off: int | None = None) -> None:
        self.uses: list[Use] = []
        self.used: set[str] = set()
        self._off = off
        self._held: dict[tuple[Thing, Thing], bool] = {}  # whether a copy works for its player
        self._numbers: dict[Thing, dict[str, Any]] = {}  # of a copy, while they are 0

    def new_game(
        self, rules: Rules, players: Sequence[str], seed: int, modules: Sequence[str]
    ) -> Game:
        """`rules` come from `switchable`. It governs this thread's cards until the next game."""
        _SWITCH.set(self)
        game = rules.new_game(players, seed, modules)
        table, watching = game._table, game._table.on_move
        copies = {
            copy: None
            for entry in rules._layout.cards.values()
            if is_only_numbers(entry)
            for copy in getattr(table, entry.attribute).copies
        }

        def on_move(piece: Thing, place: Thing) -> None:
            if piece in copies and place.owner:
                self._hand(piece, place.owner)
            if watching:
                watching(piece, place)

        for copy in copies:
            if copy.owner:
                self._hand(copy, copy.owner)
        if copies:
            table.on_move = on_move
        return game

    @property
    def is_waiting(self) -> bool:
        """For the use that it is to switch off. So far, the game is the same as its pair."""
        return self._off is not None and len(self.uses) <= self._off

    def lets(self, player: Thing, card: Thing) -> bool:
        sort = card.traits
        if sort.per_player or not (sort.goes_to or card.owner is player):
            return self._use(player, card)
        return self._lets_holder(player, card)

    def has_stopped(self, player: Thing, card: Thing) -> bool:
        return self._off is not None and not self._held.get((card, player), True)

    def _lets_holder(self, player: Thing, card: Thing) -> bool:
        if (card, player) not in self._held:
            self._held[card, player] = self._use(player, card)
        return self._held[card, player]

    def _use(self, player: Thing, card: Thing) -> bool:
        if not player:
            return True
        self.uses.append(Use(card.kind.id, player.name))
        self.used.add(card.kind.id)
        return len(self.uses) - 1 != self._off

    def _hand(self, card: Thing, player: Thing) -> None:
        card.__dict__ = fields = self._numbers.pop(card, card.__dict__)
        if not self._lets_holder(player, card):
            self._numbers[card] = fields
            card.__dict__ = {k: 0 if type(v) is int else v for k, v in fields.items()}


_SWITCH: ContextVar[Switch] = ContextVar("switch")


class Recalling:
    """Notes a bot's answers, and gives them again in the pair, while it is the same game."""

    def __init__(self, bot: SteadyBot, switch: Switch, earlier: Sequence[str | int] = ()) -> None:
        self.answers: list[str | int] = []
        self._bot, self._switch, self._earlier = bot, switch, earlier

    def choose(self, game: Game, question: Question) -> str | int:
        if self._switch.is_waiting:
            self._bot.skip()
            self.answers.append(self._earlier[len(self.answers)])
        else:
            self.answers.append(self._bot.choose(game, question))
        return self.answers[-1]


def is_only_numbers(card: Entry) -> bool:
    return not card.effects and any(type(value) is int for value in card.fields.values())


@lru_cache(maxsize=4)
def switchable(rules: Rules) -> Rules:
    sorts = [
        replace(sort, entries=[_wired(card) for card in sort.entries])
        if sort.category == "card"
        else sort
        for sort in rules._layout.sorts
    ]
    return Rules(replace(rules._layout, sorts=sorts))


def _wired(card: Entry) -> Entry:
    effects = {part: _effect(handler) for part, handler in card.effects.items()}
    guards = {part: _guard(handler) for part, handler in card.guards.items()}
    return replace(card, effects=effects, guards=guards)


def _effect(handler: Handler) -> Handler:
    @wraps(handler)
    def switched(table: Table, player: Thing, card: Thing) -> Any:
        return handler(table, player, card) if _SWITCH.get().lets(player, card) else None

    return switched


def _guard(handler: Handler) -> Handler:
    """A bot does not know that its card is dead, and would go on playing it."""

    @wraps(handler)
    def switched(table: Table, player: Thing, card: Thing) -> Any:
        return handler(table, player, card) and not _SWITCH.get().has_stopped(player, card)

    return switched
