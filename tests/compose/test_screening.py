"""The quick screen must agree with `jsonschema`, on sound entries and on spoilt ones."""

import subprocess
import sys
from random import Random

from rulewright.compose import sections
from rulewright.compose.validation.schemas import entry_schema, section_schema
from rulewright.compose.validation.screening import Merged, passes
from rulewright.compose.validation.shapes import judge_of, plain
from rulewright.pipeline import compile_pack

ODD = [
    None,
    True,
    -1,
    0,
    1,
    500,
    2.5,
    "",
    "x" * 6000,
    Merged("a b"),
    [],
    [[]],
    [1] * 101,
    {},
    {"2": 1},
]


def spoilt(data, random):
    if not data or not isinstance(data, dict | list) or random.random() < 0.15:
        return random.choice(ODD)
    data = data.copy()
    step = random.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if isinstance(data, dict) and random.random() < 0.2:
        data[random.choice(["Odd key", "", "3", "is", "count"])] = data.pop(step)
    else:
        data[step] = spoilt(data[step], random)
    return data


def test_it_agrees_with_the_library():
    random, verdicts = Random(1), []
    for section, entries in plain(compile_pack("calimala").document.root).items():
        if section in sections.SETTINGS:
            schema, samples = section_schema(section), [entries]
        elif isinstance(entries, dict):
            schema, samples = entry_schema(section, ("effect",)), list(entries.values())
        else:
            continue
        judge = judge_of(schema)
        for data in (*samples, *(spoilt(random.choice(samples), random) for _ in range(100))):
            verdicts.append(judge.is_valid(data))
            assert passes(data, schema) == verdicts[-1], data
    assert set(verdicts) == {True, False}


def test_a_keyword_that_it_does_not_know_is_left_to_the_library():
    assert not passes([1, 1], {"uniqueItems": True})
    assert not passes([1, 2], {"not": {"uniqueItems": True}})


def test_a_sound_pack_does_not_import_the_library():
    program = "import sys, rulewright; rulewright.load('barter'); exit('jsonschema' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
