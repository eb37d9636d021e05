"""What the playtest claims for itself: a bot that wins, few false alarms, and real effects found.

These take some minutes, so they run only with RULEWRIGHT_THOROUGH=1.
"""

import os
import pickle
from dataclasses import replace

import pytest
from rulewright.pipeline import compile_pack
from rulewright.playtest.bots.policy import Policy
from rulewright.playtest.games import workers
from rulewright.playtest.games.playing import Job, play_batch
from rulewright.playtest.plan import Plan, settled, sides_of
from rulewright.playtest.report.findings import findings
from rulewright.playtest.report.report import report_on
from rulewright.playtest.running import playtest

pytestmark = pytest.mark.skipif(not os.environ.get("RULEWRIGHT_THOROUGH"), reason="slow")


def run(pack, against=None, **plan):
    other = compile_pack(against).require() if against else None
    return playtest(compile_pack(pack).require(), Plan(**plan), other, workers=workers.local(1))


def variant(folder, extends, text):
    file = folder / "planted.yaml"
    file.write_text(f"format: 2\nvariant: planted\nextends: {extends}\n{text}", encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("pack", "players", "least"), [("orleans", 2, 0.8), ("calimala", 3, 0.6), ("starter", 3, 0.6)]
)
def test_the_learner_beats_random_bots_from_every_seat(pack, players, least):
    rates = []
    for seat in range(players):
        bots = ["learner" if other == seat else "random" for other in range(players)]
        rates.append(run(pack, games=50, bots=bots, seed=seat).results.seats[seat].wins.rate.value)
    print(f"{pack}: the learner won {rates}")
    assert min(rates) >= least


def test_a_pack_seldom_differs_from_itself_on_other_seeds():
    packs = [compile_pack("starter").require()] * 2
    plan = settled(Plan(games=60, players=2, bots=["random"]), packs)
    side, _ = sides_of(plan, packs)
    alarms = 0
    for seed in range(200):
        sides = (replace(side, seed=2 * seed), replace(side, seed=2 * seed + 1))
        tallies = play_batch(pickle.dumps(Job(sides, plan.bots, Policy())), range(plan.games))
        differences = report_on(plan, packs, sides, tallies, "").differences
        assert len(differences) > 50
        alarms += any(one.clear for one in differences)
    print(f"false alarms: {alarms} in 200")
    assert alarms <= 15  # a true rate of one in twenty passes this less than once in twenty


def test_twenty_more_coins_for_one_seat_are_found(tmp_path):
    planted = variant(tmp_path, "orleans", "add: {setup: {head-start: you gain 20 coins}}")
    report = run(planted, "orleans", games=100, players=2)
    print(*findings(report), sep="\n")
    assert any(line.startswith("Seat 1 has an advantage") for line in findings(report))
    (wins,) = (one for one in report.differences if one.title == "Wins of seat 1")
    assert wins.clear and wins.change.value > 0


def test_an_overpowered_family_is_found(tmp_path):
    planted = variant(tmp_path, "house-families", "change: {telaioli: {effect: gain 15 points}}")
    report = run(planted, "house-families", games=150, players=3)
    print(*findings(report), sep="\n")
    assert any(line.startswith("Telaioli goes with winning") for line in findings(report))
    (wins,) = (one for one in report.differences if one.title == "Telaioli: wins of its users")
    assert wins.clear and wins.change.value > 0
