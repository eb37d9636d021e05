"""What the figures of a pack can be set to."""

from __future__ import annotations

from typing import Literal, NamedTuple

from rulewright.model.examples import PLAYER_NAMES
from rulewright.model.pack import Pack


class Setting(NamedTuple):
    name: str
    shape: Literal["number", "flag", "name", "names"]
    choices: list[str]
    is_secret: bool


def settings(pack: Pack, players: int) -> list[Setting]:
    found = []
    for figure in (figure for figure in pack.figures if figure.target):
        type = figure.formula.value.type
        names = [entry.name for sort in type.sorts for entry in pack.sorts[sort].entries]
        names += PLAYER_NAMES[:players] if "player" in type.sorts else ()
        setting = Setting(figure.name, "names", list(dict.fromkeys(names)), figure.secret)
        if type.base == "number":
            found.append(setting._replace(shape="number"))
        elif type.base == "truth":
            found.append(setting._replace(shape="flag"))
        else:
            found.append(setting if type.many else setting._replace(shape="name"))
    return found
