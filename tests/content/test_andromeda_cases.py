"""The rulings in andromeda-cases.yaml, and the secrecy of bids."""

from pathlib import Path

import pytest
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.report import render

CASES = Path(__file__).with_name("andromeda-cases.yaml")


@pytest.fixture(scope="module")
def compilation():
    return compile_pack(CASES)


@pytest.fixture(scope="module")
def rules(compilation):
    return rules_of(compilation.require(), examples=True)


def test_the_rulings_hold(compilation, rules):
    cases = trials.select(trials.cases_of(compilation.require()), "try the rulings")
    failures = [failure for case in cases if (failure := trials.run_case(rules, case))]
    assert cases
    assert not failures, render(failures, compilation.sources)


@pytest.mark.parametrize("card", ["luxury-condos", "the-big-one", "highrises", "ancient-relic"])
def test_nobody_learns_a_bid_until_all_are_in(rules, card):
    def after_anns_bid(bid):
        given = {"Ann": {"money": 10}, "Ben": {"money": 0}, "Cat": {"money": 4}}
        game = rules.new_game(list(given), 1, given=given)
        game.play(card)
        assert [question.options for question in game.questions] == [range(14), range(4), range(8)]
        game.answer("Ann", bid)
        game.answer("Ben", 0)
        return game.view("Cat")

    assert after_anns_bid(0) == after_anns_bid(13)
