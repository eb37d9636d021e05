"""The fields that a look puts in a card's corners, banner, foot and centre."""

from __future__ import annotations

from collections.abc import Iterator

from rulewright.backends.print.content import Stat, Style
from rulewright.backends.print.field_text import BLANK, Fields, is_a_word, label
from rulewright.backends.print.look import CORNERS, Icon, Look
from rulewright.backends.print.signs import with_signs_drawn
from rulewright.backends.wording.text import Run
from rulewright.model.expressions import Constant
from rulewright.model.pack import Entry, Field

_ROOM_TO_WRITE = "___"


class Slots:
    def __init__(self, look: Look, fields: Fields, card: Entry, style: Style) -> None:
        self._look, self._fields, self._card, self._style = look, fields, card, style
        kind = look.kinds[card.sort]
        self._slots, self._is_titled = kind.slots, kind.titled
        self.taken = {name for names in self._slots.values() for name in names}
        if fields.words(card, kind.colour_by).startswith("#"):  # a code, which the colour shows
            self.taken.add(kind.colour_by)

    def corners(self, badge: str) -> tuple[tuple[Stat, ...], ...]:
        stats = {at: tuple(self._stat(*one) for one in self._filled(at)) for at in CORNERS}
        if badge:
            stats["top right"] += (Stat(badge),)
        return tuple(stats.values())

    def banner(self) -> list[str]:
        return [self._in_words(*one) for one in self._filled("banner")]

    def foot(self) -> str:
        return " \u00b7 ".join(self._in_words(*one) for one in self._filled("foot"))

    def centre(self) -> str:
        return " ".join(words for _, words in self._filled("centre"))

    def _filled(self, slot: str) -> Iterator[tuple[Field, str]]:
        for name in self._slots.get(slot, ()):
            field = self._fields.of(self._card, name)
            words = "".join(run.text for run in self._fields.value(self._card, field))
            if words:
                yield field, _ROOM_TO_WRITE if words == BLANK else " ".join(words.split())

    def _in_words(self, field: Field, words: str) -> str:
        """A number or a letter says nothing without its field's name."""
        tag = self._fields.tag(self._card, field)
        return tag or (words if is_a_word(words) else f"{label(field)} {words}")

    def _stat(self, field: Field, words: str) -> Stat:
        of_the_field = self._look.icon(field.name)
        value = self._card.values.get(field.name)
        if isinstance(value, Constant) and value.value is True:
            return self._drawn("", of_the_field) if of_the_field else Stat(label(field))
        if of_the_value := self._look.icon(words):
            return self._drawn("", of_the_value)
        runs = with_signs_drawn((Run(words),), self._look.icon)
        signs = [self._look.icon(run.icon) for run in runs if run.icon]
        if signs and not any(run.text.strip() for run in runs[1:]):  # as in `2 [wood][wood]`
            return self._drawn(runs[0].text.strip(), *signs)
        if of_the_field:
            return self._drawn(words, of_the_field)
        is_clear = field.name in self._slots.get("centre", ()) and not self._is_titled
        is_clear |= bool(field.choices) and is_a_word(words)
        return Stat(words, "" if is_clear else label(field))

    def _drawn(self, words: str, *icons: Icon | None) -> Stat:
        drawn = (icon.on(self._look.background, self._style.ink) for icon in icons if icon)
        return Stat(words, icons=tuple(drawn))
