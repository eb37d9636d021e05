"""What is known at one point in a rule: what each variable stands for, and what is not nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from rulewright.model import expressions as e
from rulewright.model.lowering import core as c
from rulewright.model.lowering.building import apply, blank, local
from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.survey import Survey
from rulewright.model.pack import Sort
from rulewright.model.types import Type, Variable

Tally = tuple[Variable, c.Local | None]  # what a Gathering names, and where it is noted


@dataclass
class Seal:
    """While it holds, the next question is one of several that open at once."""

    holds: bool = False


@dataclass
class Scope:
    """A block's statements add to its scope; `inner` makes the scope of a nested block."""

    survey: Survey
    used: Counter[Variable]  # how often the rule reads each
    numbers: Iterator[int]  # for variables of lowering's own
    bound: dict[Variable, c.Value] = field(default_factory=dict)
    present: set[Variable] = field(default_factory=set)
    worked_out: Mapping[int, c.Value] = field(default_factory=dict)  # in advance, by a node's id
    gathered: Mapping[Variable, tuple[Tally, ...]] = field(default_factory=dict)  # by result
    # What earlier passes of a loop have taken, by a choice's id or a move's result.
    taken: Mapping[int | Variable, c.Local] = field(default_factory=dict)
    seal: Seal = field(default_factory=Seal)
    until: c.Value | None = None  # the lifetime of lasting effects made here
    sentence: c.Local | None = None  # whose actions take effect together
    setting_up: bool = False  # so nobody can be asked
    reacting: bool = False  # a player is asked about a card that they may not hold
    replacing: bool = False  # what is offered here takes the place of some action
    repeating: bool = False
    gives_result: bool = False

    @property
    def sorts(self) -> Mapping[str, Sort]:
        return self.survey.pack.sorts

    @property
    def passing(self) -> c.Local | None:
        """The sentence, if all its players pass at once."""
        return self.sentence if self.sentence and self.sentence.type == c.PASSING else None

    def inner(self, **changes: Any) -> Scope:
        copy = Scope.__new__(Scope)
        vars(copy).update(vars(self), bound=dict(self.bound), present=set(self.present), **changes)
        return copy

    def fresh(self, name: str, type: Type) -> Variable:
        return Variable(name, type, "named", next(self.numbers))

    def bind(self, variable: Variable, to: c.Value | None = None, present: bool = False) -> c.Value:
        """From here on, the variable stands for that value, or else for itself."""
        self.bound[variable] = value = to or local(variable)
        if present:
            self.present.add(variable)
        return value

    def keep(self, variable: Variable | None, result: c.Value) -> c.Step:
        """Works out a result, and names it if the rule reads it."""
        if variable is None or variable not in self.used:
            return c.Do(result)
        self.bind(variable)
        return c.Let(variable, self.noted(variable, result))

    def noted(self, variable: Variable, result: c.Value) -> c.Value:
        """The result, by way of each tally that gathers it."""
        for _, tally in self.gathered.get(variable, ()):
            result = apply(result.type, P.NOTE, tally, result) if tally else result
        return result

    def note(self, variable: Variable) -> c.Block:
        """For a variable that no step names."""
        if variable not in self.gathered:
            return ()
        return (c.Do(self.noted(variable, self.bound[variable])),)

    def declare(self, *variables: Variable | None) -> c.Block:
        """Gives results a blank value in advance, for actions that may not happen."""
        needed = [one for one in variables if one and one in self.used and one not in self.bound]
        self.bound.update((one, local(one)) for one in needed)
        return tuple(c.Let(one, blank(one.type)) for one in needed)

    def fixed(self, steps: list[c.Step], name: str, value: c.Value) -> c.Value:
        """The value as it is now. Adds a step that names it, if it needs one."""
        if isinstance(value, c.Local | c.Constant):
            return value
        variable = self.fresh(name, value.type)
        steps.append(c.Let(variable, value))
        return local(variable)

    def is_present(self, value: e.Expression) -> bool:
        if value.type.many or value.type.base not in ("thing", "kind"):
            return True
        if isinstance(value, e.Local | e.Pick):
            return value.variable in self.present
        if isinstance(value, e.Attribute) and value.origin == "place" and value.holder:
            return self.is_present(value.holder)
        return isinstance(value, e.Named)

    def is_open(self, value: e.Expression | None) -> bool:
        """Whether it is a Pick that has not been made yet."""
        return isinstance(value, e.Pick) and value.variable not in self.bound
