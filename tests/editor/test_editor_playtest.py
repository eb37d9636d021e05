"""The Playtest dialog, on a game in which the first player gets a gift."""

import re

import pytest
from playwright.sync_api import expect

GAME = """\
format: 2
pack: gifts
players: [2]
modules: {winter: {name: Winter}}
resources: {coin: {}}
values: {die: 1/2/3/4/5/6, head start: 4}
kinds: {gift: {}}
gifts: {purse: {name: Purse, effect: Gain 1 coin.}}
game:
  play: |
    play Purse
    gain {head start} coins
    each player:
      roll the die
      gain it coins
  score: coins
"""
VARIANT = "format: 2\nvariant: rich\nextends: gifts\nchange: {purse: {effect: Gain 3 coins.}}\n"


@pytest.fixture
def rich(editor):
    (editor.folder / "gifts").mkdir()
    (editor.folder / "gifts" / "pack.yaml").write_text(GAME)
    (editor.folder / "rich.yaml").write_text(VARIANT)
    editor.start("rich.yaml")
    return editor


def test_a_playtest_is_compared_kept_downloaded_outdated_and_tuned(rich):
    page, verdict = rich.page, rich.page.locator(".verdict")
    rich.press("Playtest")
    rich.field("Games").fill("60")
    rich.field("Played by").select_option("random")
    page.get_by_text("Modules, a forced card").click()
    page.get_by_label("The usual modules").uncheck()
    page.get_by_label("Winter", exact=True).check()
    rich.field("A card to put into every game").select_option("Purse")
    rich.press("Start")
    expect(page.locator(".playtest-running")).to_be_visible()
    rich.press("Close")
    expect(page.locator("#toast")).to_contain_text("Purse is stronger than in gifts.")
    expect(page.locator("#playtest")).to_have_text("Playtest ✓")

    rich.open("Purse", "Purse")
    rich.field("Effect").fill("Gain 0 coins.")
    rich.expect_card("Gain 0 coins")
    page.locator("#playtest").click()
    result = page.locator(".playtest-result")
    expect(result).to_contain_text(re.compile("Out of date.*with winter.*Purse was forced"))
    expect(rich.field("Games")).to_have_value("60")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it").click()
    assert download.value.suggested_filename == "rich-playtest.html"
    assert "Playtest of rich against gifts" in download.value.path().read_text(encoding="utf-8")

    page.get_by_label("Compare with").uncheck()
    rich.field("A number to tune").select_option("head start")
    rich.field("Numbers to try").fill("0, 4")
    rich.press("Start")
    expect(verdict).to_contain_text("head start = 0 comes nearest to fair.")
    expect(result).not_to_contain_text("Out of date")
