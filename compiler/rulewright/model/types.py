"""What a value can be, and the names that hold values while a rule runs."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

Base = Literal["number", "truth", "text", "thing", "kind"]


@dataclass(frozen=True)
class Type:
    """A `thing` is a player, piece, card, place or row; a `kind` is what copies have in common."""

    base: Base
    sorts: tuple[str, ...] = ()  # for things and kinds: the sorts that it may be of
    many: bool = False

    @property
    def one(self) -> Type:
        return Type(self.base, self.sorts)

    @property
    def several(self) -> Type:
        return Type(self.base, self.sorts, many=True)


NUMBER = Type("number")
NUMBERS = Type("number", many=True)
TRUTH = Type("truth")
TEXT = Type("text")
PLAYER = Type("thing", ("player",))
PLAYERS = PLAYER.several
TRACK = Type("thing", ("track",))

Role = Literal[
    "you",  # whoever plays the card or performs the phrase
    "subject",  # `they`, inside `each player`
    "this",  # the card, row or track space that the rule is written on
    "named",  # a parameter, or a name given by `as`, `let`, `choose` or `for each`
    "it",  # the candidate in a filter, or a result that nobody named
    "amount",  # `that many`
    "missing",  # what a payment fell short by
]


@dataclass(frozen=True)
class Variable:
    name: str
    type: Type
    role: Role
    number: int  # tells apart the variables of one routine
