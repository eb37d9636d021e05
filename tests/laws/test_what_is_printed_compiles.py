"""Law 4: generated text compiles to the rule that it was made from, and never to another."""

from functools import cache
from pathlib import Path

import pytest
from laws.compiling import compiled
from laws.meanings import meaning
from laws.playing import different_in_play
from laws.runs import ROUNDS
from laws.sweep import plainest_rules
from rulewright.backends.wording import Wording, plain

TABLES = 4
_LISTED = Path(__file__).with_name("printed_but_not_read.txt").read_text(encoding="utf-8")
NOT_READ = {line for line in _LISTED.splitlines() if not line.startswith("#")}


@cache
def reprinted():
    """Of each form: a rule, its text, and whether that has the same model, or None if refused."""
    rules = {str(form): rule for form, rule in plainest_rules().items()}
    if len(ROUNDS) == 1:
        rules = {form: rule for form, rule in rules.items() if form not in NOT_READ}
    pack, cards = compiled(rules.values())
    wording = Wording(pack)
    texts = {rule: plain(wording.generated(card.effects["effect"])) for rule, card in cards.items()}
    again = compiled(texts.values())[1]
    return {
        form: (rule, text, meaning(again[text]) == meaning(cards[rule]) if text in again else None)
        for form, rule in rules.items()
        if (text := texts.get(rule))
    }


def test_the_text_of_every_form_compiles_unless_it_is_listed():
    refused = {form: text for form, (_, text, same) in reprinted().items() if same is None}
    assert {form: text for form, text in refused.items() if form not in NOT_READ} == {}


def test_no_text_compiles_to_another_rule():
    suspects = [(rule, text) for rule, text, same in reprinted().values() if same is False]
    assert list(different_in_play(suspects, TABLES)) == []


@pytest.mark.skipif(len(ROUNDS) == 1, reason="the listed forms are tried only in longer runs")
def test_a_form_that_compiles_is_taken_off_the_list():
    read = {form for form, (*_, same) in reprinted().items() if same is not None}
    assert read & NOT_READ == set()
