"""A cold `check`, a keystroke in the editor and random play, each as a ratio to release 1.

Release 1 is taken from git into a temporary folder. Both sides run in processes of their own, with
the same Python and libraries, and take turns, which spreads any other load over both.
"""

import http.client
import io
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from editing import START, TAX, TYPED

RELEASE_1 = "c5576f4"
LIMIT = 1.1
ROUNDS = 9
ROOT = Path(__file__).resolve().parents[1]
FOLDERS = ("compiler", "content", "schemas")

PLAY = """
import random, time, rulewright
rules, decisions = rulewright.load("orleans"), 0
start = time.process_time()
for seed in range(40):
    choose, game = random.Random(seed).choice, rules.new_game(["Ann", "Ben", "Cat", "Dan"], seed)
    game.start()
    while game.questions:
        game.answer(game.questions[0].player, choose(game.questions[0].options))
        decisions += 1
print((time.process_time() - start) / decisions * 1000)
"""


def lay_out(scratch, bytecode):
    """The environment of each side, for a copy of its own. pip makes bytecode on installing."""
    old, new = (scratch / f"{side}-{bytecode}" for side in ("old", "new"))
    git = ["git", "archive", "--format=zip", RELEASE_1, *FOLDERS]
    archive = subprocess.run(git, cwd=ROOT, capture_output=True)
    if archive.returncode:
        sys.exit(f"This needs a clone that has {RELEASE_1}: {archive.stderr.decode()}")
    zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(old)
    for name in FOLDERS:
        shutil.copytree(ROOT / name, new / name, ignore=shutil.ignore_patterns("__pycache__"))
    sides = [
        os.environ | {"PYTHONPATH": str(copy / "compiler"), "PYTHONDONTWRITEBYTECODE": "1"}
        for copy in (old, new)
    ]
    for side in sides:
        home = python(side, scratch, "-c", "import rulewright; print(rulewright.__file__)")
        assert home.startswith(side["PYTHONPATH"]), f"another rulewright is in the way: {home}"
        if bytecode:
            python(side, scratch, "-m", "compileall", "-q", side["PYTHONPATH"])
    return sides


def python(side, folder, *arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, env=side, cwd=folder, check=True, capture_output=True, text=True
    ).stdout


def cold_check(side, folder):
    """In CPU time, where the system tells a child's."""

    def clock():
        return sum(os.times()[2:4]) if os.name == "posix" else time.perf_counter()

    start = clock()
    python(side, folder, "-m", "rulewright", "check", "orleans")
    return clock() - start


@contextmanager
def editor(folder, side):
    """Gives a function that sets Tax's rule over HTTP, and tells whether there is a preview."""
    command = [sys.executable, "-m", "rulewright", "edit", "orleans", "--port", "0", "--no-browser"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, env=side, text=True, **quiet) as server:
        address = urlsplit(server.stdout.readline().strip())
        connection = http.client.HTTPConnection(address.netloc)

        def ask(call, **body):
            connection.request("POST", f"/api/{call}?{address.query}", json.dumps(body))
            return json.load(connection.getresponse())["entry"]

        controls = ask("entry", item=TAX)["controls"]
        texts = [one["value"] for one in controls if one["path"] == ["effect"]]

        def send(text):
            entry = ask("set", item=TAX, path=["effect"], value=text, was=texts[-1])
            texts.append(text)
            return bool(entry["preview"])

        try:
            yield send
        finally:
            server.terminate()


def keystroke(send, number):
    line, previews = TYPED.format(number), []
    for length in range(1, len(line) + 1):
        start = time.perf_counter()
        if line[length - 1] != " " and send(START + line[:length]):
            previews.append(time.perf_counter() - start)
    return statistics.median(previews)


def compare(title, sides, measure):
    rounds = [[measure(side, number + 2) for side in sides] for number in range(ROUNDS)]
    old, new = (statistics.median(times) for times in zip(*rounds, strict=True))
    ratio = statistics.median(ours / theirs for theirs, ours in rounds)
    verdict = "" if ratio <= LIMIT else "  past the limit"
    print(f"{title:42}{old * 1000:7.1f} ms{new * 1000:7.1f} ms{ratio:6.2f}x{verdict}", flush=True)


def main():
    print(f"{'':42}{'release 1':>10}{'now':>10}")
    with tempfile.TemporaryDirectory() as name, ExitStack() as editors:
        folder = Path(name).resolve()
        sides, bare = lay_out(folder, bytecode=True), lay_out(folder, bytecode=False)
        compare("a cold check of orleans", sides, lambda side, _: cold_check(side, folder))
        compare("  without bytecode", bare, lambda side, _: cold_check(side, folder))
        typists = [
            editors.enter_context(editor(Path(side["PYTHONPATH"]).parent, side)) for side in sides
        ]
        compare("a keystroke in a rule, to a new preview", typists, keystroke)
        compare(
            "1,000 random decisions in orleans",
            sides,
            lambda side, _: float(python(side, folder, "-c", PLAY)),
        )
    print(f"Medians of {ROUNDS} rounds, and of the ratio in each. The limit is {LIMIT}x.")


if __name__ == "__main__":
    main()
