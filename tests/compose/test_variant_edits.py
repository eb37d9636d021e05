import pytest


def test_change_add_and_remove(desk):
    result = desk.changed("""
        name: Our Market
        change:
          tax-a: {effect: each player pays 2 coins}
        add:
          events:
            fair: {name: Fair, pile: B, effect: gain 4 coins}
        remove: [plague]
    """)
    assert result.data["name"] == "Our Market"
    assert result.data["events"] == {
        "tax-a": {
            "name": "Tax",
            "pile": "A",
            "basis": "house",
            "values": {"amount": 3},
            "effect": "each player pays 2 coins",
        },
        "fair": {"name": "Fair", "pile": "B", "effect": "gain 4 coins", "basis": "house"},
    }
    assert result.document.name == "house"
    assert result.document.changed == {("events", "tax-a"), ("events", "fair")}
    assert list(result.document.layers.values()) == [0, 1]


def test_the_pack_itself_is_untouched(desk):
    before = desk.compose().data
    desk.changed("change: {tax-a: {pile: B}}\nremove: [plague]\nadd: {values: {fee: 1}}")
    assert desk.compose().data == before


@pytest.mark.parametrize("form", ["change: {{{}}}", "{}"])
@pytest.mark.parametrize(
    ("change", "path", "value"),
    [
        ("values: {tax: 4}", ["values", "tax"], {"is": 4, "basis": "house"}),
        ("phrases: {'Suffer for {count}': win}", ["phrases", "suffer for {count}", "does"], "win"),
        ("defaults: {ties: share}", ["defaults", "shortfall"], {"coins": "all they have"}),
        ("game: {score: coins}", ["game"], {"score": "coins"}),
        (
            "tables: {towns: {rows: {tours: {size: 5}}}}",
            ["tables", "towns", "rows"],
            {"Tours": {"size": 5, "basis": "house"}, "Blois": {"size": 2}},
        ),
    ],
)
def test_change_by_section(desk, form, change, path, value):
    found = desk.changed(form.format(change)).data
    for step in path:
        found = found[step]
    assert found == value


def test_a_changed_value_keeps_a_text_that_follows_it(desk):
    card = desk.changed("change: {events: {tax-a: {values: {amount: 1}}}}").data["events"]["tax-a"]
    assert (card["values"], card["basis"]) == ({"amount": 1}, "house")
    assert card["text"] == "Everyone pays {amount}."
    assert card.keys().isdisjoint({"examples", "note"})


@pytest.mark.parametrize("change", ["name: Toll", "effect: each player pays amount coins"])
def test_what_does_not_change_play_keeps_basis_and_examples(desk, change):
    card = desk.changed(f"change: {{tax-a: {{{change}}}}}").data["events"]["tax-a"]
    assert (card["basis"], len(card["examples"])) == ("ruling", 1)


def test_a_count_or_a_pile_has_a_basis_of_its_own(desk):
    card = desk.changed("change: {tax-a: {count: 2, pile: B}}").data["events"]["tax-a"]
    assert (card["basis"], len(card["examples"])) == ("ruling", 1)
    assert card["basis of"] == {"count": {"basis": "house"}, "pile": {"basis": "house"}}


@pytest.mark.parametrize(
    "body",
    [
        "change: {tax-a: {effect: win, basis: secondary, note: A forum.}}",
        "basis: secondary\nnote: A forum.\nchange: {tax-a: {effect: win}}",
    ],
)
def test_a_variant_may_state_its_basis(desk, body):
    card = desk.changed(body).data["events"]["tax-a"]
    assert (card["basis"], card["note"]) == ("secondary", "A forum.")


def test_filling_in_a_field_ends_its_stand_in(desk):
    desk.write(
        "market/a.yaml",
        "events: {fair: {effect: win, basis of: {effect: {basis: stand-in, note: Ours.}}}}",
    )
    card = desk.changed("change: {fair: {effect: drop out, basis: rulebook}}").data["events"][
        "fair"
    ]
    assert (card["basis"], card.get("basis of", {})) == ("rulebook", {})


def test_its_own_examples_replace_the_inherited(desk):
    data = desk.changed("change: {tax-a: {effect: win, examples: [{seed: 1}]}}").data
    assert data["events"]["tax-a"]["examples"] == [{"seed": 1}]


@pytest.mark.parametrize("body", ["remove: [tax-a]", "change: {tax-a: {effect: win}}"])
def test_examples_that_go_on_to_play_the_card_are_set_aside(desk, body):
    (example,) = desk.changed(body).data["events"]["plague"]["examples"]
    assert "then" not in example


def test_examples_can_be_set_aside_by_hand(desk):
    card = desk.changed("change: {tax-a: {examples: []}}").data["events"]["tax-a"]
    assert (card["examples"], card["basis"]) == ([], "ruling")


def test_an_empty_value_takes_its_key_away(desk):
    assert "text" not in desk.changed("change: {tax-a: {text: }}").data["events"]["tax-a"]


def test_add_declarations_rows_and_a_kind_of_card(desk):
    data = desk.changed("""
        module: magic
        add:
          modules: {magic: }
          kinds: {spell: }
          spells: {fire: {effect: win}}
          tables: {towns: {rows: {Paris: {size: 3}}}}
    """).data
    assert data["spells"] == {"fire": {"effect": "win", "module": "magic", "basis": "house"}}
    towns = data["tables"]["towns"]
    assert towns["rows"]["Paris"] == {"size": 3, "module": "magic", "basis": "house"}
    assert (towns["basis"], "module" in towns, len(towns["rows"])) == ("rulebook", False, 3)


@pytest.mark.parametrize("rows", ["[Blois]", "{rows: [Blois]}"])
def test_remove_by_section(desk, rows):
    data = desk.changed(f"remove: {{values: [tax], tables: {{towns: {rows}}}}}").data
    assert (data["values"], list(data["tables"]["towns"]["rows"])) == ({}, ["Tours"])


def test_remove_a_kind_with_its_cards(desk):
    assert "events" not in desk.changed("remove: {kinds: event, events: [tax-a, plague]}").data


def test_remove_and_add_replaces_a_card_whole(desk):
    data = desk.changed("remove: [tax-a]\nadd: {events: {tax-a: {effect: win}}}").data
    assert data["events"]["tax-a"] == {"effect": "win", "basis": "house"}


MISTAKES = {
    "no such card": "change:\n  tax-x: {pile: B}",
    "new card under change": "change:\n  windfall: {pile: B}",
    "no such phrase": "phrases:\n  suffer {count}: win",
    "no such row": "tables:\n  towns:\n    rows:\n      Tuors: {size: 2}",
    "no such value": "change:\n  tax-a:\n    values: {amont: 2}",
    "nothing to remove": "remove: [plage]",
    "rule for a card": "change:\n  tax-a: gain 1 coin",
    "twice": "change:\n  tax-a: {pile: B}\n  events:\n    tax-a: {pile: A}",
    "already there": "add:\n  events:\n    plague: {effect: win}",
    "row already there": "add:\n  tables:\n    towns:\n      rows:\n        Tours: {size: 2}",
    "add without a section": "add:\n  windfall:\n    effect: win",
    "cards at the top": "events:\n  tax-a: {pile: B}",
    "misspelt key": "chnage:\n  tax-a: {pile: B}",
    "wrong type": "change:\n  tax-a:\n    count: [2]",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_messages(desk, mistake, snapshot):
    result = desk.changed(MISTAKES[mistake])
    assert len(result.diagnostics) == 1
    assert result.report == snapshot
