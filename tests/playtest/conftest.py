import shutil
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.pipeline import compile_pack
from rulewright.playtest import running
from rulewright.playtest.games import playing, workers
from rulewright.playtest.plan import Plan
from rulewright.playtest.results import skill
from rulewright.playtest.running import playtest

BAKERS = Path(__file__).parent / "packs" / "bakers"


@pytest.fixture(scope="session")
def bakers():
    return compile_pack(BAKERS).require()


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The current folder, with an awkward name, and the pack `bakers` in it."""
    folder = tmp_path / "mes jeux à moi"
    shutil.copytree(BAKERS, folder / "bakers")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def variant(home):
    """Writes `my rules.yaml`, and returns its pack."""

    def write(text, extends="bakers"):
        head = f"format: 1\nvariant: mine\nextends: {extends}\n"
        (home / "my rules.yaml").write_text(head + textwrap.dedent(text), encoding="utf-8")
        return compile_pack("my rules.yaml").require()

    return write


@pytest.fixture
def run():
    """A playtest in this process, by random bots unless told otherwise."""

    def play(pack, against=None, **plan):
        plan = Plan(**{"games": 100, "bots": ["random"], **plan})
        return playtest(pack, plan, against, workers=workers.local(1))

    return play


@pytest.fixture
def cli(home):
    def invoke(*arguments):
        environment = {"RULEWRIGHT_DEBUG": "1", "COLUMNS": "100"}
        return CliRunner().invoke(group, arguments, env=environment, catch_exceptions=False)

    return invoke


class Habit:
    """Takes an option with these words if there is one, and else the first."""

    def __init__(self, words):
        self.words = words

    def choose(self, game, question):
        wanted = self.words(question.player)
        pairs = zip(question.options, question.labels, strict=True)
        return next((option for option, label in pairs if wanted in label), question.options[0])

    def skip(self):
        pass


@pytest.fixture
def habits(monkeypatch):
    """Puts bots whose play is known in place of the two learners. Both bake unless told not to."""
    trainings = [lambda player: "Bake"] * 2
    usual = playing.seat_bot

    def seat_bot(name, policy, seed):
        return Habit(trainings[policy]) if name == "learner" else usual(name, policy, seed)

    monkeypatch.setattr(running, "trained_policy", lambda sides, progress, seed=0: seed)
    monkeypatch.setattr(skill, "LOOKS", (60,))
    monkeypatch.setattr(playing, "seat_bot", seat_bot)
    return trainings
