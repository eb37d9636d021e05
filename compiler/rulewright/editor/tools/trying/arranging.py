"""Finding a table on which a card does something.

It plays the card on a fresh table, on those of its examples, or else on some dealt at random.
The first on which it does the most is then cleared of every figure that makes no difference.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.editor.tools.trying.figures import Setting, settings
from rulewright.editor.tools.trying.trial import Table, Trial, setups
from rulewright.model import statements as st
from rulewright.model.examples import Example
from rulewright.model.pack import Entry
from rulewright.model.walk import walk
from rulewright.runtime import RuleError

_RANDOM_TABLES = 12
_MOST_ANSWERS = 30
_MOST_ADDED = 3  # to a number, on a random table


def arrange(snapshot: Snapshot, asked: Trial, originals: list[Entry]) -> Trial:
    """`originals` are earlier versions of the card, whose examples a variant has set aside."""
    fresh = Table(snapshot, replace(asked, given={}, setup="", answers=(), is_played=False))
    search = _Search(fresh)
    examples = [example for card in (fresh.card, *originals) for example in card.examples]
    search.consider(search.tables_of(examples))
    if not examples or search.most <= 0:  # a designer's own table tells a better story
        search.consider(map(search.dealt, map(Random, range(_RANDOM_TABLES))))
    return search.cleared()


class _Search:
    def __init__(self, fresh: Table) -> None:
        self._fresh, self._snapshot, card = fresh, fresh.snapshot, fresh.card
        self._settings = settings(self._snapshot.sound_pack, fresh.trial.players)
        # More could only come from what its actions set off, which would crowd the story.
        self._enough = sum(_acts_now(node) for node in walk(_now(card, fresh.trial.part)))
        self._held = self._holding(card)
        self.best = self._with_the_card(fresh.trial)
        self.most = self.activity(self.best)

    def consider(self, tables: Iterator[Trial]) -> None:
        while self.most < self._enough and (trial := next(tables, None)):
            if (activity := self.activity(trial)) > self.most:
                self.best, self.most = trial, activity

    def tables_of(self, examples: list[Example]) -> Iterator[Trial]:
        """Those with figures alone come first, since all of those can be seen and changed."""
        given = [(example, "") for example in examples]
        set_up = [(one, text) for text, one in setups(self._snapshot, self._fresh.card).items()]
        for example, setup in (*given, *set_up):
            table = replace(self._fresh.trial, players=len(example.players), given=example.given)
            yield self._with_the_card(replace(table, setup=setup))

    def activity(self, trial: Trial) -> int:
        """How many figures change, for the player and for others, if all say yes or all no."""
        changed: set[tuple[str, bool]] = set()
        names, is_stirred = {setting.name for setting in self._settings}, False
        for choice in (0, -1):
            try:
                table = Table(self._snapshot, trial)
                game, by = table.game, table.trial.by
                seen = game.view(by) | {"log": None}
                game.play(trial.card, by, table.trial.part)
                answers = 0
                while game.questions and answers < _MOST_ANSWERS:
                    game.answer(game.questions[0].player, game.questions[0].options[choice])
                    answers += 1
            except (Refusal, ValueError, RuleError):
                return -1
            changed |= {
                (one.figure, one.player == by) for one in table.changes if one.figure in names
            }
            is_stirred |= game.view(by) | {"log": None} != seen
            if not answers:
                break
        return min(len(changed) or is_stirred, self._enough)

    def cleared(self) -> Trial:
        """Drops figures in halves, then quarters and so on, wherever the card does no less."""
        trial = self.best
        figures = [(who, name) for who, own in trial.given.items() for name in own]
        figures = [one for one in figures if one[0] != trial.by or one[1] not in self._held]
        size = len(figures)
        while size:
            for start in reversed(range(0, len(figures), size)):
                fewer = _without(trial, figures[start : start + size])
                if self.activity(fewer) >= self.most:
                    trial, figures[start : start + size] = fewer, []
            size = (size + 1) // 2 if size > 1 else 0
        return trial

    def _holding(self, card: Entry) -> dict[str, Any]:
        """A lasting effect holds while its card lies face up with a player."""
        fields = self._snapshot.sound_pack.sorts[card.sort].fields
        if any(fields[name].role == "lasting effect" for name in card.effects):
            for setting in self._settings:
                if (
                    setting.shape == "names"
                    and card.name in setting.choices
                    and not setting.is_secret
                ):
                    return {setting.name: card.name}
        return {}

    def _with_the_card(self, trial: Trial) -> Trial:
        own = {**trial.given.get(trial.by, {}), **self._held}
        return replace(trial, given={**trial.given, trial.by: own}) if own else trial

    def dealt(self, random: Random) -> Trial:
        given = {
            who: {
                s.name: _random_value(s, before[s.name], random)
                for s in self._settings
                if random.random() < 0.7
            }
            for who, before in self._fresh.before.items()
        }
        trial = self._with_the_card(replace(self._fresh.trial, given=given))
        while True:
            try:
                Table(self._snapshot, trial)
            except Refusal as refusal:  # it names the first figure that the box has no pieces for
                figures = ((who, name) for who, own in trial.given.items() for name in own)
                if named := [(w, n) for w, n in figures if str(refusal).startswith(f"{w}'s {n} ")]:
                    trial = _without(trial, named)
                    continue
            return trial


def _now(card: Entry, part: str) -> object:
    return card.effects[part].body if part in card.effects else ()


def _acts_now(node: object) -> bool:
    return isinstance(node, st.Verb) and not (
        isinstance(node, st.Command) and node.verb in ("do nothing", "announce")
    )


def _random_value(setting: Setting, usual: int | str, random: Random) -> int | str:
    if setting.shape == "number":
        return int(usual) + random.randint(1, _MOST_ADDED)
    if setting.shape == "flag" or not setting.choices:
        return not usual
    return random.choice(setting.choices)


def _without(trial: Trial, figures: list[tuple[str, str]]) -> Trial:
    given = {
        who: {name: value for name, value in own.items() if (who, name) not in figures}
        for who, own in trial.given.items()
    }
    return replace(trial, given={who: own for who, own in given.items() if own})
