"""A playtest's whole result."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulewright.model.pack import Pack
from rulewright.playtest.changes import Change
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.games.playing import Urged
from rulewright.playtest.plan import Plan
from rulewright.playtest.results import seats
from rulewright.playtest.results.comparison import Difference, compare, confirmed
from rulewright.playtest.results.measures import Measure, What
from rulewright.playtest.results.outcomes import CardResult, Results, results_of
from rulewright.playtest.results.seats import SeatResult
from rulewright.playtest.results.skill import Skill
from rulewright.playtest.results.tally import Tally


@dataclass
class Evidence:
    changes: Sequence[Change]
    urged: Sequence[Urged]
    skill: Skill | None
    tallies: Sequence[Tally]  # by side
    rotated: Tally | None = None  # unlike bots, each in every seat
    second: Sequence[Tally] | None = None  # by side, with a differently trained bot


@dataclass(frozen=True)
class Changed:
    """How much a change was played."""

    change: Change
    came_up: float  # the share of games; for anything but a card, those in which it was in force
    used: float
    card: CardResult | None  # if it was in the box
    was_dealt_in: bool = False  # to games that would have missed it
    was_pressed: bool = False  # on a player who would have picked something else


@dataclass(frozen=True)
class Report:
    plan: Plan  # with a bot for each seat
    skill: Skill | None
    results: Results
    against: Results | None
    changed: list[Changed]
    differences: list[Difference]
    contest: list[SeatResult]  # where the bots are unlike: how each did, over all seats
    stopped: str  # why it ended before all its games were played

    @property
    def sides(self) -> list[Results]:
        return [self.results, self.against] if self.against else [self.results]

    @property
    def labels(self) -> list[str]:
        """A name for each side, which tells them apart even if the packs have the same id."""
        if self.against and self.against.pack == self.results.pack:
            return [self.results.pack, f"the other {self.against.pack}"]
        return [side.pack for side in self.sides]

    @property
    def judges_balance(self) -> bool:
        return bool(self.skill and self.skill.is_enough and len(set(self.plan.bots)) == 1)

    @property
    def needs_a_second_bot(self) -> bool:
        has_doubt = any(seat.stands_out for seat in self.results.seats) or any(
            one.measure.what is What.SEAT_WINS and one.stands_out for one in self.differences
        )
        wanted = has_doubt or self.plan.checks_seats
        return bool(wanted and self.judges_balance and self.skill and self.skill.has_choices)

    @property
    def leading_seat_is_open(self) -> bool:
        """Whether the second bot agrees on the most uneven seat, but not yet clearly."""
        seat = max(self.results.seats, key=lambda seat: abs(seat.wins.edge))
        leans = seat.second is not None and seat.second.edge * seat.wins.edge > 0
        return seat.stands_out and leans and not seat.wins.clear


def report_on(
    plan: Plan, packs: Sequence[Pack], sides: Sequence[Side], evidence: Evidence, stopped: str
) -> Report:
    tallies, skill, second = evidence.tallies, evidence.skill, evidence.second
    wanted = {change.id for change in evidence.changes if change.is_card}.union(plan.force)
    results = [
        results_of(pack, side, plan.bots, tally, wanted)
        for pack, side, tally in zip(packs, sides, tallies, strict=True)
    ]
    changed = [_changed(change, results, evidence) for change in evidence.changes]
    differences = compare(results, tallies, wanted) if len(results) > 1 else []
    if skill and not skill.has_choices:
        second = tallies  # any other bot would have played the very same games
    if len(set(plan.bots)) > 1:  # each figure is then about a bot in a seat, and says so
        results = [replace(side, seats=seats.unchecked(side.seats)) for side in results]
    elif second:
        differences = confirmed(differences, second, len(plan.bots))
        results = [
            replace(side, seats=seats.confirmed(side.seats, tally))
            for side, tally in zip(results, second, strict=True)
        ]
    return Report(
        plan,
        skill,
        results[0],
        results[1] if len(results) > 1 else None,
        [one for one in changed if one.card or not one.change.through],
        differences,
        seats.contest(evidence.rotated, plan.bots) if evidence.rotated else [],
        stopped,
    )


def _changed(change: Change, results: Sequence[Results], evidence: Evidence) -> Changed:
    side = results[-1 if change.how == "removed" else 0]
    if not change.is_card:
        share = float(change.presence.holds(frozenset(side.modules), len(side.seats)))
        return Changed(change, share, share, None)
    card = next((card for card in side.cards if card.id == change.id), None)
    if card is None or not card.came_up:
        return Changed(change, 0.0, 0.0, card)
    was_dealt_in = any(one.card == card.id and one.dealt for one in evidence.urged)
    was_pressed = bool(evidence.tallies[0].of(Measure(What.NUDGED, card.id)).total)
    return Changed(change, card.came_up, card.used, card, was_dealt_in, was_pressed)
