"""The Orléans cases that need a whole game, many seeds or two tables. The rest are examples."""

import json
from itertools import combinations
from random import Random

import pytest
import shipped_once

PLAYERS = ["Ann", "Ben", "Cat"]


@pytest.fixture(scope="module")
def rules():
    return shipped_once.rules_of("orleans")


def play_out(game):
    chance = Random(0)
    while game.questions:
        question = game.questions[0]
        game.answer(question.player, chance.choice(question.options))


def test_twelve_sets_of_the_four_modules_are_legal(rules):
    legal = []
    for size in range(5):
        for modules in combinations(["orders", "events", "trade", "intrigue"], size):
            try:
                legal.append(rules.new_game(PLAYERS, 1, modules).modules)
            except ValueError as refusal:
                assert "trade and intrigue exclude each other" in str(refusal)
    assert len(legal) == 12
    assert () in legal


@pytest.mark.parametrize(
    ("arguments", "allowed"),
    [
        ({"players": ["Ann"]}, "2, 3 or 4 players"),
        ({"modules": ["uprising"]}, "needs events"),
        ({"modules": ["order"]}, "orders, events, trade, intrigue, uprising and exclusion"),
        ({"given": {"Ann": {"development": 31}}}, "from 0 to 30"),
        ({"given": {"Ann": {"trading stations": 11}}}, "10 at most"),
        ({"given": {"Ann": {"brocade": 13}}}, "12 at most"),
        ({"given": {"Ann": {"merchant": "Paris"}}}, "Tours"),
        ({"given": {"Ann": {"score": 3}}}, "can only be read"),
        ({"given": {"Ann": {"coins": -1}}}, "from 0"),
    ],
)
def test_an_impossible_table_says_what_is_allowed(rules, arguments, allowed):
    with pytest.raises(ValueError, match=allowed):
        rules.new_game(**{"players": PLAYERS, "seed": 1, **arguments})


@pytest.mark.parametrize(
    ("modules", "there", "gone"),
    [
        (["orders"], ["base-taxes", "base-astronomy"], ["tax-a", "coinage", "fraud"]),
        (["orders", "events", "intrigue"], ["tax-a", "fraud"], ["base-taxes", "base-astronomy"]),
    ],
)
def test_modules_replace_the_base_tiles_and_deeds(rules, modules, there, gone):
    for card in there:
        rules.new_game(PLAYERS, 1, modules).play(card)
    for card in gone:
        with pytest.raises(ValueError, match="not in this game"):
            rules.new_game(PLAYERS, 1, modules).play(card)


def test_a_closed_deed_cannot_be_played(rules):
    with pytest.raises(ValueError, match="closed with 2 players"):
        rules.new_game(["Ann", "Ben"], 1).play("research")


def test_vacation_makes_the_game_one_round_shorter(rules):
    rounds = set()
    for seed in range(6):
        game = rules.new_game(["Ann", "Ben"], seed)
        game.start()
        play_out(game)
        view = game.view("Ann")
        rounds.add(
            (any("resolves Vacation" in line for line in view["log"]), view["markers"]["round"])
        )
    assert rounds == {(True, 17), (False, 18)}


def test_any_lettered_tile_is_in_about_half_of_all_games(rules):
    stacks = (rules.new_game(PLAYERS, seed)._table.hour_glass_stack for seed in range(100))
    assert 35 <= sum(any(tile.id == "tax-a" for tile in stack.contents) for stack in stacks) <= 65


def test_plague_takes_the_one_neutral_follower_of_five_one_time_in_five(rules):
    lost = 0
    for seed in range(150):
        game = rules.new_game(["Ann", "Ben"], seed, ["events"], {"Ann": {"followers in bag": 1}})
        table = game._table
        for follower in table.seats[0].market.contents[:]:
            table.relocate(follower, table.seats[0].bag)
        game.play("plague")
        lost += game.figures("Ann")["followers"] == 4
    assert 17 <= lost <= 45


def test_a_tie_on_points_goes_to_development_and_then_is_shared(rules):
    for development, winners in (((1, 2, 2), ("Ben", "Cat")), ((1, 2, 0), ("Ben",))):
        given = {name: {"development": n} for name, n in zip(PLAYERS, development, strict=True)}
        game = rules.new_game(PLAYERS, 1, given=given)
        game.finish()
        assert game.winners == winners


def test_a_plan_not_yet_shown_is_in_nobody_elses_view(rules):
    def after_anns_plan(placements):
        game = rules.new_game(PLAYERS, 3)
        game.start()
        for _ in range(2 * placements):
            game.answer("Ann", game.questions[0].options[0])
        game.answer("Ann", "no")
        assert game.questions[0].player == "Ben"
        return game

    idle, busy = after_anns_plan(0), after_anns_plan(3)
    for player in ("Ben", "Cat"):
        assert json.dumps(idle.view(player)) == json.dumps(busy.view(player))
    assert busy.view("Ann")["figures"]["Ann"]["followers on spaces"] == 3
    for player in ("Ben", "Cat"):
        busy.answer(player, "no")
    assert busy.view("Ben")["figures"]["Ann"]["followers on spaces"] == 3


def test_the_order_of_piles_and_bags_is_in_nobodys_view(rules):
    games = [rules.new_game(PLAYERS, 1, given={"Ann": {"followers in bag": 20}}) for _ in range(2)]
    table = games[1]._table
    for place in (table.hour_glass_stack, table.order_pile, table.seats[0].bag):
        place.contents.reverse()
    for player in PLAYERS:
        assert games[0].view(player) == games[1].view(player)
