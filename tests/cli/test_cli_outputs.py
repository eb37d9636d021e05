"""No output replaces a file that the pack reads."""

import os
from pathlib import Path

import pytest
from PIL import Image

REFUSAL = "is one of the files that this is made from"
VARIANT = "format: 1\nvariant: mine\nextends: fair\n"


def picture(name):
    """A picture is known by its content, so it can have the name of any output."""
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (8, 8), "brown").save(path, "PNG")
    return path


def everything():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.fixture
def art(edit):
    def give(name):
        edit("    name: Toll\n", f"    name: Toll\n    art: {name}\n")
        return picture("fair/" + name.replace("\\", "/"))

    return give


@pytest.fixture
def refused(cli):
    def run(*arguments):
        before = everything()
        result = cli(*arguments)
        assert (result.exit_code, REFUSAL in result.stderr) == (2, True), result.stderr
        assert everything() == before

    return run


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("otter.png", "print fair --only toll --out fair/otter.png"),
        ("otter.png", "print fair --only cafe --out fair/otter.png"),
        ("art\\otter.png", "print fair --only cafe --out fair/art/otter.png"),
        ("otter-2.png", "print fair --paper card --out fair/otter.png"),
        ("otter.html", "print fair --what sheet --out fair/otter.html"),
        ("fair/sheet.pdf", "build fair --out fair"),
        ("fair/sheet.pdf", "build fair --out fair --force"),
        ("otter.csv", "export fair --out fair/otter.csv --force"),
        ("otter.xlsx", "export fair --out fair/otter.xlsx"),
        ("otter.png", "bundle fair --out fair/otter.png --force"),
        ("otter.html", "playtest fair --games 1 --out fair/otter.html"),
    ],
)
def test_a_cards_art(art, refused, name, command):
    art(name)
    refused(*command.split())


def test_a_sheet_for_tabletop_simulator(art, cli, refused):
    assert cli("print", "fair", "--only", "cafe", "--out", "deck.json").exit_code == 0
    art(min(Path().glob("deck*.png")).name)
    refused("print", "fair", "--only", "cafe", "--out", "fair/deck.json")


@pytest.mark.parametrize(
    "look",
    [
        "kinds: {stall: {back: otter.png}}",
        "kinds: {stall: {icon: otter.png}}",
        "icons: {coin: otter.png}",
        "icons: {coin: {icon: otter.png}}",
        "fonts: {more: [otter.png]}",
    ],
)
def test_a_file_of_the_look(edit, refused, look):
    edit("kinds:", f"print: {{{look}}}\nkinds:")
    refused("bundle", "fair", "--out", str(picture("fair/otter.png")), "--force")


@pytest.mark.parametrize("change", ["change: {toll: {art: stoat.png}}", "remove: [toll]"])
def test_art_that_only_the_pack_below_a_variant_shows(art, refused, change):
    picture("stoat.png")
    Path("mine.yaml").write_text(VARIANT + change)
    refused("print", "mine.yaml", "--only", "cafe", "--out", str(art("otter.png")))


@pytest.mark.skipif(os.name == "nt", reason="links need privileges")
@pytest.mark.parametrize(
    "out",
    [
        "fair/real.png",
        "fair/../fair/./otter.png",
        "new/../fair/otter.png",
        "soft.png",
        "hard.png",
        "door/otter.png",
        "{}/fair/otter.png",
    ],
)
def test_under_any_other_name(art, refused, home, out):
    art("otter.png").rename("fair/real.png")
    Path("fair/otter.png").symlink_to("real.png")
    Path("soft.png").symlink_to("fair/otter.png")
    Path("hard.png").hardlink_to("fair/real.png")
    Path("door").symlink_to("fair")
    refused("print", "fair", "--only", "cafe", "--out", out.format(home))


def test_the_yaml_and_the_spreadsheet(cli, refused):
    Path("mine.yaml").write_text(VARIANT)
    cli("export", "fair", "--out", "cards.csv")
    Path("cards.yaml").hardlink_to("cards.csv")
    refused("bundle", "mine.yaml", "--out", "new/../fair/pack.yaml", "--force")
    refused("import", "mine.yaml", "cards.csv", "--out", "mine.yaml", "--force")
    refused("import", "fair", "cards.csv", "--out", "cards.yaml", "--force")


def test_a_save_is_refused_and_the_game_goes_on(art, cli):
    before = art("otter.png").read_bytes(), Path("fair/pack.yaml").read_bytes()
    typed = ["save fair/otter.png", "save fair/pack.yaml", "save mine"]
    result = cli("play", "fair", "--players", "Ann,Ben", typed=typed)
    assert result.stdout.count(REFUSAL) == 2
    assert (Path("fair/otter.png").read_bytes(), Path("fair/pack.yaml").read_bytes()) == before
    assert Path("mine.save").exists()


def test_a_way_round_through_a_new_folder_replaces_nothing_unasked(cli):
    Path("mine.yaml").write_text("my notes")
    result = cli("new", "variant", "new/../mine.yaml", "--extends", "fair")
    assert (result.exit_code, Path("mine.yaml").read_text()) == (2, "my notes")


def test_an_earlier_output_beside_the_art_is_still_replaced(art, cli):
    art("otter.png")
    before = picture("fair/cards.png").read_bytes()
    assert cli("print", "fair", "--only", "toll", "--out", "fair/cards.png").exit_code == 0
    assert Path("fair/cards.png").read_bytes() != before
