"""Python for the layout: the pack's declarations, as the runtime's data classes."""

from __future__ import annotations

from collections.abc import Iterable

from rulewright.backends.python.functions import Functions
from rulewright.backends.python.text import call, literal
from rulewright.english import slug
from rulewright.model import expressions as e
from rulewright.model.lowering.routines import Lifetime
from rulewright.model.pack import ASIDE, Entry, Figure, Presence, Rule, Sort, discard_piles
from rulewright.model.routines import Formula
from rulewright.model.strategies import Preference
from rulewright.model.types import Type

_OF_A_TRACK = {"from": "start", "to": "end", "circular": "is_circular"}
_BLANKS = {"number": "0", "truth": "False", "text": '""'}


def _mapping(pairs: Iterable[tuple[str, str]]) -> str:
    text = ", ".join(f"{literal(key)}: {value}" for key, value in pairs)
    return text and f"{{{text}}}"


def _list(items: Iterable[str]) -> str:
    text = ", ".join(items)
    return text and f"[{text}]"


def _unless(value: object, default: object) -> str:
    return "" if value == default else literal(value)


def _blank(type: Type) -> str:
    return "[]" if type.many else _BLANKS.get(type.base, "None")


class LayoutWriter:
    """Writes the functions that the layout refers to as it goes."""

    def __init__(self, functions: Functions) -> None:
        self.functions = functions
        self.program = functions.program
        self.pack = functions.program.pack
        self.survey = functions.lowering.survey

    def data(self, value: e.Expression | None) -> str:
        match value:
            case e.Constant():
                return literal(value.value)
            case e.ByPlayers():
                return repr(dict(value.numbers))
            case e.Named():
                return call("Ref", literal(self.program.things[value.sort, value.id]))
            case e.Union():
                return _list(map(self.data, value.parts)) or "[]"
        return ""

    def when(self, presence: Presence) -> str:
        if presence == Presence():
            return ""
        return call(
            "When",
            module=_unless(presence.module, ""),
            without=_unless(presence.without, ()),
            min_players=_unless(presence.min_players, 0),
        )

    def _formula(self, role: str, owner: str, formula: Formula | None) -> str:
        return self.functions.formula(f"{role} {owner}", owner, formula) if formula else ""

    def sort(self, sort: Sort) -> str:
        program, fields = self.program, sort.fields.values()
        steady = False
        if sort.capacity and isinstance(sort.capacity.value, e.Constant):
            capacity = self.data(sort.capacity.value)
        else:
            capacity = self._formula("capacity of", sort.name, sort.capacity)
            steady = sort.capacity is not None and self.survey.is_steady(sort.capacity)
        return call(
            "Sort",
            literal(sort.name),
            literal(sort.category),
            literal(sort.plural),
            holds=_unless(sort.holds, ()),
            capacity=capacity,
            steady_capacity=_unless(steady, False),
            per_player=_unless(sort.per_player, False),
            distinct=_unless(
                sort.category in ("card", "piece", "part") and self.pack.can_differ(sort), False
            ),
            seen_by=_unless(sort.seen_by, "everyone"),
            pile=_unless(sort.pile, False),
            **{
                name: _unless(program.place(getattr(sort, name)), "")
                for name in ("refills_from", "starts_in", "goes_to", "returns_to")
            },
            blank=_mapping(
                (program.attributes[f.name], _blank(f.type))
                for f in fields
                if f.role == "value" and f.type
            ),
            part_fields=_mapping(
                (f.type.sorts[0], literal(program.attributes[f.name]))
                for f in fields
                if f.role == "parts" and f.type
            ),
            spellings=_mapping(
                (program.attributes[f.name], literal(f.name))
                for f in fields
                if f.type and program.attributes[f.name] != f.name
            ),
            lasting=_unless(tuple(f.name for f in fields if f.role == "lasting effect"), ()),
            dormant_in=_unless(self._dormant_in(sort), ()),
            entries=_list(self._entry(sort, entry) for entry in sort.entries),
        )

    def _dormant_in(self, sort: Sort) -> tuple[str, ...]:
        discarded = () if sort.lasts_when_discarded else discard_piles(self.pack.sorts, sort)
        aside = self.pack.sorts.get(ASIDE["everyone"])
        return (*discarded, aside.name) if aside and sort.name in aside.holds else discarded

    def _entry(self, sort: Sort, entry: Entry) -> str:
        program = self.program
        attribute = ""
        if sort.category != "part":
            attribute = (
                program.place(sort.name)
                if sort.category == "place"
                else program.things[sort.name, entry.id]
            )
        ends = _OF_A_TRACK if sort.category == "track" else {}
        effects, guards = self._effects(sort, entry)
        part_sorts = dict.fromkeys(part.sort for part in entry.parts)
        return call(
            "Entry",
            literal(entry.id if sort.category == "card" else slug(entry.id) or entry.id),
            literal(entry.name),
            *[literal(attribute)] * bool(attribute),
            plural=_unless(entry.plural, entry.name) if sort.category == "piece" else "",
            text=_unless(program.captions.card(entry), "") if sort.category == "card" else "",
            count=self.data(entry.count),
            each_player=self.data(entry.each_player),
            when=self.when(entry.presence),
            inside=self.data(entry.inside),
            fields=_mapping(
                (ends.get(name) or program.attributes[name], self.data(value))
                for name, value in entry.values.items()
            ),
            effects=_mapping(effects.items()),
            guards=_mapping(guards.items()),
            parts=_mapping(
                (
                    name,
                    _list(
                        self._entry(self.pack.sorts[name], part)
                        for part in entry.parts
                        if part.sort == name
                    ),
                )
                for name in part_sorts
            ),
        )

    def _effects(self, sort: Sort, entry: Entry) -> tuple[dict[str, str], dict[str, str]]:
        effects, guards = {}, {}
        bases = {field: basis for field, basis, _ in entry.provenance.fields}
        for part, field in sort.fields.items():
            if routine := entry.effects.get(part):
                name, doc = f"{entry.id} {part}", self.program.captions.effect(entry, part)
                lasting = field.role == "lasting effect"
                lifetime: Lifetime = "while its card is held" if lasting else "unstated"
                effects[part] = self.functions.routine(name, entry.name, routine, doc, lifetime)
                if guard := self.functions.guard(name, entry.name, routine, part):
                    guards[part] = guard
            elif field.type is None and bases.get(part, entry.provenance.basis) == "unknown":
                effects[part] = self.functions.unknown(entry, part)
        return effects, guards

    def modules(self) -> str:
        return _mapping(
            (
                name,
                call(
                    "Module",
                    default=_unless(module.default, False),
                    needs=_unless(module.needs, ()),
                    excludes=_unless(module.excludes, ()),
                ),
            )
            for name, module in self.pack.modules.items()
        )

    def counters(self) -> str:
        counters = {}
        for name, resource in self.pack.resources.items():
            counters[name] = call(
                "Counter",
                literal(name),
                plural=literal(resource.plural),
                start=self.data(resource.start),
                limit=_unless(resource.limit, None),
                seen_by=_unless(resource.seen_by, "everyone"),
                can_owe=_unless(name in self.survey.owed, False),
            )
        for name, marker in self.pack.markers.items():
            counters[name] = call(
                "Counter",
                literal(name),
                holder=_unless(marker.holder, "player"),
                start=self.data(marker.start) or _blank(marker.type),
                sorts=_unless(marker.type.sorts, ()),
                of_kinds=_unless(marker.type.base == "kind", False),
                seen_by=_unless(marker.seen_by, "everyone"),
            )
        return _mapping((self.program.attributes[name], text) for name, text in counters.items())

    def figures(self) -> str:
        return _mapping((figure.name, self._figure(figure)) for figure in self.pack.figures)

    def _figure(self, figure: Figure) -> str:
        name, type = figure.name, figure.formula.value.type
        shape = {"number": "number", "truth": "flag", "text": "text"}.get(
            type.base, "names" if type.many else "name"
        )
        target = figure.target.value if figure.target else None
        counted = figure.target if target and target.type.many else None
        return call(
            "Figure",
            self._formula("figure", name, figure.formula),
            shape=_unless(shape, "number"),
            counter=literal(self.program.attributes[target.name])
            if isinstance(target, e.Attribute) and not counted
            else "",
            track=literal(self.program.things["track", target.track.id])
            if isinstance(target, e.Position) and isinstance(target.track, e.Named)
            else "",
            pieces=self._formula("pieces of", name, counted),
            fills=self._formula("places for", name, figure.fills),
            sorts=_unless(target.type.sorts if target else (), ()),
            of_kinds=_unless(type.base == "kind", False),
            secret=_unless(figure.secret, False),
        )

    def strategies(self) -> str:
        return _mapping(
            (
                one.name,
                call(
                    "Strategy",
                    f"[{', '.join(self._preference(one.name, line) for line in one.preferences)}]",
                    at_random=_unless(one.at_random, False),
                ),
            )
            for one in self.pack.strategies
        )

    def _preference(self, name: str, line: Preference) -> str:
        what = self._formula("strategy", name, line.what)
        is_a_number = bool(line.what and line.what.value.type.base == "number")
        return call(
            "Preference",
            avoids=_unless(line.avoids, False),
            things="" if is_a_number else what,
            number=what if is_a_number else "",
            options=_unless(line.options, ()),
            test=self._formula("test in strategy", name, line.test),
        )

    def partings(self) -> str:
        return _unless(tuple(self.program.partings) if self.pack.strategies else (), ())

    def setup(self) -> str:
        standing = (self._rule(rule, "the game") for rule in self.pack.rules)
        steps = (self._rule(rule, "unstated") for rule in self.pack.setup)
        return _list((*standing, *self._reactions(), *steps))

    def _reactions(self) -> Iterable[str]:
        for card in self.pack.cards:
            if function := self.functions.reactions(card):
                yield f"({function}, {self.when(card.presence) or 'When()'})"

    def _rule(self, rule: Rule, lifetime: Lifetime) -> str:
        doc = self.program.captions.routine(rule.routine)
        name = f"{'set up' if lifetime == 'unstated' else 'rule'} {rule.id}"
        function = self.functions.routine(name, rule.name, rule.routine, doc, lifetime)
        return f"({function}, {self.when(rule.presence) or 'When()'})"

    def sources(self) -> str:
        return _mapping((name, literal(rule)) for name, rule in self.functions.sources.items())

    def whole_game(self) -> dict[str, str]:
        game, written = self.pack.game, {}
        for name, routine in (("play", game.play), ("scoring", game.scoring)):
            if routine:
                doc = self.program.captions.routine(routine)
                written[name] = self.functions.routine(
                    f"game {name}", f"the game's {name}", routine, doc
                )
        for name, formula in (
            ("score", game.score),
            ("winners", self.functions.lowering.winners()),
        ):
            if formula:
                written[name] = self.functions.formula(
                    f"game {name}", f"the game's {name}", formula
                )
        return written
