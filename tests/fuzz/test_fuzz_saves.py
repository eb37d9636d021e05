"""A damaged save gives BadSave, or else a game that can be looked at and saved again.

RULEWRIGHT_FUZZ_SECONDS makes each test go on for that long, through further seeds.
"""

import itertools
import json
import os
import random
import time
from functools import cache

import pytest
import rulewright

SECONDS = float(os.environ.get("RULEWRIGHT_FUZZ_SECONDS", "0"))
QUICK_SEEDS = 100
PLAYERS = ["Ann", "Ben", "Cat"]
ODD_VALUES = [
    *(None, True, 0, -1, 2, 1.5, 10**30, float("nan"), "", "Ann", "no", "\ud800", "undo"),
    *("__init__", "start", "finish", "play", "answer", [], [[]], ["start"], ["finish"], {}),
    *({"Ann": None}, {"Ann": {"coins": []}}, {"Ann": {"merchant": 3}}, {"Ann": {"hand": [1]}}),
]


def seeds():
    deadline = time.monotonic() + SECONDS
    return itertools.takewhile(
        lambda seed: seed < QUICK_SEEDS or time.monotonic() < deadline, itertools.count()
    )


@cache
def saved(pack):
    rules, chance = rulewright.load(pack), random.Random(pack)
    figures = rules.new_game(PLAYERS, seed=1).figures("Ann")
    given = {
        "Ann": {name: figures[name] for name in figures.keys() & {"coins", "merchant", "money"}}
    }
    game = rules.new_game(PLAYERS, seed=1, given=given)
    game.play("highrises") if pack == "andromeda" else game.start()
    for _ in range(8):
        for question in game.questions[:1]:
            game.answer(question.player, chance.choice(question.options))
    return rules, game.save()


def misshapen(save, chance):
    data = json.loads(save)
    holder = data
    while True:
        key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or not holder[key] or chance.random() < 0.3:
            break
        holder = holder[key]
    if chance.random() < 0.2:
        del holder[key]
    else:
        holder[key] = chance.choice([*ODD_VALUES, *json.loads(save)["moves"]])
    return json.dumps(data)


def mistyped(save, chance):
    at = chance.randrange(len(save))
    scrap = chance.choice([*'[]{}",:0\\\0', "", "[" * 100_000, "9" * 5_000])
    return save[:at] + scrap + save[at + chance.choice([0, 1, 1, 5, len(save)]) :]


@pytest.mark.parametrize("damage", [misshapen, mistyped])
def test_damaged_saves(damage):
    outcomes = set()
    for seed in seeds():
        chance = random.Random(seed)
        rules, save = saved(chance.choice(["andromeda", "starter", "orleans"]))
        text = damage(save, chance)
        try:
            game = rules.restore(text)
            json.dumps([game.view(player) for player in game.players])
            assert rules.restore(game.save()).save() == game.save()
            outcomes.add("opened")
        except rulewright.BadSave as refusal:
            assert "save" in str(refusal)
            outcomes.add("refused")
        except Exception as error:
            error.add_note(f"seed {seed}: {text[:1000]}")
            raise
    assert outcomes == {"opened", "refused"}
