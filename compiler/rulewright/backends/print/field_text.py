"""An entry's fields and effects as words, for cards and sheets alike."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from rulewright.backends.print.basis_marks import is_unknown
from rulewright.backends.print.content import Passage, Runs
from rulewright.backends.print.printing import Printing
from rulewright.backends.wording.text import Line, Run, Text
from rulewright.english import fold, series
from rulewright.model.expressions import Constant, Expression, Named, Union
from rulewright.model.pack import Entry, Field, Presence, Sort

BLANK = "_" * 16
_SEE_THE_BOX = (Line((Run("See your own copy of the game."),)),)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def is_a_word(value: str) -> bool:
    """`Elf` is, but `B`, `III` and `12` say nothing without their field's name."""
    letters = sum(map(str.isalpha, value))
    return letters > 0 if len(value) > 3 else letters == 3 and not value.isupper()


def label(field: Field) -> str:
    return capital(field.label or field.name)


def joined(parts: Iterable[Runs], joiner: str = ", ") -> Runs:
    runs: list[Run] = []
    for part in filter(None, parts):
        runs += [Run(joiner), *part] if runs else part
    return tuple(runs)


def fact(name: str, value: Runs) -> Line:
    return Line((Run(f"{name}: ", strong=True), *value))


def members(value: Expression | None) -> tuple[Named, ...]:
    """The rows or kinds that a value names."""
    parts = value.parts if isinstance(value, Union) else (value,)
    return tuple(part for part in parts if isinstance(part, Named))


def on_one_line(text: Text) -> Runs:
    return joined((line.runs for line in text), " ")


class Fields:
    def __init__(self, printing: Printing) -> None:
        self._printing = printing
        self._sorts = printing.pack.sorts
        self._hidden = printing.hidden

    @cached_property
    def _entries(self) -> dict[tuple[str, str], Entry]:
        return {(e.sort, e.id): e for sort in self._sorts.values() for e in sort.entries}

    def entry(self, named: Named) -> Entry:
        return self._entries[named.sort, named.id]

    def of(self, entry: Entry, name: str) -> Field:
        return self._sorts[entry.sort].fields[name]

    def printed(self, sort: Sort) -> list[Field]:
        return [field for field in sort.fields.values() if fold(field.name) not in self._hidden]

    def given(self, entry: Entry, skip: Collection[str] = ()) -> Iterator[Field]:
        """The fields other than effects that have something to show."""
        for field in self.printed(self._sorts[entry.sort]):
            if field.name in skip or "effect" in field.role:
                continue
            if self.value(entry, field):
                yield field

    def parts(self, entry: Entry, field: Field) -> list[Entry]:
        sorts = field.type.sorts if field.type else ()
        shows = self._printing.selection.shows
        return [part for part in entry.parts if part.sort in sorts and shows(part.presence)]

    def value(self, entry: Entry, field: Field) -> Runs:
        """Nothing for a value that is absent or false."""
        if field.role == "parts" and (parts := self.parts(entry, field)):
            return self._by_players(parts)
        value = entry.values.get(field.name)
        if value is None or (isinstance(value, Constant) and value.value in (None, "", ())):
            is_wanted = self._printing.leaves_room and is_unknown(entry, field.name)
            return (Run(BLANK),) if is_wanted else ()
        if isinstance(value, Constant) and isinstance(value.value, bool):
            return (Run("yes"),) if value.value else ()
        if isinstance(value, Named | Union):
            return _tallied((self.name(self.entry(named)),) for named in members(value))
        words = self._printing.wording.value(value, self._printing.selection.players)
        return (Run(words, icon=words if field.choices else ""),)

    def name(self, entry: Entry) -> Run:
        return Run(entry.name, icon=entry.id)

    def words(self, entry: Entry, field: str) -> str:
        """A value as plain text, or nothing if it is not known."""
        known = self._sorts[entry.sort].fields.get(field)
        words = "".join(run.text for run in self.value(entry, known)) if known else ""
        return "" if words == BLANK else words

    def tag(self, entry: Entry, field: Field) -> str:
        """A choice or a flag, as it reads beside the kind: `Pile A`, `Immediate`."""
        value = entry.values.get(field.name)
        if not isinstance(value, Constant):
            return ""
        if value.value is True:
            return label(field)
        words = self.words(entry, field.name) if field.choices else ""
        return capital(words) if not words or is_a_word(words) else f"{label(field)} {words}"

    def details(self, part: Entry, skip: Collection[str] = (), terse: bool = False) -> Runs:
        """All that a part says, on one line. If terse, a piece stands without its field's name."""
        said = []
        for field in self.given(part, skip):
            value, tag = self.value(part, field), self.tag(part, field)
            if tag:
                value = (Run(tag[0].lower() + tag[1:]),)
            elif not (terse and field.type and field.type.base == "kind"):
                value = (Run(f"{field.label or field.name} "), *value)
            said.append(value)
        return joined([*said, *(on_one_line(passage.text) for passage in self.passages(part))])

    def passages(self, entry: Entry) -> tuple[Passage, ...]:
        """A reminder follows the main effect, or else the last."""
        passages, words = [], self._printing.wording.reminder(entry) if entry.reminder else ()
        reminder = [Passage(words, follows=True)] if words else []
        for field in self.printed(self._sorts[entry.sort]):
            heading = label(field) if field.label or field.name != "effect" else ""
            if field.name in entry.effects or field.name in (entry.text or {}):
                passages.append(Passage(self._printing.wording.effect(entry, field.name), heading))
            elif "effect" in field.role and is_unknown(entry, field.name):
                passages.append(self.not_known(heading))
            if field.name == "effect" and passages:
                passages += reminder
        return tuple(dict.fromkeys([*passages, *reminder]))

    def not_known(self, heading: str = "") -> Passage:
        if self._printing.leaves_room:
            return Passage((), heading, write_in=True)
        return Passage(_SEE_THE_BOX)

    def players(self, presence: Presence) -> str:
        """`3+`, unless the table is known or every table is large enough."""
        needed = presence.min_players
        in_doubt = self._printing.selection.players is None
        return f"{needed}+" if in_doubt and needed > min(self._printing.pack.players) else ""

    def copies(self, card: Entry) -> str:
        count = self._printing.count(card)
        if card.each_player and count == self._printing.count(replace(card, count=None)) > 0:
            return f"{self._printing.wording.value(card.each_player)} per player"
        return f"{count} copies" if count > 1 else ""

    def main_field(self, part: Entry) -> Field | None:
        """The field that a part is known by: its first."""
        first = next(iter(self._sorts[part.sort].fields.values()), None)
        return first if first and first.role == "value" else None

    def described(self, part: Entry, terse: bool = False) -> tuple[Runs, Runs]:
        """What a part is known by, and what else it says. One that names no kind takes any."""
        main = self.main_field(part)
        name = self.value(part, main) if main else ()
        if name or not (main and main.type and main.type.base == "kind"):
            details = self.details(part, [main.name] if main else [], terse)
            return name or (Run("any"),), details
        # A flag that is printed as "any" has just been said.
        said = [f.name for f in self.given(part) if fold(self.tag(part, f)) == "any"]
        sorts = series([self._sorts[sort].name for sort in main.type.sorts], "or")
        return (Run(f"any {sorts}"),), self.details(part, [main.name, *said], terse)

    def _by_players(self, parts: Iterable[Entry]) -> Runs:
        """`ring, key; with 4+ players also gem`."""
        tables: dict[str, list[Runs]] = {}
        for part in sorted(parts, key=lambda part: self.players(part.presence)):
            name, details = self.described(part)
            said = (*name, Run(" ("), *details, Run(")")) if details else name
            tables.setdefault(self.players(part.presence), []).append(said)
        found: list[Runs] = []
        sorts = {said for some in tables.values() for said in some}
        for players, some in tables.items():
            most = str(max(self._printing.pack.players))
            lead = f"with {most if players == f'{most}+' else players}\u00a0players "
            if found and len(sorts) == 1:
                found.append((Run(f"{lead}{len(some)} more"),))
            else:
                found.append(
                    (*[Run(lead + "also " * bool(found))] * bool(players), *_tallied(some))
                )
        return joined(found, "; ")


def _tallied(things: Iterable[Runs]) -> Runs:
    counts = Counter(things)
    return joined(runs if n == 1 else (Run(f"{n}\u00d7 "), *runs) for runs, n in counts.items())
