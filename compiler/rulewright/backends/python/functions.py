"""One Python function for each effect, phrase and formula, with its wording as its docstring."""

from __future__ import annotations

from collections.abc import Sequence

from rulewright.backends.python import expressions, guards, statements
from rulewright.backends.python.frame import Frame, annotation
from rulewright.backends.python.program import Program, source_line
from rulewright.backends.python.text import (
    INDENT,
    TRUE,
    Code,
    as_bool,
    call,
    docstring,
    escaped,
    folded,
    literal,
)
from rulewright.diagnostics import Span
from rulewright.model.pack import Entry, Phrase, Term
from rulewright.model.routines import Formula, Routine
from rulewright.model.types import Variable


class Functions:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.texts: list[str] = []
        self.sources: dict[str, str] = {}  # by function: its rule, and where that is written

    def routine(
        self, name: str, title: str, routine: Routine, doc: str = "", until: str = ""
    ) -> str:
        name = self.program.functions.add(len(self.texts), name)
        frame = self._frame(routine.parameters, routine.body, present=True)
        frame.title = title if len(routine.parameters) == 2 else ""
        frame.until = frame.bound[routine.parameters[1]] if until == "held" else until
        if routine is self.program.pack.game.play:
            # Nobody plays the game itself, so its `you` is whoever is first in turn order now.
            frame.bound[routine.parameters[0]] = Code("table.seats[0]")
        statements.body(frame, routine.body)
        self._finish(name, title, routine.span, frame, frame.returns, doc)
        return name

    def phrase(self, phrase: Phrase) -> None:
        program, routine = self.program, phrase.routine
        name = program.functions["phrase", phrase.id]
        frame = self._frame(routine.parameters, routine.body, present=True)
        frame.title = phrase.verb[:1].upper() + phrase.verb[1:]
        frame.gives_result = phrase.result is not None
        if ("phrase", phrase.id) in program.counting:
            frame.write("table.tick()")
        statements.body(frame, routine.body)
        title = f'"{phrase.id}"'
        self._finish(
            name, title, routine.span, frame, frame.returns, program.captions.routine(routine)
        )
        program.asks[phrase.id] = frame.asks

    def guard(self, name: str, title: str, routine: Routine) -> str | None:
        """The function that says whether a routine can be offered, unless it always can."""
        frame = self._frame(routine.parameters, routine.body, present=True)
        test = guards.offered(frame, routine.body)
        if test == TRUE:
            return None
        name = self.program.functions.add(len(self.texts), f"can {name}")
        frame.write(f"return {as_bool(test)}")
        self._finish(name, title, routine.span, frame, "bool")
        return name

    def term(self, term: Term) -> None:
        program, formula = self.program, term.formula
        name = program.functions["term", term.id]
        frame = self._frame(formula.parameters, formula.value, present=False)
        expressions.hoist(frame, formula.value)
        value = expressions.value(frame, formula.value)
        if ("term", term.id) in program.counting:
            frame.write("table.tick()")
        if term.id in program.treated:
            use = (frame.bound[parameter] for parameter in formula.parameters)
            value = call("table.hooks.treated", literal(name), value, *use)
        frame.write(f"return {value}")
        doc = program.captions.formula(formula)
        self._finish(name, f'"{term.id}"', formula.span, frame, annotation(formula.value.type), doc)

    def formula(self, name: str, title: str, formula: Formula) -> str:
        name = self.program.functions.add(len(self.texts), name)
        frame = self._frame(formula.parameters, formula.value, present=False)
        frame.write(f"return {expressions.value(frame, formula.value)}")
        self._finish(name, title, formula.span, frame, annotation(formula.value.type))
        return name

    def unknown(self, entry: Entry, part: str) -> str:
        name = self.program.functions.add(len(self.texts), f"{entry.id} {part}")
        frame = Frame(self.program, ())
        frame.signature = ["you: Thing", "card: Thing"]
        frame.write(call("verbs.unknown", "table", "card", literal(part)))
        doc = "This rule exists, but the pack does not have it."
        self._finish(name, entry.name, entry.provenance.span, frame, "None", doc)
        return name

    def _frame(self, parameters: Sequence[Variable], body: object, present: bool) -> Frame:
        frame = Frame(self.program, body)
        frame.parameters = set(parameters)
        frame.signature = [
            f"{frame.name(one, present)}: {annotation(one.type)}" for one in parameters
        ]
        return frame

    def _finish(
        self, name: str, title: str, span: Span, frame: Frame, returns: str, doc: str = ""
    ) -> None:
        doc = doc.strip()
        self.sources[name] = f"{title} ({source_line(span)})"
        header = f"def {name}({', '.join(['table: Table', *frame.signature])}) -> {returns}:"
        lines = [f"# {escaped(source_line(span))}", *folded(header, 0)]
        lines += [INDENT + line if line else "" for line in docstring(doc[:1].upper() + doc[1:])]
        for depth, line in frame.tidied() or ([] if doc else [(0, "pass")]):
            if line:
                lines += folded(line, depth + 1)
            elif lines[-1] and not lines[-1].endswith(":"):
                lines.append("")
        self.texts.append("\n".join(lines).rstrip())
