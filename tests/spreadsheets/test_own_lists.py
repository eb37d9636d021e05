"""A designer's own list, as a new pack."""

import json
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from PIL import Image
from rulewright import load
from rulewright.pipeline import compile_pack

# For each list: its cards with their copies, and words with the number of cards that have them.
PRINTED = {
    "squib.csv": (
        14,
        {"Gain 2 coins.": 4, "Nobody may cross the river": 2, "“Somebody has to.”": 4},
    ),
    "cider.csv": (14, {"Rooted. Cannot be moved. Heal 1 each dawn.": 3, "6 Health": 3, "<p>": 0}),
    "nandeck.csv": (8, {"Épéiste": 2, "First strike. Wins ties": 2, "Costs 2 € less": 1}),
    "cardmaker.csv": (12, {'Shout "All hands!" Each player': 1, "boarded, sunk or sold.": 2}),
    "dextrous.csv": (11, {"Harvest: gain 1 for each Meadow.": 3, "X Cost": 1, "too strong": 0}),
    "component-studio.csv": (5, {"Day: Draw a card. Night: Gain 1 coin.": 2, "71 Wolf Pack": 2}),
    "no-names.csv": (4, {"Doubles the next DASH that you play.": 2, "dash": 1}),
    "numbers.csv": (4, {"35 35 35": 1, "104 104 104": 1}),
    "pictures.csv": (5, {"Mine": 0}),
    "prompts.csv": (4, {"Name three things that are worse when wet.": 2, "Card": 0}),
    "suits.tsv": (8, {"RED": 4, "Swap Swap": 1, "+2 +2": 1}),
    "emoji.csv": (2, {"Gain 2 and lose 1": 1}),
    "orchard.xlsx": (
        11,
        {"Gain 2 fruit.": 4, "Each player loses 1 point.": 2, "Sam": 0, "Total": 0},
    ),
}


@pytest.mark.parametrize("file", PRINTED)
def test_a_list_prints_with_its_rules_and_counts_from_two_commands(desk, lists, file):
    desk.run("new", "pack", "mine", "--from", str(lists / file))
    assert "warning" not in desk.run("print", "mine", "--out", "a.pdf", "--paper", "card")
    with pypdfium2.PdfDocument("a.pdf") as pdf:
        faces = [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]
    cards, expected = PRINTED[file]
    assert len(faces) == cards
    assert {words: sum(words in face for face in faces) for words in expected} == expected
    assert not any("House rule" in face for face in faces)


def test_each_guess_and_all_that_is_left_out_is_named(desk, lists, monkeypatch, snapshot):
    mine = Path("mine").absolute()
    monkeypatch.chdir(lists)
    said = desk.run("new", "pack", str(mine), "--from", "orchard.xlsx")
    assert said.partition("Wrote")[0] == snapshot


def test_the_manuals_example(desk):
    page = (Path(__file__).parents[2] / "docs" / "spreadsheets.md").read_text(encoding="utf-8")
    desk.save(re.search(r"```csv\n(.*?)```", page, re.DOTALL)[1])
    said = [desk.run(*line.split()) for line in re.findall(r"^rulewright (.*)", page, re.MULTILINE)]
    assert re.search(r"```text\n(.*?)```", page, re.DOTALL)[1] in said[2].replace("\\", "/")
    assert re.search(r"oil\D+0\D+3", said[4])


def test_own_columns_are_typed_fields_in_their_places(desk):
    desk.new("""
        Name,Type,Cost,HP,Foil,Bonus,Code,Players,When
        Otter,Beast,2,3.0,yes,+1,007,2+,dawn
        Heron,beast,0,-,,+2,008,3+,dusk
        Gale,Spell,1,-1,x,+1,009,2+,noon
    """)
    assert desk.yaml("mine/pack.yaml")["kinds"]["card"]["fields"] == {
        "effect": "effect",
        "type": ["Beast", "Spell"],
        "cost": "number",
        "hp": {"is": "number", "label": "HP"},
        "foil": "flag",
        "bonus": "text",
        "code": "text",
        "players": "text",
        "when column": {"is": "text", "label": "When"},
    }
    cards = load("mine").cards
    assert [cards["otter"].fields[name] for name in ("hp", "bonus", "code")] == [3, "+1", "007"]
    assert desk.yaml("mine/look.yaml")["print"]["kinds"]["card"] == {
        "colour by": "type",
        "top left": "cost",
        "top right": "bonus",
        "bottom right": "hp",
        "banner": ["type", "foil"],
        "foot": ["code", "players"],
    }


def test_a_rule_that_compiles_is_played(desk):
    desk.new("Name,Description\nToll,each other player loses 1 coin\nFind,Gain 3 coins.\n")
    assert desk.cards["toll"] == {"name": "Toll", "effect": "Each other player loses 1 coin"}
    game = load("mine").new_game(["Ann", "Ben"])
    game.play("find", "Ben")
    game.play("toll", "Ann")
    assert [game.figures(name)["coins"] for name in ("Ann", "Ben")] == [0, 2]
    assert list(compile_pack("mine").require().resources) == ["coin"]


def test_a_card_to_discard_is_of_any_kind_that_shares_the_hand(desk, lists):
    desk.run("new", "pack", "mine", "--from", str(lists / "orchard.xlsx"))
    hands = {"Ann": {"hand": ["hail"]}, "Ben": {"hand": ["pear-tree"]}}
    game = load("mine").new_game(["Ann", "Ben"], given=hands)
    assert all(game.figures(name)["hand"] for name in hands)
    game.play("wasps", "Ann")
    assert not any(game.figures(name)["hand"] for name in hands)


def test_a_rule_in_any_doubt_is_only_printed_and_gaps_says_why(desk):
    doubts = {
        "Gain 2 acorns.": 'this pack has no "acorns"',
        "Gain 2 Actions.": "this is taken from the deck",
        "Lose 1 Action.": "this would be taken to count cards",
        "Gain 1 coin for each Action.": '"action" would be taken to mean cards',
        "Gain 1 coin # if it rains": '"#" means something else in an effect',
        "Gain 2 {coins}": '"{" means something else in an effect',
        "Pay 2 coins.": "pay",
        "Draw a card from your deck.": 'a player has no "deck"',
        "Play this card when you discard a card.": "when the card",
    }
    rows = [f"Card {n},Action,,{text}" for n, text in enumerate(doubts)]
    desk.new("\n".join(["Name,Type,Trigger,Text", *rows, "Late,Action,On death,Gain 1 coin."]))
    doubts["Gain 1 coin."] = 'its "trigger" is a part of the rule too'
    assert [card["text"] for card in desk.cards.values()] == list(doubts)
    assert not any("effect" in card for card in desk.cards.values())
    found = json.loads(desk.run("gaps", "mine", "--json"))
    assert [gap["text"] for gap in found["gaps"]] == list(doubts)
    for gap in found["gaps"]:
        assert doubts[gap["text"]] in gap["note"]
    assert [noun["name"] for noun in found["nouns"]] == ["action", "acorn"]
    assert "has no effect to play" in desk.run("try", "mine", "late", status=1)


def test_a_card_is_played_whole_or_not_at_all(desk):
    desk.new("Name,Ability,Drawback\nImp,Gain 4 coins.,Your left neighbour names a colour.\n")
    assert desk.cards["imp"]["text"] == {
        "effect": "Gain 4 coins.",
        "drawback": "Your left neighbour names a colour.",
    }
    assert 'this is understood, but its "drawback" is not' in desk.run("gaps", "mine")


def test_nouns_are_offered_and_declaring_them_makes_rules_playable(desk):
    sheet = "Name,Text\nMine,Gain 2 gold.\nBush,Gain 3 berries and 1 gold.\nAxe,Deal 2 damage.\n"
    assert "--declare gold,berry,damage" in desk.new(sheet)
    assert "  gold: {plural: gold}  # on 2 cards" in desk.run("gaps", "mine")
    assert "Playable: 2." in desk.new(sheet, "--declare", "gold,berries")
    game = load("mine").new_game(["Ann", "Ben"])
    game.play("bush")
    assert (game.figures("Ann")["berries"], desk.cards["axe"]["text"]) == (
        3,
        "Deal 2 damage.",
    )


def test_copies_and_namesakes(desk):
    desk.new("""
        Name,Qty,Text
        Otter,2,Swim away
        Otter,x3,Swim away
        Otter,,Dive
        Otter+,0,Swim away
        Sword +1,1,
        Sword -1,1,
        Total Eclipse,1,
        Total,8,
    """)
    assert {id: card.get("count", 1) for id, card in desk.cards.items()} == {
        **{"otter": 5, "otter-2": 1, "otter-plus": 0},
        **{"sword-plus-1": 1, "sword-minus-1": 1, "total-eclipse": 1},
    }


def test_a_second_table_lower_down_has_its_own_headings(desk):
    desk.new("Name,Count,Cost\nOtter,2,5\n\nCost,Name,Count\n7,Heron,3\n")
    assert desk.cards["heron"] == {"name": "Heron", "count": 3, "cost": 7}


def test_numbers_and_names_as_people_type_them(desk):
    sheet = "Name,#,Points,Text\n구광위,\uff14,\u22121,Draw a card.\nB,1,2,\nC,1,3,\n"
    desk.new(sheet)
    assert desk.cards["구광위"] == {
        "name": "구광위",
        "count": 4,
        "points": -1,
        "effect": "Draw a card.",
    }
    assert "No card differs" in desk.new(sheet)


def test_text_stays_text(desk):
    texts = ["#set page(width: 1pt)", "a: b # c", "{x} {{y}} *z* &w", "“Hi”", "- one", "true", "12"]
    quoted = "".join(f'Card {n},"{text}"\n' for n, text in enumerate(texts))
    desk.new(f"Name,Text\n{quoted}")
    assert [card.text["effect"] for card in compile_pack("mine").require().cards] == texts


def test_pictures_are_copied_from_the_spreadsheets_folder_and_no_other(desk):
    Path("work/img").mkdir(parents=True)
    for name in ("work/img/Otter.png", "secret.png"):
        Image.new("RGB", (8, 8), "red").save(name)
    desk.save("Name,Image\nOtter,C:\\cards\\otter.png\nSpy,../secret.png\n", "work/cards.csv")
    said = desk.run("new", "pack", "mine", "--from", "work/cards.csv")
    assert 'no one picture was found for "../secret.png"' in said
    assert desk.cards == {
        "otter": {"name": "Otter", "art": "art/img/Otter.png"},
        "spy": {"name": "Spy"},
    }
    assert [path.name for path in Path("mine").rglob("*.png")] == ["Otter.png"]


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ("Name,Count\nOtter,lots\nHeron,2\n", "(cell B2, count): this must be a whole number"),
        ("Name,Count\nOtter,-1\n", '(cell B2, count): "count" cannot be below zero'),
        ("Name,Text\nOtter,#NAME?\n", "(cell B2, effect): the spreadsheet shows the error #NAME?"),
        ("Otter,6,Swim away\nHeron,2,Wait\n", "no row of headings was found"),
        ("Name,Count\n", "there are no cards below the headings"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_written(desk, sheet, message):
    assert message in desk.new(sheet, status=1)
    assert not Path("mine").exists()


def test_a_pack_that_came_from_no_spreadsheet_is_never_written_into(desk):
    desk.run("new", "pack", "mine")
    assert "already there" in desk.new("Name\nOtter\n", status=2)
    assert "give --out" in desk.again("Name\nOtter\n", status=2)


def test_a_workbook_is_read_as_it_is_shown(desk):
    shown = {
        "50%": (0.5, "0%"),
        "$5": (5, '"$"#,##0'),
        "007": (7, "000"),
        "1,234.50 €": (1234.5, "#,##0.00\\ [$€-407]"),
        "(2)": (-2, "0_);[Red]\\(0\\)"),
        "+3": (3, "+0;-0;0"),
        "one\ntwo": ("one_x000B_two", "General"),
    }
    book = openpyxl.Workbook()
    book.active.append(["Name", "Count", "Sign"])
    for number, (value, format) in enumerate(shown.values(), 2):
        book.active.append([f"Card {number}", 2, value])
        book.active.cell(number, 2).number_format = "0.00"
        book.active.cell(number, 3).number_format = format
    book.create_sheet("Cut").sheet_state = "hidden"
    book.save("cards.xlsx")
    assert "this sheet is hidden" in desk.run("new", "pack", "mine", "--from", "cards.xlsx")
    assert [card["sign"] for card in desk.cards.values()] == list(shown)
    assert {card["count"] for card in desk.cards.values()} == {2}
