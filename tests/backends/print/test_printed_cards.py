"""The PDFs are read back: what a printer would be sent, and not what was meant."""

import re
from collections import Counter

import pytest

MM = 25.4 / 72
COPIES = {"Levy": 1, "Calm": 2, "Gate": 1, "Lantern": 1, "Riddle": 1, "Bridge": 1, "Tower": 1}


def names_in(text):
    return Counter(word for word in text.split() if word in COPIES)


def outlines(page, width, height):
    """The filled shapes of that size in millimetres, as (left, top)."""
    return sorted(
        {
            (round(shape["x0"] * MM, 2), round(shape["top"] * MM, 2))
            for shape in page.curves + page.rects
            if shape["fill"]
            and abs(shape["width"] * MM - width) < 0.05
            and abs(shape["height"] * MM - height) < 0.05
        }
    )


def letters_within(page, left, top, width=63, height=88):
    return [
        char
        for char in page.chars
        if left < char["x0"] * MM < left + width and top < char["top"] * MM < top + height
    ]


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nine_poker_cards_go_on_a_page(shop, paper, size):
    first, second = shop.pdf("--paper", paper, "--copies", "2").pages
    assert (first.width * MM, first.height * MM) == pytest.approx(size, abs=0.01)
    assert [len(outlines(page, 63, 88)) for page in (first, second)] == [9, 7]


@pytest.mark.parametrize(
    ("name", "size"),
    [("tarot", (70, 120)), ("mini-us", (41, 63)), ("2.5x3.5in", (63.5, 88.9)), ("88x63", (88, 63))],
)
def test_a_card_is_the_size_asked_for(shop, name, size):
    pages = shop.pdf("--size", name).pages
    assert sum(len(outlines(page, *size)) for page in pages) == 8
    assert min(char["size"] for page in pages for char in page.chars if char["upright"]) >= 5.999


def test_kinds_of_different_sizes_get_pages_of_their_own(shop):
    shop.write("bazaar/print.yaml", "print: {kinds: {contract: {size: square}}}")
    omens, contracts = shop.pdf().pages
    assert (len(outlines(omens, 63, 88)), len(outlines(contracts, 70, 70))) == (6, 2)


def test_each_card_is_there_as_often_as_its_count(shop):
    assert names_in(shop.text()) == COPIES
    assert names_in(shop.text("--only", "calm", "--copies", "3")) == {"Calm": 6}


def test_fonts_are_embedded(shop):
    shop.write("bazaar/print.yaml", "print: {fonts: {title: Cinzel}}")
    document = shop.pdf()
    objects = [document.doc.getobj(n) for table in document.doc.xrefs for n in table.get_objids()]
    fonts = [each for each in objects if isinstance(each, dict) and "FontName" in each]
    assert all("FontFile2" in font for font in fonts)
    assert {re.search(r"\+([A-Za-z]+)", f["FontName"].name)[1] for f in fonts} == {
        "Cinzel",
        "SourceSans",
    }


def test_a_face_says_what_the_card_is_and_does(shop):
    assert "OMEN · PILE A Levy A Each player pays 3 coins." in shop.text("--only", "levy")
    bridge = shop.text("--only", "bridge")
    assert "porter porter clerk 4+ Gain 1 coin. Completion: Gain 5 points." in bridge


@pytest.mark.parametrize(
    ("card", "mark"),
    [
        ("bridge", "Stand-in: stalls"),
        ("gate", "Stand-in: toll"),
        ("riddle", "Not known"),
        ("lantern", "Ruling: see sheet"),
    ],
)
def test_what_is_not_from_the_rulebook_is_marked(shop, card, mark):
    assert mark in shop.text("--only", card)
    assert mark not in shop.text("--only", "levy")


def test_an_unknown_effect_has_lines_to_write_on(shop):
    def rules(card):
        page = shop.pdf("--only", card, "--paper", "card").pages[0]
        return [line for line in page.lines if line["height"] < 1 < line["width"]]

    assert (len(rules("riddle")), len(rules("levy"))) == (4, 0)


def test_only_what_is_on_this_table(shop):
    small = shop.text("--players", "2", "--modules", "none")
    assert set(COPIES) - set(names_in(small)) == {"Tower", "Lantern"}
    assert "clerk" not in small
    full = shop.text("--players", "4", "--only", "contracts")
    assert names_in(full) == {"Bridge": 1, "Tower": 1}
    assert "clerk" in full and "4+" not in full


def test_changed_prints_what_a_variant_alters_under_its_name(shop):
    shop.write(
        "soft.yaml",
        """\
        format: 1
        variant: soft
        extends: bazaar
        change:
          levy: {effect: each player pays 1 coin}
          defaults: {rounding: up}
        remove: [tower]
        """,
    )
    cards = shop.text("--changed", pack="soft.yaml")
    assert names_in(cards) == {"Levy": 1}
    assert "House rule: soft" in cards
    sheet = shop.text("--changed", "--what", "sheet", pack="soft.yaml")
    assert [name for name in COPIES if name in sheet] == ["Levy", "Tower"]
    assert "Leave out Tower." in sheet
    assert "Unless a rule says otherwise" in sheet


def test_a_shop_gets_one_card_a_page_with_trim_and_bleed(shop):
    pages = shop.pdf("--paper", "card", "--duplex", "long", "--only", "levy,calm").pages
    assert len(pages) == 6
    for page in pages:
        trim = [side * MM for side in page.page_obj.attrs["TrimBox"]]
        assert trim == pytest.approx([3, 3, 66, 91], abs=0.01)
        assert outlines(page, 69, 94) == [(0, 0)]


@pytest.mark.parametrize(("cut", "longest"), [("marks", 3), ("lines", 3 * 88 + 7.6)])
def test_cuts_are_in_line_with_the_cards(shop, cut, longest):
    page = shop.pdf("--cut", cut).pages[0]
    upright = [s for s in page.lines if s["width"] == 0 and s["height"] * MM > 2.9]
    assert sorted({round(s["x0"] * MM, 1) for s in upright}) == [10.5, 73.5, 136.5, 199.5]
    assert max(s["height"] * MM for s in upright) == pytest.approx(longest, abs=0.01)


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize(("bleed", "landscape"), [(0, False), (3, True)])
def test_each_back_is_behind_its_own_front(shop, edge, bleed, landscape):
    piles = "DEFGHIJKLMN"  # a pile each, so that no two backs are alike
    cards = "".join(f"  rune-{p.lower()}: {{name: X, pile: {p}, effect: win}}\n" for p in piles)
    kinds = f"kinds:\n  rune:\n    fields: {{pile: [{', '.join(piles)}], effect: effect}}\n"
    shop.write("bazaar/runes.yaml", f"{kinds}runes:\n{cards}")
    pages = shop.pdf("--only", "runes", "--duplex", edge, "--bleed", str(bleed)).pages
    width, height = pages[0].width * MM, pages[0].height * MM
    assert (width > height) == landscape
    hinge_is_upright = (height > width) == (edge == "long")
    checked = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        corners = outlines(front, 63 + 2 * bleed, 88 + 2 * bleed)
        backs = outlines(back, 63 + 2 * bleed, 88 + 2 * bleed)
        assert len(backs) == len(corners)
        for left, top in corners:
            if hinge_is_upright:
                behind = width - left - 63 - 2 * bleed, top
            else:
                behind = left, height - top - 88 - 2 * bleed
            assert any(found == pytest.approx(behind, abs=0.1) for found in backs)
            said = "".join(char["text"] for char in letters_within(front, left, top))
            letter = max(letters_within(back, *behind), key=lambda char: char["height"])
            assert f"PILE {letter['text']}" in said
            assert (letter["matrix"][0] > 0) == hinge_is_upright
            checked.append(letter["text"])
    assert sorted(checked) == list(piles)
    assert len(corners) in (2, 3)  # the last page is part filled


def test_an_offset_moves_only_the_backs(shop):
    front, back = shop.pdf("--only", "levy", "--duplex", "long", "--offset", "1.5,-2").pages
    assert outlines(front, 63, 88) == [(10.5, 16.5)]
    assert outlines(back, 63, 88) == [(136.5 + 1.5, 16.5 - 2)]


@pytest.mark.parametrize("word", ["lorem", "WWW", "illicit"])
@pytest.mark.parametrize("letters", [130, 260, 520])
def test_text_stays_in_its_panel_however_wide_its_letters(shop, word, letters):
    text = " ".join([word] * (letters // (len(word) + 1)))
    shop.write(
        "bazaar/more.yaml", f"omens: {{saga: {{name: Saga, pile: A, effect: win, text: {text}}}}}"
    )
    page = shop.pdf("--only", "saga", "--paper", "card", "--bleed", "0").pages[0]
    words = page.extract_words(return_chars=True)
    body = [found for found in words if found["text"] == word]
    ribbon = next(found for found in words if found["text"] == "OMEN")
    assert len(body) == text.count(word)
    assert min(found["top"] for found in body) > ribbon["bottom"]
    assert max(found["bottom"] for found in body) * MM < 88 - 6.2
    assert max(found["x1"] for found in body) * MM < 63 - 3
    assert min(char["size"] for char in page.chars) >= 5.999


def test_a_long_job_shows_progress(shop):
    assert "Setting 232 cards on 26 pages" in shop.run("--out", "a.pdf", "--copies", "29").stderr


@pytest.mark.parametrize(
    "name", ["WWWWWWWWWWWWW", "WWWW WWWW WWW", "The Long and Winding Name of It"]
)
def test_a_name_stays_clear_of_the_badge_however_wide_its_letters(shop, name):
    shop.write("bazaar/more.yaml", f"omens: {{saga: {{name: {name}, pile: A, effect: win}}}}")
    page = shop.pdf("--only", "saga", "--paper", "card", "--bleed", "0").pages[0]
    head = letters_within(page, 3, 0, width=48, height=10)
    assert "".join(char["text"] for char in head).replace(" ", "") == name.replace(" ", "")
    assert max(char["x1"] for char in head) * MM < 52
    assert max(char["bottom"] for char in head) * MM < 12.4
