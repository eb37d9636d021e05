"""A pack's rules, ready to play."""

from __future__ import annotations

import copy
import json
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from random import SystemRandom
from types import MappingProxyType
from typing import Any

from rulewright.english import series
from rulewright.limits import LARGEST_SAVE
from rulewright.runtime import saves
from rulewright.runtime.cards import Card, Catalogue
from rulewright.runtime.errors import BadSave, IllegalMove, RuleError, UnconfirmedRules
from rulewright.runtime.game import Game
from rulewright.runtime.layout import Layout

# The same rules on other editions of the shipped packs in them, if they compile there.
OnEditions = Callable[[Mapping[str, int]], "Rules | None"]


class Rules:
    def __init__(self, layout: Layout, on_editions: OnEditions | None = None) -> None:
        self._layout = layout
        self._on_editions = on_editions

    @property
    def name(self) -> str:
        return self._layout.name

    @property
    def cards(self) -> Mapping[str, Card]:
        """Every card in the box, by id."""
        return MappingProxyType(self._cards)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return Catalogue(self._layout).cards()

    def new_game(
        self,
        players: Sequence[str],
        seed: int | None = None,
        modules: Iterable[str] | None = None,
        given: Mapping[str, Mapping[str, Any]] | None = None,
        position: Mapping[str, Any] | None = None,
    ) -> Game:
        """Lays out a table for players in turn order. Raises ValueError for an impossible one."""
        if seed is None:
            seed = SystemRandom().randrange(1 << 32)
        if type(seed) is not int:
            raise ValueError(f"the seed must be a whole number, not {seed!r}")
        given = given or {}
        if not isinstance(given, Mapping) or not all(
            isinstance(v, Mapping) for v in given.values()
        ):
            raise ValueError("given must map each player's name to their figures by name")
        figures = {who: copy.deepcopy(dict(values)) for who, values in given.items()}
        seats, switched_on = self._seat(players), self._switch_on(modules)
        opening = saves.Opening(seats, seed, switched_on, figures, _as_json(position))
        return Game(self._layout, opening)

    def restore(self, save: str) -> Game:
        """The game that `save` came from, at that moment. Raises BadSave, a ValueError."""
        saved = saves.read(save)
        editions = saved.earlier_editions(self._layout)
        earlier = self._on_editions(editions) if editions and self._on_editions else None
        for rules in filter(None, (earlier, self)):
            if saved.is_of(rules._layout):
                return rules._replayed(saved)
        rules = earlier or self
        if not saved.may_be_of(rules._layout):
            raise BadSave(saved.why_not_of(rules._layout))
        game = rules._replayed(saved)
        age = "rulewright 1" if saved.editions is None else "before an upgrade"
        message = (
            f"this save is from {age}, and its rules could not be confirmed: every move is "
            f"legal, but if {self.name!r} has changed since, it may not be the same game"
        )
        warnings.warn(message, UnconfirmedRules, stacklevel=2)
        return game

    def _replayed(self, saved: saves.Save) -> Game:
        try:
            game = self.new_game(**saved.opening)
        except (ValueError, RuleError) as problem:
            raise BadSave(f"this save is damaged: {problem}") from None
        for made, move in enumerate(saved.moves):
            try:
                game._replay([move])
            except (ValueError, RuleError) as problem:
                which = f"move {made + 1} of this save ({saves.described(move)})"
                raise IllegalMove(f"{which} cannot be made: {problem}", made) from None
        if saved.position not in (None, game._digest()):
            raise BadSave(
                "this save's moves do not lead to the position that was saved: "
                "it has been altered, or one of its rules plays differently now"
            )
        return game

    def _seat(self, players: Sequence[str]) -> tuple[str, ...]:
        names = () if isinstance(players, str) else tuple(players)
        if len(names) not in self._layout.players:
            counts = series([str(count) for count in self._layout.players], "or")
            raise ValueError(f"{self.name} is for {counts} players, not {len(names)}")
        if not all(isinstance(name, str) and name.strip() for name in names):
            raise ValueError("every player needs a name")
        if len(set(names)) < len(names):
            raise ValueError("two players have the same name")
        return names

    def _switch_on(self, modules: Iterable[str] | None) -> tuple[str, ...]:
        known = self._layout.modules
        if modules is None:
            modules = [name for name, module in known.items() if module.default]
        chosen = [modules] if isinstance(modules, str) else list(modules)
        for name in chosen:
            if not isinstance(name, str) or name not in known:
                listing = f"its modules are {series(list(known))}" if known else "it has none"
                raise ValueError(f"{self.name} has no module {name!r}; {listing}")
            for needed in known[name].needs:
                if needed not in chosen:
                    raise ValueError(f"the module {name} needs {needed}: switch that on too")
            for excluded in known[name].excludes:
                if excluded in chosen:
                    raise ValueError(f"{name} and {excluded} exclude each other: choose one")
        return tuple(name for name in known if name in chosen)


def _as_json(position: Mapping[str, Any] | None) -> dict[str, Any] | None:
    """A copy of the game's own, as a save would give it back."""
    if position is None:
        return None
    try:
        text = json.dumps({**position})
    except (TypeError, ValueError, RecursionError):
        raise ValueError("a position is JSON-ready data, as position() gives it") from None
    if len(text) > LARGEST_SAVE // 2:
        raise ValueError(f"this position is over the limit of {LARGEST_SAVE // 2:,} characters")
    copied: dict[str, Any] = json.loads(text)
    return copied
