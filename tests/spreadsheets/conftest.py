import csv
import shutil
from pathlib import Path
from textwrap import dedent

import openpyxl
import pytest
import yaml
from click.testing import CliRunner
from PIL import Image, ImageDraw
from rulewright.cli import group

LISTS = Path(__file__).with_name("lists")
PICTURES = {"lantern": "goldenrod", "ferry": "steelblue", "fog": "slategrey", "bell": "sienna"}


def lay_out_lists(folder):
    """Card lists in the shapes that other programs keep, with the pictures that they name."""
    shutil.copytree(LISTS, folder, dirs_exist_ok=True)
    (folder / "images").mkdir()
    for name, colour in PICTURES.items():
        picture = Image.new("RGB", (300, 420), colour)
        ImageDraw.Draw(picture).ellipse((90, 150, 210, 270), outline="white", width=8)
        picture.save(folder / "images" / f"{name}.png")
    (folder / "icons").mkdir()
    heart = Image.new("RGBA", (64, 64))
    ImageDraw.Draw(heart).polygon([(32, 62), (2, 22), (17, 4), (32, 18), (47, 4), (62, 22)], "red")
    heart.save(folder / "icons" / "heart.png")
    book = openpyxl.Workbook()
    book.remove(book.active)
    for file in sorted((folder / "orchard").iterdir()):
        sheet = book.create_sheet(file.stem)
        for row in csv.reader(file.read_text().splitlines()):
            sheet.append([int(c) if c.lstrip("-").isdigit() else c or None for c in row])
    book.save(folder / "orchard.xlsx")


@pytest.fixture(scope="session")
def lists(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lists")
    lay_out_lists(folder)
    return folder


class Desk:
    """The current folder, where a designer keeps cards.csv and the pack `mine`."""

    def run(self, *arguments, status=0):
        result = CliRunner().invoke(group, list(arguments), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result.output

    def save(self, text, name="cards.csv"):
        Path(name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def new(self, text, *options, status=0):
        return self.run("new", "pack", "mine", "--from", self.save(text), *options, status=status)

    def again(self, text, *options, status=0):
        return self.run("import", "mine", self.save(text), *options, status=status)

    def edit(self, file, old, new):
        path = Path("mine", file)
        assert path.read_text(encoding="utf-8").count(old) == 1
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    def yaml(self, file="mine/cards.yaml"):
        return yaml.safe_load(Path(file).read_text(encoding="utf-8"))

    @property
    def cards(self):
        return self.yaml()["cards"]


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RULEWRIGHT_DEBUG", "1")
    return Desk()
