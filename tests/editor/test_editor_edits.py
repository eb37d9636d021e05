"""What each edit writes, in a pack and in a variant."""

import pytest
from click.testing import CliRunner
from rulewright.cli import group
from rulewright.pipeline import compile_pack
from rulewright.shipped import CONTENT, shipped_packs

TOLL, FEAST = ["events", "toll"], ["events", "feast"]
TOWNS, FEE, REST = ["tables", "towns"], ["values", "fee"], ["phrases", "rest for {count}"]


def test_a_pack_is_changed_in_place_and_only_on_saving(edit, fair):
    editor, before = edit(), (fair / "events.yaml").read_text(encoding="utf-8")
    entry = editor.set(TOLL, "name", to="Duty")
    assert entry["preview"]["svg"].startswith("<svg")
    assert (fair / "events.yaml").read_text(encoding="utf-8") == before
    editor("save")
    assert (fair / "events.yaml").read_text(encoding="utf-8") == before.replace("Toll", "Duty")
    assert sorted(path.name for path in fair.iterdir()) == ["events.yaml", "pack.yaml"]


def test_saving_keeps_the_mark_the_line_ends_and_odd_spaces(edit, fair):
    path = fair / "events.yaml"
    text = path.read_text(encoding="utf-8").replace("What happens", "What\xa0happens")
    before = text.replace("\n", "\r\n").encode("utf-8-sig")
    path.write_bytes(before)
    editor = edit()
    editor.set(TOLL, "pile", to="B")
    editor("save")
    assert path.read_bytes() == before.replace(b"pile: A", b"pile: B")


def test_phrases_values_and_tables_of_a_pack(edit, fair):
    editor = edit()
    editor.set(FEE, "is", to=4)
    editor.set(REST, "says", to="nap for {count}")
    editor.set(TOWNS, "rows", "Ash", "size", to=None)
    editor("add-row", item=TOWNS, name="Oak")
    editor("remove", item=TOWNS, row="Elm")
    assert editor("save")["status"]["errors"] == 0
    text = (fair / "pack.yaml").read_text(encoding="utf-8")
    assert "  fee: 4  # for now\n" in text
    assert "    rows:\n      Ash: {}\n      Oak: {}\nphrases:" in text
    assert text.endswith("{count}:\n    does: gain count coins\n    says: nap for {count}\n")


def test_a_new_card_joins_its_kinds_module_until_it_is_taken_out(edit):
    editor = edit("calimala")
    item = editor("add", section="families", name="Rossi")["item"]
    assert editor.value(item, "module") == "intrigue"
    editor.set(item, "module", to="")
    assert not editor.value(item, "module")


def test_an_earlier_edition_gets_a_variant_of_its_own(edit, tmp_path):
    editor = edit("starter@1")
    editor.set(["cards", "windfall"], "name", to="Luck")
    editor("save")
    text = (tmp_path / "my-starter-edition-1.yaml").read_text(encoding="utf-8")
    assert "format: 2\nvariant: my-starter-edition-1\nextends: starter@1\n" in text


def test_a_new_card_is_not_passed_off_as_the_rulebooks(edit):
    editor = edit()
    added = editor("add", section="events", name="Toll")["item"]
    copied = editor("copy", item=FEAST, name="Big Feast")["item"]
    assert (added, copied) == (["events", "toll-2"], ["events", "big-feast"])
    assert [editor.value(item, "basis") for item in (added, copied)] == ["house", "house"]
    assert editor.value(copied, "effect") == editor.value(FEAST, "effect")


def test_a_variant_holds_only_the_differences(variant):
    variant.set(TOLL, "effect", to="each player loses 1 coin")
    variant.set(FEE, "is", to={"2": 1, "3": 2})
    variant.set(TOWNS, "rows", "Elm", "size", to=None)
    assert variant.saved() == (
        "change:\n  toll:\n    effect: each player loses 1 coin\n"
        "  values:\n    fee: {2: 1, 3: 2}\n"
        "  tables:\n    towns:\n      rows:\n        Elm:\n          size:\n"
    )
    variant.set(TOLL, "effect", to="each player loses 2 coins")
    variant.set(FEE, "is", to=2)
    variant("revert", item=TOWNS)
    assert variant.saved() == ""


def test_a_variant_can_say_that_its_rule_is_the_rulebooks(variant):
    variant.set(TOLL, "effect", to="gain 1 coin")
    assert variant.value(TOLL, "basis") == "house"
    variant.set(TOLL, "basis", to="rulebook")
    assert variant.saved().endswith("    basis: rulebook\n")


def test_adding_renaming_and_removing_in_a_variant(variant):
    item = variant("add", section="events", name="Gift")["item"]
    variant.set(item, "effect", to="gain 1 coin")
    assert variant("rename", item=item, name="Big Gift")["item"] == ["events", "big-gift"]
    assert variant("rename", item=TOLL, name="Duty")["item"] == TOLL
    variant("remove", item=TOLL)
    variant("add-row", item=TOWNS, name="Oak")
    variant.set(TOWNS, "rows", "Oak", "size", to=3)
    variant("remove", item=TOWNS, row="Ash")
    assert variant.saved() == (
        "add:\n  events:\n    big-gift:\n      name: Big Gift\n      pile: A\n"
        "      effect: gain 1 coin\n"
        "  tables:\n    towns:\n      rows:\n        Oak: {size: 3}\n"
        "remove: [toll, {tables: [{towns: [Ash]}]}]\n"
    )
    changes = {(one["what"], one["title"]) for one in variant("changes")["changes"]}
    assert changes >= {("added", "Big Gift"), ("removed", "Toll")}
    variant("revert", item=TOLL)
    assert variant.value(TOLL, "name") == "Duty"
    variant("revert", item=TOLL)
    variant("remove", item=["events", "big-gift"])
    variant("remove", item=TOWNS, row="Oak")
    assert variant.saved() == "remove: [{tables: [{towns: [Ash]}]}]\n"


def test_the_list_marks_changes_gaps_and_mistakes(variant):
    variant.set(TOLL, "basis", to="stand-in")
    variant.set(REST, "does", to="gain count conis")
    overview = variant("overview")["overview"]
    toll, feast = overview["groups"][0]["items"]
    assert (toll["change"], toll["gap"], feast["change"]) == ("changed", "stand-in", "")
    marks = [(problem["severity"], problem["item"]) for problem in overview["problems"]]
    assert marks == [("error", REST), ("warning", TOLL)]


@pytest.mark.parametrize(
    "text", ["gain 2 conis", "may pay 1 coin to:\n\n  gain 2 conis", 'announce "é: 🎲" and conis']
)
def test_a_mistake_is_placed_in_its_field_with_its_fix(variant, text):
    entry = variant.set(TOLL, "effect", to=text)
    (problem,) = entry["problems"]
    place = (problem["path"], problem["start"], problem["length"], problem["replacement"])
    assert place == (["effect"], text.index("conis"), 5, "coins")
    assert entry["preview"] is None


def test_a_value_that_the_schema_refuses_stays_in_its_field(variant):
    entry = variant.set(TOLL, "note", to="long " * 1200 + "note")
    assert [problem["path"] for problem in entry["problems"]] == [["note"]]
    assert variant.value(TOLL, "note").endswith("long note")


def test_undo_takes_back_a_run_of_typing_and_redo_brings_it_back(variant):
    for text in ("gain 1", "gain 1 coin"):
        variant.set(TOLL, "effect", to=text)
    variant("remove", item=FEAST)
    assert variant("undo")["item"] == FEAST
    assert variant("undo")["item"] == TOLL
    assert variant.value(TOLL, "effect") == "each player loses 2 coins"
    variant("redo")
    assert variant.value(TOLL, "effect") == "gain 1 coin"


def test_a_trial_asks_and_is_kept_as_an_example_that_passes(variant):
    trial = {"item": FEAST, "given": {"Ann": {"coins": 1}}, "played": True}
    question = variant("try", **trial)["question"]
    assert [id for id, _ in question["options"]] == ["yes", "no"]
    assert variant.post("keep", **trial).json["error"] == "Play the card to its end first."
    assert variant("try", **trial, answers=["yes"])["changes"] == [["Ann", "coins", 1, 2]]
    variant("keep", **trial, answers=["yes"], name="a small profit")
    assert "expect:\n          Ann: {coins: 2}" in variant.saved()
    assert '"passed": 1' in CliRunner().invoke(group, ["test", "mine.yaml", "--json"]).stdout


def test_an_impossible_figure_is_explained(edit):
    response = edit().post("try", item=TOLL, given={"Ann": {"coins": -1}})
    assert "Ann's coins cannot be -1" in response.json["error"]


@pytest.mark.parametrize(
    ("text", "first", "absent"),
    [
        ("each player ga", "gains", "gaining"),
        ("gain 1 c", "coin", "choose"),
        ("each player ear", "earns", "gains"),
        ("may re", "rest", "repeat"),
        ("choose a town as the target\nannounce ta", "target", "take"),
        ("for e", "for each", "else"),
    ],
)
def test_completion_follows_the_grammar(edit, text, first, absent):
    answer = edit()("assist", item=TOLL, text=text, caret=len(text))
    words = [word for _, word, _ in answer["completions"]]
    assert first in words[:4]
    assert absent not in words


def test_further_spellings_do_not_crowd_the_completions(edit):
    answer = edit()("assist", item=TOLL, text="each player ", caret=12)
    words = {word for _, word, _ in answer["completions"]}
    assert "gains" in words
    assert not words & {"earns", "collects", "player to your left"}


def test_highlighting_knows_parameters_and_comments(edit):
    text = "each player rests for count # 2 zzz"
    marks = edit()("assist", item=REST, text=text)["marks"]
    assert [(text[start:end], style) for start, end, style in marks] == [
        ("each", "keyword"),
        ("player", "name"),
        ("rests", "verb"),
        ("for", "keyword"),
        ("count", "name"),
        ("# 2 zzz", "comment"),
    ]


@pytest.mark.parametrize("reference", ["starter", str(CONTENT / "starter")])
def test_a_shipped_pack_gets_a_variant_and_no_file_is_taken_over(edit, tmp_path, reference):
    (tmp_path / "my-starter.yaml").write_text("shopping: [milk]\n", encoding="utf-8")
    editor = edit(reference)
    assert not (tmp_path / "my-starter-2.yaml").exists()
    editor("save")
    assert compile_pack("my-starter-2.yaml").require().base == "starter"
    assert edit(reference).workspace.opening.main.name == "my-starter-2.yaml"


@pytest.mark.parametrize("pack", shipped_packs())
def test_one_of_each_kind_in_a_shipped_pack_opens_and_can_be_copied(edit, pack):
    editor = edit(pack)
    groups = [group for group in editor("overview")["overview"]["groups"] if group["items"]]
    for one in groups:
        entry = editor("entry", item=[one["section"], one["items"][0]["id"]])["entry"]
        assert entry["preview"] is not None
    original = [groups[0]["section"], groups[0]["items"][0]["id"]]
    assert editor("copy", item=original, name="Another")["status"]["errors"] == 0
