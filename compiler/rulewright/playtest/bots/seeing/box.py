"""What there is to see at any table of one set of rules, worked out once."""

from __future__ import annotations

from functools import lru_cache

from rulewright.playtest.bots.seeing.tokens import Lexicon, Printed
from rulewright.runtime.layout import Counter, Layout, Ref
from rulewright.runtime.things import Handler

_MOST_FORMULAS = 4  # of a seat's own figures, since each is worked out for every decision
_MOST_TOKENS = 150_000


class Box:
    def __init__(self, layout: Layout, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.printed = {
            sort.name: {entry.id: Printed(sort.name, entry) for entry in sort.entries}
            for sort in layout.sorts
        }
        for entry in (entry for sort in layout.sorts for entry in sort.entries):
            for name, parts in entry.parts.items():
                self.printed[name] |= {part.id: Printed(name, part) for part in parts}

        pieces = (sort for sort in layout.sorts if sort.category == "piece")
        kinds = {Ref(entry.attribute) for sort in pieces for entry in sort.entries}
        self.shows_a_piece = {  # the field in which each sort of thing names a kind of piece
            one.sort: name
            for of_a_sort in self.printed.values()
            for one in of_a_sort.values()
            for name, value in one.fields.items()
            if isinstance(value, Ref) and value in kinds
        }

        self.markers: dict[str, list[tuple[str, Counter]]] = {}  # by the sort that has them
        for attribute, counter in layout.counters.items():
            if counter.seen_by != "nobody":
                self.markers.setdefault(counter.holder, []).append((attribute, counter))
        of_players, of_the_game = self.markers.pop("player", []), self.markers.pop("game", [])
        self.own = [attribute for attribute, _ in of_players]
        self.public = [name for name, one in of_players if one.seen_by == "everyone"]
        self.shared = [name for name, one in of_the_game if one.seen_by == "everyone"]

        figures = sorted(layout.figures.items(), key=lambda one: one[0] != "score")
        numbers = {name: one for name, one in figures if one.shape in ("number", "flag")}
        public = (one.read for one in numbers.values() if not one.secret)
        self.standing: Handler = next(public, lambda table, player: 0)  # who seems to be ahead
        self.formulas = [
            (name, one.read)
            for name, one in numbers.items()
            if not (one.counter or one.track or one.pieces)
        ][:_MOST_FORMULAS]

    @staticmethod
    def of(layout: Layout) -> Box:
        """The same for rules that differ only in how the box is packed, until it grows large."""
        kept = _kept(layout.fingerprint, *[len(sort.entries) for sort in layout.sorts])
        if not kept or sum(map(len, kept[0].lexicon)) > _MOST_TOKENS:
            kept[:] = [Box(layout, Lexicon.empty())]
        return kept[0]


@lru_cache(maxsize=16)
def _kept(*rules: object) -> list[Box]:
    return []
