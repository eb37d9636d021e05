"""Self-play: the bot meets itself, and moves towards the answers after which its score rose.

This is policy gradient with a baseline. Early lessons also reward trying many cards, or the bot
would repeat the first thing that pays and never build anything up. The effort is counted in games
and decisions, never in seconds, so that every machine trains the same bot.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, islice
from math import exp, hypot, sqrt
from statistics import fmean

from rulewright.playtest.bots.policy import Policy, Weights
from rulewright.playtest.bots.practice import Decision, Pupil, practise
from rulewright.playtest.games.one_game import Side
from rulewright.playtest.progress import Progress

TASK = "Training the bot"

_LESSONS = 60
_GAMES_IN_A_LESSON = 32  # at most
_DECISIONS_IN_A_LESSON = 5_000  # likewise
_APART = 1_000_000  # between the sides' game numbers, so that each game brings new luck
_HORIZON = 0.6  # the share of a game after which an answer gets little credit for a gain
_WORTH_OF_A_WIN = 1.0  # in standard deviations of the score
_CURIOSITY = 4.0  # the worth of variety against score in the first lesson
_CURIOUS_SHARE = 0.9  # of the lessons, over which that fades to nothing
_CURIOUS_HORIZON = 0.25
_PERIODS = 10  # of a game, each with its own idea of a usual gain
_STEP = 1.0
_DOUBT = 10.0  # holds back the weights of answers that were seldom seen
_HEAVIEST = 3.0  # so that no answer becomes impossible


def train(sides: Sequence[Side], progress: Progress) -> Policy:
    """One policy for all the sides, whose games take turns."""
    policy = Policy()
    games = ((side, n + _APART * index) for n in count() for index, side in enumerate(sides))
    leaning = 0.0  # above zero if winners score high, and below if they score low
    for lesson in range(_LESSONS):
        progress(TASK, lesson, _LESSONS)
        tables = list(_lesson(games, policy))
        if not tables:
            break  # every game failed, and the playtest will say why
        leaning += sum(map(_winners_lead, tables))
        pupils = [pupil for table in tables for pupil in table]
        record = [decision for pupil in pupils for decision in pupil.record]
        weights = policy.weights
        if lesson:  # the first only measures the length of a game, which stages depend on
            curiosity = _CURIOSITY * max(1 - lesson / (_CURIOUS_SHARE * _LESSONS), 0)
            advantages = _advantages(pupils, -1 if leaning < 0 else 1, curiosity)
            weights = _improved(policy, record, advantages)
        policy = Policy(weights, max(len(record) / len(pupils), 1.0))
    progress(TASK, _LESSONS, _LESSONS)
    return policy


def _lesson(games: Iterator[tuple[Side, int]], policy: Policy) -> Iterator[list[Pupil]]:
    """The players of each game that came to its end."""
    decisions = 0
    for side, number in islice(games, _GAMES_IN_A_LESSON):
        pupils, finished = practise(side, policy, number)
        if finished:
            yield pupils
        decisions += sum(len(pupil.record) for pupil in pupils)
        if decisions >= _DECISIONS_IN_A_LESSON:
            return


def _winners_lead(table: Sequence[Pupil]) -> float:
    usual = fmean(pupil.score for pupil in table)
    return sum(pupil.won * (pupil.score - usual) for pupil in table)


def _advantages(pupils: Sequence[Pupil], direction: int, curiosity: float) -> list[float]:
    """For each decision of each pupil, how much better than usual things went after it."""
    a_win = _WORTH_OF_A_WIN * _deviation([pupil.score for pupil in pupils])
    points, variety, moments = [], [], []
    for pupil in pupils:
        record, times = pupil.record, pupil.times()
        end = direction * pupil.score + a_win * pupil.won
        points += _gains([direction * one.score for one in record], end, times, _HORIZON)
        variety += _gains([one.variety for one in record], pupil.variety, times, _CURIOUS_HORIZON)
        for decision, time in zip(record, times, strict=True):
            moments.append((decision.context.prompt, int(_PERIODS * time)))
    surprises = zip(_surprises(points, moments), _surprises(variety, moments), strict=True)
    return [(scored + curiosity * varied) / hypot(1, curiosity) for scored, varied in surprises]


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


def _surprises(gains: Sequence[float], moments: Sequence[tuple[str, int]]) -> list[float]:
    """Each gain less the usual one at such a moment, in standard deviations."""
    alike = defaultdict(list)
    for moment, gain in zip(moments, gains, strict=True):
        alike[moment].append(gain)
    usual = {moment: fmean(found) for moment, found in alike.items()}
    surprises = [gain - usual[moment] for moment, gain in zip(moments, gains, strict=True)]
    deviation = _deviation(surprises)
    return [surprise / deviation for surprise in surprises]


def _deviation(values: Sequence[float]) -> float:
    """Fit to divide by: it is 1 if the values differ only by rounding."""
    mean = fmean(values or [0])
    deviation = sqrt(fmean([(value - mean) ** 2 for value in values] or [0]))
    return deviation if deviation > 1e-9 else 1.0


def _improved(policy: Policy, record: Sequence[Decision], advantages: Sequence[float]) -> Weights:
    """One natural gradient step, with each weight taken on its own."""
    pulls: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(lambda: [0.0, 0.0]))
    for (context, answers, looks, chosen, *_), advantage in zip(record, advantages, strict=True):
        odds = policy.odds(context, answers, looks)
        _pull([pulls[cue] for cue in context.cues], answers, odds, chosen, advantage)
        _pull([pulls[context.prompt]], looks, odds, chosen, advantage)
    weights = dict(policy.weights)
    for cue, pulled in pulls.items():
        row = weights[cue] = dict(weights.get(cue, {}))
        for key, (slope, information) in pulled.items():
            weight = row.get(key, 0.0) + _STEP * slope / (information + _DOUBT)
            # Rounded, so that the last bits of a platform's `exp` do not add up to another bot.
            row[key] = round(max(-_HEAVIEST, min(weight, _HEAVIEST)), 4)
    return weights


def _pull(
    rows: Sequence[dict[str, list[float]]],
    keys: Sequence[str],
    odds: Sequence[float],
    chosen: int,
    advantage: float,
) -> None:
    """Adds one decision to the slope of each weight, and to how much is known about it."""
    chances, total = dict.fromkeys(keys, 0.0), sum(odds)
    for key, share in zip(keys, odds, strict=True):
        chances[key] += share / total
    for key, chance in chances.items():
        slope, information = advantage * ((key == keys[chosen]) - chance), chance * (1 - chance)
        for row in rows:
            pull = row[key]
            pull[0] += slope
            pull[1] += information
