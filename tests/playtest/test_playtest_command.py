import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

QUICK = ("--bots", "random", "--jobs", "1")
PAGE = (Path(__file__).parents[2] / "docs" / "playtesting.md").read_text(encoding="utf-8")
STALLS_LATE = """
    change:
      phrases:
        take a turn: |
          may:
            roll the die
            gain it points
          repeat while points is 9:
            do nothing
"""


def test_the_summary(cli, snapshot):
    result = cli("playtest", "bakers", "--games", "50", *QUICK)
    assert (result.exit_code, result.stdout) == (0, snapshot)
    assert "Playing: 100%" in result.stderr


def test_the_summary_of_a_comparison(cli, variant, snapshot):
    variant("change: {oven: {effect: gain 6 points}}")
    arguments = ["my rules.yaml", "--against", "bakers", "--force", "Oven", "--games", "200"]
    assert cli("playtest", *arguments, *QUICK).stdout == snapshot


def test_json(cli):
    result = cli("playtest", "bakers", "--games", "10", "--players", "3", "--json", *QUICK)
    report = json.loads(result.stdout)
    assert (report["games"], report["failures"], report["decisions"]) == (10, 0, 90)
    assert report["seconds"] > 0
    assert sum(seat["wins"] for seat in report["seats"]) == pytest.approx(10)
    assert report["never_reached"] == ["audit"]


def test_the_seed_decides_the_games(cli):
    first, again, other = (
        cli("playtest", "bakers", "--games", "20", "--seed", seed, *QUICK).stdout.partition("\n")[2]
        for seed in "112"
    )
    assert first == again != other


def test_the_command_for_a_failed_game_replays_it(cli, variant):
    variant(STALLS_LATE)
    result = cli("playtest", "my rules.yaml", "--games", "20", "--seed", "5", "--json", *QUICK)
    report = json.loads(result.stdout)
    assert result.exit_code == 1
    assert 0 < report["failures"] < report["games"] == 20
    (failed,) = report["failed"]
    assert failed["replay"] in result.stderr

    _, *arguments, number = shlex.split(failed["replay"])
    replay = cli(*arguments, number)
    assert replay.exit_code == 1
    assert failed["message"] in replay.stderr
    assert "rolls" in replay.stdout
    assert int(number) > 1 and cli(*arguments, str(int(number) - 1)).exit_code == 0


def test_the_page_stands_alone_and_keeps_text_as_text(cli, variant, home):
    name = "<script>x</script> $1_$ 卡"
    variant(f"change: {{oven: {{name: '{name}', effect: gain 9 points}}}}")
    arguments = ["my rules.yaml", "--against", "bakers", "--games", "200", "--out", "a/r.html"]
    assert cli("playtest", *arguments, *QUICK).exit_code == 0
    page = (home / "a" / "r.html").read_text(encoding="utf-8")
    assert page.count("<svg") == 4
    assert page.index("gave more than in bakers") < page.index("<table") < page.index("<svg")
    assert "<script" not in page
    assert "&lt;script&gt;x&lt;/script&gt; $1_$ 卡</text>" in page
    assert not re.findall(r'(?:src|href)="[^#]|url\([^#]', page)


def test_a_report_replaces_only_another_report(cli, home):
    arguments = ("playtest", "andromeda", "--games", "1", "--out", "r.html", *QUICK)
    assert [cli(*arguments).exit_code for _ in range(2)] == [0, 0]
    (home / "r.html").write_text("my own page")
    assert cli(*arguments).exit_code == 2
    assert (home / "r.html").read_text() == "my own page"


def test_a_report_that_cannot_be_written_is_still_summarised(cli):
    result = cli("playtest", "bakers", "--games", "2", "--out", "bakers/pack.yaml/r.html", *QUICK)
    assert result.exit_code == 1
    assert "2 games" in result.stdout
    assert "r.html" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--out", "r.pdf"], "the ending .html"),
        (["--force", "ovn"], 'Did you mean "oven"?'),
        (["--players", "9"], "for 2 or 3 players"),
        (["--against", "andromeda"], "Only one of these packs has a whole game"),
        (["--against", "nowhere"], "nowhere"),
        (["--games", "0"], "--games"),
        (["--cluster", "unused"], "leave out --jobs"),
    ],
)
def test_wrong_calls(cli, arguments, message):
    result = cli("playtest", "bakers", *QUICK, *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.skipif(os.name != "posix", reason="sends Ctrl-C to a process group")
def test_ctrl_c_keeps_the_games_so_far(home):
    command = [sys.executable, "-m", "rulewright", "playtest", "bakers", "--bots", "random"]
    with subprocess.Popen(
        [*command, "--games", "4000", "--jobs", "2", "--json"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as process:
        next(line for line in process.stderr if re.match(r"Playing: [1-9]", line))
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    assert process.returncode == 130
    assert 1000 <= json.loads(out)["games"] < 4000
    assert "Traceback" not in errors


@pytest.mark.parametrize("line", re.findall(r"^rulewright (.*)", PAGE, re.MULTILINE))
def test_the_examples_in_the_guide(cli, line, home):
    (home / "windfall.yaml").write_text(re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)[0])
    assert cli(*shlex.split(line), "--games", "2", *QUICK).exit_code == 0
