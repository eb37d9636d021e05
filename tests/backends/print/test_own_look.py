"""Fields in corners, the banner and the foot; icons, frames and backs; cards with no text."""

import io
import re
from pathlib import Path

import pytest
from PIL import Image

MM = 25.4 / 72
PACK = """\
format: 2
pack: marsh
name: Marsh
players: [2]
kinds:
  card:
    fields:
      {cost: number, bite: number, hide: number, wings: number, tribe: [River, Sky], drawn by: text}
cards:
  otter:
    {name: Otter, cost: 3, bite: 5, hide: 7, wings: 8, tribe: River, drawn by: Ann Art,
     text: "Hit [claw]"}
  heron: {name: Heron, tribe: Sky, text: Wait.}
"""


def picture(colour):
    file = io.BytesIO()
    Image.new("RGB", (63, 88), colour).save(file, "PNG")
    return file.getvalue()


@pytest.fixture
def marsh(shop):
    def page(look, *options, pack=PACK):
        shop.write("marsh/pack.yaml", f"{pack}print: {look}\n")
        for colour in ("red", "blue", "white"):
            shop.write(f"marsh/{colour}.png", picture(colour))
        return shop.pdf("--paper", "card", "--bleed", "0", *options, pack="marsh").pages

    return page


def words_in(page, left, top, right, bottom):
    words = page.extract_words(use_text_flow=True)
    inside = (w for w in words if left <= w["x0"] * MM and w["x1"] * MM <= right)
    return " ".join(w["text"] for w in inside if top <= (w["top"] + w["bottom"]) / 2 * MM <= bottom)


def colour_at(page, x, y):
    return page.to_image(25.4).original.convert("RGB").getpixel((x, y))


def test_any_field_goes_in_a_corner_the_banner_or_the_foot(marsh):
    corners = "top left: cost, top right: wings, bottom left: bite, bottom right: [hide]"
    otter, heron = marsh(f"{{{corners}, banner: tribe, foot: drawn by, icons: {{hide: shield}}}}")
    assert words_in(otter, 3, 3, 14, 12) == "3 Cost"
    assert words_in(otter, 49, 3, 60, 12) == "8 Wings"
    assert words_in(otter, 3, 72, 16, 82) == "5 Bite"
    assert words_in(otter, 45, 72, 60, 82) == "7"
    assert words_in(otter, 3, 82, 60, 85) == "Marsh Ann Art"
    assert words_in(otter, 3, 13, 60, 72) == "RIVER O Hit [claw]"
    assert words_in(heron, 3, 3, 60, 12) == "Heron"


def test_a_sign_with_an_icon_is_drawn_in_place_of_its_name(marsh):
    otter, _ = marsh("{icons: {claw: red.png}}")
    assert "claw" not in otter.extract_text()
    assert len(otter.images) == 1


def test_a_field_colours_the_front_and_never_the_back(marsh):
    look = '{colour: "#000080", colour by: tribe, colours: {River: "#008000", Sky: "#800000"}}'
    pages = marsh(look, "--duplex", "long")
    edges = [colour_at(page, 1, 44) for page in pages]
    assert edges == [(0, 128, 0), (0, 0, 128), (128, 0, 0), (0, 0, 128)]


def test_an_own_frame_and_backs(marsh):
    look = "{frame: white.png, back: red.png, kinds: {card: {pile: tribe, backs: {Sky: blue.png}}}}"
    pages = marsh(look, "--duplex", "long")
    edges = [colour_at(page, 1, 44) for page in pages]
    assert edges == [(255, 255, 255), (255, 0, 0), (255, 255, 255), (0, 0, 255)]
    name = next(char for char in pages[0].chars if char["top"] * MM < 12)
    assert max(name["non_stroking_color"]) < 0.2  # dark, since this frame is light


def test_a_card_that_is_only_a_number_or_a_picture_is_filled_by_it(marsh):
    cards = (
        "numbers: {n: {name: '35'}}\npictures: {p: {art: red.png}}\nicons: {i: {art: red.png}}\n"
    )
    pack = "format: 2\npack: p\nplayers: [2]\nkinds: {number: {}, picture: {}, icon: {}}\n" + cards
    look = "{kinds: {picture: {title: false}, icon: {title: false, art: whole}}}"
    number, only_art, whole = marsh(look, pack=pack)
    assert "".join(char["text"] for char in number.chars if char["size"] > 60) == "35"
    assert words_in(number, 3, 3, 14, 12) == "35"
    assert (only_art.chars, colour_at(only_art, 1, 1)) == ([], (255, 0, 0))
    (image,) = whole.images
    assert image["width"] / image["height"] == pytest.approx(63 / 88) and image["x0"] * MM > 3


def test_a_field_in_the_centre_keeps_its_room_beside_a_long_text(marsh):
    wordy = PACK.replace("Hit [claw]", "Swim a long way upstream. " * 22)
    otter, _ = marsh("{centre: wings}", pack=wordy)
    assert words_in(otter, 25, 13, 38, 26) == "8"


def test_the_manuals_example(shop):
    manual = (Path(__file__).parents[3] / "docs" / "printing.md").read_text("utf-8")
    look = re.search(r"### Fields on a card.*?```yaml\n(.*?)```", manual, re.DOTALL)[1]
    pack = PACK.replace("bite", "attack").replace("hide", "health").replace("wings", "rarity")
    shop.write(
        "marsh/pack.yaml", pack.replace("tribe", "type").replace("drawn by", "artist") + look
    )
    shop.write("marsh/claw.png", picture("red"))
    assert shop.run("--out", "a.pdf", pack="marsh").stderr == "Wrote a.pdf\n"


def test_what_cannot_be_placed_is_named(shop):
    wide = PACK.replace("Ann Art", "Ann " * 30)
    shop.write("marsh/pack.yaml", f"{wide}print: {{top left: cots, foot: drawn by}}\n")
    said = shop.refused(pack="marsh")
    assert 'this pack has no field "cots"' in said
    assert 'on "Otter", "Ann Ann' in said
