"""What the paged formats share: PDF as one file, PNG and SVG as a file a page."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Callable
from typing import Literal

from rulewright.backends.print.sizes import MM_PER_INCH
from rulewright.backends.print.typesetting.typesetter import Job

PagedFormat = Literal["pdf", "png", "svg"]
Progress = Callable[[str], None]

PPI = 300
_PNG_HEADER_END = 33


def quietly(message: str) -> None:
    """Progress that nobody is watching."""


def export(job: Job, format: PagedFormat, tagged: bool = False) -> list[bytes]:
    if format == "pdf":
        return [job.pdf(tagged)]
    if format == "svg":
        return job.images("svg")
    return [_with_resolution(page) for page in job.images("png", PPI)]


def _with_resolution(png: bytes) -> bytes:
    """Without a pHYs chunk, programs guess a page's size. Adding one needs no second encoding."""
    per_metre = round(PPI / MM_PER_INCH * 1000)
    chunk = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_END] + framed + png[_PNG_HEADER_END:]
