"""A pack that was made from a spreadsheet, and both have changed since."""

from pathlib import Path

import pytest
from PIL import Image
from rulewright import load
from rulewright.pipeline import compile_pack

FIRST = """\
Name,Qty,Type,Cost,Description,Flavor
Otter,6,Beast,2,Swim away,Sleek.
Heron,4,Beast,3,Wait a turn,
Gale,2,Spell,1,Draw a card.,
"""


@pytest.fixture
def made(desk):
    desk.new(FIRST)
    return desk


def files():
    return {path: path.read_bytes() for path in Path("mine").iterdir()}


def test_with_no_edit_no_byte_changes(made):
    before = files()
    assert "No card differs" in made.new(FIRST)
    assert files() == before


def test_the_work_done_since_is_kept(made):
    made.edit(
        "cards.yaml", "text: Swim away", "text: Swim away  # to do\n    effect: Draw 2 cards."
    )
    made.edit("cards.yaml", "cost: 3", "cost: 9")
    made.edit("cards.yaml", "  gale:", "  # Mine\n  reed:\n    name: Reed\n\n  # Spells\n  gale:")
    made.edit("look.yaml", "top left: cost", "bottom left: cost")
    look = Path("mine/look.yaml").read_text()
    said = made.again(
        """
        Name,Qty,Type,Cost,Description,Flavor,Speed
        Gale,2,Spell,1,Howl.,“Brr.”,
        Otter,5,Beast,2,Swim away,,4
        Heron,4,Bird,3,Draw a card.,,
        Newt,1,Beast,0,Hide.,,1
        """,
        "--remove-missing",
    )
    assert "No longer playable, as now worded: gale." in said
    otter = {"name": "Otter", "count": 5, "type": "Beast", "cost": 2, "speed": 4}
    assert made.cards == {
        "otter": otter | {"text": "Swim away", "effect": "Draw 2 cards."},
        "heron": {"name": "Heron", "count": 4, "type": "Bird", "cost": 9, "effect": "Draw a card."},
        "reed": {"name": "Reed"},
        "gale": {"name": "Gale", "count": 2, "type": "Spell", "cost": 1}
        | {"text": "Howl.", "flavour": "“Brr.”"},
        "newt": {
            "name": "Newt",
            "count": 1,
            "type": "Beast",
            "cost": 0,
            "speed": 1,
            "text": "Hide.",
        },
    }
    text = Path("mine/cards.yaml").read_text(encoding="utf-8")
    assert all(note in text for note in ("# to do\n", "# Mine\n  reed:", "# Spells\n  gale:"))
    assert Path("mine/look.yaml").read_text() == look
    assert not any(card.provenance.basis for card in compile_pack("mine").require().cards)


def test_where_both_have_changed_the_pack_keeps_its_own_until_forced(made):
    made.edit("cards.yaml", "text: Swim away", "effect: Draw 2 cards.")
    made.edit("cards.yaml", "count: 4", "count: 9")
    edited = FIRST.replace("Swim away", "Dive").replace("Heron,4", "Heron,1")
    for _ in range(2):
        assert made.again(edited).count("warning[changed-twice]") == 2
        assert (made.cards["otter"]["effect"], made.cards["heron"]["count"]) == ("Draw 2 cards.", 9)
    made.again(edited, "--force")
    assert (made.cards["otter"]["text"], made.cards["heron"]["count"]) == ("Dive", 1)
    assert "effect" not in made.cards["otter"]


def test_a_rule_is_tried_again_unless_it_was_taken_out_of_play(made):
    made.edit("cards.yaml", "effect: Draw a card.", "text: Draw a card.")
    Path("mine/words.yaml").write_text("phrases:\n  swim away: draw a card\n")
    assert "only needs to be the card's effect" in made.run("gaps", "mine")
    made.again(FIRST)
    assert [list(made.cards[id])[-1] for id in ("otter", "gale")] == ["effect", "text"]


def test_a_renamed_card_is_the_same_card(made):
    made.edit("cards.yaml", "cost: 2", "cost: 7")
    made.again(FIRST.replace("Otter", "Beaver"))
    assert (made.cards["otter"]["name"], made.cards["otter"]["cost"]) == ("Beaver", 7)
    assert len(made.cards) == 3


def test_a_card_that_one_side_has_removed(made):
    made.edit("cards.yaml", "  gale:\n    name: Gale\n", "  breeze:\n    name: Breeze\n")
    without_heron = FIRST.replace("Heron,4,Beast,3,Wait a turn,\n", "")
    said = made.again(without_heron)
    assert '"gale" has been taken out of the pack' in said
    assert "Kept, though without a row: heron." in said
    made.again(without_heron, "--remove-missing")
    assert list(made.cards) == ["otter", "breeze"]


def test_a_field_takes_a_value_of_another_type(made):
    assert '"cost" becomes a field of text' in made.again(FIRST.replace("Spell,1", "Spell,X"))
    assert [card["cost"] for card in made.cards.values()] == [2, 3, "X"]


def test_a_flag_that_becomes_text_has_the_cells_own_words(desk):
    desk.new("Name,Flies\nOtter,No\nHeron,Yes\n")
    desk.again("Name,Flies\nOtter,At dusk\nHeron,Yes\n")
    assert [card.fields["flies"] for card in load("mine").cards.values()] == ["At dusk", "Yes"]


def test_a_mistake_changes_nothing(made):
    before = files()
    assert "cell B3" in made.again(FIRST.replace("Heron,4", "Heron,few"), status=1)
    assert files() == before


def test_as_a_variant_it_keeps_the_work_too_and_is_no_house_rule(made):
    made.edit("cards.yaml", "cost: 3", "cost: 9")
    made.again(
        FIRST.replace("Otter,6", "Otter,1") + "Newt,1,Beast,0,Draw a card.,\n", "--out", "v.yaml"
    )
    assert made.yaml("v.yaml")["change"] == {"otter": {"count": 1}}
    assert "House" not in made.run("print", "v.yaml", "--out", "v.md") + Path("v.md").read_text()


def test_an_export_is_taken_whole_and_only_when_forced(made):
    made.run("export", "mine", "--out", "all.csv")
    exported = Path("all.csv").read_text(encoding="utf-8-sig")
    edited = exported.replace("Heron,,", "Heron,Draw 2 cards.,").replace("Wait a turn", "")
    assert "this is an export" in made.again(edited, status=1)
    made.again(edited, "--force")
    assert "No card differs" in made.again(FIRST)
    assert (made.cards["heron"]["effect"], "text" in made.cards["heron"]) == (
        "Draw 2 cards.",
        False,
    )


def test_rows_for_each_copy_in_another_order(desk):
    desk.new("Name,Suit\nAce,Cups\nAce,Cups\nAce,Wands\n")
    desk.again("Name,Suit\nAce,Wands\nAce,Cups\n")
    assert [(card["suit"], card["count"]) for card in desk.cards.values()] == [
        ("Cups", 1),
        ("Wands", 1),
    ]


def test_a_card_with_no_name_is_reworded(desk):
    desk.new("Text\nName a river that you love.\nHum a tune for the table.\n")
    desk.again("Text\nHum a tune for the table.\nName a lake that you love.\n")
    assert desk.cards["card-1"] == {"text": "Name a lake that you love."}
    assert len(desk.cards) == 2


def test_a_picture_follows_the_spreadsheets_unless_it_was_worked_on(desk):
    def paint(colour, *names):
        for name in names:
            Image.new("L", (4, 4), colour).save(name)

    sheet = "Name,Art\nOtter,a.png\nHeron,b.png\nNewt,c.png\n"
    paint(1, "a.png", "b.png")
    desk.new(sheet)
    paint(2, "a.png", "b.png", "c.png")
    paint(3, "mine/art/b.png")
    desk.again(sheet)
    pictures = (Path("mine", card["art"]) for card in desk.cards.values())
    assert [Image.open(picture).getpixel((0, 0)) for picture in pictures] == [2, 3, 2]


def test_cards_that_are_only_pictures_wait_for_them(desk):
    desk.new("Image\notter.png\nheron.png\n")
    Image.new("L", (4, 4)).save("heron.png")
    desk.again("Image\notter.png\nheron.png\n")
    assert desk.cards == {"otter": {}, "heron": {"art": "art/heron.png"}}


def test_cards_in_brackets_in_a_file_with_windows_line_ends(desk):
    desk.new("Name,Count\nOtter,1\nHeron,2\n")
    both = b"cards: {otter: {name: Otter, count: 1}, heron: {name: Heron, count: 2}}\r\n"
    Path("mine/cards.yaml").write_bytes(both)
    desk.again("Name,Count\nOtter,3\nNewt,4\n", "--remove-missing")
    assert Path("mine/cards.yaml").read_bytes() == (
        b"cards: {otter: {name: Otter, count: 3}, newt: {name: Newt, count: 4}}\r\n"
    )


def test_a_damaged_record_is_named(made):
    Path("mine/imported.json").write_text('{"cards": 3}')
    assert "imported.json:1:1: error[unreadable-file]" in made.again(FIRST, status=1)
