from typing import get_args

import pytest
from rulewright.model import expressions, statements


def _declared(module, base):
    classes = [one for one in vars(module).values() if isinstance(one, type)]
    return {one for one in classes if issubclass(one, base)} - {base, statements.Acted}


@pytest.mark.parametrize(
    ("module", "base", "family"),
    [
        (expressions, expressions.Typed, expressions.Expression),
        (statements, statements.Located, statements.Statement),
        (statements, statements.Acted, statements.Action),
    ],
)
def test_every_node_is_in_its_family(module, base, family):
    """Or the matches that end in `assert_never` would not be asked to handle it."""
    assert set(get_args(family)) == _declared(module, base)
