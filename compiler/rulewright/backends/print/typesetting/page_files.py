"""What the paged formats share: PDF as one file, PNG and SVG as a file a page."""

from __future__ import annotations

import io
import re
import struct
import zlib
from collections.abc import Callable, Sequence
from hashlib import sha256
from threading import Lock
from typing import Literal

from rulewright.backends.print.sizes import MM_PER_INCH, PPI
from rulewright.backends.print.typesetting.typesetter import Job

PagedFormat = Literal["pdf", "png", "svg"]
Progress = Callable[[str], None]

_PDFIUM = Lock()  # it serves one thread at a time
_PNG_HEADER_END = 33
_PNG_SIGNATURE = b"\x89PNG"
_STAMP = b"Made by rulewright as one of a set"
STAMP_WITHIN = 200  # bytes of the start of a file


def quietly(message: str) -> None:
    """Progress that nobody is watching."""


def export(job: Job, format: PagedFormat, tagged: bool = False) -> list[bytes]:
    if format == "pdf":
        return [job.pdf(tagged)]
    if format == "svg":
        return job.images("svg")
    # Without its resolution, programs guess a page's size.
    per_metre = round(PPI / MM_PER_INCH * 1000)
    resolution = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    return [_with_chunk(page, resolution) for page in job.images("png", PPI)]


def stamped(image: bytes) -> bytes:
    """Marked as one of a set, so that a later and smaller set can tell what it leaves behind."""
    if image.startswith(_PNG_SIGNATURE):
        return _with_chunk(image, b"tEXtComment\0" + _STAMP)
    return b"<!-- " + _STAMP + b" -->" + image


def is_stamped(start: bytes) -> bool:
    return _STAMP in start


def joined(documents: Sequence[bytes], for_a_shop: bool) -> bytes:
    """Several PDFs as one. Typst gives a page its TrimBox, and shops also look for a BleedBox."""
    if len(documents) == 1 and not for_a_shop:
        return documents[0]
    from pypdfium2 import PdfDocument  # type: ignore[import-untyped]

    written = io.BytesIO()
    with _PDFIUM, PdfDocument(documents[0]) as whole:
        for document in documents[1:]:
            with PdfDocument(document) as part:
                whole.import_pages(part)
        for page in whole if for_a_shop else ():
            page.set_trimbox(*page.get_trimbox())
            page.set_bleedbox(*page.get_mediabox())
            page.close()
        whole.save(written)
    # PDFium makes up an id for the file, and the same content must give the same bytes.
    body, keyword, trailer = written.getvalue().rpartition(b"trailer")
    id = sha256(body).hexdigest()[:32].encode()
    return body + keyword + re.sub(rb"(?s)/ID\s*\[.*\]", b"/ID[<%b><%b>]" % (id, id), trailer)


def _with_chunk(png: bytes, chunk: bytes) -> bytes:
    """Adding one needs no second encoding."""
    framed = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_END] + framed + png[_PNG_HEADER_END:]
