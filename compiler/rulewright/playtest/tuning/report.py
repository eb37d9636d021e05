"""A tuning in plain sentences, as JSON and as a page."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

from rulewright.english import series
from rulewright.playtest.report import findings as of_playtest
from rulewright.playtest.report.as_json import as_document as playtest_document
from rulewright.playtest.report.number_words import counted, percent
from rulewright.playtest.report.page import filled
from rulewright.playtest.report.sentences import Finding, gifts_of, joined
from rulewright.playtest.results.statistics import FEWEST_GAMES
from rulewright.playtest.tuning.fairness import Fairness, fairness_of
from rulewright.playtest.tuning.numbers import said
from rulewright.playtest.tuning.runs import Run, Tuning


def title(tuning: Tuning) -> str:
    first = tuning.runs[0]
    return f"Tuning {series([dial.name for dial in first.choice])} in {first.report.results.pack}"


def setting(tuning: Tuning) -> str:
    return f"For each number: {of_playtest.setting(tuning.runs[0].report)}"


def bots_line(tuning: Tuning) -> str:
    """Of the run in which they did worst."""
    reports = [run.report for run in tuning.runs if run.report.skill] or [tuning.runs[0].report]
    worst = min(reports, key=lambda one: (one.judges_balance, one.skill and one.skill.wins.value))
    return of_playtest.bots_line(worst)


def numbers(run: Run) -> str:
    return ", ".join(map(str, run.choice.values()))


def findings(tuning: Tuning) -> list[Finding]:
    found, fairness = list(_trouble(tuning)), fairness_of(tuning)
    if fairness:
        found.append(_verdict(fairness))
    elif not tuning.runs[0].report.results.whole_games:
        found.append(Finding("With no whole game there is no fairness to measure."))
        found += [
            Finding(f"{one.card.name}, with {said(run.choice)}:", gifts_of(one.card))
            for run in tuning.runs
            for one in run.report.changed
            if one.card and gifts_of(one.card)
        ]
    elif len(tuning.runs[0].report.results.seats) == 1:
        found.append(Finding("With one player no number is fairer than another."))
    else:
        found.append(Finding(f"It takes two numbers with {FEWEST_GAMES} games each to choose."))
    for run in tuning.runs:
        if run.report.against and run.report.results.finished:
            verdict = of_playtest.findings(run.report)[0]
            found.append(Finding(f"With {said(run.choice)}: {verdict.headline}", verdict.evidence))
    return found


def _trouble(tuning: Tuning) -> Iterator[Finding]:
    if tuning.stopped:
        last = said(tuning.runs[-1].choice)
        yield Finding(f"The tuning stopped at {last}, because {tuning.stopped}.")
    for run in tuning.runs:
        results = run.report.results
        if results.failed:
            games = f"{results.failures:,} of {counted(results.games, 'game')}"
            yield Finding(f"With {said(run.choice)}, {games} failed.", results.failed[0].message)
    for one in tuning.runs[0].report.changed:
        if (
            one.change.id in tuning.cards
            and not one.used
            and tuning.runs[0].report.results.finished
        ):
            yield Finding(f"{one.change.name} was used in no game, so nothing is known of it.")


def _verdict(fairness: Fairness) -> Finding:
    runs, nearest = fairness.runs, fairness.nearest
    best, (curve, point) = said(runs[nearest].choice), fairness.furthest(nearest)
    evidence = (
        f"With {best}, {curve.name} is at {fairness.with_range(point)}, where fair is 0. "
        f"That is its {fairness.measure}."
    )
    if not fairness.moves:
        return Finding(
            "No number is clearly nearer to fair than another.",
            evidence,
            "Try numbers that lie further apart, or more games.",
        )
    if not fairness.is_borne_out:
        return Finding(
            f"With these bots {best} came nearest to fair, but that is no claim.", evidence
        )
    rivals = [numbers(runs[run]) for run in fairness.rivals]
    advice = [f"Use {best}."]
    if point.at_least:
        is_outermost = nearest in (0, len(runs) - 1)
        where = "beyond it" if is_outermost else "near it, or change something else"
        advice = [f"It is still not fair: try numbers {where}."]
    if rivals:
        advice.append(f"These games cannot tell it from {series(rivals, 'or')}.")
    return Finding(f"{best} comes nearest to fair.", evidence, joined(*advice))


def rows(tuning: Tuning) -> list[list[str]]:
    """The headings, and a row for each run."""
    fairness, first = fairness_of(tuning), tuning.runs[0]
    curves = fairness.curves if fairness and fairness.of_cards else []
    names = ", ".join(dial.name for dial in first.choice)
    table = [[names, "games", "wins by seat", *(curve.name for curve in curves)]]
    for run in tuning.runs:
        results = run.report.results
        wins = " ".join(percent(seat.wins.rate.value) for seat in results.seats)
        cells = [""] * len(curves)
        if fairness and run in fairness.runs:
            points = (curve.points[fairness.runs.index(run)] for curve in curves)
            cells = [fairness.with_range(point) for point in points]
        table.append([numbers(run), f"{results.games:,}", wins, *cells])
    return table


def as_document(tuning: Tuning, replay_command: Callable[[int], str]) -> dict[str, Any]:
    def values(run: Run) -> dict[str, int]:
        return {dial.name: number for dial, number in run.choice.items()}

    fairness = fairness_of(tuning)
    return {
        "runs": [
            {"values": values(run), **playtest_document(run.report, replay_command)}
            for run in tuning.runs
        ],
        "nearest": values(fairness.runs[fairness.nearest]) if fairness and fairness.moves else None,
        "findings": [str(finding) for finding in findings(tuning)],
        "stopped": tuning.stopped or None,
    }


def render(tuning: Tuning) -> str:
    # Matplotlib is slow to import.
    from rulewright.playtest.report.charts import tuning_chart

    fairness, chart = fairness_of(tuning), ""
    table = rows(tuning)
    if fairness:
        chart = tuning_chart(
            [(curve.name, curve.points, curve.is_a_check) for curve in fairness.curves],
            [numbers(run) for run in fairness.runs],
            across=table[0][0],
            in_percent=not (
                fairness.of_cards and fairness.runs[0].report.results.yardstick.in_score
            ),
        )
    return filled(
        "tuning.html.jinja",
        title=title(tuning),
        setting=setting(tuning),
        bots=bots_line(tuning),
        findings=findings(tuning),
        caveats=of_playtest.caveats(tuning.runs[0].report),
        chart=chart,
        measure=fairness and fairness.measure,
        rows=table,
    )
