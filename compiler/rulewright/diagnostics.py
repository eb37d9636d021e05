"""Mistakes as data: every stage returns them, and only the outer shells display them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rulewright.spelling import Speller

Severity = Literal["error", "warning"]


@dataclass(frozen=True, order=True, slots=True)
class Span:
    """A stretch of one line of an author's file, counted from 1 in characters."""

    file: str
    line: int
    column: int
    length: int = 1


@dataclass(frozen=True)
class KeyEdit:
    """A fix that sets a YAML key. `upgrade` makes it, as it makes a replacement."""

    under: Span  # a key in the author's file, such as an entry's id
    key: str  # what to set in that key's mapping
    value: str | int | bool


@dataclass(frozen=True)
class Declaration:
    """One that would make an unknown word known."""

    under: tuple[str, ...]  # its section, as a pack has it
    entry: str  # one line of YAML, such as `mana: {}`
    advice: str  # the lines of the hint that offer it


@dataclass(frozen=True)
class Rewording:
    """A line that would be understood, though it may not be what was meant."""

    span: Span
    text: str
    advice: str  # the lines of the hint that offer it


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    hint: str = ""
    severity: Severity = "error"
    related: tuple[Span, ...] = ()
    replacement: str | None = None  # text that mends the mistake when it takes the span's place
    readings: tuple[str, ...] = ()  # of an ambiguous sentence: a spelling of each
    edit: KeyEdit | None = None  # what mends it where no text in the span's place can
    declarations: tuple[Declaration, ...] = ()
    rewordings: tuple[Rewording, ...] = ()

    @property
    def file(self) -> str:
        return self.span.file

    @property
    def line(self) -> int:
        return self.span.line

    @property
    def column(self) -> int:
        return self.span.column

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}"
        return f"{place}: {self.severity}[{self.code}]: {self.message}"


class ContentError(Exception):
    """A pack or variant has mistakes, which `diagnostics` lists."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = tuple(diagnostics)
        super().__init__(self.diagnostics)

    def __str__(self) -> str:
        return "\n".join(str(diagnostic) for diagnostic in self.diagnostics)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def nearest(word: str, known: Iterable[str] | Speller) -> str | None:
    """The known word that a misspelt one meant, if one is a slip or two away."""
    return (known if isinstance(known, Speller) else Speller(known)).nearest(word)


def unknown_name(
    code: str, message: str, word: str, span: Span, known: Iterable[str] | Speller, hint: str = ""
) -> Diagnostic:
    """A diagnostic for a name that is not known, offering the nearest one or else `hint`."""
    match = nearest(word, known)
    if match is None:
        return Diagnostic(code, message, span, hint)
    return Diagnostic(code, message, span, f'did you mean "{match}"?', replacement=match)
