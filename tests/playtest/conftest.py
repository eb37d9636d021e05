import shutil
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.pipeline import compile_pack
from rulewright.playtest.games import workers
from rulewright.playtest.plan import Plan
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
