"""What the playtest claims for itself: a bot that wins, few false alarms, and real effects found.

These take over an hour on one core, so they run only with RULEWRIGHT_THOROUGH=1. RULEWRIGHT_RUNS
is how many seeds each planted imbalance gets.
"""

import os

import pytest
from rulewright.pipeline import compile_pack, compile_text
from rulewright.playtest.games import workers
from rulewright.playtest.plan import Plan
from rulewright.playtest.report.findings import findings
from rulewright.playtest.running import playtest

pytestmark = pytest.mark.skipif(not os.environ.get("RULEWRIGHT_THOROUGH"), reason="slow")

RUNS = int(os.environ.get("RULEWRIGHT_RUNS", "10"))
TRAINING = os.environ.get("RULEWRIGHT_TRAINING", "")
HEAD_START = "add: {{setup: {{head-start: you gain {}}}}}"
# The pack, the change, and how the verdict must begin.
PLANTED = {
    "starter-windfall": (
        "starter",
        "change: {windfall: {effect: Gain 8 berries.}}",
        "Windfall looks too strong",
    ),
    "starter-swap": (
        "starter",
        "change: {swap: {effect: Draw 2 trinkets from the hedge.}}",
        "Swap looks too strong",
    ),
    "starter-beg": (
        "starter",
        "change: {beg: {effect: Each other player gains 6 berries.}}",
        "Beg looks too weak",
    ),
    "starter-seat": ("starter", HEAD_START.format("8 berries"), "Seat 1 has an advantage"),
    "orleans-hayrick": (
        "orleans",
        "change: {hayrick: {effect: Gain 15 coins.}}",
        "Hayrick looks too strong",
    ),
    "orleans-income": (
        "orleans",
        "change: {income: {effect: Each player gains 30 coins.}}",
        "Income is far kinder",
    ),
    # With 25 coins the second bot shows no edge, and seat 3 is named as being behind.
    "orleans-seat": ("orleans", HEAD_START.format("50 coins"), "Seat 1 has an advantage"),
    "calimala-marble": (
        "calimala",
        "change: {marble: {effect: Gain 1 marble and 6 points.}}",
        "Marble looks too strong",
    ),
    "calimala-family": (
        "house-families",
        "change: {telaioli: {effect: Gain 15 points.}}",
        "Telaioli looks too strong",
    ),
    "calimala-seat": ("calimala", HEAD_START.format("12 points"), "Seat 1 has an advantage"),
}
# Other deals, and a card that is written otherwise and does the same.
ALIKE = """
add: {setup: {again: shuffle the deck}}
change: {windfall: {effect: Gain 1 berry. Gain 1 berry.}}
"""


@pytest.fixture(autouse=True)
def whole_training(monkeypatch):
    """As much as was asked for, and not the few decisions that other tests get."""
    monkeypatch.setenv("RULEWRIGHT_TRAINING", TRAINING)


def run(pack, against=None, **plan):
    pack = compile_pack(pack).require() if isinstance(pack, str) else pack
    return playtest(pack, Plan(**plan), against, workers=workers.local(1))


def games_for(name):
    """Fewer than the usual thousand, so that the long games do not take all day."""
    if name == "calimala-marble":
        return 500  # in 200 it is named first only 7 times in 10
    return 200 if name.startswith("starter") else 100


def variant(extends, text):
    return compile_text(f"format: 2\nvariant: planted\nextends: {extends}\n{text}").require()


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


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_imbalance_is_the_verdict(name):
    """Played alone, which is harder than against the original."""
    extends, change, expected = PLANTED[name]
    pack = variant(extends, change)
    found = 0
    for seed in range(1, RUNS + 1):
        verdict = findings(run(pack, games=games_for(name), seed=seed))[0]
        found += verdict.headline.startswith(expected)
        print(f"{name}: {found} of {seed}. {verdict}", flush=True)
    assert found >= 0.8 * RUNS


@pytest.mark.parametrize(("bot", "runs", "most"), [("random", 200, 15), ("learner", 40, 4)])
def test_a_copy_that_deals_differently_seldom_raises_an_alarm(bot, runs, most):
    """At a true rate of one in twenty, each bound is passed about once in twenty."""
    copy, original = variant("starter", ALIKE), compile_pack("starter").require()
    alarms = 0
    for seed in range(runs):
        report = run(copy, original, games=50, players=2, bots=[bot], seed=seed)
        assert sum(one.change.value != 0 for one in report.differences) > 30, "the deals differ"
        alarms += not findings(report)[0].headline.startswith("There is no clear difference")
    print(f"{bot}: {alarms} false alarms in {runs}")
    assert alarms <= most
