"""Text put into another language a sentence at a time, with a record of all that was asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulewright.backends.wording import Run, Text
from rulewright.diagnostics import Diagnostic, Span
from rulewright.model.pack import Pack
from rulewright.translation import cutting, patterns
from rulewright.translation.catalogues import Catalogue, Translation
from rulewright.translation.counting import Nouns
from rulewright.translation.cutting import Runs
from rulewright.translation.messages import Message, message_of
from rulewright.translation.patterns import SIGN

CREDITS = "translator-credits"  # gettext's own name for the message that says who translated

_MOST_WARNINGS = 10


class Place(NamedTuple):
    """A card, or an entry of a sheet."""

    name: str
    span: Span


@dataclass
class Use:
    message: Message
    places: dict[Place, None] = field(default_factory=dict)


class Translator:
    """Of several `catalogues`, the first that has a sentence gives it."""

    def __init__(
        self,
        pack: Pack,
        catalogues: Sequence[Catalogue],
        span: Span,
        is_drawn: Callable[[str], bool] = lambda icon: False,
    ) -> None:
        self._catalogues = catalogues
        self._nouns = Nouns(pack)
        self._names = {entry.name for sort in pack.sorts.values() for entry in sort.entries}
        self._is_drawn = is_drawn
        self._place = Place("", span)
        names = sorted((module.name for module in pack.modules.values()), key=len, reverse=True)
        self._module = re.compile("|".join(map(re.escape, names)) or "(?!)")
        one = f"(?:{self._module.pattern})"
        self._modules = re.compile(
            rf"\b(?:for|[Ww]ith|[Ww]ithout) ({one}(?:(?:,| and| or) {one})*)$"
        )
        self.uses: dict[str, Use] = {}  # by key, in the order met
        self._missing: dict[str, Diagnostic] = {}
        self.code = next((one.language for one in catalogues if one.language), "und")
        credits = (catalogue.find(CREDITS, "") for catalogue in catalogues)
        self.credits = tuple(dict.fromkeys(one.forms[0] for one in credits if one and one.is_ready))

    @contextmanager
    def at(self, name: str, span: Span) -> Iterator[None]:
        outer, self._place = self._place, Place(name, span)
        yield
        self._place = outer

    def text(self, lines: Text, is_a_list: bool = False) -> Text:
        return tuple(replace(line, runs=self.runs(line.runs, is_a_list)) for line in lines)

    def runs(self, runs: Runs, is_a_list: bool = False) -> Runs:
        said = (run for piece in cutting.pieces(runs, is_a_list) for run in self._said(piece))
        return tuple(replace(run, text="") if run.text == SIGN else run for run in said)

    def words(self, text: str) -> str:
        """Plain sentences, or labels with a dot between them."""
        return cutting.words_of(self.runs((Run(text),)))

    def name(self, name: str) -> str:
        """One message, whatever its punctuation."""
        return cutting.words_of(self._said((Run(name),)))

    def tags(self, text: str) -> str:
        """Labels, which may end in any choice of the pack's modules."""
        pieces = cutting.pieces((Run(text),))
        return "".join(cutting.words_of(self._said(p, self._listed(p[0].text))) for p in pieces)

    def warnings(self) -> list[Diagnostic]:
        found = list(self._missing.values())
        if len(found) <= _MOST_WARNINGS + 1:
            return found
        message = f"{len(found) - _MOST_WARNINGS:,} more sentences are left in English"
        return [*found[:_MOST_WARNINGS], replace(found[_MOST_WARNINGS], message=message)]

    def _listed(self, label: str) -> tuple[str, str]:
        if not (found := self._modules.search(label)):
            return "", ""
        names = [self.name(name) for name in self._module.findall(found[1])]
        is_a_choice = " or " in self._module.sub("", found[1])
        lists = [catalogue.series(names, is_a_choice) for catalogue in self._catalogues[:1]]
        return found[1], next(iter(lists), found[1])

    def _said(self, piece: Runs, modules: tuple[str, str] = ("", "")) -> Runs:
        if not cutting.has_words(piece):
            return piece
        members = list(cutting.at_commas(piece))
        names = [cutting.words_of(member) for member in members if cutting.has_words(member)]
        if len(names) > 1 and self._names.issuperset(names):  # a list of cards or of rows
            return tuple(run for member in members for run in self._said(member))
        # An icon that goes with the whole piece is no concern of the translator's.
        whole = piece[0].icon if len(piece) == 1 else ""
        source = (Run(piece[0].text),) if whole else piece
        message = message_of(source, self._nouns, self._is_drawn, modules)
        self._note(message)
        translation = self._find(message)
        if translation is None:
            return piece
        runs = translation.filled(message.values, message.icons)
        runs = (Run(cutting.words_of(runs), whole),) if whole else runs
        return tuple(replace(run, strong=piece[0].strong, italic=piece[0].italic) for run in runs)

    def _note(self, message: Message) -> None:
        use = self.uses.setdefault(message.key, Use(message))
        use.places[self._place] = None
        if len(patterns.placeholders(message.id)) > len(patterns.placeholders(use.message.id)):
            use.message = message

    def _find(self, message: Message) -> Translation | None:
        unready = None
        for catalogue in self._catalogues:
            translation = catalogue.find(message.key, self._place.name)
            if translation and translation.is_ready:
                return translation
            unready = unready or translation
        if message.key not in self._missing:
            self._missing[message.key] = _untranslated(message, self._place, unready)
        return None


def _untranslated(message: Message, place: Place, unready: Translation | None) -> Diagnostic:
    said = f'"{message.english}" has no translation, and is left in English'
    if unready is None:
        hint = "`rulewright translate` adds it to a catalogue"
        return Diagnostic("untranslated", said, place.span, hint, "warning")
    if unready.is_fuzzy:
        said = f'the translation of "{message.english}" needs work, so it is left in English'
        hint = 'check it, and then take away the "fuzzy" mark above it'
        return Diagnostic("untranslated", said, unready.span, hint, "warning")
    return Diagnostic("untranslated", said, unready.span, "fill in each msgstr", "warning")
