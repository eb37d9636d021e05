import textwrap
from pathlib import Path

import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PORT = Path(__file__).with_name("port.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def rules_with():
    """The rules of port.yaml with one more card for each effect: card-1, card-2 and so on."""

    def rules(*effects):
        cards = (
            f"  card-{number}:\n    effect: |\n{textwrap.indent(effect, ' ' * 6)}\n"
            for number, effect in enumerate(effects, 1)
        )
        return rules_of(compile_text(f"{PORT}events:\n{''.join(cards)}").require())

    return rules
