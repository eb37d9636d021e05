"""The report as one HTML page, which needs no other file and runs no script."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from rulewright.playtest.report import number_words, sentences
from rulewright.playtest.report.findings import bots_line, caveats, findings, setting
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.statistics import FEWEST_GAMES

_GENERATOR = '<meta name="generator" content="rulewright playtest">'
_HEAD_BYTES = 500
_SELDOM = 0.02  # of the times that an option was offered


def render(report: Report, replay_command: Callable[[int], str] | None = None) -> str:
    """`replay_command` gives the command that plays a game of this number again."""
    # Matplotlib is slow to import.
    from rulewright.playtest.report.charts import charts_of

    return filled(
        "report.html.jinja",
        title=f"Playtest of {' against '.join(report.labels)}",
        setting=f"{report.results.name}: {setting(report)}",
        bots=bots_line(report),
        findings=findings(report),
        caveats=caveats(report),
        report=report,
        results=report.results,
        charts=charts_of(report),
        seldom=[one for one in report.results.options if one.taken <= _SELDOM * one.offered],
        rests_on={(g.kind, g.id, g.field): g for s in report.sides for g in s.rests_on}.values(),
        replay_command=replay_command,
        fewest=FEWEST_GAMES,
    )


def filled(template: str, **values: object) -> str:
    environment = Environment(
        loader=PackageLoader("rulewright.playtest"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template(template)
    return page.render(generator=_GENERATOR, words=number_words, sentences=sentences, **values)


def is_report(path: Path) -> bool:
    with path.open("rb") as file:
        return _GENERATOR.encode() in file.read(_HEAD_BYTES)
