"""One Python function for each effect, phrase and formula, with its wording as its docstring."""

from __future__ import annotations

from functools import partial

from rulewright.backends.python import steps
from rulewright.backends.python.frame import Frame
from rulewright.backends.python.parts import Line, Part, Split
from rulewright.backends.python.program import Program, source_line
from rulewright.backends.python.text import INDENT, call, docstring, escaped, folded, literal
from rulewright.diagnostics import Span
from rulewright.model.lowering import Lowering, reactions
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import local
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.routines import Lifetime
from rulewright.model.pack import Entry
from rulewright.model.routines import Formula, Routine


class Functions:
    def __init__(self, program: Program, lowering: Lowering) -> None:
        self.program = program
        self.lowering = lowering
        self.texts: list[str] = []
        self.sources: dict[str, str] = {}  # by function: its rule, and where that is written

    def definitions(self) -> None:
        """The pack's terms and phrases, and the guards of its phrases."""
        program, pack = self.program, self.program.pack
        for id, guard in self.lowering.guards.items():
            if term := _term_repeated_by(guard):
                program.functions.share(("guard", id), ("term", term))
                continue
            name = program.functions.add(("guard", id), f"can {program.functions['phrase', id]}")
            self._write(name, f'"{id}"', pack.phrases[id].routine.span, guard)
        for (category, id), function in self.lowering.definitions.items():
            name = program.functions[category, id]
            if category == "term":
                formula = pack.terms[id].formula
                self._write(
                    name, f'"{id}"', formula.span, function, program.captions.formula(formula)
                )
            else:
                verb, routine = pack.phrases[id].verb, pack.phrases[id].routine
                doc, topic = program.captions.routine(routine), verb[:1].upper() + verb[1:]
                program.asks[id] = self._write(name, f'"{id}"', routine.span, function, doc, topic)

    def routine(
        self,
        name: str,
        title: str,
        routine: Routine,
        doc: str = "",
        lifetime: Lifetime = "unstated",
    ) -> str:
        name = self._new(name)
        topic = title if len(routine.parameters) == 2 else ""
        self._write(name, title, routine.span, self.lowering.routine(routine, lifetime), doc, topic)
        return name

    def reactions(self, card: Entry) -> str | None:
        routine = reactions.standing_rule(card)
        if routine is None:
            return None
        name = self._new(f"{card.id} reaction")
        function = self.lowering.routine(routine, "the game", reacting=True)
        self._write(name, card.name, routine.span, function, topic=card.name)
        return name

    def guard(self, name: str, title: str, routine: Routine, part: str) -> str | None:
        function = self.lowering.guard(routine, part)
        if function is None:
            return None
        name = self._new(f"can {name}")
        self._write(name, title, routine.span, function)
        return name

    def formula(self, name: str, title: str, formula: Formula) -> str:
        name = self._new(name)
        self._write(name, title, formula.span, self.lowering.formula(formula))
        return name

    def unknown(self, entry: Entry, part: str) -> str:
        name = self._new(f"{entry.id} {part}")
        header = f"def {name}(table: Table, you: Thing, card: Thing) -> None:"
        body = [(0, str(call("verbs.unknown", "table", "card", literal(part))))]
        doc = "This rule exists, but the pack does not have it."
        self._add(name, entry.name, entry.provenance.span, header, doc, body)
        return name

    def _new(self, name: str) -> str:
        return self.program.functions.add(len(self.texts), name)

    def _write(
        self,
        name: str,
        title: str,
        span: Span,
        function: c.Function,
        doc: str = "",
        topic: str = "",
    ) -> bool:
        """Returns whether the function can ask."""
        frame = Frame(self.program, name, topic)
        frame.fixed = set(function.parameters)
        signature = ", ".join(("table: Table", *map(frame.parameter, function.parameters)))
        steps.block(frame, function.body)
        header = f"def {name}({signature}) -> {frame.returns(function)}:"
        taken: list[tuple[str, str, list[Line]]] = []
        split = Split(frame.lines, frame.parts, partial(self._name_of_part, frame))
        self._add(name, title, span, header, doc, split.body(0, len(frame.lines), taken))
        for part, part_header, body in taken:
            self._add(part, title, span, part_header, "", body)
        return frame.asks

    def _name_of_part(self, frame: Frame, part: Part) -> str:
        wanted, name = f"{'can ' * bool(part.test)}{frame.rule} {part.name}", ""
        while not name or frame.has_used(name):
            name = self.program.functions.add(object(), wanted)
        return name

    def _add(
        self, name: str, title: str, span: Span, header: str, doc: str, body: list[tuple[int, str]]
    ) -> None:
        doc = doc.strip()
        self.sources[name] = f"{title} ({source_line(span)})"
        lines = [f"# {escaped(source_line(span))}", *folded(header, 0)]
        lines += [INDENT + line if line else "" for line in docstring(doc[:1].upper() + doc[1:])]
        for depth, line in body or ([] if doc else [(0, "pass")]):
            if line:
                lines += folded(line, depth + 1)
            elif lines[-1] and not lines[-1].endswith(":"):
                lines.append("")
        self.texts.append("\n".join(lines).rstrip())


def _term_repeated_by(guard: c.Function) -> str:
    """The term to which a guard only passes on its arguments, if there is one."""
    match guard.body:
        case (c.Return(c.Apply(primitive=P.TRUTH, arguments=(c.Use(of="term") as use,))),):
            if use.type == guard.result and use.arguments == tuple(map(local, guard.parameters)):
                return use.name
    return ""
