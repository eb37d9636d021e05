"""A pack's own schema, used as a YAML editor would use it."""

import json
from functools import cache

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML
from rulewright.backends.schema import pack_schema
from rulewright.compose import sections
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_packs, shipped_variants


@cache
def validator(reference):
    compilation = compile_pack(reference)
    return Draft202012Validator(pack_schema(compilation.require(), compilation.document.removed))


def faults(reference, text):
    data = json.loads(json.dumps(YAML(typ="safe").load(text)))  # an editor's keys are all text
    return [
        f"{error.json_path}: {error.message}" for error in validator(reference).iter_errors(data)
    ]


@pytest.mark.parametrize("name", shipped_packs())
def test_every_file_of_a_shipped_pack_is_valid(name):
    files = sorted(shipped_packs()[name].rglob("*.yaml"))
    assert files
    found = {path.name: faults(name, path.read_text(encoding="utf-8")) for path in files}
    assert {file: errors for file, errors in found.items() if errors} == {}


@pytest.mark.parametrize("name", shipped_variants())
def test_every_shipped_variant_is_valid(name):
    path = shipped_variants()[name]
    assert faults(str(path), path.read_text(encoding="utf-8")) == []


def test_the_schema_is_sound_and_stands_alone():
    schema = validator("orleans").schema
    Draft202012Validator.check_schema(schema)
    references = []
    json.loads(json.dumps(schema), object_hook=lambda o: references.append(o.get("$ref")) or o)
    for reference in filter(None, references):
        anchor, *steps = reference.split("/")
        target = schema
        for step in steps:
            target = target[step]
        assert anchor == "#"
        assert isinstance(target, dict)


VARIANT = "format: 2\nvariant: mine\nextends: orleans\n"


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("events: {gift: {name: Gift, %s: gain 1 coin}}", "effect", "efect"),
        ("events: {gift: {name: Gift, pile: %s}}", "B", "Z"),
        ("%s: {gift: {name: Gift}}", "events", "evnets"),
        ("pieces: {good: {kinds: {silk: {%s: 3}}}}", "points", "pionts"),
        (VARIANT + "change: {tax-a: {%s: gain 1 coin}}", "effect", "efect"),
        (VARIANT + "change: {events: {tax-a: {%s: }}}", "pile", "pil"),
        (VARIANT + "add: {events: {gift: {name: Gift, %s: B}}}", "pile", "piles"),
        (VARIANT + "phrases: {turn the hour glass: {%s: nap}}", "says", "sez"),
        (VARIANT + "%s: [plague]", "remove", "delete"),
        (VARIANT + "remove: [%s]", "plague", "plage"),
        (VARIANT + "remove: %s", "Plague", "Plage"),
        (VARIANT + "remove: {%s: [plague]}", "events", "evnts"),
        (VARIANT + "remove: [tax-a, {events: [%s]}]", "plague", "farm-house"),
        (VARIANT + "remove: {tables: {towns: [%s]}}", "orleans", "Orlans"),
        (VARIANT + "add: {%s: {w: {name: W}}}", "events", "evnts"),
        (VARIANT + "add: {%s omens: {w: {name: W}}}", "kinds: {omen: {}},", ""),
        (VARIANT + "change: {%s: {effect: pay 1 coin}}", "Tax-A", "tax-z"),
        (VARIANT + "change: {events: {%s: {count: 2}}}", "tax-a", "farm-house"),
        (VARIANT + "change: {tax-a: {count: %s}}", "{2: 1, 3: 2, 4: 2, 5: 2}", "many"),
        (VARIANT + "change: {tax-a: {pile: %s}}", "b", "bb"),
        (VARIANT + "change: {tables: {towns: {rows: {%s: {}}}}}", "Tours", "Tuors"),
        (VARIANT + "resources: {%s: {start: 9}}", "coin", "gold"),
    ],
)
def test_a_misspelling_is_caught(text, right, wrong):
    assert faults("orleans", text % right) == []
    assert faults("orleans", text % wrong) != []


def test_each_of_four_mistakes_is_found():
    found = faults(
        "orleans",
        "{format: 1, variant: x, extends: orleans, remove: [plage], add: {evnts: {w: {name: W}}},"
        " change: {tax-z: {effect: pay 1 coin}, tax-a: {count: many}}}",
    )
    places = ["$.add", "$.change", "$.change['tax-a'].count", "$.remove[0]"]
    assert sorted(fault.partition(": ")[0] for fault in found) == places


@pytest.mark.parametrize("name", shipped_packs())
def test_a_variant_may_name_whatever_its_pack_declares(name):
    root = compile_pack(name).document.root
    names = {
        section: list(entries.entries)
        for section, entries in root.entries.items()
        if section in sections.DECLARATIONS or sections.holds_cards(section)
    }
    changes = {section: {key: {} for key in keys} for section, keys in names.items()}
    variant = {"format": 2, "variant": "x", "extends": name, "remove": names, "change": changes}
    assert faults(name, json.dumps(variant, ensure_ascii=False)) == []


def test_a_file_may_declare_a_new_kind_of_card_with_its_cards():
    assert faults("orleans", "kinds: {omen: {}}\nomens: {comet: {effect: gain 1 coin}}") == []


def test_a_variant_is_offered_the_cards_and_modules():
    definitions = validator("orleans").schema["$defs"]
    assert "tax-a" in definitions["variant"]["properties"]["change"]["properties"]
    assert "plague" in definitions["card-id"]["anyOf"][0]["enum"]
    assert "intrigue" in definitions["module"]["anyOf"][0]["enum"]
