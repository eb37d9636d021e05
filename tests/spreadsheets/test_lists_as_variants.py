"""Lists that `export` did not lay out, brought into a pack that has cards already."""

import csv
import zipfile
from pathlib import Path

import openpyxl
import pytest
from rulewright import load

BOTH = {
    "otter": {"name": "Otter", "count": 6, "text": "Swim away"},
    "heron": {"name": "Heron", "count": 6, "text": "Wait a turn"},
}


def variant(desk, pack, sheet, *options):
    file = sheet if Path(sheet[:40]).is_file() else desk.save(sheet)
    said = desk.run("import", pack, file, "--out", "v.yaml", *options)
    return desk.yaml("v.yaml"), said


@pytest.mark.parametrize(
    ("sheet", "cards"),
    [
        ("Title,Qty,Description\nOtter,6,Swim away\nHeron,6,Wait a turn\n", BOTH),
        ("Name,Copies,Effects\nOtter,6,Swim away\nHeron,6,Wait a turn\n", BOTH),
        (
            "name,rule,tribe\nOtter,Swim away,river\n",
            {"otter": {"name": "Otter", "tribe": "river", "text": "Swim away"}},
        ),
        ("name\nOtter\n", {"otter": {"name": "Otter"}}),
        ("name,count,text\nFeast!,9,\n", {"feast-2": {"name": "Feast!", "count": 9}}),
        ("name,text\nOtter,Swim away\nOtter,Swim away\n", {"otter": BOTH["otter"] | {"count": 2}}),
        (
            "name,count,Players\nOtter,9,2+\n",
            {"otter": {"name": "Otter", "count": 9, "players": "2+"}},
        ),
    ],
)
def test_they_replace_the_cards_of_a_new_pack(desk, sheet, cards):
    desk.run("new", "pack", "mine")
    written, _ = variant(desk, "mine", sheet, "--remove-missing")
    assert (written["add"]["cards"], written["basis"]) == (cards, "rulebook")
    assert list(load("v.yaml").cards) == list(cards)


def test_a_card_that_shares_a_name_with_one_of_the_packs_does_not_keep_its_rule(desk):
    desk.run("new", "pack", "mine")
    written, _ = variant(desk, "mine", "name,text\nFeast,Eat until you burst\n")
    assert written["change"] == {"feast": {"effect": None, "text": "Eat until you burst"}}


def test_totals_repeated_headings_and_a_sheet_of_people_are_left_out(desk):
    book = openpyxl.Workbook()
    book.active.title = "Playtesters"
    for row in (["Name", "Note"], ["Sam", "Fridays"]):
        book.active.append(row)
    cards = book.create_sheet("Deck")
    for row in (["id", "name", "count"], ["beg", "Beg", 5], ["ID", "Name"], ["Total", None, 5]):
        cards.append(row)
    book.save("cards.xlsx")
    written, said = variant(desk, "starter", "cards.xlsx")
    assert (written["change"], "add" in written) == ({"beg": {"count": 5}}, False)
    assert said.count("warning[left-out]") == 3


def test_a_short_row_erases_nothing(desk):
    written, said = variant(desk, "starter", "id,name,effect,count\nwindfall,Windfall\n")
    assert "change" not in written
    assert 'says nothing of "effect" and "count"' in said


def test_a_sign_makes_another_card_and_it_is_a_house_rule_in_anothers_game(desk):
    written, _ = variant(
        desk, "starter", "name,count\nBeg+,1\nSword +1,1\nSword -1,1\nspring-clean,2\n"
    )
    assert list(written["add"]["cards"]) == ["beg-plus", "sword-plus-1", "sword-minus-1"]
    assert (list(written["change"]), "basis" in written) == (["spring-clean"], False)


@pytest.mark.parametrize(
    ("name", "encoding", "misread"), [("Złoto", "cp1250", "Z³oto"), ("Удача", "cp1251", "Óäà÷à")]
)
def test_an_older_encoding_is_named_and_can_be_given(desk, name, encoding, misread):
    Path("old.csv").write_bytes(f"id,name\nwindfall,{name}\n".encode(encoding))
    assert (
        f'read as Windows-1252, which gives "{misread}"' in variant(desk, "starter", "old.csv")[1]
    )
    written, said = variant(desk, "starter", "old.csv", "--force", "--encoding", encoding)
    assert (written["change"]["windfall"]["name"], "warning" in said) == (name, False)


def test_an_encoding_that_cannot_be_right_is_refused(desk):
    Path("old.csv").write_bytes(b"id,name\nwindfall,Z\xb3oto\n")
    command = ("import", "starter", "old.csv", "--out", "v.yaml", "--encoding")
    assert "is not in the encoding utf-8" in desk.run(*command, "utf8", status=1)
    for name in ("klingon", "zip", "rot13"):
        assert "is no encoding" in desk.run(*command, name, status=2)


def test_strict_open_xml_is_named(desk):
    with zipfile.ZipFile("cards.xlsx", "w") as book:
        space = "http://purl.oclc.org/ooxml/spreadsheetml/main"
        book.writestr("xl/workbook.xml", f'<workbook xmlns="{space}" conformance="strict"/>')
    said = desk.run("import", "starter", "cards.xlsx", "--out", "v.yaml", status=1)
    assert "Strict Open XML" in said


def test_export_guards_dates_times_and_fractions(desk):
    risky = ["May 1", "1 May", "Mar-24", "1 1/2", "3 PM", "10:30am", "#NAME?", "5 %"]
    safe = ["May", "March on", "Marble 2", "3 Pigs", "Mayor 1"]
    cards = "".join(f'  c{n}: {{name: "{name}"}}\n' for n, name in enumerate(risky + safe))
    desk.save(f"format: 2\npack: p\nplayers: [2]\nkinds: {{card: {{}}}}\ncards:\n{cards}", "p.yaml")
    desk.run("export", "p.yaml", "--out", "a.csv")
    with open("a.csv", encoding="utf-8-sig") as file:
        assert [row["name"] for row in csv.DictReader(file)] == [f"'{n}" for n in risky] + safe
    assert "change" not in variant(desk, "p.yaml", "a.csv")[0]
