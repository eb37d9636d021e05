"""A playtest for each choice of numbers, all on the same seeds and with the same bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event

from rulewright.compose.document import Part
from rulewright.model.pack import Pack
from rulewright.playtest.changes import changes_in
from rulewright.playtest.games.batches import Dealer
from rulewright.playtest.games.workers import Workers, local
from rulewright.playtest.plan import BadPlan, Plan
from rulewright.playtest.progress import Progress, unreported
from rulewright.playtest.report.report import Report
from rulewright.playtest.results.strength import can_be_weighed
from rulewright.playtest.running import Playtest, Replay
from rulewright.playtest.tuning.numbers import Dial, choices_of, pack_with, ranges_of, said


@dataclass(frozen=True)
class Run:
    choice: Mapping[Dial, int]
    report: Report


@dataclass(frozen=True)
class Tuning:
    runs: list[Run]  # as far as it came
    cards: list[str]  # the ids of those that the numbers bear on
    stopped: str


class Tuner:
    """`top` is what the pack was composed from, and `vary` has texts such as `price=2,3,4`.

    Raises BadPlan.
    """

    def __init__(
        self, pack: Pack, top: Part, vary: Sequence[str], plan: Plan, against: Pack | None = None
    ) -> None:
        self._choices = choices_of(ranges_of(pack, vary))
        packs = [pack_with(pack, top, choice) for choice in self._choices]
        varied = changes_in(packs[-1], packs[0])
        if not varied:
            raise BadPlan("These numbers make no difference to the rules.")
        touched = {change.id for change in varied if change.is_card}
        kinds = Counter(card.sort for card in pack.cards)
        self._cards = [
            card.id
            for card in pack.cards
            if card.id in touched and can_be_weighed(card) and kinds[card.sort] > 1
        ]
        own = [one for one in changes_in(pack, against) if one.id not in {c.id for c in varied}]
        is_about_cards = self._cards and all(change.is_card for change in varied)
        plan = replace(plan, checks_seats=not is_about_cards)
        self._playtests = [Playtest(one, against, plan, [*varied, *own]) for one in packs]
        sides = [side for playtest in self._playtests for side in playtest.sides]
        for playtest in self._playtests:
            playtest.trains_on = sides

    def run(
        self,
        progress: Progress = unreported,
        stop: Event | None = None,
        workers: Workers | None = None,
    ) -> Tuning:
        """Raises NoWorkers."""
        runs = []
        with Dealer(workers or local(), stop or Event()) as dealer:
            for choice, playtest in zip(self._choices, self._playtests, strict=True):
                if not dealer.stopped:
                    runs.append(Run(choice, playtest.run(dealer, _titled(progress, choice))))
        return Tuning(runs, self._cards, dealer.stopped)

    def replay(self, number: int, progress: Progress = unreported) -> list[Replay]:
        return [
            replace(replay, pack=f"{replay.pack} with {said(choice)}")
            for choice, playtest in zip(self._choices, self._playtests, strict=True)
            for replay in playtest.replay(number, progress)[:1]
        ]


def _titled(progress: Progress, choice: Mapping[Dial, int]) -> Progress:
    return lambda task, done, total: progress(f"{task} ({said(choice)})", done, total)
