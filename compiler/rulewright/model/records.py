"""`@record`: a frozen dataclass that is quick to define.

`dataclass` compiles six methods anew for each class, and every command would wait for that.
Records share five, and compile `__init__` when it is first called.
"""

from __future__ import annotations

from dataclasses import MISSING, FrozenInstanceError, dataclass, fields
from typing import Any, NoReturn, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True)
def record(cls: Class) -> Class:
    cls.__doc__ = cls.__doc__ or cls.__name__  # or `dataclass` works one out, slowly
    dataclass(init=False, eq=False, repr=False)(cls)

    def first_init(self: Any, /, *positional: Any, **named: Any) -> None:
        _set(cls, __init__=(init := _compiled_init(cls)))
        init(self, *positional, **named)

    _set(cls, __init__=first_init, __eq__=_equal, __hash__=_hash, __repr__=_written)
    _set(cls, __setattr__=_refuse, __delattr__=_refuse)
    return cls


def _set(cls: type, **methods: Any) -> None:
    for name, method in methods.items():
        setattr(cls, name, method)


def _compiled_init(cls: Any) -> Any:
    """As `dataclass` would write it, but straight into `__dict__`, which is twice as fast."""
    names = [field.name for field in fields(cls)]
    body = "".join(f"\n    _values[{name!r}] = {name}" for name in names)
    namespace: dict[str, Any] = {}
    exec(f"def init(_self, {', '.join(names)}):\n    _values = _self.__dict__{body}", namespace)
    init = namespace["init"]
    init.__qualname__ = f"{cls.__qualname__}.__init__"
    init.__defaults__ = tuple(f.default for f in fields(cls) if f.default is not MISSING)
    return init


def _equal(self: Any, other: Any) -> Any:
    return vars(self) == vars(other) if type(self) is type(other) else NotImplemented


def _hash(self: Any) -> int:
    return hash(tuple(vars(self).values()))


def _written(self: Any) -> str:
    values = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
    return f"{type(self).__qualname__}({values})"


def _refuse(self: Any, name: str, *_: Any) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r}")
