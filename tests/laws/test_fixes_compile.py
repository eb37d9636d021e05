"""Every fix that is offered compiles, and one for an old reading keeps that reading."""

import random
import re

import pytest
from laws.compiling import compiled, fixes, refusals
from laws.generator import Generator
from laws.meanings import meaning
from laws.playing import different_in_play
from laws.runs import ROUNDS, seeds

RULES_A_ROUND = 120
LONGEST = 150  # characters


def careless(seed):
    """A rule without its brackets, on one line, and with two letters swapped."""
    rule = str(Generator(seed).rule())
    if len(rule) > LONGEST or "for each" in rule:  # a loop is only judged once its body is sound
        return []
    at = random.Random(seed).choice(list(re.finditer(r"[a-z]{3,}", rule))).start() + 1
    slip = rule[:at] + rule[at + 1] + rule[at] + rule[at + 2 :]
    in_line = rule if ":" in rule else rule.replace("\n", ", then ")
    return [re.sub(r"[()]", "", rule), in_line, slip]


@pytest.mark.parametrize("number", ROUNDS)
def test_a_fix_compiles(number):
    rules = list({rule: 0 for seed in seeds(number, RULES_A_ROUND) for rule in careless(seed)})
    misspelt = refusals(rules, format=1)  # until that is mended, no other fix can be judged
    offered = [
        (found, rule, fixed)
        for found, rule, fixed in fixes(rules, format=1)
        if found.severity == "error" or rule not in misspelt
    ]
    assert {found.code for found, _, _ in offered} >= {"unknown-word", "ambiguous", "old-reading"}
    unsound = refusals(list({mended for _, _, mended in offered}), format=1)
    assert [(rule, fixed) for _, rule, fixed in offered if fixed in unsound] == []

    pairs = [(rule, fixed) for found, rule, fixed in offered if found.code == "old-reading"]
    cards = compiled([rule for pair in pairs for rule in pair], format=1)[1]
    respelt = [(a, b) for a, b in pairs if meaning(cards[a]) != meaning(cards[b])]
    assert list(different_in_play(respelt, tables=3, format=1)) == []
