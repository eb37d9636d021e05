"""Caps, remainders, and terms that are treated in terms of themselves."""

from dataclasses import replace

import pytest
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, PLAYERS


@pytest.fixture
def capped(changed):
    """At most 2 for Ann, or for everyone, during this turn."""

    def trial(effect, resource="coin", sort="", everyone=False):
        def change(block, you):
            span, who = block[0].span, e.Players(PLAYERS, you) if everyone else you
            cap = m.Cap(span, who, "" if sort else resource, e.Constant(NUMBER, 2), sort)
            return (m.During(span, "turn", (cap,)), *block)

        return changed(effect, change)

    return trial


@pytest.mark.parametrize(
    ("effect", "held", "coins"),
    [
        ("each player gains 5 coins", 0, [2, 9, 5]),
        ("gain 1 coin", 4, [4, 4, 0]),
        ("take 3 coins from the next player", 1, [2, 3, 0]),
        ("each player gives 3 coins to the previous player", 0, [2, 1, 0]),
        ("set your coins to 7", 0, [2, 4, 0]),
        ("end the turn\ngain 5 coins", 0, [5, 4, 0]),
    ],
)
def test_what_would_pass_a_cap_is_not_gained(capped, figure, effect, held, coins):
    game = capped(effect).play(Ann={"coins": held}, Ben={"coins": 4})
    assert figure(game, "coins") == coins


@pytest.mark.parametrize(
    ("effect", "wood"),
    [
        ("each player gains 3 wood", [2, 2, 2]),
        ("each player gives 2 wood to the next player", [0, 2, 2]),
        ("give 1 wood to the next player", [2, 2, 0]),
    ],
)
def test_pieces_past_a_cap_stay_where_they_are(capped, figure, effect, wood):
    game = capped(effect, sort="good", everyone=True).play(Ann={"wood": 2}, Ben={"wood": 2})
    assert figure(game, "wood") == wood


def test_the_wording_of_a_cap(capped):
    assert capped("do nothing").text.startswith("This turn, you cannot have more than 2 coins.")
    everyone = capped("do nothing", sort="good", everyone=True)
    assert everyone.text.startswith("This turn, no player can have more than 2 goods.")


@pytest.mark.parametrize(("rest", "word", "stars"), [(0, "even", [1, 0]), (1, "odd", [0, 1])])
def test_odd_and_even(changed, figure, rest, word, stars):
    def change(block, _):
        test = block[0].test
        left = e.Operation(NUMBER, "remainder", test.left, e.Constant(NUMBER, 2))
        return (replace(block[0], test=replace(test, left=left)),)

    trial = changed(f"if your coins is {rest}:\n  gain 1 star", change)
    assert [figure(trial.play(Ann={"coins": held}), "stars")[0] for held in (4, 7)] == stars
    assert trial.text == f"If the number of your coins is {word}, gain 1 star."


DISCOUNT = "  treat your price as price minus 1 if your price is at least 2\n"


@pytest.mark.parametrize(
    ("treatments", "price"),
    [
        (DISCOUNT, 2),
        (DISCOUNT * 40, 1),
        ("  treat your price as the fee\n", 4),
    ],
)
def test_inside_a_treat_the_term_is_its_usual_value(played, figure, treatments, price):
    effect = f"during this turn:\n{treatments}gain price coins"
    game = played(effect, terms={"price": 3, "fee": "price plus 1"})
    assert figure(game, "coins")[0] == price
