"""`check` and `build` with 10,000 cards against 1,000: time and peak memory, in new processes."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = (1_000, 10_000)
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


def write_pack(folder, cards):
    """No two effects are alike, so that no cache can stand in for the work."""
    lines = [HEAD]
    for number in range(cards):
        effect = EFFECTS[number % len(EFFECTS)].format(n=number + 3).replace("\n", "\n      ")
        lines.append(f"  card-{number}:\n    name: Card {number}\n    effect: |\n      {effect}\n")
    folder.mkdir()
    (folder / "pack.yaml").write_text("".join(lines), encoding="utf-8")
    return folder


def cost(*arguments):
    """Seconds and megabytes. Only POSIX tells a child's peak memory."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "rulewright", *arguments]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        said = process.stderr.read()
        megabytes = float("nan")
        if hasattr(os, "wait4"):
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    if process.returncode:
        sys.exit(said[:2000])
    return time.perf_counter() - start, megabytes


def main():
    with tempfile.TemporaryDirectory() as scratch:
        packs = [write_pack(Path(scratch, str(size)), size) for size in SIZES]
        for command, *options in (["check"], ["build", "--out", Path(scratch, "out")]):
            rounds = [[cost(command, pack, *options) for pack in packs] for _ in range(ROUNDS)]
            few, many = (min(costs) for costs in zip(*rounds, strict=True))
            for size, (seconds, megabytes) in zip(SIZES, (few, many), strict=True):
                print(f"{command} {size:>6,} cards {seconds:7.2f} s {megabytes:6.0f} MB")
            print(
                f"{command}: {many[0] / few[0]:.1f}x the time, {many[1] / few[1]:.1f}x the memory"
            )
    print(f"The fastest of {ROUNDS} runs each. Both must stay within 12x; the goal is 10x.")


if __name__ == "__main__":
    main()
