import os
from pathlib import Path

import pytest
from rulewright.compose.files.pack_paths import NoSuchPack

needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")


def add_to_pack(line):
    main = Path("market/pack.yaml")
    main.write_text(line + "\n" + main.read_text())


@pytest.mark.parametrize("reference", ["market", "market/", "market/pack.yaml", "market/more.yaml"])
def test_ways_to_name_a_pack(desk, reference):
    desk.write("market/more.yaml", "values: {fee: 1}")
    assert list(desk.compose(reference).data["values"]) == ["tax", "fee"]


def test_no_such_pack(desk):
    with pytest.raises(NoSuchPack, match='did you mean "market"'):
        desk.compose("markte")
    Path("empty").mkdir()
    with pytest.raises(NoSuchPack, match=r"has no pack\.yaml"):
        desk.compose("empty")


def test_included_files_come_first_and_the_rest_by_name(desk):
    for name in ("b", "a", "z", "sub/c"):
        desk.write(f"market/{name}.yaml", f"values: {{{name[-1]}: 1}}")
    add_to_pack("include: [z.yaml]")
    assert list(desk.compose().data["values"]) == ["tax", "z", "a", "b", "c"]


def test_what_is_no_part_of_the_pack_is_skipped(desk):
    desk.write("market/house.yaml", "variant: house\nchange: [broken")
    for name in (".hidden.yaml", ".git/a.yaml", "other/pack.yaml", "other/a.yaml", "notes.txt"):
        desk.write(f"market/{name}", "nonsense: [")
    assert desk.compose().data["pack"] == "market"


def test_unsaved_text_is_read_in_place_of_a_file_or_as_a_new_one(desk):
    desk.write("market/a.yaml", "values: {a: 1}")
    overlay = {Path("market/a.yaml"): "values: {a: 2}", Path("market/b.yaml"): "values: {b: 3}"}
    values = desk.compose(overlay=overlay).data["values"]
    assert (values["a"], values["b"]) == ({"is": 2}, {"is": 3})
    assert desk.compose().data["values"].keys() == {"tax", "a"}


def test_short_forms_are_spelt_out(desk):
    desk.write(
        "market/more.yaml",
        """
        values: {die: 1/2/3, stock: {2: 12, 3: 14}}
        terms: {wealth: coins}
        rules: {calm: nobody may suffer}
        places: {bag: {holds: good}}
        pieces: {good: {kinds: {wool: }}}
        figures:
        """,
    )
    data = desk.compose().data
    assert data["values"]["stock"] == {"is": {"2": 12, "3": 14}}
    assert data["terms"] == {"wealth": {"is": "coins"}}
    assert data["rules"] == {"calm": {"does": "nobody may suffer"}}
    assert data["places"] == {"bag": {"holds": ["good"]}}
    assert data["pieces"] == {"good": {"kinds": {"wool": {}}}}
    assert data["figures"] == {}


def test_the_top_of_a_file_applies_to_entries_that_do_not_say_otherwise(desk):
    desk.write(
        "market/more.yaml",
        """
        basis: stand-in
        note: Invented.
        module: extra
        modules: {extra: }
        values: {a: 1, b: {is: 2, basis: rulebook, module: other}}
        """,
    )
    data = desk.compose().data
    assert data["values"]["a"] == dict(basis="stand-in", note="Invented.", module="extra") | {
        "is": 1
    }
    assert data["values"]["b"] == {"is": 2, "basis": "rulebook", "module": "other"}
    assert "module" not in data["modules"]["extra"]


def test_an_entry_in_two_files_names_both(desk, snapshot):
    desk.write("market/more.yaml", "format: 1\nname: Fair\nvalues:\n  tax: 4\n")
    assert desk.compose().report == snapshot


def test_includes_that_are_missing_or_outside(desk, snapshot):
    desk.write("secret.yaml", "values: {secret: 1}")
    desk.write("market/cards.yaml", "")
    add_to_pack("include: [crads.yaml, ../secret.yaml]")
    assert desk.compose().report == snapshot


@needs_posix
def test_links_do_not_lead_out_of_the_folder(desk):
    desk.write("outside/secret.yaml", "password: hunter")
    Path("market/folder").symlink_to("../outside")
    assert desk.compose().codes == []
    Path("market/link.yaml").symlink_to("../outside/secret.yaml")
    result = desk.compose()
    assert result.codes == ["outside-pack"]
    assert "hunter" not in result.report


@needs_posix
def test_a_pipe_is_not_waited_for(desk, snapshot):
    os.mkfifo("market/pipe.yaml")
    assert desk.compose().report == snapshot


def test_a_broken_file_hides_no_mistake_in_the_others_and_causes_none(desk):
    desk.write("market/a.yaml", "kinds:\n    deed:\n  x: 1")
    desk.write("market/b.yaml", "deeds: {mill: }\nresources: {wood: {limit: many}}")
    assert desk.compose().codes == ["broken-yaml", "wrong-value"]


def test_a_newer_format_is_all_that_is_said(desk, snapshot):
    desk.write("market/pack.yaml", "format: 3\npack: market\nnovelty: !new 1\n")
    desk.write("market/more.yaml", "resources: {coin: {shiny: true}}")
    assert desk.compose().report == snapshot
