"""What `playtest` and `tune` share: their options, and how a report reaches the user."""

from __future__ import annotations

import os
import shlex
import signal
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rulewright.cli import common, faults, outputs
from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import say, say_json, tell

if TYPE_CHECKING:
    from rulewright.compose.document import Part
    from rulewright.model.pack import Pack
    from rulewright.playtest.games.workers import Workers
    from rulewright.playtest.plan import Plan
    from rulewright.playtest.report.report import Report
    from rulewright.playtest.running import Replay

_COUNT = click.IntRange(1, 1_000_000_000)
_OPTIONS = (
    click.option("--against", metavar="PACK", help="Compare with this pack, on the same seeds."),
    click.option("--games", type=_COUNT, default=1000, metavar="N", help="Without it, 1000."),
    click.option("--players", type=int, metavar="N", help="Without it, a middling number."),
    common.modules_option,
    click.option(
        "--bots",
        default="learner",
        metavar="A,B",
        help="learner (the usual), random or a strategy, by seat. The last fills the other seats.",
    ),
    click.option("--force", multiple=True, metavar="CARD", help="Put this card into every game."),
    click.option("--seed", type=int, default=1, metavar="N", help="Another number, other games."),
    click.option(
        "--out",
        type=click.Path(dir_okay=False, path_type=Path),
        metavar="FILE.html",
        help="Write the whole report, with charts.",
    ),
    click.option(
        "--jobs", type=_COUNT, metavar="N", help="How many cores to use. Without it, all."
    ),
    click.option(
        "--cluster", metavar="ADDRESS", help="Play on the Dask cluster with this scheduler."
    ),
    click.option(
        "--replay", type=_COUNT, metavar="N", help="Show the log of game N, and no report."
    ),
    common.json_option,
)


def playtest_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class Asked:
    reference: str
    against: str | None
    games: int
    players: int | None
    modules: list[str] | None
    bots: str
    force: tuple[str, ...]
    seed: int
    out: Path | None
    jobs: int | None
    cluster: str | None
    replay: int | None
    as_json: bool

    def plan(self) -> tuple[Pack, Pack | None, Plan]:
        from rulewright.playtest.plan import Plan

        if self.jobs and self.cluster:
            raise click.UsageError("A cluster uses all its workers: leave out --jobs.")
        if self.out and self.replay:
            raise click.UsageError("--replay shows one game and writes no report: leave out --out.")
        pack, other = (
            (common.checked_pack(self.reference), None)
            if self.against is None
            else common.checked_pair(self.reference, self.against)
        )
        if self.out:
            _check_destination(self.out)
        forced = [_card_id(card, pack, other) for card in self.force]
        bots = common.split_list(self.bots.lower())
        return pack, other, Plan(self.games, self.players, self.modules, bots, self.seed, forced)

    def origin(self, pack: Pack) -> Part:
        """What a pack from `plan` was composed from."""
        compilations = click.get_current_context().meta[faults.COMPILATIONS]
        top: Part = next(one.document.origin for one in compilations if one.pack is pack)
        return top

    @contextmanager
    def playing(self) -> Iterator[tuple[threading.Event, Workers]]:
        """The first Ctrl-C asks the playtest to stop. A second one does not wait."""
        from rulewright.playtest.games import workers
        from rulewright.playtest.plan import BadPlan

        stop = threading.Event()

        def on_interrupt(*_: object) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            stop.set()

        usual = signal.getsignal(signal.SIGINT)
        if not self.replay:
            signal.signal(signal.SIGINT, on_interrupt)
        try:
            yield stop, workers.cluster(self.cluster) if self.cluster else workers.local(self.jobs)
        except (BadPlan, workers.NoWorkers) as problem:
            raise click.UsageError(str(problem)) from None
        finally:
            signal.signal(signal.SIGINT, usual)

    def deliver(
        self,
        reports: Sequence[Report],
        replaying: Callable[[int], str],
        page: Callable[[], str],
        summary: Callable[[], None],
        document: Callable[[], dict[str, Any]],
    ) -> None:
        from rulewright.playtest.games.batches import INTERRUPTED

        out = self.out if reports[0].results.games else None  # no reason to lose the last report
        try:
            if out:
                outputs.write({out: page()})
        except OSError:
            if not self.as_json:
                summary()
            raise
        if self.as_json:
            say_json(document())
        else:
            summary()
        sides = [pair for one in reports for pair in zip(one.labels, one.sides, strict=True)]
        for label, side in sides:
            for failed in side.failed:
                games = common.counted(failed.games, "game")
                tell(f"\n{games} of {label} failed: {failed.message}", fg="red")
                tell(f"To see one:\n  {replaying(failed.first)}")
        if out:
            tell(f"\nWrote {out}.")
        elif reports[0].results.finished and not self.as_json:
            tell("\nFor all the figures, and charts, add --out report.html.")
        if reports[-1].stopped == INTERRUPTED:
            raise click.exceptions.Exit(faults.INTERRUPTED)
        if reports[-1].stopped or any(side.failures for _, side in sides):
            raise click.exceptions.Exit(faults.FAILED)

    def replay_command(self, command: Sequence[str], plan: Plan, number: int) -> str:
        words = ["rulewright", command[0], self.reference, *command[1:]]
        if self.against is not None:  # the learner was trained on both
            words += ["--against", self.against]
        if plan.modules is not None:
            words += ["--modules", ",".join(plan.modules) or "none"]
        for card in plan.force:
            words += ["--force", card]
        bots = plan.bots if len(set(plan.bots)) > 1 else plan.bots[:1]
        words += ["--players", str(plan.players), "--bots", ",".join(bots)]
        words += ["--seed", str(plan.seed), "--replay", str(number)]
        return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)

    def show(self, replays: Sequence[Replay]) -> None:
        failed = [replay for replay in replays if replay.failure]
        if self.as_json:
            sides = [{"pack": r.pack, "log": r.log, "failure": r.failure or None} for r in replays]
            say_json({"game": self.replay, "replays": sides})
        for replay in () if self.as_json else failed or replays:
            say(f"Game {self.replay:,} of {replay.pack}, as seat 1 saw it", bold=True)
            say_wrapped("\n".join(replay.log))
        for replay in failed:
            tell(f"Game {self.replay:,} of {replay.pack} failed: {replay.failure}", fg="red")
        if failed:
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
