"""Seeded random games of the shipped variants. The house families have their own, with Calimala."""

from functools import cache
from random import Random

import pytest
import rulewright
from playing import NAMES, answer_at_random, census, game_count, restored, soak

load = cache(rulewright.load)


def games(variant, player_counts, quick):
    for seed in range(game_count(quick)):
        yield soak(load(variant), player_counts[seed % len(player_counts)], seed)


def test_mild_plague():
    assert all(game.over for game in games("mild-plague", [2, 3, 4], quick=1))


def test_weeknight_orleans_lasts_fourteen_rounds_or_one_less_with_a_vacation():
    for game in games("weeknight-orleans", [3, 4, 2], quick=1):
        vacation = any("Vacation" in line for line in game.view("Ann")["log"])
        assert game.view("Ann")["markers"]["round"] == 14 - vacation


def test_barter():
    assert all(game.over for game in games("barter", [3, 4, 5], quick=1))


def test_magpie_race_ends_with_a_fine_nest_or_a_bare_lawn():
    for game in games("magpie-race", [2, 3, 4], quick=9):
        (lawn,) = (place for place in game.view("Ann")["places"] if place["id"] == "lawn")
        assert game.figures(game.winners[0])["score"] >= 27 or lawn["count"] == 0


@pytest.mark.parametrize("players", [3, 4, 5])
def test_peaceful_andromeda_takes_no_influence_away(players):
    """There is no whole game, so each special event is played once, in a random order."""
    rules, boards = load("peaceful-andromeda"), ("station", "defense", "exploration")
    given = {name: dict.fromkeys(boards, 2) for name in NAMES[:players]}
    for seed in range(players - 3, game_count(quick=6), 3):
        chance = Random(seed)
        game = rules.new_game(NAMES[:players], seed=seed, given=given)
        boxed = census(game)
        events = [event.id for event in game._table.every["special event"]]
        assert len(events) == 6
        for event in chance.sample(events, len(events)):
            game.play(event, by=chance.choice(game.players))
            while game.questions:
                answer_at_random(game, chance)
        game = restored(rules, game)
        game.finish()
        assert game.over
        assert census(game) == boxed
        assert all(game.figures(name)[board] >= 2 for name in game.players for board in boards)
