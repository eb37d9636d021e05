"""The first sentences that anyone learns compile exactly as written, and do what they say."""

import json
from functools import cache

import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PLAYERS = ["Ann", "Ben", "Cat"]
CHOICE = "each player chooses:\n  - pay 1 food\n  - pay 5 coins"
STUDY = "each player may pay 2 coins to:\n  advance 1 on the development track"
BAN = "during this round:\n  nobody may hire a scholar"
AUCTION = """\
each player secretly bids money
the player with the highest unique bid:
  pay their bid
  gain 10 money"""

# An effect: the figures before, the answers, and the figures after; each for Ann, Ben and Cat.
ORLEANS = {
    "each player pays 3 coins": ({"coins": [5, 3, 9]}, [], {"coins": [2, 0, 6]}),
    "each player gains 2 coins per development status": ({}, [], {"coins": [7, 7, 7]}),
    "each player pays 1 coin per 10 coins                    # whole groups only": (
        {"coins": [9, 10, 29]},
        [],
        {"coins": [9, 9, 27]},
    ),
    "each player whose merchant is in Orléans pays 4 coins": (
        {"merchant": ["Orléans", "Tours", "Orléans"]},
        [],
        {"coins": [1, 5, 1]},
    ),
    "each player with at least 3 grain gains 1 wool": (
        {"grain": [2, 3, 4]},
        [],
        {"wool": [0, 1, 1]},
    ),
    "each player with the most wool gains 2 coins": ({"wool": [2, 1, 2]}, [], {"coins": [7, 5, 7]}),
    "each player with the most wine gains 2 coins": ({}, [], {"coins": [5, 5, 5]}),
    "each player pays 2 food, else pays 5 coins per missing": (
        {"coins": [20, 20, 20], "cheese": [3, 1, 0], "wool": [0, 0, 2]},
        [],
        {"coins": [20, 15, 10], "cheese": [1, 0, 0], "wool": [0, 0, 2]},
    ),
    "each other player pays 2 coins to you, or all they have": (
        {"coins": [5, 1, 4], "grain": [0, 1, 0]},
        [],
        {"coins": [8, 0, 2], "grain": [0, 1, 0]},
    ),
    "you gain 3 coins": ({}, [], {"coins": [8, 5, 5]}),
    CHOICE: (
        {"coins": [5, 4, 5], "wine": [1, 1, 0]},
        [("Ann", "pay-5-coins")],
        {"coins": [0, 4, 0], "wine": [1, 0, 0]},
    ),
    STUDY: (
        {"coins": [2, 1, 5]},
        [("Ann", "yes"), ("Cat", "no")],
        {"coins": [0, 1, 5], "development": [1, 0, 0]},
    ),
    f"{BAN}\nhire a scholar": ({}, [], {"followers": [4, 4, 4]}),
    "hire a scholar": ({}, [], {"followers": [5, 4, 4]}),
}
TEN_EACH = {"money": [10, 10, 10]}
ANDROMEDA = {
    "award 12/8/4 money by influence on Defense, ties share": (
        TEN_EACH | {"defense": [2, 2, 1]},
        [],
        {"money": [20, 20, 14]},
    ),
    AUCTION: (TEN_EACH, [("Cat", 2), ("Ann", 7), ("Ben", 7)], {"money": [10, 10, 18]}),
    "at game end:\n  each player gains 1 money per influence on Station": (
        TEN_EACH | {"station": [0, 1, 2]},
        ["finish"],
        {"money": [10, 11, 12]},
    ),
}
PACKS = {"orleans": ("events", ORLEANS), "andromeda": ("senators", ANDROMEDA)}


@cache
def rules_with_sentences(pack):
    section, cases = PACKS[pack]
    cards = {f"new-{number}": {"effect": effect} for number, effect in enumerate(cases)}
    variant = {"format": 1, "variant": "v", "extends": pack, "add": {section: cards}}
    return rules_of(compile_text(json.dumps(variant, ensure_ascii=False)).require())


@pytest.mark.parametrize(
    ("pack", "effect"), [(pack, effect) for pack in PACKS for effect in PACKS[pack][1]]
)
def test_sentence(pack, effect):
    cases = PACKS[pack][1]
    before, answers, after = cases[effect]
    given = {who: {name: before[name][seat] for name in before} for seat, who in enumerate(PLAYERS)}
    game = rules_with_sentences(pack).new_game(PLAYERS, seed=1, given=given)
    game.play(f"new-{list(cases).index(effect)}")
    for answer in answers:
        game.finish() if answer == "finish" else game.answer(*answer)
    assert game.questions == ()
    assert {name: [game.figures(who)[name] for who in PLAYERS] for name in after} == after
