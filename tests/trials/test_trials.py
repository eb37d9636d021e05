import textwrap

import pytest
from rulewright import trials
from rulewright.loading import rules_of
from rulewright.model.pack import Presence
from rulewright.pipeline import compile_text

PACK = """\
format: 1
pack: yard
name: Yard
players: [2, 3]
modules:
  sun: {name: Sun, default: true}
  tan: {name: Tan, default: true, needs: [sun]}
  wind: {name: Wind, default: true}
  rain: {name: Rain, excludes: [sun]}
  flood: {name: Flood, needs: [rain]}
resources:
  coin: {start: 5}
pieces:
  tool:
    kinds: {épée: {count: 2}, saw: {count: 2}}
figures:
  favourite: favourite
markers:
  favourite: {is: kind of tool}
phrases:
  earn a wage:
    does: gain 1 coin
    examples:
      - {do: earn a wage, expect: {Ann: {coins: 6}}}
kinds:
  job: {}
jobs:
  lost: {name: Lost, basis: unknown, note: The card is missing.}
  tip: {name: Tip, effect: may gain 1 coin}
  bids: {name: Bids, effect: each player secretly bids coins}
  work:
    name: Work
    effect: |
      choose:
        - "Visit the notary": gain 12 coins
        - "Visit the Café": gain 2 coins
        - "Rest": do nothing
    examples:
"""
FIRST_LINE = PACK.count("\n") + 1


def pack_with(example):
    return compile_text(PACK + textwrap.indent(textwrap.dedent(example), " " * 6)).require()


def failure_of(example):
    pack = pack_with(example)
    (case,) = trials.select(trials.cases_of(pack), "work")
    return trials.run_case(rules_of(pack, examples=True), case)


@pytest.mark.parametrize(
    "example",
    [
        "- {answers: [VISIT THE CAFE], expect: {Ann: {coins: 7}}}",
        "- {answers: [nota], by: Ben, check: Ben has 17 coins}",
        "- {answers: [{player: Ann, options: [rest, café, notary], answer: rest}]}",
        "- {play: tip, answers: [true], then: [{play: tip, answers: [false]}]}",
        "- {play: tip, answers: [yes], expect: {Ann: {coins: 6}}}",
        "- {play: bids, answers: [{Ben: 5}, {options: [5, 4, 3, 2, 1, 0], answer: 1}]}",
        "- {setup: Ben gains 2 coins, do: Ann gains 1 coin, expect: {Ben: {coins: 7}}}",
        "- {given: {Ann: {favourite: épée}}, answers: [rest], expect: {Ann: {favourite: EPEE}}}",
        "- {play: lost, unknown: true}",
    ],
)
def test_an_example_that_holds(example):
    assert failure_of(example) is None


@pytest.mark.parametrize(
    ("example", "line", "reason"),
    [
        ("- {answers: [rest], expect: {Ann: {coins: 6}}}", 0, "coins: expected 6, found 5"),
        ("- {answers: [rest], expect: {Ann: {favourite: saw}}}", 0, "expected saw, found none"),
        ("- answers:\n  - rest\n  - rest", 2, 'no question is left for "rest"'),
        ("- {name: silent}", 0, "a question is left with no answer"),
        ("- answers:\n  - visit", 1, '"visit" could mean'),
        ("- answers:\n  - no", 1, "is not one of the options"),
        ("- answers:\n  - Ben: rest", 1, "expected a question for Ben, not for Ann"),
        ("- answers: [{options: [rest, cafe], answer: rest}]", 0, "offered, but not expected"),
        ("- answers: [{options: [rest, cafe, notary, run], answer: rest}]", 0, '"run" is not'),
        ("- {play: bids, answers: [6, 0]}", 0, "not a whole number from 0 to 5"),
        ("- answers: [rest]\n  check: Ann has 9 coins", 1, "this is not so"),
        (
            "- answers: [rest]\n  then:\n  - {do: gain 1 coin, expect: {Ann: {coins: 5}}}",
            2,
            "found 6",
        ),
        ("- {play: lost}", 0, "does not have the effect of Lost"),
        ("- {answers: [rest], unknown: true}", 0, "expected to stop at an unknown rule"),
        ("- {given: {Ann: {coins: -1}}}", 0, "the table cannot be set up"),
    ],
)
def test_an_example_that_fails(example, line, reason):
    failure = failure_of(example)
    assert (failure.code, failure.line) == ("example-failed", FIRST_LINE + line)
    assert reason in failure.hint.splitlines()[0]


def test_a_failure_shows_the_open_question_and_the_log():
    hint = failure_of("- {answers: [dance]}").hint
    assert "Ann is asked:" in hint and "Visit the Café" in hint and "Ann resolves Work." in hint


@pytest.mark.parametrize(
    ("presence", "modules"),
    [
        (Presence(), ["sun", "tan", "wind"]),
        (Presence("flood"), ["wind", "rain", "flood"]),
        (Presence(without=("sun",)), ["wind"]),
    ],
)
def test_modules_change_just_enough(presence, modules):
    assert trials.modules_for(pack_with("- {answers: [rest]}"), presence) == modules


def test_phrases_are_selected_by_their_words_and_unknown_cards_need_no_example():
    pack = pack_with("- {answers: [rest]}")
    assert [case.owner for case in trials.select(trials.cases_of(pack), "Wage")] == ["earn a wage"]
    assert trials.untested(pack) == ["tip", "bids"]


@pytest.mark.parametrize(
    ("check", "found"),
    [
        ("Ann has 9 coins", ["Ann's coins: 5"]),
        ("Ben has more coins than Ann", ["Ben's coins: 5", "Ann's coins: 5"]),
        ("Ann has no tools", ["Ann's tools: saw, saw"]),
        ("Ann has 5 coins and Ann's favourite is saw", ["Ann's coins: 5", "Ann's favourite: none"]),
    ],
)
def test_a_failed_check_says_what_it_found(check, found):
    failure = failure_of(f"- answers: [rest]\n  setup: gain 2 saws\n  check: {check}")
    told = failure.hint.partition("the log")[0].splitlines()
    assert told == ["this is not so; found:", *(f"  {line}" for line in found)]
