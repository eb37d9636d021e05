"""Makes aid.png again from what `rulewright print` gives today."""

import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageOps

WIDTH, HEIGHT, GAP = 992, 1403, 24


def main():
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "rulewright", "print", "orleans", "--what", "reference"]
        subprocess.run(
            [*command, "--only", "events,intrigue", "--out", Path(folder, "aid.png")], check=True
        )
        files = sorted(Path(folder).iterdir())
        spread = Image.new("RGB", (len(files) * (WIDTH + 2 + GAP) - GAP, HEIGHT + 2), "white")
        for number, file in enumerate(files):
            with Image.open(file) as page:
                small = page.resize((WIDTH, HEIGHT), Image.Resampling.LANCZOS)
            spread.paste(ImageOps.expand(small, 1, "silver"), (number * (WIDTH + 2 + GAP), 0))
    spread.quantize(method=Image.Quantize.FASTOCTREE).save(
        Path(__file__).with_suffix(".png"), optimize=True
    )


if __name__ == "__main__":
    main()
