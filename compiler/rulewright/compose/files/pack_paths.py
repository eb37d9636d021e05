"""What a PACK refers to, and which files are in a pack's folder."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from rulewright.diagnostics import nearest
from rulewright.english import series
from rulewright.shipped import NEWEST_EDITION, Edition, shipped_packs, shipped_variants

PACK_FILE = "pack.yaml"
YAML_ENDINGS = (".yaml", ".yml")
# What a text editor or a word processor adds unasked, and slips of the hand.
MISNAMED = r"(?i)\.(ya?ml\.(txt|rtf|docx?|odt)|ymal|yaml[ .]|yam|yalm)$"


class NoSuchPack(LookupError):
    """The reference is not a shipped name, a pack's folder or a variant file."""

    def __init__(self, problem: str, hint: str = "", suggestion: str | None = None) -> None:
        super().__init__(problem, hint, suggestion)
        self.problem, self.hint, self.suggestion = problem, hint, suggestion

    def __str__(self) -> str:
        return f"{self.problem}: {self.hint}" if self.hint else self.problem


@cache
def shipped_editions() -> dict[Path, Edition]:
    """Every edition by its main file, the oldest first."""
    editions = {}
    for number in range(1, NEWEST_EDITION + 1):
        packs = {name: folder / PACK_FILE for name, folder in shipped_packs(number).items()}
        for name, path in (packs | shipped_variants(number)).items():
            editions[real_path(path)] = Edition(name, number)
    return editions


def shipped_files(bare: int = NEWEST_EDITION) -> dict[str, Path]:
    """By every name. One without `@` means the edition `bare`, or else the first after it."""
    files = {}
    for path, edition in shipped_editions().items():
        files[edition.pinned] = path
        if edition.number <= bare or edition.name not in files:
            files[edition.name] = path
    return files


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))


def find(
    reference: str, folder: Path | None, unsaved: Collection[Path] = (), bare: int = NEWEST_EDITION
) -> Path:
    """The pack.yaml or the variant file that is meant, seen from a folder or from nowhere.

    What is in the folder comes before a shipped name.
    """
    shipped = shipped_files(bare)
    problem = f'there is no pack or variant "{reference}"'
    nearby: list[str] = []
    if folder is not None and reference and "\0" not in reference:
        # A variant written on Windows is still to work elsewhere.
        for path in (folder / reference, folder / reference.replace("\\", "/")):
            # pack.yaml itself is not resolved: as a link, it must not move the pack's folder.
            main = real_path(path) / PACK_FILE
            if main in unsaved or os.path.lexists(main):
                return main
            if path.name == PACK_FILE and os.path.lexists(path):
                return real_path(path.parent) / PACK_FILE
            is_file = real_path(path) in unsaved or os.path.isfile(real_path(path))
            if is_file and reference not in shipped:
                return real_path(path)
        if reference not in shipped:
            if os.path.isdir(path):
                hidden = os.path.isfile(path / f"{PACK_FILE}.txt")
                hint = f'rename "{PACK_FILE}.txt" to "{PACK_FILE}"' if hidden else ""
                raise NoSuchPack(f'the folder "{reference}" has no {PACK_FILE}', hint)
            if os.path.isfile(f"{path}.txt"):
                raise NoSuchPack(problem, f'rename "{reference}.txt" to "{reference}"')
            nearby = _nearby(path, reference)
    if reference in shipped:
        return shipped[reference]
    name = reference.partition("@")[0]
    if pins := [edition.pinned for edition in shipped_editions().values() if edition.name == name]:
        raise NoSuchPack(problem, f"this rulewright has {series(pins)}")
    alike = [known for known in shipped if ("@" in known) == ("@" in reference)]
    match = nearest(reference, [*alike, *nearby])
    if match:
        raise NoSuchPack(problem, f'did you mean "{match}"?', match)
    names = series(list(shipped_packs()), "or")
    raise NoSuchPack(problem, f"give a pack's folder, a variant file, or one of {names}")


def _nearby(path: Path, reference: str) -> list[str]:
    try:
        names = os.listdir(path.parent)
    except OSError:
        return []
    prefix = reference.removesuffix(path.name)
    return [
        prefix + name
        for name in names
        if name.endswith(YAML_ENDINGS) or os.path.isfile(path.parent / name / PACK_FILE)
    ]


def yaml_files(folder: Path) -> Iterator[Path]:
    return files_in(folder, r"(?i)\.ya?ml$")


def files_in(folder: Path, ending: str) -> Iterator[Path]:
    """Those with this ending, in and below a pack's folder. Links to folders are not followed."""
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if _belongs(Path(parent, name))]
        for name in names:
            if re.search(ending, name) and not name.startswith((".", "~")):
                yield Path(parent, name)


def _belongs(folder: Path) -> bool:
    """Not hidden, not a tool's, and not a pack in its own right."""
    if folder.name.startswith((".", "__")) or folder.name == "node_modules":
        return False
    return not any(os.path.lexists(folder / sign) for sign in (PACK_FILE, "pyvenv.cfg"))


def label_of(path: Path) -> str:
    """A file's name in messages: from the working folder if it lies below it."""
    try:
        return str(path.relative_to(real_path(Path.cwd())))
    except (ValueError, OSError):
        return str(path)
