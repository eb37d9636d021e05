"""Ways in which work could be lost or silently changed, through the routes."""

import pytest
from PIL import Image
from rulewright.editor.state import snapshots

TOLL, FEAST, TOWNS = ["events", "toll"], ["events", "feast"], ["tables", "towns"]
REST = ["phrases", "rest for {count}"]
WINDFALL, SQUAWK, BEG = ["cards", "windfall"], ["cards", "squawk"], ["cards", "beg"]
SQUAWKS_TEXT = "Gain 1 berry. Or keep this card, and discard it to stop a Snatch against you."


def rewrite(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def marks(editor):
    problems = editor("overview")["overview"]["problems"]
    return [(one["item"], one["path"]) for one in problems if one["code"] == "outdated-wording"]


def test_two_editors_of_one_file_keep_both_their_changes(edit):
    first, second = edit("starter"), edit("starter")
    first.set(WINDFALL, "effect", to="gain 9 berries")
    second.set(BEG, "effect", to="gain 7 berries")
    first.set(WINDFALL, "count", to=1)
    for editor in (first, second, edit("starter")):
        effects = [editor.value(card, "effect") for card in (WINDFALL, BEG)]
        assert (effects, editor.value(WINDFALL, "count")) == (
            ["gain 9 berries", "gain 7 berries"],
            1,
        )


def test_two_editors_meet_as_two_tabs_do(edit, fair):
    first, second = edit(), edit()
    first.set(TOLL, "name", to="Duty")
    late = second.post("set", item=TOLL, path=["name"], value="Levy", was="Toll")
    assert (late.status_code, late.json["theirs"]) == (409, "Duty")
    second("save")
    assert not first("status")["status"]["unsaved"]
    first("undo")
    assert second.value(TOLL, "name") == "Toll"


def test_a_change_by_the_other_editor_in_the_midst_of_a_call(edit, monkeypatch):
    first, second, compile_pack = edit(), edit(), snapshots.compile_pack

    def interrupted(*arguments):
        monkeypatch.setattr(snapshots, "compile_pack", compile_pack)
        second.set(FEAST, "pile", to="A")
        return compile_pack(*arguments)

    monkeypatch.setattr(snapshots, "compile_pack", interrupted)
    first.set(TOLL, "pile", to="B")
    assert [edit().value(card, "pile") for card in (TOLL, FEAST)] == ["B", "A"]


def test_undo_brings_back_what_a_tidying_program_deleted(edit, fair):
    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    (fair / ".pack.yaml.unsaved").unlink()
    assert editor.value(TOLL, "name") == "Toll"
    editor("undo")
    assert editor.value(TOLL, "name") == "Duty"


def test_unsaved_changes_outlive_the_file_that_they_were_made_in(edit, fair):
    edit().set(TOLL, "name", to="Duty")
    (fair / "events.yaml").unlink()
    edit()("save")
    assert "name: Duty" in (fair / "events.yaml").read_text(encoding="utf-8")


def test_text_that_the_compiler_fails_on_does_not_lock_the_editor(edit, monkeypatch):
    editor, compile_pack = edit(), snapshots.compile_pack
    editor.set(TOLL, "name", to="Duty")

    def failing(main, overlay, *helpers):
        assert "poison" not in str(overlay)
        return compile_pack(main, overlay, *helpers)

    monkeypatch.setattr(snapshots, "compile_pack", failing)
    assert editor.post("set", item=TOLL, path=["flavour"], value="poison").status_code == 500
    assert edit().value(TOLL, "name") == "Duty"


@pytest.mark.parametrize(
    ("keep", "now", "undone"), [(True, "Levy", "Duty"), (False, "Duty", "Levy")]
)
def test_undo_brings_back_the_side_of_a_conflict_that_gave_way(edit, keep, now, undone):
    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    choice = {"item": TOLL, "path": ["name"], "value": "Levy", "keep": keep}
    assert editor.post("choose", **choice, theirs="Dut").json["theirs"] == "Duty"
    editor("choose", **choice, theirs="Duty")
    assert editor.value(TOLL, "name") == now
    editor("undo")
    assert editor.value(TOLL, "name") == undone


def test_a_choice_about_the_disk_holds_only_for_what_was_shown(edit, fair):
    editor = edit()
    editor.set(TOLL, "name", to="Duty")
    rewrite(fair / "events.yaml", "Feast", "Banquet")
    shown = editor("conflict")
    rewrite(fair / "events.yaml", "Toll", "Tribute")
    settling = editor.post("settle", merge=True, revision=shown["status"]["revision"])
    assert (shown["clashes"], settling.status_code) == ([], 409)


def test_a_file_in_another_code_page_keeps_its_bytes(edit, fair):
    path = fair / "events.yaml"
    before = path.read_bytes().replace(b"What happens", "Złoto, ťuk a Ź".encode("cp1250"))
    path.write_bytes(before)
    editor = edit()
    editor.set(TOLL, "pile", to="B")
    editor("save")
    assert path.read_bytes() == before.replace(b"pile: A", b"pile: B")
    editor.set(TOLL, "name", to="Пошлина")
    editor("save")
    assert edit().value(TOLL, "name") == "Пошлина"


@pytest.mark.parametrize(
    ("pack", "item", "bystander"),
    [
        ("starter", SQUAWK, WINDFALL),
        ("orleans", ["events", "silentium"], ["events", "tax-a"]),
        ("starter", ["phrases", "take a turn"], ["cards", "swap"]),
        ("starter", ["terms", "price"], BEG),
    ],
)
def test_what_a_rule_needs_can_be_put_back_after_a_restart(edit, pack, item, bystander):
    editor = edit(pack)
    editor("remove", item=item)
    assert editor("save")["status"]["errors"]
    editor = edit(pack)
    assert editor("entry", item=bystander)["entry"]["preview"]["svg"]
    assert [(one["what"], one["item"]) for one in editor("changes")["changes"]] == [
        ("removed", item)
    ]
    assert editor("revert", item=item)["status"]["errors"] == 0


def test_a_preview_waits_for_a_mistake_that_it_depends_on_and_says_which(variant):
    variant.set(["values", "fee"], "is", to="lots")
    feast = variant("entry", item=FEAST)["entry"]
    assert (feast["preview"], feast["obstacle"]["item"]) == (None, ["values", "fee"])
    assert variant("entry", item=TOLL)["entry"]["preview"]["text"] == "Each player loses 2 coins."
    (change,) = variant("changes")["changes"]
    assert (change["before"], change["after"]) == (
        "Is: 2",
        "Is: lots",
    )


@pytest.mark.parametrize(
    ("item", "row", "path", "value"),
    [
        (TOLL, "", ["effect"], "gain 9 coins"),
        (REST, "", ["does"], "lose count coins"),
        (TOWNS, "Ash", ["rows", "Ash", "size"], 9),
        (TOWNS, "", ["rows", "Ash", "size"], 9),
    ],
)
def test_what_is_put_back_has_the_changes_that_it_had(
    variant, edit, tmp_path, item, row, path, value
):
    variant.set(item, *path, to=value)
    variant("remove", item=item, row=row)
    variant("save")
    again = edit("mine.yaml")
    removed = [one for one in again("changes")["changes"] if one["what"] == "removed"]
    assert (item, row) in [(one["item"], one["row"]) for one in removed]
    again("revert", item=item, row=row)
    assert again.value(item, *path) == value
    assert again("save")["status"]["errors"] == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["fair", "mine.yaml"]


def test_a_change_that_was_given_up_does_not_return(variant):
    variant.set(TOLL, "effect", to="gain 9 coins")
    for call in ("remove", "revert", "revert", "remove", "revert"):
        variant(call, item=TOLL)
    assert variant.saved() == ""


@pytest.mark.parametrize(
    ("removals", "left"),
    [
        ("[Toll, feast]", "remove: [feast]\n"),
        ("{events: [toll, feast]}", "remove: {events: [feast]}\n"),
        ("{events: toll}", ""),
        ("[{events: [toll]}, {tables: {towns: [Ash]}}]", "remove: [{tables: {towns: [Ash]}}]\n"),
    ],
)
def test_putting_back_takes_one_name_from_any_shape_of_removal(variant, tmp_path, removals, left):
    rewrite(tmp_path / "mine.yaml", "fair\n", f"fair\nremove: {removals}\n")
    variant("status")
    variant("revert", item=TOLL)
    assert variant.saved() == left


def test_a_cards_own_text_stays_and_is_marked_until_someone_has_looked(edit):
    editor = edit("starter")
    entry = editor.set(SQUAWK, "effect", to="gain 2 berries")
    assert editor.value(SQUAWK, "text") == entry["preview"]["text"] == SQUAWKS_TEXT
    editor("save")
    editor = edit("starter")
    assert marks(editor) == [(SQUAWK, ["text"])]
    editor.set(SQUAWK, "text", to=SQUAWKS_TEXT.replace("1 berry", "2 berries"))
    assert marks(editor) == []
    editor.set(SQUAWK, "effect", to="lose 2 berries")
    assert marks(editor) == [(SQUAWK, ["text"])]
    editor("approve", item=SQUAWK, path=["text"])
    assert marks(editor) == []


def test_a_wording_goes_back_with_its_rule(variant, fair):
    rewrite(fair / "pack.yaml", "gain count coins", "{does: gain count coins, says: nap}")
    variant.set(REST, "does", to="lose count coins")
    assert (variant.value(REST, "says"), marks(variant)) == ("nap", [(REST, ["says"])])
    variant.set(REST, "does", to="gain count coins")
    assert (variant.saved(), marks(variant)) == ("", [])


@pytest.mark.parametrize("reference", ["fair", "mine.yaml"])
@pytest.mark.parametrize(("text", "is_marked"), [("Lose two.", True), ("Lose {due}.", False)])
def test_a_value_outdates_a_text_that_has_no_placeholder_for_it(
    variant, edit, fair, reference, text, is_marked
):
    card = f"loses due coins\n    values: {{due: 2}}\n    text: {text}"
    rewrite(fair / "events.yaml", "loses 2 coins", card)
    editor = edit(reference)
    editor.set(TOLL, "values", "due", to="")  # as when it is cleared to type another
    editor.set(TOLL, "values", "due", to=3)
    assert (editor.value(TOLL, "text"), bool(marks(editor))) == (text, is_marked)


def test_a_note_that_is_set_aside_can_still_be_read(variant, fair):
    rewrite(fair / "events.yaml", "pile: A", "pile: A\n    note: From page 4.")
    controls = variant.set(TOLL, "effect", to="gain 1 coin")["controls"]
    assert controls[-1]["help"] == "The original says: “From page 4.”"


def test_a_field_tells_when_it_is_anothers_too(edit, fair):
    path = fair / "events.yaml"
    rewrite(path, "effect: each", "effect: &dues each")
    rewrite(path, "  feast:", "  levy:\n    name: Levy\n    effect: *dues\n  feast:")
    editor = edit()
    helps = [
        editor("entry", item=["events", id])["entry"]["controls"][1].get("help")
        for id in ("toll", "levy")
    ]
    assert helps == ["Levy repeats this, so a change here is made there too.", None]


def test_a_copy_keeps_the_picture_of_an_inherited_card(variant, fair):
    Image.new("RGB", (8, 8)).save(fair / "gate.png")
    rewrite(fair / "events.yaml", "pile: A", "pile: A\n    art: gate.png")
    variant("status")
    copy = variant("copy", item=TOLL, name="Duty")["item"]
    assert "art: fair/gate.png" in variant.saved()
    assert variant("entry", item=copy)["entry"]["problems"] == []


@pytest.mark.parametrize("memos", ["{", '{"1": 2}', '{"[\\"wording\\", 1, 2]": {"[]": 3}}'])
def test_damaged_memos_are_ignored(edit, fair, memos):
    (fair / ".pack.yaml.memos").write_text(memos, encoding="utf-8")
    assert marks(edit()) == []
