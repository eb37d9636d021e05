"""`@record`: a frozen dataclass that is quick to define.

`dataclass` compiles six methods anew for each class, and every command would wait for that.
Records share theirs.
"""

from __future__ import annotations

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True)
def record(cls: Class) -> Class:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, slowly
    dataclass(init=False, eq=False, repr=False)(cls)
    defaults = {field.name: field.default for field in fields(cls)}
    required = [name for name, default in defaults.items() if default is MISSING]
    size = len(defaults)
    needed_after = [frozenset(required[count:]) for count in range(size + 1)]

    def fill(self: Any, /, *positional: Any, **named: Any) -> None:
        values = self.__dict__
        values.update(defaults)
        values.update(zip(defaults, positional, strict=False))
        if named:
            values.update(named)
        count = len(positional)
        if count > size or len(values) > size or not needed_after[count].issubset(named):
            raise TypeError(f"{cls.__name__} takes {', '.join(defaults)}")

    for name, method in {"__init__": fill, **_SHARED}.items():
        setattr(cls, name, method)
    return cls


def _equal(self: Any, other: Any) -> Any:
    return vars(self) == vars(other) if type(self) is type(other) else NotImplemented


def _hash(self: Any) -> int:
    return hash(tuple(vars(self).values()))


def _written(self: Any) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
    return f"{type(self).__qualname__}({values})"


def _refuse(self: Any, name: str, *_: Any) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r}")


_SHARED: dict[str, Any] = {
    "__eq__": _equal,
    "__hash__": _hash,
    "__repr__": _written,
    "__setattr__": _refuse,
    "__delattr__": _refuse,
}
