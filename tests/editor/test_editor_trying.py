"""Try it, and the examples that it keeps."""

import pytest

TOLL, FEAST = ["events", "toll"], ["events", "feast"]


def tried(editor, item, *answers):
    return editor("try", item=item, played=True, answers=answers, **editor("arrange", item=item))


def test_cards_of_orleans(edit):
    editor = edit("orleans")
    kidnapper = tried(editor, ["characters", "kidnapper"], "no")
    assert kidnapper["changes"][0] == ["Ann", "coins", 5, 6]
    assert ["Ben", "merchant", "Tours", "Orléans"] in kidnapper["changes"]
    assert "Tours" in next(f for f in kidnapper["figures"] if f["name"] == "merchant")["choices"]
    assert kidnapper["labels"]["effect"] == "Each follower"

    strike = tried(editor, ["events", "strike"])
    assert "craftsman" in strike["lasting"][0]
    assert strike["consequences"] == [
        ["Village", "Ann chooses: boatman, craftsman or trader", "Ann chooses: boatman or trader"]
    ]
    garden = tried(editor, ["place tiles", "herb-garden"])
    assert (garden["before"]["Ann"]["place tiles"], len(garden["lasting"])) == ("Herb Garden", 1)
    assert tried(editor, ["events", "silentium"])["idle"] == "Its rule is that nothing happens."
    assert tried(editor, ["orders", "order-for-blois"])["idle"].startswith("It has no rule of its")
    assert editor("arrange", item=["events", "tax-a"])["given"] == {}


def test_a_new_card_gets_the_figures_that_it_needs_and_no_others(edit):
    editor = edit("starter")
    card = editor("add", section="cards", name="Pinch")["item"]
    editor.set(card, "effect", to="if you have a key:\n  each other player loses 1 spoon")
    given = editor("arrange", item=card)["given"]
    assert {who: list(own) for who, own in given.items()} == {"Ann": ["keys"], "Ben": ["spoons"]}
    editor.set(card, "effect", to="if you have at least 99 keys:\n  gain 1 berry")
    assert tried(editor, card)["idle"].startswith("It finds nothing to act on.")


def test_a_table_that_needs_an_examples_setup_is_kept_with_it(edit):
    editor, mimic = edit("starter"), ["cards", "mimic"]
    table = editor("arrange", item=mimic)
    assert table["setup"] == "discard all cards in your hand"
    editor("keep", item=mimic, played=True, name="again", **table)
    assert [one["verdict"] for one in editor("examples", item=mimic)] == ["passes", "passes"]


def test_the_story_has_each_answer_where_it_was_given(edit):
    story = edit()("try", item=FEAST, played=True, answers=["yes"])["story"]
    assert [(line.get("answer") and line["player"]) or line["text"] for line in story] == [
        "Ann resolves Feast.",
        "Ann",
        "Ann pays 1 coin.",
        "Ann gains 2 coins.",
    ]


@pytest.mark.parametrize("reference", ["fair", "mine.yaml"])
def test_an_example_is_seen_fails_with_its_reason_and_is_removed(variant, edit, reference):
    editor = edit(reference)
    editor("keep", item=TOLL, played=True, name="all pay", given={"Ben": {"coins": 9}})
    editor.set(TOLL, "effect", to="each player loses 3 coins")
    (example,) = editor("examples", item=TOLL)
    assert (example["name"], example["verdict"]) == ("all pay", "fails")
    assert example["reasons"][0] == "Ann's coins: expected 3, found 2"
    assert ["To start with", "Ben: coins 9"] in example["lines"]
    assert editor("try", item=TOLL, played=True, **example["trial"])["changes"][1][2:] == [9, 6]
    assert editor("failures") == [[TOLL, 1]]
    editor.set(TOLL, "effect", to="each player loses 3 conis")
    assert editor("examples", item=TOLL)[0]["verdict"] == ""
    editor("remove-example", item=TOLL, number=0)
    assert editor("examples", item=TOLL) == []


def test_an_event_in_a_newcomers_words_plays_as_it_prints(edit):
    editor, words = (
        edit("orleans"),
        "Everyone gets 1 grain, and whoever has the fewest coins also gets 2 coins",
    )
    alms = editor.add("events", "Alms")
    assert editor.set(alms, "effect", to=words)["preview"]["text"] == f"{words}."
    given = {"Ann": {"coins": 4}, "Ben": {"coins": 1}, "Cat": {"coins": 1}}
    changes = editor("try", item=alms, players=3, given=given, played=True)["changes"]
    assert {(who, what): now for who, what, _, now in changes if what != "score"} == {
        **{(who, "grain"): 1 for who in given},
        **{(who, "coins"): 3 for who in ("Ben", "Cat")},
    }
