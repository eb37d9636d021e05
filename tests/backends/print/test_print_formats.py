import html
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typst
from markdown_it import MarkdownIt
from PIL import Image, ImageChops, ImageFilter
from rulewright.backends.print import card_preview, sheet_markdown, sheet_pdf
from rulewright.pipeline import compile_pack

AWKWARD = ['#read("x") $5', "{{ 7*7 }}", "<b>", "1. [a](b) _c_ `d` &amp; a|b \\n", "@x // y"]
WORDY = "Each stallholder in turn weighs the day's takings against the night's, and says so. " * 3


def write_cards(shop, names, **keys):
    cards = {
        f"extra-{number}": {"name": name, "pile": "A", "effect": "win", **keys}
        for number, name in enumerate(names)
    }
    shop.write("bazaar/more.yaml", json.dumps({"omens": cards}))


def visible(markup):
    return html.unescape(re.sub(r"<[^>]*>", "", markup))


@pytest.mark.parametrize("name", AWKWARD)
def test_text_prints_as_typed_in_every_format(shop, name):
    write_cards(shop, [name], flavour=name)
    only = ("--only", "extra-0")
    assert shop.text(*only).count(name) == 2
    assert name in shop.text(*only, "--what", "sheet")
    assert name in visible(shop.made("a.html", *only).read_text("utf-8"))
    assert name in visible(MarkdownIt().render(shop.made("a.md", *only).read_text("utf-8")))


def test_a_name_stays_text_in_a_tabletop_deck(shop):
    write_cards(shop, AWKWARD[:3])
    saved = json.loads(shop.made("a.json", "--only", "extra-0,extra-1,extra-2").read_text())
    assert [c["Nickname"] for c in saved["ObjectStates"][0]["ContainedObjects"]] == AWKWARD[:3]


def test_pdf_png_and_svg_break_lines_alike(shop):
    """Drawn at one size, the three differ by no more than the smoothing of edges."""
    write_cards(shop, ["Saga"], text=WORDY)
    one = ("--only", "extra-0", "--paper", "card", "--bleed", "0")
    png = Image.open(shop.made("a.png", *one))
    pdf = shop.pdf(*one).pages[0].to_image(resolution=300, antialias=True).original
    shop.made("a.svg", *one)
    shop.write("svg.typ", '#set page(width: 63mm, height: 88mm, margin: 0mm)\n#image("a.svg")')
    svg = Image.open(io.BytesIO(typst.compile("svg.typ", format="png", ppi=300)))
    write_cards(shop, ["Saga"], text="So. " + WORDY)
    rewrapped = Image.open(shop.made("b.png", *one))

    def distance(image):
        pair = (
            each.convert("L").resize(png.size).filter(ImageFilter.BoxBlur(6))
            for each in (png, image)
        )
        return ImageChops.difference(*pair).crop((50, 480, 700, 940)).getextrema()[1]

    assert max(distance(pdf), distance(svg)) < 40 < distance(rewrapped)


def test_an_image_for_a_shop_takes_in_the_bleed_and_knows_its_resolution(shop):
    image = Image.open(shop.made("a.png", "--only", "levy", "--paper", "card"))
    assert image.size == (815, 1110)
    assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_several_pages_of_images_are_numbered(shop):
    shop.made("pages/a.svg", "--paper", "card", "--only", "calm")
    assert sorted(os.listdir("pages")) == ["a-1.svg", "a-2.svg"]


def test_the_same_content_gives_the_same_bytes(shop):
    shop.write("bazaar/print.yaml", "print: {fonts: {title: Vollkorn}, icons: {porter: anchor}}")
    program = """
import sys
from rulewright.cli import group
for what, name in [("cards", "a.pdf"), ("sheet", "b.pdf"), ("sheet", "c.html"), ("sheet", "d.md"),
                   ("reference", "e.svg"), ("cards", "f.png")]:
    one = ["--only", "bridge", "--paper", "card"] * (name == "f.png")
    arguments = ["print", "bazaar", "--what", what, "--out", f"{sys.argv[1]}/{name}", *one]
    group.main(arguments, standalone_mode=False)
"""
    for seed in "12":
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", program, seed], env=environment, check=True)
    first, second = ({f.name: f.read_bytes() for f in Path(seed).iterdir()} for seed in "12")
    assert len(first) == 6
    assert first == second


def test_the_page_needs_no_other_file(shop):
    page = shop.made("a.html", "--what", "sheet").read_text("utf-8")
    addresses = re.findall(r'(?:src=|href=|url\()"([^"]*)"', page)
    assert {address[:5] if address[0] != "#" else "#" for address in addresses} == {"#", "data:"}
    assert all(f'id="{address[1:]}"' in page for address in addresses if address[0] == "#")


def test_build_and_the_editor_get_what_print_makes(shop):
    pack = compile_pack("bazaar").require()
    assert sheet_pdf(pack) == shop.made("a.pdf", "--what", "sheet").read_bytes()
    assert sheet_markdown(pack) == shop.made("a.md", "--what", "sheet").read_text("utf-8")
    printed = shop.made("a.svg", "--only", "levy", "--paper", "card", "--bleed", "0")
    assert card_preview(pack, next(pack.cards)) == printed.read_text("utf-8")


def colour_of(number):
    return (number + 50, 255 - number, 99)


@pytest.mark.parametrize(("count", "sheets"), [(69, 1), (70, 2)])
def test_every_tabletop_id_leads_to_its_own_face(shop, count, sheets):
    cards = {}
    for number in range(count):
        Image.new("RGB", (2, 2), colour_of(number)).save(f"bazaar/{number}.png")
        cards[f"rune-{number}"] = {"name": str(number), "art": f"{number}.png", "effect": "win"}
    cards["rune-0"]["count"] = 2
    shop.write("bazaar/runes.yaml", json.dumps({"kinds": {"rune": {}}, "runes": cards}))
    size = "poker" if sheets == 1 else "30x120"  # narrow cards make smaller images, and quicker
    saved = json.loads(shop.made("deck.json", "--only", "runes", "--size", size).read_text())
    (deck,) = saved["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert [int(card["Nickname"]) for card in deck["ContainedObjects"]] == [0, *range(count)]
    assert len(deck["CustomDeck"]) == sheets
    images = {key: Image.open(sheet["FaceURL"]) for key, sheet in deck["CustomDeck"].items()}
    for card in deck["ContainedObjects"]:
        key, slot = divmod(card["CardID"], 100)
        sheet, image = deck["CustomDeck"][str(key)], images[str(key)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert 2 <= columns <= 10 and 2 <= rows <= 7 and slot < columns * rows - 1
        assert max(image.size) <= 4096 and image.mode == "RGB"
        assert image.width % columns == image.height % rows == 0
        row, column = divmod(slot, columns)
        window = (column + 0.5) * image.width / columns, (row + 0.3) * image.height / rows
        assert image.getpixel(window) == colour_of(int(card["Nickname"]))
        assert Path(sheet["BackURL"]).is_file()
