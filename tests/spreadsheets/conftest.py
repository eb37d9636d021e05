import csv
import shutil
from pathlib import Path

import openpyxl
import pytest
from PIL import Image, ImageDraw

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
