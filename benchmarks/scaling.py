"""How `check`, `build` and `test` grow with the cards and the mistakes, in new processes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SEVERAL = (500, 1_000, 2_000)
ROUNDS = 3

HEAD = """\
format: 1
pack: many
name: Many
players: [2, 3, 4]
periods: [round]
resources:
  coin: {start: 5}
  point: {}
defaults: {ties: share, rounding: down, zero places: false, shortfall: {coins: all they have}}
kinds:
  event: {}
events:
"""
EFFECTS = (
    "each player pays {n} coins",
    "each player with the most points gains {n} coins",
    "may pay {n} coins, then gain 2 points",
    "choose:\n  - gain {n} coins\n  - gain 1 point per 3 coins",
    "award {n}/2/1 points by coins",
    "during this round:\n  after you gain coins:\n    gain {n} points",
)


def write_pack(folder, cards, spoil=lambda card, number: card):
    """No two effects are alike, so that no cache can stand in for the work."""
    lines = [HEAD]
    for number in range(cards):
        effect = EFFECTS[number % len(EFFECTS)].format(n=number + 3).replace("\n", "\n      ")
        card = f"  card-{number}:\n    name: Card {number}\n    effect: |\n      {effect}\n"
        lines.append(spoil(card, number))
    return write(folder, "".join(lines))


def write_unknown_words(folder, cards):
    return write_pack(folder, cards, lambda card, n: card.replace("coins", f"coins{n}", 1))


def write_mistakes(folder, cards):
    """One on every card: a key, a card's id, and a number, by turns."""

    def spoil(card, number):
        return (
            card.replace("name:", f"nme{number}:"),
            f"{card}    examples: [{{play: crad-{number}}}]\n",
            f"{card}    count: {number}x\n",
        )[number % 3]

    return write_pack(folder, cards, spoil)


def write_examples(folder, cards):
    """More cards for the deck of a whole game, which setup shuffles and deals from."""
    card = (
        "    card-{n}:\n      effect: gain {n} berries\n"
        "      examples: [{{given: {{Ann: {{berries: 0}}}}, expect: {{Ann: {{berries: {n}}}}}}}]\n"
    )
    head = "format: 1\nvariant: many\nextends: starter\nadd:\n  cards:\n"
    return write(folder, head + "".join(card.format(n=n + 1) for n in range(cards)))


def write(folder, text):
    folder.mkdir()
    (folder / "many.yaml").write_text(text, encoding="utf-8")
    return folder / "many.yaml"


def cost(*arguments, status):
    """Seconds and megabytes. Only POSIX tells a child's CPU time and peak memory."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "rulewright", *arguments]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as process:
        said = process.stderr.read()
        seconds, megabytes = time.perf_counter() - start, float("nan")
        if hasattr(os, "wait4"):
            _, ending, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(ending)
            seconds = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode != status:
        sys.exit(said[:2000])
    return seconds, megabytes


def measure(command, what, make, sizes, status=0):
    with tempfile.TemporaryDirectory() as scratch:
        packs = [make(Path(scratch, str(size)), size) for size in sizes]
        options = ["--out", Path(scratch, "out")] if command == "build" else []
        rounds = [
            [cost(command, pack, *options, status=status) for pack in packs] for _ in range(ROUNDS)
        ]
    best = [min(costs) for costs in zip(*rounds, strict=True)]
    for size, (seconds, megabytes) in zip(sizes, best, strict=True):
        growth = f"{seconds / best[0][0]:5.1f}x the time {megabytes / best[0][1]:4.1f}x the memory"
        title = f"{command:6}{size:>6,} {what}"
        print(f"{title:44}{seconds:7.2f} s {megabytes:5.0f} MB {growth}", flush=True)


def main():
    measure("check", "cards", write_pack, (1_000, 10_000))
    measure("build", "cards", write_pack, (1_000, 10_000))
    measure("test", "cards, each with an example", write_examples, SEVERAL)
    measure("check", "cards, each with a wrong key", write_mistakes, SEVERAL, status=1)
    measure("check", "cards, each with a wrong word", write_unknown_words, SEVERAL, status=1)
    print(f"The fastest of {ROUNDS} runs each. None may grow more than 1.2 times as the cards do.")


if __name__ == "__main__":
    main()
