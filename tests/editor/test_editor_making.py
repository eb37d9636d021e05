"""Making a whole game through the page's calls."""

import yaml
from rulewright.compose import sections
from rulewright.editor.forms import captions

GAME, ABOUT, LOOK = ["game", ""], ["pack", ""], ["print", ""]
CARD, PIE = ["kinds", "card"], ["cards", "pie"]


def test_every_start_of_every_section_is_sound_and_opens(orchard):
    names = iter(f"zo{a}{b}" for a in "bdfg" for b in "aeiouklmnp")
    for section in sections.DECLARATIONS:
        for start in range(len(captions.section(section).starts)):
            item = orchard.add(section, next(names), start)
            assert orchard("entry", item=item)["entry"]["preview"] is not None


def test_every_rule_to_start_from_compiles(orchard):
    orchard.add("tracks", "fame")
    orchard.set(PIE, "count", to=20)
    orchard.set(["places", "deck"], "refills from", to=None)
    deal, tried = orchard.add("setup", "Deal"), []
    turn = (GAME, "/", "phrases", "take a turn", "does")
    for item, *path in (turn, (GAME, "play"), (GAME, "score"), (GAME, "winners"), (deal, "does")):
        for label, rule in orchard.control(item, *path)["examples"]:
            assert orchard.set(item, *path, to=rule)["problems"] == [], rule
            tried.append(label)
    assert {"Six rounds", "Until the deck runs out", "The furthest on the fame track"} < {*tried}
    assert all(step["is_done"] for step in orchard("entry", item=ABOUT)["entry"]["steps"])


def test_every_way_to_settle_a_tie_compiles(orchard):
    orchard.set(PIE, "effect", to="Award 3/1 coins by apples, ignoring zero.")
    orchard.set(["defaults", ""], "rounding", to="down")
    for choice, _ in orchard.control(["defaults", ""], "ties")["choices"]:
        orchard.set(["defaults", ""], "ties", to=choice)
        assert orchard.written()["defaults"]["ties"] == choice


def test_cards_that_lie_nowhere_are_offered_a_deck(empty):
    empty.add("kinds", "spell", start=2)
    steps = empty("entry", item=ABOUT)["entry"]["steps"]
    assert "deal" in [remedy.get("call") for step in steps for remedy in step["remedies"]]
    empty("deal")
    empty.add("kinds", "Traps")
    pack = empty.written()
    assert pack["kinds"]["spell"]["starts in"] == "deck"
    assert pack["places"]["hand"] == {
        "holds": ["spell", "trap"],
        "of": "player",
        "seen by": "owner",
    }


def test_an_unknown_noun_is_declared_by_its_button(orchard):
    (problem,) = orchard.set(PIE, "effect", to="Gain 2 stars.")["problems"]
    assert (problem["word"], problem["offers"]) == ("stars", [[0, 13, "Gain 2 coins."]])
    assert problem["hint"] == 'understood as far as "Gain 2"'
    buttons = {remedy["label"]: remedy["declare"] for remedy in problem["remedies"]}
    orchard("declare", **buttons["Add “star” as a resource"])
    assert orchard.control(PIE, "effect")["understood"] == [["Gain 2 stars.", 0, False]]
    assert list(orchard.written()["resources"]) == ["coin", "star"]


def test_each_reading_is_offered_in_plain_words(orchard):
    orchard.add("resources", "star")
    (problem,) = orchard.set(PIE, "effect", to="Gain 2 coins and 1 star per apple.")["problems"]
    readings = orchard("readings", item=PIE, path=["effect"], start=problem["start"])["readings"]
    gains = []
    for _, _, text, meaning in readings:
        assert meaning and "(" not in text
        orchard.set(PIE, "effect", to=text)
        changes = orchard("try", item=PIE, given={"Ann": {"apples": 3}}, played=True)["changes"]
        gains.append([after for _, _, _, after in changes])
    assert sorted(gains) == [[2, 3], [6, 3]]


def test_nouns_are_renamed_with_all_that_uses_them(orchard):
    orchard.set(["resources", "coin"], "/", "print", "icons", "coin", to="coins")
    orchard.set(CARD, "/", "print", "kinds", "card", "top left", to=["cost"])
    orchard.set(PIE, "reminder", to="Coins count at the end.")
    trial = {"item": PIE, "given": {"Ann": {"apples": 1}}, "played": True}
    orchard("keep", **trial, answers=orchard("try", **trial)["question"]["options"][0][:1])
    orchard("rename", item=["resources", "coin"], name="ducat")
    orchard("rename", item=["pieces", "apple"], name="egg")
    orchard("rename", item=["places", "deck"], name="library")
    orchard("rename", item=CARD, under=["fields"], row="cost", name="weight")
    orchard("rename", item=CARD, name="dish")
    orchard.set(["kinds", "dish"], "plural", to="dishware")
    pack = orchard.written()
    pie = pack["dishware"]["pie"]
    assert pie["effect"] == "You may pay 1 egg to gain ducats equal to the weight of this card."
    assert (pie["weight"], pie["reminder"]) == (2, "Ducats count at the end.")
    assert pack["print"] == {
        "icons": {"ducat": "coins"},
        "kinds": {"dish": {"top left": ["weight"]}},
    }
    assert (pack["kinds"]["dish"]["starts in"], pack["places"]["hand"]["holds"]) == (
        "library",
        ["dish"],
    )
    assert [one["verdict"] for one in orchard("examples", item=["dishware", "pie"])] == ["passes"]


def test_a_kind_called_card_is_told_from_any_card(orchard):
    orchard.add("kinds", "event")
    orchard.set(PIE, "effect", to="Gain 1 coin per card in your hand.")
    orchard("rename", item=CARD, name="dish")
    assert orchard.written()["dishes"]["pie"]["effect"] == "Gain 1 coin per dish in your hand."


def test_a_noun_cannot_take_anothers_name(orchard):
    before = orchard.written()
    assert (
        "cannot follow"
        in orchard.post("rename", item=["resources", "coin"], name="apple").json["error"]
    )
    assert "something else" in orchard.post("rename", item=CARD, name="rule").json["error"]
    assert orchard.written() == before


def test_a_field_goes_with_its_values_and_a_kind_with_its_cards(orchard):
    orchard.set(PIE, "effect", to="Gain 1 coin.")
    orchard.set(orchard.add("cards", "Tart"), "cost", to=1)
    orchard.set(CARD, "/", "print", "kinds", "card", "top left", to=["cost"])
    orchard("remove", item=CARD, under=["fields"], row="cost")
    assert not orchard.written()["print"]
    assert orchard.written()["cards"] == {
        "pie": {"name": "Pie", "effect": "Gain 1 coin."},
        "tart": {"name": "Tart"},
    }
    orchard.add("kinds", "event")
    orchard("remove", item=CARD)
    pack = orchard.written()
    assert "cards" not in pack and pack["places"]["deck"]["holds"] == ["event"]


def test_a_tracks_space_and_a_kind_of_piece_play(orchard):
    fame, good = orchard.add("tracks", "fame"), orchard.add("pieces", "good")
    orchard("add-row", item=good, under=["kinds"], name="Wool")
    orchard("add-row", item=fame, under=["spaces"], name="2")
    assert orchard.post("add-row", item=fame, under=["spaces"], name="last").status_code == 422
    orchard.set(fame, "spaces", "2", "effect", to="gain 1 wool")
    assert orchard.control(fame, "spaces", "2", "effect")["understood"][0][0] == "Gain 1 wool."
    orchard.set(PIE, "effect", to="Advance 3 on the fame track.")
    changes = orchard("try", item=PIE, played=True)["changes"]
    assert {figure: after for _, figure, _, after in changes} == {"fame": 3, "wools": 1}


def test_a_variant_says_only_what_it_adds_to_the_box(variant):
    event = ["kinds", "event"]
    variant.set(ABOUT, "name", to="Our Fair")
    variant.set(ABOUT, "players", to=[2, 3, 4])
    variant.set(["resources", "coin"], "start", to=7)
    variant("add-row", item=event, under=["fields"], name="cost")
    variant.set(event, "fields", "cost", to={"is": "number", "default": 1})
    variant("add", section="resources", name="star")
    variant("rename", item=["resources", "star"], name="sun")
    assert yaml.safe_load(variant.saved()) == {
        "name": "Our Fair",
        "change": {"players": [2, 3, 4], "resources": {"coin": {"start": 7}}},
        "add": {
            "kinds": {"event": {"fields": {"cost": {"is": "number", "default": 1}}}},
            "resources": {"sun": {}},
        },
    }
    assert variant.post("rename", item=["resources", "coin"], name="ducat").status_code == 422
    for item in (ABOUT, ["resources", "coin"], event):
        variant("revert", item=item)
    variant("remove", item=["resources", "sun"])
    variant("remove", item=event, under=["fields"], row="pile")
    assert variant("entry", item=["events", "toll"])["status"]["errors"] == 0
