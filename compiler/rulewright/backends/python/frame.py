"""The function being written: its lines so far, and the Python names of its variables."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from rulewright.backends.python.names import RESERVED, identifier
from rulewright.backends.python.program import Program
from rulewright.backends.python.text import Code
from rulewright.english import plural
from rulewright.model import expressions as e
from rulewright.model.types import Type, Variable
from rulewright.model.walk import find


def annotation(type: Type) -> str:
    one = {"number": "int", "truth": "bool", "text": "str"}.get(type.base, "Thing")
    return f"Sequence[{one}]" if type.many else one


class Frame:
    def __init__(self, program: Program, body: object) -> None:
        self.program = program
        self.used = {local.variable for local in find(body, e.Local)}
        self.lines: list[tuple[int, str]] = []
        self.depth = 0
        self.asks = False
        self.bound: dict[Variable, Code] = {}
        self.hoisted: dict[e.Expression, Code] = {}
        self.present: set[Variable] = set()  # known not to be nothing
        self.parameters: set[Variable] = set()
        self.title = (
            ""  # of the card or phrase, for questions that would not say what they are about
        )
        self.signature: list[str] = []
        self.until = ""  # the lifetime of lasting effects made here
        self.loops: list[str] = []  # "repeat" or "each", outermost first
        self.gives_result = False
        self.sealed = False  # the next question is one of several that open at once
        self._live: list[str] = []
        self._shapes: dict[str, str] = {}  # mypy wants one type for each name in a function

    @property
    def returns(self) -> str:
        result = "Any" if self.gives_result else "None"
        return f"Asking[{result}]" if self.asks else result

    def write(self, line: str) -> None:
        self.lines.append((self.depth, line))

    def asking(self, call: str) -> str:
        self.asks = True
        return f"yield from {call}"

    @contextmanager
    def indented(self, header: str) -> Iterator[None]:
        self.write(f"{header}:")
        self.depth += 1
        before = len(self.lines)
        yield
        if len(self.lines) == before:
            self.write("pass")
        self.depth -= 1

    def tidied(self) -> list[tuple[int, str]]:
        """The lines, with an `if` that holds nothing but another `if` joined to it."""
        lines = self.lines[:]
        for index in reversed(range(len(lines) - 1)):
            (depth, outer), (_, inner) = lines[index : index + 2]
            if not (outer.startswith(("if ", "elif ")) and inner.startswith("if ")):
                continue
            end = next(
                (i for i in range(index + 2, len(lines)) if lines[i][0] <= depth + 1), len(lines)
            )
            after, following = lines[end] if end < len(lines) else (-1, "")
            if after > depth or (after == depth and following.startswith(("else:", "elif "))):
                continue
            keyword, _, first = outer.partition(" ")
            tests = (f"({one})" if " or " in one else one for one in (first[:-1], inner[3:-1]))
            body = [(level - 1, line) for level, line in lines[index + 2 : end]]
            lines[index:end] = [(depth, f"{keyword} {' and '.join(tests)}:"), *body]
        return lines

    @contextmanager
    def scope(self) -> Iterator[None]:
        """Names given inside are free again afterwards."""
        live, bound = len(self._live), dict(self.bound)
        yield
        del self._live[live:]
        self.bound = bound

    def fresh(self, wanted: str, shape: str) -> Code:
        stem = identifier(wanted)
        if stem in RESERVED or stem in self.program.functions.taken:
            stem = f"this_{stem}"
        name, number = stem, 1
        while (
            name in self._live
            or self._shapes.get(name, shape) != shape
            or name in self.program.functions.taken
        ):
            number += 1
            name = f"other_{stem}" if number == 2 else f"{stem}_{number}"
        self._live.append(name)
        self._shapes[name] = shape
        return Code(name)

    def name(self, variable: Variable, present: bool = False) -> Code:
        unnamed = (
            variable.type.many and variable.role != "named" and not variable.name.endswith("s")
        )
        name = self.fresh(
            plural(variable.name) if unnamed else variable.name, annotation(variable.type)
        )
        self.bound[variable] = name
        if present:
            self.present.add(variable)
        return name

    def is_present(self, value: e.Expression) -> bool:
        if value.type.many or value.type.base not in ("thing", "kind"):
            return True
        if isinstance(value, e.Local | e.Pick):
            return value.variable in self.present
        if isinstance(value, e.Attribute) and value.origin == "place" and value.holder:
            return self.is_present(value.holder)
        return isinstance(value, e.Named)
