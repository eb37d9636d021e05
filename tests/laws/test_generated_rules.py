"""The generator that the laws rest on: its rules are valid, and they reach the whole model."""

import re
from pathlib import Path
from typing import get_args

import pytest
from laws.compiling import compiled, refusals
from laws.drafts import types
from laws.generator import Generator
from laws.runs import ROUNDS, seeds
from laws.sweep import sweep, swept
from rulewright import check
from rulewright.model import expressions as ex
from rulewright.model import statements as st
from rulewright.model.walk import walk

RULES_A_ROUND = 250


@pytest.mark.parametrize("number", ROUNDS)
def test_nine_rules_in_ten_are_valid(number):
    rules = list({str(Generator(seed).rule()) for seed in seeds(number, RULES_A_ROUND)})
    refused = refusals(rules)
    assert len(refused) <= len(rules) / 10, refused


def test_nine_in_ten_of_the_sweep_are_valid():
    assert len(swept(0)[1]) >= 0.9 * len(sweep(Generator(0)))


def test_every_statement_and_expression_that_the_checker_builds_is_reached():
    cards = swept(0)[1].values()
    reached = {type(node) for card in cards for node in walk(card.effects)}
    checker = "".join(file.read_text("utf-8") for file in Path(check.__path__[0]).rglob("*.py"))
    nodes = {*get_args(st.Statement), *get_args(ex.Expression)}
    built = {node for node in nodes if re.search(rf"\.{node.__name__}\((?!\))", checker)}
    assert built - reached == set()


def test_an_expression_has_the_type_that_was_wanted():
    wanted = {
        f"let the result be {Generator(seed).expression(type)}": type
        for type in types()
        for seed in range(8)
    }
    cards = compiled(wanted)[1]
    found = {rule: card.effects["effect"].body[0].value.type for rule, card in cards.items()}
    assert found == {rule: wanted[rule] for rule in found}
    assert set(found.values()) == set(types())


def test_a_seed_always_gives_the_same_rule():
    assert str(Generator(7).rule()) == str(Generator(7).rule()) != str(Generator(8).rule())
