import textwrap
from pathlib import Path

import pytest
from rulewright.loading import rules_of
from rulewright.pipeline import compile_text

PORT = Path(__file__).with_name("port.yaml").read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def rules_with():
    """The rules of port.yaml with one more card for each effect: card-1, card-2 and so on."""

    def rules(*effects, format=1):
        cards = (
            f"  card-{number}:\n    effect: |\n{textwrap.indent(effect, ' ' * 6)}\n"
            for number, effect in enumerate(effects, 1)
        )
        port = PORT.replace("format: 1", f"format: {format}")
        return rules_of(compile_text(f"{port}events:\n{''.join(cards)}").require())

    return rules
