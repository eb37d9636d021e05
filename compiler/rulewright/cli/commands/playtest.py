"""`rulewright playtest`."""

from __future__ import annotations

from functools import partial
from typing import Any

import click

from rulewright.cli import common, progress
from rulewright.cli.playtesting import Asked, playtest_options


@click.command("playtest")
@common.pack_argument
@playtest_options
def command(**options: Any) -> None:
    """Let bots play many games, and say what is too strong, and what a change does.

    A pack with no whole game has each of its cards played on varied tables instead. Ctrl-C
    stops early, and reports on the games so far.

    \b
    Example:
      rulewright playtest my-variant.yaml --against orleans --out report.html
    """
    from rulewright.cli.playtest_summary import summarise
    from rulewright.playtest import running
    from rulewright.playtest.report import page
    from rulewright.playtest.report.as_json import as_document

    asked = Asked(**options)
    pack, against, plan = asked.plan()
    with asked.playing() as (stop, workers), progress.shown() as advance:
        if asked.replay:
            replays = running.Playtest(pack, against, plan).replay(asked.replay, advance)
        else:
            report = running.playtest(pack, plan, against, advance, stop, workers)
    if asked.replay:
        asked.show(replays)
        return
    replaying = partial(asked.replay_command, ["playtest"], report.plan)
    asked.deliver(
        [report],
        replaying,
        page=partial(page.render, report, replaying),
        summary=partial(summarise, report),
        document=partial(as_document, report, replaying),
    )
