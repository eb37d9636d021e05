"""Art and icons: a pack's own pictures, checked before use, and the Lucide set."""

from __future__ import annotations

import hashlib
import io
import warnings
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from math import ceil
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from zipfile import ZipFile

from rulewright import limits
from rulewright.backends.print.assets.pack_files import read_beside
from rulewright.backends.print.sizes import MM_PER_INCH, PPI, Size
from rulewright.diagnostics import ContentError, Diagnostic, Span

if TYPE_CHECKING:
    from PIL.Image import Image

_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}
_ENDINGS = {"PNG": "png", "JPEG": "jpg", "MPO": "jpg"}  # cameras write JPEG as MPO
_ORIENTATION = 0x0112  # the Exif tag
_WORTH_SCALING = 0.75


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


@lru_cache(maxsize=64)
def mean_colour(picture: Picture, top: float, bottom: float) -> str | None:
    """Of a band across a PNG or JPEG on white paper, between two shares of its height."""
    from PIL import Image

    if picture.ending == "svg":
        return None
    image = Image.open(io.BytesIO(picture.data)).convert("RGBA")
    band = (image.width * 0.1, image.height * top, image.width * 0.9, image.height * bottom)
    dot = Image.new("RGBA", (1, 1), "white")
    dot.alpha_composite(image.resize((1, 1), Image.Resampling.BOX, band))
    return "#" + dot.tobytes()[:3].hex()


@cache
def _lucide() -> ZipFile:
    return ZipFile(io.BytesIO((files("lucide") / "lucide.zip").read_bytes()))


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _lucide().namelist())


@cache
def shipped_icon(name: str) -> Picture:
    return Picture("svg", b" ".join(_lucide().read(f"{name}.svg").split()))


def read_picture(name: str, span: Span, wanted: str, room: Size) -> Picture:
    """A picture from the pack's folder, no larger than it takes to cover `room` in print.

    Raises ContentError.
    """
    data = read_beside(name, span, wanted)
    try:
        return _checked(data, room)
    except _Unusable as fault:
        code, reason, hint = fault.args
        raise ContentError([Diagnostic(code, f'{wanted} "{name}" {reason}', span, hint)]) from None


class _Unusable(Exception):
    """Holds a diagnostic's code, the end of its message, and its hint."""


@lru_cache(maxsize=2)  # a preview reads the same art at every keystroke
def _checked(data: bytes, room: Size) -> Picture:
    is_markup = data.removeprefix(b"\xef\xbb\xbf").lstrip().startswith(b"<")
    return _drawing(data) if is_markup else _bitmap(data, room)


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


def _bitmap(data: bytes, room: Size) -> Picture:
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
        ending, scale = _ENDINGS[image.format or "PNG"], _scale(image, room)
        if scale < _WORTH_SCALING:
            return Picture(ending, _scaled(image, scale, ending))
        image.load()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        reason = "is damaged, or is not a PNG, JPEG or SVG picture"
        raise _Unusable("bad-picture", reason, "save it again as one of those") from None
    return Picture(ending, data)


def _scale(image: Image, room: Size) -> float:
    is_on_its_side = image.getexif().get(_ORIENTATION, 1) in (5, 6, 7, 8)
    across, down = room.turned() if is_on_its_side else room
    return max(across / image.width, down / image.height) * PPI / MM_PER_INCH


def _scaled(image: Image, scale: float, ending: str) -> bytes:
    from PIL import ImageOps
    from PIL.Image import Resampling

    size = (ceil(image.width * scale), ceil(image.height * scale))
    profile = image.info.get("icc_profile")
    image.draft(None, size)  # a JPEG can be unpacked at a fraction of its size
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    elif ending == "png":
        has_clear_parts = image.has_transparency_data
        grey = image.mode in ("1", "L", "LA")
        image = image.convert(("L" if grey else "RGB") + "A" * has_clear_parts)
    small = ImageOps.exif_transpose(image.resize(size, Resampling.LANCZOS, reducing_gap=2))
    encoded = io.BytesIO()
    if ending == "png":
        small.save(encoded, "PNG", icc_profile=profile, compress_level=3)
    else:
        small.save(encoded, "JPEG", icc_profile=profile, quality=92)
    return encoded.getvalue()
