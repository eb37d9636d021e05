"""A catalogue's translations, checked and ready to look up."""

from __future__ import annotations

import gettext
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from babel.lists import format_list
from babel.messages.catalog import Message as Entry

from rulewright.backends.wording import Run
from rulewright.diagnostics import ContentError, Diagnostic, Span, has_errors
from rulewright.english import series
from rulewright.translation import patterns, po_files
from rulewright.translation.patterns import MAIN_NUMBER, Number

_COUNTS_TRIED = 200  # every language's plural rule repeats within this


@dataclass(frozen=True)
class Translation:
    forms: tuple[str, ...]
    is_fuzzy: bool  # gettext's mark for one that may not match its English
    span: Span
    form_for: Callable[[int], int]

    @property
    def is_ready(self) -> bool:
        return not self.is_fuzzy and all(self.forms)

    def filled(
        self, values: Mapping[str, Number | str], icons: Mapping[str, str]
    ) -> tuple[Run, ...]:
        main = values.get(MAIN_NUMBER)
        form = self.form_for(main.count) if isinstance(main, Number) else 0
        pattern = self.forms[min(form, len(self.forms) - 1)]
        return patterns.filled(pattern, values, icons, self.form_for)


class Catalogue:
    def __init__(self, text: str, label: str) -> None:
        """Raises ContentError, with everything that is wrong with its translations."""
        self.label = label
        self.po = po_files.parsed(text, label)
        self._lines = text.split("\n")
        self._form_for = self._plural_rule()
        self._translations: dict[tuple[str, str], Translation] = {}
        self.warnings: list[Diagnostic] = []
        for entry in self.po:
            if entry.id:
                self._add(entry)
        if has_errors(self.warnings):
            raise ContentError(self.warnings)

    @property
    def language(self) -> str:
        return self.po.locale.language if self.po.locale else ""

    def find(self, key: str, place: str) -> Translation | None:
        """An entry whose context is a card's name holds on that card alone."""
        return self._translations.get((key, place)) or self._translations.get((key, ""))

    def series(self, names: Sequence[str], is_a_choice: bool) -> str:
        return format_list(names, "or" if is_a_choice else "standard", self.po.locale or "en")

    def _add(self, entry: Entry) -> None:
        key, context = key_of(entry)
        forms = tuple(form.strip() for form in forms_of(entry))
        spans = list(self._spans(entry))
        translation = Translation(forms, entry.fuzzy, spans[0], self._form_for)
        for form, span in zip(forms, spans, strict=False) if not entry.fuzzy else ():
            self.warnings += self._faults(msgid_of(entry), form, span) if form else ()
        other = self._translations.get((key, context))
        if not (other and other.is_ready):
            self._translations[key, context] = translation

    def _spans(self, entry: Entry) -> Iterator[Span]:
        """Of each msgstr."""
        has_begun = False
        for index in range(entry.lineno or 0, len(self._lines)):
            line = self._lines[index].strip()
            if line.startswith("msgstr"):
                has_begun = True
                yield Span(self.label, index + 1, 1, len(self._lines[index]))
            elif has_begun and line.startswith(("msg", "#")):
                return

    def _faults(self, msgid: str, form: str, span: Span) -> Iterator[Diagnostic]:
        wanted, found = patterns.placeholders(msgid), patterns.placeholders(form)
        faults = [
            f"{verb} {series(sorted(names))}"
            for verb, names in (("drops", wanted - found), ("adds", found - wanted))
            if names
        ]
        if faults:
            kept = f"has {series(sorted(wanted))}" if wanted else "has no placeholder"
            hint = f"the English {kept}. A brace that is to be printed is written twice"
            message = f"this translation {' and '.join(faults)}"
            yield Diagnostic("wrong-placeholder", message, span, hint)
        for forms in patterns.word_forms(form):
            if len(forms) != self.po.num_plurals:
                message = f"[{'|'.join(forms)}] has {len(forms)} forms"
                hint = f"this language has {self.po.num_plurals}, as each message does"
                yield Diagnostic("plural-forms", message, span, hint, "warning")

    def _plural_rule(self) -> Callable[[int], int]:
        try:
            rule: Callable[[int], int] = gettext.c2py(self.po.plural_expr)
            if all(0 <= rule(count) < self.po.num_plurals for count in range(_COUNTS_TRIED)):
                return rule
        except (ValueError, ArithmeticError):
            pass
        lines = (n for n, line in enumerate(self._lines, 1) if re.search("(?i)plural-forms", line))
        message = f"this rule does not choose one of {self.po.num_plurals} forms for every number"
        hint = "take the line out, and the language's usual rule is used"
        span = Span(self.label, next(lines, 1), 1)
        raise ContentError([Diagnostic("broken-catalogue", message, span, hint)])


def msgid_of(entry: Entry) -> str:
    return entry.id if isinstance(entry.id, str) else entry.id[0]


def forms_of(entry: Entry) -> tuple[str, ...]:
    return (entry.string,) if isinstance(entry.string, str) else tuple(entry.string or ("",))


def key_of(entry: Entry) -> tuple[str, str]:
    return patterns.key_of(msgid_of(entry)), entry.context or ""
