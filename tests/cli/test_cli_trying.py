"""`try` and `test`."""

import json
import re

import pytest


def changes(result):
    assert result.exit_code == 0, result.output
    rows = re.findall(r"(?m)^  (\w+'s \w+) +(\S+) -> (\S+)", result.stdout)
    return {figure: (before, after) for figure, before, after in rows}


@pytest.mark.parametrize(
    "given",
    [
        ["Ann: coins=9; Ben: coins=1"],
        ["Ann.coins=9,Ben.coins=1"],
        ["ann has 9 coins, BEN has 1 coin"],
        ["Ann: points 0, coins: 9", "Ben's coins = 1"],
        ["coins=9, Ben coins=1"],
        ['{"Ann":{"coins":9},"Ben":{"coins":1,"points":0}}'],
        ["Ann: {coins: 9}, Ben: {coins: 1}"],
        ["Ann: {coins: 9}\nBen: {coins: 1}"],
        ["Ann:\n  coins: 9\nBen:\n  coins: 1"],
    ],
)
def test_given_figures_in_every_spelling(cli, given):
    result = cli("try", "fair", "toll", *(f"--given={text}" for text in given))
    assert changes(result) == {"Ann's coins": ("9", "7"), "Ben's coins": ("1", "0")}


@pytest.mark.parametrize(
    "answers", ["3, 1", "[3, 1]", "Ben: 1; ann=3", '[{"Ben": 1}, "3"]'], ids=repr
)
def test_answers_in_every_spelling(cli, answers):
    result = cli("try", "fair", "auction", "--answers", answers)
    assert changes(result) == {"Ann's coins": ("5", "2"), "Ann's points": ("0", "2")}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["tol"], 'Did you mean "toll"?'),
        (["toll", "--players", "9"], "for 2 or 3 players, not 9"),
        (["toll", "--players", ""], "for 2 or 3 players, not 0"),
        (["raft", "--players", "2"], "closed with 2 players"),
        (["toll", "--modules", "sun,rain"], "exclude each other"),
        (["toll", "--part", "back"], "it has effect"),
        (["toll", "--by", "Zoe"], "the players are Ann"),
        (["toll", "--given", "Zoe: coins=1"], '"Zoe" is not playing'),
        (["toll", "--given", "gold=1"], "you can set coins"),
        (["toll", "--given", "coins=-1"], "a whole number from 0"),
        (["toll", "--given", "coins"], "Write it like"),
        (["toll", "--given", "{Ann: {coins: {a: 1}}}"], "a number or a name"),
        (["toll", "--given", "{Ann"], "neither JSON nor YAML"),
        (["toll", "--answers", "[\n" * 1000], "neither JSON nor YAML"),
        (["toll", "--answers", "[[1]]"], "Write --answers like"),
        (["cafe", "--answers", "dance"], "Buy a round"),
        (["cafe", "--answers", "Ben: work"], "who is not asked now"),
        (["cafe"], "add it to --answers"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_wrong_call_says_what_is_allowed(cli, arguments, message):
    result = cli("try", "fair", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_mistyped_answer_is_asked_again(cli):
    result = cli("try", "fair", "Café", "--by", "ben", typed=["", "7", "dance", "a", "2"])
    assert result.output.count("Try again.") == 4
    assert "Ben pays 2 coins." in result.stdout
    assert changes(result) == {"Ben's coins": ("5", "3"), "Ben's points": ("0", "1")}


def test_the_table_suits_the_card(cli):
    assert changes(cli("try", "fair", "raft"))["Cat's points"] == ("0", "1")


def test_naming_a_player_seats_them(cli):
    assert changes(cli("try", "fair", "toll", "--given", "Cat: 3 coins"))["Cat's coins"] == (
        "3",
        "1",
    )


def test_finish_shows_what_is_put_off(cli, edit):
    edit("effect: each player pays 2 coins", "effect: |\n      at game end:\n        gain 4 points")
    assert changes(cli("try", "fair", "toll")) == {}
    assert changes(cli("try", "fair", "toll", "--finish")) == {"Ann's points": ("0", "4")}


def test_spare_answers_are_pointed_out(cli):
    assert 'No question was left for "yes"' in cli("try", "fair", "toll", "--answers", "yes").stderr


def test_test_counts_examples_and_lists_untested_cards(cli):
    result = cli("test", "fair", "--json")
    expected = {"passed": 3, "failed": 0, "untested": ["auction"], "diagnostics": []}
    assert (result.exit_code, json.loads(result.stdout)) == (0, expected)


def test_a_failed_example_is_shown_at_its_line(cli, edit, snapshot):
    edit("pays 2 coins", "pays 3 coins")
    result = cli("test", "fair")
    assert result.exit_code == 1
    assert result.output.replace("\\", "/") == snapshot


def test_only_the_named_examples_run(cli, edit):
    edit("pays 2 coins", "pays 3 coins")
    assert cli("test", "fair", "cafe", "raft").stdout == "fair: 2 examples passed, 0 failed.\n"
    assert cli("test", "fair", "tol").exit_code == 2


DEBT = "format: 2\nvariant: debt\nextends: fair\nchange:\n"
DEBT += "  defaults: {shortfall: {coins: going below zero}}\n"


def test_inherited_examples_that_now_differ_are_listed_apart(cli, home):
    (home / "debt.yaml").write_text(DEBT)
    result = cli("test", "debt.yaml")
    assert result.exit_code == 0
    assert "now turn out differently:\n  toll" in result.stdout
    assert result.stdout.endswith("0 failed, 1 inherited now different.\n")
    assert "warning[example-differs]" in cli("test", "debt.yaml", "toll").stderr
    report = json.loads(cli("test", "debt.yaml", "--json").stdout)
    assert (report["failed"], report["diagnostics"], len(report["differing"])) == (0, [], 1)


@pytest.mark.parametrize(
    "change",
    [
        "  toll: {examples: [{expect: {Ann: {coins: 99}}}]}",
        'add: {setup: {stall: "repeat until 1 is 2:\\n  do nothing"}}',
    ],
    ids=["its own example", "a rule that never ends"],
)
def test_what_is_wrong_with_a_variant_still_fails(cli, home, change):
    (home / "debt.yaml").write_text(DEBT + change)
    result = cli("test", "debt.yaml")
    assert (result.exit_code, "error[example-failed]" in result.stderr) == (1, True)


def test_an_example_that_fails_in_its_own_pack_fails_in_a_variant(cli, home, edit):
    edit("pays 2 coins", "pays 3 coins")
    (home / "debt.yaml").write_text(DEBT)
    assert cli("test", "debt.yaml").exit_code == 1


POWERS = """\
format: 2
pack: powers
players: [2]
resources: {point: {}}
places: {hand: {of: player, holds: [card], seen by: owner}}
figures: {hand: cards in their hand}
kinds: {card: {goes to: hand, fields: {effect: effect, power: lasting effect}}}
cards:
  shrine: {name: Shrine, power: "at game end:\\n  gain 3 points"}
  fair: {name: Fair, effect: gain 1 point, power: "at game end:\\n  gain 3 points"}
"""


@pytest.mark.parametrize("given", [[], ["--given", "Ben: hand=Shrine"]])
def test_a_card_that_has_only_a_power_is_put_in_force(cli, tmp_path, given):
    (tmp_path / "pack.yaml").write_text(POWERS, encoding="utf-8")
    result = cli("try", str(tmp_path), "shrine", "--by", "Ben", "--finish", *given)
    assert changes(result)["Ben's points"] == ("0", "3")


def test_a_power_that_was_left_out_is_pointed_out(cli, tmp_path):
    (tmp_path / "pack.yaml").write_text(POWERS, encoding="utf-8")
    result = cli("try", str(tmp_path), "fair")
    assert changes(result) == {"Ann's points": ("0", "1")}
    assert "add --part power" in result.stdout
    result = cli("try", str(tmp_path), "fair", "--finish")
    assert changes(result) == {"Ann's points": ("0", "4")}
    result = cli("try", str(tmp_path), "fair", "--finish", "--part", "power")
    assert changes(result) == {"Ann's points": ("0", "3")}


WAITING = """\
format: 2
variant: waiting
extends: starter
add:
  cards:
    lookout: {effect: "During this game, whenever another player gains berries, gain 3 berries."}
    muddle:
      effect: Each player frobs.
"""


def test_a_lasting_rule_is_set_off_by_what_happens_next(cli, tmp_path):
    (path := tmp_path / "waiting.yaml").write_text(WAITING)
    assert "--then" in cli("try", str(path), "lookout").stdout
    result = cli("try", str(path), "lookout", "--given=berries=0", "--then=Ben gains 1 berry.")
    assert changes(result) == {"Ann's berries": ("0", "3"), "Ben's berries": ("0", "1")}
    assert "muddle" in result.stderr


@pytest.mark.parametrize("arguments", [["muddle"], ["lookout", "--then=Ben frobs."]])
def test_a_mistake_in_what_is_tried_is_shown(cli, tmp_path, arguments):
    (path := tmp_path / "waiting.yaml").write_text(WAITING)
    result = cli("try", str(path), *arguments)
    assert result.exit_code != 0
    assert 'no "frobs"' in result.stderr


def test_a_number_that_could_mean_two_answers_is_refused(cli, tmp_path):
    text = WAITING.replace("Each player frobs.", "You may gain 2 berries.")
    (path := tmp_path / "waiting.yaml").write_text(text)
    assert '"2" could mean' in cli("try", str(path), "muddle", "--answers=2").stderr
    taken = cli("try", str(path), "muddle", "--given=berries=0", "--answers=1")
    assert changes(taken) == {"Ann's berries": ("0", "2")}
