"""What a card looks like at the table, and what a printer or another program needs of the files."""

import io
import json
import re
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image, ImageStat

MM = 25.4 / 72


def omens(shop, **cards):
    lines = "".join(f"  {id}: {{pile: A, {keys}}}\n" for id, keys in cards.items())
    shop.write("bazaar/more.yaml", f"omens:\n{lines}")


def one_card(shop, id, *arguments):
    return shop.pdf("--only", id, "--paper", "card", "--bleed", "0", *arguments).pages[0]


def encoded(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


@pytest.mark.parametrize(("name", "large"), [("35", "35"), ("Red 104", "104"), ("Otter", "O")])
def test_a_card_with_no_emblem_shows_its_number_or_its_initial(shop, name, large):
    omens(shop, a=f"name: {name}")
    assert "".join(c["text"] for c in one_card(shop, "a").chars if c["size"] > 20) == large


def test_an_emblem_gives_way_before_the_text_shrinks(shop):
    omens(shop, a=f"effect: gain 1 coin, text: {'Buzz off now jesters. ' * 15}")
    assert {round(c["size"]) for c in one_card(shop, "a").chars if c["text"] == "j"} == {10}


def test_short_and_long_rules_start_at_the_same_margin(shop):
    omens(shop, a="effect: win, text: Zip.", b=f"effect: win, text: Zip {'and on ' * 30}")
    starts = [next(c["x0"] for c in one_card(shop, id).chars if c["text"] == "Z") for id in "ab"]
    assert starts[0] == starts[1]


@pytest.mark.parametrize("what", ["cards", "reference"])
def test_saving_ink(shop, what):
    def ink(*arguments):
        path = shop.made("a.pdf", "--what", what, *arguments)
        with pypdfium2.PdfDocument(path.read_bytes()) as document:
            return 255 - ImageStat.Stat(document[0].render(0.5).to_pil().convert("L")).mean[0]

    assert ink("--save-ink") < ink() / 2


@pytest.mark.parametrize(
    "typed",
    ["\u201cNever trust: a magpie.\u201d", "Don\u2019t say \u201enein\u201c", "\u2018Hm\u2019"],
)
def test_quotes_print_as_typed(shop, typed):
    shop.write("bazaar/more.yaml", f"omens:\n  a:\n    pile: A\n    flavour: {typed}\n")
    assert typed in shop.text("--only", "a")


def test_a_variants_name_is_blamed_for_its_own_characters(shop):
    change = "change: {levy: {effect: win}, gate: {effect: win}}"
    shop.write("v.yaml", f"format: 2\nvariant: ours\nextends: bazaar\nname: \u5e78\u904b\n{change}")
    said = shop.refused(pack="v.yaml")
    assert re.findall(r"^(\S+): error\[(.*)\]", said, re.M) == [("v.yaml:4:7", "missing-glyph")]


def test_a_large_picture_is_scaled_and_stays_the_right_way_up(shop):
    photograph = Image.new("RGB", (3000, 2000), "red")
    photograph.paste("blue", (1500, 0, 3000, 2000))
    exif = Image.Exif()
    exif[0x0112] = 6  # the left side is the top
    original = encoded(photograph, "JPEG", exif=exif)
    shop.write("bazaar/a.jpg", original)
    omens(shop, a="effect: win, art: a.jpg")
    page = one_card(shop, "a")
    assert page.images[0]["srcsize"] == (745, 1117)  # 63 mm across, at 300 pixels an inch
    drawn = page.to_image(resolution=25.4).original  # a pixel a millimetre
    (red, _, _), (_, _, blue) = drawn.getpixel((30, 16)), drawn.getpixel((30, 40))
    assert min(red, blue) > 200
    assert Path("bazaar/a.jpg").read_bytes() == original


@pytest.mark.parametrize(("mode", "grey"), [("P", 128), ("LA", 128), ("I;16", 32896), ("1", 255)])
def test_any_kind_of_png_can_be_scaled(shop, mode, grey):
    image = Image.new(mode if mode == "I;16" else "L", (1200, 1200), grey)
    shop.write("bazaar/a.png", encoded(image if mode == "I;16" else image.convert(mode), "PNG"))
    omens(shop, a="effect: win, art: a.png")
    drawn = one_card(shop, "a").to_image(resolution=25.4).original
    assert drawn.getpixel((30, 25))[0] == pytest.approx(255 if mode == "1" else 128, abs=3)


def test_a_shorter_job_clears_away_the_pages_of_a_longer_one_and_nothing_else(shop):
    shop.made("c.svg", "--paper", "card")
    shop.write("c-10.svg", "<svg>mine</svg>")
    shop.made("c-11.svg", "--only", "levy")
    shop.made("c.svg", "--paper", "card", "--only", "calm")
    assert {p.name for p in Path().glob("*.svg")} == {"c-1.svg", "c-2.svg", "c-10.svg", "c-11.svg"}


@pytest.mark.parametrize("cut", ["marks", "lines"])
def test_nothing_is_printed_within_5_mm_of_the_edge(shop, cut):
    page = shop.pdf("--paper", "letter", "--copies", "2", "--cut", cut).pages[0]
    drawn = [*page.lines, *page.curves, *page.chars]
    gaps = (
        (d["x0"], d["top"], page.width - d["x1"], page.height - d["bottom"])
        for d in drawn
        if d["object_type"] != "curve" or d["stroke"]
    )
    assert min(map(min, gaps)) * MM > 4.99


def test_a_shops_pdf_has_a_bleed_box(shop):
    boxes = shop.pdf("--paper", "card", "--only", "levy").pages[0].page_obj.attrs
    assert [round(side * MM) for side in boxes["BleedBox"]] == [0, 0, 69, 94]
    assert [round(side * MM) for side in boxes["TrimBox"]] == [3, 3, 66, 91]


def test_the_manuals_sizes_of_image(shop):
    manual = (Path(__file__).parents[3] / "docs" / "printing.md").read_text("utf-8")
    rows = re.findall(r"\| (?:`(.*)` )?\| (\d+) x (\d+) \|", manual)
    assert len(rows) == 4
    for options, *size in rows:
        with Image.open(
            shop.made("a.png", "--paper", "card", "--only", "levy", *options.split())
        ) as image:
            assert image.size == tuple(map(int, size))


@pytest.mark.parametrize(
    ("size", "sideways", "scale"), [("88x63", True, 1), ("tarot", False, 1.36)]
)
def test_tabletop_cards_lie_the_right_way_and_at_their_size(shop, size, sideways, scale):
    saved = json.loads(shop.made("a.json", "--only", "calm", "--size", size).read_text())
    (deck,) = saved["ObjectStates"]
    for thing in (deck, *deck["ContainedObjects"]):
        assert (thing["SidewaysCard"], thing["Transform"]["scaleZ"]) == (sideways, scale)
    with Image.open("a-back-1.png") as back:
        assert back.height > back.width
