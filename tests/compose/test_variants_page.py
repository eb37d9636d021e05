"""The examples in docs/variants.md work."""

import re
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs" / "variants.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
CHANGES = re.findall(r"`([\w-]+: [{\[].*?)`", PAGE.partition("## Change")[2].partition("## Add")[0])


@pytest.mark.parametrize("block", BLOCKS)
def test_each_block_composes(desk, block):
    desk.variant("gentle", "change: {tax-a: {effect: gain 1 coin}}")
    desk.variant("harsh", "change: {tax-a: {effect: lose 9 coins}}")
    if block.startswith("format"):
        result = desk.compose(desk.write("a.yaml", block.replace("orleans", "market")))
    else:
        result = desk.changed(block)
    assert result.data != desk.compose().data


@pytest.mark.parametrize("change", CHANGES)
def test_each_change_in_the_table_changes_something(desk, change):
    desk.write("market/setup.yaml", "setup: {deal: do nothing}")
    assert desk.changed(f"change:\n  {change}").data != desk.compose().data
