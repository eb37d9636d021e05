import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.compose import bundle, flatten
from rulewright.pipeline import compile_pack, compile_text
from rulewright.shipped import shipped_packs, shipped_variants


@pytest.fixture
def family(desk):
    desk.variant("a", "change: {tax-a: {effect: gain 1 coin, text: }}")
    desk.variant("b", "add: {events: {fair: {pile: A, effect: gain 2 coins, art: fair.png}}}")
    return desk.variant("all", "remove: [plague]", "[a.yaml, b.yaml]")


def run(*arguments):
    return CliRunner().invoke(group, ["bundle", *arguments])


@pytest.mark.parametrize("reference", ["market", "all.yaml"])
def test_a_bundle_needs_no_other_file_and_composes_the_same(desk, family, reference):
    before = desk.compose(reference)
    shutil.rmtree("market")
    for name in ("a", "b", "all"):
        Path(f"{name}.yaml").unlink()
    after = desk.compose(desk.write("one.yaml", bundle(before.document)))
    assert json.dumps(after.data) == json.dumps(before.data)
    assert after.document.changed_by == before.document.changed_by
    assert sorted(after.document.layers.values()) == sorted(before.document.layers.values())
    assert bundle(after.document) == Path("one.yaml").read_text()


def test_a_bundle_can_be_extended(desk, family):
    desk.write("one.yaml", bundle(desk.compose(family).document))
    data = desk.compose(desk.variant("more", "remove: [fair]", "one.yaml")).data
    assert list(data["events"]) == ["tax-a"]


def test_a_bundle_goes_in_a_list_beside_another_variant_of_its_pack(desk, family):
    desk.write("one.yaml", bundle(desk.compose(family).document))
    desk.variant("c", "values: {tax: 9}")
    data = desk.compose(desk.variant("more", "", "[one.yaml, c.yaml]")).data
    assert (list(data["events"]), data["values"]["tax"]["is"]) == (["tax-a", "fair"], 9)


@pytest.mark.parametrize("name", [*shipped_packs(), *shipped_variants()])
def test_shipped_content_is_named_by_a_bundle_and_held_by_a_flat_text(desk, name):
    before = desk.compose(desk.variant("mine", "", name))
    assert bundle(before.document) == f"format: 1\nvariant: mine\nextends: {name}\n"
    after = desk.compose(desk.write("flat.yaml", flatten(before.document)))
    assert json.dumps(after.data) == json.dumps(before.data)
    assert all(file.startswith("flat.yaml") for file in after.document.layers)


def test_a_text_reads_no_local_file(desk):
    result = compile_text("format: 1\nvariant: a\nextends: market")
    assert ([d.code for d in result.diagnostics], result.files) == (["missing-file"], ())


def test_a_mistake_in_a_bundled_part_is_shown_in_the_bundle(desk, family):
    text = bundle(desk.compose(family).document).replace("gain 1 coin", "gain 1 coim")
    (mistake,) = compile_text(text, "one.yaml").diagnostics
    assert mistake.file == "one.yaml"
    assert text.split("\n")[mistake.line - 1][mistake.column - 1 :] == "coim"


def test_the_command(family):
    result = run(family, "--out", "one.yaml")
    assert (result.exit_code, "fair.png" in result.stderr) == (0, True)
    assert [card.id for card in compile_pack("one.yaml").require().cards] == ["tax-a", "fair"]


def test_the_command_writes_over_nothing_unasked(desk, family):
    desk.write("one.yaml", "mine")
    assert run(family, "--out", "one.yaml").exit_code == 2
    assert run(family, "--out", "a.yaml", "--force").exit_code == 2
    assert run("market", "--out", "market/all.yaml").exit_code == 2
    assert Path("one.yaml").read_text() == "mine"
    assert run(family, "--out", "one.yaml", "--force").exit_code == 0


@pytest.mark.parametrize("reference", ["market", "top.yaml"])
def test_each_file_keeps_its_own_format(desk, reference):
    for name, heading in {"new": "format: 2\n", "old": "", "older": "format: 1\n"}.items():
        card = f"{name}: {{name: {name}, pile: A, effect: gain 1 coin}}"
        desk.write(f"market/{name}.yaml", f"{heading}events:\n  {card}")
    desk.write("top.yaml", "format: 2\nvariant: top\nextends: market\nvalues: {tax: 2}")
    before = compile_pack(reference)
    text = flatten(before.document)
    after = compile_text(text, "one.yaml")
    formats = {c.id: after.document.format_at(c.provenance.span) for c in after.require().cards}
    assert formats == {"tax-a": 1, "plague": 1, "new": 2, "old": 1, "older": 1}
    assert after.pack.identity.source == before.pack.identity.source
    assert flatten(after.document) == text
    text = text.replace("1 coin", "1 coim", 1)
    (mistake,) = compile_text(text, "one.yaml").diagnostics
    assert (mistake.file, text.split("\n")[mistake.line - 1][-4:]) == ("one.yaml", "coim")
