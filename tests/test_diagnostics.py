import pytest
from rulewright.diagnostics import nearest


@pytest.mark.parametrize(
    ("word", "meant"), [("cions", "coins"), ("Actons", "actions"), ("wool", None)]
)
def test_the_nearest_word_prefers_swapped_letters(word, meant):
    assert nearest(word, ["actions", "coins"]) == meant
