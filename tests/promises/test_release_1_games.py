"""Games begun in release 1, as record.py kept them. Never renew these files.

Each must open, offer the same options at every later question, and end as it did.
"""

import json
import lzma
import shutil
import warnings
from functools import cache
from pathlib import Path

import pytest
import rulewright
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack, compile_text
from rulewright.shipped import EDITIONS
from rulewright.table.saving import decode

GOLDEN = Path(__file__).with_name("format-1")
pytestmark = pytest.mark.filterwarnings("ignore:this save is from")


def names_in(folder):
    return sorted(path.name.partition(".")[0] for path in (GOLDEN / folder).glob("*.xz"))


@cache
def record(name):
    return json.loads(lzma.decompress((GOLDEN / "games" / f"{name}.json.xz").read_bytes()))


@cache
def loaded(reference):
    return rulewright.load(GOLDEN / reference if "/" in reference else reference)


def built(name):
    namespace = {"__name__": "handlers"}
    exec(lzma.decompress((GOLDEN / "handlers" / f"{name}.py.xz").read_bytes()), namespace)
    return namespace["RULES"]


def assert_ends_as_recorded(game, kept):
    for number, ((method, *arguments), options) in enumerate(kept["moves"]):
        if method == "answer":
            asked = {question.player: list(question.options) for question in game.questions}
            assert asked.get(arguments[0]) == options, f"{number} moves after the save"
        getattr(game, method)(*arguments)
    assert game.over
    assert list(game.winners) == kept["winners"]
    for player, figures in kept["figures"].items():
        assert figures.items() <= game.figures(player).items()


@pytest.mark.parametrize("name", names_in("games"))
def test_a_save_of_the_api(name):
    kept = record(name)
    with warnings.catch_warnings(record=True, action="always") as warned:
        game = loaded(kept["pack"]).restore(kept["save"])
    # The user's "pack" is a copy of a shipped one. If a shipped one warns, the hash of its source
    # has changed, and with it that of every save's.
    is_known = "/" not in kept["pack"] or name == "pack"
    assert ["could not be confirmed" in str(one.message) for one in warned] == [True] * (
        not is_known
    )
    assert_ends_as_recorded(game, kept)


@pytest.mark.parametrize("name", [n for n in names_in("games") if record(n)["play file"]])
def test_a_file_of_play(name):
    sitting = decode(record(name)["play file"].encode())
    game = rules_of(compile_text(sitting.content).require()).restore(sitting.game)
    assert_ends_as_recorded(game, record(name))


@pytest.mark.parametrize("name", ["long-winter", "magpie-race"])
def test_play_resumes_its_file_at_the_same_question(name, tmp_path):
    file = tmp_path / "old.save"
    file.write_text(record(name)["play file"], encoding="utf-8")
    result = CliRunner().invoke(group, ["play", "--resume", str(file)], input="quit\n")
    assert result.exit_code == 0, result.stderr
    assert result.stderr.strip().startswith("The game is saved")
    resumed = json.loads(decode(file.read_bytes()).game)
    assert resumed["moves"] == json.loads(record(name)["save"])["moves"]


@pytest.mark.parametrize("name", [n for n in names_in("games") if "/" in record(n)["pack"]])
def test_an_upgraded_pack_or_variant(name, tmp_path):
    kept = record(name)
    mine = shutil.copytree(GOLDEN, tmp_path / "mine") / kept["pack"]
    save_before = loaded(kept["pack"]).restore(kept["save"]).save()
    result = CliRunner().invoke(group, ["upgrade", str(mine)])
    assert result.exit_code == 0, result.stderr
    upgraded = compile_pack(mine)
    assert upgraded.require().identity.format == 2
    assert not [one for one in upgraded.diagnostics if one.code in ("old-reading", "ambiguous")]
    rules = rulewright.load(mine)
    for save in (kept["save"], save_before):
        assert_ends_as_recorded(rules.restore(save), kept)


@pytest.mark.parametrize("name", ["andromeda", "calimala", "orleans"])  # "pack" is the fourth
def test_an_upgraded_copy_of_a_shipped_pack(name, tmp_path):
    mine = shutil.copytree(EDITIONS / "1" / name, tmp_path / "mine")
    result = CliRunner().invoke(group, ["upgrade", str(mine)])
    assert result.exit_code == 0, result.stderr
    assert "\nformat: 2\n" in "\n" + (mine / "pack.yaml").read_text(encoding="utf-8")
    assert_ends_as_recorded(rulewright.load(mine).restore(record(name)["save"]), record(name))


@pytest.mark.parametrize("name", names_in("handlers"))
def test_built_handlers(name):
    rules, kept = built(name), record(name)
    saved_again = rules.restore(kept["save"]).save()
    assert_ends_as_recorded(rules.restore(saved_again), kept)
    assert_ends_as_recorded(loaded(kept["pack"]).restore(saved_again), kept)


def test_handlers_built_by_release_1_open_a_new_save_of_their_rules():
    kept = record("starter")
    assert_ends_as_recorded(
        built("starter").restore(loaded("starter").restore(kept["save"]).save()), kept
    )


@pytest.mark.parametrize(
    ("rules", "saved", "altered"),
    [
        (lambda: loaded("./fells"), "long-winter", {}),
        (lambda: loaded("starter"), "cheap-trinkets", {"pack": "starter"}),
        (lambda: built("fells"), "long-winter", {"pack": "fells"}),
    ],
    ids=["another name", "a shipped pack's name", "handlers that know their own hash"],
)
def test_a_save_of_other_rules_is_refused(rules, saved, altered):
    save = json.dumps(json.loads(record(saved)["save"]) | altered)
    with pytest.raises(rulewright.BadSave, match="other rules"):
        rules().restore(save)


def test_a_users_pack_that_has_changed_names_the_first_illegal_move(tmp_path):
    variant = tmp_path / "v.yaml"
    variant.write_text("format: 1\nvariant: cheap-trinkets\nextends: starter\nterms: {price: 9}\n")
    with pytest.raises(rulewright.BadSave, match=r"move \d+ of this save \('\w+' answers"):
        rulewright.load(variant).restore(record("cheap-trinkets")["save"])
