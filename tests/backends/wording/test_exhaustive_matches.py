"""A new kind of node cannot be forgotten by the code that puts rules into words."""

import ast
from pathlib import Path

import pytest
import rulewright

ROOT = Path(rulewright.__file__).parent


def is_over_nodes(match):
    """A match of one or two cases only looks for a shape, and leaves all else to other code."""
    patterns = (part for case in match.cases for part in ast.walk(case.pattern))
    return len(match.cases) > 2 and any(isinstance(pattern, ast.MatchClass) for pattern in patterns)


@pytest.mark.parametrize("package", ["backends/wording", "insight"])
def test_every_match_over_nodes_ends_in_assert_never(package):
    endings = {
        f"{path.name}:{node.lineno}": ast.unparse(node.cases[-1].body)
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Match) and is_over_nodes(node)
    }
    assert endings
    assert [place for place, last in endings.items() if not last.startswith("assert_never(")] == []
