"""The core: a small language of values and steps, in which nothing is left to decide.

It shares the model's leaves. A value that is tested counts as true unless it is 0, empty or
nothing. A value that asks or acts stands only where it is sure to be worked out once.
"""

from __future__ import annotations

from typing import Literal

from rulewright.model import expressions as e
from rulewright.model import statements as m
from rulewright.model.expressions import ByPlayers, Constant, Every, InUse, Local, Named
from rulewright.model.lowering.primitives import Primitive, Verb
from rulewright.model.records import record
from rulewright.model.types import Type, Variable

__all__ = ["ByPlayers", "Constant", "Every", "InUse", "Local", "Named"]

# Types that no rule can name. A sort's name never has brackets.
THING = Type("thing")
OUTCOME = Type("thing", ("(outcome)",))  # what a phrase succeeded with, or nothing
PRIZES = Type("thing", ("(prizes)",))  # an amount for each winner
SENTENCE = Type("thing", ("(sentence)",))
PASSING = Type("thing", ("(passing)",))
TALLY = Type("thing", ("(tally)",))
DEAL = Type("thing", ("(deal)",))
MENU = Type("thing", ("(menu)",))
ROUTINE = Type("thing", ("(routine)",))


@record
class Read:
    """A resource, marker, field or place of `holder`; with no holder, of the game."""

    type: Type
    holder: Value | None
    name: str
    certain: bool = True  # every sort that the holder may be of has it


@record
class Name:
    """How the table knows an action, a term, or a resource or marker."""

    type: Type
    of: Literal["action", "term", "counter"]
    name: str
    resource: str = ""  # gaining each resource is an action of its own


@record
class Apply:
    type: Type
    primitive: Primitive
    arguments: tuple[Value, ...] = ()
    options: tuple[tuple[str, Value], ...] = ()


@record
class Use:
    """The value of a term, or whether a phrase's guard holds."""

    type: Type
    of: Literal["term", "guard"]
    name: str
    arguments: tuple[Value, ...]


@record
class Compare:
    type: Type
    operator: Literal["==", "!=", "<", "<=", ">", ">=", "is", "is not", "in"]
    left: Value
    right: Value


@record
class Arithmetic:
    type: Type
    operator: Literal["+", "-", "*", "//"]
    operands: tuple[Value, ...]


@record
class Not:
    type: Type
    operand: Value


@record
class Logic:
    """The first operand that settles it, or else the last."""

    type: Type
    operator: Literal["and", "or"]
    operands: tuple[Value, ...]


@record
class Loop:
    variable: Variable
    source: Value
    test: Value


@record
class Collect:
    """`element`, for each pass of the nested loops that meets their tests."""

    type: Type
    element: Value
    loops: tuple[Loop, ...]


@record
class Some:
    """Whether any pass of the nested loops meets their tests."""

    type: Type
    loops: tuple[Loop, ...]


@record
class Measure:
    """The keys by which a thing is ranked. Greater is better."""

    type: Type
    variable: Variable
    keys: tuple[Value, ...]


@record
class Prompt:
    """The question that a statement, or one Pick in it, asks."""

    statement: m.Statement
    pick: e.Pick | None = None
    titled: bool = False  # alone it would not say what it is about
    offer: m.May | None = None  # the whole deal, which to answer this is to accept
    instead: bool = False  # of an action that is about to be taken


@record
class Label:
    """What taking an option does."""

    block: m.Block
    own: str = ""  # the designer's words, if any
    how_many: bool = False  # it stands before a question about the number


@record
class Caption:
    """Words for a player. Lowering says what they are about, and others find them."""

    type: Type
    about: Prompt | Label
    mentions: tuple[tuple[Variable, Value], ...] = ()  # what their names stand for


@record
class Ask:
    """Puts a question. Its arguments:

    whether: a label, and perhaps whether yes is possible. branch: a menu. number: lowest,
    highest. pick: things. several: how many, things.
    """

    type: Type
    form: Literal["whether", "branch", "number", "pick", "several"]
    player: Value
    prompt: Caption
    arguments: tuple[Value, ...]
    optional: bool = False
    always: Value | None = None  # when to ask although there is only one answer


@record
class Perform:
    """A built-in verb or a phrase. Its first argument is the actor."""

    type: Type
    verb: Verb | str
    arguments: tuple[Value, ...]
    hooked_as: Name | None = None  # only if some rule hooks or forbids it
    sentence: Local | None = None  # that it is one action of


@record
class Closure:
    """A function for the table to call later. It keeps the values that it was made with."""

    type: Type
    purpose: str
    about: Name | None
    function: Function


Value = (
    Constant
    | ByPlayers
    | Local
    | Named
    | InUse
    | Every
    | Read
    | Name
    | Apply
    | Use
    | Compare
    | Arithmetic
    | Not
    | Logic
    | Collect
    | Some
    | Measure
    | Caption
    | Ask
    | Perform
    | Closure
)


@record
class Let:
    """The first one for a variable declares it, to the end of its block."""

    variable: Variable
    value: Value


@record
class Do:
    value: Value


@record
class If:
    """The block of the first test that holds."""

    branches: tuple[tuple[Value, Block], ...]
    otherwise: Block = ()


@record
class ForEach:
    variable: Variable | None
    source: Value
    body: Block


@record
class Repeat:
    body: Block
    times: Value | None = None
    as_long_as: Value | None = None


@record
class Stop:
    """Leaves the nearest Repeat."""


@record
class Return:
    value: Value | None = None


@record
class Group:
    """A block whose variables end with it."""

    body: Block


@record
class Curtain:
    """What an admitted player does in the body, the others see only when it ends."""

    body: Block


@record
class Option:
    id: str
    label: Caption
    legal: Value


@record
class Menu:
    """Declares the legal options or, if there are none, the legal fallbacks."""

    variable: Variable
    options: tuple[Option, ...]
    fallbacks: tuple[Option, ...] = ()


Step = Let | Do | If | ForEach | Repeat | Stop | Return | Group | Curtain | Menu
Block = tuple[Step, ...]


def blocks(step: Step) -> tuple[Block, ...]:
    """The blocks directly inside a step."""
    if isinstance(step, If):
        return (*(body for _, body in step.branches), step.otherwise)
    return (step.body,) if isinstance(step, ForEach | Repeat | Group | Curtain) else ()


@record
class Function:
    parameters: tuple[Variable, ...]
    body: Block
    result: Type | None = None
