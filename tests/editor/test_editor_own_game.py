"""In Chromium: a designer's own game, from a spreadsheet and from nothing."""

import re

import pdfplumber
from playwright.sync_api import expect

SHEET = b"Name,Qty,Text\nMill,3,Gain 2 coins.\nWell,2,Gain 1 oil.\nFog,1,Mist hides the road.\n"


def test_from_a_spreadsheet_to_a_pdf(editor, png):
    page = editor.page
    editor.start("harbour", "--new")
    editor.drop("cards.csv", SHEET)
    expect(page.get_by_role("dialog")).to_contain_text("Playable: 1. Printed as typed")
    editor.press("Close")

    editor.press("Fields and look of every card")
    editor.add("field", "cost")
    editor.field("Top left corner").first.click()
    editor.press("Add")
    editor.open("well", "Well")
    editor.field("Cost").fill("7")
    editor.drop("well.png", png())
    expect(editor.field("Picture")).to_have_text("well.png")

    editor.press("Make it playable")
    editor.press("Add \u201coil\u201d as a resource")
    expect(page.locator(".understood:visible")).to_contain_text("Gain 1 oil.")
    page.get_by_role("tab", name="Try it").click()
    editor.press("Play the card")
    expect(page.locator("table.changed")).to_contain_text("0 \u2192 1")

    editor.press("Print")
    editor.field("What to print").select_option(label="All the cards")
    with page.expect_download() as download:
        editor.press("Download PDF")
    with pdfplumber.open(download.value.path()) as pdf:
        (sheet,) = pdf.pages
        found = {words: sheet.search(words) for words in ("Mill", "Well", "Mist hides", r"\b7\b")}
        assert [len(places) for places in found.values()] == [3, 2, 1, 2]
        assert len(sheet.images) == 2
    title, cost = found["Well"][0], found[r"\b7\b"][0]
    assert 0 < title["x0"] - cost["x1"] < 70 and abs(cost["top"] - title["top"]) < 12


def test_from_an_empty_pack_to_a_game_that_bots_finish(editor):
    page = editor.page
    editor.start("orchard", "--new")
    editor.add("resource", "Coins")
    editor.field("Each player starts with").fill("2")
    editor.add("kind of card", "card")
    editor.add("card", "Harvest")
    editor.field("Copies").fill("9")
    editor.field("Effect").fill("Gain 3 coins.")
    editor.add("card", "Feast")
    editor.field("Copies").fill("9")
    editor.field("Effect").fill("Gain 1 coin and 1 point for each coin you have.")
    editor.press("Add \u201cpoint\u201d as a resource")
    page.get_by_role("button", name=re.compile("^Gain 1 coin, ")).click()
    editor.expect_card("Gain 1 coin, then gain 1 point for each coin you have.")
    editor.add("step of setup", "Deal")
    editor.press("Deal a hand")

    editor.press("Write it")
    for start in ("Draw one, play one", "Six rounds", "Their points", "The most points"):
        editor.press(start)
    expect(page.locator("#guide h3")).to_have_text("Your game can be played")
    editor.save()
    editor.press("Let bots play it")
    editor.field("Games").fill("10")
    editor.field("Played by").select_option("random")
    editor.press("Start")
    expect(page.get_by_role("dialog")).to_contain_text("10 games")
    expect(page.get_by_role("dialog")).to_contain_text("18 decisions")  # six rounds of three turns
