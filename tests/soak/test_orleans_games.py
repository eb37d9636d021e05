"""Whole games of Orléans, with the box counted after every answer."""

import os
from collections import Counter
from itertools import product
from random import Random

import pytest
import shipped_once
from playing import NAMES, answer_at_random, soak
from rulewright.runtime import log
from rulewright.runtime.things import Thing

THOROUGH = os.environ.get("RULEWRIGHT_THOROUGH") == "1"
GAMES_A_SET = int(os.environ.get("RULEWRIGHT_GAMES", 100 if THOROUGH else 1))
MODULE_SETS = [
    [*orders, *events, *board]
    for orders, events, board in product(
        [[], ["orders"]], [[], ["events"]], [[], ["trade"], ["intrigue"]]
    )
]
NEUTRAL_FOLLOWERS = {
    "farmer": {2: 12, 3: 14, 4: 16},
    **{kind: {2: 6, 3: 8, 4: 10} for kind in ("boatman", "craftsman", "trader")},
    **{kind: {2: 8, 3: 11, 4: 14} for kind in ("knight", "scholar", "monk")},
}


def rules():
    return shipped_once.rules_of("orleans")


def check_invariants(game):
    """Counts pieces where they lie, not where they believe they are."""
    table = game._table
    roots = [table.out_of_game, *table.seats, table.deeds_board, table.tile_stacks]
    roots += table.every["town"] + table.every["route"]
    for sort in ("bag", "market", "board", "reserve", "hand"):
        roots += table.every[sort]
    for sort in ("good", "follower", "gear wheel", "citizen"):
        roots += [kind.home for kind in table.kinds[sort]]
    roots += [seat.supplies[table.trading_station] for seat in table.seats]
    found = [thing for root in roots for thing in root.contents]
    for thing in found:
        found += thing.contents
    sorts = Counter(thing.sort for thing in found)
    assert (sorts["good"], sorts["gear wheel"], sorts["citizen"]) == (90, 16, 14)
    neutral = Counter(thing.id for thing in found if thing.sort == "follower" and not thing.colour)
    assert neutral == {kind: counts[len(table.seats)] for kind, counts in NEUTRAL_FOLLOWERS.items()}
    coloured = [thing for thing in found if thing.colour]
    for seat in table.seats:
        own = [thing for thing in coloured if thing.colour is seat]
        personal = [thing for thing in own if thing.sort == "follower"]
        assert [follower.place.owner for follower in personal] == [seat] * 4
        assert sum(thing.sort == "trading station" for thing in own) == 10
        assert seat.coins >= 0
        assert all(len(space.contents) <= 1 for space in seat.belongings["action space"])


def answer_keenly(game, chance):
    """Wholly random players clog their boards, and rarely get as far as a deed. This one draws all
    that it may, leaves followers where they are, and fills the action that lacks the fewest."""
    question = game.questions[0]
    options = question.options
    if isinstance(options, range):
        options = options[-1:]
    else:
        things = {id: thing for id, thing in question._meanings.items() if isinstance(thing, Thing)}
        sorts = {thing.sort for thing in things.values()}
        if sorts == {"action space"}:
            lacking = {
                id: sum(not s.contents for s in t.place.contents) for id, t in things.items()
            }
            options = [id for id in things if lacking[id] == min(lacking.values())]
        elif "no" in options and sorts:
            placed = all(thing.place.sort == "action space" for thing in things.values())
            options = ["no"] if placed and chance.random() < 0.7 else list(things)
    game.answer(question.player, chance.choice(options))


def play(modules, seed):
    """The ids of the cards that one game resolved."""
    game = rules().new_game(NAMES[: 2 + seed % 3], seed=seed, modules=modules)
    chance = Random(seed)
    answer = answer_keenly if seed % 2 else answer_at_random
    game.start()
    while game.questions:
        answer(game, chance)
        check_invariants(game)
    assert game.over
    assert game.winners
    return [facts[1].kind.id for word, *facts in game._table.log if word is log.played]


def test_games_end_with_every_piece_accounted_for(capsys):
    reached = Counter()
    for number, modules in enumerate(MODULE_SETS):
        for seed in range(GAMES_A_SET):
            reached.update(play(modules, number * 1001 + seed))
    if GAMES_A_SET >= 100:
        pack = shipped_once.pack_of("orleans")
        with capsys.disabled():
            for kind in ("event", "deed", "character"):
                counts = {card.id: reached[card.id] for card in pack.sorts[kind].entries}
                print(f"\n{len(counts)} {kind}s in {GAMES_A_SET * 12} games: {counts}")
                assert min(counts.values()) > 0


@pytest.mark.parametrize("modules", [None, ["events", "uprising", "intrigue"]], ids=str)
@pytest.mark.parametrize("seed", range(15 if THOROUGH else 1))
def test_saves_change_nothing_and_views_keep_secrets(modules, seed):
    soak(rules(), 2 + seed % 3, seed, modules)
