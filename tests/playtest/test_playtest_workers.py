"""The same games give the same report wherever they are played, and whatever goes wrong."""

import multiprocessing
import socket
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from rulewright.playtest.games import batches, workers
from rulewright.playtest.plan import Plan
from rulewright.playtest.report.as_json import as_document
from rulewright.playtest.report.findings import findings
from rulewright.playtest.running import playtest

PLAN = Plan(games=120, bots=["random"])


@pytest.fixture
def play(bakers, variant):
    """With pairs, and a forced change, both of which rest on the games before them."""
    pack = variant("change: {oven: {effect: gain 5 points}}")

    def document(where, **more):
        report = playtest(pack, PLAN, bakers, workers=where, **more)
        found = as_document(report, str)
        del found["seconds"], found["against"]["seconds"]
        return found

    return document


def test_spawned_processes_give_the_same_report_even_if_one_dies(play, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "random")
    before, killed = set(multiprocessing.active_children()), []

    def kill_a_worker(task, done, total):
        if task == "Playing" and done > 20 and not killed:
            killed.append((set(multiprocessing.active_children()) - before).pop())
            killed[0].kill()
            killed[0].join()

    assert play(workers.local(2), progress=kill_a_worker) == play(workers.local(1))
    assert killed[0]._start_method == "spawn"


def test_a_dask_cluster_gives_the_same_report_and_its_loss_a_part(play, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 2)
    monkeypatch.setattr(batches, "_SECONDS_OF_SILENCE", 0.2)
    from distributed import LocalCluster

    loopback = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, threads_per_worker=1, **loopback) as cluster:
        where = workers.cluster(cluster.scheduler_address)
        with pytest.raises(workers.NoWorkers, match="has no workers"):
            play(where)
        cluster.scale(2)
        cluster.wait_for_workers(2)
        assert play(where) == play(workers.local(1))

        def lose_it(task, done, total):
            if task == "Playing" and done > 5 and cluster.workers:
                cluster.close()

        report = play(where, progress=lose_it)
    assert report["stopped"] == "the cluster was lost"
    assert 5 < report["games"] < PLAN.games


def test_a_cluster_that_does_not_answer(play, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_TO_CONNECT", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(workers.NoWorkers, match="No Dask scheduler answers"):
            play(workers.cluster(f"tcp://127.0.0.1:{deaf.getsockname()[1]}"))


def test_a_cluster_without_dask(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(workers.NoWorkers, match=r"rulewright\[cluster\]"):
        play(workers.cluster("unused"))


def test_workers_that_keep_failing_end_the_run_with_the_games_so_far(bakers):
    class Failing(ThreadPoolExecutor):
        tasks = 0

        def submit(self, function, *arguments):
            Failing.tasks += 1
            return super().submit(*((function, *arguments) if self.tasks <= 5 else (divmod, 1, 0)))

    @contextmanager
    def failing():
        with Failing(1) as executor:
            yield workers.Pool(executor, 1)

    report = playtest(bakers, PLAN, workers=failing)
    assert 5 <= report.results.finished < PLAN.games
    assert "its workers kept failing (ZeroDivisionError" in findings(report)[0].headline


@pytest.mark.parametrize(("when", "kept"), [("Training the bot", False), ("Playing", True)])
def test_stopping_keeps_the_games_so_far(bakers, when, kept, tmp_path, monkeypatch):
    if not kept:
        monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path))
    stop = threading.Event()

    def progress(task, done, total):
        if task == when and done > 2:
            stop.set()

    plan = PLAN if kept else Plan(games=120)
    report = playtest(bakers, plan, None, progress, stop, workers.local(1))
    assert report.stopped == "it was interrupted"
    assert (report.results.finished > 2) is kept
    assert report.results.games < PLAN.games
