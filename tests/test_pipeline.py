import gc
from pathlib import Path

import pytest
import rulewright
from rulewright.diagnostics import ContentError
from rulewright.pipeline import NoSuchPack, compile_pack, compile_text
from rulewright.report import render

PACK = """\
format: 1
pack: market
players: [2, 3]
resources:
  coin:
  gem:
kinds:
  event:
phrases:
  suffer for {count}: lose count coins
events:
  fair:
    effect: gain 1 gem
  plague:
    effect: each player suffers for 2
"""


@pytest.fixture(autouse=True)
def market(tmp_path, monkeypatch):
    folder = tmp_path / "mes règles" / "market"
    folder.mkdir(parents=True)
    (folder / "pack.yaml").write_text(PACK)
    monkeypatch.chdir(folder.parent)


def variant(body):
    Path("house.yaml").write_text(f"format: 1\nvariant: house\nextends: market\n{body}")
    return compile_pack("house.yaml")


def places(compilation):
    return [(Path(d.file).name, d.line, d.column) for d in compilation.diagnostics]


def test_a_variant_compiles_to_its_pack():
    compilation = variant("change: {fair: {effect: gain 2 gems}}")
    pack = compilation.require()
    fair, plague = (card.provenance for card in pack.cards)
    assert (pack.id, pack.base) == ("house", "market")
    assert (fair.basis, fair.variant, plague.variant) == ("house", "house", "")
    assert [path.name for path in compilation.files] == ["house.yaml", "pack.yaml"]
    assert gc.isenabled()


def test_no_such_pack():
    with pytest.raises(NoSuchPack):
        compile_pack("nowhere")


def test_one_run_reports_each_mistake_once_from_every_stage():
    compilation = compile_text(
        PACK.replace("gem:", "gem: {plurl: gems}")
        .replace("lose count coins", "if x: lose count coins")
        .replace("gain 1 gem", "gain 1 gme")
    )
    assert [(d.line, d.code) for d in compilation.diagnostics] == [
        (6, "unknown-key"),
        (10, "broken-yaml"),
        (13, "unknown-word"),
    ]
    with pytest.raises(ContentError) as raised:
        compilation.require()
    assert raised.value.diagnostics == compilation.diagnostics


def test_a_misspelt_section_is_one_mistake():
    assert places(compile_text(PACK.replace("phrases", "phrses"))) == [("pack.yaml", 9, 1)]


def test_columns_are_right_inside_a_block_of_a_variant():
    body = "change:\n  fair:\n    effect: |\n      each player:\n        gain 3 coims\n"
    assert places(variant(body)) == [("house.yaml", 8, 16)]


@pytest.mark.parametrize("removal", ["resources: [gem]", "phrases: ['suffer for {count}']"])
def test_removing_what_is_still_needed_names_both_places(removal, snapshot):
    compilation = variant(f"remove:\n  {removal}")
    (mistake,) = compilation.diagnostics
    assert {Path(span.file).name for span in (mistake.span, *mistake.related)} == {
        "house.yaml",
        "pack.yaml",
    }
    assert render([mistake], compilation.sources).replace("\\", "/") == snapshot


def test_loading_a_pack_that_is_not_there_is_a_content_error():
    with pytest.raises(rulewright.ContentError, match='did you mean "orleans"'):
        rulewright.load("orlaens")
