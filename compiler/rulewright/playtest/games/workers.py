"""Where games are played: on this computer's cores, or on a Dask cluster.

`Workers` opens any `concurrent.futures.Executor`, and opens it again if it breaks.
"""

from __future__ import annotations

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

_SECONDS_TO_CONNECT = 10
_MOST_PROCESSES = 61  # Windows can wait for no more


class NoWorkers(Exception):
    """The cluster cannot be used."""


class Pool(NamedTuple):
    executor: Executor
    size: int  # how many tasks it runs at once
    is_alive: Callable[[], bool] = lambda: True  # for one whose tasks would only wait


Workers = Callable[[], AbstractContextManager[Pool]]


def local(jobs: int | None = None) -> Workers:
    """So many processes, or one for each core. A single job needs no further process."""
    size = min(jobs or _cores(), _MOST_PROCESSES)
    return _thread if size == 1 else partial(_processes, size)


def cluster(address: str) -> Workers:
    return partial(_dask, address)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def _thread() -> Iterator[Pool]:
    with _closing(ThreadPoolExecutor(1)) as executor:
        yield Pool(executor, 1)


@contextmanager
def _processes(size: int) -> Iterator[Pool]:
    # Spawn works on every system, and is safe in a program that has threads.
    context = multiprocessing.get_context("spawn")
    with _closing(ProcessPoolExecutor(size, context, _start_worker)) as executor:
        with _deaf_to_interrupts():
            for _ in range(size):
                executor.submit(int)  # starts a process now, while Ctrl-C cannot reach it
        yield Pool(executor, size)


@contextmanager
def _closing(executor: Executor) -> Iterator[Executor]:
    try:
        yield executor
    finally:
        executor.shutdown(cancel_futures=True)


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _dask(address: str) -> Iterator[Pool]:
    try:
        dask = import_module("distributed")
    except ImportError:
        raise NoWorkers('A cluster needs Dask: pip install "rulewright[cluster]".') from None
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # the report tells of a loss
    try:
        client = dask.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as problem:
        raise NoWorkers(f"No Dask scheduler answers at {address} ({problem}).") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=_SECONDS_TO_CONNECT)  # one may be restarting
        except TimeoutError:
            raise NoWorkers(f"The Dask cluster at {address} has no workers.") from None
        executor = client.get_executor(pure=False)  # closing the client cancels the rest
        yield Pool(executor, sum(client.nthreads().values()), partial(_has_workers, client))


def _has_workers(client: Any) -> bool:
    try:
        return client.status == "running" and bool(client.nthreads())
    except Exception:  # whatever Dask raises, the scheduler has not answered
        return False
