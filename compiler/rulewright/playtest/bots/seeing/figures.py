"""A player's resources, markers and tracks, or the game's markers, as one seat sees them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import compress, count
from operator import attrgetter, is_not
from typing import Any

from rulewright.playtest.bots.seeing.tokens import Tokens
from rulewright.playtest.bots.seeing.viewpoint import Viewpoint, figure, named
from rulewright.runtime.things import Thing


class Figures:
    """Only the values that have changed are read again."""

    def __init__(
        self, view: Viewpoint, holder: Thing, attributes: Sequence[str], tokens: Tokens
    ) -> None:
        self._view, self._holder, self._tokens = view, holder, tokens
        self._whose = view.names[holder.owner]
        self._tracks = holder.positions if holder.owner else {}
        self._names = [*attributes, *(track.id for track in self._tracks)]
        self._read = _getter(attributes)
        self._values: tuple[Any, ...] = (None,) * len(self._names)
        self._each, self._all = [b""] * len(self._names), b""

    def tokens(self) -> bytes:
        values = (*self._read(self._holder), *self._tracks.values())
        if values != self._values:
            for index in compress(count(), map(is_not, values, self._values)):
                self._each[index] = self._token(self._names[index], values[index])
            self._values, self._all = values, b"".join(self._each)
        return self._all

    def _token(self, name: str, value: Any) -> bytes:
        view, whose = self._view, self._whose
        if isinstance(value, Thing):  # a marker shows what it names, wherever that lies
            shown = view.names.get(value) or value.kind.id
            return self._tokens[named, f"{whose}|{name}", shown, view.printed(value)]
        return self._tokens[figure, whose, name, view.value(value)]


def _getter(attributes: Sequence[str]) -> Callable[[Thing], Sequence[Any]]:
    if len(attributes) > 1:  # of fewer it would give no tuple
        return attrgetter(*attributes)
    return lambda holder: [getattr(holder, name) for name in attributes]
