"""Art and icons: a pack's own pictures, checked before use, and the Lucide set."""

from __future__ import annotations

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from xml.etree import ElementTree
from zipfile import ZipFile

from rulewright import limits
from rulewright.backends.print.assets.pack_files import read_beside
from rulewright.diagnostics import ContentError, Diagnostic, Span

_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}
_ENDINGS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg"}  # cameras write JPEG as MPO


@dataclass(frozen=True)
class Picture:
    ending: str
    data: bytes = field(repr=False)

    @cached_property
    def name(self) -> str:
        """A file name that follows the content, so that no user's text is ever part of a path."""
        return f"{hashlib.sha256(self.data).hexdigest()[:20]}.{self.ending}"

    @property
    def media_type(self) -> str:
        return _MEDIA_TYPES[self.ending]

    def inked(self, colour: str) -> Picture:
        """An SVG drawn in `currentColor` takes the colour. Any other picture keeps its own."""
        return _inked(self, colour) if self.ending == "svg" else self


@lru_cache(maxsize=1024)
def _inked(picture: Picture, colour: str) -> Picture:
    return Picture("svg", picture.data.replace(b"currentColor", colour.encode()))


@cache
def _lucide() -> ZipFile:
    return ZipFile(io.BytesIO((files("lucide") / "lucide.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _lucide().namelist())


@cache
def shipped_icon(name: str) -> Picture:
    return Picture("svg", b" ".join(_lucide().read(f"{name}.svg").split()))


def read_picture(name: str, span: Span, wanted: str) -> Picture:
    """A picture from the pack's folder. Raises ContentError."""
    data = read_beside(name, span, wanted)
    try:
        return _checked(data)
    except _Unusable as fault:
        code, reason, hint = fault.args
        raise ContentError([Diagnostic(code, f'{wanted} "{name}" {reason}', span, hint)]) from None


class _Unusable(Exception):
    """Holds a diagnostic's code, the end of its message, and its hint."""


@lru_cache(maxsize=8)  # a preview reads the same art at every keystroke
def _checked(data: bytes) -> Picture:
    is_markup = data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<")
    return _drawing(data) if is_markup else _bitmap(data)


def _drawing(data: bytes) -> Picture:
    # Entities and embedded pictures can unpack to any size, and links can name any file.
    as_bitmap = "save it as plain SVG, or as PNG"
    if b"<!ENTITY" in data or b"\0" in data:
        raise _Unusable("bad-picture", "is an SVG of a kind that is not read", as_bitmap)
    try:
        tags = [node.tag.rpartition("}")[2] for node in ElementTree.fromstring(data).iter()]
    except (ElementTree.ParseError, LookupError, ValueError):
        raise _Unusable("bad-picture", "is a damaged SVG", as_bitmap) from None
    if tags[0] != "svg":
        raise _Unusable("bad-picture", "is not a picture", as_bitmap)
    if "image" in tags or "feImage" in tags:
        raise _Unusable("bad-picture", "is an SVG with other pictures in it", "save it as PNG")
    return Picture("svg", data)


def _bitmap(data: bytes) -> Picture:
    from PIL import Image

    too_large = _Unusable(
        "over-limit",
        f"is over the limit of {limits.MAX_PICTURE_PIXELS // 10**6} million pixels",
        "scale it down: 750 x 1050 pixels covers a poker card",
    )
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
        if image.width * image.height > limits.MAX_PICTURE_PIXELS:
            raise too_large
        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        reason = "is damaged, or is not a PNG, JPEG or SVG picture"
        raise _Unusable("bad-picture", reason, "save it again as one of those") from None
    return Picture(_ENDINGS[image.format or "PNG"], data)
