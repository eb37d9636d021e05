"""Checked expressions. Every one has a `type`; none changes the game, and only `Pick` asks."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from rulewright.model.types import Type, Variable

if TYPE_CHECKING:
    from rulewright.model.statements import Block, Call


@dataclass(frozen=True)
class Expression:
    type: Type


@dataclass(frozen=True)
class Constant(Expression):
    """A number, a list such as 12/8/4, a truth, a text or choice, or None for `nobody`."""

    value: int | tuple[int, ...] | bool | str | None
    name: str = ""  # the named value that it came from


@dataclass(frozen=True)
class ByPlayers(Expression):
    """A named number that depends on how many play."""

    numbers: tuple[tuple[int, int], ...]  # (players, number)
    name: str = ""


@dataclass(frozen=True)
class Local(Expression):
    variable: Variable


@dataclass(frozen=True)
class Named(Expression):
    """A shared place, a row or a track (a thing), or a card or kind of piece (a kind)."""

    sort: str
    id: str


@dataclass(frozen=True)
class InUse(Expression):
    module: str


@dataclass(frozen=True)
class Players(Expression):
    """Everyone still in the game, in turn order from `start`."""

    start: Expression


@dataclass(frozen=True)
class Every(Expression):
    """All things, or all kinds, of the type's sorts, wherever they are."""


@dataclass(frozen=True)
class Owned(Expression):
    """The things of the type's sorts that a player has."""

    owner: Expression


@dataclass(frozen=True)
class Contents(Expression):
    """The things of the type's sorts in a place or places, at any depth."""

    place: Expression
    preposition: str = "in"


@dataclass(frozen=True)
class InSupply(Expression):
    """Pieces in the supply: the common one, or for pieces in players' colours, `player`'s."""

    player: Expression
    kind: Expression | None = None


@dataclass(frozen=True)
class Copies(Expression):
    """Every copy of a kind of card or piece, wherever it is."""

    kind: Expression


@dataclass(frozen=True)
class Attribute(Expression):
    """Something that one thing has; with no holder, that the game has.

    The built-in ones are kind, owner, colour, location, room, next player, previous player,
    bid, supply, turn order (a player's number in it), and the truths empty, full and neutral.
    """

    holder: Expression | None
    name: str
    origin: Literal["resource", "marker", "field", "place", "built-in"]


@dataclass(frozen=True)
class Position(Expression):
    player: Expression
    track: Expression


@dataclass(frozen=True)
class TermUse(Expression):
    term: str
    subject: Expression
    arguments: tuple[Expression, ...] = ()


FilterStyle = Literal[
    "kind",  # farmers: IsKind
    "sort",  # narrows a mixed collection: IsSort
    "adjective",  # empty spaces
    "other",  # other players
    "owner",  # their tokens, another player's tokens
    "implied",  # tokens on a board: the subject's, though nobody said so
    "in",  # (neutral followers) in the bag
    "with",  # players with at least 3 grain
    "whose",
    "that",
    "where",
]


@dataclass(frozen=True)
class Filter(Expression):
    source: Expression
    variable: Variable
    test: Expression
    style: FilterStyle  # how it was said


@dataclass(frozen=True)
class Key:
    """One measure of a ranking."""

    measure: Expression
    highest_first: bool = True


@dataclass(frozen=True)
class Best(Expression):
    """All that lead by the first key, narrowed by each further key. `most` never picks a 0."""

    source: Expression
    variable: Variable
    keys: tuple[Key, ...]
    word: Literal["most", "fewest", "highest", "lowest"]
    unique: bool = False  # only measures that nobody shares count


@dataclass(frozen=True)
class Ranked(Expression):
    """The source in order of its keys; those that tie keep the order they had."""

    source: Expression
    variable: Variable
    keys: tuple[Key, ...]


@dataclass(frozen=True)
class Select(Expression):
    """One member, or nothing; with a count, the first or last so many. A pile's top is last."""

    source: Expression
    which: Literal["first", "last", "top", "bottom", "sole"]
    count: Expression | None = None


@dataclass(frozen=True)
class Each(Expression):
    """`value` for each member of `source`. Collections are joined, and things never repeat."""

    source: Expression
    variable: Variable
    value: Expression


@dataclass(frozen=True)
class Aggregate(Expression):
    """Of an empty collection, each of these is 0."""

    operation: Literal["count", "total", "highest", "lowest"]
    source: Expression


@dataclass(frozen=True)
class Union(Expression):
    """A collection made of single values and other collections."""

    parts: tuple[Expression, ...]
    joiner: Literal["and", "or"] = "or"


@dataclass(frozen=True)
class Operation(Expression):
    """`at` reads entry `right` of a list, from 1; `except` takes `right` out of a collection.

    `one each` takes from the pieces `left` one for each entry in the list of kinds `right`.
    """

    operator: Literal["plus", "minus", "times", "divided by", "at", "except", "one each"]
    left: Expression
    right: Expression
    round_up: bool = False


@dataclass(frozen=True)
class Per(Expression):
    """`rate` for every whole `group` in `counted`: 1 coin per 3 goods."""

    rate: Expression
    counted: Expression
    group: Expression | None = None
    round_up: bool = False


@dataclass(frozen=True)
class Compare(Expression):
    operator: Literal["==", "!=", "<", "<=", ">", ">="]
    left: Expression
    right: Expression
    holder: Expression | None = None  # said as "holder has at least 3 ..."


@dataclass(frozen=True)
class Relation(Expression):
    """`same`: one and the same. `among`: in a collection. `kind`: a thing is of that kind.

    `inside`: a thing is that place, or lies in it at any depth.
    """

    relation: Literal["same", "among", "kind", "inside"]
    left: Expression
    right: Expression


@dataclass(frozen=True)
class IsSort(Expression):
    thing: Expression
    sorts: tuple[str, ...]


@dataclass(frozen=True)
class Exists(Expression):
    """A collection is not empty, or a single thing is not nothing."""

    source: Expression
    holder: Expression | None = None  # said as "holder has a ..."


@dataclass(frozen=True)
class Not(Expression):
    operand: Expression


@dataclass(frozen=True)
class Logic(Expression):
    operator: Literal["and", "or"]
    operands: tuple[Expression, ...]


@dataclass(frozen=True)
class Can(Expression):
    """Whether the block would be offered as an option."""

    body: Block


@dataclass(frozen=True)
class Succeeds(Expression):
    """Performs a phrase, and holds if it reached `succeed`. Only the test of an `If` is one."""

    call: Call


@dataclass(frozen=True)
class Pick(Expression):
    """One member of `source`, chosen by the actor. Only an action's own argument is one."""

    source: Expression
    variable: Variable
    at_random: bool = False
