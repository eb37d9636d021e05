from pathlib import Path

import pytest
import yaml
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PACK = yaml.safe_load(Path(__file__).with_name("pack.yaml").read_text(encoding="utf-8"))
PLAYERS = ["Ann", "Ben", "Cat"]


class Table:
    """A game of three, with the card `trial` in its pack."""

    def __init__(self, pack, seed, given):
        self.game = rules_of(pack).new_game(PLAYERS, seed=seed, given=given)

    def play(self, card, *answers, by="Ann"):
        self.game.play(card, by=by)
        return self.answer(*answers)

    def answer(self, *answers):
        for answer in answers:
            self.game.answer(self.game.questions[0].player, answer)
        return self

    @property
    def asked(self):
        (question,) = self.game.questions
        return question.player, list(question.options)

    def log(self, reader="Ann"):
        return self.game.view(reader)["log"]

    def __getitem__(self, figure):
        """Of every player, once nothing is left to ask."""
        assert self.game.questions == ()
        return [self.game.figures(player)[figure] for player in PLAYERS]


@pytest.fixture(scope="session")
def compiled():
    def compile(**cards):
        """Each is a card's effect, or all of its keys."""
        more = {id: {"effect": one} if isinstance(one, str) else one for id, one in cards.items()}
        pack = {**PACK, "cards": PACK["cards"] | more}
        return compile_text(yaml.dump(pack, Dumper=yaml.CSafeDumper, sort_keys=False, width=999))

    return compile


@pytest.fixture
def table(compiled):
    def with_card(trial, seed=1, **given):
        compilation = compiled(trial=trial)
        assert compilation.diagnostics == ()
        return Table(compilation.require(), seed, given)

    return with_card
