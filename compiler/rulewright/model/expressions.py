"""Checked expressions. Every one has a `type`; none changes the game, and only `Pick` asks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rulewright.model.records import record
from rulewright.model.types import Type, Variable

if TYPE_CHECKING:
    from rulewright.model.statements import Block, Call


@record
class Typed:
    """What every expression has. `Expression` lists them; a pattern for any one is `Typed()`."""

    type: Type


@record
class Constant(Typed):
    """A number, a list such as 12/8/4, a truth, a text or choice, or None for `nobody`."""

    value: int | tuple[int, ...] | bool | str | None
    name: str = ""  # the named value that it came from


@record
class ByPlayers(Typed):
    """A named number that depends on how many play."""

    numbers: tuple[tuple[int, int], ...]  # (players, number)
    name: str = ""


@record
class Local(Typed):
    variable: Variable


@record
class Named(Typed):
    """A shared place, a row or a track (a thing), or a card or kind of piece (a kind)."""

    sort: str
    id: str


@record
class InUse(Typed):
    module: str


@record
class Players(Typed):
    """Everyone still in the game, in turn order from `start`."""

    start: Expression


@record
class Every(Typed):
    """All things, or all kinds, of the type's sorts, wherever they are."""


@record
class Owned(Typed):
    """The things of the type's sorts that a player has."""

    owner: Expression


@record
class Contents(Typed):
    """The things of the type's sorts in a place or places, at any depth."""

    place: Expression
    preposition: str = "in"

    @property
    def named_by_its_noun(self) -> bool:
        """A player's own store, where a bare `their workers` are. Play depends on this."""
        return not self.preposition


@record
class InSupply(Typed):
    """Pieces in the supply: the common one, or for pieces in players' colours, `player`'s."""

    player: Expression
    kind: Expression | None = None


@record
class Copies(Typed):
    """Every copy of a kind of card or piece, wherever it is."""

    kind: Expression


@record
class Attribute(Typed):
    """Something that one thing has; with no holder, that the game has.

    The built-in ones are kind, owner, colour, location, room, next player, previous player,
    bid, supply, turn order (a player's number in it), and the truths empty, full, neutral and
    set-aside.
    """

    holder: Expression | None
    name: str
    origin: Literal["resource", "marker", "field", "place", "built-in"]


@record
class Position(Typed):
    player: Expression
    track: Expression


@record
class TermUse(Typed):
    term: str
    subject: Expression
    arguments: tuple[Expression, ...] = ()


FilterStyle = Literal[
    "kind",  # rubies, among gems
    "sort",  # narrows a mixed collection: IsSort
    "adjective",  # empty spaces
    "other",  # other players
    "still",  # of those named earlier, the ones that the actor has yet
    "owner",  # their tokens, another player's tokens
    "implied",  # tokens on a board: the subject's, though nobody said so
    "in",  # (red tokens) in the bag
    "with",  # players with at least 3 gems
    "whose",
    "that",
    "where",
]


@record
class Filter(Typed):
    source: Expression
    variable: Variable
    test: Expression
    style: FilterStyle  # how it was said

    @property
    def named_by_its_noun(self) -> Literal["kind", "owner", ""]:
        """What a noun such as `their rubies` settles, and a clause does not. Play depends on it."""
        if self.style in ("owner", "implied"):
            return "owner"
        return "kind" if self.style == "kind" else ""


@record
class Key:
    """One measure of a ranking."""

    measure: Expression
    highest_first: bool = True


@record
class Best(Typed):
    """All that lead by the first key, narrowed by each further key. `most` never picks a 0."""

    source: Expression
    variable: Variable
    keys: tuple[Key, ...]
    word: Literal["most", "fewest", "highest", "lowest"]
    unique: bool = False  # only measures that nobody shares count


@record
class Ranked(Typed):
    """The source in order of its keys; those that tie keep the order they had."""

    source: Expression
    variable: Variable
    keys: tuple[Key, ...]


@record
class Select(Typed):
    """One member, or nothing; with a count, the first or last so many. A pile's top is last."""

    source: Expression
    which: Literal["first", "last", "top", "bottom", "sole"]
    count: Expression | None = None


@record
class Each(Typed):
    """`value` for each member of `source`. Collections are joined, and things never repeat."""

    source: Expression
    variable: Variable
    value: Expression


@record
class Aggregate(Typed):
    """Of an empty collection, each of these is 0."""

    operation: Literal["count", "total", "highest", "lowest"]
    source: Expression


@record
class Union(Typed):
    """A collection made of single values and other collections."""

    parts: tuple[Expression, ...]
    joiner: Literal["and", "or"] = "or"


@record
class Operation(Typed):
    """`at` reads entry `right` of a list, from 1; `except` takes `right` out of a collection.

    `one each` takes from the pieces `left` one for each entry in the list of kinds `right`.
    `steps to` and `steps back to` count from the Position `left` to the first that they come to
    of the spaces `right`, or to the space of that number. With none to come to, they are 0.
    """

    operator: Literal[
        "plus",
        "minus",
        "times",
        "divided by",
        "remainder",
        "at",
        "except",
        "one each",
        "steps to",
        "steps back to",
    ]
    left: Expression
    right: Expression
    round_up: bool = False


@record
class Per(Typed):
    """`rate` for every whole `group` in `counted`: 1 coin per 3 gems."""

    rate: Expression
    counted: Expression
    group: Expression | None = None
    round_up: bool = False


@record
class Dice(Typed):
    """One roll's highest or lowest die, how many show a face, or the most that are alike."""

    dice: Local
    measure: Literal["highest", "lowest", "showing", "alike"]
    face: Expression | None = None  # a number, or a list of them
    operator: Literal["==", "<", "<=", ">", ">="] = "=="


@record
class Compare(Typed):
    operator: Literal["==", "!=", "<", "<=", ">", ">="]
    left: Expression
    right: Expression
    holder: Expression | None = None  # said as "holder has at least 3 ..."


@record
class Relation(Typed):
    """`same`: one and the same. `among`: in a collection. `kind`: a thing is of that kind.

    `inside`: a thing is that place, or lies in it at any depth.
    """

    relation: Literal["same", "among", "kind", "inside"]
    left: Expression
    right: Expression


@record
class IsSort(Typed):
    thing: Expression
    sorts: tuple[str, ...]


@record
class Exists(Typed):
    """A collection is not empty, or a single thing is not nothing."""

    source: Expression
    holder: Expression | None = None  # said as "holder has a ..."


@record
class Not(Typed):
    operand: Expression


@record
class Logic(Typed):
    operator: Literal["and", "or"]
    operands: tuple[Expression, ...]


@record
class Can(Typed):
    """Whether the block would be offered as an option."""

    body: Block


@record
class Succeeds(Typed):
    """Performs a phrase, and holds if it reached `succeed`. Only the test of an `If` is one."""

    call: Call


@record
class Pick(Typed):
    """One member of `source`, chosen by the actor. Only an action's own argument is one."""

    source: Expression
    variable: Variable
    at_random: bool = False


# Closed, so that a `match` which ends in `assert_never` must handle a new node.
Expression = (
    Constant
    | ByPlayers
    | Local
    | Named
    | InUse
    | Players
    | Every
    | Owned
    | Contents
    | InSupply
    | Copies
    | Attribute
    | Position
    | TermUse
    | Filter
    | Best
    | Ranked
    | Select
    | Each
    | Aggregate
    | Union
    | Operation
    | Per
    | Dice
    | Compare
    | Relation
    | IsSort
    | Exists
    | Not
    | Logic
    | Can
    | Succeeds
    | Pick
)
