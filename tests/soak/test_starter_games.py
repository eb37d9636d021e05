"""Seeded random games of Magpies end, keep their pieces and secrets, and survive saving."""

from collections import Counter
from functools import cache
from random import Random

import pytest
import rulewright
from playing import NAMES, answer_at_random, census, check_secrets, game_count, restored, soak

load = cache(rulewright.load)
TRINKETS = ("ring", "spoon", "key")


def inspect(game):
    counted = Counter({id: count for (id, _), count in census(game).items()})
    assert [counted[trinket] for trinket in TRINKETS] == [16, 16, 16]
    assert counted.total() == 48 + 28
    for viewer in game.players:
        view = game.view(viewer)
        for other in set(game.players) - {viewer}:
            (hand,) = (place for place in view["areas"][other]["places"] if place["id"] == "hand")
            assert "contents" not in hand
            assert "hand" not in view["figures"][other]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_random_games(players):
    for seed in range(game_count(quick=5)):
        game = soak(load("starter"), players, seed, inspect=inspect)

        figures = {name: game.figures(name) for name in game.players}
        standing = {
            name: (own["rings"] * own["spoons"] * own["keys"], own["berries"])
            for name, own in figures.items()
        }
        best = max(standing.values())
        assert set(game.winners) == {name for name in standing if standing[name] == best}


def test_every_moment_of_a_game_keeps_its_secrets_and_can_be_saved():
    chance = Random(1)
    game = load("starter").new_game(NAMES[:3], seed=1)
    game.start()
    while game.questions:
        check_secrets(game, chance.choice(game.players))
        game = restored(load("starter"), game)
        answer_at_random(game, chance)
    assert game.over


def test_the_deck_is_reshuffled_in_a_game_of_four():
    game = soak(load("starter"), 4, seed=0)
    assert any("reshuffles the deck" in line for line in game.view("Ann")["log"])


@pytest.mark.parametrize("onlooker", ["Ann", "Cat"])
def test_a_victim_who_holds_back_a_squawk_looks_like_one_who_has_none(onlooker):
    def seen_when_ben_holds(card):
        given = {"Ben": {"keys": 1, "hand": card}}
        game = load("starter").new_game(NAMES[:3], seed=1, given=given)
        game.play("snatch", by="Ann")
        asked = game.view(onlooker)
        game.answer("Ben", "no")
        assert game.figures("Ann")["keys"] == 1
        # `given` finds Ben's card in the deck or elsewhere, so the deck's size may differ.
        return [view | {"places": None} for view in (asked, game.view(onlooker))]

    assert seen_when_ben_holds("Squawk") == seen_when_ben_holds("Windfall")


def test_pry_shows_a_hand_to_one_player_alone():
    given = {"Ann": {"cards": 0}, "Ben": {"hand": "Squawk, Windfall"}, "Cat": {"cards": 0}}
    game = load("starter").new_game(NAMES[:3], seed=1, given=given)
    game.play("pry", by="Ann")
    game.answer("Ann", "Ben")
    game.answer("Ann", "windfall")
    assert "Squawk" in " ".join(game.view("Ann")["log"])
    assert "Squawk" not in str(game.view("Cat"))
    assert "Windfall" not in str(game.view("Cat"))
