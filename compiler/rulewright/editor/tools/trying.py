"""The table that a card is tried on. Each request plays the whole trial again from its seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright import trials
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Snapshot
from rulewright.runtime import Game, Question, RuleError
from rulewright.source.plain_yaml import Data

Answer = int | str


@dataclass(frozen=True)
class Trial:
    card: str
    part: str = ""  # an empty one means the card's first effect
    players: int = 0  # a number that the card cannot have means the fewest that it can
    by: str = ""
    seed: int = 1
    given: Mapping[str, Any] | None = None
    answers: Sequence[Answer] = ()
    is_played: bool = False
    is_finished: bool = False  # the game is ended afterwards, to see what the card scores


class Table:
    def __init__(self, snapshot: Snapshot, trial: Trial) -> None:
        self._pack = pack = snapshot.sound_pack
        card = next((card for card in pack.cards if card.id == trial.card), None)
        if card is None:
            raise Refusal(f'There is no card "{trial.card}".')
        self._trial = trial
        self._counts = trials.player_counts(pack, card) or list(pack.players)
        count = trial.players if trial.players in self._counts else self._counts[0]
        names = trials.PLAYER_NAMES[:count]
        fields = pack.sorts[card.sort].fields
        self._parts = [name for name in card.effects if fields[name].role == "effect"] or ["effect"]
        self._part = trial.part if trial.part in self._parts else self._parts[0]
        self._by = trial.by if trial.by in names else names[0]
        self._given = {name: own for name, own in (trial.given or {}).items() if name in names}
        self._steps: list[dict[str, Data]] = []
        self._answered: list[str] = []
        self._fault = ""
        modules = trials.modules_for(pack, card.presence)
        try:
            self._game = snapshot.rules.new_game(names, trial.seed, modules, self._given)
        except (ValueError, RuleError) as problem:
            raise Refusal(f"{problem}.") from None
        self._before = trials.figures_of(self._game)
        if trial.is_played:
            try:
                self._play(self._game)
            except (ValueError, RuleError) as problem:
                self._fault = str(problem)

    def view(self) -> dict[str, Any]:
        game = self._game
        settable = {figure.name for figure in self._pack.figures if figure.target}
        return {
            "counts": self._counts,
            "players": game.players,
            "parts": self._parts,
            "part": self._part,
            "by": self._by,
            "figures": [
                {"name": name, "settable": name in settable} for name in self._before[self._by]
            ],
            "before": self._before,
            "changes": trials.changes(self._before, trials.figures_of(game)),
            "answered": self._answered,
            "question": _question(game.questions[0]) if game.questions else None,
            "log": game.view(self._by)["log"],
            "over": game.over,
            "fault": self._fault,
        }

    def example(self, name: str) -> Data:
        """The trial as a worked case, which expects the figures that it changed."""
        if not self._steps or self._fault or self._game.questions:
            raise Refusal("Play the card to its end first.")
        players = self._game.players
        example: dict[str, Any] = {
            "name": name,
            "players": len(players),
            "seed": self._trial.seed if self._trial.seed != 1 else None,
            "given": {who: own for who, own in self._given.items() if own},
            "part": self._part if self._part != "effect" else None,
            "by": self._by if self._by != players[0] else None,
            **self._steps[0],
            "then": self._steps[1:],
        }
        return {key: value for key, value in example.items() if value not in (None, "", {}, [])}

    def _play(self, game: Game) -> None:
        waiting = list(self._trial.answers)
        game.play(self._trial.card, self._by, self._part)
        self._steps.append(self._step(game, waiting, self._before))
        if self._trial.is_finished and not game.questions and not game.over:
            before = trials.figures_of(game)
            game.finish()
            self._steps.append({"finish": True, **self._step(game, waiting, before)})

    def _step(self, game: Game, waiting: list[Answer], before: Any) -> dict[str, Data]:
        """Answers for as long as the answers fit: after an edit, the questions may be others."""
        answers: list[Data] = []
        while waiting and game.questions and _fits(game.questions[0], waiting[0]):
            question, answer = game.questions[0], waiting.pop(0)
            label = trials.label_of(question, answer)
            game.answer(question.player, answer)
            self._answered.append(f"{question.player}: {label}")
            answers.append({question.player: answer})
        after = trials.figures_of(game)
        expected: dict[str, Any] = {}
        for change in trials.changes(before, after):
            expected.setdefault(change.player, {})[change.figure] = change.after
        # An example that expected nothing could never fail.
        expected = expected or {self._by: dict(after[self._by])}
        return ({"answers": answers} if answers else {}) | {"expect": expected}


def _fits(question: Question, answer: Answer) -> bool:
    is_number = isinstance(question.options, range)
    return isinstance(answer, int) == is_number and answer in question.options


def _question(question: Question) -> dict[str, Any]:
    asked = {"player": question.player, "prompt": question.prompt}
    if isinstance(question.options, range):
        return asked | {"lowest": question.options[0], "highest": question.options[-1]}
    return asked | {"options": list(zip(question.options, question.labels, strict=True))}
