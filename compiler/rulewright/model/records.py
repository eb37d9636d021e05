"""`@record`: a frozen dataclass that is quicker to define."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True)
def record(cls: Class) -> Class:
    """`dataclass` compiles these methods anew for each class, which every command would pay for."""
    for name, method in (("__eq__", _equal), ("__hash__", _hash), ("__repr__", _written)):
        setattr(cls, name, method)
    dataclass(frozen=True, eq=False, repr=False)(cls)
    return cls


def _equal(self: Any, other: Any) -> Any:
    return vars(self) == vars(other) if type(self) is type(other) else NotImplemented


def _hash(self: Any) -> int:
    return hash(tuple(vars(self).values()))


def _written(self: Any) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
    return f"{type(self).__qualname__}({values})"
