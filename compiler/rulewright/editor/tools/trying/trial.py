"""One card played on one table. Each request plays the whole trial again from its seed."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from rulewright import trials
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.snapshots import Snapshot
from rulewright.model.examples import Example, Figures, script_key
from rulewright.model.pack import Entry, Pack
from rulewright.runtime import Game, Question, RuleError, UnknownRule
from rulewright.source.nodes import items_of, lookup, text_of
from rulewright.source.plain_yaml import Data

Answer = int | str


@dataclass(frozen=True)
class Trial:
    card: str
    part: str = ""  # an empty one means the card's first effect
    players: int = 0  # a number that the card cannot have means the fewest that it can
    by: str = ""
    seed: int = 1
    given: Mapping[str, Any] = field(default_factory=dict)
    setup: str = ""  # done first, if one of the card's examples has it as its own
    answers: Sequence[Answer] = ()
    is_played: bool = False
    is_finished: bool = False  # the game is ended afterwards, to see what the card scores


class Answered(NamedTuple):
    question: Question
    label: str
    after_lines: int  # of the log


def card_in(pack: Pack, id: str) -> Entry:
    card = next((card for card in pack.cards if card.id == id), None)
    if card is None:
        raise Refusal(f'There is no card "{id}".')
    return card


def setups(snapshot: Snapshot, card: Entry) -> dict[str, Example]:
    """The card's examples that have a `setup`, by its text."""
    section = snapshot.sound_pack.sorts[card.sort].plural
    nodes = items_of(lookup(snapshot.document.root, section, card.id, "examples"))
    texts = {node.span: text_of(lookup(node, "setup")).strip() for node in nodes}
    return {texts[one.span]: one for one in card.examples if texts.get(one.span)}


class Table:
    """`trial` is the one asked for, with what does not fit this card put right."""

    def __init__(self, snapshot: Snapshot, asked: Trial) -> None:
        self.snapshot, pack = snapshot, snapshot.sound_pack
        self.card = card = card_in(pack, asked.card)
        self.counts = trials.player_counts(pack, card) or list(pack.players)
        count = asked.players if asked.players in self.counts else self.counts[0]
        names = trials.PLAYER_NAMES[:count]
        fields = pack.sorts[card.sort].fields
        self.parts = [name for name in card.effects if fields[name].role == "effect"] or ["effect"]
        setup = setups(snapshot, card).get(asked.setup)
        setup = setup if setup and len(setup.players) == count else None
        self.trial = replace(
            asked,
            setup=asked.setup if setup else "",
            players=count,
            part=asked.part if asked.part in self.parts else self.parts[0],
            by=asked.by if asked.by in names else names[0],
            given={name: own for name, own in asked.given.items() if name in names},
        )
        self.answered: list[Answered] = []
        self.fault = ""
        self.is_unknown = False
        self._steps: list[dict[str, Data]] = []
        modules = trials.modules_for(pack, card.presence)
        try:
            self.game = snapshot.rules.new_game(names, asked.seed, modules, self.trial.given)
            if setup and setup.steps[0].script:
                self.game._run_script(script_key(setup.steps[0].script), names[0])
            self._lines_before = len(self.game.view(self.trial.by)["log"])
        except (ValueError, RuleError) as problem:
            raise Refusal(f"{problem}.") from None
        self.before = trials.figures_of(self.game)
        try:
            if asked.is_played:
                self._play(self.game)
        except UnknownRule as stop:  # the rest of its message is about YAML
            self.fault, self.is_unknown = str(stop).partition(". ")[0] + ".", True
        except (ValueError, RuleError) as problem:
            self.fault = str(problem)

    @property
    def is_done(self) -> bool:
        return bool(self._steps) and not self.fault and not self.game.questions

    @property
    def changes(self) -> list[trials.Change]:
        return trials.changes(self.before, trials.figures_of(self.game))

    @property
    def log(self) -> list[str]:
        lines: list[str] = self.game.view(self.trial.by)["log"]
        return lines[self._lines_before :]

    def example(self, name: str) -> Data:
        """The trial as a worked case, which expects the figures that it changed."""
        if not self.is_done:
            raise Refusal("Play the card to its end first.")
        trial = self.trial
        example: dict[str, Any] = {
            "name": name,
            "players": trial.players,
            "seed": trial.seed if trial.seed != 1 else None,
            "given": {who: own for who, own in trial.given.items() if own},
            "setup": trial.setup,
            "part": trial.part if trial.part != "effect" else None,
            "by": trial.by if trial.by != self.game.players[0] else None,
            **self._steps[0],
            "then": self._steps[1:],
        }
        return {key: value for key, value in example.items() if value not in (None, "", {}, [])}

    def _play(self, game: Game) -> None:
        trial, waiting = self.trial, list(self.trial.answers)
        game.play(trial.card, trial.by, trial.part)
        self._steps.append(self._step(game, waiting, self.before))
        if trial.is_finished and not game.questions and not game.over:
            before = trials.figures_of(game)
            game.finish()
            self._steps.append({"finish": True, **self._step(game, waiting, before)})

    def _step(self, game: Game, waiting: list[Answer], before: Figures) -> dict[str, Data]:
        """Answers for as long as the answers fit: after an edit, the questions may be others."""
        answers: list[Data] = []
        while waiting and game.questions:
            question = game.questions[0]
            if (answer := _option(question, waiting[0])) is None:
                break
            del waiting[0]
            answered = Answered(question, trials.label_of(question, answer), len(self.log))
            game.answer(question.player, answer)
            self.answered.append(answered)
            answers.append({question.player: answer})
        after = trials.figures_of(game)
        expected: dict[str, Any] = {}
        for change in trials.changes(before, after):
            expected.setdefault(change.player, {})[change.figure] = change.after
        # An example that expected nothing could never fail.
        expected = expected or {self.trial.by: dict(after[self.trial.by])}
        return ({"answers": answers} if answers else {}) | {"expect": expected}


def _option(question: Question, answer: Answer) -> Answer | None:
    """An example may name it by its label."""
    try:
        return trials.option_for(question, answer)
    except trials.NoMatch:
        return None
