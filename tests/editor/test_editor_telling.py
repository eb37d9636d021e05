"""What the routes tell the page is so."""

import io

import pdfplumber

TOLL, FEAST, LOOK = ["events", "toll"], ["events", "feast"], ["print", ""]


def control(editor, item, *path):
    controls = editor("entry", item=item)["entry"]["controls"]
    return next(one for one in controls if one["path"] == list(path))


def test_modules_namesakes_and_the_cards_that_a_value_reaches(edit):
    editor = edit("orleans")
    taxes, tax = (control(editor, ["events", id], "module") for id in ("base-taxes", "tax-a"))
    assert taxes["help"] == "Only without Events. The usual game leaves it out."
    assert (tax["help"], taxes["blank"]) == ("Only with Events.", "None")

    editor.set(["values", "catches"], "is", to="1/2/3/4/5")
    assert [one["title"] for one in editor("changes")["changes"]] == ["Fishing Grounds", "catches"]
    assert editor("printable")["changed"] == 1
    printed = editor.post("print", what="cards", which="changed", paper="a4")
    with pdfplumber.open(io.BytesIO(printed.data)) as pdf:
        assert "fishing grounds" in pdf.pages[0].extract_text().lower()

    editor.set(["events", "tax-b"], "effect", to="each player pays 4 coins")
    (tax,) = (one for one in editor("changes")["changes"] if one["title"] == "Tax")
    differing = [[text for text, differs in side if differs] for side in tax["marked"]]
    assert (tax["detail"], differing) == ("tax-b", [["3"], ["4"]])


def test_a_kept_example_is_no_reason_to_print(variant):
    variant("keep", item=TOLL, played=True)
    assert variant("printable")["changed"] == 0
    variant.set(["values", "fee"], "is", to=3)
    assert variant("printable")["changed"] == 1


def test_an_unknown_card_stays_unknown_until_it_has_a_rule(edit):
    editor, medici = edit("calimala"), ["families", "medici"]
    trial = editor("try", item=medici, played=True)
    assert (trial["unknown"], trial["fault"]) == (
        True,
        "This pack does not have the effect of Medici.",
    )
    answer = editor("set", item=medici, path=["basis"], value="rulebook", was="unknown")
    assert (editor.value(medici, "basis"), answer["status"]["unsaved"]) == ("unknown", False)
    assert answer["declined"].startswith("Write its rule first.")
    editor.set(medici, "effect", to="gain 1 point")
    editor.set(medici, "basis", to="rulebook")
    (problem,) = editor.set(medici, "effect", to="")["problems"]
    assert problem["remedies"] == [{"label": "It is still unknown", "set": "unknown"}]


def test_hints_lead_to_the_pages_own_controls(variant):
    def advice(path, value):
        (problem,) = variant.set(TOLL, path, to=value)["problems"]
        variant.set(TOLL, path, to=None)
        assert "`" not in problem["hint"]
        return [remedy["label"] for remedy in problem["remedies"]]

    assert advice("text", "Lose 7 coins.") == ["Add value"]
    assert advice("flavour", "幸運") == ["Open Look"]
    assert advice("text", "Far too long. " * 250) == ["Open Look"]


def test_the_look_is_set_in_a_pack_and_in_a_variant(variant, edit, fair):
    (fair / "more.yaml").write_text("print:\n  colour: navy\n", encoding="utf-8")
    (fair / "runes.ttf").write_bytes(b"")
    editor = edit()
    assert control(editor, LOOK, "fonts", "more")["choices"][0] == "runes.ttf"
    editor.set(LOOK, "size", to="tarot")
    editor("save")
    assert (fair / "more.yaml").read_text(encoding="utf-8").endswith("navy\n  size: tarot\n")
    assert variant.set(LOOK, "fonts", "title", to="Cinzel")["revertible"]
    assert variant.saved() == "change:\n  print:\n    fonts:\n      title: Cinzel\n"
    assert [one["item"] for one in variant("changes")["changes"]] == [LOOK]
    assert variant.post("remove", item=LOOK).status_code == 422
    variant("revert", item=LOOK)
    assert variant.saved() == ""
