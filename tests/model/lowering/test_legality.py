"""Which options are offered."""

from importlib import import_module

import pytest
from rulewright.backends.python.spellings import SPELLINGS
from rulewright.model.fingerprint import fingerprint
from rulewright.model.lowering.primitives import Primitive, Verb

CHOICE = "choose:\n  - lose 1 coin\n  - gain 1 star\n  - gain 1 gem"


@pytest.mark.parametrize(
    ("coins", "options"),
    [(0, ("gain-1-star", "gain-1-gem")), (1, ("lose-1-coin", "gain-1-star", "gain-1-gem"))],
)
def test_a_loss_is_offered_only_to_one_who_has_something_to_lose(played, coins, options):
    (question,) = played(CHOICE, given={"Ann": {"coins": coins}}).questions
    assert question.options == options


FULL_CART = "place 2 wood in their cart\n"


def test_a_move_to_a_full_place_is_not_offered(played):
    assert played(FULL_CART + "may place 1 stone in their cart").questions == ()


def test_a_payment_may_make_the_room_for_what_it_buys(played, figure):
    game = played(FULL_CART + "may pay 1 wood, then place 1 stone in their cart", "wood")
    assert (figure(game, "wood")[0], figure(game, "stone")[0]) == (1, 1)


def test_rules_that_ask_different_questions_have_different_hashes(compiled, played):
    named, filtered = "up to 2 wood", "up to 2 goods that are wood"
    effects = [f"{FULL_CART}discard {pieces} from their cart" for pieces in (named, filtered)]
    assert [tuple(played(one).questions[0].options) for one in effects] == [
        (0, 1, 2),
        ("wood", "no"),
    ]
    assert len({fingerprint(compiled(one).require()) for one in effects}) == 2


def test_python_can_spell_all_of_the_core():
    assert set(SPELLINGS) == set(Primitive)
    for verb in Verb:
        module, _, name = verb.value.rpartition(".")
        assert callable(getattr(import_module(f"rulewright.runtime.{module or 'verbs'}"), name))
