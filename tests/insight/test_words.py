import json

import pytest
from rulewright.insight.pack_words import words
from rulewright.insight.patterns import patterns
from rulewright.pipeline import compile_pack
from rulewright.shipped import shipped_packs

PIECES_ONLY = "format: 2\npack: bare\nplayers: [2]\npieces: {bead: {count: 9}}\n"


def mistakes_in_examples(reference, tmp_path):
    pack = compile_pack(reference).require()
    examples = [item.example for item in (*patterns(pack), *words(pack))]
    assert len(examples) > 10
    lines = ["format: 2", "variant: trial", f"extends: {json.dumps(str(reference))}", "add:"]
    lines += ["  kinds: {specimen: {}}", "  specimens:"]
    for number, example in enumerate(examples):
        lines += [f"    specimen-{number}:", "      effect: |"]
        lines += [f"        {line}" for line in example.splitlines()]
    path = tmp_path / "trial.yaml"
    path.write_text("\n".join(lines), encoding="utf-8")
    errors = [d for d in compile_pack(path).diagnostics if d.severity == "error"]
    return [f"{lines[error.line - 1].strip()}: {error.message}" for error in errors]


@pytest.mark.parametrize("name", shipped_packs())
def test_every_example_compiles(name, tmp_path):
    assert mistakes_in_examples(name, tmp_path) == []


def test_every_example_compiles_in_a_pack_without_pieces(fair, tmp_path):
    assert mistakes_in_examples(fair, tmp_path) == []


def test_every_example_compiles_in_a_pack_without_resources(fair, tmp_path):
    (fair / "pack.yaml").write_text(PIECES_ONLY, encoding="utf-8")
    assert mistakes_in_examples(fair, tmp_path) == []


def test_every_declared_word_is_listed(fair):
    listed = {word.word for word in words(compile_pack(fair).require())}
    assert listed >= {"coins", "points", "cart", "stalls", "toll", "wealth", "stumble", "events"}


def test_a_pattern_that_the_pack_cannot_use_is_left_out(fair):
    forms = [pattern.form for pattern in patterns(compile_pack(fair).require())]
    assert "gain N THINGS" in forms
    assert "advance N on TRACK" not in forms
