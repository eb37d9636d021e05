"""Which rules a save opens under, and how it notices that its replay has drifted."""

import json
from dataclasses import replace

import pytest
import shipped_once
from rulewright import BadSave, Rules
from rulewright.compose import flatten
from rulewright.loading import rules_of
from rulewright.model.fingerprint import fingerprint
from rulewright.pipeline import compile_text

PACK = """\
format: 1
pack: yard
about: A yard.
players: [2]
resources:
  coin: {start: 5}
  art: {plural: art, start: 1}
markers:
  mood: {is: town}
  tide: {is: number, of: game}
  shut: {is: flag, of: town}
tracks:
  fame: {to: 9}
places:
  deck: {holds: [card], pile: true}
  hand: {holds: [card], of: player}
pieces:
  cube: {each player: 3}
parts:
  berth: {holds: [cube], fields: {size: number}}
tables:
  towns:
    holds: [cube]
    fields: {says: number, berths: berths}
    rows:
      Ely: {says: 1, berths: [1, 1], note: An isle.}
      Rye: {says: 2}
kinds:
  card: {starts in: deck, goes to: hand, fields: {effect: effect, motto: text}}
cards:
  deed: {name: Deed, flavour: Done., motto: "\U0001fae9", effect: gain 2 coins}
  dud: {name: Dud, basis: ruling, note: A guess., effect: do nothing}
"""


def pack_with(*changes):
    text = PACK
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    return compile_text(text).require()


def save_of(rules):
    game = rules.new_game(["Ann", "Ben"], seed=1)
    game.play("deed")
    return game.save()


def in_a_later_release(pack):
    """Its model has another hash."""
    return Rules(replace(rules_of(pack)._layout, fingerprint="later"))


@pytest.mark.parametrize(
    "change",
    [
        ("A yard.", "A garden."),
        ("pack: yard", "pack: garden"),
        ("Done.", "Over."),
        ("An isle.", "A city."),
        ("basis: ruling", "basis: house"),
        ("flavour:", "text: Take two., examples: [{expect: {Ann: {coins: 7}}}], flavour:"),
        ("effect: gain 2 coins", 'effect: "gain 2 coins"'),
    ],
)
def test_a_later_release_opens_a_save_whatever_the_prose(change):
    game = in_a_later_release(pack_with(change)).restore(save_of(rules_of(pack_with())))
    assert game.figures("Ann")["coins"] == 7


@pytest.mark.parametrize(
    "change",
    [
        ("do nothing", "gain 1 coin"),
        ("art, start: 1", "art, start: 2"),
        ("Rye: {says: 2}", "Rye: {says: 3}"),
        ("basis: ruling, note: A guess., effect: do nothing", "basis: unknown, note: Lost."),
        ("name: Dud", "name: Dull"),
    ],
)
def test_a_later_release_refuses_a_save_of_another_source(change):
    with pytest.raises(BadSave, match="other rules"):
        in_a_later_release(pack_with(change)).restore(save_of(rules_of(pack_with())))


def test_a_save_from_before_an_upgrade_opens_by_name_and_position():
    upgraded = in_a_later_release(pack_with(("format: 1", "format: 2")))
    with pytest.warns(UserWarning, match="before an upgrade"):
        save = upgraded.restore(save_of(rules_of(pack_with()))).save()
    with pytest.raises(BadSave, match="other rules"):
        Rules(replace(rules_of(pack_with())._layout, fingerprint="other")).restore(save)
    richer = rules_of(pack_with(("format: 1", "format: 2"), ("gain 2", "gain 3")))
    with pytest.raises(BadSave, match="do not lead to the position"):
        richer.restore(save_of(rules_of(pack_with())))


@pytest.mark.parametrize("change", [("name: Dud", "name: Dull"), ("gain 2", "you gain 2")])
def test_one_release_opens_a_save_of_the_same_model(change):
    game = rules_of(pack_with(change)).restore(save_of(rules_of(pack_with())))
    assert game.figures("Ann")["coins"] == 7


@pytest.mark.parametrize(
    ("then", "now"),
    [
        ("gain 2 coins", "gain 3 coins"),
        ("gain 2 coins", "each other player gains 2 coins"),
        ("set your mood to Ely", "set your mood to Rye"),
        ("set the tide to 1", "set the tide to 2"),
        ("Ely becomes shut", "Rye becomes shut"),
        ("advance 1 on the fame track", "advance 2 on the fame track"),
        ("place 1 cube on Ely", "place 1 cube on Rye"),
        ("place 1 cube on Rye", "each other player places 1 cube on Rye"),
        ("place 1 cube on the first berth on Ely", "place 1 cube on the last berth on Ely"),
        ("put the Deed in the deck under the deck", "put the Dud in the deck under the deck"),
        ("draw 1 card from the deck", "each other player draws 1 card from the deck"),
        ("remove 1 cube in the supply", "do nothing"),
        ("each other player goes first", "do nothing"),
        ("may gain 1 coin", "each other player may gain 1 coin"),
    ],
)
def test_a_replay_that_drifts_with_every_move_legal_is_refused(then, now):
    """As when a later compiler reads the same words in another way."""
    old = rules_of(pack_with(("gain 2 coins", then)))
    new = rules_of(pack_with(("gain 2 coins", now)))
    save = save_of(old)
    assert old.restore(save).save() == save
    with pytest.raises(BadSave, match="do not lead to the position"):
        Rules(replace(new._layout, identity=old._layout.identity)).restore(save)


def test_the_lasting_hashes_are_part_of_the_format():
    """Saves in users' hands hold such values. The motto is a character that is new to Unicode."""
    save = json.loads(save_of(rules_of(pack_with())))
    assert (save["source"], save["position"]) == (
        "5a7f96c1e9d370bfdf3cf65e4b315aec",
        "01985d5ae6d8dc989fe0090fbbf9b995",
    )


def test_the_models_hash_does_not_ask_python_how_to_write_a_text():
    class Motto(str):
        def __repr__(self):
            return "as another Python writes it"

    pack = pack_with()
    assert fingerprint(replace(pack, periods=(Motto("\U0001fae9"),))) == fingerprint(
        replace(pack, periods=("\U0001fae9",))
    )


@pytest.mark.parametrize("name", ["starter", "peaceful-andromeda"])
def test_the_rules_in_a_file_of_play_have_the_source_of_their_pack(name):
    compilation = shipped_once.compiled(name)
    flat = compile_text(flatten(compilation.document)).require()
    assert flat.identity.source == compilation.pack.identity.source


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        ("count: 0", "its count is 0"),
        ("count: {1: 0, 2: 1}", "it has no copy with 1 player$"),
        ("min players: 2", "it is closed with 1 player$"),
    ],
)
def test_why_a_card_is_not_in_the_game(card, reason):
    rules = rules_of(pack_with(("[2]", "[1, 2]"), ("name: Dud", f"name: Dud, {card}")))
    with pytest.raises(ValueError, match=reason):
        rules.new_game(["Ann"]).play("dud")
