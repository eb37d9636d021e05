"""The rules and rulings in orleans-cases.yaml, and those that need many tables."""

from pathlib import Path

import pytest
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.report import render

CASES = Path(__file__).with_name("orleans-cases.yaml")
PLAYERS = ["Ann", "Ben", "Cat"]


@pytest.fixture(scope="module")
def compilation():
    return compile_pack(CASES)


@pytest.fixture(scope="module")
def rules(compilation):
    return rules_of(compilation.require(), examples=True)


@pytest.mark.parametrize(
    "subject", ["base game", "orders", "events", "Trade board", "Intrigue board"]
)
def test_the_cases_hold(compilation, rules, subject):
    cases = trials.select(trials.cases_of(compilation.require()), f"try the {subject}")
    failures = [failure for case in cases if (failure := trials.run_case(rules, case))]
    assert cases
    assert not failures, render(failures, compilation.sources)


def test_torture_never_steps_onto_or_off_a_coin_space(rules):
    def may_step_back(position):
        game = rules.new_game(PLAYERS, 1, given={"Ann": {"development": position, "grain": 1}})
        game.play("torture")
        return "give-up-a-development-point" in game.questions[0].options

    assert [n for n in range(31) if not may_step_back(n)] == [0, 7, 8, 12, 13, 25, 26]


def test_status_is_the_last_star_reached(rules):
    tables = (rules.new_game(PLAYERS, 1, given={"Ann": {"development": n}}) for n in range(31))
    statuses = [game.figures("Ann")["development status"] for game in tables]
    assert statuses == [1] * 4 + [2] * 5 + [3] * 6 + [4] * 7 + [5] * 8 + [6]


def test_the_tiles_that_stay_out_are_hidden(rules):
    seen = str(rules.new_game(PLAYERS, 1).view("Ann"))
    assert [name for name in ("Indulgence", "Trip", "Amnesty", "Tithe") if name in seen] == []


@pytest.mark.parametrize(
    ("removed", "codes"),
    [
        ("training, strike, crusade, conference", []),
        ("trip, income, wedding, tax-b, sabotage", ["short-pile"]),
    ],
)
def test_a_pile_cut_below_four_is_an_error(tmp_path, removed, codes):
    variant = tmp_path / "short.yaml"
    variant.write_text(f"format: 2\nvariant: short\nextends: orleans\nremove: [{removed}]\n")
    assert [diagnostic.code for diagnostic in compile_pack(variant).diagnostics] == codes
