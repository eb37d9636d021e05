"""What users may rely on. A line may be added to these snapshots, but none may change or go."""

import inspect
import json
from pathlib import Path

import click
import pytest
import rulewright
from click.testing import CliRunner
from rulewright.cli import group

PACK = """\
format: 1
pack: coins
name: Coins
players: [2]
resources:
  coin: {start: 5}
kinds:
  event: {}
events:
  gift: {name: Gift, effect: may gain 1 coin, basis: ruling, note: The amount is ours.}
game:
  play: |
    each player:
      play Gift
  score: coins
  winners: players with the most coins
"""
VARIANT = "format: 1\nvariant: {0}\nextends: coins\nchange:\n  gift: {{effect: gain 2 {1}}}\n"
# The keys of these objects are a pack's own names.
BY_NAME = {"figures", "to_user", "to_each_other", "areas", "markers", "supply"}


@pytest.fixture(autouse=True)
def packs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("coins").mkdir()
    Path("coins/pack.yaml").write_text(PACK)
    Path("more.yaml").write_text(VARIANT.format("more", "coins"))
    Path("broken.yaml").write_text(VARIANT.format("broken", "cions"))


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    bare = [one.replace(annotation=one.empty) for one in parameters if one.name != "self"]
    return str(inspect.Signature(bare))


def members(thing):
    for name in dir(thing):
        if not name.startswith("_"):
            member = getattr(thing, name)
            called = signature(member) if inspect.ismethod(member) else ""
            yield f"{type(thing).__name__}.{name}{called}"


def keys(data, path=""):
    if isinstance(data, list):
        return {key for item in data for key in keys(item, f"{path}[]")}
    if not isinstance(data, dict) or path.rpartition(".")[2] in BY_NAME:
        return set()
    paths = {f"{path}.{key}".lstrip("."): value for key, value in data.items()}
    return {*paths, *(key for inner, value in paths.items() for key in keys(value, inner))}


def usages(command, name):
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in sorted(command.list_commands(context)):
            yield from usages(command.get_command(context, inner), f"{name} {inner}")
    for parameter in command.params:
        if isinstance(parameter, click.Argument):
            yield f"{name} {parameter.metavar or parameter.name.upper()}"
        else:
            choices = "|".join(getattr(parameter.type, "choices", ()))
            value = "" if parameter.is_flag else f" {choices or 'VALUE'}"
            yield f"{name} {parameter.opts[0]}{value}{' (required)' * parameter.required}"


def test_the_python_api(snapshot):
    rules = rulewright.load("coins")
    game = rules.new_game(["Ann", "Ben"])
    game.play("gift")
    with pytest.raises(rulewright.ContentError) as caught:
        rulewright.load("broken.yaml")
    exported = [getattr(rulewright, name) for name in rulewright.__all__]
    lines = [
        f"load{signature(rulewright.load)}",
        f"bot{signature(rulewright.bot)}",
        *(f"{c.__name__}({c.__base__.__name__})" for c in exported if inspect.isclass(c)),
        *members(rules),
        *members(game),
        *members(game.questions[0]),
        *members(caught.value.diagnostics[0]),
        *(f"view: {key}" for key in sorted(keys(game.view("Ann")))),
    ]
    assert "\n".join(lines) == snapshot


def test_the_commands_and_their_flags(snapshot):
    assert "\n".join(usages(group, "rulewright")) == snapshot


@pytest.mark.parametrize(
    "call",
    [
        "check coins",
        "check broken.yaml",
        "show coins",
        "words coins",
        "test coins",
        "gaps coins",
        "diff coins more.yaml",
        "playtest coins --games 8 --bots random --jobs 1",
        "playtest more.yaml --against coins --games 8 --bots random --jobs 1",
    ],
)
def test_the_json_keys(call, snapshot):
    result = CliRunner().invoke(group, [*call.split(), "--json"])
    assert result.exit_code == ("broken" in call), result.stderr
    assert "\n".join(sorted(keys(json.loads(result.stdout)))) == snapshot
