"""Whole games with random players, against Catanatron's random games, on one core."""

import statistics
import time
from random import Random

import rulewright
from catanatron import Color, Game, RandomPlayer

ROUNDS = 7
GAMES = 40
PLAYERS = ["Ann", "Ben", "Cat", "Dan"]


def catanatron(seed):
    game = Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)
    game.play()
    return len(game.state.actions)


def whole_game(rules, seed, saves=None):
    random, decisions = Random(seed).random, 0
    game = rules.new_game(PLAYERS, seed)
    game.start()
    while game.questions:
        question = game.questions[0]
        game.answer(question.player, question.options[int(random() * len(question.options))])
        decisions += 1
    if saves is not None:
        saves.append(game.save())
    return decisions


def rates(play):
    """Decisions a second, and games a second. Setting up each game is counted."""
    start = time.process_time()
    decisions = sum(play(seed) for seed in range(GAMES))
    seconds = time.process_time() - start
    return decisions / seconds, GAMES / seconds


def main():
    packs = {name: rulewright.load(name) for name in ("orleans", "calimala", "starter")}
    players = {"Catanatron 3.2.1": catanatron}
    players |= {
        name: lambda seed, rules=rules: whole_game(rules, seed) for name, rules in packs.items()
    }
    saves = []
    for seed in range(GAMES):
        whole_game(packs["orleans"], seed, saves)
    players["restoring orleans"] = lambda seed: len(packs["orleans"].restore(saves[seed])._moves)
    rounds = [{name: rates(play) for name, play in players.items()} for _ in range(ROUNDS)]
    medians = {
        name: [statistics.median(one[name][figure] for one in rounds) for figure in (0, 1)]
        for name in players
    }
    for name, (decisions, games) in medians.items():
        ratio = decisions / medians["Catanatron 3.2.1"][0]
        print(f"{name:20}{decisions:9,.0f} decisions/s {ratio:5.2f}x {games:7.1f} games/s")
    print(f"Four players; medians of {ROUNDS} rounds of {GAMES} games, in CPU time.")


if __name__ == "__main__":
    main()
