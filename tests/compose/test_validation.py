import json

import pytest
from jsonschema import Draft202012Validator
from rulewright.compose import sections
from rulewright.compose.validation import entries
from rulewright.compose.validation.schemas import pack_file_schema
from rulewright.compose.validation.shapes import plain
from rulewright.shipped import SCHEMAS

MISTAKES = {
    "misspelt key": "resources:\n  wood: {plurl: wood}",
    "strange key": "places:\n  bag: {colour: red}",
    "misspelt section": "evnts:\n  fair: {}",
    "undeclared kind": "spells:\n  fire: {}",
    "section as a list": "events:\n  - name: Fair",
    "card as text": "events:\n  fair: gain 1 coin",
    "misspelt choice": "places:\n  bag: {seen by: ownr}",
    "yes for true": "places:\n  bag: {pile: yes}",
    "word for a number": "resources:\n  wood: {limit: three}",
    "empty value": "events:\n  fair:\n    name: #1 fair",
    "count by players": "pieces:\n  cube: {count: {two: 3}}",
    "missing key": "phrases:\n  rest: {says: Rest.}",
    "misspelt needed key": "phrases:\n  rest: {doez: do nothing}",
    "path as an id": "events:\n  ../Big One: {}",
    "id of another card": "kinds: {deed: }\ndeeds:\n  plague: {}",
    "merged lines": "events:\n  fair:\n    effect: gain 1 coin\n      gain 2 coins",
    "folded lines": "game:\n  play: >\n    gain 1 coin\n    gain 2 coins",
    "rule as a mapping": "events:\n  fair:\n    effect:\n      each player:\n        gain 1 coin",
    "phrase as a mapping": "phrases:\n  rest:\n    each player:\n      gain 1 coin",
    "rule as a list": "events:\n  fair:\n    effect:\n      - gain 1 coin",
    "example": "events:\n  fair:\n    examples:\n      - {givn: {}, expect: {coins: 1}}",
    "look": "print:\n  frame: lite\n  text size: 2.5",
    "file as a list": "- a\n- b",
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_messages(desk, mistake, snapshot):
    desk.write("market/a.yaml", MISTAKES[mistake])
    report = desk.compose().report
    assert report
    assert report == snapshot


def test_a_pack_needs_its_heading(desk, snapshot):
    desk.write("market/pack.yaml", "name: Market")
    assert desk.compose().report == snapshot


def test_prose_and_formulas_may_run_over_lines(desk):
    desk.write(
        "market/a.yaml",
        "terms:\n  wealth:\n    is: coins\n      plus 1\n    note: >\n      a\n      b",
    )
    assert desk.compose().data["terms"]["wealth"] == {"is": "coins plus 1", "note": "a b"}


def test_a_name_may_be_a_number(desk):
    desk.write("market/a.yaml", "events:\n  1848: {name: 1848, effect: 3}")
    assert desk.compose().data["events"]["1848"]["name"] == 1848


def test_only_faulty_keys_are_dropped_and_their_entries_are_listed(desk):
    desk.write(
        "market/a.yaml",
        """
        parts:
          space: {plural: [x], fields: {a: number, b: {is: {}}, c: {label: C}}}
        events:
          fair:
            name: Fair
            effect: if x: y
        game: {play: [x], score: coins}
        """,
    )
    document = desk.compose().document
    data = plain(document.root)
    assert data["parts"] == {"space": {"fields": {"a": "number"}}}
    assert data["events"]["fair"] == {"name": "Fair"}
    assert data["game"] == {"score": "coins"}
    assert document.broken == {("parts", "space"), ("events", "fair"), ("game", "play")}


def test_only_what_changed_is_validated_again(desk, monkeypatch):
    cards = "".join(f"  card-{n}: {{effect: gain {n} coins}}\n" for n in range(50))
    desk.write("market/a.yaml", f"events:\n{cards}")
    desk.compose()
    seen = []
    real = entries.validate
    monkeypatch.setattr(entries, "validate", lambda k, *a: seen.append(k.text) or real(k, *a))
    desk.write("market/a.yaml", f"events:\n{cards.replace('gain 7', 'lose 77')}")
    desk.compose()
    assert seen == ["defaults", "card-7"]


def test_remembering_sound_entries_hides_no_mistake(desk):
    desk.write("market/a.yaml", "events:\n  fair:\n    effect: gain 1 coin gain 2")
    assert desk.compose().codes == []
    desk.write("market/a.yaml", "events:\n  fair:\n    effect: gain 1 coin\n      gain 2")
    assert desk.compose().codes == desk.compose().codes == ["merged-lines"]


@pytest.mark.parametrize("name", ["pack", "variant"])
def test_the_schemas_are_valid(name):
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_text(encoding="utf-8"))
    Draft202012Validator.check_schema(schema)


def test_the_schema_has_the_sections_that_composing_knows():
    assert pack_file_schema()["properties"].keys() == {*sections.BUILT_IN, sections.STRATEGIES}
