"""Law 1: with any one word deleted or swapped, a rule is refused, or it is another rule."""

import random
import re

import pytest
from laws.compiling import compiled
from laws.edits import Edit, edits, rebracketings
from laws.generator import Generator
from laws.meanings import meaning
from laws.runs import ROUNDS, seeds

RULES_A_ROUND = 70
LONGEST = 200  # characters: a longer rule has no other kinds of word, and costs their square

# Other spellings of the same rule.
SAME = (
    r"\[during>\] this|\d \[of>\]|is \[among>\]",
    r"\[lose>remove\] (\w+ |that many )(coins?|fame)",  # a resource has nowhere else to go
    r"\[track>\]|small \[order>\]|(most|that many) \[\w+>\]",  # nouns that go without saying
    r"bids? \[coins>\]",  # the pack's currency
    r"\[first>\]",  # where one thing is needed, `the town that is busy` is the first such
    r"\bin .*\[to>from\]",  # `move 2 goods in the market` may say where to
    r"\[highest>total\]",  # a ranking is by the highest, and one number is its own total
    r"to \[space>\] \d|set aside 1 \[order>\]",
    r"pay 1 coin(?s:.*)give 1 \[coin>\]",  # the noun before it is meant again
)
# Edits that release 1 read as the rule that they were made from.
ONCE_IGNORED = (
    "[each>] player wins",
    "you gain 2 [coins>]",
    "during this turn:\n  nobody may hire a [sailor>]",
    "you sail to (the [first>] town that is busy)",
    "you pay 1 coin [to>under] the captain",
    'you announce "Hear this" [and>or] the tide',
    "you pay 2 coins and [2>] salt",
)


def meanings(rules):
    return {rule: meaning(card) for rule, card in compiled(rules)[1].items()}


def changing_nothing(changes, read=meanings):
    """The edits of valid rules that leave the rule as it was."""
    before = read([change.original for change in changes])
    changes = [change for change in changes if change.original in before]
    after = read([change.edited for change in changes])
    assert changes
    return [change for change in changes if after.get(change.edited) == before[change.original]]


def generated_edits(seeds):
    found = []
    for seed in seeds:
        rule = Generator(seed).rule()
        if len(str(rule)) <= LONGEST:
            found += [*edits(str(rule), random.Random(seed)), *rebracketings(rule)]
    return found


def unknown(changes):
    return [str(change) for change in changes if not re.search("|".join(SAME), str(change))]


@pytest.mark.parametrize("number", ROUNDS)
def test_every_word_counts(number):
    assert unknown(changing_nothing(generated_edits(seeds(number, RULES_A_ROUND)))) == []


@pytest.mark.parametrize("written", ONCE_IGNORED)
def test_this_word_counts(written):
    edit = Edit.read(written)
    read = meanings([edit.original, edit.edited])
    assert read[edit.original] != read.get(edit.edited)


def without_not(rule):
    return re.sub(r"\b(is|are) not\b", r"\1", rule)


def without_brackets(rule):
    """As a parser would that matched them up, and then forgot them."""
    return re.sub(r"[()]", "", rule) if rule.count("(") == rule.count(")") else rule


@pytest.mark.parametrize(("fault", "sign"), [(without_not, "not"), (without_brackets, "(")])
def test_the_law_is_broken_by_a_compiler_that_reads_a_rule(fault, sign):
    def read(rules):
        found = meanings(map(fault, rules))
        return {rule: found[fault(rule)] for rule in rules if fault(rule) in found}

    changes = [edit for edit in generated_edits(seeds(0, RULES_A_ROUND)) if sign in edit.old]
    assert unknown(changing_nothing(changes, read))
