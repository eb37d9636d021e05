"""`rulewright playtest`."""

from __future__ import annotations

import os
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rulewright.cli import common, faults, outputs, progress
from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import say, say_json, tell

if TYPE_CHECKING:
    from rulewright.model.pack import Pack
    from rulewright.playtest.plan import Plan
    from rulewright.playtest.report.report import Report
    from rulewright.playtest.running import Replay

_COUNT = click.IntRange(1, 1_000_000_000)


@click.command("playtest")
@common.pack_argument
@click.option("--against", metavar="PACK", help="Compare with this pack, on the same seeds.")
@click.option("--games", type=_COUNT, default=1000, metavar="N", help="Without it, 1000.")
@click.option("--players", type=int, metavar="N", help="Without it, a middling number.")
@common.modules_option
@click.option(
    "--bots",
    default="learner",
    metavar="A,B",
    help="learner (the usual) or random, by seat. The last fills the seats that are left.",
)
@click.option("--force", multiple=True, metavar="CARD", help="Put this card into every game.")
@click.option("--seed", type=int, default=1, metavar="N", help="Another number, other games.")
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Write the whole report, with charts.",
)
@click.option("--jobs", type=_COUNT, metavar="N", help="How many cores to use. Without it, all.")
@click.option("--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
@click.option("--replay", type=_COUNT, metavar="N", help="Show the log of game N, and no report.")
@common.json_option
def command(
    reference: str,
    against: str | None,
    games: int,
    players: int | None,
    modules: list[str] | None,
    bots: str,
    force: tuple[str, ...],
    seed: int,
    out: Path | None,
    jobs: int | None,
    cluster: str | None,
    replay: int | None,
    as_json: bool,
) -> None:
    """Let bots play many games, and report who wins, what each card does, and what differs.

    A pack with no whole game has each of its cards played on varied tables instead. Ctrl-C
    stops early, and reports on the games so far.

    \b
    Example:
      rulewright playtest my-variant.yaml --against orleans --out report.html
    """
    from rulewright.playtest import running
    from rulewright.playtest.games import workers
    from rulewright.playtest.plan import BadPlan, Plan

    if jobs and cluster:
        raise click.UsageError("A cluster uses all its workers: leave out --jobs.")
    if out and replay:
        raise click.UsageError("--replay shows one game and writes no report: leave out --out.")
    pack, other = (
        (common.checked_pack(reference), None)
        if against is None
        else common.checked_pair(reference, against)
    )
    if out:
        _check_destination(out)
    forced = [_card_id(card, pack, other) for card in force]
    plan = Plan(games, players, modules, common.split_list(bots.lower()), seed, forced)
    try:
        if replay:
            with progress.shown() as advance:
                replays = running.replay(replay, pack, plan, other, advance)
            _show_replays(replay, replays, as_json)
            return
        where = workers.cluster(cluster) if cluster else workers.local(jobs)
        with _stop_on_interrupt() as stop, progress.shown() as advance:
            report = running.playtest(pack, plan, other, advance, stop, where)
    except (BadPlan, workers.NoWorkers) as problem:
        raise click.UsageError(str(problem)) from None

    _deliver(report, partial(_replay_command, reference, against, report.plan), out, as_json)
    if stop.is_set() and report.stopped:
        raise click.exceptions.Exit(faults.INTERRUPTED)
    if report.stopped or any(side.failures for side in report.sides):
        raise click.exceptions.Exit(faults.FAILED)


def _check_destination(out: Path) -> None:
    """Before the games, so that nobody waits for a report that cannot be kept."""
    from rulewright.playtest.report.page import is_report

    if out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError(f"The report is a web page: give {out} the ending .html.")
    outputs.spare_inputs([out])
    if out.is_file() and out.stat().st_size and not is_report(out):
        raise click.UsageError(
            f"{out} exists, and is not a playtest's report. Choose another name."
        )


def _card_id(wanted: str, pack: Pack, other: Pack | None) -> str:
    try:
        return common.find_card(pack, wanted).id
    except click.UsageError:
        if other and any(card.id == wanted for card in other.cards):
            return wanted
        raise


@contextmanager
def _stop_on_interrupt() -> Iterator[threading.Event]:
    """The first Ctrl-C asks the playtest to stop. A second one does not wait."""
    stop = threading.Event()

    def on_interrupt(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        stop.set()

    usual = signal.signal(signal.SIGINT, on_interrupt)
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, usual)


def _deliver(
    report: Report, replaying: Callable[[int], str], out: Path | None, as_json: bool
) -> None:
    from rulewright.cli.playtest_summary import summarise
    from rulewright.playtest.report import page
    from rulewright.playtest.report.as_json import as_document

    writing = bool(out and report.results.games)  # an empty report is no reason to lose the last
    try:
        if out and writing:
            outputs.write({out: page.render(report, replaying)})
    except OSError:
        if not as_json:
            summarise(report)
        raise
    if as_json:
        say_json(as_document(report, replaying))
    else:
        summarise(report)
    for label, side in zip(report.labels, report.sides, strict=True):
        for failed in side.failed:
            games = common.counted(failed.games, "game")
            tell(f"\n{games} of {label} failed: {failed.message}", fg="red")
            tell(f"To see one:\n  {replaying(failed.first)}")
    if writing:
        tell(f"\nWrote {out}.")
    elif report.results.finished and not as_json:
        tell("\nFor every card's figures, and charts, add --out report.html.")


def _replay_command(reference: str, against: str | None, plan: Plan, number: int) -> str:
    words = ["rulewright", "playtest", reference]
    if against is not None:  # the learner was trained on both
        words += ["--against", against]
    if plan.modules is not None:
        words += ["--modules", ",".join(plan.modules) or "none"]
    for card in plan.force:
        words += ["--force", card]
    bots = plan.bots if len(set(plan.bots)) > 1 else plan.bots[:1]
    words += ["--players", str(plan.players), "--bots", ",".join(bots)]
    words += ["--seed", str(plan.seed), "--replay", str(number)]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)


def _show_replays(number: int, replays: Sequence[Replay], as_json: bool) -> None:
    failed = [replay for replay in replays if replay.failure]
    if as_json:
        sides = [{"pack": r.pack, "log": r.log, "failure": r.failure or None} for r in replays]
        say_json({"game": number, "replays": sides})
    for replay in () if as_json else failed or replays:
        say(f"Game {number:,} of {replay.pack}, as seat 1 saw it", bold=True)
        say_wrapped("\n".join(replay.log))
    for replay in failed:
        tell(f"Game {number:,} of {replay.pack} failed: {replay.failure}", fg="red")
    if failed:
        raise click.exceptions.Exit(faults.FAILED)
