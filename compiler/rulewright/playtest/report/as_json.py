"""The report as JSON."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from rulewright.playtest.report.findings import findings
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.outcomes import CardResult, Results, Wins


def as_document(report: Report, replay_command: Callable[[int], str]) -> dict[str, Any]:
    document = {
        **_results(report.results, replay_command),
        "seed": report.plan.seed,
        "stopped": report.stopped or None,
        "findings": findings(report),
    }
    if report.against:
        document["against"] = _results(report.against, replay_command)
        document["differences"] = [
            {
                "what": one.title,
                "card": one.card or None,
                "value": one.ours,
                "against": one.theirs,
                "difference": one.change.value,
                "interval": [one.change.low, one.change.high],
                "clear": one.clear,
            }
            for one in report.differences
        ]
    return document


def _results(results: Results, replay_command: Callable[[int], str]) -> dict[str, Any]:
    return {
        "pack": results.pack,
        "modules": list(results.modules),
        "games": results.games,
        "failures": results.failures,
        "failed": [
            {"message": one.message, "games": one.games, "replay": replay_command(one.first)}
            for one in results.failed
        ],
        "decisions": results.decisions,
        "seconds": results.seconds,
        "seats": [
            {"bot": seat.bot, **_wins(seat.wins), "mean_score": seat.mean_score}
            for seat in results.seats
        ],
        "scores": results.score_spread and asdict(results.score_spread),
        "length": results.length_spread and asdict(results.length_spread),
        "figures": results.figures,
        "cards": [_card(card) for card in results.cards],
        "never_reached": [card.id for card in results.never_reached],
        "never_taken": [
            {"question": one.question, "option": one.option, "offered": one.offered}
            for one in results.never_taken
        ],
        "rests_on": [
            {"id": gap.id, "basis": gap.basis, "note": gap.note} for gap in results.rests_on
        ],
    }


def _card(card: CardResult) -> dict[str, Any]:
    return {
        "id": card.id,
        "came_up": card.came_up,
        "effects": [asdict(effect) for effect in card.effects],
        "users": card.wins and {"count": card.wins.tries, **_wins(card.wins), "lead": card.lead},
    }


def _wins(wins: Wins) -> dict[str, Any]:
    return {
        "wins": wins.total,
        "win_rate": wins.rate.value,
        "interval": [wins.rate.low, wins.rate.high],
        "fair_rate": wins.fair,
        "clear": wins.clear,
    }
