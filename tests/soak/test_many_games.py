"""Ten thousand games across the packs and shipped variants, with the box counted in each."""

import os
from random import Random

import pytest
import shipped_once
from playing import NAMES, answer_at_random, census

WHOLE_GAMES = [
    *("orleans", "mild-plague", "weeknight-orleans"),
    *("calimala", "barter", "house-families"),
    *("starter", "magpie-race"),
]
GAMES_EACH = 10_000 // len(WHOLE_GAMES) if os.environ.get("RULEWRIGHT_THOROUGH") == "1" else 2


@pytest.mark.parametrize("name", WHOLE_GAMES)
def test_games_end_with_pieces_conserved_and_no_resource_below_zero(name):
    rules = shipped_once.rules_of(name)
    counts = rules._layout.players
    resources = [counter.plural for counter in rules._layout.counters.values() if counter.plural]
    for seed in range(GAMES_EACH):
        game = rules.new_game(NAMES[: counts[seed % len(counts)]], seed)
        boxed, chance = census(game), Random(seed)
        game.start()
        while game.questions:
            answer_at_random(game, chance)
            if chance.random() < 0.002 or game.over:
                assert census(game) == boxed, seed
                held = [game.figures(player) for player in game.players]
                assert all(figures[one] >= 0 for figures in held for one in resources), seed
        assert game.winners, seed
