import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from click.testing import CliRunner
from rulewright.cli import group

FAIR = Path(__file__).parent / "packs" / "fair"
PATIENCE_SECONDS = 60


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The current folder, with an awkward name, and the pack `fair` in it."""
    folder = tmp_path / "mes jeux à moi"
    shutil.copytree(FAIR, folder / "fair")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def edit(home):
    """Replaces text in the pack."""

    def replace(old, new):
        file = home / "fair" / "pack.yaml"
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    return replace


@pytest.fixture
def cli(home):
    """Runs a command in this process. `typed` are the lines of its input."""

    def run(*arguments, typed=()):
        lines = "".join(f"{line}\n" for line in typed)
        environment = {"RULEWRIGHT_DEBUG": "1", "COLUMNS": "80"}
        return CliRunner().invoke(group, arguments, lines, environment, catch_exceptions=False)

    return run


@pytest.fixture
def spawn(home):
    """Starts a command as a process. `first` is Python that sets up a fault in it."""
    started = []

    def start(*arguments, first="", env=None, **streams):
        program = f"{first}\nfrom rulewright.cli import main\nmain()"
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(
            [sys.executable, *(("-c", program) if first else ("-m", "rulewright")), *arguments],
            env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
            encoding="utf-8",
            **{**pipes, **streams},
        )
        alarm = threading.Timer(PATIENCE_SECONDS, process.kill)  # a hang must fail, not wait
        alarm.start()
        started.append((process, alarm))
        return process

    yield start
    for process, alarm in started:
        alarm.cancel()
        with process:
            process.kill()
