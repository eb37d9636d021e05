"""What the log has told a seat that the table does not show: dice, bids, and cards seen."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from rulewright.playtest.bots.seeing.viewpoint import Viewpoint, figure, named
from rulewright.runtime import log
from rulewright.runtime.budget import LogEntry
from rulewright.runtime.table import OUT_OF_GAME
from rulewright.runtime.things import Thing, shows

_KINDS = frozenset({log.rolled, log.bid, log.shown, log.played})
_FIXED = ("place", "player")
_MOST_TOLD = 6  # dice or things in one line


def is_news(line: LogEntry) -> bool:
    if line[0] is log.moved:
        return line[5][0].traits is OUT_OF_GAME and line[3][0].traits.category == "card"
    return line[0] in _KINDS


class News:
    """The latest of each kind, and every card that it has seen leave the game."""

    def __init__(self, view: Viewpoint) -> None:
        self.latest: dict[object, bytes] = {}
        self._view = view

    def read(self, lines: Iterable[LogEntry]) -> None:
        view, near, latest = self._view, self._view.lexicon.near, self.latest
        for kind, player, *facts in lines:
            who = view.names[player]
            if kind is log.played:
                if facts[0].traits.category == "card":
                    card = view.printed(facts[0])
                    latest[kind] = near[named, "last played by", who, card]
            elif kind is log.moved:
                self._note_gone(*facts[1:4])
            elif kind is log.bid:
                latest[kind, who] = near[figure, who, "bid", view.value(facts[0])]
            elif kind is log.rolled:
                latest[kind] = self._dice(who, facts[0])
            elif view.me in facts[2]:
                latest[kind] = self._things(who, facts[0])

    def _note_gone(self, *moved: Sequence[Thing]) -> None:
        """Not what lay on a card, since by now that card may lie where others see it."""
        view = self._view
        for thing, source, place in zip(*moved, strict=True):
            is_gone = thing.traits.category == "card" and place.traits is OUT_OF_GAME
            if is_gone and source.traits.category in _FIXED and shows(source, view.me):
                fact = named, f"gone from {view.names[source.owner]}", "", view.printed(thing)
                self.latest[fact] = self.latest.get(fact, b"") + view.lexicon.near[fact]

    def _dice(self, who: str, faces: list[Any]) -> bytes:
        near = self._view.lexicon.near
        told = [near[figure, who, "rolled", self._view.value(sum(faces))]]
        if len(faces) > 1:
            told += [near[figure, who, "die", face] for face in faces[:_MOST_TOLD]]
        return b"".join(told)

    def _things(self, who: str, things: list[Thing]) -> bytes:
        view = self._view
        shown = [view.printed(thing) for thing in things[:_MOST_TOLD]]
        return b"".join(view.lexicon.near[named, f"shown by {who}", "", one] for one in shown)
