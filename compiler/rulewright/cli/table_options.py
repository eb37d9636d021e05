"""Reading `--players`, `--given` and `--answers`, as people type them or as JSON or YAML."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any

import click
import yaml

from rulewright.cli.common import split_list
from rulewright.english import fold, plural, series
from rulewright.model.expressions import Named, Position
from rulewright.model.pack import Pack
from rulewright.trials import PLAYER_NAMES

EVERYONE = ""

_NUMBER = re.compile(r"[+-]?[0-9]{1,18}")
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}
_GIVEN_FORM = 'Write it like "Ann: coins=5, points=2; Ben: coins=1".'


def names_for(count: int) -> list[str]:
    return [*PLAYER_NAMES[:count], *(f"Player {n + 1}" for n in range(len(PLAYER_NAMES), count))]


def players(text: str, pack: Pack) -> list[str] | int:
    """Names, or else how many."""
    if not _NUMBER.fullmatch(text.strip()):
        return split_list(text)
    if int(text) not in pack.players:
        counts = series([str(count) for count in pack.players], "or")
        raise click.UsageError(f"{pack.id} is for {counts} players, not {int(text)}.")
    return int(text)


def player_named(word: str, names: Sequence[str]) -> str:
    for name in names:
        if fold(name) == fold(word):
            return name
    raise click.UsageError(f'"{word}" is not playing; the players are {series(names)}.')


def given(texts: Iterable[str], pack: Pack, names: Sequence[str]) -> dict[str, dict[str, Any]]:
    """Figures by player. Those with no player's name before them are under EVERYONE."""
    spellings = {fold(figure.name): figure.name for figure in pack.figures}
    for resource in pack.resources.values():
        if fold(resource.plural) in spellings:
            spellings.setdefault(fold(resource.name), spellings[fold(resource.plural)])
    for one in pack.figures:
        position = one.formula.value
        if isinstance(position, Position) and isinstance(position.track, Named):
            spellings.setdefault(fold(f"{position.track.id} track"), one.name)
    result: dict[str, dict[str, Any]] = {}
    for text in texts:
        is_structured = "{" in text or re.search(r":\s*\n", text)
        settings = _structured_settings(text) if is_structured else _settings(text, names)
        for who, figure, value in settings:
            player = player_named(who, names) if who else EVERYONE
            word = fold(figure)
            forms = (word, re.sub("[-_]", " ", word), plural(word))
            name = next((spellings[form] for form in forms if form in spellings), figure)
            result.setdefault(player, {})[name] = _value(value)
    return result


def answers(texts: Iterable[str], names: Sequence[str]) -> list[tuple[str, str]]:
    """Each answer with the player who gives it, or "" for whoever is asked."""
    result = []
    for text in texts:
        is_list = text.lstrip().startswith("[")
        for item in _parsed(text, "--answers") if is_list else re.split("[,;]", text):
            if isinstance(item, dict) and len(item) == 1:
                ((who, choice),) = item.items()
                who = player_named(who, names)
            elif isinstance(item, str):
                match = re.fullmatch(r"(.+?)[:=](.+)", item)
                named = match and fold(match[1]) in map(fold, names)
                who = player_named(match[1], names) if match and named else ""
                choice = match[2] if match and named else item
            else:
                who, choice = "", item
            if not isinstance(choice, str):
                raise click.UsageError('Write --answers like "yes, 3, Ben: no".')
            if choice.strip():
                result.append((who, choice.strip()))
    return result


def _settings(text: str, names: Sequence[str]) -> Iterable[tuple[str, str, Any]]:
    """`Ann: coins=5`, `Ann.coins=5`, `Ann has 5 coins`. A name holds until the next one."""
    known = "|".join(re.escape(name) for name in sorted(names, key=len, reverse=True))
    owner = re.compile(rf"({known})(?:['\u2019]s\s|\s+has\s|\s*[:.=]|\s)\s*(.+)", re.IGNORECASE)
    stranger = re.compile(r"([^:.=]+)[:.]([^:=]+[:=].+)")
    who = EVERYONE
    for item in filter(None, map(str.strip, re.split(r"[,;\n]", text))):
        if match := owner.fullmatch(item) or stranger.fullmatch(item):
            who, item = match[1], match[2].strip()
        if match := re.fullmatch(r"([^:=]+)[:=](.*)", item) or re.fullmatch(r"(.+) (-?\d+)", item):
            yield who, match[1].strip(), match[2].replace("+", ",").strip(" ,")
        elif match := re.fullmatch(r"(-?\d+) +(.+)", item):
            yield who, match[2], match[1]
        else:
            raise click.UsageError(f'--given cannot read "{item}". {_GIVEN_FORM}')


def _structured_settings(text: str) -> Iterable[tuple[str, str, Any]]:
    document = _parsed(text if text.lstrip().startswith("{") or "\n" in text else f"{{{text}}}")
    if not isinstance(document, dict):
        raise click.UsageError(f"--given needs figures by player. {_GIVEN_FORM}")
    for key, value in document.items():
        if isinstance(value, dict):
            yield from ((key, figure, inner) for figure, inner in value.items())
        else:
            yield EVERYONE, key, value


def _value(value: Any) -> int | str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        return ", ".join(value)
    if not isinstance(value, str):
        raise click.UsageError(f"A figure is a number or a name. {_GIVEN_FORM}")
    return int(value) if _NUMBER.fullmatch(value) else _TRUTHS.get(value.lower(), value)


def _parsed(text: str, option: str = "--given") -> Any:
    try:
        return yaml.load(text, yaml.BaseLoader)  # all text, and no tags
    except (yaml.YAMLError, RecursionError) as problem:
        cause = getattr(problem, "problem", None) or "it cannot be read"
        raise click.UsageError(f"{option} is neither JSON nor YAML: {cause}.") from None
