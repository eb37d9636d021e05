"""Self-play: the bot meets itself, and moves towards the answers after which its score rose.

This is policy gradient with a baseline. The trainer reads scores that a seat may not see, but
only to judge answers already given. The effort is counted in games and decisions, never in
seconds, so that every machine trains the same bot.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from statistics import fmean

from rulewright.playtest.bots.learner import Learner, Policy, Situation
from rulewright.playtest.progress import Progress
from rulewright.playtest.tables import Side, play_out, scores, varied_figures
from rulewright.runtime import Game, Question, log

TASK = "Training the bot"

_LESSONS = 40
_GAMES_IN_A_LESSON = 48
_DECISIONS_IN_A_LESSON = 10_000
_FIRST_SEED = 1 << 64  # above the seed of any game in a playtest
_HORIZON = 0.3  # the share of a game after which an answer gets little credit for a gain
_WORTH_OF_A_WIN = 1.0  # in standard deviations of the score
_CURIOSITY = 4.0  # the worth of variety against score at first; it fades to nothing
_CURIOUS_LESSONS = 32
_CURIOUS_HORIZON = 0.06
_BOREDOM = 1.0
_STEP = 0.6
_DOUBT = 10.0  # holds back the weights of answers that were seldom seen
_HEAVIEST = 3.0  # so that no answer becomes impossible, and no game stalls for ever


@dataclass(slots=True)
class _Decision:
    situation: Situation
    odds: Sequence[float]
    chosen: int
    score: int  # before it
    variety: float  # likewise
    ticks: int


class _Pupil(Learner):
    """A learner that keeps a record of its decisions."""

    def __init__(self, policy: Policy, seed: str) -> None:
        super().__init__(policy, seed)
        self.record: list[_Decision] = []
        self.final_score = 0
        self.won = 0.0
        self.variety = 0.0  # grows with each card resolved, and most with a new one
        self._plays: Counter[str] = Counter()
        self.ticks = 0  # how often the game has set a marker of its own, such as the round
        self._read = 0

    def choose(self, game: Game, question: Question) -> str | int:
        score = game._layout.score
        self._score = score(game._table, question._asked) if score else 0
        for entry in game._table.log[self._read :]:
            if entry[0] is log.played and entry[1] is question._asked:
                self._plays[entry[2].kind.id] += 1
                self.variety += self._plays[entry[2].kind.id] ** -_BOREDOM
            elif entry[0] is log.assigned and entry[1] is game._table.shared:
                self.ticks += 1
        self._read = len(game._table.log)
        return super().choose(game, question)

    def _pick(self, situation: Situation) -> int:
        odds = self._policy.odds(situation)
        chosen = self._draw(odds)
        self.record.append(
            _Decision(situation, odds, chosen, self._score, self.variety, self.ticks)
        )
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
        if lesson:  # the first only measures the length of a game, which stages depend on
            curiosity = _CURIOSITY * max(1 - lesson / _CURIOUS_LESSONS, 0)
            record = [decision for pupil in pupils for decision in pupil.record]
            _improve(policy, record, _advantages(pupils, -1 if leaning < 0 else 1, curiosity))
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


def _advantages(pupils: Sequence[_Pupil], direction: int, curiosity: float) -> list[float]:
    """For each decision of each pupil, how much better than usual things went after it."""
    a_win = _WORTH_OF_A_WIN * (_spread([pupil.final_score for pupil in pupils]) or 1.0)
    points, variety, stages = [], [], []
    for pupil in pupils:
        record, times = pupil.record, _times(pupil)
        end = direction * pupil.final_score + a_win * pupil.won
        points += _gains([direction * one.score for one in record], end, times, _HORIZON)
        variety += _gains([one.variety for one in record], pupil.variety, times, _CURIOUS_HORIZON)
        stages += [
            f"{one.situation.looking}|{int(10 * time)}"
            for one, time in zip(record, times, strict=True)
        ]
    surprises = zip(_surprises(points, stages), _surprises(variety, stages), strict=True)
    return [scored + curiosity * varied for scored, varied in surprises]


def _times(pupil: _Pupil) -> list[float]:
    """How far into the game each decision came, from 0 to 1.

    The game's own clock is used if it has one. By a count of decisions, passing would seem to
    bring every gain nearer.
    """
    if pupil.ticks < 4:
        return [index / len(pupil.record) for index in range(len(pupil.record))]
    return [decision.ticks / (pupil.ticks + 1) for decision in pupil.record]


def _gains(
    levels: Sequence[float], end: float, times: Sequence[float], horizon: float
) -> list[float]:
    """For each level, the rises that followed it, the nearest counting most."""
    gains, gain, later_level, later_time = [], 0.0, end, 1.0
    for level, time in zip(reversed(levels), reversed(times), strict=True):
        gain = later_level - level + gain * exp((time - later_time) / horizon)
        gains.append(gain)
        later_level, later_time = level, time
    return gains[::-1]


def _surprises(gains: Sequence[float], stages: Sequence[str]) -> list[float]:
    """Each gain less the usual one for its question and stage, in standard deviations."""
    alike = defaultdict(list)
    for stage, gain in zip(stages, gains, strict=True):
        alike[stage].append(gain)
    usual = {stage: fmean(found) for stage, found in alike.items()}
    surprises = [gain - usual[stage] for stage, gain in zip(stages, gains, strict=True)]
    spread = _spread(surprises) or 1.0
    return [surprise / spread for surprise in surprises]


def _improve(policy: Policy, decisions: Sequence[_Decision], advantages: Sequence[float]) -> None:
    """One natural gradient step, with each weight taken on its own."""
    pulls: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(lambda: [0.0, 0.0]))
    for decision, advantage in zip(decisions, advantages, strict=True):
        situation, total = decision.situation, sum(decision.odds)
        chances = [odds / total for odds in decision.odds]
        _pull(
            [pulls[cue] for cue in situation[:3]],
            situation.answers,
            chances,
            decision.chosen,
            advantage,
        )
        _pull([pulls[situation.looking]], situation.looks, chances, decision.chosen, advantage)
    for cue, row in pulls.items():
        weights = policy.weights.setdefault(cue, {})
        for answer, (slope, information) in row.items():
            weight = weights.get(answer, 0.0) + _STEP * slope / (information + _DOUBT)
            # Rounded, so that the last bits of a platform's `exp` cannot make bots differ.
            weights[answer] = round(max(-_HEAVIEST, min(weight, _HEAVIEST)), 4)


def _pull(
    rows: Sequence[dict[str, list[float]]],
    keys: Sequence[str],
    chances: Sequence[float],
    chosen: int,
    advantage: float,
) -> None:
    """Adds one decision to the slope of each weight, and to how much is known about it."""
    by_key = dict.fromkeys(keys, 0.0)
    for key, chance in zip(keys, chances, strict=True):
        by_key[key] += chance
    for key, chance in by_key.items():
        slope = advantage * ((key == keys[chosen]) - chance)
        for row in rows:
            pull = row[key]
            pull[0] += slope
            pull[1] += chance * (1 - chance)


def _spread(values: Sequence[float]) -> float:
    mean = fmean(values or [0])
    return float(fmean([(value - mean) ** 2 for value in values] or [0]) ** 0.5)
