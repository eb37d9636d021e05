"""The report as JSON."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from rulewright.playtest.report.findings import bots_line, findings
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.outcomes import CardResult, Results
from rulewright.playtest.results.seats import SeatResult, Wins


def as_document(report: Report, replay_command: Callable[[int], str]) -> dict[str, Any]:
    document = {
        **_results(report.results, replay_command),
        "seed": report.plan.seed,
        "stopped": report.stopped or None,
        "skill": _skill(report),
        "findings": [str(finding) for finding in findings(report)],
    }
    if report.against:
        document["against"] = _results(report.against, replay_command)
        document["changed"] = [
            {"id": one.change.id, "kind": one.change.kind, "came_up": one.came_up, "used": one.used}
            for one in report.changed
        ]
        document["differences"] = [
            {
                "what": one.title,
                "card": one.measure.card or None,
                "value": one.ours,
                "against": one.theirs,
                "difference": one.change.value,
                "interval": [one.change.low, one.change.high],
                "clear": one.clear,
            }
            for one in report.differences
        ]
    if report.contest:
        document["bots"] = [_seat(one) for one in report.contest]
    return document


def _skill(report: Report) -> dict[str, Any]:
    skill = report.skill
    return {
        "against_random": skill and skill.wins.value,
        "fair": skill.fair if skill else 1 / len(report.plan.bots),
        "summary": bots_line(report),
    }


def _seat(seat: SeatResult) -> dict[str, Any]:
    return {"bot": seat.bot, **_wins(seat.wins), "mean_score": seat.mean_score}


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
        "seats": [_seat(seat) for seat in results.seats],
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
        "effects": [
            {
                "part": effect.part,
                "plays": effect.plays,
                "to_user": effect.to_user,
                "to_each_other": effect.to_each_other,
                **({"to_each_player": effect.to_each_player} if card.is_event else {}),
            }
            for effect in card.effects
        ],
        "worth": card.worth
        and {
            "pairs": card.worth.pairs,
            "value": card.worth.value.value,
            "interval": [card.worth.value.low, card.worth.value.high],
            "typical": card.worth.typical,
            "stands_out": card.worth.standing,
        },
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
