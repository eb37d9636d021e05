"""The function being written: its lines so far, and the Python names of its variables."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from rulewright.backends.python.names import RESERVED, identifier
from rulewright.backends.python.parts import Part
from rulewright.backends.python.program import Program
from rulewright.backends.python.text import Binding, Code
from rulewright.english import plural
from rulewright.model.lowering import core as c
from rulewright.model.lowering.partings import is_a_parting
from rulewright.model.types import Type, Variable

_OWN_TYPES = {
    c.OUTCOME: "Any",
    c.SENTENCE: "Sentence",
    c.PASSING: "Passing",
    c.TALLY: "Tally",
    c.DEAL: "Deal",
    c.PRIZES: "dict[Thing, int]",
}
_BASES = {"number": "int", "truth": "bool", "text": "str"}


def annotation(type: Type) -> str:
    one = _OWN_TYPES.get(type) or _BASES.get(type.base, "Thing")
    return f"Sequence[{one}]" if type.many else one


class Frame:
    def __init__(self, program: Program, rule: str, title: str = "") -> None:
        self.program = program
        self.rule = rule  # the name of its function
        self.title = title  # of the card or phrase, for questions that would not say
        self.lines: list[tuple[int, str]] = []
        self.parts: list[Part] = []
        self.depth = 0
        self.asks = False
        self.in_for_each = False  # the nearest loop is not a Repeat
        self.fixed: set[Variable] = set()  # the outermost function's parameters
        self._names: dict[Variable, Code] = {}
        self._live: list[str] = []
        self._questions: list[c.Prompt | c.Label] = []
        self._shapes: dict[str, object] = {}  # mypy wants one type for each name in a function
        # For each nested function being written: the variables outside it, and those it reads.
        self._nested: list[tuple[set[Variable], dict[str, str]]] = []

    def returns(self, function: c.Function) -> str:
        result = annotation(function.result) if function.result else "None"
        return f"Asking[{result}]" if self.asks else result

    def write(self, line: str) -> None:
        self.lines.append((self.depth, line))

    def asking(self, call: str) -> Code:
        self.asks = True
        return Code(f"yield from {call}", Binding.YIELD)

    def question_id(self, about: c.Prompt | c.Label) -> str:
        """Counted within the rule, so that no change to another rule alters it."""
        if about not in self._questions:
            self._questions.append(about)
            if is_a_parting(self.program.pack, about):
                self.program.partings.append(f"{self.rule}/{len(self._questions)}")
        return f"{self.rule}/{self._questions.index(about) + 1}"

    @contextmanager
    def indented(self, header: str) -> Iterator[None]:
        self.write(f"{header}:")
        self.depth += 1
        before = len(self.lines)
        yield
        if len(self.lines) == before:
            self.write("pass")
        self.depth -= 1

    @contextmanager
    def loop(self, header: str, for_each: bool) -> Iterator[None]:
        outer, self.in_for_each = self.in_for_each, for_each
        with self.indented(header):
            yield
        self.in_for_each = outer

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Names given inside are free again afterwards."""
        live, names = len(self._live), dict(self._names)
        yield
        del self._live[live:]
        self._names = names

    @contextmanager
    def nested_function(self) -> Iterator[Mapping[str, str]]:
        """Gathers the names that it reads from outside and that may change, with their types."""
        read: dict[str, str] = {}
        self._nested.append((self._names.keys() - self.fixed, read))
        asks, self.asks = self.asks, False
        yield read
        self.asks = asks
        self._nested.pop()

    @contextmanager
    def reading(self) -> Iterator[Mapping[str, str]]:
        """Gathers all the names that are read from outside, with their types."""
        read: dict[str, str] = {}
        self._nested.append((set(self._names), read))
        yield read
        self._nested.pop()

    @contextmanager
    def part(self, name: str) -> Iterator[None]:
        """Notes lines that could be a function, unless one of them is tied to this one."""
        start, asks, self.asks = len(self.lines), self.asks, False
        with self.reading() as read:
            yield
        if not any(code.startswith(("def ", "curtain.")) for _, code in self.lines[start:]):
            self.parts.append(Part(name, start, len(self.lines), read, self.asks))
        self.asks |= asks

    def has_used(self, name: str) -> bool:
        return name in self._shapes

    def knows(self, variable: Variable) -> bool:
        return variable in self._names

    def read(self, variable: Variable) -> Code:
        name = self._names[variable]
        for outside, read in self._nested:
            if variable in outside:
                read[name] = annotation(variable.type)
        return name

    def name(self, variable: Variable, once: bool = False) -> Code:
        """`once`: no other variable in the function may ever have this name."""
        wanted = variable.name
        if variable.type.many and variable.role != "named" and not wanted.endswith("s"):
            wanted = plural(wanted)
        self._names[variable] = name = self.fresh(wanted, "" if once else annotation(variable.type))
        return name

    def parameter(self, variable: Variable) -> str:
        return f"{self.name(variable)}: {annotation(variable.type)}"

    def fresh(self, wanted: str, annotation: str = "") -> Code:
        shape, functions = annotation or object(), self.program.functions.taken
        stem = identifier(wanted)
        if stem in RESERVED or stem in functions:
            stem = f"this_{stem}"
        name, number = stem, 1
        while name in self._live or self._shapes.get(name, shape) != shape or name in functions:
            number += 1
            name = f"other_{stem}" if number == 2 else f"{stem}_{number}"
        self._live.append(name)
        self._shapes[name] = shape
        return Code(name)
