"""The last step before paper: cards and sheets are put together in English, and then come here."""

from __future__ import annotations

from rulewright.backends.print.content import Face, Outline


class Language:
    """English, which changes nothing. The `translation` package has the others."""

    code = "en"
    credits: tuple[str, ...] = ()

    def face(self, face: Face) -> Face:
        return face

    def outline(self, outline: Outline) -> Outline:
        return outline

    def words(self, text: str) -> str:
        return text
