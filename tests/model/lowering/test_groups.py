"""A Group: a block whose `choose` or `require` skips only the rest of it."""

from dataclasses import replace

import pytest
from rulewright.backends.wording import Wording, plain
from rulewright.loading import rules_of
from rulewright.model import statements as m


def grouping(block, first, last):
    return (*block[:first], m.Group(block[first].span, block[first:last]), *block[last:])


@pytest.fixture
def pack_with(compiled):
    """The pack, with the trial's statements, or its `may`'s, from `first` to `last` in a Group."""

    def pack_with(effect, first, last):
        pack = compiled(effect).require()
        events = pack.sorts["event"]
        (trial,) = events.entries
        routine = trial.effects["effect"]
        if isinstance(offer := routine.body[0], m.May):
            body = (replace(offer, body=grouping(offer.body, first, last)),)
        else:
            body = grouping(routine.body, first, last)
        trial = replace(trial, effects={"effect": replace(routine, body=body)})
        return replace(pack, sorts={**pack.sorts, "event": replace(events, entries=(trial,))})

    return pack_with


def play(pack, **figures):
    game = rules_of(pack).new_game(["Ann", "Ben"], seed=1, given={"Ann": figures})
    game.play("trial")
    return game


@pytest.mark.parametrize("gate", ["require they have 1 wood", "choose a good"])
@pytest.mark.parametrize(("wood", "coins"), [(0, 0), (1, 2)])
def test_a_gate_skips_only_the_rest_of_its_group(pack_with, figure, gate, wood, coins):
    game = play(pack_with(f"{gate}\ngain 1 coin\ngain 1 coin\ngain 1 star", 0, 3), wood=wood)
    assert (figure(game, "coins")[0], figure(game, "stars")[0]) == (coins, 1)


@pytest.mark.parametrize(("hand", "stars"), [("King", 2 + 3), ("", 0)])
def test_its_names_outlive_it(pack_with, figure, hand, stars):
    effect = "choose a card in your hand\ngain 3 coins\ngain that many stars\n"
    game = play(pack_with(effect + "gain stars equal to the cost of the card", 0, 2), hand=hand)
    assert figure(game, "stars")[0] == stars


def test_stop_leaves_more_than_the_group(pack_with, figure):
    assert figure(play(pack_with("gain 1 coin\nstop\ngain 1 star", 0, 2)), "stars")[0] == 0


@pytest.mark.parametrize(("last", "options"), [(2, ("yes", "no")), (3, ("wood", "no"))])
def test_an_option_that_begins_with_one_needs_it_to_be_possible(pack_with, last, options):
    pack = pack_with("you may:\n  choose a good\n  discard it\n  gain 1 star", 0, last)
    assert play(pack).questions == ()
    assert play(pack, wood=1).questions[0].options == options


def test_its_wording_ends_where_it_does(pack_with):
    def worded(last):
        pack = pack_with("require they have 1 wood\ngain 1 coin\ngain 1 star", 0, last)
        return plain(Wording(pack).card(pack.sorts["event"].entries[0]))

    assert worded(2) == "If you have at least 1 wood, gain 1 coin.\nGain 1 star."
    assert worded(3) == "If you have at least 1 wood, gain 1 coin and 1 star."
