"""What has happened, as data. Only a game whose changes are read has a Recorder.

It is told of each move of a piece and each line of the log, and finds the cause on the stack.
Each reader's list only ever grows: what a curtain hid from them comes when it lifts.
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from types import FrameType
from typing import Any, NamedTuple

from rulewright.runtime import log
from rulewright.runtime.budget import LogEntry
from rulewright.runtime.positions import Positions, track_name
from rulewright.runtime.things import NOTHING, Thing, shows

Change = dict[str, Any]
Reader = Thing | None  # None sees everything


class _Move(NamedTuple):
    piece: Thing
    source: Thing
    place: Thing
    veiled: dict[Thing, Change]  # as it looks to each player who does not see all of it


class _TellingLog(list[LogEntry]):
    def __init__(self, recorder: Recorder) -> None:
        self._recorder = recorder

    def append(self, entry: LogEntry) -> None:
        super().append(entry)
        self._recorder.logged(entry)


class Recorder:
    def __init__(self, positions: Positions) -> None:
        self._positions = positions
        self._addresses = positions.addresses
        self._table = table = positions.table
        self._namespace = table.layout.namespace()
        self.seen: dict[Reader, list[Change]] = {reader: [] for reader in (None, *table.seats)}
        self._withheld: dict[Reader, list[Change]] = {reader: [] for reader in self.seen}
        self._curtain = table.curtain
        self._moves: list[_Move] = []  # since the last line of the log
        self._contents = {  # as a program that applies the changes has them
            place: self._addresses.contents(place) for place in positions.places().values()
        }
        self._turn_order = positions.turn_order()
        self._effects = positions.effects.written()
        self._over = False
        table.log = _TellingLog(self)
        table.on_move = self._moving

    def logged(self, entry: LogEntry) -> None:
        word, *facts = entry
        if word is log.resolved:
            return
        cause = self._cause(facts[1] if word is log.played else NOTHING)
        moves, self._moves = self._moves, []
        touched = [facts[2]] if word in (log.shuffled, log.rearranged) else []
        orders = self._reordered([*touched, *(one for move in moves for one in move[1:3])])
        seating = list(self._reseated())
        for reader in self.seen:
            text = word(reader or NOTHING, *facts)
            changes = [
                *self._moved(moves, reader),
                *(change for place, change in orders if _sees_order(reader, place)),
                *seating,
                *self._told(reader, word, facts),
            ]
            if text:
                first, *others = changes or [{"type": "log"}]
                changes = [{**first, "text": text}, *others]
            self._tell(reader, cause, changes)

    def settle(self) -> None:
        """At the end of each call of the game."""
        if self._moves:
            self.logged((lambda viewer: None,))
        effects = self._positions.effects.written()
        if effects != self._effects:
            both = (*effects, *self._effects)
            odd = (one for one in both if (one in effects) != (one in self._effects))
            change = {"type": "effects", "effects": effects}
            self._tell(None, next(odd, both[0])["cause"], [change])
            self._effects = effects
        ending = []
        if self._table.over and not self._over:
            self._over = True
            ending = [{"type": "end", "winners": [self._addresses[w] for w in self._table.winners]}]
        for reader in self.seen:
            self._tell(reader, "game", ending)

    def _tell(self, reader: Reader, cause: str, changes: Iterable[Change]) -> None:
        curtain = self._table.curtain
        if curtain is not self._curtain:
            self._curtain = curtain
            for one, withheld in self._withheld.items():
                self.seen[one] += withheld
                withheld.clear()
        is_secret = curtain is not None and reader is not None and reader is not curtain.admitted
        told = (self._withheld if is_secret else self.seen)[reader]
        told += ({"type": change["type"], "cause": cause, **change} for change in changes)

    def _cause(self, played: Thing) -> str:
        """The innermost card or standing rule that is running, or else the innermost rule."""
        causes, innermost = self._table.layout.causes, ""
        frame: FrameType | None = sys._getframe()
        while frame:
            if frame.f_globals is self._namespace:
                cause = causes.get(frame.f_code.co_qualname.partition(".")[0])
                if cause and cause.is_whole:
                    return cause.name
                innermost = innermost or (cause.name if cause else "")
            frame = frame.f_back
        return innermost or (played.kind.id if played else "game")

    def _moving(self, piece: Thing, place: Thing) -> None:
        addresses, source, veiled = self._addresses, piece.place, {}
        for seat in self._table.seats:
            from_open, to_open = shows(source, seat), shows(place, seat)
            if not (from_open and to_open):
                what = {} if from_open or to_open else {"what": piece.sort, "hidden": True}
                ends = {
                    "from": addresses.as_seen(source, seat),
                    "to": addresses.as_seen(place, seat),
                }
                veiled[seat] = what | ends
        self._moves.append(_Move(piece, source, place, veiled))
        name = addresses[piece]
        if (left := self._contents.get(source)) is not None:
            del left[-1 - left[::-1].index(name) if left[-1] != name else -1]
        if place in self._contents:
            self._contents[place].append(name)

    def _moved(self, moves: list[_Move], reader: Reader) -> list[Change]:
        """Like moves in a row are one, as far as this reader can tell them apart."""
        addresses, changes = self._addresses, list[Change]()
        for piece, source, place, veiled in moves:
            change = _moving("move", addresses[piece], 1, addresses[source], addresses[place])
            change |= veiled.get(reader or NOTHING, {})
            if changes and {**changes[-1], "amount": 1} == change and source is not place:
                changes[-1]["amount"] += 1
            else:
                changes.append(change)
        return changes

    def _reordered(self, places: Iterable[Thing]) -> list[tuple[Thing, Change]]:
        """Those whose order the moves alone do not explain."""
        orders = []
        for place in dict.fromkeys(places):
            if place in self._contents:
                names = self._addresses.contents(place)
                if names != self._contents[place]:
                    self._contents[place] = names[:]
                    change = {"type": "order", "place": self._addresses[place], "contents": names}
                    orders.append((place, change))
        return orders

    def _reseated(self) -> Iterator[Change]:
        if (turn_order := self._positions.turn_order()) != self._turn_order:
            self._turn_order = turn_order
            yield {"type": "seating", **turn_order}

    def _told(self, reader: Reader, word: object, facts: list[Any]) -> Iterator[Change]:
        """What a line of the log tells, besides the moves of pieces."""
        addresses = self._addresses

        def may_see(counter: Any, *holders: Thing) -> bool:
            return reader is None or not all(log.hidden(counter, one, reader) for one in holders)

        match word:
            case log.transferred:
                player, verb, amount, counter, other = facts
                ends = (other, player) if verb == "gain" else (player, other)
                if may_see(counter, player, other):
                    yield _moving("transfer", counter.plural, amount, *(addresses[e] for e in ends))
            case log.spilt:
                player, amount, counter = facts
                if may_see(counter, player):
                    ends = addresses[player], addresses[NOTHING]
                    yield _moving("transfer", counter.plural, amount, *ends)
            case log.stepped:
                player, track, start, end = facts
                step = _moving("step", track_name(track.name), end - start, start, end)
                yield {**step, "player": addresses[player]}
            case log.circled:
                player, track, start, end, steps = facts
                step = _moving("step", track_name(track.name), steps, start, end)
                yield {**step, "player": addresses[player]}
            case log.assigned:
                holder, counter, value = facts
                if may_see(counter, holder) and (reader is None or shows(holder.place, reader)):
                    yield self._assignment(holder, counter, value)
            case log.played if facts[1].traits.category != "part":
                player, card, part = facts
                yield {
                    "type": "play",
                    "player": addresses[player],
                    "card": card.kind.id,
                    "part": part,
                }
            case log.rolled:
                yield {"type": "roll", "player": addresses[facts[0]], "faces": list(facts[1])}
            case log.bid:
                yield {"type": "bid", "player": addresses[facts[0]], "bid": facts[1]}

    def _assignment(self, holder: Thing, counter: Any, value: Any) -> Change:
        return {
            "type": "set",
            "holder": self._addresses[holder],
            "figure" if counter.plural else "marker": counter.plural or counter.name,
            "value": self._positions.marker(value, counter),
        }


def _moving(type: str, what: str, amount: int, source: str | int, goal: str | int) -> Change:
    return {"type": type, "what": what, "amount": int(amount), "from": source, "to": goal}


def _sees_order(reader: Reader, place: Thing) -> bool:
    """The order of a bag would tell its owner what they will draw."""
    has_order = place.traits.pile or place.traits.seen_by == "everyone"
    return reader is None or (has_order and shows(place, reader))
