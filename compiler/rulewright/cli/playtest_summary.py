"""A playtest's report in the terminal: its findings, then the figures that matter most."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import say
from rulewright.playtest.report import number_words, sentences
from rulewright.playtest.report.findings import bots_line, caveats, findings, setting
from rulewright.playtest.report.report import Report
from rulewright.playtest.report.sentences import Finding
from rulewright.playtest.results.outcomes import CardResult, Results
from rulewright.playtest.results.statistics import FEWEST_GAMES
from rulewright.playtest.tuning import report as tuning_report
from rulewright.playtest.tuning.fairness import Fairness, fairness_of
from rulewright.playtest.tuning.runs import Tuning

_LONGEST_BAR = 30
_MOST_CARDS = 20  # with more, only the forced and the striking ones are listed


def summarise(report: Report) -> None:
    results = report.results
    say_wrapped(f"{' against '.join(report.labels)}: {setting(report)}", indent="", bold=True)
    _findings(bots_line(report), findings(report))
    if report.differences:
        _differences(report)
    elif results.finished and results.whole_games:
        _seats(results)
    if results.finished:
        _cards(report)
    say()
    say_wrapped("\n".join(caveats(report)), indent="")


def summarise_tuning(tuning: Tuning) -> None:
    say_wrapped(tuning_report.title(tuning), indent="", bold=True)
    say_wrapped(tuning_report.setting(tuning), indent="")
    _findings(tuning_report.bots_line(tuning), tuning_report.findings(tuning))
    headings, *rows = tuning_report.rows(tuning)
    _table(headings, rows, ">" * len(headings))
    if fairness := fairness_of(tuning):
        _plot(fairness)
    say()
    say_wrapped("\n".join(caveats(tuning.runs[0].report)), indent="")


def _plot(fairness: Fairness) -> None:
    furthest = [fairness.furthest(run) for run in range(len(fairness.runs))]
    longest = max(abs(point.value) for _, point in furthest) or 1
    rows = [
        [
            tuning_report.numbers(run),
            "#" * round(_LONGEST_BAR * abs(point.value) / longest),
            f"{curve.name}: {fairness.amount(point.value)}",
        ]
        for run, (curve, point) in zip(fairness.runs, furthest, strict=True)
    ]
    _table(["", "distance from fair", ""], rows, "><<")


def _findings(bots: str, found: Sequence[Finding]) -> None:
    verdict, *rest = found
    say_wrapped(bots, indent="")
    say()
    say_wrapped(verdict.headline, indent="", bold=True)
    say_wrapped("\n".join(filter(None, (verdict.evidence, verdict.advice))), indent="")
    if rest:
        say()
        say_wrapped("\n".join(f"- {finding}" for finding in rest), indent="")


def _differences(report: Report) -> None:
    rows = [
        [
            one.title,
            number_words.level(one, one.ours),
            number_words.level(one, one.theirs),
            number_words.change_range(one),
            number_words.verdict(one),
        ]
        for one in report.differences
        if one.is_main
    ]
    _table(["", *report.labels, "difference (95%)", ""], rows, "<>>><")
    say_wrapped(
        number_words.footnote([one for one in report.differences if one.is_main]), indent=""
    )


def _seats(results: Results) -> None:
    rows = [
        [
            str(seat.number),
            seat.bot,
            number_words.number(seat.wins.total),
            number_words.percent(seat.wins.rate.value),
            number_words.percent_range(seat.wins.rate),
            number_words.number(seat.mean_score) * results.scored,
        ]
        for seat in results.seats
    ]
    headings = ["seat", "bot", "wins", "share", "95% interval", "mean score" * results.scored]
    _table(headings, rows, "<<>>>>")


def _cards(report: Report) -> None:
    results = report.results
    cards = [card for card in results.cards if card.came_up]
    if len(cards) > _MOST_CARDS or report.against:
        known = {card.id for card in report.sides[-1].cards}
        striking = (card.id for card in cards if card.worth and card.worth.standing)
        wanted = {*report.plan.force, *(one.change.id for one in report.changed)}
        wanted.update(() if report.against else striking)
        cards = [card for card in cards if card.id in wanted or card.id not in known]
    if cards:
        say()
    for card in cards[:_MOST_CARDS]:
        say_wrapped(f"{card.name}: {_fate(card, results)}", indent="")
        say_wrapped("\n".join(number_words.gifts(card)), indent="    ")


def _fate(card: CardResult, results: Results) -> str:
    if not results.whole_games:
        return (
            f"played {number_words.counted(sum(effect.plays for effect in card.effects), 'time')}"
        )
    text = f"in {number_words.percent(card.came_up)} of games"
    if not card.worth or card.worth.pairs < FEWEST_GAMES:
        return text
    value, who = card.worth.value, "each player" if card.is_event else "its user"
    worth = f"{sentences.amount(value.value, results)} ({sentences.amount_range(value, results)})"
    return f"{text}; worth {worth} to {who}, {sentences.unit(results)}"


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], alignments: str) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    say()
    for row in (headings, *rows):
        cells = zip(row, alignments, widths, strict=True)
        line = "  ".join(f"{cell:{alignment}{width}}" for cell, alignment, width in cells)
        say(line.rstrip(), bold=row is headings)
