"""The shipped learner at four-player Orléans. Name some of its parts to run only those."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import fmean, median, stdev

import rulewright
from against_release_1 import lay_out

GAMES = 60
PLAYERS = ["Ann", "Ben", "Cat", "Dan"]
TABLES = {"base game": [], "default modules": None}
STRATEGIES = ("knights", "scholars", "merchant")

# Release 1 keeps its own copy of each game, and answers for its learners.
RELEASE_1 = """
import json, sys
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots import make_bot

pack, bot = compile_pack("orleans").require(), None
rules = rules_of(pack)
for line in sys.stdin:
    deal, moves = json.loads(line)
    if deal:
        game = rules.new_game(*deal)
        game.start()
        bot = bot or make_bot("learner", pack, rules, 4, game.modules, 0)
        bots = {name: type(bot)(bot._policy, f"{deal[1]}/{name}") for name in game.players}
    for move in moves:
        game.answer(*move)
    question = game.questions[0]
    print(json.dumps(bots[question.player].choose(game, question)), flush=True)
"""

VARIANT = """
format: 2
variant: rich-library
extends: orleans
change:
  library: {effect: Gain 12 coins.}
"""


def play(rules, seed, modules, bots):
    game = rules.new_game(PLAYERS, seed, modules)
    game.start()
    while game.questions:
        question = game.questions[0]
        game.answer(question.player, bots[question.player].choose(game, question))
    return game


def everyone(bot):
    return dict.fromkeys(PLAYERS, bot)


def score(game, *players):
    return fmean(game.figures(player)["score"] for player in players)


def mean(values):
    return f"{fmean(values):.1f} (±{2 * stdev(values) / len(values) ** 0.5:.1f})"


def scores():
    rules = rulewright.load("orleans")
    for title, modules in TABLES.items():
        bots = everyone(rulewright.bot("orleans", modules=modules))
        games = (play(rules, seed, modules, bots) for seed in range(GAMES))
        print(f"four learners, {title}: {mean([score(game, *PLAYERS) for game in games])} points")


def strategies():
    rules, names = rulewright.load("orleans"), ("learner", *STRATEGIES)
    bots = [rulewright.bot("orleans", name, modules=[]) for name in names]
    points = {name: [] for name in names}
    for seed in range(GAMES):
        seats = PLAYERS[seed % 4 :] + PLAYERS[: seed % 4]
        game = play(rules, seed, [], dict(zip(seats, bots, strict=True)))
        for name, seat in zip(names, seats, strict=True):
            points[name].append(score(game, seat))
    print("at one table, base game:", ", ".join(f"{n} {mean(p)}" for n, p in points.items()))


class OldLearners:
    def __init__(self, process, deal):
        self.process, self.deal, self.told = process, deal, 1

    def choose(self, game, question):
        moves = [move[1:] for move in game._moves[self.told :]]
        print(json.dumps([self.deal, moves]), file=self.process.stdin, flush=True)
        self.deal, self.told = None, len(game._moves)
        return json.loads(self.process.stdout.readline())


def release_1():
    rules, pipes = rulewright.load("orleans@1"), dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with tempfile.TemporaryDirectory() as folder:
        old, _ = lay_out(Path(folder).resolve(), bytecode=False)
        old["RULEWRIGHT_CACHE"] = folder
        for title, modules in TABLES.items():
            ours, wins, points = rulewright.bot("orleans@1", modules=modules), 0, []
            command = [sys.executable, "-c", RELEASE_1]
            with subprocess.Popen(command, env=old, cwd=folder, text=True, **pipes) as process:
                for seed in range(GAMES):
                    seat, theirs = PLAYERS[seed % 4], OldLearners(process, [PLAYERS, seed, modules])
                    game = play(rules, seed, modules, everyone(theirs) | {seat: ours})
                    wins += (seat in game.winners) / len(game.winners)
                    points.append((score(game, seat), score(game, *set(PLAYERS) - {seat})))
            mine, others = (fmean(column) for column in zip(*points, strict=True))
            print(
                f"among three of release 1's, {title}: wins {wins / GAMES:.0%} of {GAMES} games, "
                f"with {mine:.0f} points to their {others:.0f}"
            )


def rate(rules, bot, seeds):
    start = time.process_time()
    decisions = sum(len(play(rules, seed, None, everyone(bot))._moves) - 1 for seed in seeds)
    return decisions / (time.process_time() - start)


def speed():
    rules = rulewright.load("orleans")
    learner, random = rulewright.bot("orleans"), rulewright.bot("orleans", "random")
    rounds = [
        (rate(rules, learner, range(4 * n, 4 * n + 4)), rate(rules, random, range(30)))
        for n in range(7)
    ]
    ratio, ours = median(one / other for one, other in rounds), median(one for one, _ in rounds)
    print(f"the learner makes {ours:,.0f} decisions a second, {ratio:.2f}x the random bot's")


def variant():
    """It is trained on a tile made far too strong, which the base's bot seldom takes."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["RULEWRIGHT_CACHE"] = folder
        (path := Path(folder) / "rich.yaml").write_text(VARIANT, encoding="utf-8")
        rules, random = rulewright.load(path), rulewright.bot(path, "random")
        before, start = rate(rules, random, range(100)), time.process_time()
        bots = {"the base's bot": rulewright.bot("orleans"), "its own": rulewright.bot(path)}
        seconds = time.process_time() - start
    ratio = seconds * fmean((before, rate(rules, random, range(100)))) / 4_000_000
    print(f"a variant trains in {seconds:.0f} s, {ratio:.2f}x 4 million random decisions")
    for title, bot in bots.items():
        games = [play(rules, seed, None, everyone(bot)) for seed in range(GAMES // 3)]
        uses = fmean(sum(move[-1] == "library" for move in game._moves) for game in games)
        print(f"  {title} chooses the changed tile {uses:.1f} times a game")


def main():
    parts = {part.__name__: part for part in (scores, strategies, release_1, speed, variant)}
    for name in sys.argv[1:] or parts:
        parts[name]()
    print("Times are of the processor. Each ± is a 95% interval.")


if __name__ == "__main__":
    main()
