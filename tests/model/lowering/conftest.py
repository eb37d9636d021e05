import json
from pathlib import Path

import pytest
import yaml
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

FAIR = yaml.safe_load(Path(__file__).with_name("fair.yaml").read_text(encoding="utf-8"))
PLAYERS = ["Ann", "Ben", "Cat"]


@pytest.fixture
def compiled():
    """fair.yaml, with a card `trial` that has this effect, and more in any section."""

    def compile(effect, format=2, **sections):
        more = {name: FAIR.get(name, {}) | entries for name, entries in sections.items()}
        pack = {"format": format, **FAIR, **more, "events": {"trial": {"effect": effect}}}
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
