"""Handing games out to workers in batches, and adding up what comes back."""

from __future__ import annotations

import pickle
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import ExitStack
from threading import Event

from rulewright.playtest.games.playing import Job, play_batch
from rulewright.playtest.games.workers import NoWorkers, Pool, Workers
from rulewright.playtest.results.tally import Tally

INTERRUPTED = "it was interrupted"

_SECONDS_A_BATCH = 0.25
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_OF_SILENCE = 2.0
_SECONDS_TO_WIND_DOWN = 2.0
_BATCHES_A_WORKER = 2  # so that the next is waiting when one is done
_MOST_BREAKS = 3  # in a row, with no game finished between them


class Dealer(ExitStack):
    """Keeps its workers from one job to the next. Once `stopped` says why, it plays no more."""

    def __init__(self, workers: Workers, stop: Event) -> None:
        super().__init__()
        self.stopped = ""
        self._workers = workers
        self.stop = stop
        self._pool: Pool | None = None
        self._has_begun = False

    def play(
        self, job: Job, numbers: range, tallies: list[Tally], tell: Callable[[int], None]
    ) -> None:
        """Adds each game to `tallies`, and tells how many they have. Raises NoWorkers at first."""
        batches, breaks = _Batches(job, numbers, tallies, tell), 0
        while batches.waiting and not self.stopped:
            tell(done := tallies[0].games)
            if self.stop.is_set():
                self.stopped = INTERRUPTED
            elif (pool := self._open()) and (trouble := batches.play_on(pool, self.stop)):
                self.close()
                self._pool = None
                breaks = 1 if tallies[0].games > done else breaks + 1
                if breaks >= _MOST_BREAKS:
                    self.stopped = f"its workers kept failing ({type(trouble).__name__}: {trouble})"

    def _open(self) -> Pool | None:
        try:
            self._pool = self._pool or self.enter_context(self._workers())
        except NoWorkers:
            if not self._has_begun:
                raise
            self.stopped = "the cluster was lost"
        self._has_begun = True
        return self._pool


class _Batches:
    def __init__(
        self, job: Job, numbers: range, tallies: list[Tally], tell: Callable[[int], None]
    ) -> None:
        self.waiting = [numbers] if numbers else []
        self._job = pickle.dumps(job)
        self._tallies = tallies
        self._tell = tell
        self._running: dict[Future[tuple[list[Tally], float]], range] = {}
        self._done, self._seconds = 0, 0.0
        self._last_heard = time.monotonic()

    def play_on(self, pool: Pool, stop: Event) -> BaseException | None:
        """Plays until all is done, or it is told to stop, or a worker is lost."""
        trouble = None
        while (self.waiting or self._running) and not (trouble or stop.is_set()):
            trouble = self._hand_out(pool) or self._collect(_SECONDS_BETWEEN_LOOKS)
        wait([f for f in self._running if not f.cancel()], _SECONDS_TO_WIND_DOWN)
        self._collect(0)
        self.waiting += self._running.values()
        self._running = {}
        return trouble

    def _hand_out(self, pool: Pool) -> BaseException | None:
        if time.monotonic() - self._last_heard > _SECONDS_OF_SILENCE:
            self._last_heard = time.monotonic()
            if not pool.is_alive():
                return BrokenExecutor("the workers are gone")
        while self.waiting and len(self._running) < _BATCHES_A_WORKER * pool.size:
            numbers, size = self.waiting[-1], self._batch_size(pool)
            try:
                future = pool.executor.submit(play_batch, self._job, numbers[:size])
            except Exception as broken:  # each executor has its own
                return broken
            self._running[future] = numbers[:size]
            self.waiting[-1:] = [numbers[size:]] if numbers[size:] else []
        return None

    def _batch_size(self, pool: Pool) -> int:
        """Small at first, when a game's time is unknown, and at the end, so all finish together."""
        fitting = int(_SECONDS_A_BATCH * self._done / self._seconds) if self._seconds else 1
        fair_share = sum(map(len, self.waiting)) // (_BATCHES_A_WORKER * pool.size)
        return max(min(fitting, self._done, fair_share), 1)

    def _collect(self, patience: float) -> BaseException | None:
        trouble = None
        for future in wait(self._running, patience, FIRST_COMPLETED).done:
            numbers = self._running.pop(future)
            if future.cancelled() or future.exception():
                self.waiting.append(numbers)
                trouble = BrokenExecutor("cancelled") if future.cancelled() else future.exception()
                continue
            tallies, seconds = future.result()
            for tally, more in zip(self._tallies, tallies, strict=True):
                tally.add(more)
            self._last_heard = time.monotonic()
            self._done += len(numbers)
            self._seconds += seconds
            self._tell(self._tallies[0].games)
        return trouble
