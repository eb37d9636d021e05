"""A list's pictures in use: art on cards, icons for values and for signs, and backs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice

from rulewright.backends.print.assets.fonts import BASE_FAMILY, shipped_font, unprintable
from rulewright.backends.print.assets.pictures import icon_names
from rulewright.backends.print.signs import SIGN, sign_name
from rulewright.diagnostics import Diagnostic
from rulewright.english import series, slug
from rulewright.source.edits import Keys
from rulewright.source.nodes import Mapping, lookup
from rulewright.source.plain_yaml import Data, data_of
from rulewright.spreadsheets import headings
from rulewright.spreadsheets.grid import Cell
from rulewright.spreadsheets.own.declarations import Settings
from rulewright.spreadsheets.own.emoji import icon_for
from rulewright.spreadsheets.own.pictures import Pictures, names_a_picture, stem_of
from rulewright.spreadsheets.reading.headers import Header
from rulewright.spreadsheets.reading.rows import ART_AS_NAMED, Row

_MOST_NAMED = 8


class Artwork:
    """Rewrites the cells that name pictures, and gathers the `settings` that show them."""

    def __init__(self, pictures: Pictures, root: Mapping, found: list[Diagnostic]) -> None:
        self.settings: Settings = {}
        self.pictured: list[str] = []  # the headings whose values are shown as icons
        self.drawings: set[str] = set()  # the kinds whose art is not to be cropped
        self._drawn: set[str] = set()  # the signs that have a picture
        self._pictures, self._root, self._found = pictures, root, found

    def take(self, header: Header, rows: Sequence[Row]) -> None:
        missing: dict[str, tuple[Row, str]] = {}
        for heading in header.columns:
            filled = [row for row in rows if row.text(heading)]
            if paths := self._paths(heading, [row.text(heading) for row in filled]):
                for row in filled:
                    if not paths[row.text(heading)]:
                        missing.setdefault(row.text(heading), (row, heading))
                self._use(header, heading, filled, paths)
            if filled and heading in header.fields and heading in headings.BACKS:
                self._set(("print", "kinds", header.kind, "pile"), heading)
                self._hide(heading)
        self._signs(rows)
        self._tell(missing)

    def _paths(self, heading: str, texts: Sequence[str]) -> dict[str, str]:
        """Nothing unless the column names pictures."""
        if heading in headings.ICONS:
            shipped = {text: slug(text) * (slug(text) in icon_names()) for text in texts}
            paths = {text: self._pictures.find(text) or shipped[text] for text in texts}
            return paths if all(paths.values()) or any(map(names_a_picture, texts)) else {}
        are_files = heading == "art" or (heading != "name" and all(map(names_a_picture, texts)))
        return {text: self._pictures.find(text) for text in texts} if are_files else {}

    def _use(
        self, header: Header, heading: str, rows: Iterable[Row], paths: dict[str, str]
    ) -> None:
        for row in rows:
            written = row.text(heading)
            if heading != "art":
                row.cells[heading] = Cell(stem_of(written))
                continue
            row.cells[ART_AS_NAMED] = row.cells.pop(heading)
            if paths[written]:
                row.cells[heading] = Cell(paths[written])
        found = {stem_of(written): path for written, path in paths.items() if path}
        if heading == "art":
            if found and all(map(self._pictures.is_a_drawing, islice(found.values(), 3))):
                self.drawings.add(header.kind)
            return
        is_a_back = heading in headings.BACKS
        keys = ("print", "kinds", header.kind, "backs") if is_a_back else ("print", "icons")
        if heading in header.fields:
            use = "the card's back" if is_a_back else "an icon"
            place = header.cards.sheet.place(header.cards.top, header.columns[heading])
            message = f'"{header.written(heading)}" is taken for {use}'
            self._found.append(place.warning("guessed-heading", message, ""))
        for name, path in found.items():
            self._set((*keys, name), path)
        self.pictured += [heading] * (bool(found) and not is_a_back)

    def _signs(self, rows: Iterable[Row]) -> None:
        first: dict[str, tuple[Row, str]] = {}
        for row in rows:
            for heading, cell in row.cells.items():
                for sign in (
                    SIGN.finditer(cell.text)
                    if heading not in ("art", ART_AS_NAMED, "flavour")
                    else ()
                ):
                    first.setdefault(sign_name(sign), (row, heading))
        for name, (row, heading) in first.items():
            is_lacking = len(name) == 1 and unprintable(name, [shipped_font(BASE_FAMILY)])
            icon: Data = {**icon_for(name)} if is_lacking else self._pictures.find(name)
            if icon and not name.isdigit() and heading != "name":
                self._set(("print", "icons", name), icon)
                self._drawn.add(name)
            elif is_lacking and not lookup(self._root, "print", "icons", name):
                message = f'the fonts lack "{name}", so this cannot be printed yet'
                hint = "give it an icon under `print: icons:`, or add a font that has it"
                self._found.append(row.mistake(heading, "missing-glyph", message, hint, "warning"))

    def draws(self, text: str) -> bool:
        return any(sign_name(sign) in self._drawn for sign in SIGN.finditer(text))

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
