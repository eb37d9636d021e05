"""Edition 1 of the shipped packs, and the files and saves that rest on it."""

import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

import pytest
import rulewright
import shipped_once
from click.testing import CliRunner
from rulewright import pipeline
from rulewright.check import check
from rulewright.cli import group
from rulewright.compose import bundle
from rulewright.diagnostics import Diagnostic
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack
from rulewright.shipped import EDITIONS, shipped_packs, shipped_variants

RELEASE_1_CONTENT = "ac1a03a3bcc59ba9f476ec74f947b54f0fd8248c9895310f88fb5a9cba7d0960"
FIRST = [*shipped_packs(1), *shipped_variants(1)]


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def variant(format, extends, body="", name="mine"):
    text = f"format: {format}\nvariant: {name}\nextends: {extends}\n{body}\n"
    Path(f"{name}.yaml").write_text(text)
    return f"{name}.yaml"


def run(*arguments):
    return CliRunner().invoke(group, arguments)


def editions_of(save):
    return json.loads(save)["editions"]


def save_under(reference):
    game = rulewright.load(reference).new_game(["Ann", "Ben"], seed=1)
    game.start()
    return game.save()


def test_edition_1_is_what_release_1_shipped():
    home = EDITIONS / "1"
    names = sorted(path.relative_to(home).as_posix() for path in home.rglob("*.yaml"))
    whole = "\0".join(f"{name}\0{(home / name).read_text(encoding='utf-8')}" for name in names)
    assert sha256(whole.encode()).hexdigest() == RELEASE_1_CONTENT


@pytest.mark.parametrize("name", FIRST)
def test_a_later_edition_keeps_every_card_and_figure(name):
    old, new = compile_pack(f"{name}@1"), shipped_once.pack_of(name)
    assert old.diagnostics == ()
    assert {card.id for card in old.pack.cards} <= {card.id for card in new.cards}
    assert {one.name for one in old.pack.figures} <= {one.name for one in new.figures}


@pytest.mark.parametrize("name", [*shipped_packs(1), "house-families"])
def test_edition_1_passes_its_examples(name):
    result = run("test", f"{name}@1")
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("format", "extends", "editions"),
    [
        (1, "starter", {"starter": 1}),
        (1, "starter@2", {"starter": 2}),
        (1, "magpie-race", {"magpie-race": 1, "starter": 1}),
        (2, "starter", {"starter": 2}),
        (2, "starter@1", {"starter": 1}),
        (2, "magpie-race", {"magpie-race": 2, "starter": 2}),
    ],
)
def test_which_edition_a_variant_and_its_bundle_extend(format, extends, editions):
    file = variant(format, extends)
    assert editions_of(save_under(file)) == editions
    assert bundle(compile_pack(file).document).strip() == Path(file).read_text().strip()
    said = run("check", file)
    assert said.exit_code == 0
    assert ("rulewright diff starter@1 starter" in said.stderr) == (editions["starter"] == 1)


@pytest.mark.parametrize("reference", ["starter@3", "starter@", "starter@one", "starter@01"])
def test_an_edition_that_there_is_not(reference):
    assert "this rulewright has starter@1 and starter@2" in run("check", reference).stderr


def test_variants_of_two_editions_do_not_combine():
    old = variant(1, "starter", name="old")
    (mistake,) = compile_pack(variant(2, f"[{old}, magpie-race]")).diagnostics
    assert "different editions, starter@2 and starter@1" in mistake.message


def test_a_save_stays_on_its_edition():
    assert editions_of(rulewright.load("starter").restore(save_under("starter@1")).save()) == {
        "starter": 1
    }


def test_a_variant_that_has_moved_on_still_opens_its_saves():
    save = save_under(variant(2, "starter@1", "terms: {price: 2}"))
    rules = rulewright.load(variant(2, "starter", "terms: {price: 2}"))
    Path("mine.yaml").unlink()
    assert rules.restore(save).save() == save


def test_built_handlers_name_the_edition_that_a_save_needs():
    save = json.loads(save_under("starter@1"))
    first = {key: save[key] for key in save.keys() - {"model", "source", "editions", "position"}}
    with pytest.raises(rulewright.BadSave, match="starter@1, not starter@2"):
        rules_of(compile_pack("starter").require()).restore(json.dumps(first))


@pytest.mark.parametrize("order", [1, -1])
def test_diff_sets_a_variant_beside_its_own_edition(order):
    result = run("diff", *["starter", variant(1, "starter")][::order])
    assert result.stderr.splitlines() == [
        "Comparing with starter@1, the edition that mine extends.",
        "No differences.",
    ]


@pytest.mark.parametrize("pair", [("starter@1", "starter"), ("starter@2", "mine.yaml")])
def test_diff_keeps_to_an_edition_that_is_meant(pair):
    variant(1, "starter")
    assert "Comparing with" not in run("diff", *pair).stderr


def test_playtest_sets_a_variant_beside_its_own_edition():
    options = ("--games", "4", "--bots", "random", "--jobs", "1")
    result = run("playtest", variant(1, "starter"), "--against", "starter", *options)
    assert (result.exit_code, "Comparing with starter@1" in result.stderr) == (0, True)


@pytest.mark.parametrize("reference", ["starter", "starter@1"])
def test_new_writes_format_2_on_the_edition_that_is_named(reference):
    run("new", "variant", "v.yaml", "--extends", reference)
    assert f"format: 2\nvariant: v\nextends: {reference}\n" in Path("v.yaml").read_text()


def test_edition_1_is_not_warned_about(monkeypatch):
    def fussy(document):
        pack, found = check(document)
        span = document.root.keys["players"].span
        warning = Diagnostic("fuss", "of the edition alone", span, severity="warning")
        return pack, [*found, warning, replace(warning, code="old-reading", message=pack.id)]

    monkeypatch.setattr("rulewright.check.check", fussy)
    pipeline._warnings_of.cache_clear()
    assert compile_pack("starter@1").diagnostics == ()
    assert compile_pack(variant(1, "starter")).diagnostics == ()
    assert len(compile_pack(variant(2, "starter")).diagnostics) == 2
    pipeline._warnings_of.cache_clear()


def test_a_warning_that_a_variant_brings_about_in_edition_1_is_shown():
    few = {card.id: {"count": 0} for card in compile_pack("starter@1").pack.cards}
    found = compile_pack(variant(1, "starter", f"change: {json.dumps(few)}")).diagnostics
    assert [(one.code, Path(one.file).name) for one in found] == [("short-pile", "pack.yaml")]
