"""What a playtest reports, against what the rules of Bakers give when worked out by hand."""

import pytest
import shipped_once
from playtest_words import cards, said
from rulewright.limits import DECISIONS_IN_A_PLAYTEST_GAME
from rulewright.playtest.plan import BadPlan
from rulewright.playtest.report.findings import caveats


def test_seats_scores_and_length(run, bakers):
    results = run(bakers, games=400, players=3).results
    assert (results.games, results.failures, results.decisions) == (400, 0, 400 * 9)
    assert sum(seat.wins.total for seat in results.seats) == pytest.approx(400)
    assert any(seat.wins.total % 1 for seat in results.seats), "ties are split"
    for seat in results.seats:
        assert seat.mean_score == pytest.approx(3 * 0.5 * 3.5, abs=0.5)
        assert not seat.wins.clear
    assert results.score_spread.lowest == 0
    assert results.score_spread.deviation == pytest.approx(13.56**0.5, abs=0.2)
    assert results.length_spread.median == 9
    assert results.markers == {"round": 3}
    assert results.figures["coins"] == 3


def test_what_each_card_gave_and_how_often(run, bakers):
    found = cards(run(bakers, games=400, players=3))
    assert "cake" not in found, "its module is off"
    assert found["oven"].came_up == pytest.approx(3 / 6, abs=0.08)
    assert found["oven"].effects[0].to_user == {"coins": 1}
    (tip,) = found["tip"].effects
    assert (tip.plays, tip.to_user, tip.to_each_other) == (400, {"coins": 2}, {"coins": -1})


def test_it_names_what_was_never_reached_or_taken(run, bakers):
    report = run(bakers)
    assert [card.id for card in report.results.never_reached] == ["audit"]
    assert [(o.option, o.offered) for o in report.results.never_taken] == [("Buy the shop", 0)]
    assert "Never reached: Audit." in said(report)


def test_it_says_on_which_stand_ins_it_rests(run, bakers):
    (stand_ins,) = caveats(run(bakers, games=10))
    assert stand_ins.endswith("1 stand-in, invented so that the game runs: oven.")


def test_a_cards_users_are_not_credited_with_their_seats_wins(run, variant):
    report = run(variant("add: {setup: {start: you gain 20 points}}"), games=40)
    oven = cards(report)["oven"].wins
    assert (oven.rate.value, oven.clear) == (oven.fair, False)


@pytest.mark.parametrize("forced", [["oven"], ["oven", "cap"], ["cake"]])
def test_a_forced_card_is_in_every_game(run, bakers, forced):
    found = cards(run(bakers, force=forced, players=2))
    assert [found[card].came_up for card in forced] == [1] * len(forced)
    assert sum(card.came_up for card in found.values() if card.kind == "perk") == pytest.approx(2)


def test_a_card_that_cannot_be_forced_in_is_reported(run, bakers):
    report = run(bakers, force=["audit"], games=5)
    assert "Audit could not be forced: it came up in no game." in said(report)


def test_a_pack_against_itself_differs_in_nothing(run, bakers):
    report = run(bakers, against=bakers)
    assert {one.change.value for one in report.differences} == {0}
    assert said(report)[0].startswith("There is no clear difference between bakers and the")


def test_a_change_is_measured_on_the_same_seeds(run, variant, bakers):
    report = run(variant("change: {oven: {effect: gain 4 coins}}"), against=bakers, games=60)
    clear = {one.title: one.change for one in report.differences if one.clear}
    assert set(clear) == {"Oven: coins for its user", "A player's coins at the end"}
    assert clear["Oven: coins for its user"].value == 3
    assert said(report)[0].startswith(
        "Oven leaves its user with more coins than in bakers. One play gives coins +4 (was +1)."
    )


def test_too_few_games_prove_nothing(run, variant, bakers):
    report = run(variant("add: {setup: {start: you gain 20 points}}"), against=bakers, games=5)
    assert not any(one.clear for one in report.differences)
    assert "at least 20 games" in said(report)[0]


def test_failed_games_are_counted_and_the_rest_are_kept(run, variant):
    looping = r'change: {oven: {effect: "repeat until points is 99:\n  do nothing"}}'
    results = run(variant(looping), games=12).results
    (failed,) = results.failed
    assert "Oven" in failed.message
    assert 0 < failed.games == 12 - results.finished < 12
    assert sum(seat.wins.total for seat in results.seats) == results.finished


def test_a_game_that_asks_for_ever_is_a_failure(run, variant):
    endless = variant(r'game: {play: "repeat:\n  may gain 1 coin"}')
    results = run(endless, games=1).results
    assert (results.failures, results.decisions) == (1, DECISIONS_IN_A_PLAYTEST_GAME)
    assert "had not ended" in results.failed[0].message


def test_without_a_whole_game_each_card_is_played_on_varied_tables(run, variant):
    pack = variant(
        """
        game: {play: }
        change:
          oven: {effect: gain 1 point per coin}
          cap:
            effect: |
              at game end:
                you gain 5 points
        """
    )
    found = cards(run(pack, games=9 * 40))
    assert {card.effects[0].plays for card in found.values()} == {40}
    assert found["cap"].effects[0].to_user == {"points": 5}
    assert found["oven"].effects[0].to_user["points"] == pytest.approx(4, abs=1)  # 0 to 8 coins
    assert -1 < found["audit"].effects[0].to_each_other["coins"] < -0.7, "some have none to pay"


@pytest.mark.parametrize("name", ["andromeda", "calimala", "orleans", "starter"])
def test_shipped_packs_play(run, name):
    results = run(shipped_once.pack_of(name), games=16 if name == "andromeda" else 2).results
    assert results.finished == results.games
    assert any(card.effects for card in results.cards)


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ({"players": 5}, "bakers is for 2 or 3 players, not 5"),
        ({"bots": ["clever"]}, "The bots are learner and random"),
        ({"bots": ["random"] * 4}, "3 seats are too few for 4 bots"),
        ({"modules": ["fast"]}, "no module 'fast'"),
        ({"modules": [], "force": ["cake"]}, "Cake cannot be forced"),
        ({"force": ["pie"]}, 'no card "pie"'),
        ({"games": 0}, "at least one game"),
    ],
)
def test_bad_plans(run, bakers, plan, message):
    with pytest.raises(BadPlan, match=message):
        run(bakers, **plan)
