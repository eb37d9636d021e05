from dataclasses import replace
from random import Random

import pytest
from rulewright.runtime import Rules
from rulewright.runtime.stencil import Stencil


def played(rules, names, moves=150):
    game, random = rules.new_game(names, 5), Random(5)
    opening = game.position()
    if rules._layout.play:
        game.start()
    while game.questions and len(game._moves) < moves:
        game.answer(game.questions[0].player, random.choice(game.questions[0].options))
    return opening, game.save(), game.view(names[0])


@pytest.mark.parametrize("pack", ["starter", "orleans", "calimala", "andromeda"])
def test_a_copied_table_plays_as_an_unboxed_one(load, pack):
    rules, names = Rules(replace(load(pack)._layout)), ["Ann", "Ben", "Cat"]
    unboxed = played(rules, names)
    for _ in range(5):
        played(rules, ["Cat", "Dan", "Ann"], moves=40)
    (kept,) = rules._layout.stencils.values()
    assert isinstance(kept, Stencil)
    assert played(rules, names) == unboxed
