"""The schemas of the file formats, each given alone to plain `jsonschema`."""

import json
import runpy

import jsonschema
import pytest
from referencing import Registry
from rulewright.shipped import SCHEMAS

VARIANT = {"format": 2, "variant": "mine", "extends": "orleans", "name": "Mine", "basis": "house"}


@pytest.mark.parametrize(
    ("name", "sound", "spoilt"),
    [
        ("variant", VARIANT | {"change": {"players": [2]}}, VARIANT | {"change": {"players": [0]}}),
        ("variant", VARIANT | {"without": ["trade"]}, VARIANT | {"variant": "My Rules"}),
        ("pack", {"print": {"pattern": "rays"}}, {"print": {"pattern": "zigzag"}}),
        ("print", {"pattern": "rays"}, {"pattern": "zigzag"}),
    ],
)
def test_a_schema_needs_no_other_file(name, sound, spoilt):
    schema = json.loads((SCHEMAS / f"{name}.schema.json").read_bytes())
    validator = jsonschema.Draft202012Validator(schema, registry=Registry())  # fetches nothing
    validator.validate(sound)
    assert not validator.is_valid(spoilt)


def test_the_copies_are_up_to_date():
    for name, text in runpy.run_path(str(SCHEMAS / "embed.py"))["embedded"]().items():
        assert (SCHEMAS / name).read_text(encoding="utf-8") == text, "run: python schemas/embed.py"
