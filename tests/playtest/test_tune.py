"""`tune`, on variants of Bakers whose fair number is known."""

import json
import shlex

import pytest

QUICK = ("--jobs", "1", "--games", "100")
# Seat 1 starts 4 points ahead, so the bonus for the others is fair at 4.
BONUS = """
    add:
      values: {bonus: 0}
      setup: {start: "you gain 4 points\\neach other player gains {bonus} points"}
"""
# Every other perk gives 3 points.
PERKS = "change:\n" + "".join(
    f"  {id}: {{values: {{gift: 3}}, effect: 'gain {{gift}} points'}}\n"
    for id in ("apron", "bowl", "cap", "ladle", "oven", "sieve")
)


def tune(cli, *arguments):
    result = cli("tune", "my rules.yaml", *QUICK, "--json", *arguments)
    return json.loads(result.stdout)


def test_a_value_is_tuned_by_the_seats(cli, variant, habits, home):
    variant(BONUS)
    before = (home / "my rules.yaml").read_bytes()
    found = tune(cli, "--vary", "Bonus=8, 0, 4", "--out", "t.html")
    assert [(run["values"], run["games"]) for run in found["runs"]] == [
        ({"bonus": bonus}, 100) for bonus in (0, 4, 8)
    ]
    assert [run["seats"][1]["mean_score"] for run in found["runs"]] == pytest.approx(
        [10.5, 14.5, 18.5], abs=0.8
    )
    assert found["nearest"] == {"bonus": 4}
    assert found["findings"][0].startswith("bonus = 4 comes nearest to fair.")
    page = (home / "t.html").read_text(encoding="utf-8")
    assert "seat 1, with the second bot</text>" in page
    assert (home / "my rules.yaml").read_bytes() == before


def test_a_cards_value_is_tuned_by_its_kind(cli, variant, habits):
    variant(PERKS)
    said = cli("tune", "my rules.yaml", "--vary", "Oven.gift=1,4,9", *QUICK).stdout
    assert "oven.gift = 4 comes nearest to fair." in said
    assert "It is still not fair: try numbers near it" in said
    bars = [line.split()[1] for line in said.splitlines() if "#" in line]
    assert [len(bar) for bar in bars] == [10, 5, 30], "2, 1 and 6 from the others' 3"


def test_a_number_that_changes_nothing_is_not_chosen(cli, variant, habits):
    variant("add: {values: {tip: 1}, setup: {start: 'each player gains {tip} coins'}}")
    found = tune(cli, "--vary", "tip=1,2")
    assert found["nearest"] is None
    assert found["findings"][0].startswith("No number is clearly nearer to fair")


def test_random_bots_make_no_claim(cli, variant):
    variant(BONUS)
    (verdict,) = tune(cli, "--vary", "bonus=0,4", "--bots", "random")["findings"]
    assert verdict.startswith(
        "With these bots bonus = 4 came nearest to fair, but that is no claim"
    )


def test_a_failed_game_is_replayed_with_its_numbers(cli, variant):
    variant(r"""
        add: {values: {goal: 2}}
        change: {tip: {effect: "repeat until your points is {goal}:\n  do nothing"}}
    """)
    arguments = ["my rules.yaml", "--vary", "goal=0,7", "--games", "1", "--bots", "random"]
    result = cli("tune", *arguments, "--jobs", "1", "--json")
    fine, broken = json.loads(result.stdout)["runs"]
    assert (result.exit_code, fine["failures"], broken["failures"]) == (1, 0, 1)
    replay = cli(*shlex.split(broken["failed"][0]["replay"])[1:])
    assert "Game 1 of mine with goal = 7 failed" in replay.stderr


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        (["bonus"], "not a name with numbers"),
        (["bonus=1,two"], '"two" is not a whole number'),
        (["bonus=3,3"], "at least two numbers"),
        (["bonis=1,2"], 'Did you mean "bonus"?'),
        (["oven.gift=1,2"], "name it there as {amount}"),
        (["oven.count=-1,2"], 'With oven.count = -1, "count" cannot be below zero'),
        (["bonus=1,2", "bonus=3,4"], "varied twice"),
        (["bonus=1,2,3,4,5", "oven.count=1,2,3,4,5"], "25 playtests, over the limit of 24"),
    ],
)
def test_wrong_calls(cli, variant, vary, message):
    variant(BONUS)
    result = cli("tune", "my rules.yaml", *(f"--vary={one}" for one in vary))
    assert result.exit_code == 2
    assert message in result.stderr
