"""Runs Typst on a template. Content reaches it only as JSON, so text is never read as markup."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import Any, Literal

import typst

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.fonts import Font
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.look import Look
from rulewright.backends.print.typesetting.template_data import Encoder
from rulewright.diagnostics import ContentError, Diagnostic, Span

_OPENING = Lock()


class Job:
    """One template with its data. Typst keeps the layout from one call to the next."""

    def __init__(self, template: str, data: object, look: Look, title: str, span: Span) -> None:
        self._span = span
        with _OPENING:
            self._workshop = workshop = _workshop(look.fonts, os.getpid())
        text_fonts = [family for font in look.fonts for family in workshop.families[font]]
        title_fonts = workshop.families[look.title_font] if look.title_font else []
        encoder = Encoder(look, workshop.store)
        job = encoder.encode(data)
        settings = {
            "title": title,
            "text_fonts": text_fonts,
            "title_fonts": title_fonts + text_fonts,
            "text_size": look.text_size,
            "smallest": look.smallest,
            "background": look.background,
            "covers_frame": look.covers_frame,
            "ink": colours.text_on(look.background),
            "styles": [vars(style) for style in encoder.styles],
            "corners": look.corners,
        }
        inputs = {"look": json.dumps(settings), "job": job}
        root = workshop.root
        self._compiler = typst.Compiler(root / template, root, workshop.fonts, sys_inputs=inputs)

    def reports(self, label: str) -> list[Any]:
        """What the template says of its own layout, in `metadata` under that label."""
        return list(self.ask(f"query(<{label}>).map(report => report.value)"))

    def ask(self, expression: str) -> Any:
        """The value of a Typst expression about the finished layout."""
        with self._failing_clearly():
            return json.loads(self._compiler.eval(expression))

    def pdf(self, tagged: bool = False) -> bytes:
        with self._failing_clearly():
            document = self._compiler.compile(format="pdf", timestamp=0, pdf_tags=tagged)
        assert isinstance(document, bytes)
        return document

    def images(self, format: Literal["png", "svg"], ppi: float | None = None) -> list[bytes]:
        with self._failing_clearly():
            pages = self._compiler.compile(format=format, ppi=ppi)
        assert pages is not None
        return [pages] if isinstance(pages, bytes) else pages

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:  # a query raises no finer kind
            message = f"the pages could not be set: {str(error).rpartition('document: ')[2]}"
            hint = "if the pack has pictures or fonts of its own, save them again"
            raise ContentError([Diagnostic("cannot-print", message, self._span, hint)]) from None


class _Workshop:
    """A temporary folder of the templates, fonts and pictures in use: all that Typst can read."""

    def __init__(self, fonts: tuple[Font, ...]) -> None:
        self._folder = TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True)
        self._pictures: set[str] = set()
        self._lock = Lock()
        self.root = Path(self._folder.name)
        for template in (files("rulewright.backends.print") / "templates").iterdir():
            if template.name.endswith(".typ"):
                _write(self.root / template.name, template.read_bytes())
        folders = {font: self._add_font(font, number) for number, font in enumerate(fonts)}
        self.fonts = _fonts_in(*folders.values())
        # Typst has its own idea of a family's name, without words such as "Condensed".
        self.families = {font: _fonts_in(folder).families() for font, folder in folders.items()}

    def store(self, picture: Picture) -> str:
        with self._lock:
            if picture.name not in self._pictures:
                _write(self.root / picture.name, picture.data)
                self._pictures.add(picture.name)
        return picture.name

    def _add_font(self, font: Font, number: int) -> Path:
        if font.folder:
            return font.folder
        folder = self.root / f"font-{number}"
        folder.mkdir()
        for face, data in enumerate(font.files):
            _write(folder / f"{face}.ttf", data)
        return folder


def _write(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:  # a failed write does not say which file it was
        raise OSError(error.errno, error.strerror, str(path)) from error


def _fonts_in(*folders: Path) -> typst.Fonts:
    paths = [str(folder) for folder in folders]
    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=paths)


@lru_cache(maxsize=4)
def _workshop(fonts: tuple[Font, ...], process: int) -> _Workshop:
    """Kept between jobs, which makes a repeated preview quick. A forked process gets its own."""
    return _Workshop(fonts)
