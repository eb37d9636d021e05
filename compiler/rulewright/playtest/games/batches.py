"""Handing games out to workers in batches, and adding up what comes back."""

from __future__ import annotations

import pickle
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from threading import Event

from rulewright.playtest.games.playing import Job, play_batch
from rulewright.playtest.games.workers import Pool, Workers
from rulewright.playtest.progress import Progress
from rulewright.playtest.results.tally import Tally

TASK = "Playing"

_SECONDS_A_BATCH = 0.25
_SECONDS_BETWEEN_LOOKS = 0.1
_SECONDS_TO_WIND_DOWN = 2.0
_BATCHES_A_WORKER = 2  # so that the next is waiting when one is done
_MOST_BREAKS = 3  # in a row, with no game finished between them


class Run:
    """`tallies` holds the finished games however the run ends, and `stopped` says why, if early."""

    def __init__(self, job: Job, games: int, progress: Progress, stop: Event) -> None:
        self.tallies = [Tally() for _ in job.sides]
        self.stopped = ""
        self._job = pickle.dumps(job)
        self._games = games
        self._progress = progress
        self._stop = stop
        self._waiting = [range(1, games + 1)]
        self._running: dict[Future[list[Tally]], range] = {}
        self._breaks = 0

    def play(self, workers: Workers) -> None:
        while self._waiting and not self._stop.is_set():
            self._progress(TASK, self.tallies[0].games, self._games)
            with workers() as pool:
                trouble = self._play_on(pool)
            if trouble:
                self._breaks += 1
                if self._breaks >= _MOST_BREAKS:
                    self.stopped = f"its workers kept failing ({type(trouble).__name__}: {trouble})"
                    return
        if self._waiting:
            self.stopped = "it was interrupted"

    def _play_on(self, pool: Pool) -> BaseException | None:
        """Plays until all is done, or it is told to stop, or a worker is lost."""
        trouble = None
        while (self._waiting or self._running) and not (trouble or self._stop.is_set()):
            trouble = self._hand_out(pool) or self._collect(_SECONDS_BETWEEN_LOOKS)
        wait([f for f in self._running if not f.cancel()], _SECONDS_TO_WIND_DOWN)
        self._collect(0)
        self._waiting += self._running.values()
        self._running = {}
        return trouble

    def _hand_out(self, pool: Pool) -> BrokenExecutor | None:
        while self._waiting and len(self._running) < _BATCHES_A_WORKER * pool.size:
            numbers, size = self._waiting[-1], self._batch_size(pool)
            try:
                future = pool.executor.submit(play_batch, self._job, numbers[:size])
            except BrokenExecutor as broken:
                return broken
            self._running[future] = numbers[:size]
            self._waiting[-1:] = [numbers[size:]] if numbers[size:] else []
        return None

    def _batch_size(self, pool: Pool) -> int:
        """Small at first, when a game's time is unknown, and at the end, so all finish together."""
        done = self.tallies[0].games
        seconds = sum(tally.seconds for tally in self.tallies)
        fitting = int(_SECONDS_A_BATCH * done / seconds) if seconds else 1
        fair_share = sum(map(len, self._waiting)) // (_BATCHES_A_WORKER * pool.size)
        return max(min(fitting, done, fair_share), 1)

    def _collect(self, patience: float) -> BaseException | None:
        trouble = None
        for future in wait(self._running, patience, FIRST_COMPLETED).done:
            numbers = self._running.pop(future)
            if future.cancelled() or future.exception():
                self._waiting.append(numbers)
                trouble = BrokenExecutor("cancelled") if future.cancelled() else future.exception()
                continue
            for tally, more in zip(self.tallies, future.result(), strict=True):
                tally.add(more)
            self._breaks = 0
            self._progress(TASK, self.tallies[0].games, self._games)
        return trouble
