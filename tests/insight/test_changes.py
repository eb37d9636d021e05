import pytest
from rulewright.insight.changes import differences
from rulewright.pipeline import compile_pack


@pytest.fixture
def diff(fair, variant):
    return lambda body: differences(
        compile_pack(fair).require(), compile_pack(variant(body)).require()
    )


def summary(found):
    return {change.id: change.what for change in found.changes}


def test_a_variant_that_restates_a_rule_changes_nothing(diff):
    assert diff("phrases: {stumble: {does: LOSE  one point, basis: rulebook}}").changes == ()


def test_a_changed_card_is_told_before_and_after(diff):
    (change,) = diff("change: {gate: {effect: pay 1 coin}}").changes
    assert (change.id, change.before, change.after) == ("gate", "Pay 3 coins.", "Pay 1 coin.")


def test_only_the_fields_that_differ_are_told(diff):
    (change,) = diff("change: {gate: {pile: B}}").changes
    assert (change.before, change.after) == ("Pay 3 coins.\nPile: A", "Pay 3 coins.\nPile: B")


def test_added_and_removed_cards(diff):
    found = diff("add: {events: {sun: {name: Sun, pile: A, effect: gain 1 point}}}\nremove: [mud]")
    assert summary(found) == {"sun": "added", "mud": "removed"}
    assert found.cards == found.reworded == {"sun"}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("phrases: {stumble: lose 2 points}", {"stumble": "changed", "mud": "reached"}),
        ("terms: {wealth: coins}", {"wealth": "changed", "audit": "reached"}),
        ("values: {toll: 4}", {"toll": "changed", "gate": "changed"}),
        ("tables: {stalls: {rows: {Forge: {rent: 5}}}}", {"Forge": "changed", "rent": "reached"}),
        ("tables: {stalls: {rows: {Forge: {size: 5}}}}", {"Forge": "changed"}),
        ("defaults: {ties: get nothing}", {"ties": "changed", "audit": "reached"}),
        ("defaults: {rounding: up}", {"rounding": "changed", "audit": "reached"}),
        (
            "defaults: {shortfall: {coins: stumble}}",
            {"shortfall of coin": "changed", "gate": "reached"},
        ),
        ("resources: {coin: {start: 4}}", {"coin": "changed"}),
        ("change: {players: [2, 3, 4]}", {"players": "changed"}),
    ],
)
def test_a_change_reaches_the_cards_that_rely_on_it_and_no_others(diff, body, expected):
    found = diff(body)
    assert summary(found) == expected
    assert all(change.before != change.after for change in found.changes)


def test_a_reached_card_plays_differently_but_needs_no_reprinting(diff):
    found = diff("phrases: {stumble: lose 2 points}")
    assert (found.cards, found.reworded) == ({"mud"}, set())
    (mud,) = (change for change in found.changes if change.is_card)
    assert mud.after == "Each player falls.\nStumble: Lose 2 points."


def test_a_designers_text_does_not_hide_a_change(diff):
    body = (
        "change: {gift: {effect: 'each player gains 2 coins', text: A stranger gives you 2 coins.}}"
    )
    (change,) = diff(body).changes
    assert change.after.endswith("Works as: Each player gains 2 coins.")


def test_a_picture_is_a_change(diff):
    found = diff("change: {gate: {art: gate.png}}")
    (change,) = found.changes
    assert (change.before[-9:], change.after[-8:]) == ("Art: none", "gate.png")
    assert found.reworded == {"gate"}


def test_a_picture_of_the_same_name_beside_the_variant_is_another(diff, fair):
    text = (fair / "pack.yaml").read_text().replace("name: Gate,", "name: Gate, art: gate.png,")
    (fair / "pack.yaml").write_text(text)
    assert diff("change: {mud: {pile: A}}").changes == ()
    assert diff("change: {gate: {art: gate.png}}").reworded == {"gate"}


@pytest.mark.parametrize(
    ("look", "name", "reprinted"),
    [
        ("colour: navy", "colour", {"gate", "mud", "rent", "audit", "gift", "comet"}),
        (
            "kinds: {event: {colour: navy}}",
            "kinds: event",
            {"gate", "mud", "rent", "audit", "gift", "comet"},
        ),
        ("icons: {mud: droplet}", "icons: mud", {"mud"}),
        ("icons: {coin: coins}", "icons: coin", {"gate", "rent", "gift"}),
        ("fonts: {more: [a.ttf]}", "fonts: more", set()),
    ],
)
def test_the_look_is_a_change(diff, look, name, reprinted):
    found = diff(f"print: {{{look}}}")
    assert (summary(found), found.reworded) == ({name: "added"}, reprinted)
