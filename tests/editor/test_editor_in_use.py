"""What only a browser shows: stray keys and clicks, the address, downloads and narrow windows."""

from pathlib import Path

from playwright.sync_api import expect


def test_a_conflict_waits_while_the_typing_goes_on(editor, fair):
    page = editor.page
    editor.start("fair")
    page.route("**/api/set", lambda route: route.abort())  # so that this tab falls behind
    editor.field("Effect").fill("gain 1 coin,")
    other = editor.elsewhere()
    other.field("Effect").fill("gain 9 coins")
    other.expect_card("Gain 9 coins")
    page.unroute("**/api/set")
    conflict = page.get_by_role("dialog")
    expect(conflict).to_contain_text("gain 9 coins")
    page.keyboard.type(" then lose 2 coins")
    expect(conflict).to_contain_text("Yoursgain 1 coin, then lose 2 coins")
    editor.press("Use the other")
    expect(editor.field("Effect")).to_have_value("gain 9 coins")
    editor.press("Undo")
    expect(editor.field("Effect")).to_have_value("gain 1 coin, then lose 2 coins")

    page.route("**/api/set", lambda route: route.abort())
    editor.field("Effect").fill("gain 5 coins")
    other.expect_card("lose 2 coins")
    other.press("Remove")
    expect(other.page.locator("#notice")).to_be_visible()
    other.page.close()
    page.unroute("**/api/set")
    expect(conflict).to_contain_text("What you typedgain 5 coins")
    editor.press("Undo")
    editor.press("Try again")
    editor.expect_card("Gain 5 coins")


def test_removing_putting_back_and_own_wording(editor):
    page, rows = editor.page, editor.page.locator("#groups section").first.locator(".row .name")
    editor.start("starter")
    editor.field("Effect").fill("gain 9 berries")
    page.get_by_role("button", name="Remove", exact=True).dblclick(delay=300)
    expect(page.locator("#notice")).to_contain_text("Windfall is no longer here")
    expect(rows).to_have_count(9)
    editor.press("Changes")
    editor.press("Put back")
    editor.expect_card("Windfall, as printed: Gain 9 berries")
    editor.press("Changes")
    expect(page.locator("del, ins")).to_have_text(["2", "9"])
    editor.press("Close")

    editor.open("finds", "Finds")
    remove = page.get_by_role("button", name="Remove Thorns")
    remove.hover()
    for count in (1, 2):  # a slow double click, whose second half meets the next row
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(remove).to_be_hidden()
    editor.save()
    expect(page.locator("#form th[scope=row]")).to_have_count(5)

    editor.open("squawk", "Squawk")
    editor.field("Effect").fill("gain 2 berries")
    editor.press("Wording needs a look")
    expect(editor.field("Your own wording")).to_be_focused()
    editor.expect_card("stop a Snatch")
    editor.press("Print")
    editor.press("Open Squawk")
    editor.press("Follow the rule")
    editor.expect_card("Squawk, as printed: Gain 2 berries.")
    expect(page.locator(".problem")).to_have_count(0)


def test_finding_and_trying_cards_of_orleans(editor):
    page = editor.page
    editor.start("orleans")
    editor.open("Tax", "Tax")
    editor.open("harvest", "Harvest")
    expect(page.locator("#form")).to_contain_text("Only with Events.")
    editor.open("kidnapper", "Kidnapper")
    page.get_by_role("tab", name="Try it").click()
    editor.field("Ben's merchant").select_option("Blois")
    editor.press("Play the card")
    page.locator(".question button").last.click()
    expect(page.get_by_role("row", name="Ben's merchant Blois → Orléans")).to_be_visible()
    expect(page.locator(".answered")).to_contain_text("Ben is asked")
    page.go_back()
    expect(page.locator("#entry-name")).to_have_text("Harvest")
    page.go_forward()
    expect(page.locator("#entry-name")).to_have_text("Kidnapper")


def test_examples_indents_and_downloads(editor, fair):
    page, keyboard, effect = editor.page, editor.page.keyboard, editor.field("Effect")
    editor.start("fair")
    page.get_by_role("tab", name="Try it").click()
    editor.press("Play the card")
    editor.press("Keep as an example")
    editor.press("Keep")
    page.get_by_role("tab", name="Edit").click()
    effect.fill("each player:\nlose 1 coin")
    keyboard.press("Tab")
    expect(effect).to_have_value("each player:\n  lose 1 coin")
    keyboard.press("Tab")
    expect(editor.field("Pile")).to_be_focused()
    editor.press("1 example fails")
    expect(page.locator("#examples")).to_contain_text("Ann's coins: expected 3, found 4")
    editor.press("Run")
    expect(page.get_by_role("row", name="Ann's coins 5 → 4")).to_be_visible()
    editor.press("Remove example")
    expect(page.locator("#examples")).to_be_hidden()

    editor.field("Search").fill("toll")
    editor.press("Add event")
    page.get_by_role("dialog").get_by_label("Name").fill("Gift")
    keyboard.press("Enter")
    expect(page.locator(".row[aria-current]")).to_contain_text("Gift")

    downloads, waiting = [], []
    page.on("download", lambda download: downloads.append(download))
    page.route("**/api/print", lambda route: waiting.append(route), times=1)
    editor.press("Print")
    editor.press("Download PDF")
    with page.expect_event("requestfailed"):
        editor.press("Cancel")
    for job in ("New and changed cards", "All the cards", "The rules sheet, as a web page"):
        editor.press("Print")
        editor.field("What to print").select_option(label=job)
        editor.field("Paper").evaluate("paper => paper.value = 'a4'")
        with page.expect_download():
            page.get_by_role("button", name="Download").click()
    names = ["fair-changed-cards-a4.pdf", "fair-cards-a4.pdf", "fair-web-sheet.html"]
    assert [download.suggested_filename for download in downloads] == names
    assert "Feast" in Path(downloads[-1].path()).read_text(encoding="utf-8")


def test_narrow_windows_keep_still_and_show_everything(editor, fair):
    page, effect = editor.page, editor.field("Effect")
    fair.rename(fair.with_name("a-fair-with-a-very-long-name-indeed"))
    editor.start("a-fair-with-a-very-long-name-indeed")
    for width, height in ((390, 700), (768, 500)):
        page.set_viewport_size({"width": width, "height": height})
        effect.fill(f"gain {width} coins")
        editor.expect_card(f"Gain {width} coins")
        effect.blur()
        effect.click()
        top = effect.bounding_box()["y"]
        page.keyboard.type(", then gain 1 c")
        expect(page.locator("#mistakes")).to_be_visible()
        page.keyboard.press("Control+Space")
        words, state = page.get_by_role("listbox"), page.locator("#save-state")
        expect(words).to_be_visible()
        box, state, titles = (one.bounding_box() for one in (words, state, page.locator(".titles")))
        assert effect.bounding_box()["y"] == top
        assert box["y"] + box["height"] <= height and box["x"] + box["width"] <= width
        assert state["x"] + state["width"] <= titles["x"] + titles["width"] + 1
        page.keyboard.press("Escape")


def test_the_web_sheet_puts_titles_first_and_has_every_chapter_on_a_phone(edit, page):
    sheet = edit().post("print", what="sheet", which="all", paper="a4", format="html")
    page.set_viewport_size({"width": 390, "height": 800})
    page.set_content(sheet.text)
    chapters = page.locator("section h2").all_inner_texts()
    expect(page.locator("nav select:visible option")).to_have_text(chapters)
    page.get_by_role("searchbox").fill("rest")  # Feast comes first on the sheet, and says it too
    found = sorted(
        page.locator("article:visible h3").all(), key=lambda one: one.bounding_box()["y"]
    )
    assert [one.inner_text().split()[0] for one in found][:2] == ["Rest", "Feast"]


def test_a_button_can_be_pressed_while_the_page_is_loading(editor, fair):
    page, held = editor.page, []
    editor.start("fair")
    page.route("**/api/overview", lambda route: held.append(route), times=1)
    page.reload()
    editor.press("Play")
    page.wait_for_timeout(300)
    held[0].continue_()
    expect(page.get_by_role("dialog")).to_contain_text("Seats")
