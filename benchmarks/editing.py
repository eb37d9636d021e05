"""From a keystroke in the editor to its diagnostics and preview, against a cold `check orleans`.

A keystroke is the page's own request, over HTTP to a running `rulewright edit`. The keystrokes
type one line into Tax, so most leave a half word and its mistake, and the others a new card.
"""

import compileall
import http.client
import json
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import rulewright

ROUNDS = 7
MORE_CARDS = 1000
COMMAND = [sys.executable, "-m", "rulewright"]
START, TYPED = "each player pays ", "{} coins, then gains 1 wool"
VARIANT = "format: 1\nvariant: {}\nextends: {}\n"
OUTCOMES = {
    "previews": "a keystroke in a rule, to a new preview",
    "mistakes": "a keystroke in a rule, to a mistake",
    "names": "a keystroke in a name, to a new preview",
}


def with_more_cards():
    cards = (
        f"    extra-{n}:\n      name: Extra {n}\n      pile: B\n      effect: |\n"
        f"        each player gains {n % 9 + 1} coins\n"
        f"        may pay {n % 4 + 1} wool to:\n          gain {n + 1} coins\n"
        for n in range(MORE_CARDS)
    )
    return VARIANT.format("large", "orleans") + "add:\n  events:\n" + "".join(cards)


@contextmanager
def editor(pack, folder, environment=None):
    arguments = [*COMMAND, "edit", pack, "--port", "0", "--no-browser"]
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(arguments, cwd=folder, env=environment, text=True, **quiet) as server:
        try:
            yield Typist(urlsplit(server.stdout.readline().strip()))
        finally:
            server.terminate()


class Typist:
    def __init__(self, address):
        self.connection = http.client.HTTPConnection(address.netloc)
        self.query = address.query
        self.texts = {"effect": "each player pays 3 coins", "name": "Tax"}
        self.previews, self.mistakes, self.names = [], [], []
        self.send(START + "1 coin")

    def type_line(self, number):
        line = TYPED.format(number)
        for length in range(1, len(line) + 1):
            if line[length - 1] != " ":  # which changes nothing
                seconds, entry = self.send(START + line[:length])
                assert bool(entry["preview"]) != bool(entry["problems"])
                (self.previews if entry["preview"] else self.mistakes).append(seconds)

    def type_name(self, number):
        self.names.append(self.send(f"Levy {number}", "name")[0])

    def send(self, text, field="effect"):
        edit = {"item": ["events", "tax-a"], "path": [field], "value": text}
        edit["was"] = self.texts[field]
        start = time.perf_counter()
        self.connection.request("POST", f"/api/set?{self.query}", json.dumps(edit))
        entry = json.load(self.connection.getresponse())["entry"]
        self.texts[field] = text
        return time.perf_counter() - start, entry


def cold_check():
    start = time.perf_counter()
    subprocess.run([*COMMAND, "check", "orleans"], check=True, capture_output=True)
    return time.perf_counter() - start


def main():
    compileall.compile_dir(rulewright.__path__[0], quiet=1)  # as pip does on installing
    with tempfile.TemporaryDirectory() as folder, ExitStack() as editors:
        Path(folder, "large.yaml").write_text(with_more_cards(), encoding="utf-8")
        usual = editors.enter_context(editor("orleans", folder))
        large = editors.enter_context(editor("large.yaml", folder))
        checks = []
        for number in range(2, ROUNDS + 2):  # taking turns spreads any other load over all
            checks.append(cold_check())
            for typist in (usual, large):
                typist.type_name(number)
                typist.type_line(number)
    cold = statistics.median(checks)
    print(f"{'a cold check of orleans':46}{cold * 1000:6.0f} ms")
    for outcome, title in OUTCOMES.items():
        few, many = (statistics.median(getattr(typist, outcome)) for typist in (usual, large))
        print(f"{title:46}{few * 1000:6.0f} ms {few / cold:6.2f} of the check")
        more = f"  with {MORE_CARDS:,} more cards in the edited file"
        print(f"{more:46}{many * 1000:6.0f} ms {many / cold:6.2f} of the check, {many / few:.2f}x")
    print("Medians. To a new preview, the limits are 0.20 of the check, and 2x.")


if __name__ == "__main__":
    main()
