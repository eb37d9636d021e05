"""For each difference between the formats: format 1 keeps its reading and warns, and `upgrade`
spells that reading out. Whoever is asked says yes, or else takes the last option."""

import json
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.formats import OLD_READINGS, Switch
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack

PLAYERS = ["Ann", "Ben", "Cat"]
REFUSED = None


class Case(NamedTuple):
    switch: Switch
    effect: str
    figure: str
    old: list  # Ann's, Ben's and Cat's
    new: list | None
    given: dict = {}  # noqa: RUF012
    add: dict = {}  # noqa: RUF012


def lasting(hook, body, then):
    return f"during this game:\n  {hook}:\n    {body}\n{then}"


CASES = [
    Case(
        Switch.DISCARD_FROM_ANYWHERE,
        "discard 2 cards",
        "yard",
        old=["", "", ""],
        new=["Ace", "", ""],
        given={"Ann": {"hand": "King", "yard": "Ace"}},
    ),
    Case(
        Switch.SEQUEL_IN_THE_LOOP,
        "each player pays 1 coin, then you gain 1 star",
        "stars",
        old=[3, 0, 0],
        new=[1, 0, 0],
    ),
    Case(
        Switch.THEY_IS_THE_SUBJECT,
        "take 2 coins from another player unless they have stars",
        "coins",
        old=[7, 5, 3],
        new=[5, 5, 5],
        given={"Cat": {"stars": 1}},
    ),
    Case(
        Switch.THEY_IS_THE_SUBJECT,
        "choose another player as the victim\nthe victim pays 1 coin\n"
        "each other player gains 1 star",
        "stars",
        old=[0, 1, 1],
        new=REFUSED,
    ),
    Case(
        Switch.HOOK_FOR_EACH_PIECE,
        lasting("after you draw cards", "gain 1 star", "draw 3 cards from the deck"),
        "stars",
        old=[3, 0, 0],
        new=[1, 0, 0],
    ),
    Case(
        Switch.HOOK_FOR_EACH_PIECE,
        lasting("when a player loses their sacks", "they gain 1 star", "lose 2 sacks"),
        "stars",
        old=[2, 0, 0],
        new=[1, 0, 0],
        given={"Ann": {"sacks": 2}},
    ),
    Case(
        Switch.PASSING_IN_TURN,
        "each player gives 1 sack to the next player",
        "sacks",
        old=[1, 0, 0],
        new=[0, 1, 0],
        given={"Ann": {"sacks": 1}},
    ),
    Case(
        Switch.PASSING_IN_TURN,
        "each player may give 1 star to the previous player",
        "stars",
        old=[0, 1, 0],
        new=[0, 0, 1],
        given={"Ann": {"stars": 1}},
    ),
    Case(
        Switch.POWER_WHEN_DISCARDED,
        "gain 1 charm\ndiscard 1 charm\ngain 1 coin",
        "stars",
        old=[1, 0, 0],
        new=[0, 0, 0],
        add={
            "places": {"bin": {"of": "player", "holds": ["charm"], "pile": True}},
            "kinds": {"charm": {"returns to": "bin", "fields": {"power": "lasting effect"}}},
            "charms": {"bell": {"power": "after you gain coins:\n  gain 1 star"}},
        },
    ),
    Case(
        Switch.CARD_WITHOUT_MODULE,
        "gain 1 star per omen in the supply",
        "stars",
        old=[1, 0, 0],
        new=[0, 0, 0],
        add={"omens": {"thaw": {"effect": "gain 1 coin"}}},
    ),
    Case(
        Switch.CONDITION_ON_THE_LINE,
        "gain 1 star, then gain 1 coin if you have sacks",
        "stars",
        old=[0, 0, 0],
        new=[1, 0, 0],
    ),
    Case(
        Switch.TAKING_FROM_ONE_HEAP,
        "take 2 sacks from another player",
        "sacks",
        old=[2, 0, 0],
        new=[1, 1, 0],
        given={"Ben": {"sacks": 1}, "Cat": {"sacks": 1}},
    ),
    Case(
        Switch.GIVING_TO_SEVERAL,
        "give 2 sacks to another player with no sacks",
        "sacks",
        old=[0, 1, 1],
        new=[0, 0, 2],
        given={"Ann": {"sacks": 2}},
    ),
    Case(
        Switch.ONE_OF_THE_PLAYERS,
        "take 2 sacks from one of the other players",
        "sacks",
        old=[2, 0, 0],
        new=[1, 1, 0],
        given={"Ben": {"sacks": 1}, "Cat": {"sacks": 1}},
    ),
    Case(
        Switch.ADJECTIVE_OF_THE_FIRST,
        "gain 1 coin per (empty yards or hands)",
        "coins",
        old=[11, 5, 5],
        new=[10, 5, 5],
        given={"Ann": {"hand": "Ace"}},
    ),
    Case(
        Switch.THE_IS_THE_FIRST,
        "discard the card in your hand whose cost is at least 1",
        "hand",
        old=["King", "", ""],
        new=["Ace", "", ""],
        given={"Ann": {"hand": "Ace, King"}},
    ),
    Case(
        Switch.CARDS_ANYWHERE,
        "gain 1 star per card",
        "stars",
        old=[3, 0, 0],
        new=[2, 0, 0],
        given={"Ann": {"hand": "King, King", "yard": "Ace"}},
    ),
    Case(
        Switch.CARDS_FROM_THE_SUPPLY,
        "gain 1 Ace",
        "hand",
        old=["", "", ""],
        new=["Ace", "", ""],
    ),
    Case(
        Switch.PART_OF_A_PRICE,
        "you may discard 2 sacks, then gain 1 star",
        "stars",
        old=[1, 0, 0],
        new=[0, 0, 0],
        given={"Ann": {"sacks": 1}},
    ),
    Case(
        Switch.RATE_OF_WHAT_IS_LEFT,
        "pay any number of coins, then gain 1 star per coin",
        "stars",
        old=[0, 0, 0],
        new=[5, 0, 0],
    ),
    Case(
        Switch.FIRST_READING,
        "gain stars equal to the total coins of the players whose turn order is 1 plus 1",
        "stars",
        old=[6, 0, 0],
        new=REFUSED,
        given={"Ben": {"coins": 9}},
    ),
]


def written(case, format):
    add = {**case.add, "events": {"trial": {"effect": case.effect}}}
    variant = {"format": format, "variant": "ours", "extends": "mill.yaml", "add": add}
    Path("ours.yaml").write_text(json.dumps(variant, indent=1), encoding="utf-8")
    return compile_pack("ours.yaml")


def outcome(compilation, case):
    if compilation.pack is None:
        assert [one.code for one in compilation.diagnostics] == ["ambiguous"]
        return REFUSED
    game = rules_of(compilation.pack).new_game(PLAYERS, seed=1, given=case.given)
    game.play("trial")
    while game.questions:
        asked, options = game.questions[0].player, game.questions[0].options
        game.answer(asked, "yes" if "yes" in options else options[-1])
    return [game.figures(player)[case.figure] for player in PLAYERS]


def warns(compilation):
    return any(one.code in OLD_READINGS for one in compilation.diagnostics)


def test_every_switch_has_a_case():
    assert {case.switch for case in CASES} == set(Switch)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.switch.name)
def test_switch(case, tmp_path, monkeypatch):
    shutil.copy(Path(__file__).with_name("mill.yaml"), tmp_path)
    monkeypatch.chdir(tmp_path)
    assert outcome(written(case, 2), case) == case.new != case.old
    old = written(case, 1)
    assert (outcome(old, case), warns(old)) == (case.old, True)
    result = CliRunner().invoke(group, ["upgrade", "ours.yaml"])
    assert result.exit_code == 0, result.stderr
    upgraded = compile_pack("ours.yaml")
    assert upgraded.require().identity.format == 2
    assert (outcome(upgraded, case), warns(upgraded)) == (case.old, False)
