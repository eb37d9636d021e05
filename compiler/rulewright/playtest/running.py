"""A playtest from end to end: train, play, report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event

from rulewright.model.pack import Pack
from rulewright.playtest.bots import LEARNER
from rulewright.playtest.bots.cache import trained_policy
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games.batches import Run
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.games.playing import Job, Match
from rulewright.playtest.games.workers import Workers, local
from rulewright.playtest.plan import Plan, settled, sides_of
from rulewright.playtest.progress import Progress, unreported
from rulewright.playtest.report.report import Report, report_on

_USUAL_PLAN = Plan()


class _Interrupted(Exception):
    """Leaves training, which has nothing to keep."""


@dataclass(frozen=True)
class Replay:
    pack: str
    log: Sequence[str]  # as the first seat saw it
    failure: str


def playtest(
    pack: Pack,
    plan: Plan = _USUAL_PLAN,
    against: Pack | None = None,
    progress: Progress = unreported,
    stop: Event | None = None,
    workers: Workers | None = None,
) -> Report:
    """Raises BadPlan and NoWorkers. Once `stop` is set, it reports on the games so far."""
    packs = [pack, against] if against else [pack]
    plan = settled(plan, packs)
    sides = sides_of(plan, packs)
    stop = stop or Event()

    def train_until_stopped(task: str, done: int, total: int) -> None:
        if stop.is_set() and done < total:
            raise _Interrupted
        progress(task, done, total)

    try:
        job = _job(plan, sides, train_until_stopped)
    except _Interrupted:
        job = Job(tuple(sides), tuple(plan.bots), Policy())
    run = Run(job, plan.games, progress, stop)
    run.play(workers or local())
    return report_on(plan, packs, sides, run.tallies, run.stopped)


def replay(
    number: int,
    pack: Pack,
    plan: Plan,
    against: Pack | None = None,
    progress: Progress = unreported,
) -> list[Replay]:
    """Plays one game of that playtest again, on each side. Raises BadPlan."""
    packs = [pack, against] if against else [pack]
    plan = settled(plan, packs)
    job = _job(plan, sides_of(plan, packs), progress)
    replays = []
    for one, side in zip(packs, job.sides, strict=True):
        match = Match(job, side, number)
        failure = match.play().failure
        replays.append(Replay(one.id, match.log(), failure))
    return replays


def _job(plan: Plan, sides: Sequence[Side], progress: Progress) -> Job:
    # Two bots trained apart would differ by luck, and that would pass for a difference in rules.
    policy = trained_policy(sides, progress) if LEARNER in plan.bots else Policy()
    return Job(tuple(sides), tuple(plan.bots), policy)
