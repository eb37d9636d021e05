import json
import re
from pathlib import Path

import pytest
import rulewright
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_packs


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_new_pack_checks_tests_plays_and_builds(cli, home):
    assert cli("new", "pack", "Tea Party").exit_code == 0

    assert json.loads(cli("check", "Tea Party", "--json").stdout)["diagnostics"] == []
    tested = json.loads(cli("test", "Tea Party", "--json").stdout)
    assert (tested["passed"], tested["failed"], tested["untested"]) == (4, 0, [])
    assert "The game is over" in cli("play", "Tea Party", "--bots", "random", typed="1" * 20).stdout
    assert cli("build", "Tea Party", "--out", "out").exit_code == 0
    assert (home / "out" / "tea-party" / "sheet.pdf").is_file()


@pytest.mark.parametrize(
    ("folder", "id", "name"),
    [
        ("my-game", "my-game", "My Game"),
        ("deep/er/Côte d'Or", "cote-dor", "Côte D'Or"),
        ("2048", "2048", "2048"),
        ("true", "true", "True"),
        ("{{ x }} # [y]", "x-y", "X Y"),
        ("+++", "my-game", "My Game"),
    ],
)
def test_a_pack_is_named_after_its_folder(cli, folder, id, name):
    assert cli("new", "pack", folder).exit_code == 0
    pack = compile_pack(folder).require()
    assert (pack.id, pack.name) == (id, name)


def test_a_pack_may_join_files_that_are_not_yaml(cli, home):
    (home / "game").mkdir()
    (home / "game" / "notes.txt").write_text("mine")
    assert cli("new", "pack", "game").exit_code == 0
    assert (home / "game" / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["pack", "fair"], "pack.yaml is already there"),
        (["pack", "notes"], "ideas.yaml is already there"),
        (["pack", "notes/ideas.yaml"], "is a file"),
        (["variant", "notes/ideas.yaml", "--extends", "fair"], "ideas.yaml is already there"),
        (["variant", "notes", "--extends", "fair"], "is a directory"),
        (["variant", "ours", "--extends", "fair"], "Call it ours.yaml"),
        (["variant", "fair/ours.yaml", "--extends", "fair"], "would become part of the pack"),
        (["variant", "ours.yaml", "--extends", "stater"], 'did you mean "starter"'),
        (["variant", "ours.yaml"], "--extends"),
    ],
)
def test_a_wrong_call_writes_nothing(cli, home, arguments, message):
    (home / "notes").mkdir()
    (home / "notes" / "ideas.yaml").write_text("mine")
    before = contents(home)
    result = cli("new", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr
    assert contents(home) == before


def test_a_pack_with_mistakes_is_reported_and_not_extended(cli, home):
    cli("new", "pack", "game")
    (home / "game" / "more.yaml").write_text("cards: {typo: {effect: gain 2 coims}}")
    result = cli("new", "variant", "ours.yaml", "--extends", "game")
    assert result.exit_code == 1
    assert "coims" in result.stderr
    assert not (home / "ours.yaml").exists()


@pytest.mark.parametrize("base", [*shipped_packs(), "fair"])
def test_a_new_variant_changes_nothing_until_its_comments_are_put_to_use(cli, base):
    assert cli("new", "variant", "ours.yaml", "--extends", base).exit_code == 0
    differences = json.loads(cli("diff", base, "ours.yaml", "--json").stdout)
    assert differences["added"] == differences["removed"] == differences["changed"] == []

    file = Path("ours.yaml")
    text = re.sub(r"(?m)^#(?! \S|remove)", "", file.read_text(encoding="utf-8"))
    file.write_text(text, encoding="utf-8")
    differences = json.loads(cli("diff", base, "ours.yaml", "--json").stdout)
    assert "my-new-card" in differences["added"]


def test_a_new_variant_shows_how_to_remove_a_card(cli):
    cli("new", "variant", "ours.yaml", "--extends", "starter")
    file = Path("ours.yaml")
    file.write_bytes(file.read_bytes().replace(b"#remove", b"remove"))
    assert len(json.loads(cli("diff", "starter", "ours.yaml", "--json").stdout)["removed"]) == 1


def test_a_variant_finds_its_pack_from_its_own_folder(cli, home, monkeypatch):
    cli("new", "variant", "house/first.yaml", "--extends", "fair")
    cli("new", "variant", "house/second.yaml", "--extends", "house/first.yaml")
    monkeypatch.chdir(home.parent)
    moved = home.rename(home.with_name("moved"))
    assert compile_pack(moved / "house" / "second.yaml").require().base == "fair"


def test_a_pack_without_cards_can_be_extended(cli, home):
    (home / "bare.yaml").write_text("format: 1\npack: bare\nplayers: [2]\n")
    assert cli("new", "variant", "ours.yaml", "--extends", "bare.yaml").exit_code == 0
    assert rulewright.load("ours.yaml").new_game(["Ann", "Ben"]).players == ("Ann", "Ben")
