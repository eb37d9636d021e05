"""Faces set on pages, once it is known that every one of them prints properly."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from rulewright import limits
from rulewright.backends.print.cards.imposition import Page, Press, Spot, impose, usable_papers
from rulewright.backends.print.content import Captions, Face
from rulewright.backends.print.printing import Printing
from rulewright.backends.print.typesetting.page_files import (
    PagedFormat,
    Progress,
    export,
    joined,
    quietly,
)
from rulewright.backends.print.typesetting.proofing import check_characters, check_fit
from rulewright.backends.print.typesetting.typesetter import Job
from rulewright.diagnostics import Diagnostic

_CARDS_AT_ONCE = 45  # when drawing PNG, which is slow enough to count aloud

# The cards that ran past a tripwire (see front.typ), and what did not fit though it was measured.
_VERDICT = """(
  query(<tripwire>)
    .filter(wire => {
      let ((_, right, bottom), (x, y)) = (wire.value, wire.location().position())
      x > right or y > bottom
    })
    .map(wire => wire.value.first()),
  query(<unfit>).map(report => report.value),
)"""


def card_pages(
    printing: Printing,
    faces: Sequence[Face],
    press: Press,
    format: PagedFormat,
    progress: Progress = quietly,
) -> list[bytes]:
    """Raises ContentError, with everything that is wrong with any of the cards."""
    pages = laid_out(printing, faces, press, progress)
    setter = Setter(printing, dict(enumerate(faces)))
    job = setter.checked(pages, trim_box=format == "pdf")
    if format != "png":
        progress(f"Writing {len(pages)} pages")
        return (
            [joined([job.pdf()], press.paper is None)] if format == "pdf" else export(job, format)
        )
    images: list[bytes] = []
    step = max(1, _CARDS_AT_ONCE // len(pages[0].spots))
    for first in range(0, len(pages), step):
        progress(f"Drawing page {first + 1} of {len(pages)}")
        images += export(setter.job(pages[first : first + step]), format)
    return images


def laid_out(
    printing: Printing, faces: Sequence[Face], press: Press, progress: Progress
) -> list[Page]:
    """Each spot has the number of its face."""
    check_count(printing, faces)
    if not _paper_holds(printing, faces, press):
        press = replace(press, paper=None)  # to find their other faults in the same run
    copies = [number for number, face in enumerate(faces) for _ in range(face.count)]
    pages = [
        replace(page, spots=tuple(Spot(copies[s.card], s.x, s.y, s.turned) for s in page.spots))
        for page in impose([faces[number].style.size for number in copies], press)
    ]
    progress(f"Setting {len(copies)} cards on {len(pages)} pages")
    return pages


class Setter:
    """Makes the Typst jobs for some faces. Later jobs keep to what `checked` found."""

    def __init__(self, printing: Printing, faces: Mapping[int, Face]) -> None:
        self._printing = printing
        self._faces = faces

    def checked(self, pages: Sequence[Page], trim_box: bool = False) -> Job:
        printing = self._printing
        check_characters(printing, printing.pack.name, printing.span)
        for face in self._faces.values():
            check_characters(printing, face.name, face.span, face.prose(), *face.around())
        job = self.job(pages, trim_box)
        tripped, unfit = job.ask(_VERDICT)
        if misjudged := set(tripped):
            self._faces = {
                number: replace(face, plain=False) if face.id in misjudged else face
                for number, face in self._faces.items()
            }
            job = self.job(pages, trim_box)
            unfit = job.reports("unfit")
        check_fit(printing, unfit, {face.id: face for face in self._faces.values()})
        printing.stop_if_faulty()
        return job

    def all_fit(self) -> bool:
        pages = impose([face.style.size for face in self._faces.values()], Press(paper=None))
        return not any(report["over"] > 0 for report in self.job(pages).reports("unfit"))

    def job(self, pages: Sequence[Page], trim_box: bool = False) -> Job:
        used = {spot.card: self._faces[spot.card] for page in pages for spot in page.spots}
        printing, language = self._printing, self._printing.language
        data = {"faces": used, "pages": pages, "trim_box": trim_box, "language": language.code}
        data["ruler"] = language.words(Captions.ruler)
        title = language.words(printing.pack.name)
        return Job("cards.typ", data, printing.look, title, printing.span)


def check_count(printing: Printing, faces: Sequence[Face]) -> None:
    total = sum(face.count for face in faces)
    if total > limits.MAX_PRINTED_CARDS:
        most = max(faces, key=lambda face: face.count)
        message = (
            f'this is {total:,} cards, with {most.count:,} of "{most.name}";'
            f" the limit for one job is {limits.MAX_PRINTED_CARDS:,}"
        )
        hint = "print fewer copies, or a part at a time with --only"
        printing.problems.append(Diagnostic("over-limit", message, most.span, hint))
        printing.stop_if_faulty()


def _paper_holds(printing: Printing, faces: Sequence[Face], press: Press) -> bool:
    if press.paper is None or usable_papers((face.style.size for face in faces), press):
        return True
    too_large = [face for face in faces if not usable_papers([face.style.size], press)]
    # If each size fits alone, then some need the paper one way round and some the other.
    too_wide = [f for f in faces if press.paper not in usable_papers([f.style.size], press)]
    for face in too_large or too_wide:
        message = (
            f'"{face.name}" is {face.style.size}, which with its bleed and margins'
            f" is larger than the paper ({press.paper})"
        )
        hint = "choose a smaller `size`, or print one card a page with --paper card"
        printing.problems.append(Diagnostic("larger-than-paper", message, face.span, hint))
    return False
