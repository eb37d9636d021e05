"""`playtest orleans`, in new processes: two cores against one, and ten times the games."""

import json
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

GAMES = 100
PLAYTEST = [sys.executable, "-m", "rulewright", "playtest", "orleans", "--players", "2", "--json"]


class Run(NamedTuple):
    seconds: float  # the whole command
    playing: float  # from the start of the workers to the end of the last game
    ordinary: float  # without the paired games and the counting
    megabytes: float


def run(games, jobs):
    """Times each task by the command's own progress lines."""
    command = [*PLAYTEST, "--games", str(games), "--jobs", str(jobs), "--bots", "random"]
    started, times = time.perf_counter(), {}
    with tempfile.TemporaryFile() as out:
        process = subprocess.Popen(command, stdout=out, stderr=subprocess.PIPE, text=True)
        for line in process.stderr:
            times.setdefault(line.partition(":")[0], []).append(time.perf_counter())
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        if status:
            sys.exit(f"{' '.join(command)} failed")
        out.seek(0)
        ordinary = json.load(out)["seconds"]
    playing = times["Playing"]
    megabytes = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(seconds, playing[-1] - playing[0], ordinary, megabytes)


def show(what, ratio, target):
    print(f"{what:<58}{ratio:5.2f}x  ({target})")


def main():
    few, many = run(2 * GAMES, jobs=1), run(20 * GAMES, jobs=1)
    shared = run(20 * GAMES, jobs=2)
    print(f"{20 * GAMES:,} random games: {many.playing:.1f} s and {many.megabytes:.0f} MB")
    show("two cores against one, starting workers included", many.playing / shared.playing, "1.7x")
    show("  the whole command", many.seconds / shared.seconds, "no target")
    show("ten times the games: time in play", many.playing / few.playing, "at most 11x")
    show("ten times the games: memory", many.megabytes / few.megabytes, "at most 1.5x")
    show("all its play against the ordinary games alone", many.playing / many.ordinary, "no target")


if __name__ == "__main__":
    main()
