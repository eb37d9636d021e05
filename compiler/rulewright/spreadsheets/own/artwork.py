"""A list's pictures in use: art on cards, icons for values and for signs, and backs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from rulewright.backends.print.signs import SIGN, sign_name
from rulewright.diagnostics import Diagnostic
from rulewright.english import series
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup
from rulewright.source.plain_yaml import Data, data_of
from rulewright.spreadsheets import headings
from rulewright.spreadsheets.grid import Cell
from rulewright.spreadsheets.own.declarations import Settings
from rulewright.spreadsheets.own.pictures import Pictures, names_a_picture, stem_of
from rulewright.spreadsheets.reading.headers import Header
from rulewright.spreadsheets.reading.rows import Row

_MOST_NAMED = 8


class Artwork:
    """Rewrites the cells that name pictures, and gathers the `settings` that show them."""

    def __init__(self, pictures: Pictures, root: Mapping, found: list[Diagnostic]) -> None:
        self.settings: Settings = {}
        self.pictured: list[str] = []  # the headings whose values are shown as icons
        self._drawn: set[str] = set()  # the signs that have a picture
        self._pictures, self._root, self._found = pictures, root, found

    def take(self, header: Header, rows: Sequence[Row]) -> None:
        missing: dict[str, tuple[Row, str]] = {}
        for heading in header.columns:
            filled = [row for row in rows if row.text(heading)]
            is_a_file = bool(filled) and all(names_a_picture(row.text(heading)) for row in filled)
            if heading == "art" or (is_a_file and heading != "name"):
                paths = {
                    row.text(heading): self._pictures.find(row.text(heading)) for row in filled
                }
                for row in filled:
                    if not paths[row.text(heading)]:
                        missing.setdefault(row.text(heading), (row, heading))
                self._use(header, heading, filled, paths)
            if filled and heading in header.fields and heading in headings.BACKS:
                self._set(("print", "kinds", header.kind, "pile"), heading)
                self._hide(heading)
        self._signs(cell.text for row in rows for cell in row.cells.values())
        self._tell(missing)

    def _use(
        self, header: Header, heading: str, rows: Sequence[Row], paths: dict[str, str]
    ) -> None:
        for row in rows:
            written = row.text(heading)
            if heading != "art":
                row.cells[heading] = Cell(stem_of(written))
            elif paths[written]:
                row.cells[heading] = Cell(paths[written])
            else:
                del row.cells[heading]
        if heading == "art":
            return
        is_a_back = heading in headings.BACKS
        keys = ("print", "kinds", header.kind, "backs") if is_a_back else ("print", "icons")
        for written, path in paths.items():
            if path:
                self._set((*keys, stem_of(written)), path)
        self.pictured += [heading] * (all(paths.values()) and not is_a_back)

    def _signs(self, texts: Iterable[str]) -> None:
        for name in dict.fromkeys(
            sign_name(sign) for text in texts for sign in SIGN.finditer(text)
        ):
            if not name.isdigit() and (path := self._pictures.find(name)):
                self._set(("print", "icons", name), path)
                self._drawn.add(name)

    def width(self, text: str) -> int:
        """In characters, where an icon is one."""
        return len(SIGN.sub(lambda sign: "#" if sign_name(sign) in self._drawn else sign[0], text))

    def _set(self, keys: Keys, data: Data) -> None:
        if all(keys) and lookup(self._root, *keys) is None:
            self.settings.setdefault(keys, data)

    def _hide(self, field: str) -> None:
        keys = ("print", "hide")
        hidden = self.settings.get(keys) or data_of(lookup(self._root, *keys)) or []
        if isinstance(hidden, list) and field not in hidden:
            self.settings[keys] = [*hidden, field]

    def _tell(self, missing: dict[str, tuple[Row, str]]) -> None:
        if not missing:
            return
        names = [f'"{name[-60:]}"' for name in missing]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED:,} more"]
        row, heading = next(iter(missing.values()))
        message = f"no one picture was found for {series(names)}, so cards print without"
        hint = "put each beside the spreadsheet or in the pack, as PNG, JPEG or SVG; import again"
        self._found.append(row.mistake(heading, "missing-file", message, hint, "warning"))
