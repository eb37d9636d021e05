"""Five generated handlers, against the same written by hand for the same table and log."""

import time
from itertools import groupby
from statistics import geometric_mean
from types import GeneratorType

import rulewright
from rulewright.runtime import log
from rulewright.runtime.questions import Question
from rulewright.runtime.things import NOTHING

CALLS = 2000
ROUNDS = 9
PLAYERS = ["Ann", "Ben", "Cat", "Dan"]
STARS = ((30, 6), (22, 5), (15, 4), (9, 3), (4, 2), (0, 1))


def note_gain(table, player, amount, resource):
    if amount:
        table.log.append(
            (log.transferred, player, "gain", amount, table.counters[resource], NOTHING)
        )


def demand(table, player, amount):
    """Returns what is missing. Everyone here is rich, so it never comes to torture."""
    paid = amount if amount <= player.coins else player.coins
    if paid:
        player.coins -= paid
        table.log.append((log.transferred, player, "pay", paid, table.counters["coins"], NOTHING))
    return amount - paid


def tax(table, you, card):
    for player in table.turn_order(you):
        if demand(table, player, 3):
            yield


def goods_tax(table, you, card):
    for player in table.turn_order(you):
        if demand(table, player, len(player.belongings["good"]) // 3):
            yield


def income(table, you, card):
    for player in table.turn_order(you):
        position = player.positions[table.development_track]
        amount = 2 * next(status for space, status in STARS if position >= space)
        player.coins += amount
        note_gain(table, player, amount, "coins")


def influence(board, player):
    return sum(token.owner is player for area in board.contents for token in area.contents)


def defense_grants(table, you, card):
    counts = {player: influence(table.defense, player) for player in table.turn_order(you)}
    ranked = sorted((player for player in counts if counts[player]), key=counts.get, reverse=True)
    prizes = [12, 8, 4]
    for _, group in groupby(ranked, counts.get):
        tied = list(group)
        share, prizes = sum(prizes[: len(tied)]) // len(tied), prizes[len(tied) :]
        for player in tied:
            player.money += share
            note_gain(table, player, share, "money")


def show_of_power(table, you, card):
    boards = {"defense": table.defense, "exploration": table.exploration}
    for player in table.turn_order(you):
        board = boards[(yield Question(player, "Which board?", {name: name for name in boards}))]
        own = influence(board, player)
        amount = 4 * sum(influence(board, other) < own for other in table.players)
        player.money += amount
        note_gain(table, player, amount, "money")


GIVEN = {
    "orleans": {
        name: {"coins": 10**6, "grain": 3, "development": 5 * n} for n, name in enumerate(PLAYERS)
    },
    "andromeda": {name: {"defense": n} for name, n in zip(PLAYERS, (5, 2, 2, 1), strict=True)},
}
CASES = [
    ("orleans", "tax-a", tax),
    ("orleans", "goods-tax", goods_tax),
    ("orleans", "income", income),
    ("andromeda", "defense-grants", defense_grants),
    ("andromeda", "show-of-power", show_of_power),
]


def run(rules, id, handler=None):
    """The time for many calls, each question answered with its first option, and their result."""
    game = rules.new_game(PLAYERS, 1, given=GIVEN[rules.name])
    table = game._table
    you = table.seats[0]
    card = game._card(id, you, "effect")
    handler = handler or card.kind.effects["effect"]
    start = time.process_time()
    for _ in range(CALLS):
        running = handler(table, you, card)
        if type(running) is GeneratorType:
            try:
                question = next(running)
                while True:
                    question = running.send(question.options[0])
            except StopIteration:
                pass
    return time.process_time() - start, (
        [game.figures(name) for name in PLAYERS],
        log.read(table.log[:8]),
    )


def main():
    packs = {name: rulewright.load(name) for name in GIVEN}
    ratios = []
    for pack, id, by_hand in CASES:
        rounds = [(run(packs[pack], id), run(packs[pack], id, by_hand)) for _ in range(ROUNDS)]
        assert all(generated[1] == written[1] for generated, written in rounds), id
        generated, written = (
            min(pair[side][0] for pair in rounds) / CALLS * 1e6 for side in (0, 1)
        )
        ratios.append(generated / written)
        print(f"{id:16}{generated:6.1f} us, by hand {written:6.1f} us {ratios[-1]:5.2f}x")
    print(f"Geometric mean {geometric_mean(ratios):.2f}x")
    print(f"The best of {ROUNDS} rounds of {CALLS} calls, in CPU time. Both give the same results.")


if __name__ == "__main__":
    main()
