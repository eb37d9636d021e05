"""A new kind of node cannot be forgotten by the code that puts rules into words."""

import ast
from pathlib import Path

import pytest
import rulewright

ROOT = Path(rulewright.__file__).parent


@pytest.mark.parametrize("package", ["backends/wording", "insight"])
def test_every_match_ends_in_assert_never(package):
    endings = {
        f"{path.name}:{node.lineno}": ast.unparse(node.cases[-1].body)
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Match)
    }
    assert endings
    assert [place for place, last in endings.items() if not last.startswith("assert_never(")] == []
