"""The mechanisms beside the rest of the product: saves, positions, changes and the editor."""

import json
from pathlib import Path
from random import Random

import pytest
from rulewright.check.incremental import Rechecker
from rulewright.insight.pack_words import words
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from runtime.test_positions_and_changes import apply

CARDS = {
    "keepsake": "Set aside 1 card face down. At the end of the turn, put it into your hand.",
    "lookout": "Rearrange the top 3 cards of the deck.",
    "spoils": "Gain 2 goods. Put 3 goods in Aston. Draft the goods in Aston.",
    "market": "Offer any mix of goods and coins to each other player for up to 2 goods.",
    "gamble": "Roll 3 dice. At the end of the turn, reroll 1 die and gain that many coins.",
    "coach": "Advance to the next inn space on the road track.",
    "council": "Each player chooses a different town and places 1 ore in it.",
    "veto": "When another player gains goods, you may reveal this from your hand and cancel it.",
    "feud": {
        "effect": "Choose another player.",
        "power": "After the chosen player gains coins, you gain 1 star.",
    },
}
GIVEN = {"Ann": {"hand": "Veto, King", "yard": "Feud"}, "Ben": {"hand": "Ace", "coins": 3}}


@pytest.fixture(scope="module")
def pack(compiled):
    return compiled(**CARDS).require()


def test_changes_positions_and_saves_follow_every_mechanism(pack):
    rules, chance, players = rules_of(pack), Random(1), ["Ann", "Ben", "Cat"]
    game = rules.new_game(players, 1, given=GIVEN)
    position, read = game.position(), len(game.changes())
    for card in ["stack", *CARDS, "done", *CARDS, "done"]:
        game.play(card, by=chance.choice(players))
        while game.questions:
            game.answer(game.questions[0].player, chance.choice(game.questions[0].options))
        changes = json.loads(json.dumps(game.changes(since=read)))
        apply(position, changes)
        read += len(changes)
        assert position == game.position(), card
        assert rules.new_game(players, 2, position=position).position() == position, card
    assert rules.restore(game.save()).view("Ben") == game.view("Ben")


def test_what_rules_imply_is_not_offered_as_a_word(pack):
    assert pack.implied == {"face-down area", "chosen player"}
    assert pack.implied.isdisjoint(word.word for word in words(pack))


def test_an_edit_brings_and_takes_away_what_its_rules_imply(tmp_path):
    main, rechecker = tmp_path / "pack.yaml", Rechecker()
    text = Path(__file__).with_name("pack.yaml").read_text(encoding="utf-8")
    for effect, implied in [
        ("end the turn", set()),
        ("set aside 1 card", {"set-aside area"}),
        ("end the turn", set()),
    ]:
        edited = {main: text.replace("end the turn", effect)}
        quick = compile_pack(main, edited, rechecker).require()
        assert (quick.implied, quick) == (implied, compile_pack(main, edited).require())
