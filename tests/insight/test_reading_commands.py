"""`show`, `words`, `gaps` and `diff`, from the command line."""

import json

import pytest
from click.testing import CliRunner
from rulewright.cli import group


def run(*arguments, status=0):
    result = CliRunner().invoke(group, list(map(str, arguments)))
    assert result.exit_code == status, result.output
    return result


def document(*arguments):
    return json.loads(run(*arguments, "--json").stdout)


def test_show_lists_every_card(fair):
    cards = document("show", fair)["cards"]
    assert [card["id"] for card in cards] == ["gate", "mud", "rent", "audit", "gift", "comet"]
    assert cards[0] == {
        "id": "gate",
        "kind": "event",
        "name": "Gate",
        "text": "Pay 3 coins.",
        "basis": "rulebook",
        "count": 2,
    }


def test_show_explains_the_phrases_that_a_card_relies_on(fair):
    shown = run("show", fair, "Mud").stdout
    assert "Each player falls." in shown
    assert "Stumble (phrase)\n  Lose 1 point." in shown
    assert "Gate" not in shown


def test_show_finds_a_phrase_by_name(fair):
    (rule,) = document("show", fair, "stumble")["rules"]
    assert (rule["kind"], rule["text"]) == ("phrase", "Lose 1 point.")


def test_show_says_why_a_card_has_no_text(fair):
    assert "[unknown] Only its name is known." in run("show", fair).stdout


def test_show_offers_the_nearest_name(fair):
    assert 'Did you mean "audit"?' in run("show", fair, "audti", status=2).stderr


def test_gaps_lists_each_one_once_with_its_note(fair):
    found = [(g["id"], g["field"], g["basis"], g["note"]) for g in document("gaps", fair)["gaps"]]
    assert found == [
        ("comet", "", "unknown", "Only its name is known."),
        ("prize", "", "stand-in", "The prize is a picture."),
        ("stalls", "", "stand-in", "The map is invented."),
        ("gift", "pile", "ruling", "The back is smudged."),
    ]
    assert "gift (event: pile)\n    The back is smudged." in run("gaps", fair).stdout


def test_a_variant_fills_a_gap(variant):
    filled = variant("change: {comet: {effect: gain 1 point, basis: rulebook}}")
    assert "comet" not in [gap["id"] for gap in document("gaps", filled)["gaps"]]


def test_words_has_examples_in_the_packs_own_words(fair):
    assert "Each player gains 3 coins." in run("words", fair).stdout
    assert "stumble" in [word["word"] for word in document("words", fair)["words"]]


def test_words_works_while_the_pack_has_errors(fair):
    (fair / "more.yaml").write_text("events: {odd: {pile: A, effect: gain 1 coim}}\n")
    assert "Each player gains 3 coins." in run("words", fair, status=1).stdout
    found = json.loads(run("words", fair, "--json", status=1).stdout)
    assert "stumble" in [word["word"] for word in found["words"]]
    assert [one["code"] for one in found["diagnostics"]] == ["unknown-word"]


def test_words_gives_each_spelling_on_the_line_of_its_word(fair):
    listed = {one["word"]: one["spellings"] for one in document("words", fair)["spellings"]}
    assert "earn" in listed["gain"] and "VP" in listed["point"]
    assert not {"earn", "earns", "gains", "VP", "each other player"} & {*listed}


def test_words_looks_up_a_stock_phrase_that_the_pack_can_use(fair):
    found = document("words", fair, "leader")
    assert "the player with the most victory points" in [one["word"] for one in found["spellings"]]
    assert found["words"] == found["patterns"] == []
    assert 'can say "costing"' in run("words", fair, "costing").stderr


def test_diff_as_json(fair, variant):
    changed = variant("change: {gate: {effect: pay 1 coin}}\nremove: [comet]")
    found = document("diff", fair, changed)
    assert (found["added"], found["removed"]) == ([], ["comet"])
    told = [(change["id"], change["before"], change["after"]) for change in found["changed"]]
    assert told == [("gate", "Pay 3 coins.", "Pay 1 coin.")]


def test_diff_names_the_cards_that_a_phrase_reaches(fair, variant):
    changed = variant("phrases: {stumble: lose 2 points}")
    assert run("diff", fair, changed).stdout.strip().splitlines() == [
        "Changed: Stumble (phrase)",
        "  Before:",
        "    Lose 1 point.",
        "  After:",
        "    Lose 2 points.",
        "  Reaches 1 card: mud",
    ]
    because = {c["id"]: c["because"] for c in document("diff", fair, changed)["changed"]}
    assert because == {"mud": ["stumble"], "stumble": []}


def test_a_pack_does_not_differ_from_itself(fair):
    assert run("diff", fair, fair).stderr == "No differences.\n"


@pytest.mark.parametrize("command", [["show"], ["words"], ["gaps"], ["diff", "andromeda"]])
def test_a_missing_pack_is_a_wrong_call_and_a_broken_one_is_wrong_content(command, fair):
    assert "nowhere" in run(*command, "nowhere", status=2).stderr
    (fair / "more.yaml").write_text("events: {odd: {pile: A, effect: gain 1 coim}}\n")
    assert "coim" in run(*command, fair, status=1).stderr
