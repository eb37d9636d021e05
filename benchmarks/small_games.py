"""The learner, trained from nothing, against a rule of thumb in six small games.

Its training is timed against random play of the same game. Name some games to run only those.
"""

import os
import sys
import tempfile
import time
from itertools import permutations
from math import sqrt
from pathlib import Path

import rulewright

GAMES = 2000
FOLDER = Path(__file__).parent / "games"
NAMES = ["Ann", "Ben", "Cat"]


def kuhn(table, me, options):
    """Bet and call with the king alone."""
    return options[0] if me.hand.contents[0].rank == 3 else options[1]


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


RULES_OF_THUMB = {rule.__name__: rule for rule in (kuhn, pig, burdens, prizes, cave, matches)}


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


def kuhn_exactly(rules, bot):
    """The first seat's chips a game in self-play, and what a best reply takes from either seat."""
    dealt = {}
    for seed in range(100):
        (game := rules.new_game(NAMES[:2], seed)).start()
        dealt[tuple(seat.hand.contents[0].rank for seat in game._table.seats)] = seed

    def worth(deals, moves, replier):
        """To the first seat, over deals with their weights. The replier holds one card in all."""
        games = {deal: rules.new_game(NAMES[:2], dealt[deal]) for deal in deals}
        for game in games.values():
            game._replay([("start",), *moves])
        if game.over:
            return sum(deals[deal] * (games[deal].figures("Ann")["chips"] - 2) for deal in deals)
        (asked,), worths = game.questions, []
        odds = {deal: bot.odds(one, one.questions[0]) for deal, one in games.items()}
        for index, option in enumerate(asked.options):
            weights = {deal: deals[deal] * odds[deal][index] / sum(odds[deal]) for deal in deals}
            after = deals if asked.player == replier else weights
            worths.append(worth(after, [*moves, ("answer", asked.player, option)], replier))
        return {"Ann": max, "Ben": min}[replier](worths) if asked.player == replier else sum(worths)

    def value(replier, seat):
        deals = list(permutations((1, 2, 3), 2))
        hands = [{deal: 1 / 6 for deal in deals if deal[seat] == rank} for rank in (1, 2, 3)]
        return sum(worth(hand, [], replier) for hand in hands)

    return value(None, 0), (value("Ann", 0) - value("Ben", 1)) / 2


def measure(name, path):
    rules, rule = rulewright.load(path), RULES_OF_THUMB[name]
    start = time.process_time()
    bot = rulewright.bot(path)
    training = time.process_time() - start
    share, fair = share_of_wins(rules, bot, rule)
    margin = 2 * sqrt(share * (1 - share) / GAMES)
    ratio = training / seconds_for_random_decisions(path, rules, 4_000_000)
    print(
        f"{name:8} wins {share:.1%} (±{margin:.1%}; fair is {fair:.1%}). "
        f"Training took {training:.0f} s, {ratio:.2f}x 4 million random decisions",
        flush=True,
    )
    if name == "kuhn":
        value, loss = kuhn_exactly(rules, bot)
        print(f"  first seat {value:+.3f} chips (best play: -0.056); a best reply wins {loss:.3f}")


def main():
    with tempfile.TemporaryDirectory() as empty:
        os.environ["RULEWRIGHT_CACHE"] = empty
        for name in sys.argv[1:] or RULES_OF_THUMB:
            measure(name, FOLDER / f"{name}.yaml")
    print(f"One learner among players who follow the rule, in {GAMES:,} games. In CPU time.")


if __name__ == "__main__":
    main()
