"""Self-play: the bot meets itself, and moves towards the answers after which its score rose.

This is policy gradient with a baseline. The trainer reads scores that a seat may not see, but
only to judge answers already given. The effort is counted in games and decisions, never in
seconds, so that every machine trains the same bot.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from rulewright.playtest.bots.learner import Learner, Policy
from rulewright.playtest.progress import Progress
from rulewright.playtest.tables import Side, play_out, scores, varied_figures
from rulewright.runtime import Game, Question

TASK = "Training the bot"

_LESSONS = 40
_GAMES_IN_A_LESSON = 48
_DECISIONS_IN_A_LESSON = 10_000
_FIRST_SEED = 1 << 64  # above the seed of any game in a playtest
_HORIZON = 0.3  # the share of a game after which an answer gets little credit for a gain
_WORTH_OF_A_WIN = 1.0  # in standard deviations of the score
_STEP = 1.0
_DOUBT = 10.0  # holds back the weights of answers that were seldom seen
_HEAVIEST = 3.0  # so that no answer becomes impossible, and no game stalls for ever


@dataclass(slots=True)
class _Decision:
    cues: Sequence[str]
    answers: Sequence[str]
    odds: Sequence[float]
    chosen: int
    score: int  # before it
    gain: float = 0.0  # what followed it


class _Pupil(Learner):
    """A learner that keeps a record of its decisions."""

    def __init__(self, policy: Policy, seed: str) -> None:
        super().__init__(policy, seed)
        self.record: list[_Decision] = []
        self.final_score = 0
        self.won = 0.0

    def choose(self, game: Game, question: Question) -> str | int:
        score = game._layout.score
        self._score = score(game._table, question._asked) if score else 0
        return super().choose(game, question)

    def _pick(self, cues: Sequence[str], answers: Sequence[str]) -> int:
        odds = self._policy.odds(cues, answers)
        chosen = self._draw(odds)
        self.record.append(_Decision(cues, answers, odds, chosen, self._score))
        return chosen


def train(sides: Sequence[Side], progress: Progress) -> Policy:
    """One policy for all the sides, whose games take turns."""
    policy = Policy()
    games = 0
    leaning = 0.0  # above zero if winners score high, and below if they score low
    for lesson in range(_LESSONS):
        progress(TASK, lesson, _LESSONS)
        tables: list[list[_Pupil]] = []
        decisions = 0
        for _ in range(_GAMES_IN_A_LESSON):
            games += 1
            turn, side = divmod(games, len(sides))
            pupils, finished = _practise(sides[side], policy, turn)
            if finished:
                tables.append(pupils)
            decisions += sum(len(pupil.record) for pupil in pupils)
            if decisions >= _DECISIONS_IN_A_LESSON:
                break
        if not (tables and decisions):
            break  # nothing can be learnt from these rules; the playtest will say why
        leaning += sum(map(_winners_lead, tables))
        pupils = [pupil for table in tables for pupil in table]
        _credit(pupils, -1 if leaning < 0 else 1)
        if lesson:  # the first only measures the length of a game, which stages depend on
            _improve(policy, [decision for pupil in pupils for decision in pupil.record])
        policy.decisions = max(fmean(len(pupil.record) for pupil in pupils), 1.0)
    progress(TASK, _LESSONS, _LESSONS)
    return policy


def _practise(side: Side, policy: Policy, number: int) -> tuple[list[_Pupil], bool]:
    """Plays one game, and says whether it came to its end."""
    seed = _FIRST_SEED + number
    pupils = {name: _Pupil(policy, f"{seed}/{name}") for name in side.players}
    try:
        if not side.trials:
            game = side.rules.new_game(side.players, seed, side.modules)
            game.start()
        elif trial := side.trial(number):
            given = varied_figures(side, trial, seed)
            game = side.rules.new_game(side.players, seed, trial.modules, given)
            game.play(trial.card, part=trial.part)
        else:
            return [], False
        play_out(game, pupils)
        final_scores = scores(game)
    except Exception:  # the playtest itself reports games that fail
        return list(pupils.values()), False
    for (name, pupil), score in zip(pupils.items(), final_scores, strict=True):
        pupil.final_score = score
        pupil.won = (name in game.winners) / max(len(game.winners), 1)
    return list(pupils.values()), True


def _winners_lead(table: Sequence[_Pupil]) -> float:
    usual = fmean(pupil.final_score for pupil in table)
    return sum(pupil.won * (pupil.final_score - usual) for pupil in table)


def _credit(pupils: Sequence[_Pupil], direction: int) -> None:
    """Gives each decision the gains that followed it, the nearest counting most."""
    spread = _spread([pupil.final_score for pupil in pupils]) or 1.0
    for pupil in pupils:
        fading = 1 - 1 / (_HORIZON * len(pupil.record) + 4)
        gain, later = _WORTH_OF_A_WIN * spread * pupil.won, pupil.final_score
        for decision in reversed(pupil.record):
            gain = decision.gain = direction * (later - decision.score) + fading * gain
            later = decision.score


def _improve(policy: Policy, decisions: Sequence[_Decision]) -> None:
    """One natural gradient step, with each weight taken on its own."""
    pulls: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(lambda: [0.0, 0.0]))
    for decision, advantage in zip(decisions, _advantages(decisions), strict=True):
        total = sum(decision.odds)
        rows = [pulls[cue] for cue in decision.cues]
        for index, answer in enumerate(decision.answers):
            chance = decision.odds[index] / total
            slope = advantage * ((index == decision.chosen) - chance)
            information = chance * (1 - chance)
            for row in rows:
                pull = row[answer]
                pull[0] += slope
                pull[1] += information
    for cue, row in pulls.items():
        weights = policy.weights.setdefault(cue, {})
        for answer, (slope, information) in row.items():
            weight = weights.get(answer, 0.0) + _STEP * slope / (information + _DOUBT)
            # Rounded, so that the last bits of a platform's `exp` cannot make bots differ.
            weights[answer] = round(max(-_HEAVIEST, min(weight, _HEAVIEST)), 4)


def _advantages(decisions: Sequence[_Decision]) -> list[float]:
    """How much better each went than is usual for its question and stage, in deviations."""
    alike: dict[str, list[float]] = defaultdict(list)
    for decision in decisions:
        alike[decision.cues[1]].append(decision.gain)
    usual = {cue: fmean(gains) for cue, gains in alike.items()}
    surprises = [decision.gain - usual[decision.cues[1]] for decision in decisions]
    spread = _spread(surprises) or 1.0
    return [surprise / spread for surprise in surprises]


def _spread(values: Sequence[float]) -> float:
    mean = fmean(values or [0])
    return float(fmean([(value - mean) ** 2 for value in values] or [0]) ** 0.5)
