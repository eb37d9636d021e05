"""A playtest from end to end: train, try the bots, play, check, report."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from threading import Event

from rulewright.model.pack import Pack
from rulewright.playtest.bots import LEARNER, RANDOM, needs_policy
from rulewright.playtest.bots.cache import trained_policy
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.changes import Change, changes_in
from rulewright.playtest.games.batches import INTERRUPTED, Dealer
from rulewright.playtest.games.playing import Job, Lineup, Match, Urged
from rulewright.playtest.games.workers import Workers, local
from rulewright.playtest.plan import Plan, cards_in, settled, sides_of
from rulewright.playtest.progress import Progress, unreported
from rulewright.playtest.report.report import Evidence, Report, report_on
from rulewright.playtest.results import skill
from rulewright.playtest.results.measures import Measure, What
from rulewright.playtest.results.pairing import pairing_for
from rulewright.playtest.results.statistics import FEWEST_GAMES
from rulewright.playtest.results.strength import can_be_weighed
from rulewright.playtest.results.tally import Tally

PLAYING = "Playing"

_USUAL_PLAN = Plan()
_ROUNDS = 0, 10, 25, 45, 70, 100  # percent. Each round's pairs are chosen by those before it
_PILOT = range(-24, 0)  # the numbers of games that only find out what would seldom be played
_SELDOM = 0.2
_SELDOM_IF_COMPARED = 0.7  # shared among the changed cards, which are forced in turn
_MOST_GAMES_TO_CHECK = 500
_GAMES_TO_SETTLE = 300  # or a lesser seat could be named, only because its evidence came sooner
_SECOND_BOT = "Checking with a second bot"


class _Interrupted(Exception):
    """Leaves training."""


@dataclass(frozen=True)
class Replay:
    pack: str
    log: Sequence[str]  # as the first seat saw it
    failure: str


def playtest(
    pack: Pack,
    plan: Plan = _USUAL_PLAN,
    against: Pack | None = None,
    progress: Progress = unreported,
    stop: Event | None = None,
    workers: Workers | None = None,
) -> Report:
    """Raises BadPlan and NoWorkers. Once `stop` is set, it reports on the games so far."""
    ready = Playtest(pack, against, plan)
    with Dealer(workers or local(), stop or Event()) as dealer:
        return ready.run(dealer, progress)


class Playtest:
    """Every step rests only on whole earlier ones, so the workers have no say in the result."""

    _dealer: Dealer
    _progress: Progress

    def __init__(
        self, pack: Pack, against: Pack | None, plan: Plan, changes: Sequence[Change] | None = None
    ) -> None:
        """Raises BadPlan."""
        self._packs = [pack, against] if against else [pack]
        self._changes = changes_in(pack, against) if changes is None else changes
        self._plan = settled(plan, self._packs, self._changes)
        self._players = len(self._plan.bots)
        self.sides = sides_of(self._plan, self._packs, self._changes)
        # Bots trained apart would differ by luck, and that would pass for a difference in rules.
        self.trains_on = self.sides

    def run(self, dealer: Dealer, progress: Progress) -> Report:
        self._dealer, self._progress = dealer, progress
        plan, job = self._plan, self._usual_job()
        tried = self._try_the_bot(job)
        tallies = self._play(job)
        if not self.sides[0].trials and set(plan.bots) == {RANDOM}:
            tried = skill.skill_of_chance(RANDOM, tallies[0], self._players)
        evidence = Evidence(self._changes, job.urged, tried, tallies)
        if len(set(plan.bots)) > 1 and not self.sides[0].trials:
            moving = replace(job, lineups=job.lineups[:1], rotating=True)
            evidence.rotated = self._check(moving, "Changing seats", plan.games)[0]
        report = self._report(evidence)
        if report.needs_a_second_bot:
            second = replace(self._job([LEARNER] * self._players, training=1), urged=job.urged)
            games = min(plan.games, _MOST_GAMES_TO_CHECK)
            evidence.second = self._check(second, _SECOND_BOT, games)
            report = self._report(evidence)
            if games < _GAMES_TO_SETTLE and report.leading_seat_is_open:
                more = range(plan.games + games + 1, plan.games + _GAMES_TO_SETTLE + 1)
                self._deal(second, more, evidence.second, _SECOND_BOT, _GAMES_TO_SETTLE)
                report = self._report(evidence)
        return report

    def replay(self, number: int, progress: Progress = unreported) -> list[Replay]:
        """Plays one game again, on each side."""
        with Dealer(local(1), Event()) as dealer:
            self._dealer, self._progress = dealer, progress
            job = self._usual_job()
        replays = []
        for pack, lineup in zip(self._packs, job.lineups, strict=True):
            match = Match(job, lineup, number)
            failure = match.play().failure
            replays.append(Replay(pack.id, match.log(), failure))
        return replays

    def _usual_job(self) -> Job:
        job = self._job(self._plan.bots, training=0)
        return replace(job, urged=self._seldom_played(job))

    def _report(self, evidence: Evidence) -> Report:
        return report_on(self._plan, self._packs, self.sides, evidence, self._dealer.stopped)

    def _job(self, bots: Sequence[str], training: int) -> Job:
        def train_until_stopped(task: str, done: int, total: int) -> None:
            if self._dealer.stop.is_set() and done < total:
                raise _Interrupted
            self._progress(task, done, total)

        policy = Policy()
        if any(needs_policy(bots, pack) for pack in self._packs) and not self._dealer.stopped:
            try:
                policy = trained_policy(self.trains_on, train_until_stopped, training)
            except _Interrupted:
                self._dealer.stopped = INTERRUPTED
        return Job(tuple(Lineup(side, tuple(bots)) for side in self.sides), policy)

    def _deal(self, job: Job, numbers: range, tallies: list[Tally], task: str, total: int) -> None:
        self._dealer.play(job, numbers, tallies, lambda done: self._progress(task, done, total))

    def _seldom_played(self, job: Job) -> tuple[Urged, ...]:
        side, changed = self.sides[0], self._changed_cards()
        cards = [card for card in cards_in(self._packs[0], side) if card.id in changed]
        if side.trials or not cards:
            return ()
        tally, task = Tally(), "Looking for the change"
        self._deal(replace(job, lineups=job.lineups[:1]), _PILOT, [tally], task, len(_PILOT))
        if tally.failures:  # the change may be what fails, and then it was played
            return ()
        games = tally.games
        seldom = max(_SELDOM, _SELDOM_IF_COMPARED / len(cards) * (len(self._packs) > 1))
        urged = []
        for card in cards:
            seen, used = (tally.of(Measure(w, card.id)).total for w in (What.CAME_UP, What.USED))
            dealt = seen < seldom * games and not side.force
            picked = can_be_weighed(card) and used < _SELDOM * games
            if dealt or picked:
                urged.append(Urged(card.id, dealt, picked))
        return tuple(urged)

    def _changed_cards(self) -> set[str]:
        return {change.id for change in self._changes if change.is_card}

    def _try_the_bot(self, job: Job) -> skill.Skill | None:
        bot = next((bot for bot in self._plan.bots if bot != RANDOM), None)
        if bot is None or self.sides[0].trials:
            return None
        side, others = self.sides[0], (RANDOM,) * (self._players - 1)
        lineups = Lineup(side, (bot, *others)), Lineup(side, (RANDOM, *others))
        trial, tallies = Job(lineups, job.policy, rotating=True), [Tally(), Tally()]
        for done, games in pairwise((0, *skill.LOOKS)):
            self._deal(trial, range(done + 1, games + 1), tallies, "Trying the bot", games)
            found = skill.skill_of(bot, tallies[0], tallies[1], self._players)
            if skill.is_settled(found, tallies[0].decisions):
                break
        return found

    def _play(self, job: Job) -> list[Tally]:
        plan, tallies = self._plan, [Tally() for _ in self.sides]
        pairs = plan.games >= FEWEST_GAMES and len(set(plan.bots)) == 1
        for done, games in pairwise(plan.games * percent // 100 for percent in _ROUNDS):
            if done and pairs and not self.sides[0].trials:
                job = replace(job, lineups=self._with_pairs(job.lineups, tallies[0]))
            self._deal(job, range(done + 1, games + 1), tallies, PLAYING, plan.games)
        return tallies

    def _with_pairs(self, lineups: Sequence[Lineup], tally: Tally) -> tuple[Lineup, ...]:
        """On the other side, only a changed card is weighed."""
        pack, wanted = self._packs[0], self._changed_cards().union(self._plan.force)
        ours = pairing_for(pack, cards_in(pack, self.sides[0]), tally, self._players, wanted)
        theirs = {card: share for card, share in ours.items() if card in wanted}
        both = zip(lineups, (ours, theirs), strict=False)
        return tuple(replace(lineup, pairing=pairing) for lineup, pairing in both)

    def _check(self, job: Job, task: str, games: int) -> list[Tally]:
        """On other deals than those that raised the question."""
        first, tallies = self._plan.games + 1, [Tally() for _ in job.lineups]
        self._deal(job, range(first, first + games), tallies, task, games)
        return tallies
