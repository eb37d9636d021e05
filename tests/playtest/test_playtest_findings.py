"""What a report claims and what it holds back, on variants of Bakers whose truth is known."""

import shutil
from itertools import count

import pytest
from playtest_words import cards, said
from rulewright.pipeline import compile_pack
from rulewright.playtest.changes import changes_in
from rulewright.playtest.report.as_json import as_document
from rulewright.playtest.report.findings import bots_line
from rulewright.playtest.report.number_words import gifts
from rulewright.shipped import CONTENT

LEARNER = {"bots": ["learner"], "games": 80}
HEAD_START = "add: {setup: {start: you gain 6 points}}"
LOW_WINS = "game: {winners: players with the lowest points}\n"


def test_a_report_opens_with_the_bots_skill(run, bakers, habits):
    report = run(bakers, **LEARNER)
    # Three rolls against each of them half the time: 10.5 points against 5.25.
    assert (report.skill.score, report.skill.random_score) == pytest.approx((10.5, 5.25), abs=0.8)
    skill = as_document(report, str)["skill"]
    assert (skill["against_random"], skill["fair"]) == (pytest.approx(0.86, abs=0.1), 0.5)
    assert skill["summary"].startswith("The learner plays better than chance")
    assert said(report)[0].startswith("These games show nothing to change.")


@pytest.mark.parametrize("bot", ["random", "learner"])
def test_bots_no_better_than_chance_claim_no_balance(run, variant, habits, bot):
    habits[0] = lambda player: "Nap"
    report = run(variant(f"{HEAD_START}\nchange: {{oven: {{effect: gain 9 points}}}}"), bots=[bot])
    assert "no better than chance, so nothing is claimed about balance" in bots_line(report)
    assert report.results.seats[0].stands_out and not report.results.seats[0].wins.clear
    assert said(report)[0].startswith("In this play, Oven gave far more than a typical perk.")
    assert not [line for line in said(report) if "advantage" in line or "too strong" in line]


def test_a_seat_is_named_if_two_bots_agree(run, variant, habits):
    report = run(variant(HEAD_START), **LEARNER)
    assert said(report)[0].startswith("Seat 1 has an advantage.")
    assert "with a differently trained bot" in said(report)[0]


def test_a_seat_is_not_named_for_one_bots_habit(run, bakers, habits):
    turns = count()
    habits[0] = lambda player: "Nap" if player == "Ben" and next(turns) % 3 == 0 else "Bake"
    report = run(bakers, **LEARNER)
    assert report.results.seats[0].stands_out and not report.results.seats[0].wins.clear
    assert not [line for line in said(report) if "advantage" in line]
    assert any(line.startswith("Nothing is claimed about seats.") for line in said(report))


def test_a_change_between_seats_is_checked_too(run, variant, bakers, habits):
    pack = variant(HEAD_START)
    verdict = said(run(pack, against=bakers, **LEARNER))[0]
    assert verdict.startswith("Seat 1 wins more often than in bakers.")
    habits[1] = lambda player: "Nap" if player == "Ben" else "Bake"  # seat 1 wins either way
    (wins,) = [d for d in run(pack, bakers, **LEARNER).differences if d.title == "Wins of seat 1"]
    assert wins.stands_out and not wins.clear


def test_a_game_with_no_choices_needs_no_skill(run, variant):
    pack = variant(
        f"{HEAD_START}\nchange: {{phrases: {{take a turn: 'roll the die, then gain it points'}}}}"
    )
    assert said(run(pack))[0].startswith("Seat 1 has an advantage.")


@pytest.mark.parametrize(
    ("text", "worth", "verdict"),
    [
        ("change: {oven: {effect: gain 5 points}}", 5, "Oven looks too strong."),
        ("change: {oven: {effect: each other player gains 5 points}}", -5, "Oven looks too weak."),
        (LOW_WINS + "change: {oven: {effect: gain 5 points}}", -5, "Oven looks too weak."),
        ("change: {oven: {effect: 'at game end, you gain 5 points'}}", 5, "Oven looks too strong."),
    ],
)
def test_a_card_is_worth_what_it_causes(run, variant, habits, text, worth, verdict):
    habits[:] = [lambda player: "Nap" if LOW_WINS in text else "Bake"] * 2
    report = run(variant(text), **LEARNER)
    assert cards(report)["oven"].worth.value.value == worth
    assert cards(report)["bowl"].worth.value.value == 0
    assert said(report)[0].startswith(verdict)


def test_a_card_that_only_goes_to_winners_is_not_named(run, variant, habits):
    text = """
        add: {kinds: {medal: {}}, medals: {gold: {name: Gold, effect: gain 1 coin}}}
        game: {scoring: "the sole player with the most points:\\n  take 1 Gold\\n  play Gold"}
    """
    report = run(variant(text), **LEARNER)
    gold = cards(report)["gold"]
    assert (gold.wins.rate.value, gold.worth.value.value) == (1, 0)
    assert said(report)[0].startswith("These games show nothing to change.")
    generous = variant(text.replace("gain 1 coin", "gain 5 points"))
    assert said(run(generous, **LEARNER))[0].startswith("Gold is a large gain to whoever uses it.")


@pytest.mark.parametrize(
    ("stars", "verdict"), [(12, "Urn looks too"), (4, "These games show nothing")]
)
def test_a_card_with_no_rule_is_worth_its_numbers(run, variant, habits, stars, verdict):
    text = """
        add:
          kinds: {prize: {fields: {stars: number}, starts in: box}}
          places: {box: {holds: [prize], pile: true, seen by: nobody}}
          prizes: {tin: {stars: 1}, cup: {stars: 2}, jug: {stars: 3}, urn: {name: Urn, stars: N}}
          setup: {prizes: each player draws 1 prize from the box}
        game:
          score: points plus total stars of their prizes
          winners: players with the highest (points plus total stars of their prizes)
    """
    report = run(variant(text.replace("N}", f"{stars}}}")), **LEARNER)
    assert [cards(report)[id].worth.value.value for id in ("tin", "jug", "urn")] == [1, 3, stars]
    assert said(report)[0].startswith(verdict)


def test_a_changed_card_is_told_of_even_if_it_can_stay(run, variant, habits):
    perks = "".join(
        f"\n  {id}: {{effect: gain {4 if id == 'oven' else 3} points}}"
        for id in ("apron", "bowl", "cap", "ladle", "oven", "sieve")
    )
    verdict = said(run(variant(f"change:{perks}"), **LEARNER))[0]
    assert verdict.startswith("Oven is stronger than a typical perk.")
    assert verdict.endswith("The gap is not so wide that it must change.")


def test_a_change_that_may_be_too_strong_is_not_passed_as_fine(run, variant, habits):
    """It is worth 8 points, but some 27 pairs tell that only to within 7."""
    pack = variant('change: {oven: {effect: "roll the die\\nif it is 6, gain 48 points"}}')
    runs = (run(pack, bots=["learner"], games=30, force=["oven"], seed=seed) for seed in range(4))
    hedged = "Oven seems far stronger than a typical perk, but that may be luck."
    assert any(said(report)[0].startswith(hedged) for report in runs)


def test_an_event_is_told_by_what_it_does_to_each_player(run, variant):
    pack = variant(
        "change: {tip: {effect: each player gains 1 point per coin}, oven: {effect: gain 3 coins}}"
    )
    report = run(pack, force=["oven"], games=40)
    tip = cards(report)["tip"]
    assert tip.is_event and tip.wins is None and not cards(report)["oven"].is_event
    assert gifts(tip) == ["points +4 (from +3 to +5) for each player"]
    assert tip.worth.value.value == 4


def test_a_changed_cards_module_is_switched_on(run, variant, bakers):
    report = run(variant("change: {cake: {effect: gain 9 points}}"), against=bakers, games=40)
    assert [side.modules for side in report.sides] == [("feast",)] * 2
    (changed,) = as_document(report, str)["changed"]
    assert (changed["id"], changed["came_up"]) == ("cake", 1), (
        "it is forced: two of seven are dealt"
    )
    assert said(report)[0].startswith("In this play, Cake gave more than in bakers.")


@pytest.mark.parametrize(
    ("card", "modules", "why"),
    [("cake", [], "Its module, feast, was off."), ("audit", None, "some rule brings it into play")],
)
def test_a_change_that_is_not_played_is_flagged_first(run, variant, bakers, card, modules, why):
    pack = variant(f"change: {{{card}: {{effect: gain 9 points}}}}")
    report = run(pack, against=bakers, modules=modules, games=20)
    assert said(report)[0].startswith(f"{card.title()} was in no game")
    assert why in said(report)[0]
    assert [one.came_up for one in report.changed] == [0]
    assert not any("Forced" in line or "made to try" in line for line in said(report))


def test_a_card_that_stayed_out_points_to_a_usual_module_that_was_off(run, variant):
    text = "add: {modules: {fair: {default: true}}}\nchange: {audit: {effect: gain 9 points}}"
    found = said(run(variant(text), modules=[], games=20))
    assert any("Audit was in no" in one and "a module that was off: fair." in one for one in found)


def test_nobody_is_said_to_try_a_card_that_cannot_be_picked(run, variant):
    pack = variant("change: {cake: {effect: gain 9 points}}\nadd: {perks: {pan: {count: 30}}}")
    found = said(run(pack, games=30))
    assert "Forced into the games, as it often stays out: Cake." in found
    assert not any("made to try" in line for line in found)


def test_a_new_card_is_told_of_even_if_it_was_not_weighed(run, variant, bakers):
    pack = variant("add: {perks: {pan: {name: Pan, count: 9, effect: gain 1 coin}}}")
    for against in (None, bakers):
        found = said(run(pack, against, bots=["random"], games=10 if against is None else 20))
        assert any("Pan " in line and "One play gives coins +1" in line for line in found)


def test_one_player_is_made_to_try_a_change_that_bots_pass_over(run, variant, habits):
    habits[:] = [lambda player: "No"] * 2
    text = """
        add:
          places: {rack: {holds: [tool]}}
          kinds: {tool: {starts in: rack}}
          tools: {whisk: {name: Whisk, effect: gain 4 points}, pin: {effect: gain 1 coin}}
        game: {scoring: "each player:\\n  may play a tool in the rack"}
    """
    report = run(variant(text), bots=["learner"], games=30)
    assert cards(report)["whisk"].effects[0].plays == 15
    assert "Seldom used, so one player was made to try it in turn: Whisk and Pin." in said(report)


def test_an_unused_change_comes_first_unless_another_is_too_strong(run, variant, habits):
    idle = """
        add:
          places: {rack: {holds: [tool]}}
          kinds: {tool: {starts in: rack}}
          tools: {whisk: {name: Whisk, effect: gain 4 points}}
    """
    assert said(run(variant(idle), games=20))[0].startswith("Whisk was never used")
    both = variant(idle + "    change: {oven: {effect: gain 9 points}}")
    assert [line[:14] for line in said(run(both, **LEARNER))[:2]] == [
        "Oven looks too",
        "Whisk was neve",
    ]


def test_the_edits_to_a_copy_of_a_shipped_pack_are_its_changes(home):
    def changed():
        return [one.id for one in changes_in(compile_pack(home / "mine").require(), None)]

    shutil.copytree(CONTENT / "starter", home / "mine")
    assert changed() == []
    path = home / "mine" / "cards.yaml"
    path.write_text(path.read_text("utf-8").replace("Gain 2 berries", "Gain 8 berries", 1), "utf-8")
    assert changed() == ["windfall"]


def test_a_new_name_is_no_change(run, variant, bakers):
    assert run(variant("change: {cake: {name: Tart}}"), against=bakers, games=2).changed == []


def test_unlike_bots_are_compared_over_all_seats(run, variant, habits):
    report = run(variant(HEAD_START), bots=["random", "learner"], games=100)
    assert report.results.seats[0].wins.rate.value > 0.5, "the head start outweighs skill"
    assert said(report)[0].startswith("learner beats random.")


def test_a_card_that_does_nothing_is_worth_exactly_nothing(run, variant, monkeypatch):
    """Both games of a pair must stay in step, with bots that draw lots and open in secret."""
    monkeypatch.setattr("rulewright.playtest.results.skill.LOOKS", (2,))
    text = """
        change: {tip: {effect: do nothing}}
        game:
          play: |
            repeat 2 times:
              play Tip
              each player secretly:
                take a turn
    """
    worth = run(variant(text), bots=["learner"], games=30).results.cards[-2].worth
    assert (worth.value.value, worth.wins.value) == (0, 0)
    assert 20 < worth.pairs <= 2 * 27, "at most the two plays, in each game after the first round"
