"""Makes cards.png again from what `rulewright print` gives today."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw

CARDS = [
    ("orleans", "harvest-b"),
    ("orleans", "towing-service"),
    ("orleans", "winery"),
    ("orleans", "order-for-tours"),
    ("andromeda", "exploration-grants"),
    ("andromeda", "show-of-power"),
    ("calimala", "build"),
    ("starter", "snatch"),
]
COLUMNS, WIDTH, HEIGHT, GAP = 4, 378, 528, 20


def printed(pack, card):
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rulewright", "print", pack, "--only", card]
        options = ["--paper", "card", "--bleed", "0", "--out", Path(folder, "card.png")]
        subprocess.run([*command, *options], check=True)
        with Image.open(min(Path(folder).iterdir())) as file:
            image = file.convert("RGBA")
    corners = Image.new("L", image.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *image.size), radius=36, fill=255)
    image.putalpha(corners)
    return image.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)


def main():
    rows = len(CARDS) // COLUMNS
    sheet = Image.new("RGBA", (COLUMNS * (WIDTH + GAP) - GAP, rows * (HEIGHT + GAP) - GAP))
    for number, card in enumerate(CARDS):
        row, column = divmod(number, COLUMNS)
        sheet.paste(printed(*card), (column * (WIDTH + GAP), row * (HEIGHT + GAP)))
    sheet.save(Path(__file__).with_suffix(".png"), optimize=True)


if __name__ == "__main__":
    main()
