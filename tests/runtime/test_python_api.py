"""The Python API, as its users are promised it."""

import json
import os
import subprocess
import sys

import pytest
import rulewright
import shipped_once
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PLAYERS = ["Ann", "Ben", "Cat"]
load = shipped_once.rules_of


def bidding(**options):
    given = {name: {"money": 10} for name in PLAYERS}
    game = load("andromeda").new_game(PLAYERS, seed=1, given=given, **options)
    game.play("highrises", by="Ann")
    return game


def test_a_card_from_start_to_finish():
    game = bidding(modules=None)
    assert [question.player for question in game.questions] == PLAYERS
    assert game.questions[0].options == range(14)  # all earn 3 money before they bid
    while game.questions:
        question = game.questions[0]
        assert question.prompt and len(question.labels) == len(question.options)
        game.answer(question.player, question.options[0])
    game.finish()
    assert game.figures("Ann")["money"] == 13
    assert game.over
    assert {"figures", "questions", "log"} <= json.loads(json.dumps(game.view("Ben"))).keys()


@pytest.mark.parametrize(
    ("player", "option"),
    [("Ann", 14), ("Ann", -1), ("Ann", "3"), ("Ann", True), ("Ann", 1.0), ("Ann", [1]), ("Zed", 1)],
)
def test_an_illegal_answer_changes_nothing(player, option):
    game = bidding()
    before = game.save(), game.view("Ann")
    with pytest.raises(rulewright.IllegalAnswer):
        game.answer(player, option)
    assert (game.save(), game.view("Ann")) == before


def test_a_sealed_answer_cannot_be_given_twice():
    game = bidding()
    game.answer("Cat", 2)
    with pytest.raises(rulewright.IllegalAnswer):
        game.answer("Cat", 3)


@pytest.mark.parametrize(
    "wrong",
    [
        {"players": ["Ann"]},
        {"players": ["Ann", "Ann", "Ben"]},
        {"modules": ["uprising"]},
        {"modules": ["dragons"]},
        {"given": {"Zed": {"coins": 1}}},
        {"given": {"Ann": {"coims": 1}}},
        {"given": {"Ann": {"coins": -1}}},
        {"given": {"Ann": {"coins": "many"}}},
        {"given": {"Ann": {"wool": 999}}},
        {"given": {"Ann": {"merchant": "Atlantis"}}},
        {"given": {"Ann": {"score": 3}}},
        {"given": ["Ann"]},
    ],
    ids=str,
)
def test_an_impossible_table(wrong):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        load("orleans").new_game(**{"players": PLAYERS, "seed": 1} | wrong)


def test_play_refuses_what_cannot_be_played_now():
    game = load("orleans").new_game(PLAYERS, seed=1, modules=[])
    for card, options in [("tax-a", {}), ("nothing", {}), ("base-harvest", {"by": "Zed"})]:
        with pytest.raises(ValueError, match=r"\w+ \w+"):
            game.play(card, **options)
    with pytest.raises(ValueError, match="question"):
        bidding().play("highrises")


def test_an_unknown_rule_raises_and_changes_nothing():
    pack = shipped_once.pack_of("calimala")
    card = next(card for card in pack.cards if card.provenance.basis == "unknown")
    game = load("calimala").new_game(PLAYERS, seed=1, modules=[card.presence.module])
    before = game.save()
    with pytest.raises(rulewright.UnknownRule, match=card.name):
        game.play(card.id)
    assert game.save() == before


def test_mistakes_come_as_diagnostics(tmp_path):
    variant = tmp_path / "v.yaml"
    variant.write_text("format: 1\nvariant: v\nextends: andromeda\nremove: [hihgrises]\n")
    with pytest.raises(rulewright.ContentError) as raised:
        rulewright.load(variant)
    assert [(d.line, d.column) for d in raised.value.diagnostics] == [(4, 10)]


def test_a_seed_gives_one_game_under_any_hash_seed():
    program = (
        "import random, rulewright\n"
        "game = rulewright.load('starter').new_game(list('ABC'), seed=7)\n"
        "chance = random.Random(1)\n"
        "game.start()\n"
        "while game.questions:\n"
        "    question = game.questions[0]\n"
        "    game.answer(question.player, chance.choice(question.options))\n"
        "print(ascii((game.over, game.save(), game.view('A'))))\n"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert first.startswith(b"(True, ")


def test_a_capacity_may_depend_on_how_many_play():
    text = """
    {format: 2, pack: p, players: [2, 3], pieces: {cube: {count: 9}},
     places: {box: {holds: [cube], capacity: {2: 1, 3: 4}}}, kinds: {event: {}},
     figures: {boxed: cubes in the box}, events: {fill: {effect: Place 5 cubes in the box.}}}"""
    rules = rules_of(compile_text(text).require())
    for players, boxed in ((["Ann", "Ben"], 1), (["Ann", "Ben", "Cat"], 4)):
        game = rules.new_game(players)
        game.play("fill")
        assert game.figures("Ann")["boxed"] == boxed
