"""The learner, trained from nothing, against rules of thumb in small games.

Its training is timed against random play of the same game. Name some games to run only those.
"""

import os
import sys
import tempfile
import time
from functools import partial
from math import sqrt
from pathlib import Path

import rulewright
from bidding import best_play_against_matching
from bluffing import Tree
from dicing import best_play_against_holding

GAMES = 2000
FOLDER = Path(__file__).parent / "games"
NAMES = ["Ann", "Ben", "Cat"]


def kuhn(table, me, options, least=3):
    """Bet and call with the king alone."""
    return options[0] if me.hand.contents[0].rank >= least else options[1]


def dudo(table, me, options, trust=True):
    """Make the lowest claim that your die and one of the face last claimed bear out, or doubt."""
    dice = [face.pips for face in (*me.cup.contents, *table.middle.contents[-1:] * trust)]
    for claim in sorted(table.open.contents, key=lambda claim: claim.rank):
        if sum(die in (1, claim.pips) for die in dice) >= claim.dice:
            return "raise" if "raise" in options else claim.kind.id
    return "doubt"


def purses(table, me, options):
    """Spread your coins evenly over the rounds that are left."""
    return me.coins // table.shared.rounds_left


def pig(table, me, options):
    """Hold at 20."""
    return "hold" if me.stakes >= 20 else "roll"


def burdens(table, me, options):
    """Take a burden once its chips make up for half of it."""
    return "take" if 2 * table.shared.pot >= table.middle.contents[0].weight else "pass"


def prizes(table, me, options):
    """Bid what the prize is worth."""
    return f"offer-{table.middle.contents[0].worth}"


def cave(table, me, options):
    """Leave with 12, which beats leaving with 6, 9, 15, 18 or 22."""
    return "leave" if me.hauls >= 12 else "stay"


def matches(table, me, options):
    """Leave one more than a multiple of four, which is best play."""
    return (table.shared.heap - 1) % 4 or 1


RULES_OF_THUMB = {
    rule.__name__: rule for rule in (kuhn, dudo, pig, burdens, prizes, purses, cave, matches)
}


def play(rules, seed, choose):
    game = rules.new_game(NAMES[: rules._layout.players[0]], seed)
    game.start()
    while game.questions:
        question = game.questions[0]
        forced = len(question.options) == 1
        game.answer(question.player, question.options[0] if forced else choose(game, question))
    return game


def share_of_wins(rules, bot, rule):
    """Of one bot among players who follow the rule. It takes each seat of every deal."""
    seats, wins = NAMES[: rules._layout.players[0]], 0.0
    for number in range(GAMES):
        seat = seats[number % len(seats)]

        def choose(game, question, seat=seat):
            if question.player == seat:
                return bot.choose(game, question)
            return rule(game._table, question._asked, question.options)

        winners = play(rules, number // len(seats), choose).winners
        wins += (seat in winners) / max(len(winners), 1)
    return wins / GAMES, 1 / len(seats)


def seconds_for_random_decisions(path, rules, wanted):
    choose, start = rulewright.bot(path, "random").choose, time.process_time()
    made = sum(len(play(rules, seed, choose)._moves) - 1 for seed in range(GAMES))
    return (time.process_time() - start) * wanted / made


def exactly(tree, bot, unit, rules_of_thumb):
    def odds_of(rule, game, question):
        options = question.options
        chosen = rule(game._table, question._asked, options) if len(options) > 1 else options[0]
        return [option == chosen for option in options]

    ours = tree.plans(bot.odds)
    print(
        f"  in {unit}, its first seat gains {tree.first_seat(ours):+.3f} "
        f"(best play: {tree.value():+.3f}), and a best reply {tree.best_reply(ours):.3f}"
    )
    for name, rule in rules_of_thumb.items():
        theirs = tree.plans(partial(odds_of, rule))
        least, most = tree.best_play(theirs)
        print(
            f"  against {name!r} it gains {tree.gain(ours, theirs):+.3f} (best play: "
            f"{least:+.3f} to {most:+.3f}; a best reply: {tree.best_reply(theirs):+.3f})"
        )


def solve_kuhn(rules, bot):
    tree = Tree(
        rules,
        secret=lambda seat: seat.hand.contents[0].rank,
        gain=lambda game: game.figures("Ann")["chips"] - 2,
        ending=lambda answers: answers,
    )
    least = {"king": 3, "queen or king": 2, "anything": 1}
    exactly(tree, bot, "chips", {name: partial(kuhn, least=n) for name, n in least.items()})


def solve_dudo(rules, bot):
    def ending(answers):
        """From the last claim that was chosen."""
        return answers[max(n for n, (_, option) in enumerate(answers) if "claim" in option) :]

    tree = Tree(
        rules,
        secret=lambda seat: seat.cup.contents[0].pips,
        gain=lambda game: 1 if "Ann" in game.winners else -1,
        ending=ending,
    )
    exactly(tree, bot, "wins less losses", {"trusting": dudo, "honest": partial(dudo, trust=False)})


SOLVERS = {"kuhn": solve_kuhn, "dudo": solve_dudo}
BEST_PLAY = {"pig": best_play_against_holding, "prizes": best_play_against_matching}


def measure(name, path):
    rules, rule = rulewright.load(path), RULES_OF_THUMB[name]
    start = time.process_time(), time.perf_counter()
    bot = rulewright.bot(path)
    training, elapsed = time.process_time() - start[0], time.perf_counter() - start[1]
    share, fair = share_of_wins(rules, bot, rule)
    margin = 2 * sqrt(share * (1 - share) / GAMES)
    ratio = training / seconds_for_random_decisions(path, rules, 4_000_000)
    print(
        f"{name:8} wins {share:.1%} (±{margin:.1%}; fair is {fair:.1%}). "
        f"Training took {training:.0f} s ({elapsed:.0f} s elapsed), "
        f"{ratio:.2f}x 4 million random decisions",
        flush=True,
    )
    if name in BEST_PLAY:
        print(f"  best play wins {BEST_PLAY[name]():.1%}")
    if name in SOLVERS:
        SOLVERS[name](rules, bot)


def main():
    with tempfile.TemporaryDirectory() as empty:
        os.environ["RULEWRIGHT_CACHE"] = empty
        for name in sys.argv[1:] or RULES_OF_THUMB:
            measure(name, FOLDER / f"{name}.yaml")
    print(f"One learner among players who follow the rule, in {GAMES:,} games. In CPU time.")


if __name__ == "__main__":
    main()
