"""Steps that players take in secret. Behind a curtain, others see the table as it was."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Protocol

from rulewright.runtime.budget import LogEntry
from rulewright.runtime.questions import Asking, perform
from rulewright.runtime.table import Table
from rulewright.runtime.things import Handler, Thing


class Onlooker(Protocol):
    """One who reads the table itself, as bots do, and so must note how it was."""

    def before_curtain(self) -> None: ...


class Curtain:
    def __init__(self, table: Table) -> None:
        table.pace()
        self._table = table
        self._start = len(table.log)
        self._turns: list[tuple[int, Thing]] = []
        # Recording is slow, so it waits until someone has asked for a view.
        sight = table.watched
        self.before = {seat: sight(seat) for seat in table.seats} if sight else {}
        if table._onlooker and not table.curtain:
            table._onlooker.before_curtain()

    def admit(self, player: Thing) -> None:
        """What is logged from now on is this player's secret."""
        self._turns.append((len(self._table.log), player))

    @property
    def admitted(self) -> Thing | None:
        return self._turns[-1][1] if self._turns else None

    def log_for(self, viewer: Thing) -> list[LogEntry]:
        return self._table.log[: self._start] + self.steps_of(viewer)

    def steps_of(self, viewer: Thing) -> list[LogEntry]:
        """What a player has done behind it."""
        log, end = self._table.log, None
        entries: list[LogEntry] = []
        for start, player in reversed(self._turns):
            if player is viewer:
                entries[:0] = log[start:end]
            end = start
        return entries


@contextmanager
def curtain(table: Table) -> Iterator[Curtain]:
    outer = table.curtain
    inner = Curtain(table)
    table.curtain = outer or inner
    try:
        yield inner
    finally:
        table.curtain = outer


def sealed(table: Table, players: Iterable[Thing], act: Handler) -> Asking[None]:
    """Opens each player's first question at once, then lets them act in turn order."""
    with curtain(table) as drawn:
        waiting = []
        for player in players:
            drawn.admit(player)
            run = perform(act, player)
            asked = next(run, None)
            if asked is not None:
                waiting.append((player, run, asked))
        if not waiting:
            return
        answers = iter((yield tuple(one for _, _, asked in waiting for one in _each(asked))))
        for player, run, asked in waiting:
            drawn.admit(player)
            own = tuple(next(answers) for _ in _each(asked))
            yield from _resume(run, own if isinstance(asked, tuple) else own[0])


def _each(asked: Any) -> tuple[Any, ...]:
    return asked if isinstance(asked, tuple) else (asked,)


def _resume(run: Asking[Any], answer: Any) -> Asking[None]:
    while True:
        try:
            asked = run.send(answer)
        except StopIteration:
            return
        answer = yield asked
