"""The form for a pack's `print` section."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from rulewright.backends.print.assets.fonts import SHIPPED
from rulewright.backends.print.sizes import CARD_SIZES
from rulewright.editor.page.controls import Control, control
from rulewright.source.nodes import Mapping, lookup, pairs_of

_FONT_ENDINGS = (".ttf", ".otf")


def controls(folder: Path, look: Mapping) -> Iterator[Control]:
    sizes = [(name, f"{name} ({size})") for name, size in CARD_SIZES.items()]
    yield control("choice", "Card size", "size", choices=sizes, default="poker")
    for kind, own in pairs_of(lookup(look, "kinds")):
        if lookup(own, "size"):
            label = f"Card size: {kind.text}"
            yield control(
                "choice", label, "kinds", kind.text, "size", choices=sizes, blank="The same"
            )
    files = sorted(
        path.relative_to(folder).as_posix()
        for pattern in ("*", "fonts/*")
        for path in folder.glob(pattern)
        if path.suffix.lower() in _FONT_ENDINGS
    )
    for part in ("title", "text"):
        fonts = [*SHIPPED, *files]
        yield control("choice", f"{part} font", "fonts", part, choices=fonts, blank="The usual")
    help = f"For letters that the others lack. To choose a .ttf or .otf file, put it in {folder}."
    yield control("list", "More fonts", "fonts", "more", choices=[*files, *SHIPPED], help=help)
