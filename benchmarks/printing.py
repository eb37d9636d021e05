"""900 different cards from YAML to PDF, against bare Typst laying out 900 plain cards.

With --protograf, against that tool too, installed in an environment that is thrown away.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
import venv
from pathlib import Path

CARDS = 900
WORDS = 25

HEAD = """\
format: 2
pack: many
name: Many
players: [2, 3, 4]
resources:
  coin: {start: 5}
  gem: {}
  point: {}
defaults: {ties: share, rounding: down, shortfall: {coins: all they have, gems: all they have}}
kinds:
  event: {}
events:
"""
# Each prints as about 25 words, with icons for the coins and the gems.
EFFECTS = (
    "each player with at least {n} points pays 2 coins to you\n"
    "each player with the most gems gains 3 points",
    "each player with at least {n} coins gains 1 gem\n"
    "each opponent pays 1 gem to you\nyou gain 2 points",
    "each player chooses:\n  - pay {n} coins\n  - lose 2 points\n"
    "each player with the fewest points gains 1 gem",
)

BARE_TEMPLATE = """\
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm))
#set text(size: 9pt)
#let cards = json(bytes(sys.inputs.cards))
#grid(columns: (63mm,) * 3, rows: 88mm, inset: 4mm, stroke: 0.3pt,
  ..cards.map(((title, words)) => [#strong(title) #parbreak() #words]))
"""
BARE = """\
import pathlib, typst
cards = pathlib.Path("cards.json").read_text()
typst.compile("bare.typ", "bare.pdf", ignore_system_fonts=True, sys_inputs={"cards": cards})
"""
PROTOGRAF = """\
import json, pathlib
from protograf import *
cards = json.loads(pathlib.Path("cards.json").read_text())
Create(filename="protograf.pdf", margin=0.5)
Data(data_list=[["TITLE", "WORDS"], *cards])
Deck(cards=len(cards), width=6.3, height=8.8)
Card("*", text(text=T("{{TITLE}}"), x=3.15, y=1, font_size=12))
Card("*", text(text=T("{{WORDS}}"), x=0.4, y=2, width=5.5, height=6, wrap=True, font_size=9))
Save()
"""


def write_inputs(folder):
    """The pack, and for the others the same titles with 25 words of the same cards' text."""
    lines = [HEAD]
    for number in range(CARDS):
        effect = EFFECTS[number % len(EFFECTS)].format(n=number + 2).replace("\n", "\n      ")
        lines.append(f"  card-{number}:\n    name: Card {number}\n    effect: |\n      {effect}\n")
    (folder / "many").mkdir()
    (folder / "many" / "pack.yaml").write_text("".join(lines), encoding="utf-8")
    show = [sys.executable, "-m", "rulewright", "show", "many", "--json"]
    cards = json.loads(subprocess.check_output(show, cwd=folder))["cards"]
    plain = [(card["name"], " ".join((card["text"].split() * 2)[:WORDS])) for card in cards]
    (folder / "cards.json").write_text(json.dumps(plain))
    (folder / "bare.typ").write_text(BARE_TEMPLATE)
    (folder / "peer.py").write_text(PROTOGRAF)
    return sum(len(card["text"].split()) for card in cards) / len(cards)


def install_protograf(folder):
    venv.create(folder, with_pip=True)
    python = folder / ("Scripts" if os.name == "nt" else "bin") / "python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "protograf"], check=True)
    return python


def cost(command, folder):
    """Wall seconds, CPU seconds and megabytes of a new process. Only POSIX tells the last two."""
    start = time.perf_counter()
    cpu = megabytes = float("nan")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    # An installed package has its bytecode. The first round writes it, outside the checkout.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder / "pyc")}
    with subprocess.Popen(command, cwd=folder, env=env, text=True, **pipes) as process:
        said = process.stdout.read()
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            cpu = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode:
        sys.exit(said[-2000:])
    return time.perf_counter() - start, cpu, megabytes


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--protograf", action="store_true", help="install and time protograf too")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        words = write_inputs(folder)
        commands = {
            "bare Typst": [sys.executable, "-c", BARE],
            "rulewright": [sys.executable, "-m", "rulewright", "print", "many", "--out", "a.pdf"],
        }
        if options.protograf:
            commands["protograf"] = [install_protograf(folder / "peer"), "peer.py"]
        rounds = [[cost(c, folder) for c in commands.values()] for _ in range(options.rounds)]
    best = dict(zip(commands, map(min, zip(*rounds, strict=True)), strict=True))
    for name, (wall, cpu, megabytes) in best.items():
        print(f"{name:<11} {wall:6.2f} s {cpu:6.2f} s of CPU {megabytes:5.0f} MB")
    ours = best.pop("rulewright")
    for name, theirs in best.items():
        print(
            f"against {name}: {ours[0] / theirs[0]:.2f}x the time, {ours[1] / theirs[1]:.2f}x CPU"
        )
    print(
        f"{CARDS} cards of {words:.0f} words on average; the fastest of {options.rounds} runs each."
    )
    print("Against bare Typst it must stay within 6x, in under 500 MB; the goal is 2x.")


if __name__ == "__main__":
    main()
