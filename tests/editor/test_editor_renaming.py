"""Rules, examples and wordings follow a new name."""

import shutil

import pytest
from rulewright.shipped import CONTENT

SQUAWK, ALARM = ["cards", "squawk"], ["phrases", "raise the alarm"]
REST, FEAST = ["phrases", "rest for {count}"], ["events", "feast"]


@pytest.fixture
def magpies(edit, tmp_path):
    """The editor on a copy of a whole game. `text()` saves, and gives all of its files."""
    shutil.copytree(CONTENT / "starter", tmp_path / "magpies", ignore=shutil.ignore_patterns("*@*"))
    editor = edit("magpies")

    def text():
        assert editor("save")["status"]["errors"] == 0
        assert editor("failures") == []
        return "".join(p.read_text(encoding="utf-8") for p in (tmp_path / "magpies").glob("*.yaml"))

    editor.text = text
    return editor


@pytest.mark.parametrize(
    ("item", "name", "written"),
    [
        (SQUAWK, "Owl", ["may discard an Owl in their hand", "says: discard an Owl", "hand: Owl"]),
        (["cards", "snatch"], "Grab", ["to stop a Grab against you", "play: snatch"]),
        (["cards", "mimic"], "Echo", ["other than Echo"]),
        (["phrases", "take a turn"], "have a go", ["each player has a go"]),
        (
            ["phrases", "forage"],
            "search",
            ["- search", "after you search,", "each player searches"],
        ),
        (["phrases", "buy a {trinket}"], "fetch a {trinket}", ["repeatedly fetch a trinket"]),
        (["terms", "shine"], "glitter", ["score: glitter", "highest glitter then berries"]),
        (["terms", "price"], "cost", ["treat your cost as your cost minus 1", "Ben's cost is 3"]),
    ],
)
def test_in_every_file_and_in_one_step(magpies, item, name, written):
    before = magpies.text()
    magpies("rename", item=item, name=name)
    after = magpies.text()
    assert [words for words in written if words not in after] == []
    magpies("undo")
    assert magpies.text() == before


def test_the_same_word_in_another_sense_stays(magpies):
    magpies.set(
        ["cards", "beg"], "text", to="Swap nothing. Then swap places, unless you hold a Swap."
    )
    magpies("rename", item=["cards", "swap"], name="Trade")
    magpies("rename", item=["phrases", "refill the lawn"], name="top up")
    text = magpies.text()
    assert "Swap nothing. Then swap places, unless you hold a Trade." in text
    assert "scatter: Top up." in text and "until the lawn has 4" in text


def test_a_value_and_a_preposition(edit):
    editor = edit()
    editor.set(FEAST, "text", to="Rest for {fee}, for a fee.")
    assert editor("rename", item=["values", "fee"], name="due")["followers"] == ["Feast"]
    assert editor("rename", item=REST, name="nap with {count}")["status"]["errors"] == 0
    assert editor.value(FEAST, "effect") == "may pay 1 coin to:\n  nap with due"
    assert editor.value(FEAST, "text") == "Rest for {due}, for a fee."


def test_a_variant_changes_the_inherited_rules_and_keeps_what_describes_them(edit):
    editor = edit("starter")
    assert editor("rename", item=SQUAWK, name="Owl")["status"]["errors"] == 0
    values = [editor.value(ALARM, key) for key in ("does", "says", "basis")]
    assert values == [
        "may discard an Owl in their hand, then succeed",
        "discard an Owl",
        "rulebook",
    ]
    assert editor("failures") == []


def test_typing_in_the_name_is_a_renaming_too(magpies):
    for name in ("Squaw", "", "Beg", "Berry", "Shriek"):
        magpies.set(SQUAWK, "name", to=name)
    assert magpies.value(ALARM, "does") == "may discard a Shriek in their hand, then succeed"
    assert magpies.value(["cards", "beg"], "name") == "Beg"
    assert "Squawk, " not in magpies.text().replace("Squawk or not", "")


def test_a_name_that_another_card_has_is_not_mistaken_for_that_card(magpies):
    magpies("rename", item=SQUAWK, name="Beg")
    assert magpies.value(ALARM, "does") == "may discard a squawk in their hand, then succeed"


def test_other_parameters_leave_the_rules_that_use_it_to_be_mended(magpies):
    magpies("rename", item=["phrases", "take a turn"], name="go {count} times")
    assert [one["path"] for one in magpies("entry", item=["game", ""])["entry"]["problems"]] == [
        ["play"]
    ]


def test_a_name_that_rules_cannot_say_is_refused(magpies):
    before = magpies.text()
    refused = magpies.post("rename", item=["phrases", "take a turn"], name="each")
    assert refused.json["error"].startswith("The rules cannot follow that name: in ")
    assert magpies.text() == before
