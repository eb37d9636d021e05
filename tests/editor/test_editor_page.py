"""The page in a real browser, against a real `rulewright edit`."""

import re
from urllib.parse import urlsplit

import pdfplumber
from playwright.sync_api import expect


def test_house_rules_for_orleans_from_first_keystroke_to_pdf(editor, tmp_path):
    page = editor.page
    editor.start("orleans")

    editor.open("tax-a", "Tax")
    before = editor.expect_card("Each player pays 3 coins").screenshot()
    editor.field("Effect").fill("each player pays 2 coins")
    assert editor.expect_card("Each player pays 2 coins").screenshot() != before

    editor.field("Effect").fill("each player pays 4 conis")
    expect(page.locator(".backdrop .error")).to_have_text("conis")
    editor.press("Change to “coins”")
    editor.expect_card("Each player pays 4 coins")

    editor.field("Search").fill("")
    editor.press("Add event")
    page.get_by_role("dialog").get_by_label("Name").fill("Windfall")
    page.keyboard.press("Enter")
    expect(editor.field("Effect")).to_be_focused()
    page.keyboard.insert_text("each player may gain 4 coins")
    editor.expect_card("Windfall, as printed: Each player may gain 4 coins")

    page.get_by_role("tab", name="Try it").click()
    editor.field("Ann's coins").fill("1")
    editor.press("Play the card")
    for player, answer in (("Ann", 0), ("Ben", 1)):
        page.get_by_role("group", name=f"{player}:").get_by_role("button").nth(answer).click()
    expect(page.get_by_role("row", name="Ann's coins 1 → 5")).to_be_visible()
    editor.press("Keep as an example")
    editor.press("Keep")
    expect(page.get_by_role("dialog")).to_be_hidden()

    editor.press("Print")
    with page.expect_download() as download:
        editor.press("Download PDF")
    with pdfplumber.open(download.value.path()) as pdf:
        printed = pdf.pages[0].extract_text()
    assert "Windfall" in printed and "pays 4" in printed and "Harvest" not in printed

    editor.save()
    saved = (tmp_path / "my-orleans.yaml").read_text(encoding="utf-8")
    assert "  tax-a:\n    effect: each player pays 4 coins\n" in saved
    assert "name: Windfall as tried" in saved


def test_filling_in_a_family_saving_and_reopening(editor):
    editor.start("calimala")
    editor.open("medici", "Medici")
    row = editor.page.locator(".row[aria-current]")
    expect(row).to_contain_text("unknown")
    editor.page.locator(".rule textarea").first.fill("at game end:\n  gain 3 points")
    editor.expect_card("3 points")
    editor.field("Basis").select_option("rulebook")
    editor.save()
    editor.stop()

    editor.start("calimala")
    editor.open("medici", "Medici")
    editor.expect_card("3 points")
    expect(editor.field("Basis")).to_have_value("rulebook")
    expect(row).to_have_text("Medicichanged")


def test_conflicts_with_the_disk_and_with_another_tab(editor, fair):
    page, path = editor.page, fair / "events.yaml"
    editor.start("fair")
    editor.field("Name").fill("Duty")
    editor.expect_card("Duty")
    theirs = path.read_text(encoding="utf-8").replace("Toll", "Levy").replace("Feast", "Banquet")
    path.write_text(theirs, encoding="utf-8")
    editor.press("Save")
    expect(page.get_by_role("dialog")).to_contain_text("YoursDutyOn the diskLevy")
    assert path.read_text(encoding="utf-8") == theirs
    editor.press("Combine and save")
    expect(page.locator("#save-state")).to_have_text("Saved")
    assert path.read_text(encoding="utf-8") == theirs.replace("Levy", "Duty")

    page.route("**/api/set", lambda route: route.abort())  # so that this tab falls behind
    editor.field("Name").fill("Mine")
    other = editor.elsewhere()
    other.field("Name").fill("Theirs")
    other.expect_card("Theirs")
    other.page.close()
    page.unroute("**/api/set")
    editor.press("Use the other")
    expect(editor.field("Name")).to_have_value("Theirs")


def test_text_survives_a_reload_and_a_stopped_server_and_never_runs(editor, fair):
    page, name = editor.page, '<img src=x onerror="document.title=1"><script>'
    editor.start("fair")
    editor.field("Effect").fill("gain 2 co: [")
    page.reload()
    expect(editor.field("Effect")).to_have_value("gain 2 co: [")
    expect(page.locator("#mistakes")).to_be_visible()
    editor.stop()
    editor.field("Name").fill(name)
    expect(page.locator("#banner")).to_contain_text("The editor has stopped")

    editor.start("fair", port=urlsplit(editor.address).port)
    expect(editor.field("Effect")).to_have_value("gain 2 co: [")
    expect(page.locator("#entry-name")).to_have_text(name)
    expect(page.locator("img[src=x]")).to_have_count(0)


def test_by_keyboard_alone_with_every_control_labelled(editor, fair):
    page, keyboard = editor.page, editor.page.keyboard

    def tab_to(control):
        expect(control).to_be_visible()
        for _ in range(40):
            keyboard.press("Tab")
            if control.evaluate("control => control === document.activeElement"):
                return
        raise AssertionError(f"Tab never reaches {control}")

    def expect_labels():
        controls = r"- (button|textbox|combobox|checkbox|spinbutton|searchbox)\b(?! \")"
        assert not re.search(controls, page.locator("body").aria_snapshot())

    editor.start("fair")
    editor.open("feast", "Feast")
    tab_to(editor.field("Effect"))
    keyboard.press("Control+a")
    keyboard.type("each player gai")
    expect(page.get_by_role("option", selected=True, name="gains")).to_be_visible()
    keyboard.press("Enter")
    keyboard.insert_text("3 coins")
    editor.expect_card("Each player gains 3 coins")
    keyboard.press("Shift+Tab")
    keyboard.press("Enter")
    expect(editor.field("Search sentences")).to_be_focused()
    keyboard.type("no coins\n")
    editor.expect_card("no coins")
    expect_labels()

    tab_to(page.get_by_role("tab", name="Edit"))
    keyboard.press("ArrowRight")
    tab_to(page.get_by_role("button", name="Play the card"))
    keyboard.press("Enter")
    expect(page.get_by_role("row", name="Ben's coins 5 → 8")).to_be_visible()
    expect_labels()

    editor.open("towns", "Towns")
    tab_to(editor.field("Size of Elm"))
    keyboard.insert_text("7")
    expect_labels()
    keyboard.press("Control+z")
    expect(editor.field("Size of Elm")).to_have_value("2")

    tab_to(page.get_by_role("button", name="Playtest"))
    keyboard.press("Enter")
    expect(editor.field("Games")).to_be_focused()
    editor.field("Games").fill("4")
    keyboard.press("Enter")
    expect(page.get_by_role("link", name="Open the full report")).to_be_visible()
    expect_labels()
