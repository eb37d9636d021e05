"""Pictures and fonts that are handed to the page. They land in the pack's folder alone."""

from __future__ import annotations

import os
import re
from itertools import count
from pathlib import Path, PureWindowsPath

from rulewright.backends.print.assets.fonts import read_font
from rulewright.backends.print.assets.pictures import read_picture
from rulewright.backends.print.sizes import CARD_SIZES
from rulewright.compose.files.pack_paths import real_path
from rulewright.diagnostics import ContentError, Span
from rulewright.editor.edits.edit_targets import placer
from rulewright.editor.items import Item
from rulewright.editor.refusals import Refusal
from rulewright.editor.state.workspace import Workspace
from rulewright.english import slug
from rulewright.source.edits import Keys
from rulewright.source.files import write_atomically
from rulewright.source.plain_yaml import Data

PICTURES, FONTS = (".png", ".jpg", ".jpeg", ".svg"), (".ttf", ".otf")
_LONGEST_STEM = 60
_UNUSABLE = re.compile(r"[^\w ()+,.-]|^[ .]+|[ .]+$")
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")  # of Windows


def keep(main: Path, name: str, data: bytes) -> Path:
    """It never takes the place of another file, and stays only if it can be printed."""
    given = PureWindowsPath(name)  # reads either slash
    ending = given.suffix.lower()
    if ending not in (*PICTURES, *FONTS):
        raise Refusal(f"{given.name} is not a PNG, JPEG or SVG picture, nor a TTF or OTF font.")
    folder = main.parent / ("art" if ending in PICTURES else "fonts")
    if real_path(folder) != folder:
        raise Refusal(f"{folder.name} is a link to another folder, so nothing is put there.")
    stem = _UNUSABLE.sub("", given.stem[:_LONGEST_STEM]) or "picture"
    stem = f"_{stem}" if _DEVICES.fullmatch(stem) else stem
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{ending}" for number in count(1))
    path = next(one for one in paths if not os.path.lexists(one) or _holds(one, data))
    if not path.exists():
        write_atomically(path, data)
        _expect_usable(main, path)
    return path


def _holds(path: Path, data: bytes) -> bool:
    is_plain = path.is_file() and not path.is_symlink()
    return is_plain and path.stat().st_size == len(data) and path.read_bytes() == data


def _expect_usable(main: Path, path: Path) -> None:
    name, span = path.relative_to(main.parent).as_posix(), Span(str(main), 1, 1)
    try:
        if path.suffix in FONTS:
            read_font(name, span)
        else:
            read_picture(name, span, "the picture", CARD_SIZES["poker"])
    except ContentError:
        path.unlink()
        raise


def as_written(workspace: Workspace, path: Path, way: Keys) -> str:
    """A path starts from the file that names it."""
    file = workspace.own(placer(workspace).file_of(way))
    return Path(os.path.relpath(path, file.parent)).as_posix()


def illustrate(workspace: Workspace, names: list[str]) -> int:
    """Gives each picture to the cards that ask for it or are named like it, and tells how many."""
    folder, pack = workspace.opening.main.parent / "art", workspace.snapshot.checked.pack
    files = {slug(Path(name).stem): folder / Path(name).name for name in names}
    found: dict[Item, Data] = {}
    for card in pack.cards:
        item, wanted = Item(pack.sorts[card.sort].plural, card.id), [card.id, slug(card.name)]
        if card.art:
            written = PureWindowsPath(card.art[0])
            is_there = Path(card.art[1].file).parent.joinpath(*written.parts).is_file()
            wanted = [] if is_there else [slug(written.stem)]
        if path := next((files[name] for name in wanted if name in files), None):
            found[item] = as_written(workspace, path, item)
    place = placer(workspace)
    place.set_each("art", found)
    workspace.change(place.texts, ())
    return len(found)
