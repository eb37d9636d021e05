"""Any item of a pack in rule words: its title, its text and its other facts."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import assert_never

from rulewright.backends.wording import Text, Wording, plain
from rulewright.english import series
from rulewright.insight.contents import Item
from rulewright.model.expressions import ByPlayers, Constant, Expression
from rulewright.model.pack import (
    Entry,
    Marker,
    Module,
    Pack,
    Phrase,
    Presence,
    Resource,
    Rule,
    SeenBy,
    Sort,
    Term,
    Value,
)

Facts = dict[str, str]


@dataclass(frozen=True)
class Description:
    title: str
    text: str = ""
    facts: Facts = field(default_factory=dict)


def copies(pack: Pack, card: Entry) -> int:
    """How many of a card the box holds: enough for the largest table."""
    players = max(pack.players)

    def number(count: Expression | None) -> int:
        if isinstance(count, ByPlayers):
            return max(number for _, number in count.numbers)
        return count.value if isinstance(count, Constant) and isinstance(count.value, int) else 0

    return number(card.count) + number(card.each_player) * players


class Describer:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.wording = Wording(pack)

    def describe(self, item: Item) -> Description:
        found = self._describe(item)
        return replace(found, facts={label: fact for label, fact in found.facts.items() if fact})

    def generated(self, item: Item) -> str:
        """What an item does, where its text is the designer's own and may not say."""
        declared = item.declaration
        if isinstance(declared, Entry) and declared.text:
            return plain(self.wording.card(replace(declared, text=None)))
        if isinstance(declared, Phrase) and declared.text:
            return plain(self.wording.phrase(replace(declared, text="")))
        if isinstance(declared, Term) and declared.says:
            return plain(self.wording.term(replace(declared, says="")))
        if isinstance(declared, Rule) and declared.says:
            return plain(self.wording.routine(declared.routine))
        return ""

    def written(self, text: Text) -> str:
        return plain(text)

    def _describe(self, item: Item) -> Description:
        wording = self.wording
        match declared := item.declaration:
            case Entry():
                return Description(
                    declared.name, self.written(wording.card(declared)), self._entry(declared)
                )
            case Phrase():
                title = wording.phrase_title(declared)
                text = wording.phrase(declared) + wording.reminder(declared)
                facts = {"printed as": " ".join(declared.says.split())}
                return Description(title, self.written(text), facts | _presence(declared.presence))
            case Term():
                title, text = wording.term_title(declared), wording.term(declared)
                return Description(title, self.written(text), _presence(declared.presence))
            case Rule():
                text = wording.rule(declared) + wording.reminder(declared)
                return Description(declared.name, self.written(text), _presence(declared.presence))
            case Value():
                return Description(declared.name, wording.value(declared.value))
            case Sort():
                return Description(item.id, facts=self._sort(declared))
            case Resource():
                limit = "" if declared.limit is None else str(declared.limit)
                facts = {"start": self._value(declared.start), "limit": limit}
                return Description(declared.plural, facts=facts | _secrecy(declared.seen_by))
            case Marker():
                facts = {"of": declared.holder, "start": self._value(declared.start)}
                return Description(declared.name, facts=facts | _secrecy(declared.seen_by))
            case Module():
                facts = {"needs": series(declared.needs), "excludes": series(declared.excludes)}
                usual = {"in use": "by default" if declared.default else "if chosen"}
                return Description(declared.name, declared.about, usual | facts)
            case _:
                assert_never(declared)

    def _value(self, value: Expression | None) -> str:
        return "" if value is None else self.wording.value(value)

    def _entry(self, entry: Entry) -> Facts:
        facts = {name: self._value(value) for name, value in entry.values.items()}
        by_sort: dict[str, list[str]] = {}
        for part in entry.parts:
            if self._pack.sorts[entry.sort].category == "track":
                facts[part.name] = self._part(part)
            else:
                by_sort.setdefault(self._pack.sorts[part.sort].plural, []).append(self._part(part))
        count = self._value(entry.count)
        return {
            **facts,
            **{name: "; ".join(parts) for name, parts in by_sort.items()},
            "count": "" if count == "1" else count,
            "each player": self._value(entry.each_player),
            "in": self._value(entry.inside),
            **_presence(entry.presence),
            "flavour": entry.flavour,
        }

    def _part(self, part: Entry) -> str:
        facts = [(label, fact) for label, fact in self._entry(part).items() if fact]
        first = next(iter(self._pack.sorts[part.sort].fields), "")
        said = [
            label
            if fact == "yes"
            else fact
            if label == first and not fact.isdecimal()
            else f"{label} {fact}"
            for label, fact in facts
            if fact not in ("none", "no")
        ]
        effect = " ".join(plain(self.wording.card(part)).split())
        return ", ".join(filter(None, [*said, effect])) or "any"

    def _sort(self, sort: Sort) -> Facts:
        return {
            "fields": series(list(sort.fields)),
            "holds": series(sort.holds),
            "capacity": self.wording.formula(sort.capacity) if sort.capacity else "",
            "of": "each player" * sort.per_player,
            **_secrecy(sort.seen_by),
            "pile": "yes" * sort.pile,
            "refills from": sort.refills_from,
            "starts in": sort.starts_in,
            "goes to": sort.goes_to,
            "returns to": sort.returns_to,
            "lasts when discarded": "" if sort.lasts_when_discarded else "no",
        }


def _secrecy(seen_by: SeenBy) -> Facts:
    return {} if seen_by == "everyone" else {"seen by": seen_by}


def _presence(presence: Presence) -> Facts:
    return {
        "module": presence.module,
        "without": series(presence.without, "or"),
        "min players": str(presence.min_players or ""),
    }
