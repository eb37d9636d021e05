"""The bot that follows a designer's strategy, and leaves the rest to the learner or to chance."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.playtest.bots.learner import Learner, reopened
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.bots.seeing.options import answers_to
from rulewright.runtime import Game, Question
from rulewright.runtime.layout import Layout, Preference, Strategy
from rulewright.runtime.table import Table
from rulewright.runtime.things import Thing


class Strategist:
    def __init__(self, name: str, policy: Policy, seed: int | str, home: Layout | None) -> None:
        """Without a `home`, the strategy is that of each game's own rules."""
        self._name, self._home = name, home
        self._learner = Learner(policy, seed)

    def choose(self, game: Game, question: Question) -> str | int:
        layout, question = self._home or game._layout, reopened(game, question)
        strategy, answers = layout.strategies[self._name], answers_to(question)
        with game._reading():
            left = _narrowed(strategy, game._table, question, question.id in layout.partings)
        odds = [1.0] * len(left)
        if len(left) > 1 and not strategy.at_random:
            scores = dict(zip(answers, self._learner.scores(game, question), strict=True))
            odds = self._learner.odds_from(game, [scores[answer] for answer in left])
        return left[self._learner.draw(odds)]

    def skip(self) -> None:
        self._learner.skip()


def _narrowed(
    strategy: Strategy, table: Table, question: Question, gives_up: bool
) -> Sequence[str | int]:
    """Each line narrows the choice, unless it would leave nothing."""
    left, me = answers_to(question), question._asked
    for line in strategy.preferences:
        if len(left) > 1 and (line.test is None or line.test(table, me)):
            named = _named(line, table, question)
            if line.avoids != (gives_up and line.things is not None):
                left = [answer for answer in left if answer not in named] or left
            elif line.number and named and named[0] not in answers_to(question):
                left = named  # a long range has been thinned
            else:
                left = [answer for answer in left if answer in named] or left
    return left


def _named(line: Preference, table: Table, question: Question) -> list[str | int]:
    meanings, me = question._meanings, question._asked
    if isinstance(meanings, range):
        nearest = line.number and min(max(int(line.number(table, me)), meanings[0]), meanings[-1])
        return [] if nearest is None else [nearest]
    things = set(line.things(table, me)) if line.things else set()
    return [
        id
        for id, option in meanings.items()
        if (_is_among(option, things) if isinstance(option, Thing) else id in line.options)
    ]


def _is_among(option: Thing, things: set[Thing]) -> bool:
    """A card is also chosen by choosing one of its spaces."""
    if option in things or option.kind in things:
        return True
    return option.traits.category == "part" and _is_among(option.place, things)
