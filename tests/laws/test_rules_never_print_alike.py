"""Law 3: two rules that play differently never have one text."""

import re
from collections import defaultdict
from functools import cache
from itertools import combinations

import pytest
from laws.compiling import compiled
from laws.generator import Generator
from laws.meanings import meaning
from laws.near_misses import near_misses
from laws.playing import different_in_play
from laws.runs import ROUNDS, seeds
from laws.sweep import swept
from rulewright.backends.wording import Wording, plain

RULES_A_ROUND = 50
NEAR_MISSES = 9
TABLES = 12


@pytest.fixture(autouse=True)
def with_a_short_budget(monkeypatch):
    monkeypatch.setattr("rulewright.runtime.budget.STEPS_BETWEEN_QUESTIONS", 2000)


def worded(number):
    """A sweep, and random rules with their near misses: each with its meaning and its text."""
    rules = []
    for seed in seeds(number, RULES_A_ROUND):
        generator = Generator(seed)
        rule = generator.rule()
        rules += [str(rule), *near_misses(rule, generator, NEAR_MISSES)]
    pack, cards = compiled(rules)
    assert len(cards) >= 0.8 * len(set(rules))
    return [*_texts(*swept(number)), *_texts(pack, cards)]


def _texts(pack, cards):
    wording = Wording(pack)
    return [(rule, meaning(card), plain(wording.card(card))) for rule, card in cards.items()]


first_round = cache(lambda: worded(0))


def printed_alike(rules):
    """The pairs that have one text, though the checker tells them apart, the shortest first."""
    by_text = defaultdict(dict)
    for rule, meant, text in rules:
        by_text[text].setdefault(meant, rule)
    pairs = (pair for group in by_text.values() for pair in combinations(group.values(), 2))
    return sorted(pairs, key=lambda pair: len(pair[0]))


@pytest.mark.parametrize("number", ROUNDS)
def test_rules_that_play_differently_print_differently(number):
    rules = worded(number) if number else first_round()
    assert list(different_in_play(printed_alike(rules), TABLES)) == []


@pytest.mark.parametrize(
    "lost",
    [r"\bnot ", r"\bsecretly ", r" at random", r"[()]"],
    ids=["not", "secretly", "at random", "brackets"],
)
def test_the_law_is_broken_by_a_wording_that_loses(lost):
    faulty = [(rule, meant, re.sub(lost, "", text)) for rule, meant, text in first_round()]
    fresh = set(printed_alike(first_round()))
    suspects = [pair for pair in printed_alike(faulty) if pair not in fresh]
    assert any(different_in_play(suspects[:8], TABLES))


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [
        ("you gain 1 coin", "you gain 1 coin per good", True),
        ("you may gain 1 coin", "you gain 1 coin", True),
        ("you move 1 good to a town", "the next player moves 1 of your goods to a town", True),
        ("during this turn:\n  nobody may rest", "during this round:\n  nobody may rest", True),
        ("you gain 2 coins", "you gain 1 coin\nyou gain 1 coin", False),
        ("you sail to a busy town", "you choose a busy town\nyou sail to the town", False),
    ],
)
def test_play_tells_rules_apart_by_what_they_do(one, other, differ):
    assert any(different_in_play([(one, other)], TABLES)) == differ
