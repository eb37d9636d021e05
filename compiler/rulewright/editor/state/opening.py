"""What the editor opens for a PACK: the pack itself, or a variant if it is a shipped one."""

from __future__ import annotations

import re
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from string import capwords

from rulewright.compose.files.pack_paths import (
    PACK_FILE,
    find,
    label_of,
    real_path,
    shipped_editions,
    yaml_files,
)
from rulewright.editor.refusals import Refusal
from rulewright.english import slug
from rulewright.limits import MAX_FILE_BYTES
from rulewright.shipped import CONTENT
from rulewright.source.decoding import decode
from rulewright.source.files import write_atomically
from rulewright.source.nodes import items_of, lookup, text_of
from rulewright.source.plain_yaml import inline
from rulewright.source.reader import read_yaml

_NEW_VARIANT = """\
# House rules for {pack}.
format: 2
variant: {name}
extends: {pack}
"""
_NEW_PACK = """\
format: 2
pack: {id}
name: {name}
players: [2, 3, 4]
periods: [round, turn]
"""


@dataclass(frozen=True)
class Opening:
    main: Path  # a variant, or a pack's main file
    blank: str | None = None  # the text of a variant that need not be on the disk yet

    @property
    def is_folder(self) -> bool:
        return self.main.name == PACK_FILE


def new_opening(folder: Path) -> Opening:
    """An empty pack, in a folder that is made if need be. Raises Refusal or OSError."""
    folder = real_path(folder)
    if folder.is_relative_to(real_path(CONTENT)):
        raise Refusal("The shipped packs are never changed. Choose a folder of your own.")
    if (folder / PACK_FILE).exists():
        return Opening(folder / PACK_FILE)
    if taken := next(yaml_files(folder), None):  # it would be read as a part of the pack
        raise Refusal(f"{label_of(taken)} is already there. Choose a new or an empty folder.")
    name = inline(capwords(re.sub("[-_]", " ", folder.name)) or "My Game", in_brackets=False)
    text = _NEW_PACK.format(id=inline(slug(folder.name)[:60].strip("-") or "my-game"), name=name)
    write_atomically(folder / PACK_FILE, text)
    return Opening(folder / PACK_FILE)


def opening_for(reference: str, folder: Path) -> Opening:
    """A variant of a shipped pack goes in `folder`. Raises NoSuchPack or Refusal."""
    main, folder = find(reference, folder), real_path(folder)
    if not main.is_relative_to(real_path(CONTENT)):
        return Opening(main)
    pack = next(
        (
            str(edition)
            for path, edition in shipped_editions().items()
            if path == main or (path.name == PACK_FILE and main.is_relative_to(path.parent))
        ),
        None,
    )
    if pack is None or folder.is_relative_to(real_path(CONTENT)):
        raise Refusal("The shipped packs are never changed. Run this in a folder of your own.")
    names = (
        f"my-{pack.replace('@', '-edition-')}" + f"-{number}" * (number > 1) for number in count(1)
    )
    name = next(name for name in names if _is_usable(folder / f"{name}.yaml", pack))
    return Opening(folder / f"{name}.yaml", _NEW_VARIANT.format(pack=pack, name=name))


def text_on_disk(path: Path) -> str | None:
    if not path.is_file():
        return None
    with path.open("rb") as file:
        return decode(file.read(MAX_FILE_BYTES + 1))


def _is_usable(path: Path, pack: str) -> bool:
    """It is free, or holds the variant that was begun last time."""
    if path.is_symlink() or not path.is_file():
        return not path.is_symlink() and not path.exists()
    root = read_yaml(text_on_disk(path) or "", path.name).root
    return root is None or pack in map(text_of, items_of(lookup(root, "extends")))
