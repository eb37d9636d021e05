"""`rulewright tune`."""

from __future__ import annotations

from functools import partial
from typing import Any

import click

from rulewright.cli import common, progress
from rulewright.cli.playtesting import Asked, playtest_options


@click.command("tune")
@common.pack_argument
@click.option(
    "--vary",
    multiple=True,
    required=True,
    metavar="NAME=2,3,4",
    help="A value, or CARD.VALUE, and the numbers to try. Give it again to vary another too.",
)
@playtest_options
def command(vary: tuple[str, ...], **options: Any) -> None:
    """Playtest several numbers for a value, and say which comes nearest to fair.

    Your files are not changed.

    \b
    Example:
      rulewright tune my-variant.yaml --vary windfall.amount=2,4,6 --out tuning.html
    """
    from rulewright.cli.playtest_summary import summarise_tuning
    from rulewright.playtest.tuning import report
    from rulewright.playtest.tuning.runs import Tuner

    asked = Asked(**options)
    pack, against, plan = asked.plan()
    with asked.playing() as (stop, workers), progress.shown() as advance:
        tuner = Tuner(pack, asked.origin(pack), vary, plan, against)
        if asked.replay:
            replays = tuner.replay(asked.replay, advance)
        else:
            tuning = tuner.run(advance, stop, workers)
    if asked.replay:
        asked.show(replays)
        return
    words = ["tune", *(word for text in vary for word in ("--vary", text))]
    replaying = partial(asked.replay_command, words, tuning.runs[0].report.plan)
    asked.deliver(
        [run.report for run in tuning.runs],
        replaying,
        page=partial(report.render, tuning),
        summary=partial(summarise_tuning, tuning),
        document=partial(report.as_document, tuning, replaying),
    )
