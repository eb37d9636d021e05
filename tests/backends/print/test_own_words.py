"""A designer's own words on paper: `reminder` and `text`."""

from rulewright.backends.wording import Wording
from rulewright.pipeline import compile_pack, compile_text

VARIANT = """
    format: 2
    variant: ours
    extends: bazaar
    change:
      gate:
        reminder: The {toll} coins go to the supply.
      calm:
        text: Coins are worth 2 points today.
      phrases:
        hold a market: {reminder: Even in the last round.}
"""
OWN_FIELD = """
format: 1
pack: p
players: [2]
resources: {coin: {}}
kinds: {card: {fields: {reminder: number, effect: effect}}}
cards: {a: {reminder: %d, effect: gain 1 coin}}
"""


def test_a_reminder_follows_the_rule_in_italics_with_its_values(shop):
    shop.write("ours.yaml", VARIANT)
    page = shop.pdf("--only", "gate", pack="ours.yaml").pages[0]
    italic = "".join(c["text"] for c in page.chars if "It" in c["fontname"])
    assert italic.split() == ["The", "2", "coins", "go", "to", "the", "supply."]
    assert "pays 2 coins. The 2 coins go" in shop.text("--only", "gate", pack="ours.yaml")


def test_sheets_have_the_reminders_of_cards_and_phrases(shop):
    shop.write("ours.yaml", VARIANT)
    sheet = shop.made("s.md", "--what", "sheet", pack="ours.yaml").read_text("utf-8")
    assert "*The 2 coins go to the supply.*" in sheet
    assert "*Even in the last round.*" in sheet


def test_a_reminder_is_no_part_of_the_rules_that_a_save_knows(shop):
    shop.write("ours.yaml", VARIANT)
    ours, box = (compile_pack(name).require() for name in ("ours.yaml", "bazaar"))
    assert ours.identity.source == box.identity.source


def test_own_text_has_icons_even_at_the_start_of_a_sentence(shop):
    shop.write("ours.yaml", VARIANT)
    pack = compile_pack("ours.yaml").require()
    (line,) = Wording(pack).card(next(card for card in pack.cards if card.id == "calm"))
    assert [(run.text, run.icon) for run in line.runs if run.icon] == [
        ("Coins", "coin"),
        ("points", "point"),
    ]


def test_a_packs_own_field_called_reminder_stays_its_own():
    two, three = (compile_text(OWN_FIELD % number).require() for number in (2, 3))
    assert next(two.cards).reminder == ""
    assert two.identity.source != three.identity.source
