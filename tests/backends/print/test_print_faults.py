import io
import json
import re
import struct
import zlib
from importlib.resources import files
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from PIL import Image
from rulewright import limits
from rulewright.backends.print.assets.fonts import COMMON

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2">{}</svg>'


def png(colour="red"):
    data = io.BytesIO()
    Image.new("RGB", (4, 4), colour).save(data, "PNG")
    return data.getvalue()


def png_claiming(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    return png()[:12] + header + struct.pack(">I", zlib.crc32(header)) + png()[33:]


def with_art(shop, path, file="bazaar/more.yaml"):
    shop.write(file, f"omens:\n  mural: {{name: Mural, pile: A, effect: win, art: '{path}'}}\n")


def codes(report):
    return re.findall(r"(?:error|warning)\[([a-z-]+)\]", report)


def test_every_faulty_card_is_reported_in_one_run(shop, snapshot):
    shop.write("bazaar/mural.png", png())
    shop.write(
        "bazaar/more.yaml",
        f"""\
        omens:
          saga:
            name: Saga
            pile: A
            effect: win
            text: {"And so it goes on. " * 120}
          word:
            name: Word
            pile: A
            effect: win
            text: Donau{"dampfschiff" * 6}
          title:
            name: {"Very " * 60}Long
            pile: A
            effect: win
          star: {{name: Star \u2605, pile: A, effect: win, flavour: \u6f22}}
          mural: {{name: Mural, pile: A, effect: win, art: murals.png}}
        kinds:
          poster: {{}}
        posters:
          banner: {{name: Banner, effect: win}}
        print: {{kinds: {{poster: {{size: 300x400}}}}}}
        """,
    )
    assert shop.refused() == snapshot


def test_every_fault_in_the_look_is_reported_in_one_run(shop, snapshot):
    shop.write("bazaar/broken.ttf", b"\0\1\0\0 not a font")
    shop.write("bazaar/broken.png", png()[:45])
    shop.write(
        "bazaar/print.yaml",
        """\
        print:
          size: huge
          colour: navvy
          fonts:
            title: Volkorn
            text: broken.ttf
          icons:
            coins: coinz
            portre: anchor
          kinds:
            omen: {back: broken.png, size: 5x5}
        """,
    )
    assert shop.refused() == snapshot


def test_what_typst_itself_refuses_is_an_error_too(shop, snapshot):
    shop.write("bazaar/flat.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>')
    with_art(shop, "flat.svg")
    assert shop.refused() == snapshot


def test_a_name_that_is_gone_is_only_a_warning(shop):
    shop.write("bazaar/print.yaml", "print: {icons: {gone: anchor}}")
    result = shop.run("--out", "a.pdf")
    assert (result.exit_code, codes(result.stderr)) == (0, ["unused-look"])


def test_a_fault_leaves_the_earlier_file_whole(shop):
    before = shop.made("refused.pdf").read_bytes()
    with_art(shop, "gone.png")
    assert codes(shop.refused()) == ["missing-file"]
    assert Path("refused.pdf").read_bytes() == before


def test_the_sheet_is_checked_as_cards_are(shop):
    shop.write(
        "bazaar/more.yaml", f"omens:\n  a: {{name: \u2605 {'W' * 60}, pile: A, effect: win}}"
    )
    assert codes(shop.refused("--what", "sheet")) == ["missing-glyph", "word-too-wide"]


def test_a_font_of_the_packs_own_supplies_missing_characters(shop):
    shop.write("bazaar/more.yaml", "omens:\n  a: {name: Star \u2605, pile: A, effect: win}")
    font = TTFont(files("fontpkg_cinzel") / "files" / "Cinzel[wght].ttf")
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[0x2605] = "dagger"
    font.save("bazaar/stars.ttf")
    assert codes(shop.refused()) == ["missing-glyph"]
    shop.write("bazaar/print.yaml", "print: {fonts: {more: [stars.ttf]}}")
    (star,) = (char for char in shop.pdf("--only", "a").chars if char["text"] == "\u2605")
    assert "Cinzel" in star["fontname"]


def test_the_characters_taken_on_trust_are_in_the_base_font():
    for face in (files("fontpkg_source_sans_3") / "files").iterdir():
        assert set(map(ord, COMMON)) <= set(TTFont(face).getBestCmap())


def test_art_may_be_anywhere_in_the_pack(shop):
    shop.write("bazaar/art/mural.png", png())
    with_art(shop, "..\\art/mural.png", "bazaar/cards/more.yaml")
    assert len(shop.pdf("--only", "mural").images) == 1


@pytest.mark.parametrize(
    "path", ["../private.png", "{here}/private.png", "C:\\private.png", "link.png"]
)
def test_nothing_is_read_from_outside_the_folder(shop, path):
    shop.write("private.png", png())
    if path == "link.png":
        try:
            Path("bazaar/link.png").symlink_to(Path("private.png").resolve())
        except OSError:
            pytest.skip("this account cannot make links")
    path = path.format(here=Path.cwd())
    with_art(shop, path)
    look = {"fonts": {"text": path}, "icons": {"coin": path}, "kinds": {"omen": {"back": path}}}
    shop.write("bazaar/print.yaml", json.dumps({"print": look}))
    assert codes(shop.refused()) == ["outside-pack"] * 4


def test_a_variant_reads_only_its_own_folder(shop):
    shop.write("private.png", png())
    head = "format: 1\nvariant: mine\nextends: ../bazaar\n"
    shop.write("house/mine.yaml", head + "change: {levy: {art: ../private.png}}")
    assert codes(shop.refused(pack="house/mine.yaml")) == ["outside-pack"]
    shop.write("house/own.png", png())
    shop.write("house/mine.yaml", head + "change: {levy: {art: own.png}}")
    assert len(shop.pdf(pack="house/mine.yaml").images) == 1


@pytest.mark.parametrize(
    "drawing",
    [
        SVG.format('<image href="../private.png" width="2" height="2"/>'),
        '<!DOCTYPE svg [<!ENTITY a "aaaa">]>' + SVG.format("<text>&a;</text>"),
        "<html/>",
        "<svg",
    ],
)
def test_only_plain_drawings_are_read(shop, drawing):
    shop.write("bazaar/mural.svg", drawing)
    with_art(shop, "mural.svg")
    assert codes(shop.refused()) == ["bad-picture"]


@pytest.mark.parametrize("side", [7_100, 11_000, 60_000])
def test_a_picture_is_measured_before_it_is_unpacked(shop, side):
    shop.write("bazaar/mural.png", png_claiming(side))
    with_art(shop, "mural.png")
    assert '"mural.png" is over the limit of 50 million pixels' in shop.refused()


def test_a_file_is_measured_before_it_is_read(shop):
    with open("bazaar/mural.png", "wb") as file:
        file.write(png())
        file.truncate(limits.MAX_ASSET_BYTES + 1)
    with_art(shop, "mural.png")
    assert '"mural.png" is over the limit of 50 MB' in shop.refused()


def test_a_job_is_counted_before_it_is_set(shop):
    assert "the limit for one job is 20,000" in shop.refused("--copies", "2501")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--out", "a.docx"], "must end in .pdf, .png, .svg, .md, .html or .json"),
        (["--what", "sheet", "--out", "a.json"], "The sheet does not go on cards"),
        (["--only", "levvy"], 'Did you mean "levy"?'),
        (["--modules", "day"], "Its modules are night"),
        (["--players", "9"], "2, 3 or 4 players"),
        (["--changed"], "--changed needs a variant"),
        (["--size", "big"], '"big" is not a card size'),
        (["--bleed", "nan"], "millimetres from 0 to 10"),
        (["--offset", "1,1"], "needs --duplex"),
        (["--duplex", "long", "--offset", "1"], "such as 1,-0.5"),
    ],
)
def test_a_wrong_call_says_what_would_be_right(shop, arguments, said):
    assert said in shop.refused(*arguments, status=2)


def test_an_empty_selection_is_not_an_empty_file(shop):
    assert "Nothing is left to print" in shop.refused("--only", "tower", "--players", "2")
