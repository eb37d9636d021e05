"""The base of the syntax tree's nodes: a named tuple that is quick to define.

To mypy it is a frozen dataclass, since it takes minutes over tuples that hold one another.
"""

from __future__ import annotations

from collections import namedtuple
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, dataclass_transform

# A named tuple's getters work on any tuple, and are quicker than properties.
_Slots = namedtuple("_Slots", "a b c d e f g h i j")
_GETTERS = [getattr(_Slots, name) for name in _Slots._fields]


@dataclass_transform(frozen_default=True)
class Node(tuple[Any, ...]):
    fields: ClassVar[tuple[str, ...]]
    _defaults: ClassVar[dict[str, Any]]

    def __init_subclass__(cls) -> None:
        cls.fields = tuple(cls.__annotations__)
        cls._defaults = {name: vars(cls)[name] for name in cls.fields if name in vars(cls)}
        for number, name in enumerate(cls.fields):
            setattr(cls, name, _GETTERS[number])

    def __new__(cls, *parts: Any, **named: Any) -> Self:
        if len(parts) < len(cls.fields):
            rest = cls._defaults | named
            parts += tuple([rest[name] for name in cls.fields[len(parts) :]])
        return tuple.__new__(cls, parts)

    if TYPE_CHECKING:

        def __bool__(self) -> Literal[True]: ...

    def but(self, **changes: Any) -> Self:
        """A copy with other parts."""
        return tuple.__new__(type(self), map(changes.get, self.fields, self))
