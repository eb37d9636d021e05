"""From a keystroke in the editor to its diagnostics and preview, with and without many more cards.

A keystroke is the page's own request, answered in this process so that its CPU time can be taken.
Both editors are on a variant of Orleans that adds cards: one, or a thousand more.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from rulewright.editor.server.routes import create_app
from rulewright.editor.state.opening import opening_for
from rulewright.editor.state.workspace import Workspace

ROUNDS = 7
MORE_CARDS = 1000
VARIANT = "format: 1\nvariant: {}\nextends: {}\n"
TAX, FIRST = ["events", "tax-a"], ["events", "extra-0"]
START, TYPED = "each player pays ", "{} coins, then gains 1 wool"
# By title: the item, the field, and its value in each round from the one that it has at first.
KEYSTROKES = {
    "a card's name": (TAX, "name", lambda was, n: f"Levy {n}"),
    "a card's flavour": (TAX, "flavour", lambda was, n: f"For the {n}th time"),
    "a card's copies": (FIRST, "count", lambda was, n: n),
    "Enter, with no card below": (TAX, "effect", lambda was, n: "\n".join(["go first"] * n)),
    "Enter, above all the added cards": (
        FIRST,
        "effect",
        lambda was, n: "\n".join(["go first"] * n),
    ),
    "a phrase": (["phrases", None], "does", lambda was, n: f"{was}  # take {n}"),
    "a term": (["terms", None], "is", lambda was, n: f"{was}  # take {n}"),
    "a resource": (["resources", "coin"], "start", lambda was, n: n + 5),
    "the course of the game": (["game", ""], "play", lambda was, n: f"{was}  # take {n}"),
    "the look": (["print", ""], "colour", lambda was, n: f"#1122{n:02}"),
}


def with_more_cards(more=MORE_CARDS):
    cards = (
        f"    extra-{n}:\n      name: Extra {n}\n      pile: B\n      effect: |\n"
        f"        each player gains {n % 9 + 1} coins\n"
        f"        may pay {n % 4 + 1} wool to:\n          gain {n + 1} coins\n"
        for n in range(more + 1)
    )
    return VARIANT.format("large", "orleans") + "add:\n  events:\n" + "".join(cards)


class Typist:
    def __init__(self, folder, more):
        path = Path(folder, f"with-{more}.yaml")
        path.write_text(with_more_cards(more), encoding="utf-8")
        self.workspace = Workspace(opening_for(str(path), Path(folder)))
        self.http = create_app(self.workspace, "token").test_client()
        self.seconds = defaultdict(list)

    def ask(self, call, **body):
        return self.http.post(f"/api/{call}?token=token", data=json.dumps(body)).json["entry"]

    def value(self, item, field):
        controls = self.ask("entry", item=item)["controls"]
        return next(one["value"] for one in controls if one["path"] == [field])

    def send(self, item, field, was, value):
        start = time.process_time()
        entry = self.ask("set", item=item, path=[field], value=value, was=was)
        return time.process_time() - start, entry

    def type_line(self, number):
        """Most of its keystrokes leave half a word and its mistake, and the others a new card."""
        line, was = TYPED.format(number), self.value(TAX, "effect")
        for text in (START + line[:length] for length in range(1, len(line) + 1)):
            if not text.endswith(" "):  # which changes nothing
                seconds, entry = self.send(TAX, "effect", was, was := text)
                assert bool(entry["preview"]) != bool(entry["problems"])
                outcome = "a new preview" if entry["preview"] else "a mistake"
                self.seconds[f"a rule, to {outcome}"].append(seconds)

    def type_in(self, title):
        (section, id), field, typed = KEYSTROKES[title]
        entries = self.workspace.snapshot.document.root.entries[section].entries
        item = [section, next(iter(entries)) if id is None else id]
        first = was = self.value(item, field)
        for number in range(2, ROUNDS + 2):
            seconds, entry = self.send(item, field, was, was := typed(first, number))
            assert entry["preview"], entry["problems"]
            self.seconds[title].append(seconds)


def cold_check():
    start = os.times()
    subprocess.run(
        [sys.executable, "-m", "rulewright", "check", "orleans"], check=True, capture_output=True
    )
    return sum(os.times()[2:4]) - sum(start[2:4])


def main():
    with tempfile.TemporaryDirectory() as folder:
        typists = Typist(folder, 0), Typist(folder, MORE_CARDS)
        for number in range(2, 5):  # taking turns spreads any other load over both
            for typist in typists:
                typist.type_line(number)
        for title in KEYSTROKES:
            for typist in typists:
                typist.type_in(title)
    print(f"{'a keystroke in':36}{'Orleans':>9}{f'+{MORE_CARDS:,} cards':>14}")
    for title in typists[0].seconds:
        usual, large = (statistics.median(typist.seconds[title]) for typist in typists)
        print(f"{title:36}{usual * 1000:6.0f} ms{large * 1000:11.0f} ms{large / usual:7.2f}x")
    cold = statistics.median(cold_check() for _ in range(3))
    share = statistics.median(typists[0].seconds["a rule, to a new preview"]) / cold
    print(f"A new preview takes {share:.2f} of a cold check of orleans ({cold * 1000:.0f} ms).")
    print("Medians of CPU time. The limits are 2x, and 0.20 of the check.")


if __name__ == "__main__":
    main()
