"""A Tabletop Simulator saved object: a deck for each back, with its sheets of images."""

from __future__ import annotations

import io
import json
from collections.abc import Sequence
from math import ceil
from pathlib import Path
from typing import Any

from PIL import Image

from rulewright.backends.print.cards.card_pages import Setter, check_count
from rulewright.backends.print.cards.imposition import Page, Spot
from rulewright.backends.print.content import Back, Face
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.sizes import CARD_SIZES, MM_PER_INCH, Size
from rulewright.backends.print.typesetting.page_files import Progress, quietly, stamped
from rulewright.backends.wording.text import plain

_COLUMNS, _ROWS = 10, 7
_PER_SHEET = _COLUMNS * _ROWS - 1  # the last slot is for the face of a hidden card
_FEWEST = 2  # columns or rows that the game accepts
_LONGEST_SIDE = 4096  # pixels
_LONGEST_CARD = 1050
_PITCH = 3.5  # between decks of poker cards, in the game's units


def tabletop_deck(
    printing: Printing, faces: Sequence[Face], out: Path, progress: Progress = quietly
) -> dict[Path, bytes]:
    """The saved object at `out`, and beside it the images that it names."""
    check_count(printing, faces)
    piles: dict[Back, list[int]] = {}
    for number, face in enumerate(faces):
        piles.setdefault(face.back, []).append(number)
    backs = {back: _alone(faces, cards[0], backs=True) for back, cards in piles.items()}
    fronts = [_alone(faces, number) for number in range(len(faces))]
    progress(f"Setting {len(faces)} cards")
    setter = Setter(printing, dict(enumerate(faces)))
    setter.checked([*fronts, *backs.values()])

    files: dict[Path, bytes] = {}

    def add_image(name: str, pages: Sequence[Page], columns: int = 1, rows: int = 1) -> str:
        path = out.with_name(f"{out.stem}-{name}.png")
        progress(f"Drawing {path.name}")
        files[path] = stamped(_sheet(setter, pages, columns, rows))
        return str(path.resolve())  # the game reads a path as it is, and never from the save's

    objects = []
    sheet_number = 0
    pitch = _PITCH * max(1, *(_scale(back.style.size) for back in piles))
    for pile, (back, cards) in enumerate(piles.items()):
        position = pile * pitch
        back_image = add_image(f"back-{pile + 1}", [backs[back]])
        contained = []
        for first in range(0, len(cards), _PER_SHEET):
            sheet_number += 1
            some = cards[first : first + _PER_SHEET]
            grid = _grid(len(some) + 1)
            sheet = {
                "FaceURL": add_image(f"faces-{sheet_number}", [fronts[n] for n in some], *grid),
                "BackURL": back_image,
                "NumWidth": grid[0],
                "NumHeight": grid[1],
                "BackIsHidden": True,
                "UniqueBack": False,
            }
            for slot, number in enumerate(some):
                card = _card(faces[number], sheet_number, slot, sheet, position)
                contained += [card] * faces[number].count
        objects.append(_deck(back, contained, position))
    saved = {"SaveName": printing.pack.name, "ObjectStates": objects}
    return {out: (json.dumps(saved, indent=2) + "\n").encode(), **files}


def _alone(faces: Sequence[Face], number: int, backs: bool = False) -> Page:
    """The bleed lies off the page, and only keeps white out of the pixels at its edge."""
    return Page(faces[number].style.size, (Spot(number, 0, 0),), backs=backs, bleed=1)


def _grid(slots: int) -> tuple[int, int]:
    """Near to square, which gives each card the most pixels."""
    columns = max(_FEWEST, min(_COLUMNS, ceil((slots * _COLUMNS / _ROWS) ** 0.5)))
    return columns, max(_FEWEST, ceil(slots / columns))


def _sheet(setter: Setter, pages: Sequence[Page], columns: int, rows: int) -> bytes:
    """Cards are drawn one by one and pasted, so that every cell is the same whole pixels."""
    is_sideways = _is_sideways(pages[0].size)
    card = pages[0].size.turned() if is_sideways else pages[0].size
    per_mm = min(
        (_LONGEST_SIDE // columns) / card.width,
        (_LONGEST_SIDE // rows) / card.height,
        _LONGEST_CARD / max(card),
    )
    cell = Size(card.width * per_mm, card.height * per_mm)
    width, height = round(cell.width), round(cell.height)
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for slot, png in enumerate(setter.job(pages).images("png", per_mm * MM_PER_INCH)):
        row, column = divmod(slot, columns)
        image = Image.open(io.BytesIO(png))
        sheet.paste(image.rotate(-90 * is_sideways, expand=True), (column * width, row * height))
    encoded = io.BytesIO()
    sheet.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()


def _is_sideways(card: Size) -> bool:
    """The game holds every card upright, and turns such a one for whoever looks at it."""
    return card.width > card.height


def _card(
    face: Face, sheet_number: int, slot: int, sheet: dict[str, Any], position: float
) -> dict[str, Any]:
    wording = [
        f"{passage.label}: " * bool(passage.label) + plain(passage.text)
        for passage in face.passages
    ]
    return {
        "Name": "Card",
        "Nickname": face.name,
        "Description": "\n".join([*wording, *face.marks]),
        "GMNotes": face.id,
        "CardID": 100 * sheet_number + slot,
        "CustomDeck": {str(sheet_number): sheet},
        "SidewaysCard": _is_sideways(face.style.size),
        "Transform": _transform(position, face.style.size),
    }


def _deck(back: Back, cards: list[dict[str, Any]], position: float) -> dict[str, Any]:
    if len(cards) == 1:  # the game has no deck of one
        return cards[0]
    return {
        "Name": "DeckCustom",
        "Nickname": f"{back.title} {back.pile}".strip(),
        "SidewaysCard": _is_sideways(back.style.size),
        "Transform": _transform(position, back.style.size),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _transform(position: float, card: Size) -> dict[str, float]:
    """Face down, side by side. At a scale of 1, any card is as long as a poker card."""
    scale = round(_scale(card), 2)
    place = {"posX": round(position, 2), "posY": 1.0, "posZ": 0.0}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    return place | turn | {"scaleX": scale, "scaleY": 1.0, "scaleZ": scale}


def _scale(card: Size) -> float:
    return max(card) / max(CARD_SIZES["poker"])
