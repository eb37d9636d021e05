"""Reads captions.yaml."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from rulewright.compose import sections

Caption = Mapping[str, Any]


@dataclass(frozen=True)
class Section:
    title: str
    one: str
    shelf: str
    about: str = ""
    naming: str = ""
    starts: Sequence[Caption] = ({},)
    keys: Caption = field(default_factory=dict)
    icon: bool = False  # an entry can have one
    look: Caption = field(default_factory=dict)  # the keys of a kind's own look
    turn: Caption = field(default_factory=dict)


@cache
def _written() -> Any:
    return yaml.safe_load((files(__package__) / "captions.yaml").read_text(encoding="utf-8"))


@cache
def by_section() -> dict[str, Section]:
    """All but those of cards."""
    known = {name: Section(**said) for name, said in _written()["sections"].items()}
    others = (name for name in sections.DECLARATIONS if name not in known)
    return known | {name: Section(name, f"entry of {name}", "Rules") for name in others}


def section(name: str) -> Section:
    return by_section()[name]


def of_cards() -> Caption:
    caption: Caption = _written()["card"]
    return caption


def common() -> Caption:
    caption: Caption = _written()["keys"]
    return caption


def key(name: str, own: Caption) -> Caption:
    """`own` has the captions of its neighbours, and may say more of it than the common one."""
    return {"label": name, **common().get(name, {}), **own.get(name, {})}
