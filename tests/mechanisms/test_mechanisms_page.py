"""docs/mechanisms.md: its blocks are one pack, and its tables hold further effects for it."""

import json
import re
from pathlib import Path

from rulewright import trials
from rulewright.loading import rules_of
from rulewright.pipeline import compile_pack

PAGE = (Path(__file__).parents[2] / "docs" / "mechanisms.md").read_text(encoding="utf-8")


def saved(folder):
    for block in re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL):
        (folder / block.splitlines()[0].removeprefix("# ")).write_text(block, encoding="utf-8")
    return folder


def test_its_examples_pass(tmp_path):
    compilation = compile_pack(saved(tmp_path))
    assert compilation.diagnostics == ()
    pack = compilation.require()
    rules, cases = rules_of(pack, examples=True), trials.cases_of(pack)
    assert len(cases) >= PAGE.count("\n## ")
    assert [failure for case in cases if (failure := trials.run_case(rules, case))] == []


def test_its_other_wordings_compile(tmp_path):
    effects = re.findall(r"(?m)^\| `([^`]+)` \|", PAGE)
    cards = {f"also-{number}": {"effect": effect} for number, effect in enumerate(effects)}
    (saved(tmp_path) / "also.yaml").write_text(json.dumps({"cards": cards}, indent=1))
    assert effects
    assert compile_pack(tmp_path).diagnostics == ()
