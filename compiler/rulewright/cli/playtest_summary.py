"""A playtest's report in the terminal: its findings, then the figures that matter most."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.cli.rule_text import say_wrapped
from rulewright.cli.terminal import say
from rulewright.playtest.report import number_words
from rulewright.playtest.report.findings import caveats, findings, setting
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.outcomes import CardResult, Results

_MOST_CARDS = 20  # with more, only the forced and the striking ones are listed


def summarise(report: Report) -> None:
    results = report.results
    say_wrapped(f"{' against '.join(report.labels)}: {setting(report)}", indent="", bold=True)
    say()
    say_wrapped("\n".join(f"- {sentence}" for sentence in findings(report)), indent="")
    if report.differences:
        _differences(report)
    elif results.finished and results.whole_games:
        _seats(results)
    if results.finished:
        _cards(report)
    say()
    say_wrapped("\n".join(caveats(report)), indent="")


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
        differing = {one.card for one in report.differences if one.clear}
        striking = {card.id for card in cards if card.wins and card.wins.clear}
        wanted = {*report.plan.force, *(differing if report.against else striking)}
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
    return (
        f"{text}; its users won {number_words.percent(card.wins.rate.value)}" if card.wins else text
    )


def _table(headings: Sequence[str], rows: Sequence[Sequence[str]], alignments: str) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    say()
    for row in (headings, *rows):
        cells = zip(row, alignments, widths, strict=True)
        line = "  ".join(f"{cell:{alignment}{width}}" for cell, alignment, width in cells)
        say(line.rstrip(), bold=row is headings)
