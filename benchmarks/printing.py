"""900 different cards from YAML to PDF, against bare Typst laying out 900 plain cards.

Once for a pack of its own and once for events added to Orléans: with nothing kept, and again after
one card has changed. Then the memory that 60 cards with large photographs take.
With --protograf, against that tool too, installed in an environment that is thrown away.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from concurrent.futures import ProcessPoolExecutor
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

ADDED = 850
VARIANT = "format: 2\nvariant: more\nextends: orleans\nadd:\n  events:\n"
EVENTS = (
    "each player with at least {n} coins pays 2 coins\neach player gains 1 development point",
    "each player may pay {n} coins to gain 1 wool\neach player with the most goods gains 1 coin",
    "each player chooses:\n  - pay {n} coins\n  - pay 1 food\neach player gains 1 grain",
)
PHOTOGRAPHS, PIXELS = 60, (4000, 3000)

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


def write_variant(folder):
    lines = [VARIANT]
    for number in range(ADDED):
        effect = EVENTS[number % len(EVENTS)].format(n=number + 2).replace("\n", "\n        ")
        lines.append(
            f"    event-{number}:\n      name: Event {number}\n      pile: {'ABCD'[number % 4]}\n"
            f"      timing: phase 6\n      effect: |\n        {effect}\n"
        )
    (folder / "more.yaml").write_text("".join(lines), encoding="utf-8")


def write_album(folder):
    """Noise, so that each file is as large as a camera's."""
    from PIL import Image, ImageDraw

    (folder / "album").mkdir()
    image = Image.merge("RGB", [Image.effect_noise(PIXELS, 20)] * 3)
    for number in range(PHOTOGRAPHS):
        ImageDraw.Draw(image).rectangle((0, 0, 2000, 1500), fill=(number * 4, 90, 160))
        image.save(folder / "album" / f"{number}.jpg", quality=85)
    cards = (f"  c{n}: {{art: {n}.jpg, effect: gain 1 gem}}\n" for n in range(PHOTOGRAPHS))
    (folder / "album" / "pack.yaml").write_text(HEAD + "".join(cards), encoding="utf-8")


def cold_and_warm(reference, file, folder):
    """With an empty cache, and then with a line added to a card in the middle of the file."""
    command = [sys.executable, "-m", "rulewright", "print", reference, "--out", "a.pdf"]
    shutil.rmtree(folder / "cache", ignore_errors=True)
    cold = cost(command, folder)
    text = file.read_text(encoding="utf-8")
    changed = re.sub(r"( +)(.* 401 .*\n)", r"\1\2\1each player gains 1 coin\n", text, count=1)
    assert changed != text
    file.write_text(changed, encoding="utf-8")
    warm = cost(command, folder)
    file.write_text(text, encoding="utf-8")
    return cold, warm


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
    env["RULEWRIGHT_CACHE"] = str(folder / "cache")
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
        write_variant(folder)
        peer = options.protograf and [install_protograf(folder / "peer"), "peer.py"]
        names = [
            "bare Typst",
            "own pack",
            "  one card changed",
            "Orléans and 850",
            "  one card changed",
        ]
        rounds = [
            [
                cost([sys.executable, "-c", BARE], folder),
                *cold_and_warm("many", folder / "many" / "pack.yaml", folder),
                *cold_and_warm("more.yaml", folder / "more.yaml", folder),
                *([cost(peer, folder)] if peer else []),
            ]
            for _ in range(options.rounds)
        ]
        # In a process of its own, since a child's peak memory starts from its parent's.
        with ProcessPoolExecutor(1) as pool:
            pool.submit(write_album, folder).result()
        album = cost(
            [sys.executable, "-m", "rulewright", "print", "album", "--out", "a.pdf"], folder
        )
    best = [[*map(min, zip(*runs, strict=True))] for runs in zip(*rounds, strict=True)]
    for name, (wall, cpu, megabytes) in zip([*names, "protograf"], best, strict=False):
        ratio, work = wall / best[0][0], cpu / best[0][1]
        times = f"{wall:6.2f} s {ratio:5.1f}x {cpu:6.2f} s of CPU {work:5.1f}x"
        print(f"{name:<19} {times} {megabytes:5.0f} MB")
    print(
        f"{CARDS} cards of {words:.0f} words on average; the fastest of {options.rounds} runs each."
    )
    print("The limits are 6x, or 3x with one card changed, in under 500 MB; the goal is 2x.")
    print(f"{PHOTOGRAPHS} photographs: {album[0]:.1f} s and {album[2]:.0f} MB, of 700 allowed.")


if __name__ == "__main__":
    main()
