from collections import Counter
from random import Random

import pytest
from rulewright.playtest.results import statistics
from rulewright.playtest.results.measures import GAMES, Measure, What
from rulewright.playtest.results.tally import Outcome, Tally
from scipy import stats

LENGTH = Measure(What.DECISIONS)
PLAYS, GAVE = Measure(What.PLAYS, "a"), Measure(What.GAVE_USER, "a", thing="coins")


def paired(ours, theirs):
    tallies = Tally(), Tally()
    for number, games in enumerate(zip(ours, theirs, strict=True)):
        counts = [Counter({GAMES: 1, **game}) for game in games]
        for tally, own, twin in zip(tallies, counts, reversed(counts), strict=True):
            tally.record(number, Outcome(own), twin)
    return tallies


def test_a_difference_of_means_agrees_with_a_paired_t_test():
    random = Random(1)
    theirs = [random.randrange(1000) for _ in range(200)]
    ours = [length + random.randrange(-40, 50) for length in theirs]
    tallies = paired(*([{LENGTH: length} for length in side] for side in (ours, theirs)))
    change, chance = statistics.difference(*tallies, LENGTH, 2)
    expected = stats.ttest_rel(ours, theirs)
    assert chance == pytest.approx(expected.pvalue, rel=1e-3)
    assert (change.low, change.high) == pytest.approx(expected.confidence_interval(), abs=1e-3)


def test_the_interval_of_a_ratio_holds_the_truth_95_times_in_100():
    random = Random(2)

    def game(luck, bonus):
        plays = random.randrange(4)
        return {PLAYS: plays, GAVE: plays * (luck + bonus + random.randrange(3))}

    held = 0
    for _ in range(300):
        luck = [random.randrange(10) for _ in range(60)]
        tallies = paired([game(one, 2) for one in luck], [game(one, 0) for one in luck])
        change, _ = statistics.difference(*tallies, GAVE, 2)
        held += change.low <= 2 <= change.high
    assert 0.92 <= held / 300 <= 0.98


@pytest.mark.parametrize("wins", [0, 7, 20, 40])
def test_shares_agree_with_the_exact_binomial(wins):
    rate, exact = statistics.share(wins, 40), stats.binomtest(wins, 40, 0.5)
    assert (rate.low, rate.high) == pytest.approx(exact.proportion_ci())
    assert statistics.chance_of_share(wins, 40, 0.5) == pytest.approx(exact.pvalue)


def test_more_comparisons_need_more_evidence():
    assert statistics.beyond_luck({"a": 0.01, "b": 0.04}) == {"a", "b"}
    assert statistics.beyond_luck({"a": 0.01, **dict.fromkeys(range(9), 0.5)}) == set()
    assert statistics.beyond_luck({"a": 0.02}, dict.fromkeys(range(500), 0.5)) == {"a"}
    assert statistics.beyond_luck({"a": 0.03}, {"b": 0.5}) == set()


def test_spread():
    spread = statistics.spread(Counter(range(1, 101)))
    assert (spread.lowest, spread.low, spread.median, spread.high) == (1, 5, 50, 95)
    assert (spread.mean, spread.highest) == (50.5, 100)


def test_the_centre_of_sure_estimates_is_their_median():
    assert statistics.centre([1, 2, 3, 4, 90], [0.01] * 5)[0] == 3
    assert statistics.centre([1, 2, 4, 90], [0] * 4) == (3, 0)


def test_the_centre_of_noisy_estimates_is_as_sure_as_it_says():
    random, errors = Random(1), [12, 8, 6, 4, 4, 3, 2, 2]
    found = [statistics.centre([random.gauss(5, e) for e in errors], errors) for _ in range(1000)]
    misses = sum(abs(centre - 5) > 1.96 * variance**0.5 for centre, variance in found)
    assert 30 <= misses <= 70
