import json
from dataclasses import replace
from pathlib import Path

import pytest
import yaml
from rulewright.backends.wording import Wording, plain
from rulewright.loading import rules_of
from rulewright.model import expressions as e
from rulewright.model.types import PLAYER
from rulewright.pipeline import compile_text

FAIR = yaml.safe_load(Path(__file__).with_name("fair.yaml").read_text(encoding="utf-8"))
PLAYERS = ["Ann", "Ben", "Cat"]


@pytest.fixture
def compiled():
    """fair.yaml, with a card `trial` that has this effect, and more in any section."""

    def compile(effect, format=2, **sections):
        more = {name: FAIR.get(name, {}) | entries for name, entries in sections.items()}
        events = {"trial": {"effect": effect}, **more.get("events", {})}
        pack = {"format": format, **FAIR, **more, "events": events}
        return compile_text(json.dumps(pack, indent=1))

    return compile


@pytest.fixture
def played(compiled):
    """A game in which Ann has played the effect, and these answers have been given."""

    def play(effect, *answers, given=None, **changes):
        rules = rules_of(compiled(effect, **changes).require())
        game = rules.new_game(PLAYERS, seed=1, given=given)
        game.play("trial")
        for answer in answers:
            game.answer(game.questions[0].player, answer)
        return game

    return play


@pytest.fixture
def figure():
    """One figure of every player, once nothing is left to ask."""

    def of(game, name):
        assert game.questions == ()
        return [game.figures(player)[name] for player in game.players]

    return of


class Trial:
    """The card `trial`, with its checked statements changed by hand, and cards to help it."""

    def __init__(self, pack, change):
        events = pack.sorts["event"]
        trial, *others = events.entries
        routine = trial.effects["effect"]
        you = e.Local(PLAYER, routine.parameters[0])
        body = tuple(change(routine.body, you))
        self._card = replace(trial, effects={"effect": replace(routine, body=body)})
        events = replace(events, entries=(self._card, *others))
        self.pack = replace(pack, sorts={**pack.sorts, "event": events})

    @property
    def text(self):
        return plain(Wording(self.pack).card(self._card))

    def play(self, *answers, **given):
        game = rules_of(self.pack).new_game(PLAYERS, seed=1, given=given)
        game.play("trial")
        for answer in answers:
            game.answer(game.questions[0].player, answer)
        return game


@pytest.fixture
def changed(compiled):
    def trial(effect, change, **sections):
        return Trial(compiled(effect, **sections).require(), change)

    return trial
