"""A Gathering: what was done `this way`."""

from dataclasses import replace

import pytest
from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.types import NUMBER, Variable
from rulewright.model.walk import walk


def gather(block):
    """Gathers the results of all but the last statement, which then gains that many."""
    *body, last = block
    of = [one.result for one in walk(body) if isinstance(one, m.Move | m.Transfer) and one.result]
    type = NUMBER if of[0].type == NUMBER else of[0].type.several
    read = e.Local(type, Variable("this way", type, "it", 999))
    number = e.Aggregate(NUMBER, "count", read) if type.many else read
    gathering = m.Gathering(last.span, read.variable, tuple(of), tuple(body))
    return gathering, replace(last, amount=m.Amount("exactly", number))


@pytest.fixture
def this_way(changed):
    return lambda effect: changed(f"{effect}\nyou gain 1 star", lambda block, _: gather(block))


HANDS = {"Ben": {"hand": "Ace, King"}, "Cat": {"hand": "Jack"}}


@pytest.mark.parametrize(
    ("effect", "answers", "stars"),
    [
        ("each other player:\n  discard 1 card", ["ace"], 2),
        ("each other player:\n  discard all cards", [], 3),
        ("each other player:\n  may discard 1 card", ["no", "jack"], 1),
        ("each other player:\n  may discard 1 card", ["no", "no"], 0),
        ("each other player secretly discards 1 card", ["ace", "jack"], 2),
        ("each other player:\n  lose 2 life\n  lose 2 life", [], 6),
        ("repeat 3 times:\n  draw 1 card from the deck\n  put it on the deck", [], 1),
        ("if you have 1 coin:\n  lose 1 life", [], 0),
    ],
)
def test_it_holds_every_result(this_way, figure, effect, answers, stars):
    assert figure(this_way(effect).play(*answers, **HANDS), "stars") == [stars, 0, 0]


def test_a_gate_in_it_skips_what_follows_it_too(changed, figure):
    def change(block, _):
        return (*gather(block[:3]), block[3])

    trial = changed("require you have 1 wood\nlose 1 life\ngain 1 star\ngain 1 coin", change)
    assert figure(trial.play(), "coins")[0] == 0
    assert figure(trial.play(Ann={"wood": 1}), "coins")[0] == 1


def test_an_option_is_offered_and_asked_as_without_it(changed, figure):
    def change(block, _):
        return (replace(block[0], body=gather(block[0].body)),)

    trial = changed("you may:\n  discard 1 good\n  gain 1 star", change)
    assert trial.play().questions == ()
    assert trial.play(Ann={"wood": 1}).questions[0].options == ("wood", "no")
    assert figure(trial.play("wood", Ann={"wood": 1}), "stars")[0] == 1


def test_a_price_can_depend_on_it(changed):
    def change(block, _):
        return (replace(block[0], body=gather(block[0].body)),)

    trial = changed("you may:\n  pay 2 coins\n  pay 1 gem", change)
    assert trial.play(Ann={"coins": 2, "gems": 1}).questions == ()
    (question,) = trial.play(Ann={"coins": 2, "gems": 2}).questions
    assert question.labels[0] == "Pay 2 coins, then pay 1 gem for each coin paid this way"


def test_its_wording(this_way):
    assert this_way("each other player:\n  discard 1 card").text == (
        "Each other player discards 1 card from their hand. "
        "Gain 1 star for each card discarded this way."
    )
