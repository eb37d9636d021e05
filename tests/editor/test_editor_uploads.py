"""Spreadsheets, pictures and fonts that are handed to the page."""

import pytest
import yaml
from rulewright import limits

PIE = ["cards", "pie"]
SHEET = b"Name,Qty,Cost,Text\nMill,3,2,Gain 2 coins.\nWell,2,1,Gain 1 oil.\nFog,1,0,Mist rises.\n"


def cards_of(editor):
    return {card.name: bool(card.effects) for card in editor.workspace.snapshot.sound_pack.cards}


def test_a_spreadsheet_is_one_step_and_nothing_is_written_until_it_is_saved(empty, tmp_path):
    def files():
        return sorted(path.name for path in (tmp_path / "orchard").glob("[!.]*"))

    assert empty.upload("cards.csv", SHEET, "import").json["item"] == ["cards", "mill"]
    assert (cards_of(empty), files()) == (
        {"Mill": True, "Well": False, "Fog": False},
        ["pack.yaml"],
    )
    empty("undo")
    assert not empty("status")["status"]["unsaved"]
    empty.upload("cards.csv", SHEET, "import")
    empty("save")
    assert {"cards.yaml", "imported.json"} < {*files()}
    empty("undo")
    empty("save")
    assert (cards_of(empty), files()) == ({}, ["pack.yaml"])


def test_importing_again_keeps_unsaved_work_even_after_a_restart(empty, edit):
    empty.upload("cards.csv", SHEET, "import")
    empty.set(["cards", "mill"], "cost", to=5)
    again = edit("orchard")
    sheet = SHEET.replace(b"Mill,3", b"Mill,4").replace(b"Fog,1,0,Mist rises.\n", b"")
    report = again.upload("cards.csv", sheet, "import").json
    assert [again.value(["cards", "mill"], key) for key in ("count", "cost")] == [4, 5]
    assert report["flags"] == ["remove-missing"] and "--" not in str(report["summary"])
    again.upload("cards.csv", sheet, "import", **{"remove-missing": True})
    assert list(cards_of(again)) == ["Mill", "Well"]


def test_the_nouns_of_typed_rules_are_declared_together(empty):
    empty.upload("cards.csv", SHEET, "import")
    assert 'no "oil"' in empty.control(["cards", "well"], "text")["help"]
    assert empty("typed") == {"nouns": [{"name": "oil", "cards": 1}], "ready": 0}
    assert empty("play-all", nouns=["oil"])["cards"] == 1
    assert cards_of(empty) == {"Mill": True, "Well": True, "Fog": False}
    assert empty.value(["cards", "well"], "text") is None


def test_a_spreadsheet_goes_into_the_open_variant(variant):
    variant.set(["events", "feast"], "count", to=2)
    sheet = b"name,pile,effect\nToll,B,each player loses 2 coins\n"
    sheet += b"Gift,A,Gain 1 coin.\nBoon,A,Gain 3 coins.\n"
    assert not variant.upload("more.csv", sheet, "import").json["failed"]
    written = yaml.safe_load(variant.saved())
    assert written["change"] == {"feast": {"count": 2}, "toll": {"pile": "B"}}
    assert [card["effect"] for card in written["add"]["events"].values()] == [
        "Gain 1 coin.",
        "Gain 3 coins.",
    ]


def test_a_spreadsheet_with_a_mistake_or_past_the_limit_changes_nothing(empty):
    report = empty.upload("cards.csv", SHEET.replace(b"Mill,3", b"Mill,-3"), "import").json
    assert report["failed"] and "row 2" in report["remarks"][0]["message"]
    large = empty.upload("cards.csv", bytes(limits.MAX_SPREADSHEET_BYTES + 1), "import")
    assert large.status_code == 413 and "20 MB" in large.json["error"]
    assert empty.upload("cards.xlsx", b"PK\3\4", "import").json["failed"]
    assert not empty("status")["status"]["unsaved"]


@pytest.mark.parametrize(
    ("name", "kept"),
    [
        ("../../Pie.PNG", "art/Pie.png"),
        ("C:\\pictures\\con.png", "art/_con.png"),
        (".png.png", "art/png.png"),
    ],
)
def test_a_picture_lands_in_the_packs_folder(orchard, tmp_path, png, name, kept):
    assert orchard.upload(name, png(), item=PIE, path=["art"]).json == {"path": kept}
    assert list(tmp_path.rglob("*.png")) == [tmp_path / "orchard" / kept]


def test_a_picture_never_replaces_another_and_finds_its_card(orchard, png):
    names = [orchard.upload("pie.png", png(c)).json["path"] for c in ("red", "blue", "red")]
    assert names == ["pie.png", "pie-2.png", "pie.png"]
    assert orchard("illustrate", names=["pie.png", "pie-2.png"])["cards"] == 1
    assert orchard.written()["cards"]["pie"]["art"] == "art/pie.png"


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("pack.yaml", b"format: 2", "is not a PNG, JPEG or SVG picture"),
        ("a.png", b"no picture", "is damaged"),
        ("a.ttf", b"no font", "is damaged"),
        ("a.png", None, "larger than the limit of 50 MB"),
    ],
    ids=range(4),
)
def test_what_cannot_be_used_is_refused_and_not_kept(empty, tmp_path, name, data, reason):
    before = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert reason in empty.upload(name, data or bytes(limits.MAX_ASSET_BYTES + 1)).json["error"]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == before


def test_no_picture_goes_through_a_link(empty, tmp_path, png):
    (tmp_path / "elsewhere").mkdir()
    try:
        (tmp_path / "orchard" / "art").symlink_to(tmp_path / "elsewhere")
    except OSError:
        pytest.skip("this user cannot make links")
    assert "is a link" in empty.upload("a.png", png()).json["error"]
    assert not list((tmp_path / "elsewhere").iterdir())
